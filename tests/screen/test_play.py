import re

import pytest

from arcade import Key, block_letters, catalog
from tests.games.edits import needs_shipped_maze
from tests.support.driver import Driver
from tests.support.tally import Tally

FIRST_MOVES = {
    "hangman": ["e"],
    "flappy": ["space"],
    "nibbler": ["left", "up"],
    "minesweeper": ["space"],
}
each_game = pytest.mark.parametrize(
    "game", ["hangman", "flappy", pytest.param("nibbler", marks=needs_shipped_maze), "minesweeper"]
)


def begun(game, **details):
    driver = Driver(game, **details)
    driver.press(*FIRST_MOVES[game])
    driver.wait(0.3)
    return driver


def crashed_flappy():
    driver = Driver("flappy", seed=1)
    driver.press("space")
    while not driver.game.is_over:
        driver.wait(0.02)
    return driver


@pytest.fixture
def otter(tmp_path):
    (tmp_path / "otter.txt").write_text("otter\n")
    return tmp_path / "otter.txt"


@each_game
def test_pause_stops_the_round_and_sleeps(game):
    driver = begun(game, seed=1)
    driver.press("tab")
    before = driver.game.observe(), driver.game.play_ms
    driver.wait(60)
    assert "Paused" in driver.screen
    assert (driver.game.observe(), driver.game.play_ms) == before
    assert driver._app.due_ms is None
    driver.press("p")
    assert "Paused" not in driver.screen


@each_game
def test_help_pauses_and_restart_deals_anew(game):
    fresh = Driver(game, seed=1).game.observe()
    driver = begun(game, seed=1)
    before = driver.game.observe()
    driver.press("?")
    driver.wait(5)
    assert f"How to play {driver.game.title}" in driver.screen
    assert driver.game.observe() == before != fresh
    first = driver.game
    driver.press("esc", "tab", "R")
    assert driver.game is not first
    assert driver.game.play_ms == 0


@each_game
def test_a_small_window_pauses_and_says_what_it_needs(game):
    driver = begun(game, seed=1)
    before = driver.game.observe()
    driver.resize(30, 6)
    driver.press("space", "enter", "t")
    driver.wait(30)
    assert [line.strip() for line in driver.lines[1:4]] == [
        "Window too small",
        "Needs 80x24",
        "Now 30x6",
    ]
    driver.resize(1, 1)
    driver.resize(150, 50)
    assert "Paused" in driver.screen
    assert driver.game.observe() == before


@each_game
def test_leaving_saves_and_the_next_start_offers_the_round_paused(game):
    driver = begun(game)
    before = driver.game.observe()
    driver.press("esc")
    driver = Driver(game)
    driver.wait(5)
    assert "Continue your saved round?" in driver.screen
    assert driver.game.observe() == before
    driver.press("r")
    assert driver.game.observe() != before


def test_the_menu_offers_a_round_that_was_started_with_flags():
    begun("minesweeper", difficulty="expert").close()
    driver = Driver()
    driver.click(*driver.find("Minesweeper"))
    driver.press("enter")
    assert "Ada · expert" in driver.screen


@each_game
def test_a_round_that_has_not_begun_sleeps(game):
    assert Driver(game, seed=1)._app.due_ms is None


def test_the_clock_runs_by_itself_and_a_pause_hides_the_board():
    driver = begun("minesweeper", seed=1)
    driver.wait(3)
    assert "0:03" in driver.lines[0]
    assert driver._app.due_ms == 4000
    driver.press("p")
    assert not any(character.isdigit() for line in driver.lines[1:] for character in line)


def test_flappy_ticks_sixty_times_a_second(mocker):
    driver = Driver("flappy", seed=1)
    driver.press("space")
    update = mocker.spy(driver.game, "update")
    driver.wait(0.501)
    assert update.call_count == 30


def test_holding_space_cannot_skip_the_result():
    driver = crashed_flappy()
    for _ in range(60):
        driver.press("space")
        driver.wait(0.04)
    assert "Game over" in driver.screen
    driver.wait(0.5)
    driver.press("space")
    assert not driver.game.is_over


def test_letters_typed_just_after_the_last_guess_do_nothing(otter):
    driver = Driver("hangman", words=otter)
    driver.press(*"oter", "r", "q", "enter")
    assert driver.game.is_over
    driver.wait(0.5)
    driver.press("enter", "enter")  # The first skips the ending.
    assert not driver.game.is_over


def test_hangman_shows_the_keys_that_are_not_guesses():
    assert Driver("hangman").lines[-1].endswith("Tab pause  ? help  Esc back")


@pytest.mark.parametrize("keys", ["wasd", "WASD", "khjl", "KHJL", ["up", "left", "down", "right"]])
def test_every_set_of_keys_moves_in_either_case(keys):
    up, left, down, right = keys
    driver = Driver("minesweeper")
    driver.press(up, up, left, left, left, down, right, "F")
    assert driver.game.observe()["rows"][3] == "##F######"


def test_the_name_is_asked_once_and_does_not_change_the_word():
    driver = Driver("hangman", seed=4, name=None)
    assert "What is your name?" in driver.screen
    driver.press(*"Quinn", "enter")
    assert driver.game.player == "Quinn"
    assert driver.game.material == Driver("hangman", seed=4).game.material
    driver.press("tab", "r")
    assert "What is your name?" not in driver.screen


def test_a_record_is_celebrated_listed_and_can_be_watched(otter):
    driver = Driver("hangman", words=otter)
    driver.press(*"oter")
    driver.wait(3)
    assert "New record!" in driver.screen
    driver.press("enter", *"zoter")
    driver.wait(3)
    assert "Your 2nd best of 2 · your best is 1.25 · 2 wins in a row" in driver.screen
    driver.close()

    driver = Driver()
    assert "★ 1.25 by Ada" in driver.screen
    driver.press("c")
    assert driver.lines[driver.find(" 1 Ada")[1]].split()[1:3] == ["Ada", "1.25"]
    driver.press("1", "space")
    paused = driver.lines
    driver.wait(9)
    assert driver.lines == paused
    driver.press("right")
    assert driver.lines != paused
    driver.press("up", "space")
    assert driver.lines[0].endswith("replay · 2x")
    driver.wait(1)
    assert "Played by Ada" in driver.screen


def test_a_refusal_is_shown_for_a_while():
    driver = Driver("minesweeper", seed=1)
    driver.press("f", "space")
    assert "flag" in driver.lines[-2]
    driver.wait(10)
    assert "flag" not in driver.lines[-2]


def test_asking_the_name_uses_up_no_word(tmp_path):
    (tmp_path / "six.txt").write_text("ant\nbee\ncat\ndog\nelk\nfox\n")
    words = set()
    for _ in range(6):
        driver = Driver("hangman", words=tmp_path / "six.txt", name=None)
        driver.press("enter")
        words.add(driver.game.material["word"])
    assert len(words) == 6


def test_after_a_pause_a_moving_game_waits_a_second_or_for_a_move():
    driver = begun("flappy", seed=1)
    before = driver.game.observe()["pipes"]
    driver.press("p", "p")
    driver.wait(0.9)
    assert "Get ready" in driver.screen
    assert driver.game.observe()["pipes"] == before
    driver.wait(0.2)
    assert "Get ready" not in driver.screen
    assert driver.game.observe()["pipes"] != before
    before = driver.game.observe()["pipes"]
    driver.press("p", "p", "space")
    driver.wait(0.05)
    assert driver.game.observe()["pipes"] != before


def test_a_long_round_takes_two_presses_to_give_up():
    driver = begun("minesweeper", seed=1)
    driver.wait(130)
    first = driver.game
    driver.press("r", "left", "r")
    assert driver.game is first
    driver.press("r")
    assert driver.game is not first


def test_a_begun_daily_is_listed_as_such_and_takes_two_presses_to_give_up():
    driver = Driver()
    driver.press("y", "down", "enter", "space", "q")
    assert "begun" in driver.screen
    driver.press("enter", "r")
    assert "Continue your saved round?" in driver.screen
    driver.press("r")
    assert "Not ranked: not the first try" in driver.screen
    driver.press("space")
    driver.wait(9)
    assert "Not ranked: not the first try" in driver.screen


def test_a_lost_race_does_not_replace_the_ghost():
    memory = Driver()._app.profile.memory(catalog.find("flappy")).shared
    memory["ghosts normal"] = {"Grace": {"seed": 1, "score": 2, "flaps": [0, 9]}}
    driver = Driver("flappy", ghost=True)
    driver.press("space")
    driver.wait(6)
    driver.press("enter")
    assert "The ghost scored 2" in driver.screen


def test_a_large_unwinnable_maze_opens_on_its_marked_cells(tmp_path):
    corridor = ["#.###.#"] * 40
    rows = ["#######", "#@....#", *corridor, "#.....#", "#.###.#", "#######"]
    (tmp_path / "long.txt").write_text("\n".join(rows))
    driver = Driver("nibbler", maze=tmp_path / "long.txt")
    assert any(line.count("X") == 2 for line in driver.lines[1:-3])


class Fading(Tally):
    """Its picture is the time of its effect, which lasts two seconds."""

    effect_length_ms = 2000

    def render(self, canvas):
        canvas.text(0, 0, f"effect {min(canvas.effect_ms, 9999)}")


def test_an_effect_plays_after_an_action_and_then_the_screen_sleeps():
    driver = Driver(Fading)
    assert "effect 9999" in driver.screen
    driver._app.pages[-1].do("add 1")
    driver.wait(0.1)
    assert "effect 100" in driver.screen
    driver.wait(5)
    assert ("effect 9999" in driver.screen, driver._app.due_ms) == (True, None)


@pytest.mark.parametrize("key", ["enter", "z"])
def test_any_key_skips_an_ending_and_does_no_more(key):
    driver = Driver(Fading)
    driver._app.pages[-1].do("win")
    driver.wait(1)
    assert "You win!" not in driver.screen
    driver.press(key)
    assert "You win!" in driver.screen


def test_no_effect_plays_with_motion_off():
    driver = Driver(Fading)
    driver._app.profile.choose("motion", False)
    driver._app.pages[-1].do("restart")
    driver._app.pages[-1].do("win")
    driver.wait(0)
    assert "effect 9999" in driver.screen
    assert "You win!" in driver.screen


class Brief(Fading):
    effect_length_ms = 1000


def test_an_ending_closes_on_a_large_verdict_where_the_result_will_be():
    driver = Driver(Brief)
    driver._app.pages[-1].do("win")
    driver.wait(0.8)
    place = driver.find(block_letters("You win!")[1])
    assert "You win!" not in driver.screen
    driver.wait(0.3)
    assert driver.find(block_letters("You win!")[1]) == place == (22, 9)
    assert driver.find("You win!")[1] == 12


def test_a_game_that_keeps_no_row_for_its_result_gets_a_large_score_or_else_a_large_verdict():
    for actions, large in ((["add 7", "win"], "7"), (["win"], "You win!")):
        driver = Driver(Tally)
        for action in actions:
            driver._app.pages[-1].do(action)
        driver.wait(0)
        assert all(line.strip() in driver.screen for line in block_letters(large))


def test_a_verdict_of_wide_glyphs_is_never_cut_while_its_band_opens():
    driver = Driver(type("Wide", (Brief,), {"verdict": "勝利の女神"}))
    driver._app.pages[-1].do("win")
    driver.wait(0.3)
    shown = set()
    for _ in range(30):
        driver.wait(0.01)
        shown.add(sum(glyph in driver.screen for glyph in "勝利の女神"))
    assert shown == {0, 5}


def test_a_game_is_told_its_players_best_and_nobody_elses(otter):
    for name, letters in (("Ben", "oter"), ("Ada", "zoter")):
        Driver("hangman", words=otter, name=name).press(*letters)
    assert Driver("hangman", words=otter).game.own_best == 1.0
    assert Driver("hangman", words=otter, name="Cy").game.own_best is None


def test_the_columns_of_the_help_never_collide():
    class Wordy(Tally):
        keys = [Key(f"add {n}", (str(n),), f"a long label, number {n}, " * 3) for n in range(8)]

    driver = Driver(Wordy)
    driver.press("?")
    row = driver.lines[driver.find("number 0")[1]]
    assert re.fullmatch(r" │  0  a long .*… {3,}6 +a long .*…  │", row)


@pytest.mark.parametrize(
    ("own", "filled"), [([], [0, 1, 0]), (["One"], [1, 0, 1]), (["One", "Two"], [1, 1, 1])]
)
def test_a_result_spreads_its_lines_over_its_strip(own, filled):
    driver = Driver(type("Worded", (Tally,), {"results": lambda self: own}))
    driver._app.pages[-1].do("win")
    driver.wait(0)
    _, title_row = driver.find("You win!")
    under = driver.lines[title_row + 1 : title_row + 4]
    assert [any(map(str.isalpha, line)) for line in under] == filled


@pytest.mark.parametrize(("seconds", "asks"), [(5, False), (11, True)])
def test_a_stray_restart_does_not_lose_a_round_that_is_half_done(seconds, asks):
    driver = Driver("minesweeper", seed=3)
    driver.press("space")
    game = driver.game
    assert 0.5 <= game.fraction_done < 1
    driver.wait(seconds)
    driver.press("r")
    assert (driver.game is game) is asks


def test_a_card_and_the_footer_do_not_name_the_same_keys():
    driver = Driver("minesweeper", seed=3)
    driver.press("p")
    assert driver.screen.count("Enter continue  R restart") == 1
    assert driver.lines[-1].split() == ["?", "help", "Q", "back"]
