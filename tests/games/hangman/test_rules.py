"""Guesses, lives, the stat and clues."""

import pytest

from arcade.games.hangman.game import Hangman
from arcade.headless import start
from tests.games.hangman.helpers import guesses, hangman, play, refusal


def test_a_letter_shows_wherever_it_stands():
    seen = hangman("polymorphism", *guesses("pmz")).observe()
    assert (seen["pattern"], seen["misses"]) == ("p___m__p___m", 1)
    assert seen["guessed"] == ["p", "m", "z"]


def test_the_word_is_a_secret_until_the_end():
    session = hangman("secret", "guess e")
    assert "secret" not in f"{session.observe()}{session.game.describe()}"
    assert play(session, "solve secret").observe()["word"] == "secret"


def test_the_last_letter_wins():
    assert hangman("noon", *guesses("no")).observe()["status"] == "won"


def test_six_wrong_letters_or_words_lose_and_give_the_answer():
    session = hangman("cat", *guesses("vwxy"), "solve dog")
    assert session.observe()["status"] == "playing"
    seen = play(session, "solve cow").observe()
    assert (seen["status"], seen["score"], seen["misses"], seen["word"]) == ("lost", 0.0, 6, "cat")
    assert session.game.results()[0] == "The word was 'cat'"


@pytest.mark.parametrize("lives", [1, 3, 20])
def test_any_number_of_lives(lives):
    session = hangman("cat", *guesses("bdefghijklmnopqrsuvw"[: lives - 1]), lives=lives)
    assert session.observe()["lives_left"] == 1
    assert play(session, "guess z").observe()["status"] == "lost"


def test_no_lives_means_no_limit():
    seen = hangman("cat", *guesses("bdefghijklmnopqrsuvwxyz"), lives=0).observe()
    assert (seen["status"], seen["misses"], seen["lives_left"]) == ("playing", 23, None)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("guess c", "already tried 'c'"),
        ("guess Z", "already tried 'z'"),
        ("guess ç", "already tried 'c'"),
        ("solve DOG", "already tried"),
        ("guess 7", "not a letter"),
        ("guess \x1b", "'?' is not a letter"),
        ("guess at", "one letter"),
        ("guess", "one letter"),
        ("solve 123", "at least one letter"),
        ("solve", "at least one letter"),
        ("hide dog", "no action"),
        ("tick", "no action"),
        ("clue", "no clue"),
    ],
)
def test_a_repeat_or_a_non_letter_costs_nothing_and_says_why(action, why):
    assert why in refusal(hangman("cat", "guess c", "guess z", "solve dog"), action)


def test_non_letters_show_from_the_start_and_need_no_guess():
    session = hangman("r2-d2's x_y")
    assert session.observe()["pattern"] == "_2-_2'_ ___"
    assert play(session, *guesses("rdsxy")).observe()["status"] == "won"


@pytest.mark.parametrize(
    ("word", "typed"),
    [("café", "CAFE"), ("ice cream", "icecream"), ("it's", "It’s"), ("straße", "STRASSE")],
)
def test_a_whole_word_need_not_match_in_case_accents_or_punctuation(word, typed):
    assert hangman(word, f"solve {typed}").observe()["status"] == "won"


@pytest.mark.parametrize(
    ("word", "before", "stat"),
    [
        ("polymorphism", guesses("pmz"), 4.0),
        ("hierarchy", guesses("h"), 9.0),
        ("hierarchy", [], 9.0),
        ("hierarchy", ["solve anarchy", *guesses("hz")], 4.5),
        ("encapsulation", guesses("enc"), 4.33),
        ("ice-cream 99", guesses("ice"), 2.67),
        ("chocolate", guesses("cholazyx"), 1.13),
    ],
)
def test_the_stat_is_letters_in_the_word_over_letters_guessed(word, before, stat):
    assert hangman(word, *before, f"solve {word}").observe()["score"] == stat


def test_a_clue_shows_on_request_and_unranks_the_round():
    session = hangman("cat", clue="It purrs")
    assert session.observe()["has_clue"]
    assert "purrs" not in f"{session.observe()}{session.game.describe()}"
    assert play(session, "clue").observe()["clue"] == "It purrs"
    assert "Clue: It purrs" in session.game.describe()
    assert (session.game.unranked, session.observe()["misses"]) == ("clue", 0)
    assert "already" in refusal(session, "clue")


def test_a_pack_shows_its_clue_from_the_start_and_stays_ranked():
    session = start(Hangman, pack="programming")
    assert session.observe()["clue"]
    assert not session.game.unranked


def test_text_mode_reads_as_sentences():
    assert hangman("banana", *guesses("za"), "solve papaya").game.describe().splitlines() == [
        "No, it is not 'papaya'.",
        "_ a _ a _ a",
        "4 lives left. Missed: z, papaya.",
    ]


def test_the_shared_result_gives_nothing_away():
    session = hangman("banana", *guesses("azn"), "solve banana")
    assert session.game.share() == "🟩🟥🟩 solved with 1 miss"


def test_endless_wrong_guesses_all_count_but_only_the_latest_are_listed():
    letters = [chr(0x5000 + number) for number in range(150)]
    words = [letter * 900 for letter in letters[:30]]
    session = hangman("熊猫", *guesses(letters), *(f"solve {word}" for word in words), lives=0)
    seen, game = session.observe(), session.game
    assert (seen["misses"], seen["guessed"]) == (180, letters[50:])
    assert seen["wrong_words"] == [letter * 60 for letter in letters[10:30]]
    assert game.round_facts()["wrong_words"] == seen["wrong_words"]
    assert len(game.describe()) < 1800
    assert len(game.share()) < 150
    assert "already tried" in refusal(session, f"solve {words[0]}")
    assert play(session, "solve 熊猫").observe()["status"] == "won"
