"""Taking Markdown, HTML and a dictionary's notes off the text that they decorate."""

import re

from arcade.lists.cells import compiled
from arcade.lists.names import GRAMMAR, SHORT_PART_OF_SPEECH

# Only real tags go, so that `<otter>` and `a < b` stay.
_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|mark|code|kbd|ruby|rb|ins|del|abbr|center"
_BREAKS = "br|hr|p|div|li|ul|ol|img|table|tbody|tr|td|th|details|blockquote|audio|source"
_ATTRIBUTES = r"(?:\s[^<>]*+)?/?>"
_TARGET = r"\((?:[^()\s]|\([^()\s]*+\))*+(?: \"[^\"]*+\")?\)"
_MARKUP = (
    (rf"(?i)^\s*+<(?:h[1-6]|summary){_ATTRIBUTES}", "# "),
    (r"(?i)<(rt|rp|sup|style)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>|\[sound:[^\[\]]*+\]", ""),
    (rf"(?i)</?(?:{_INLINE}){_ATTRIBUTES}|!\[[^\[\]]*+\]{_TARGET}", ""),
    (rf"(?i)</?(?:{_BREAKS}){_ATTRIBUTES}", " "),
    (r"^[-*+\d.\s]*+\[[^\[\]]++\]\(#[^()]*+\)\s*+$|^\[[^\[\]]++\]: ++https?:.*", "#"),  # contents
    (rf"\[([^\[\]]*+)\]{_TARGET}", r"\1"),
)
_ENTITY = r"&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|[A-Za-z]{2,8}\d{0,2});"
_EMPHASIS = r"(?<![\w*])(\*{1,3}+|_{1,3}+)(?=\w)([^*_]++)(?<=\S)\1(?![\w*])"
_NOTE = (
    # laufen(1), das Brot (-e), run (v.)
    rf"(?i)(?<=\S)(?: ?[(（\[] ?(?:\d\d?|¨?-¨?\w{{0,3}}|(?:nur )?{GRAMMAR}) ?[)）\]]"
    r"|, ?[¨\"]?[-–¨](?:[-/¨\w]{0,6}+)(?:, ?-?\w{1,3}+)?|, [äöü], -?\w{0,3}+"  # Birne, -n
    rf"|(?<=\w\w) (?:{SHORT_PART_OF_SPEECH})\.(?:[ ,/&]++{GRAMMAR})?(?: [ABC][12])?"  # run v. A1
    r"| /[^/ ][^/]*+/| \[[^\[\]]*?[ˈˌːəɪʊæɔʌ][^\[\]]*+\])$"  # the sound
    r"|(?<=[\u3040-\u9fff])\[[\u3040-\u30ff]++\]"  # furigana
)
_LONGEST_ENTRY = 200


def without_tags(text: str) -> str:
    """Return text without its HTML tags, links and pictures, and with its entities spelt out."""
    if "<" in text or "[" in text:
        for pattern, replacement in _MARKUP:
            text = compiled(pattern).sub(replacement, text)
    return compiled(_ENTITY).sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    from html import unescape

    character = unescape(entity[0])
    return " " if character.isspace() else character


def without_emphasis(text: str) -> str:
    """Return text without Markdown's bold and italic marks."""
    return compiled(_EMPHASIS).sub(r"\2", text) if "*" in text or "_" in text else text


def without_notes(entry: str) -> str:
    """Return a word without the sense number, grammar, plural ending or sound that follows it."""
    if len(entry) > _LONGEST_ENTRY or not compiled(r"[)）\]/,.]").search(entry):
        return entry
    bare = compiled(_NOTE).sub("", entry)
    return entry if bare == entry else without_notes(bare)
