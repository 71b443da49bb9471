"""Working out which encoding some bytes are in, and refusing to guess where that would garble."""

import codecs
import re

SAVE_AS_TEXT = "Save it as plain text (UTF-8)."

_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)])

# UTF-8 that some program took for Windows-1252, so that é became Ã©.
_GARBLED = "Ã[¡-ª¬-º¼-¿Ÿ]|â€[™œ“”˜¢]|Ð[°-¿][ÐÑ]"
# What the letters of other code pages turn into when they are taken for Windows-1252.
_FOREIGN = (
    r"[a-z][ŠŽŸŒƒ‚]|[a-z][¡-¬¯±¶¸¼-¿„†‡ˆ‰˜÷][a-zß-ÿ]|[¹³][a-zß-ÿ]"  # a symbol inside a word
    r"|‚.‚|ƒ.ƒ|\ufffd"
)


class NotText(Exception):
    """Bytes that give no sound text. `before` is the text ahead of the fault, if it has a place."""

    def __init__(self, problem: str, before: str | None = None) -> None:
        super().__init__(problem)
        self.line = None if before is None else _with_line_feeds(before).count("\n") + 1


def text_of(data: bytes) -> str:
    """Return text whose lines all end in a line feed, or raise `NotText`."""
    text = _with_line_feeds(_characters(data).replace("\ufeff", "").rstrip("\x1a"))
    if "\0" in text:
        problem = f"a zero byte shows that this is damaged or not text. {SAVE_AS_TEXT}"
        raise NotText(problem, text[: text.index("\0")])
    if not text.isascii() and (garbled := re.search(_GARBLED, text)):
        problem = f'"{garbled[0]}" is a character garbled by a wrong encoding. Type it again.'
        raise NotText(problem, text[: garbled.start()])
    return text


def _characters(data: bytes) -> str:
    """Work out the encoding, and decode."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError as error:
                before = data[: error.start].decode(encoding, "replace")
                problem = f"the {encoding} text is damaged here. Mend the line and save it again."
                raise NotText(problem, before) from None
    controls = len(data) - len(data.translate(None, _CONTROLS))
    if controls and (text := _unmarked_utf16(data)):
        return text
    if controls > 2 + len(data) // 20:
        raise NotText(f"this is not a text file. {SAVE_AS_TEXT}")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        return _windows_1252(data, error.start)


def _unmarked_utf16(data: bytes) -> str | None:
    """Decode in the byte order, if any, that gives whole separators or a single alphabet."""
    even, odd = data[::2], data[1::2]
    readings = []
    for encoding, low, high in ("utf-16-le", even, odd), ("utf-16-be", odd, even):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        has_lines = 2 * sum(map(text.count, "\n\r, ")) > sum(map(low.count, b"\n\r, "))
        has_alphabet = 4 * len(high.translate(None, bytes(range(0x20)))) < len(high)
        if (has_lines or has_alphabet) and not re.search("[\0-\x08]", text):
            readings.append((high.count(0), text))
    return max(readings)[1] if readings else None


def _windows_1252(data: bytes, first_odd_byte: int) -> str:
    """Decode, unless the result shows that the bytes meant something else."""
    as_utf8 = data.decode(errors="ignore")
    accents = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    text = data.decode("cp1252", "replace")
    if accents > len(data) - len(as_utf8.encode()) or re.search(_GARBLED, text):
        problem = "this line is not UTF-8, as others are. Type it again and save as UTF-8."
        raise NotText(problem, text[:first_odd_byte])
    # Western words have an accent here and there. Greek or Russian ones turn into nothing else.
    runs = re.findall("[\xa1-\xff]{3,}", text)
    is_all_accents = sum(map(len, runs)) > max(3, len(re.findall("[\xa1-\xff]", text)) // 2)
    if foreign := re.search(re.escape(runs[0]) if is_all_accents else _FOREIGN, text):
        problem = f"the encoding is not UTF-8, UTF-16 or Windows-1252. {SAVE_AS_TEXT}"
        raise NotText(problem, text[: foreign.start()])
    return text


def _with_line_feeds(text: str) -> str:
    if text.count("\r\r\n") == text.count("\n"):  # Windows line ends that were converted twice
        text = text.replace("\r\r\n", "\n")
    for line_end in "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029":
        text = text.replace(line_end, "\n")
    return text
