"""Other alphabets: which letters match, and which keys are shown."""

from string import ascii_lowercase

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from arcade import Rng
from arcade.entries import normalise
from arcade.games.hangman.rules.letters import MOST_KEYS, alphabet_for, is_spelt_right
from arcade.games.hangman.rules.puzzle import can_be_played
from tests.games.hangman.helpers import dealt, hangman, refusal, screen, seat, word_file


@pytest.mark.parametrize(
    ("word", "letter", "pattern"),
    [
        ("éléphante", "E", "é_é_____e"),
        ("éléphante", "é", "é_é_____e"),
        ("éléphante", "e\u0301", "é_é_____e"),
        ("smørrebrød", "o", "__ø_____ø_"),
        ("łódź", "l", "ł___"),
        ("straße", "s", "s_____"),
        ("straße", "ẞ", "____ß_"),
        ("йогурти", "И", "______и"),
        ("σοφός", "Σ", "σ___ς"),
        ("σοφός", "ο", "_ο_ό_"),
        ("ねこ", "ね", "ね_"),
        ("किताब", "क", "कि__"),
    ],
)
def test_what_a_letter_matches(word, letter, pattern):
    assert hangman(word, f"guess {letter}").observe()["pattern"] == pattern


def test_accents_add_no_keys():
    assert alphabet_for("crème brûlée", "", Rng(1)) == ascii_lowercase


def test_a_list_shows_the_same_keys_for_each_word_of_one_script(tmp_path):
    words = word_file(tmp_path, "straße", "haus", "кот")
    games = [dealt(seat(words=words, seed=seed)).game for seed in range(20)]
    assert {game.puzzle.word: game.puzzle.alphabet for game in games} == {
        "straße": ascii_lowercase + "ß",
        "haus": ascii_lowercase + "ß",
        "кот": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    }


@pytest.mark.parametrize("listed", ["", "".join(map(chr, range(0x4E00, 0x5E00)))], ids=len)
def test_a_huge_alphabet_offers_the_letters_of_the_word_among_others(listed):
    keys = alphabet_for("熊猫", listed, Rng(1))
    assert {"熊", "猫"} <= set(keys)
    assert 20 <= len(keys) <= MOST_KEYS


def test_decoys_are_letters_that_a_word_could_hold():
    keys = {key for seed in range(20) for key in alphabet_for("हल", "", Rng(seed))}
    assert [key for key in keys if normalise(key) != key] == []


@given(st.text(st.characters(categories=["L", "M", "P", "Zs", "Cf"]), max_size=60))
def test_any_word_can_be_drawn_and_won_with_the_keys_shown(text):
    word = normalise(text)
    assume(can_be_played(word))
    session = hangman(word, lives=0)
    assert "Type or click a letter." in screen(session)
    for letter in session.game.puzzle.alphabet:
        if not session.game.is_over:
            session.act(f"guess {letter}")
    assert session.observe()["status"] == "won"


@pytest.mark.parametrize("seed", range(5))
def test_the_letters_of_a_short_list_come_before_made_up_decoys(seed):
    assert set(alphabet_for("狮子", "熊猫狮子老虎", Rng(seed))) > set("熊猫狮子老虎")


@pytest.mark.parametrize(("word", "letter"), [("кошка", "a"), ("cat", "Ф"), ("熊猫", "é")])
def test_a_letter_of_another_script_is_refused_for_free(word, letter):
    assert "not in this word's alphabet" in refusal(hangman(word), f"guess {letter}")


def test_a_letter_of_the_same_script_or_any_wrong_word_costs_a_life():
    assert hangman("кошка", "guess ї", "solve cat").observe()["misses"] == 2


def test_spaces_round_the_stroke_between_two_forms_are_no_part_of_the_spelling():
    assert is_spelt_right("woman/women", "woman / women")
    assert is_spelt_right("woman / women", "woman/women")
    assert not is_spelt_right("woman women", "woman / women")
