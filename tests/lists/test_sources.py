"""Lists from spreadsheets, documents and other programs, and their limits."""

import io
import json
import struct
import zipfile

import pytest

from arcade import BadFile, BadOption
from arcade.files import MB
from arcade.lists import read_words
from tests.support.command import run
from tests.support.office import WORD, docx, ods, paragraph, table, xls, xlsx, zipped
from tests.support.player_files import through_file

CLUES = {"oak": "Has acorns", "scots pine": "Tall, with cones", "yew": "Made bows"}
TREES = list(CLUES)
PAIRS = [list(pair) for pair in CLUES.items()]


@pytest.fixture
def read(tmp_path):
    return through_file(tmp_path / "list", read_words)


def in_word(rows):
    return docx(table([[str(cell or "") for cell in row] for row in rows]))


@pytest.mark.parametrize("save", [xlsx, xls, ods, in_word])
def test_each_kind_of_office_file_is_known_by_its_content(read, save):
    listed = read(save([["Word", "Clue"], *PAIRS, ["Épicéa", ""]]))
    assert (listed.words, listed.clues) == ([*TREES, "épicéa"], CLUES)


@pytest.mark.parametrize(
    "rows",
    [
        PAIRS,
        [["Our lovely trees"], *PAIRS],
        [["Trees"], [], *PAIRS],
        [
            ["Trees"],
            ["Class 4"],
            [],
            ["No.", "Tree", "Hint"],
            *([n, *p] for n, p in enumerate(PAIRS)),
        ],
        [["Trees"], *([f"{n}.", *pair] for n, pair in enumerate(PAIRS, 1))],
        [[], [None, *PAIRS[0]], [], [None, *PAIRS[1]], [None, *PAIRS[2]]],
        [["Word", "Clue"], PAIRS[0], ["Week 2"], ["Word", "Clue"], *PAIRS[1:]],
        [["Word", "Clue", None, "Word", "Clue"], [*PAIRS[0], None, *PAIRS[1]], PAIRS[2]],
        [[f"{word} - {clue}"] for word, clue in PAIRS],
    ],
)
def test_titles_gaps_and_numbering_change_nothing_in_a_table(read, rows):
    listed = read(in_word(rows))
    assert (listed.words, listed.clues, listed.lost) == (TREES, CLUES, 0)


def test_the_first_visible_sheet_with_a_list_is_read(read):
    def hide(workbook):
        workbook["Tab 2"].sheet_state = "hidden"

    numbered = [["Week 3"], [], *([n, word] for n, word in enumerate(TREES, 1))]
    cover = [["Learn these words by Friday."], ["Do not change this sheet."]]
    listed = read(xlsx([], [["elm"], ["ash"]], cover, numbered, [["fir"], ["box"]], change=hide))
    assert (listed.words, listed.clues, listed.lost) == (TREES, {}, 0)
    assert listed.note.startswith('Only the sheet "Tab 4" was read.')


@pytest.mark.parametrize(
    "blocks",
    [
        [paragraph("Trees", "Heading1"), *map(paragraph, TREES)],
        [paragraph("Year 4 spellings"), paragraph("Name: ______"), *map(paragraph, TREES)],
        [
            paragraph("Mrs Hill"),
            *(paragraph(word, "ListNumber") for word in TREES),
            paragraph("The test is on Friday"),
        ],
        [
            *map(paragraph, ["Oak Class", "Dear parents,", "Please practise these at home."]),
            *map(paragraph, ["1. oak", "2. scots pine", "Challenge words"]),
            *(paragraph("yew", "ListBullet"), paragraph("Thank you"), paragraph("Mrs Patel")),
        ],
        [table([["Name:", ""], ["Date:", ""]]), *map(paragraph, TREES)],
        [
            paragraph("Look, cover, write"),
            table([["Spellings", "Monday", "Friday"], *([word, "", ""] for word in TREES)]),
        ],
        [f"<w:tbl><w:tr><w:tc>{''.join(map(paragraph, TREES))}</w:tc></w:tr></w:tbl>"],
        [
            *map(paragraph, TREES),
            "<w:p><w:del><w:r><w:t>elm</w:t></w:r></w:del></w:p>",
        ],
    ],
)
def test_a_word_document_gives_its_list_and_nothing_around_it(read, blocks):
    assert read(docx(*blocks))[:2] == (TREES, {})


def text_box(*lines):
    content = f"<w:txbxContent>{''.join(map(paragraph, lines))}</w:txbxContent>"
    return f"<w:p><w:r><w:pict>{content}</w:pict></w:r></w:p>"


def test_what_is_skipped_is_quoted_without_its_markup(read):
    listed = read("<html><p><b>Trees</b><table><tr><td>oak<td>Is big</table>")
    assert listed.skipped[0].reason == '"Trees" is outside the tables'


def test_hidden_text_is_left_out(read):
    run = '<w:r><w:rPr><w:vanish w:val="{}"/></w:rPr><w:t>{}</w:t></w:r>'
    lines = [run.format(1, "elm"), run.format(0, "oak"), run.format(0, "yew") + run.format(1, "s")]
    assert read(docx(*(f"<w:p>{line}</w:p>" for line in lines))).words == ["oak", "yew"]


def test_text_that_its_style_hides_is_left_out(read):
    style = '<w:style w:type="character" w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>'
    run = '<w:p><w:r><w:rPr><w:rStyle w:val="Key"/></w:rPr><w:t>ash</w:t></w:r></w:p>'
    document = io.BytesIO(docx(paragraph("oak"), paragraph("elm", "Key"), run, paragraph("yew")))
    with zipfile.ZipFile(document) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["word/styles.xml"] = f"<w:styles {WORD}>{style}</w:styles>"
    assert read(zipped(parts)).words == ["oak", "yew"]


def test_a_text_box_of_one_line_is_a_label_unless_the_list_is_made_of_them(read):
    listed = read(docx(text_box("draft"), text_box(*TREES)))
    assert (listed.words, listed.skipped[0].reason) == (TREES, '"draft" is a label or a caption')
    cards = [*TREES, "ash", "elm"]
    assert read(docx(*map(text_box, cards))).words == cards


def test_bulleted_instructions_do_not_hide_a_plain_list(read):
    steps = [paragraph(step, "ListBullet") for step in ("Look at it.", "Cover it up.")]
    words = read(docx(*steps, paragraph("Scots pine"), paragraph("Red oak"))).words
    assert words[-2:] == ["scots pine", "red oak"]


def test_a_bold_word_is_parted_from_its_sentence_but_not_from_the_rest_of_itself(read):
    line = "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>{}</w:t></w:r><w:r><w:t>{}</w:t></w:r></w:p>"
    parts = [("oak", " It has acorns."), ("scots", " pine"), ("yew", " It is dark.")]
    parts += [("ash", " It is grey."), ("b", "ox")]
    listed = read(docx(*(line.format(*pair) for pair in parts)))
    assert listed.words == [*TREES, "ash", "box"]
    assert listed.clues == {"oak": "It has acorns.", "yew": "It is dark.", "ash": "It is grey."}


def test_a_spreadsheets_true_is_the_word_that_was_typed(read):
    listed = read(xlsx([["oak"], [True]]))
    assert (listed.words, listed.written) == (["oak", "true"], {})


def each(form, between="\n"):
    return between.join(form.format(word, clue) for word, clue in PAIRS)


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\n"
        + each('"#x;1"\tA::B\t{}\t{}\ttag'),
        "#separator:comma\nFront,Back\n" + each('{},"{}"'),
        "#separator:tab\n" + each("{};{}"),
        "#separator:Pipe\n#columns:Back|Front\n" + each("{1}|{0}"),
        "#html:true\n" + each('<b>{}</b>[sound:a.mp3]\t"<div class=""a"">{}</div>\n&nbsp;"'),
        *(each(f"{{}}{mark}{{}}") for mark in ["|", " :: ", "-----", " => ", ":", " / ", "     "]),
        each("{}\t{}", between=";"),
        each("{}@@{}", between="##") + "##",
        each("**{}** {}"),
        "<html>" + each("<p><b>{}</b> {}</p>"),
        each("{} ({})"),
        each("✅ [1]. {} – {}"),
        "oak\t\t\tHas acorns\nscots pine\tTall, with cones\nyew:\t\tMade bows",
        "<table><tr><td><table><tr><td colspan=2>Word<td>Clue<tr><td colspan=3>Some trees"
        + each("<tr><td>1<td>{}<td>{}")
        + "</table></table>",
        "<table><tr><td rowspan=3>1" + each("<td>{}<td>{}", "<tr>") + "</table>",
        "Word,Clue\n" + each("{}*,{}") + "\nTotal,3",
        each("- **{}:** *{}*"),
        "---\ntitle: Trees\n---\nA list that I like.\n\n- [Trees](#trees)\n<!-- elm\nash -->\n"
        + each("- [{}](http://a.b/c_(d)) (n.) - {}")
        + "\n\n## Licence\nFree to use.",
        "Some words.\n\nTree | In short\n:-- | --:\n" + each("`{}` | {}") + "\n\n- Now write.",
        each("| Tree | What it is like |\n|---|---|\n| {} | {} |\n"),
        "<html><nav><li>Home</nav><h1>Trees</h1><ul>" + each("<li>{} &ndash; {}", "") + "</ul>",
        "<h1>Trees</h1>\n<p>Learn these</p>\n<ul>\n" + each("<li>{} - {}</li>") + "</ul>",
        "<table><tr><th>Baum<th>Was" + each("<tr><td><i>{}</i><td>{}", "") + "</table>",
        "<dl>" + each("<dt>{}</dt><dd>{}</dd>") + "</dl>",
        json.dumps([{"tree": word, "says": clue} for word, clue in PAIRS]),
    ],
)
def test_exports_and_markup_give_the_bare_words_and_clues(read, text):
    listed = read(text)
    assert (listed.words, listed.clues, listed.lost) == (TREES, CLUES, 0)


def test_a_cover_sheet_gives_way_to_a_longer_one_with_a_header(read):
    assert read(xlsx([["Made by Jo"], ["Autumn"]], [["Word", "Clue"], *PAIRS])).clues == CLUES


def test_a_sheet_is_chosen_by_name_or_number(tmp_path):
    (path := tmp_path / "list").write_bytes(xlsx(PAIRS, [["elm"], ["ash"]]))
    assert read_words(path, sheet="tab 2").words == ["elm", "ash"]
    assert run("check", "words", str(path), "--sheet", "2", "--json").json["words"] == [
        "elm",
        "ash",
    ]
    with pytest.raises(BadOption, match=r"It has 1 \(Tab 1\), 2 \(Tab 2\)"):
        read_words(path, sheet="3")
    path.write_text("oak")
    with pytest.raises(BadOption, match="Only a spreadsheet has sheets"):
        read_words(path, sheet="1")


def test_an_anki_cloze_asks_for_what_it_hides(read):
    text = "#separator:tab\nThe {{c1,2::oak::tree}} has {{c2::acorns}}\tExtra\n"
    assert read(text).clues == {"oak": "The ___ has acorns"}


@pytest.mark.parametrize(
    "text",
    [
        "9 # words\n\tA licence\noak/SM\nscots pine/12,7 po:nom\n*elm\nyew\tst:yew\noak/X",
        "oak(1)\nscots pine (n.)\noak (-e)\nyew /juː/",
        "noun,oak\nnoun,scots pine\nverb,yew",
        "oak,noun,B2\nscots pine,noun,C1\nyew,n.,B1",
        "oak<br>\n<u>scots</u> pine\n_yew_",
    ],
)
def test_flags_grammar_and_tags_are_never_dealt(read, text):
    assert read(text)[:2] == (TREES, {})


def test_a_dictionary_line_is_cut_before_its_part_of_speech(read):
    assert read("oak n. 橡树，橡木\nyew [juː] 紫杉").clues == {
        "oak": "n. 橡树，橡木",
        "yew": "[juː] 紫杉",
    }


ENTITY_BOMB = '<!DOCTYPE a [<!ENTITY e0 "oak">{}]>'.format(
    "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
)


def understated(data):
    """Make a zip file's only part claim to be ten bytes long."""
    size = data.rindex(b"PK\x01\x02") + 24
    return data[:size] + struct.pack("<I", 10) + data[size + 4 :]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"PK\x03\x04" + bytes(20 * MB), "limit of 20 MB"),
        (lambda: zipped({"word/document.xml": bytes(100 * MB + 1)}), "limit of 100 MB"),
        (lambda: understated(zipped({"xl/workbook.xml": bytes(MB)})), "damaged"),
        (lambda: xlsx(PAIRS)[:2000], "damaged or cut short"),
        (lambda: xls(PAIRS)[:1100], "not an XLSX, XLS, ODS or DOCX file, or it is damaged"),
        (lambda: xlsx([["oak"]], change=lambda w: w.active.cell(999_999, 90, "x")), "5,000,000"),
        (lambda: docx("<w:p>"), "damaged"),
        (lambda: docx(paragraph("oak") + "&e9;", prologue=ENTITY_BOMB), "damaged"),
        (lambda: zipped({"collection.anki21": "", "media": ""}), "Notes in Plain Text"),
        (lambda: docx(), "no words"),
        (lambda: b"a\n" * 1_000_001, "limit of 1,000,000 lines"),
        (lambda: "\n".join(map(str, range(20_001))), "20,000 different lines with no letter"),
        (lambda: zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "an ODT"),
        (lambda: b"headword,pos,level", "no words"),
        (lambda: b'<?xml version="1.0"?><words/>', "an XML document"),
    ],
)
def test_a_file_that_is_too_large_or_damaged_is_refused(read, make, message):
    with pytest.raises(BadFile, match=message):
        read(make())


def test_a_long_list_is_read_to_its_end_as_it_began(read):
    rows = [f'{n},tree{chr(0x4E00 + n)},"Is\ntall"' for n in range(6000)]
    listed = read("\n".join([*rows, "6000,,Lost"]))
    assert (len(listed.words), set(listed.clues.values())) == (6000, {"Is tall"})
    assert (listed.lost, listed.skipped[-1].line) == (1, 12001)
