"""Hangman in the real program, on a pseudo-terminal."""

from tests.games.hangman.helpers import word_file
from tests.support.command import write_config
from tests.support.terminal import arcade


def test_a_wide_word_is_won_with_typed_letters_and_recorded(tmp_path):
    write_config("motion = false")  # so the result comes at once
    words = word_file(tmp_path, "ねこ\tIt purrs")
    with arcade("hangman", "--words", words) as terminal:
        terminal.wait_for("name")
        terminal.press("Zoë", "enter")
        terminal.wait_for("6 lives left")
        terminal.press("/", "ね", "あ")
        terminal.wait_for("5 lives left")
        assert "It purrs" in terminal.text
        terminal.press("こ")
        terminal.wait_for("2 letters by trying 3 (stat 0.67)")
    assert (tmp_path / "data/arcade/gamestats.txt").read_text("utf-8") == "Zoë\t0.67\n"


def test_text_mode_does_not_echo_the_word_that_a_player_hides():
    with arcade("hangman", "--text", "--two-players", "--name", "Ada") as terminal:
        terminal.wait_for("(hidden) >")
        terminal.press(*"zebra", "enter")
        terminal.wait_for("_ _ _ _ _")
        terminal.press(*"horse", "enter")
        terminal.wait_for("> horse")
        assert "zebra" not in terminal.text


def test_a_lesson_goes_from_the_name_to_the_summary_and_the_next_pupil(tmp_path):
    with arcade("hangman", "--words", word_file(tmp_path, "Ox"), "--lesson") as terminal:
        terminal.wait_for("For the teacher")
        terminal.press("enter")
        terminal.wait_for("What is your name?")
        terminal.press("Ben", "enter")
        terminal.wait_for("word 1 of 1")
        terminal.press("z", "tab", "r", "r")
        terminal.wait_for("Your first try counts")
        terminal.press("enter", "ox", "enter", "enter")
        terminal.wait_for("You spelt 1 of 1 word right.")
        terminal.press("enter")
        terminal.wait_for("What is your name?")
    with arcade("marks", "--watch") as terminal:
        terminal.wait_for("done 1/1")
