"""Which columns are read, and what is said about it."""

import pytest

from arcade import BadOption
from arcade.lists import check_words, read_words
from tests.support.command import run
from tests.support.player_files import through_file

LANGUAGES = "No,French,German,English\n1,chêne,Eiche,oak\n2,if,Eibe,yew\n"


@pytest.fixture
def check(tmp_path):
    def checked(text, **columns):
        return through_file(tmp_path / "list", lambda path: check_words(path, **columns))(text).data

    return checked


def entries(data):
    return [f"{w}={data['clues'][w]}" if w in data["clues"] else w for w in data["words"]]


@pytest.mark.parametrize(
    ("text", "expected", "is_guess"),
    [
        ("lemma,pos,cefr\noak,noun,B1\nfell,verb,C1", "oak fell", False),
        ("Kategorie;Wort\nBAUM;EICHE\nBAUM;EIBE", "eiche eibe", False),
        ("Word,Part of speech,Meaning\noak,noun,tree\nfell,verb,cut", "oak=tree fell=cut", False),
        ("sana,taso\ntammi,A1\nkoivu,B2", "tammi koivu", False),
        ("oak,tree\nrose,flower", "oak=tree rose=flower", False),
        ("Spellings,Monday,Friday\noak\nyew", "oak yew", False),
        (LANGUAGES, "chêne=Eiche if=Eibe", True),
        (
            "Puu,Käännös\ntammi,oak\nkoivu,birch\nsaarni,ash",
            "tammi=oak koivu=birch saarni=ash",
            True,
        ),
        ("kanji,kana,english\n木,き,tree\n森,もり,wood", "木=tree 森=wood", True),
        ("树\t樹\tshu4\tshù\ta tree\n木\t木\tmu4\tmù\twood", "树=a tree 木=wood", True),
        ("oak\tif\ttrees\nyew\tpin\ttrees\nrose\tlis\tflowers", "oak=if yew=pin rose=lis", True),
        (
            "It is big;oak\nIt is red;yew\nIt is grey;ash",
            "oak=It is big yew=It is red ash=It is grey",
            True,
        ),
        ("Week 1,Week 2\noak,ash\nelm,yew", "oak ash elm yew", True),
        ("Red group,Blue group\noak,ash\nelm,yew\nfir,box", "oak ash elm yew fir box", True),
        ("1. oak   3. ash\n2. elm   4. yew", "oak ash elm yew", False),
        ("1. bank\t1. side\n2. bow\t1. knot", "bank=1. side bow=1. knot", False),
        ("bank (river)\noak\nyew", "bank (river) oak yew", False),
        ("name,oak,level\nclass,elm,ash", "name oak level class elm ash", True),
        ("Week 1,oak,ash\nWeek 2,elm,yew", "oak ash elm yew", True),
        ("oak\tIt is big\tyew\tIt is red", "oak=It is big yew=It is red", True),
        ("source,target\noak,chêne\nyew,if", "oak=chêne yew=if", True),
        ("1,oak,3,ash\n2,elm,4,yew", "oak ash elm yew", True),
        ("French,français\nGerman,allemand", "french=français german=allemand", False),
        (
            "oak,Has acorns\nyew,Rhymes with:\nash,Grey",
            "oak=Has acorns yew=Rhymes with: ash=Grey",
            False,
        ),
    ],
)
def test_columns_are_chosen_and_a_guess_is_admitted(check, text, expected, is_guess):
    data = check(text)
    assert (" ".join(entries(data)), data["lost"]) == (expected, 0)
    assert ("--word-column" in data["note"]) == is_guess


@pytest.mark.parametrize(
    ("text", "word", "clue", "expected"),
    [
        (LANGUAGES, "english", "2", "oak=chêne yew=if"),
        (LANGUAGES, "3", "None", "eiche eibe"),
        (LANGUAGES, None, "French", "eiche=chêne eibe=if"),
        (LANGUAGES, "all", None, "chêne eiche oak if eibe yew"),
        ("1,oak,if\n2,yew,pin", "3", None, "if=oak pin=yew"),
        ("oak - if\nyew - pin", "2", "1", "if=oak pin=yew"),
        ("oak, red elm, yew\nash, red fir, box", "1", "3", "oak=yew ash=box"),
        ("oak, red elm, yew\nash, red fir, box", "1", None, "oak=red elm, yew ash=red fir, box"),
        ('[{"word": "oak", "fr": "chêne"}]', "fr", "word", "chêne=oak"),
    ],
)
def test_the_player_may_choose_by_header_or_number(check, text, word, clue, expected):
    assert " ".join(entries(check(text, word_column=word, clue_column=clue))) == expected


@pytest.mark.parametrize("wanted", ["0", "5", "Welsh"])
def test_a_missing_column_is_refused_with_those_that_there_are(check, wanted):
    with pytest.raises(BadOption, match=r"It has 1 \(No\), 2 \(French\), 3 \(German\), 4"):
        check(LANGUAGES, word_column=wanted)


def test_words_keep_their_spelling_and_their_joiners(check):
    data = check("KIRMIZI\nder Bär\nfebruary\nFebruary\nسگ\u200cآبی")
    assert data["written"] == {"kirmizi": "KIRMIZI", "der bär": "der Bär"}
    assert data["words"][-1] == "سگ\u200cآبی"


def test_only_entries_that_cannot_be_played_count_as_lost(tmp_path):
    read = through_file(tmp_path / "list", read_words)
    assert read("Trees\n\noak,A tree,easy\noak,A wood,hard\n---").lost == 0
    assert read(f"oak,A tree\n,A bow\n{'x' * 61},Long").lost == 2


def test_the_check_command_takes_the_columns_only_for_a_list(tmp_path):
    (path := tmp_path / "list.csv").write_text(LANGUAGES, encoding="utf-8")
    result = run("check", "words", str(path), "--json", "--word-column", "English")
    assert result.json["words"] == ["oak", "yew"]
    assert run("check", "maze", str(path), "--word-column", "2").status == 2


def test_columns_that_are_left_out_are_named(check):
    note = check("Word,Clue,Example\noak,A tree,An old oak")["note"]
    assert note == "Columns not used: 3 (Example)."
