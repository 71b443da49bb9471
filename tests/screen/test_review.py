"""Watching, retrying, saving and racing a round, and the pages that lead there."""

import pytest

from arcade import Canvas, headless
from arcade.play.race import Placing, placed
from arcade.screen import race_view
from tests.support.command import run
from tests.support.driver import Driver


@pytest.fixture
def lost(tmp_path, monkeypatch):
    """The result of a Minesweeper round: an opening, a flag, and then a mine."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text("....*\n.....\n....*\n*...*\n")
    driver = Driver("minesweeper", board="board.txt")
    driver.press("left", "left", "up", "up", "space")
    driver.wait(1)
    driver.press("right", "right", "right", "right", "f", "down", "down")
    driver.wait(1)
    driver.press("space")
    driver.wait(1)
    assert driver.game.status == "lost"
    return driver


@pytest.fixture
def otter(tmp_path):
    (tmp_path / "words.txt").write_text("otter\n")

    def win(*letters, name="Ada"):
        driver = Driver("hangman", words=tmp_path / "words.txt", name=name)
        for letter in letters:
            driver.press(letter)
            driver.wait(1)
        driver.wait(5)
        return driver

    return win


def in_play(driver):
    return driver._app.pages[-1].game


def test_a_lost_round_opens_just_before_the_fatal_click(lost):
    lost.press("v")
    assert lost.lines[0] == (
        " MINESWEEPER Mines 3   Time 0:01     ━━━━━━━━━━━━━━●─────── 2/3 replay · paused"
    )
    assert "Boom!" not in lost.screen
    lost.press("right")
    assert "Boom!" in lost.screen
    lost.press("left", "left")
    assert "1/3" in lost.lines[0]


def test_the_odds_are_turned_on_and_off_without_changing_the_round(lost):
    lost.press("v")
    plain = lost.screen
    lost.press("%")
    assert lost.screen != plain
    lost.press("left", "right", "%")
    assert lost.screen == plain


def test_the_bar_can_be_dragged_past_its_ends(lost):
    lost.press("v")
    x, y = lost.find("●")
    lost.mouse(x, y, "press", "left")
    lost.mouse(0, 5, "move", "left")
    assert "0/3" in lost.lines[0]
    lost.mouse(79, 5, "release", "left")
    assert "3/3" in lost.lines[0]
    lost.mouse(x, y, "move")
    assert "3/3" in lost.lines[0]


def test_play_from_here_goes_on_unranked_with_the_clock_running(lost):
    lost.press("v", "enter")
    game = in_play(lost)
    assert (game.observe()["mines_left"], game.unranked) == (3, "retry")
    assert lost.lines[0].endswith("Ada · not ranked")
    before = game.play_ms
    lost.wait(3)
    assert game.play_ms >= before + 2000


def test_a_retry_has_the_same_opening_and_restarts_on_it(lost):
    opened = headless.start("minesweeper", board="board.txt")
    opened.act("reveal 0 0")
    lost.press("t")
    assert in_play(lost).observe()["rows"] == opened.observe()["rows"]
    lost.press("right", "right", "right", "right", "f", "r")
    assert in_play(lost).observe()["rows"] == opened.observe()["rows"]


def test_a_round_is_saved_as_a_file_and_never_over_another(lost):
    lost.press("e", *"board.txt", "enter")
    assert "board.txt exists already" in lost.screen
    lost.press("esc", "e", "enter")
    assert run("replay", "minesweeper-1.replay", "--json").json["status"] == "lost"


def test_the_key_that_ended_a_round_cannot_open_its_review(otter):
    driver = otter(*"ote")
    driver.press("r", "e", "t", "v")
    assert len(driver._app.pages) == 1


def test_the_menu_offers_a_race_with_ones_best_round(otter):
    otter(*"oter")
    driver = Driver()
    driver.press("m", "enter")
    assert "To beat: 3.00 s" in driver.screen
    driver.press("enter")
    assert driver.lines[0].endswith("1st You ······  1st Your replay ······")
    driver.press("x")
    driver.wait(1.5)
    assert driver.lines[0].endswith("1st Your replay ■■■···  2nd You ······")
    assert "O T T" not in driver.screen
    driver.press(*"oter")
    driver.wait(5)
    assert "You win the race!  1st of 2" in driver.screen
    assert "You 1.50 s · Your replay 3.00 s" in driver.screen


def test_the_name_prompt_offers_the_known_names(otter):
    otter(*"oter", name="Ben"), otter(*"oter", name="Cy")
    driver = Driver()
    driver.press("n")
    assert "│  Ben" in driver.screen
    driver.press("c")
    assert "│  Ben" not in driver.screen
    driver.press("down", "enter")
    assert "N Cy" in driver.screen


def test_the_menu_follows_a_change_of_player():
    driver = Driver()
    driver.press("down", "right", "esc")
    assert "animals" in driver.screen
    driver.press("n", *"Ben", "enter")
    assert "animals" not in driver.screen


def test_a_maze_made_from_the_menu_is_chosen_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    driver = Driver()
    driver.press("m")
    driver.click(*driver.find("Make or edit a maze"))
    driver.press(*"mine.txt", "enter", "s", "q", "q")
    assert "mine.txt" in driver.screen
    assert "Eat every dot" in driver.screen


def test_a_crowded_race_shows_the_leaders_and_oneself():
    own, *others = (headless.start("flappy").game for _ in range(30))
    for score, game in enumerate(others, 1):
        game.score = game.scene.distance = score
    placings = placed(
        Placing(f"P{each.score}", each, is_own=each is own) for each in (own, *others)
    )
    canvas = Canvas(80, 1)
    race_view.draw_top_line(canvas, own, placings)
    assert canvas.lines()[0].endswith(
        "1st P29 29  2nd P28 28  3rd P27 27  4th P26 26  30th You 0 +25"
    )


def test_play_from_here_gives_a_moment_to_get_ready():
    driver = Driver("flappy", seed=1)
    driver.press("space")
    driver.wait(5)
    driver.press("v", "right", "right", "right", "enter")
    height = in_play(driver).observe()["box"]["y"]
    driver.wait(0.9)
    assert (in_play(driver).observe()["box"]["y"], "Get ready" in driver.screen) == (height, True)
    driver.wait(0.3)
    assert in_play(driver).observe()["box"]["y"] != height
    driver.press("p")
    assert driver.lines[-1].endswith("Q back")


def test_a_retry_is_no_part_of_a_match():
    driver = Driver("hangman", two_players=True, friend="Bo")
    driver.press(*"ox", "enter", *"ox")
    driver.wait(5)
    assert "Match: " in driver.screen
    driver.press("t", *"ox")
    driver.wait(5)
    assert ("Match: " in driver.screen, "same deal again" in driver.lines[-1]) == (False, True)


def test_the_help_on_a_result_lists_its_keys(lost):
    lost.press("?")
    assert ("retry" in lost.screen, "export" in lost.screen) == (True, True)
