"""What a round tells the history, a review and a rival."""

from arcade import Remark
from tests.games.hangman.helpers import guesses, hangman, seat


def test_the_facts_of_an_unfinished_round():
    facts = hangman("otter", "guess z", "solve Other").game.round_facts()
    assert facts == {"word": "otter", "misses": 2, "wrong_words": ["Other"]}


def test_rivals_see_how_much_of_the_word_shows():
    assert [hangman("otter", *guesses(tried)).game.fraction_done for tried in ("z", "t")] == [
        0,
        0.4,
    ]


def test_a_review_marks_each_miss_and_the_last_as_fatal():
    game = hangman("otter", lives=2).game
    assert game.remark_on("guess t") is None
    assert game.remark_on("solve otter") is None
    assert game.remark_on("guess z") == Remark("The next guess, 'z', misses.", True, False)
    game.update("guess z")
    assert game.remark_on("solve other") == Remark("The next guess, 'other', is wrong.", True, True)


def test_a_visitor_leaves_no_stats_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hangman("ox", "solve ox").game.keep(seat(folder="", classic=True))
    hangman("ox", "solve ox").game.keep(seat(folder=""))
    assert list(tmp_path.rglob("gamestats.txt")) == []
