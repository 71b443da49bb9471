"""Which columns are read, what is said about it, and rosters."""

import pytest

from arcade import BadFile, BadOption
from arcade.lists import check_words, read_roster, read_words
from tests.support.command import run
from tests.support.office import docx, table, xlsx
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
        ("Red group,Blue group\noak,ash\nelm,yew\nfir,box", "oak elm fir", True),
        ("1. oak   3. ash\n2. elm   4. yew", "oak ash elm yew", False),
        ("1. bank\t1. side\n2. bow\t1. knot", "bank=1. side bow=1. knot", False),
        ("bank (river)\noak\nyew", "bank (river) oak yew", False),
        ("name,oak,level\nclass,elm,ash", "name oak level class elm ash", True),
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


def test_check_points_out_several_forms_and_what_may_be_a_title(check):
    assert "as written: woman/women, forward(s)\n" in check("woman/women\nit's\nforward(s)")["note"]
    assert 'If "Trees" is a title' in check("Trees\noak - Old\nyew - Dark")["note"]
    assert check("February\noak\nyew")["note"] == ""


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


@pytest.fixture
def roster(tmp_path):
    return through_file(tmp_path / "class", read_roster)


@pytest.mark.parametrize(
    "content",
    [
        "Ann Lee\nBen O'Neil\n\nZoë-May Ray\n",
        "Class 4B\n1. Ann Lee\n2. Ben O'Neil\n3. Zoë-May Ray",
        "Our class\n\nAnn Lee, Ben O'Neil, Zoë-May Ray",
        "Ann Lee,4B\nBen O'Neil,4B\nZoë-May Ray,4C",
        "Name\nAnn Lee\nBen O'Neil\nZoë-May Ray",
        "ID;Surname;First name\n7;Lee;Ann\n9;O'Neil;Ben\n3;Ray;Zoë-May",
        '["Ann Lee", "Ben O\'Neil", "Zoë-May Ray"]',
        docx(table([["1", "Ann Lee"], ["2", "Ben O'Neil"], ["3", "Zoë-May Ray"]])),
    ],
    ids=range(8),
)
def test_a_roster_gives_names_as_they_are_written(roster, content):
    assert roster(content) == ["Ann Lee", "Ben O'Neil", "Zoë-May Ray"]


def test_a_roster_is_a_column_of_a_spreadsheet(roster):
    rows = [["Register"], [], ["No.", "Group", "Pupil"], [1, "Red", "Ann"], [2, "Blue", "Ben"]]
    assert roster(xlsx(rows)) == ["Ann", "Ben"]


def test_no_pupil_is_lost_to_a_namesake(roster):
    assert roster("Lee, Ann\nLee, Ben") == ["Lee, Ann", "Lee, Ben"]
    assert roster("Ann,Lee\nAnn,Ray\nBen,Ray") == ["Ann Lee", "Ann Ray", "Ben Ray"]
    with pytest.raises(BadFile, match=r'line 3: two pupils are called "sam". Add a surname'):
        roster("Sam\nAda\nsam")


def test_a_roster_has_limits(roster):
    assert len(roster("\n".join(f"Pupil {n}" for n in range(500)))) == 500
    with pytest.raises(BadFile, match="limit of 500 names"):
        roster("\n".join(f"Pupil {n}" for n in range(501)))
    assert roster(f"{'A' * 40}\n{'B' * 41}") == ["A" * 40, "B" * 40]
    with pytest.raises(BadFile, match="no names"):
        roster("Name\n")
