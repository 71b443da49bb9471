"""The word list and the themed packs that come with Hangman."""

import re
from collections import Counter
from pathlib import Path

import pytest

from arcade.games.common import shipped
from tests.games.edits import needs_shipped_words

PACKS = sorted(Path(shipped("assets/packs")).iterdir())
LONGEST_CLUE = 68
STEM_LETTERS = 4

each_pack = pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.stem)


def lines_of(path):
    return path.read_text(encoding="ascii").splitlines()


def entries_of(pack):
    return [line.split("\t") for line in lines_of(pack)]


def misfits(pattern, texts):
    return [text for text in texts if not re.fullmatch(pattern, text)]


def gives_away(word, clue):
    """Say whether the clue holds the word, a word that starts like it, or its last part."""
    clue = clue.lower()
    return word in clue or any(
        part.startswith(word[:STEM_LETTERS]) or word.endswith(part)
        for part in re.findall(r"[a-z]+", clue)
        if len(part) >= STEM_LETTERS
    )


@pytest.fixture(scope="module")
def words():
    return lines_of(Path(shipped("words.txt")))


@needs_shipped_words
def test_the_list_is_long(words):
    assert len(words) >= 3300


@needs_shipped_words
def test_each_line_is_one_lower_case_word_of_four_letters_or_more(words):
    assert misfits(r"[a-z]{4,}", words) == []


@needs_shipped_words
def test_the_list_is_sorted_without_repeats(words):
    assert words == sorted(set(words))


@needs_shipped_words
def test_the_list_has_the_object_oriented_words(words):
    assert {"polymorphism", "encapsulation", "hierarchy"} <= set(words)


@needs_shipped_words
def test_the_list_leaves_out_source_words_unfit_for_a_classroom(words):
    unfit = {"casino", "gallows", "groin", "imbecile", "morphine", "racism", "revolver", "seduce"}
    assert unfit & set(words) == set()


def test_there_are_seven_packs_or_more_and_one_is_programming():
    names = [pack.name for pack in PACKS]
    assert len(names) >= 7
    assert "programming.txt" in names
    assert misfits(r"[a-z]+\.txt", names) == []


@each_pack
def test_a_pack_has_sixty_words_or_more(pack):
    assert len(lines_of(pack)) >= 60


@each_pack
def test_each_line_is_a_word_a_tab_and_a_short_plain_clue(pack):
    assert misfits(rf"[a-z]{{4,}}\t[ -~]{{1,{LONGEST_CLUE}}}", lines_of(pack)) == []


@each_pack
def test_a_pack_mixes_short_and_long_words(pack):
    lengths = [len(word) for word, _ in entries_of(pack)]
    assert min(lengths) <= 5
    assert max(lengths) >= 10


@each_pack
def test_no_clue_gives_its_word_away(pack):
    assert [word for word, clue in entries_of(pack) if gives_away(word, clue)] == []


@pytest.mark.parametrize(
    ("word", "clue"),
    [("ball", "Football needs one"), ("swimming", "Swim in it"), ("jellyfish", "Not a fish")],
)
def test_a_clue_that_gives_its_word_away_is_noticed(word, clue):
    assert gives_away(word, clue)


def test_no_word_or_clue_appears_twice_in_the_packs():
    counts = Counter(text for pack in PACKS for entry in entries_of(pack) for text in entry)
    assert [text for text, count in counts.items() if count > 1] == []
