"""What counts as the right letter and the right word, and how a word and its clue are shown."""

from pathlib import Path

import pytest

from arcade import Deal
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.rules.letters import blanked
from tests.games.hangman.helpers import (
    dealt,
    hangman,
    options,
    play,
    refusal,
    seat,
    word_file,
)
from tests.support.command import run


def listed(folder, entry, *actions, **chosen):
    return play(dealt(seat(words=word_file(folder, entry), **chosen)), *actions)


@pytest.mark.parametrize(
    ("word", "typed", "is_right"),
    [
        ("दिन", "दान", False),
        ("दिन", "दन", False),
        ("दिन", "दिन", True),
        ("กิน", "กัน", False),
        ("ข้าว", "ข่าว", False),
        ("น้ำ", "น้\u0e4d\u0e32", True),
        ("שָׁלוֹם", "שלומ", True),
        ("أَرنب", "ارنب", True),
        ("کتاب", "كتاب", True),
        ("sœur", "soeur", True),
        ("soeur", "SŒUR", True),
        ("encyclopædia", "encyclopaedia", True),
        ("otter", "ｏｔｔｅｒ", True),
        ("ﬁsh", "fish", True),
        ("ガス", "ｶﾞｽ", True),
        ("ガス", "カス", False),
        ("straße", "STRASSE", True),
        ("моло\u0301ко", "молоко", True),
    ],
)
def test_a_whole_word(tmp_path, word, typed, is_right):
    assert listed(tmp_path, word, f"solve {typed}").game.is_over == is_right


@pytest.mark.parametrize(
    ("word", "letter", "pattern"),
    [
        ("שלום", "מ", "___ם"),
        ("מים", "ם", "מ_ם"),
        ("أرنب", "ا", "أ___"),
        ("باب", "إ", "_ا_"),
        ("otter", "Ｔ", "_tt__"),
        ("ﬁsh", "i", "_i__"),
        ("사과", "사", "사_"),
    ],
)
def test_a_letter_finds_its_other_forms(tmp_path, word, letter, pattern):
    seen = listed(tmp_path, word, f"guess {letter}").observe()
    assert (seen["pattern"], seen["misses"]) == (pattern, 0)


def test_a_final_form_is_no_key_and_no_second_guess():
    session = hangman("שלום", "guess מ")
    assert len(session.observe()["alphabet"]) == 22
    assert "already tried" in refusal(session, "guess ם")


@pytest.mark.parametrize("part", ["ㅅ", "ㅏ", "\u1109"])
def test_part_of_a_korean_syllable_is_refused_for_free(part):
    assert "whole syllable" in refusal(hangman("사과"), f"guess {part}")


@pytest.mark.parametrize("sample", ["hebrew", "ligature"])
def test_a_replay_that_names_no_rules_keeps_the_old_ones(sample):
    path = Path(__file__).parent / "samples" / f"{sample}.replay.json"
    ran = run("replay", path, "--verify", "--json")
    assert (ran.status, ran.json["status"], ran.json["misses"]) == (0, "won", 2)


def test_rules_from_a_later_arcade_are_not_guessed_at():
    with pytest.raises(ValueError, match="newer arcade"):
        Hangman(Deal(options(), 1, {"word": "cat", "spelling": "99"}))


@pytest.mark.parametrize(
    ("word", "typed", "is_right"),
    [
        ("l'élève", "L ÉLÈVE", True),
        ("élève", "e\u0301le\u0300ve", True),
        ("élève", "éléve", False),
        ("cote", "côte", False),
        ("sœur", "soeur", True),
        ("straße", "strasse", False),
        ("straße", "STRASSE", True),
        ("KIRMIZI", "kırmızı", True),
    ],
)
def test_a_strict_word_needs_its_accents(tmp_path, word, typed, is_right):
    assert listed(tmp_path, word, f"solve {typed}", strict=True).game.is_over == is_right


def test_a_strict_near_miss_says_so_and_ranks_apart():
    game = hangman("élève", "solve eleve", "solve elève", strict=True).game
    assert "Look at the accents" in game.describe()
    assert (game.observe()["misses"], game.mode) == (2, "strict")


@pytest.mark.parametrize("written", ["KIRMIZI", "February", "der Bär", "می\u200cروم"])
def test_a_result_shows_the_word_as_it_was_written(tmp_path, written):
    session = listed(tmp_path, written, f"solve {written}")
    assert session.game.results()[0] == f"The word was '{written}'"
    assert session.observe()["word"] == session.game.round_facts()["word"] == written.lower()


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("separate", "Keep the two piles separate.", "Keep the two piles ___."),
        ("élève", "Un ELEVE, des élèves", "Un ___, des ___s"),
        ("ball", "As in football", "As in ___"),
        ("rain", "It rained on the trains", "It ___ed on the ___"),
        ("woman/women", "Women and a woman", "___ and a ___"),
        ("forward(s)", "Forward, step forwards", "___, step ___"),
        ("(un)do", "Undo it, or do it", "___ it, or ___ it"),
        ("cat", "Cats catch mice, as a cat does", "___s catch mice, as a ___ does"),
        ("a", "As a rule", "As ___ rule"),
        ("don't", "İ said: don’t", "İ said: ___"),
        ("猫", "小猫很可爱", "小___很可爱"),
        ("c++", "C++ or C", "___ or C"),
    ],
)
def test_a_word_is_blanked_in_its_clue(word, clue, shown):
    assert blanked(clue, word) == shown


def test_clues_can_show_from_the_start_in_a_mode_of_their_own(tmp_path):
    game = listed(tmp_path, "separate\tKeep them separate.", clues=True).game
    assert (game.observe()["clue"], game.unranked) == ("Keep them ___.", "")
    assert game.mode.endswith(", clues")
    assert dealt(seat(pack="food", clues=True)).game.mode == "food"


def test_the_columns_of_a_list_can_be_chosen(tmp_path):
    table = "English,French,Note\ndog,chien,barks"
    seen = listed(tmp_path, table, "solve chien", word_column="French", clue_column="3", clues=True)
    assert (seen.observe()["word"], seen.observe()["clue"]) == ("chien", "barks")


def test_an_unused_column_is_no_news(tmp_path):
    assert "notice" not in listed(tmp_path, "word,clue,level\ndog,barks,1\ncat,purrs,2").observe()
