"""Saved rounds, and the material of a stranger's replay."""

import copy
import json
import pickle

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
    "duplicate", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_alone(duplicate):
    session = hangman("café", "guess a")
    session.game.interpret("word")
    before = screen(session)
    other = Session(duplicate(session.game))
    assert screen(other) == before
    assert play(other, "solve cafe").game.is_over
    assert screen(session) == before


@pytest.mark.parametrize("actions", [["guess a"], ["solve cat"]])
def test_drawing_at_any_size_changes_nothing(actions):
    session = hangman("cat", *actions)
    before = pickle.dumps(session.game)
    for size in (80, 22), (160, 46):
        screen(session, *size)
    assert pickle.dumps(session.game) == before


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
    assert "\x1b" not in f"{shown}{game.describe()}{game.puzzle.clue}{game.mode}{game.player}"
