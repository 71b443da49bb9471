"""Each player's missed words."""

import pytest

from arcade.games.hangman.files import missed
from arcade.games.hangman.game import Hangman
from tests.games.hangman.helpers import dealt, hangman, play, seat, word_file


@pytest.fixture
def memory(tmp_path):
    """Ada has missed cat (twice) and horse, and Bo has missed rabbit."""
    memory = {}
    for player, entry in ("Ada", "cat"), ("Bo", "rabbit"), ("Ada", "horse\tNeigh"), ("Ada", "cat"):
        place = seat(memory, 1, player, tmp_path, words=word_file(tmp_path, entry), lives=1)
        play(dealt(place), "guess z").game.keep(place)
    return memory


def test_missed_words_are_listed_for_each_player(memory):
    assert Hangman.notes(memory) == ["Ada missed: cat, horse", "Bo missed: rabbit"]


def test_practice_goes_round_the_words_that_this_player_missed(memory):
    games = [dealt(seat(memory, practise=True, number=number)).game for number in range(3)]
    assert [game.round.puzzle.word for game in games] == ["cat", "horse", "cat"]
    assert (games[1].mode, games[1].round.dealt.clue) == ("practice", "Neigh")


def test_a_solved_word_leaves_the_list_and_then_play_goes_on_with_new_words(memory, tmp_path):
    place = seat(memory, player="Bo", folder=tmp_path, practise=True)
    play(dealt(place), "solve rabbit").game.keep(place)
    assert Hangman.notes(memory) == ["Ada missed: cat, horse"]
    game = dealt(place).game
    assert game.mode == "standard"
    assert "No missed words" in game.describe()


def test_a_full_list_drops_its_oldest_word():
    memory, words = {}, [f"word {number}" for number in range(missed.MOST_MISSED + 1)]
    for word in words:
        missed.keep(hangman(word, "guess z", lives=1).game.round, memory)
    assert list(missed.missed_by("player", memory)) == words[1:]
