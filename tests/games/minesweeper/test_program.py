"""Minesweeper inside the arcade: real keys, clicks and pages, and the command itself."""

import json
import subprocess
import sys

import pytest

from tests.support.driver import Driver


def test_a_round_is_won_by_keys_and_its_result_leaves_the_board_in_view():
    driver = Driver("minesweeper", seed=1, no_guess=True)
    while not driver.game.is_over:
        driver.press("/")
        driver.press("f" if "[!]" in driver.screen else "space")
    driver.wait(2)
    assert driver.game.status == "won"
    assert driver.screen.count("⚑") == 10
    assert "3BV/s" in driver.screen


@pytest.mark.parametrize("flags", [[], ["f", "left"]])
def test_a_win_in_one_click_sets_no_record(flags):
    driver = Driver("minesweeper", size="3x3", mines=8)
    driver.press(*flags, "space")
    driver.wait(2)
    assert driver.game.status == "won"
    assert "Not ranked: won in one click" in driver.screen


def test_a_win_in_two_clicks_is_ranked(tmp_path):
    (tmp_path / "board.txt").write_text(".*.")
    driver = Driver("minesweeper", board=str(tmp_path / "board.txt"))
    driver.press("left", "space", "right", "right", "space")
    assert (driver.game.status, driver.game.unranked) == ("won", "")


def test_the_viewer_shows_the_odds_at_every_move():
    driver = Driver("minesweeper", seed=1, no_guess=True)
    bot = driver.game.bot({})
    while not driver.game.is_over:
        driver.game.interpret(bot(driver.game.observe()).replace("reveal", "look"))
        driver.press("space")
    moves = driver.game.board.clicks
    driver.wait(2)
    driver.press("v", "space", "%")
    assert moves > 3
    for _ in range(moves):
        assert "chance of a mine" in driver.screen
        driver.press("right")


def test_the_clock_starts_at_the_first_reveal_and_not_at_a_flag_or_a_pause():
    driver = Driver("minesweeper", seed=1)
    driver.press("f", "p", "p")
    driver.wait(5)
    driver.press("left", "space")
    driver.wait(2)
    assert "Time 0:02" in driver.screen


def test_a_click_on_the_face_starts_a_new_round_even_during_the_ending():
    driver = Driver("minesweeper", seed=1, difficulty="expert")
    driver.press("space")
    driver.click(*driver.find("•‿•"))
    assert not driver.game.board.opened
    while not driver.game.is_over:
        driver.press("space", "right")
    driver.click(*driver.find("×_×"))
    assert not driver.game.board.opened


def test_debug_has_a_key_and_no_place_in_the_footer():
    driver = Driver("minesweeper", seed=1)
    assert "debug" not in driver.screen
    driver.press("x")
    assert driver.game.debug


def test_the_clock_runs_by_itself_and_a_pause_hides_the_board():
    driver = Driver("minesweeper", seed=1, difficulty="expert")
    driver.press("F", "left", "space")
    driver.wait(3)
    assert "Mines 98   Time 0:03" in driver.screen
    driver.press("p")
    driver.wait(60)
    assert "⚑" not in driver.screen
    driver.press("p")
    assert "Time 0:03" in driver.screen
    assert "⚑" in driver.screen


def test_a_right_click_flags_and_a_left_click_is_then_refused():
    driver = Driver("minesweeper", seed=1)
    corner = driver.find("·  ")
    driver.click(*corner, "right")
    driver.click(*corner)
    assert driver.game.observe()["rows"][0] == "F########"
    assert "Take the flag off first" in driver.screen


def test_x_toggles_debug_but_one_stray_x_spoils_nothing():
    driver = Driver("minesweeper", difficulty="expert")
    driver.press("space", "x")
    assert not driver.game.unranked
    driver.press("x")
    assert driver.screen.count("✹") == 99
    driver.press("x")
    assert "✹" not in driver.screen


def test_the_key_for_an_ordinary_board_appears_once_no_guess_has_failed():
    driver = Driver("minesweeper", seed=1, size="4x4", mines=12, no_guess=True)
    assert "ordinary" not in driver.screen
    driver.press("space")
    assert "! ordinary board" in driver.lines[-1]
    driver.press("!", "space")
    assert driver.game.score > 0


def test_json_mode_plays_a_board_file(tmp_path):
    (tmp_path / "b.txt").write_text("*...\n....\n...*\n")
    command = ["-m", "arcade", "mines", "--json", "--board", tmp_path / "b.txt"]
    done = subprocess.run(
        [sys.executable, *command],
        input="reveal 3 0\nreveal 3 0\nreveal 0 2\n",
        capture_output=True,
        text=True,
        check=True,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [reply["score"] for reply in replies] == [0, 6, 6, 10]
    assert ["error" in reply for reply in replies] == [False, False, True, False]
