"""Which entries are called doubtful, and why."""

from itertools import product

import pytest

from arcade.games.common import shipped
from arcade.games.hangman.words import PACKS
from arcade.lists import check_words, read_words
from tests.support.office import docx, paragraph, table
from tests.support.player_files import through_file

BOLD = "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>shrubs</w:t></w:r></w:p>"
CLUED = "oak\tHas big acorns\nyew\tMade long bows\nash\tHas black buds\n"


@pytest.fixture
def read(tmp_path):
    return through_file(tmp_path / "list", read_words)


@pytest.mark.parametrize(
    ("content", "word", "reason"),
    [
        (CLUED + "and grey bark", "and grey bark", "clue above"),
        (CLUED + "Shrubs\nbox\tA hedge", "shrubs", "no clue"),
        (CLUED + "Page 2\tof the notes", "page 2", "a number"),
        ("Puu\tVihje\noak\tHas big acorns\nyew\tMade long bows", "puu", "may be a header"),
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
        ("Oak\nYew\nAsh\nScore", "score", "the total"),
        ("oak\nyew\nScore\nash\nbox", "score", "may be a heading"),
        ("Words\tMonday\ne.g. elm\telm\noak\nyew\nash", "e.g. elm", "no part of it"),
        ("oak\nChallenge words\nyew", "challenge words", "like a heading"),
        ("oak\nyew*\nash\n* optional", "optional", "footnote"),
        ("oak: Big\nExample: An oak\nyew: Dark\nExample: A yew", "example", "a label"),
        ("oak\nyew 🌳\nash", "yew 🌳", "signs"),
        ("Oak\nYew\nAsh\n\nSHRUBS\nBox\nBay", "shrubs", "in capitals"),
        ("oak\nyew\nash\nSHRUBS\nbox\nbay", "shrubs", "in capitals"),
        ("oak\nyew\nash\n**Shrubs**\nbox\nbay", "shrubs", "in bold"),
        ("Mrs Hill\n\noak\n\nyew\n\nash", "mrs hill", "may be a heading"),
        ("Puu,Käännös\ntammi,oak\nkoivu,birch", "puu", "may be a heading"),
        ("Word,Count\noak,1\nyew,2\nSumme,3", "summe", "the total"),
        ("puu\tvihje\n" + CLUED + "box\tMakes a hedge", "puu", "may be a header"),
        ("puu\nash\nbay\nbox\nelm\nfir\noak", "puu", "alphabetical"),
        (docx(BOLD, *map(paragraph, ["bay", "yew", "box"])), "shrubs", "in bold"),
        (
            docx(table([["Teacher", "Jo"]]), table([["Word", "Clue"], ["oak", "Big"]])),
            "teacher",
            "may be a header",
        ),
        ("oak\ncafÃ©", "cafã©", "garbled"),
        ("oak,дуб обыкновенный\nyew,dark".encode("cp1251"), "oak", "Windows-1251, is a guess"),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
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


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("oak\nhas big acorns\nyew\nmade long bows", "lines of their own"),
        ("oak\nchêne\n\nyew\nif\n\nash\nfrêne", "lines of their own"),
        ("oak:\nacorns\nyew:\nberries", "lines of their own"),
        ("oak ash elm yew\nfir box bay fig", "several words"),
        ("oak roble\nyew tejo\nash fresno\nbirch abedul blanco", "several words"),
        ("oak has big acorns\nyew made bows\nash has black buds", "several words"),
        ("Week 1: oak, ash, elm\nWeek 2: yew, fir, box", "several words"),
        ("Focus\tSpellings\nSilent k\tknee, knife\nSoft c\tcity, race, ice", "several words"),
        ("here / hear\nbare / bear\nsea / see", "more words"),
        ("there / their / they're\nhere / hear\nsea / see", "more words"),
        ("1. oak - Is big   3. ash - Is grey\n2. yew - Is red", "another entry"),
    ],
)
def test_the_first_entry_carries_a_doubt_about_the_whole_list(read, text, reason):
    listed = read(text)
    assert list(listed.doubts) == listed.words[:1]
    assert reason in listed.doubts[listed.words[0]]


@pytest.mark.parametrize(
    "text",
    [
        "oak1\nyew2\nash3",
        "1. oak 2. scots pine 3. yew",
        "• oak • scots pine • yew",
        "[oak, yew]",
        "oak\nash; elm; yew\nfir\nbox",
    ],
)
def test_a_layout_that_no_rule_reads_is_not_played_in_silence(read, text):
    assert read(text).doubts


def test_a_list_of_two_word_phrases_has_a_note_and_no_doubt(read):
    listed = read("sea lion\npolar bear\nred fox\nbarn owl\nblue whale")
    assert (len(listed.words), listed.doubts) == (5, {})
    assert listed.note.startswith("Each line is read as one phrase.")


@pytest.mark.parametrize(
    "text",
    [
        "Tall\noak\nyew\nash\nSmall\nbox\nbay\nfig",
        "tall trees\noak\nyew\nash\n\nsmall trees\nbox\nbay\nfig",
    ],
)
def test_every_plain_heading_is_a_doubt(read, text):
    assert [word.split()[0] for word in read(text).doubts] == ["tall", "small"]


@pytest.mark.parametrize(
    "text",
    [
        "oak\nscots pine\nFebruary\ncafé\nt-shirt\no'clock\ntree of life",
        "man\nwoman/women\nforward(s)\nchild / children",
        "once in a while\nover the moon\nit is raining cats and dogs",
        "Oak\nYew\nScots pine",
        "DNA\ncell\ngene\nRNA\nnucleus\nprotein",
        "there\ntheir\n\nhear\nhere\n\nsea\nsee",
        "I like it.\nWe go to school.\nIt is wet.",
        "February\noak\nyew\nash",
        "le chêne\nla forêt\nun arbre\nles fleurs",
        "give up\nlook after\nput off\ntake over",
        "break a leg\npiece of cake\nhit the sack\nspill the beans\nunder the weather",
        "oak\nyew\nSCOTS PINE\nash\nbox",
        "- oak\n- **yew**\n- ash\n- box",
        CLUED,
        "more\nshore\nscore",
        "Word\tClue\nder Baum, die Bäume\ttree\ndas Haus, die Häuser\thouse",
        "oak / a big tree\nyew / a dark tree / a hedge",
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


def test_letter_headings_are_doubts_though_they_are_half_of_the_list(read):
    assert list(read("B\nbox\nC\ncedar\nE\nelm").doubts) == ["b", "c", "e"]
