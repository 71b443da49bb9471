"""The paragraphs and tables of a Word document or a web page."""

from html.parser import HTMLParser
from os import PathLike
from typing import IO, NoReturn
from xml.parsers import expat

from arcade.files import bad_file
from arcade.lists.tables import MOST_ROWS, Document, Row, Table

_HEADING, _ITEM = "# ", "• "


def word_document(body: IO[bytes], path: str | PathLike[str]) -> Document:
    """Read the XML body of a DOCX file. A line's number is that of its paragraph or row."""
    reader = _WordReader(path)
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.characters
    parser.StartDoctypeDeclHandler = _refuse_entities
    try:
        parser.ParseFile(body)
    except (expat.ExpatError, LookupError, ValueError):
        raise bad_file(path, "the document is damaged. Open it and save it again.") from None
    return reader.outline.document()


def web_page(text: str, path: str | PathLike[str]) -> Document:
    """Read HTML, without its menus, scripts and footers."""
    reader = _PageReader(path)
    try:
        reader.feed(text)
        reader.close()
    except AssertionError:  # how the parser reports a broken declaration
        raise bad_file(path, "the HTML is broken here.", reader.getpos()[0]) from None
    return reader.outline.document()


def _refuse_entities(*_: object) -> NoReturn:
    """Word declares none, and they can make a small file huge."""
    raise expat.ExpatError


class _Outline:
    """Gathers text into paragraphs, and paragraphs into cells while a row is open."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.prefix = ""
        self.text: list[str] = []
        self.line = 0
        """The source line of the text, where there is such a thing."""
        self._path = path
        self._count = self._last = 0
        self._lines: list[tuple[int, str]] = []
        self._tables: list[Table] = []
        self._rows: list[Row] = []
        self._header: Row | None = None
        self._cells: list[list[str]] = []
        """The paragraphs of each cell of the open row."""
        self.is_header = False
        self.is_bold = False
        self._bold_start = 0
        """How many of the pieces of `text` are its bold beginning."""

    def write(self, text: str) -> None:
        self._bold_start += self.is_bold and self._bold_start == len(self.text)
        self.text.append(text)

    def end_paragraph(self, keep_empty: bool = False) -> None:
        bold, rest = "".join(self.text[: self._bold_start]), "".join(self.text[self._bold_start :])
        text, self.text, self._bold_start = _parted(bold, rest).strip(), [], 0
        if text and self._cells:
            self._cells[-1].append(self.prefix + text)
        elif (text or keep_empty) and not self._cells:
            self._lines.append((self._number(), text and self.prefix + text))
        if text or keep_empty:
            self.prefix = ""

    def start_cell(self) -> None:
        self.end_paragraph()
        self._cells.append([])

    def end_row(self) -> None:
        self.end_paragraph()
        cells, self._cells = self._cells, []
        if any(sum(text.startswith(_ITEM) for text in cell) > 2 for cell in cells) or (
            cells and len(cells[0]) > 3
        ):  # The table only sets a list out in columns.
            self._lines += [(self._number(), text) for cell in cells for text in cell]
        elif any(cells):
            texts = [" ".join(map(_without_prefix, cell)) for cell in cells]
            if self.is_header and not self._rows:
                self._header = Row(self._number(), texts)
            else:
                self._rows.append(Row(self._number(), texts))
        self.is_header = False

    def end_table(self) -> None:
        self.end_row()
        if self._rows:
            self._tables.append(Table(self._rows, self._header))
        self._rows, self._header = [], None

    def document(self) -> Document:
        self.end_table()
        return Document(self._tables, self._lines)

    def _number(self) -> int:
        self._count += 1
        if self._count > MOST_ROWS:
            problem = f"it is over the limit of {MOST_ROWS:,} lines. Use a smaller one."
            raise bad_file(self._path, problem)
        self._last = max(self.line, self._last + 1)  # A page may have all its rows on one line.
        return self._last


def _parted(bold: str, rest: str) -> str:
    """Put a tab between a bold word and its sentence. "**ice** cream" is left as one phrase."""
    word, sentence = bold.strip(), rest.strip()
    if not (word[-1:].isalpha() and " " in bold[-1:] + rest[:1] and "\t" not in bold + rest):
        return bold + rest
    fewest_words = 2 if sentence[:1].isupper() else 4
    is_sentence = sentence[:1].isalpha() and len(sentence.split()) >= fewest_words
    return f"{word}\t{sentence}" if is_sentence else bold + rest


def _without_prefix(text: str) -> str:
    return text.removeprefix(_HEADING).removeprefix(_ITEM)


class _WordReader:
    # A text box is stored twice, the second time as a fallback. `tabs` only sets tab stops.
    _UNSEEN = frozenset(("Fallback", "del", "moveFrom", "pPrChange", "tabs", "rt"))

    def __init__(self, path: str | PathLike[str]) -> None:
        self.outline = _Outline(path)
        self._unseen_depth = 0
        self._is_in_text = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag, outline = name.rpartition(" ")[2], self.outline
        if self._unseen_depth or tag in self._UNSEEN:
            self._unseen_depth += 1
        elif tag == "t":
            self._is_in_text = True
        elif tag in ("r", "b"):  # A run of text says first whether it is bold.
            outline.is_bold = tag == "b" and not {"0", "false"} & set(attributes.values())
        elif tag in ("tab", "noBreakHyphen"):
            outline.write("\t" if tag == "tab" else "-")
        elif tag in ("br", "cr"):
            outline.end_paragraph()
        elif tag == "tc":
            outline.start_cell()
        elif tag == "tblHeader":
            outline.is_header = True
        elif tag in ("pStyle", "numId", "outlineLvl") and outline.prefix != _HEADING:
            outline.prefix = _prefix_for(tag, "".join(attributes.values())) or outline.prefix

    def end(self, name: str) -> None:
        tag, self._is_in_text = name.rpartition(" ")[2], False
        if self._unseen_depth:
            self._unseen_depth -= 1
        elif tag == "p":
            self.outline.end_paragraph(keep_empty=True)
        elif tag == "tr":
            self.outline.end_row()
        elif tag == "tbl":
            self.outline.end_table()

    def characters(self, text: str) -> None:
        if self._is_in_text:
            self.outline.write(text)


def _prefix_for(tag: str, value: str) -> str:
    """Say what a paragraph's style, numbering or outline level makes it."""
    if tag == "numId":
        return "" if value == "0" else _ITEM
    if tag == "outlineLvl":
        return "" if value == "9" else _HEADING
    # Word names its styles in the author's language, less any accented letters.
    if value.lower().startswith(("head", "tit", "subtit", "berschrift", "ttulo", "kop", "caption")):
        return _HEADING
    return _ITEM if value.startswith(("ListBullet", "ListNumber")) else ""


class _PageReader(HTMLParser):
    _MARGINS = frozenset(["nav", "header", "footer", "aside"])
    _UNSEEN = _MARGINS | {"title", "script", "style", "select", "button", "rt", "sup"}
    _HEADINGS = frozenset(["h1", "h2", "h3", "h4", "h5", "h6", "caption"])
    _BLOCKS = _HEADINGS | frozenset(
        ["p", "div", "li", "br", "hr", "ul", "ol", "dl", "pre", "blockquote", "section"]
    )

    def __init__(self, path: str | PathLike[str]) -> None:
        super().__init__()
        self.outline = _Outline(path)
        self._unseen = ""
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        outline = self.outline
        if self._unseen or tag in self._UNSEEN:
            self._unseen = self._unseen or tag
            return
        if tag in ("tr", "dt"):  # Their end tags may be left out.
            outline.end_row()
            outline.is_header = tag == "tr"
        if tag in ("td", "th", "dt", "dd"):
            outline.start_cell()
            outline.is_header &= tag == "th"
        elif tag in self._BLOCKS:
            outline.end_paragraph()
            self._keeps_lines = tag == "pre"
            if tag == "li" or tag in self._HEADINGS:
                outline.prefix = _ITEM if tag == "li" else _HEADING
        elif tag in ("b", "strong"):
            outline.is_bold = True
        elif tag == "a" and outline.prefix and (dict(attrs).get("href") or "").startswith("#"):
            outline.prefix = outline.prefix if "".join(outline.text).strip() else _HEADING

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag in ("b", "strong"):
            self.outline.is_bold = False
        elif tag in ("table", "dl"):
            self.outline.end_table()
        elif tag in self._BLOCKS:
            self.outline.end_paragraph()
            self.outline.prefix, self._keeps_lines = "", False

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        for number, text in enumerate(data.split("\n"), self.getpos()[0]):
            if number > self.getpos()[0] and self._keeps_lines:
                self.outline.end_paragraph()
            elif number > self.getpos()[0]:
                self.outline.write(" ")
            if text.strip():
                self.outline.line = number
            self.outline.write(text if self._keeps_lines else text.replace("\t", " "))
