"""The classic dialog, through the real command."""

import subprocess
import sys

import pytest

from arcade.games.hangman.classic import MENU, word_source
from tests.games.hangman.helpers import dealt, seat, word_file


@pytest.fixture
def converse(tmp_path):
    """Type some lines, and return what was said, without the prompts."""

    def run(*lines, entry="polymorphism"):
        command = ["hangman", "--classic", "--words", word_file(tmp_path, entry)]
        done = subprocess.run(
            [sys.executable, "-m", "arcade", *command],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )
        assert (done.returncode, done.stderr) == (0, "")
        said = done.stdout
        for prompt in (MENU, "Your word: ", "Your letter: "):
            said = said.replace(prompt, "")
        return [line for line in said.splitlines() if line]

    return run


def test_a_round_is_won_recorded_and_followed_by_another(converse, tmp_path):
    said = converse("Ada", 2, "p", 2, "M", 2, "z", 1, "polymorphism", 0)
    assert said[-11:] == [
        "_ _ _ _ _ _ _ _ _ _ _ _",
        "p _ _ _ _ _ _ p _ _ _ _",
        "p _ _ _ m _ _ p _ _ _ m",
        "p _ _ _ m _ _ p _ _ _ m",
        "Congratulations, Ada! The word was 'polymorphism'.",
        "Letters guessed: 3",
        "Word length: 12",
        "Stat: 4.0",
        "Here is a new word.",
        "_ _ _ _ _ _ _ _ _ _ _ _",
        "Goodbye, and thanks for playing!",
    ]
    assert (tmp_path / "gamestats.txt").read_text() == "Ada\t4.0\n"
    assert said.count("Playing words from list.txt.") == 1


def test_each_mistake_has_its_own_message(converse):
    assert converse("Ada", 1, "hierarchy", 2, "ab", 7, "seven", 0)[-5:-1] == [
        "Sorry, that is the wrong word. Try again.",
        "Guess one letter at a time.",
        "That number is not a choice. Enter 1, 2 or 0.",
        "That is not a number. Enter 1, 2 or 0.",
    ]


def test_there_are_no_lives_and_the_end_of_input_writes_nothing(converse, tmp_path):
    misses = [line for letter in "abcdefgjk" for line in (2, letter)]
    said = converse("Ada", *misses, "clue", 2, entry="polymorphism\tMany shapes")
    assert said.count("_ _ _ _ _ _ _ _ _ _ _ _") == 10
    assert said[-2:] == ["Clue: Many shapes", "Goodbye, and thanks for playing!"]
    assert not (tmp_path / "gamestats.txt").exists()


@pytest.mark.parametrize(
    ("chosen", "line"),
    [
        ({}, ""),
        ({"pack": "animals"}, "Playing words from the animals pack."),
        ({"difficulty": "hard"}, "Playing hard words from the built-in list."),
    ],
)
def test_any_list_but_the_usual_one_is_named(chosen, line):
    assert word_source(dealt(seat(**chosen)).game.puzzle) == line
