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
    ("text", "expected"),
    [
        ("lemma,pos,cefr\noak,noun,B1\nfell,verb,C1", "oak fell"),
        ("Kategorie;Wort\nBAUM;EICHE\nBAUM;EIBE", "eiche eibe"),
        ("Word,Part of speech,Meaning\noak,noun,tree\nfell,verb,cut", "oak=tree fell=cut"),
        ("Spellings,Monday,Friday\noak\nyew", "oak yew"),
        ("english,french,right,wrong\noak,chêne,1,0\nyew,if,0,0", "oak=chêne yew=if"),
        ("kanji,kana,english\n木,き,tree\n森,もり,wood", "木=tree 森=wood"),
        ("树\t樹\tshu4\tshù\ta tree\n木\t木\tmu4\tmù\twood", "树=a tree 木=wood"),
        ("oak,noun,a tree\nfell,verb,to cut", "oak=a tree fell=to cut"),
        ("oak,Big,An old oak\nyew,Dark red,A yew", "oak=Big yew=Dark red"),
        ("oak - chêne\nyew - if\nash - frêne", "oak=chêne yew=if ash=frêne"),
        *(
            (f"perro{mark}dog\ngato{mark}cat\ncasa{mark}house", "perro=dog gato=cat casa=house")
            for mark in "\t,;"
        ),
        ("1,oak,3,ash\n2,elm,4,yew", "oak ash elm yew"),
        ("1. oak\t6. ash\n2. elm\t7. yew", "oak ash elm yew"),
        ("oak,ash,elm\nyew,fir,box", "oak ash elm yew fir box"),
        ("Week,Word 1,Word 2\n1,oak,ash\n2,elm,yew", "oak ash elm yew"),
        ("Look,Cover,Check\noak,,\nash,,\nelm,,", "oak ash elm"),
        ("oak ____ ____\nash ____ ____", "oak ash"),
        (",Word,Clue\n1,oak,Big\n,Total,1", "oak=Big"),
        ("oak\tдуб\nyew\tтис", "oak=дуб yew=тис"),
        ("Week 1,Week 2\noak,ash\nelm,yew", "oak ash elm yew"),
        ("Red group,Blue group\noak,ash\nelm,yew\nfir,box", "oak ash elm yew fir box"),
        ("1. oak   3. ash\n2. elm   4. yew", "oak ash elm yew"),
        ("1. bank\t1. side\n2. bow\t1. knot", "bank=1. side bow=1. knot"),
        ("Answer - To reply\nBridge - It spans", "answer=To reply bridge=It spans"),
        ("oak,Big\nyew,Rhymes with:\nash,Grey", "oak=Big yew=Rhymes with: ash=Grey"),
    ],
)
def test_columns_are_chosen_by_their_header_or_by_what_they_hold(check, text, expected):
    data = check(text)
    assert (" ".join(entries(data)), data["lost"], data["doubts"]) == (expected, 0, [])


@pytest.mark.parametrize(
    "text",
    [
        "oak   ash\nyew   elm\nbox   fir",
        "| oak | ash |\n|---|---|\n| yew | elm |",
        "<table><tr><td>oak<td>ash<tr><td>yew<td>elm</table>",
        "<table><tr><th>Mild<th>Hot<tr><td>oak<td>ash<tr><td>yew<td>elm</table>",
        "<table><tr><th>Mild<th>Warm<th>Hot<tr><td>oak<td>ash<td>elm</table>",
        "<html><p>oak\tash<p>yew\telm",
        "Eiche,oak,chêne\nEibe,yew,if",
        "term,about\noak,acorns\nyew,bows",
        "1,oak,2,ash\n2,elm,2,yew",
        "sana,taso\ntammi,A1\nkoivu,B2",
        "puu,vihje\noak,has acorns\nyew,made bows",
        "puu - vihje\noak - has acorns\nyew - made bows",
        "tree name,what it has\noak,big acorns\nyew,red berries",
        "It is big;oak\nIt is red;yew\nIt is grey;ash",
        "oak\tIt is big\tyew\tIt is red",
        "oak\tyew\nHas acorns\tMade bows\nIs big\tIs dark",
        "Word\toak\tyew\nClue\tHas acorns\tMade bows",
    ],
)
def test_a_table_that_can_be_read_in_two_ways_has_one_doubt_that_names_the_flag(check, text):
    [doubt] = check(text)["doubts"]
    assert "--word-column" in doubt["reason"]


def test_a_choice_among_languages_is_admitted(check):
    assert "Word column: all." in check("oak,ash,elm\nyew,fir,box")["note"]
    assert check(LANGUAGES)["note"].splitlines()[:2] == [
        "The columns are a guess.",
        "Word column: 2 (French). Clue column: 3 (German).",
    ]


@pytest.mark.parametrize(
    ("word", "expected"), [("1", "oak=ash yew=elm"), ("all", "oak ash yew elm")]
)
def test_a_choice_settles_the_doubt(check, word, expected):
    data = check("oak  ash\nyew  elm", word_column=word)
    assert (" ".join(entries(data)), data["doubts"]) == (expected, [])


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
