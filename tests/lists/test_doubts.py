"""Which entries are called doubtful, and why."""

from itertools import product

import pytest

from arcade.games.common import shipped
from arcade.games.hangman.words import PACKS
from arcade.lists import check_words, read_words
from tests.support.player_files import through_file

CLUED = "oak\tHas big acorns\nyew\tMade long bows\nash\tHas black buds\n"


@pytest.fixture
def read(tmp_path):
    return through_file(tmp_path / "list", read_words)


@pytest.mark.parametrize(
    ("content", "word", "reason"),
    [
        (CLUED + "and grey bark", "and grey bark", "no clue"),
        (CLUED + "Shrubs\nbox\tA hedge", "shrubs", "no clue"),
        (CLUED + "Page 2\tof the notes", "page 2", "a number"),
        ("Puu\tVihje\noak\tHas big acorns\nyew\tMade long bows", "puu", "heading of its column"),
        ("oak\nyew\nlearn these by friday\nash", "learn these by friday", "much longer"),
        ("oak\nyew, a dark tree\nash", "yew, a dark tree", "longer"),
        ("oak\nyew, dark\nash", "yew, dark", "a comma"),
        ("oak\nyew\nthe end.", "the end.", "full stop"),
        ("oak\nдуб\nyew", "дуб", "another alphabet"),
        ("Trees\noak\nyew\nash", "trees", "may be a heading"),
        ("oak\n{{yew}}\nash", "{{yew}}", "signs"),
        ("oak\nyew/SM\nash", "yew/sm", "signs"),
        ("1. oak\n2. yew\nash", "ash", "no number or bullet"),
        (CLUED + "Total\t=COUNTA(A1:A3)", "total", "the total"),
        ("oak\nChallenge words\nyew", "challenge words", "like a heading"),
        ("oak\nyew*\nash\n* optional", "optional", "footnote"),
        ("oak: Big\nExample: An oak\nyew: Dark\nExample: A yew", "example", "a label"),
        ("oak\ncafÃ©", "cafã©", "garbled"),
        ("oak,дуб обыкновенный\nyew,dark".encode("cp1251"), "oak", "Windows-1251, is a guess"),
    ],
)
def test_an_entry_unlike_the_rest_is_kept_as_a_doubt(read, content, word, reason):
    listed = read(content)
    assert list(listed.doubts) == [word]
    assert word in listed.words
    assert reason in listed.doubts[word]


def test_a_doubt_is_found_deep_in_a_long_list(read):
    words = ["".join(letters) for letters in product("abcdefghijklmn", repeat=3)]
    lines = [f"{word}\tIs {word[::-1]}" for word in words]
    assert list(read("\n".join([*lines[:2501], "shrubs", *lines[2501:]])).doubts) == ["shrubs"]


def test_clues_on_lines_of_their_own_are_doubts(read):
    assert list(read("oak\nhas big acorns\nyew\nmade long bows").doubts) == [
        "has big acorns",
        "made long bows",
    ]


def test_rows_of_words_with_only_spaces_between_are_doubts(read):
    assert list(read("oak ash elm yew\nfir box bay fig").doubts) == [
        "oak ash elm yew",
        "fir box bay fig",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "oak\nscots pine\nFebruary\ncafé\nt-shirt\no'clock\ntree of life",
        "man\nwoman/women\nforward(s)\nchild / children",
        "once in a while\nover the moon\nit is raining cats and dogs",
        "Oak\nYew\nScots pine",
        CLUED,
        "Word,Clue\nchêne,oak\nif,yew\nfrêne,ash",
        "oak - Has acorns\nyew\nash",
    ],
)
def test_an_ordinary_list_has_no_doubts(read, text):
    assert read(text).doubts == {}


@pytest.mark.parametrize("name", ["words.txt", *(f"assets/packs/{pack}.txt" for pack in PACKS)])
def test_a_shipped_list_is_read_line_for_line_with_no_doubts(name):
    listed = read_words(shipped(name))
    with open(shipped(name), encoding="utf-8") as file:
        words = [line.split("\t")[0].strip().lower() for line in file]
    assert (listed.words, listed.doubts, listed.encoding) == (words, {}, "utf-8")


def test_check_shows_the_doubts_first(tmp_path):
    report = through_file(tmp_path / "list", check_words)("oak\nyew\nPage 2")
    assert report.data["doubts"] == [{"word": "page 2", "reason": "has a number in it"}]
    assert report.text.splitlines() == [
        'Doubt: "Page 2" has a number in it',
        "oak",
        "yew",
        "Page 2",
        "",
        "Words: 3. Clues: 0. Skipped: 0. Doubts: 1.",
    ]
