"""Saved rounds, and the material of a stranger's replay."""

import json

import pytest

from arcade import Deal
from arcade.games.hangman.game import Hangman
from arcade.headless import Session
from tests.games.hangman.helpers import dealt, guesses, hangman, options, play, screen, seat


@pytest.mark.parametrize(
    "begin",
    [
        lambda: hangman("café au lait", *guesses("az"), "solve tea", "clue", clue="A drink"),
        lambda: dealt(seat(two_players=True)),
        lambda: play(dealt(seat(two_players=True)), "hide 熊猫", "guess 猫"),
        lambda: play(dealt(seat(two_players=True)), "hide Paris", "guess p"),
        lambda: hangman("élève", "solve eleve", "solve elève", strict=True),
    ],
)
def test_a_saved_round_comes_back_as_it_was(begin):
    session = begin()
    again = Session(Hangman(session.game.deal))
    again.restore(json.loads(json.dumps(session.snapshot())))
    assert again.observe() == session.observe()
    assert screen(again) == screen(session)


@pytest.mark.parametrize(
    "material",
    [
        {},
        {"word": 7},
        {"word": "123"},
        {"word": "a" * 61},
        {"word": "cat", "clue": "a" * 9999},
        {"word": "cat", "alphabet": "a" * 99},
        {"word": "cat", "alphabet": "12"},
    ],
)
def test_material_that_cannot_be_played_is_refused(material):
    with pytest.raises(ValueError, match="at most"):
        Hangman(Deal(options(), 1, material))


def test_material_cannot_steer_the_terminal():
    material = dict.fromkeys(("word", "clue", "source", "notice", "guesser"), "a\x1b]0;b\x07")
    game = Hangman(Deal(options(), 1, material))
    shown = game.describe()
    game.update("clue")
    game.update("solve ab")
    assert "\x1b" not in f"{shown}{game.describe()}{game.round.clue}{game.mode}{game.player}"
