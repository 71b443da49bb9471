"""The bot, which plays from observations alone."""

from arcade.games.hangman.bot import Guesser
from arcade.games.hangman.game import Hangman
from tests.games.edits import needs_shipped_words
from tests.games.hangman.helpers import dealt, hangman, options, seat


def outcome(session, bot):
    while not session.game.is_over:
        session.act(bot(session.observe()))
    return session.observe()["status"]


@needs_shipped_words
def test_the_bot_wins_96_per_cent_on_the_shipped_list():
    outcomes = [outcome(dealt(seat(seed=seed)), Hangman.bot(options())) for seed in range(200)]
    assert outcomes.count("won") >= 192


def test_the_bot_plays_accents_phrases_and_other_alphabets():
    words = ["café", "cafe", "cage", "ice cream", "a_b", "кот", "кит", "किताब"]
    assert {outcome(hangman(word), Guesser(words)) for word in words} == {"won"}


def test_the_bot_looks_past_the_commonest_letter():
    words = ["ajar", "cane", "duty", "gulf", "that"]
    outcomes = [outcome(hangman(word, lives=2), Guesser(words)) for word in words]
    assert outcomes == ["won"] * 5
    assert Guesser(words)(hangman("ajar", lives=2).observe()) == "guess u"


def test_the_bot_finishes_a_word_that_it_does_not_know():
    assert outcome(hangman("zebra", lives=0), Guesser(["apple"])) == "won"


def test_par_is_a_win_with_room_for_a_mistake():
    for seed in range(20):
        game = dealt(seat(seed=seed)).game
        letters = game.puzzle.letters
        worst_win = len(letters) / (len(set(letters)) + 5)
        assert worst_win - 0.005 <= game.par(game.deal) <= len(letters) / 3
