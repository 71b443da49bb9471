"""A player's missed words."""

import pytest

from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import MOST_MISSED, missed_words, update_missed
from tests.games.hangman.helpers import dealt, hangman, play, seat, word_file


def own_seat(own, **details):
    return seat(**details)._replace(own_memory=own)


@pytest.fixture
def own(tmp_path):
    """The memory of a player who has missed cat (twice) and Pegasus."""
    own = {}
    for entry in "cat", "Pegasus\tNeigh", "cat":
        place = own_seat(own, words=word_file(tmp_path, entry), lives=1)
        play(dealt(place), "guess z").game.keep(place)
        assert "missed" not in place.memory
    return own


def test_missed_words_are_listed_as_they_were_written(own):
    assert Hangman.notes(own) == ["You missed: cat, Pegasus"]


def test_practice_goes_round_the_missed_words(own):
    games = [dealt(own_seat(own, practise=True, number=number)).game for number in range(3)]
    assert [game.puzzle.word for game in games] == ["cat", "pegasus", "cat"]
    assert (games[1].mode, games[1].puzzle.dealt.clue) == ("practice", "Neigh")


def test_a_solved_word_leaves_the_list_and_then_play_goes_on_with_new_words(own):
    place = own_seat(own, practise=True)
    for word in "cat", "pegasus":
        play(dealt(place), f"solve {word}").game.keep(place)
    assert Hangman.notes(own) == []
    game = dealt(place).game
    assert game.mode == "standard"
    assert "No missed words" in game.describe()


def test_a_full_list_drops_its_oldest_word():
    own, words = {}, [f"word {number}" for number in range(MOST_MISSED + 1)]
    for word in words:
        update_missed(hangman(word, "guess z", lives=1).game.puzzle, own)
    assert list(missed_words(own)) == words[1:]


@pytest.mark.parametrize("stored", [5, "x", [5], [["cat"]], [["cat", 5]], [["12", ""]], {"a": 1}])
def test_a_damaged_memory_is_passed_over(stored):
    memory = {"missed": stored, "dealt::any": stored}
    assert dealt(seat(memory, practise=True)).game.mode == "standard"
