"""One player hides a word and the other guesses it."""

import pytest

from arcade import BadOption
from tests.games.hangman.helpers import dealt, guesses, play, refusal, screen, seat


def two_players(number=0):
    return dealt(seat(two_players=True, friend="Bo", number=number))


def test_the_players_swap_each_round():
    games = [two_players(number).game for number in range(3)]
    roles = [(game.puzzle.dealt.setter, game.player) for game in games]
    assert roles == [("Ada", "Bo"), ("Bo", "Ada"), ("Ada", "Bo")]


def test_the_word_must_come_first_and_be_playable():
    session = two_players()
    assert "Ada must hide a word" in refusal(session, "guess a")
    assert "needs a letter" in refusal(session, "hide 123")
    assert "60 characters" in refusal(session, "hide " + "a" * 61)


def test_the_word_never_shows_while_it_is_typed():
    session = two_players()
    for letter in "Walrus":
        session.game.interpret(f"type {letter}")
    assert "> ******" in screen(session)
    assert "alrus" not in screen(session)
    play(session, session.game.interpret("word"))
    assert session.observe()["pattern"] == "______"
    assert "alrus" not in f"{screen(session)}{session.observe()}{session.game.describe()}"


def test_the_stat_goes_to_the_guesser(tmp_path):
    session = play(two_players(), "hide Ice Cream", "guess e", "solve ice cream")
    session.game.keep(seat(folder=tmp_path))
    assert (tmp_path / "gamestats.txt").read_text() == "Bo\t8.0\n"


def test_the_classic_dialog_has_no_second_player():
    with pytest.raises(BadOption, match="one player"):
        dealt(seat(two_players=True, classic=True))


@pytest.mark.parametrize(("letters", "verdict"), [("ox", "Bo wins!"), ("abcdef", "Ada wins!")])
def test_the_verdict_names_the_winner(letters, verdict):
    assert play(two_players(), "hide ox", *guesses(letters)).game.verdict == verdict


@pytest.mark.parametrize(("letters", "points"), [("o", (0, 0)), ("ox", (0, 1)), ("abcdef", (1, 0))])
def test_the_winner_gets_the_point_of_the_match(letters, points):
    game = play(two_players(), "hide ox", *guesses(letters)).game
    assert game.match_points() == dict(zip(("Ada", "Bo"), points, strict=True))


def test_the_deal_is_complete_once_the_word_is_hidden():
    session = two_players()
    assert session.game.awaits_setup
    assert not play(session, "hide ox").game.awaits_setup


@pytest.mark.parametrize(
    ("letters", "detail"),
    [("ox", "Bo found 2 letters by trying 2 (stat 1.0)"), ("abcdef", "Bo ran out of lives")],
)
def test_the_result_names_the_guesser(letters, detail):
    game = play(two_players(), "hide ox", *guesses(letters)).game
    assert game.results() == ["The word was 'ox'", detail]
