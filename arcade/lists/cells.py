"""What the text of one cell is, and how a word is freed of its number, markup and notes."""

import html
import re
from functools import cache

from arcade.entries import MAX_LENGTH, script_name, tidy

PART_OF_SPEECH = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|interj|int|exclam|num|art|aux|phr"
_GRAMMAR_WORD = (
    f"(?:{PART_OF_SPEECH}|m|f|nm|nf|pl|sg|masc|fem|noun|verb|adjective|adverb|preposition|pronoun"
    r"|conjunction|determiner|interjection|exclamation|phrasal verb)\b\.?"
)
_GRAMMAR = f"{_GRAMMAR_WORD}(?:[ ,/&]+{_GRAMMAR_WORD})*"  # n., adj.
PART = r"(?:week|unit|lesson|list|set|chapter|term|group|year|grade|class|level|day) #?\d\d?[a-z]?"
_TITLE_WORDS = "spellings|spelling list|spelling words|vocabulary|word list"

MARKER = r"""(?x)(?:(?:
    [•◦‣⁃·∙・→■-➿⭐\uf0a7\uf0b7\U0001f300-\U0001faff]\ufe0f?  # a bullet or an emoji
  | [-*+–—>]\s | [o§]\t | \[[ xX]\]                         # a typed bullet or a tick box
  | \d{1,7}(?:\.\d+)*[.)．）、](?!\d) | [①-⑳] | \d\ufe0f?\u20e3  # 1.  1)  2.1.
  | [(\[]\d+[)\]]\.? | \(?[A-Za-z]\)\s                      # (1)  [1]  a)
)\s*){1,3}"""
_NOTE = rf"""(?xi)(?<=\S)(?:
    \ ?[(（\[] (?:\d\d? | (?-x:{_GRAMMAR})) [)）\]]      # laufen(1)  run (v.)
  | \ (?:{PART_OF_SPEECH})\. (?-x:(?:[ ,/]+{_GRAMMAR})?) (?:\ [ABC][12])?  # run v. A1
  | \ ?\(¨?[-–][^()]*\) | ,\ ?[-–¨/]\ ?[-¨\w]{{0,6}}     # das Brot (-e)  die Birne, -n
  | \ /[^/]+/ | \ \[[^\[\]]+\] | \[[ぁ-ヿ]+\]            # how it sounds
  | \ ?[*†‡¹²³✓✔:：,;] | \ \#\ .*                        # a footnote, a stray separator, a comment
)$"""
_HEADING = rf"""(?x)
    .*[:：]                                            # Nouns:
  | (?=[A-Z].*\ ) (?i-x:.*\b(?:{_TITLE_WORDS})\b).*    # Our spellings
  | (?=[A-Z]) (?i-x:(?:.*\W)?{PART}\b).*               # Trees, week 3
  | (?:Name|Date|Class):?\ ?___.*                      # Name: ______
"""
_CODE = rf"""(?xi)
    (?-x:\(?{_GRAMMAR}\)?|{PART}) | der | die | das | easy | medium | hard | true | false
  | \S*(?:\d|@|::|://)\S*  # B2, mao1, oak.mp3, an address, Anki's deck
  | /.+/ | \[.+\]          # how a word sounds
"""
_QUOTES = ('""', "''", "``", "“”", "„“", "„”", "””", "‘’", "«»", "「」")

# Only real tags go, so that `<otter>` and `a < b` stay.
_INLINE_TAGS = "a|b|i|u|s|em|strong|span|font|small|big|sub|mark|code|ruby|rb|center"
_BLOCK_TAGS = r"br|hr|p|div|li|ul|ol|img|table|tbody|tr|td|th|audio|h\d"
_MARKUP = (
    (r"(?i)<(rt|rp|sup|style)\b[^<>]*>[^<]*</\1>|\[sound:[^\[\]]*\]", ""),
    (rf"(?i)</?(?:{_INLINE_TAGS})(?:\s[^<>]*)?/?>", ""),
    (rf"(?i)</?(?:{_BLOCK_TAGS})(?:\s[^<>]*)?/?>", " "),
    (r"(?<!\w)([*_]{1,3})([^\W_][^*_]*)\1(?!\w)", r"\2"),  # Markdown's emphasis
)

compiled = cache(re.compile)
"""Quicker than the cache of `re`, for patterns that every line meets."""


def plain(cell: str) -> str:
    """Return a cell's text without HTML, Markdown's emphasis or the quotes around it."""
    if compiled(r"[<\[*_&]").search(cell):
        for pattern, replacement in _MARKUP:
            cell = re.sub(pattern, replacement, cell)
        cell = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), cell)
    cell = tidy(cell)
    is_quoted = len(cell) > 2 and cell[0] + cell[-1] in _QUOTES and cell[0] not in cell[1:-1]
    return cell[1:-1].strip() if is_quoted else cell


def without_marker(text: str, marker: str = MARKER) -> str:
    """Return some text without its bullet or number."""
    found = compiled(marker).match(text)
    return (text[found.end() :] or text) if found else text


def bare_word(cell: str) -> str:
    """Return a word without its markup, its number, or a dictionary's notes after it."""
    if cell.replace(" ", "").isalpha() or len(cell) > 10 * MAX_LENGTH:
        return tidy(cell)
    word = plain(without_marker(plain(cell)))
    while note := re.search(_NOTE, word):
        word = plain(word[: note.start()])
    return word


def bare_clue(cell: str) -> str:
    """Return a clue without its markup, a dash before it or brackets around it."""
    clue = plain(cell).removeprefix("- ").removeprefix("– ")
    return clue[1:-1] if clue.endswith(")") and clue.rfind("(") == 0 else clue


def has_letter(text: str) -> bool:
    """Whether some text is more than numbers and signs."""
    return any(map(str.isalpha, text))


def is_heading(text: str) -> bool:
    """Whether some text says that it heads a list: `Nouns:`, `Week 2` or `Our spellings`."""
    return not text.isalpha() and len(text) < 200 and bool(re.fullmatch(_HEADING, text))


def is_code(text: str) -> bool:
    """Whether a cell is a number, a part of speech, a level, an address or the like."""
    return not has_letter(text) or bool(re.fullmatch(_CODE, text))


def starts_like_an_entry(text: str) -> bool:
    """Whether some text has a word or a short phrase before any clue, and is no sentence."""
    start = re.split(r"[\t,;]|: | [-–—=] ", without_marker(text[:200]))[0]
    return has_letter(start) and len(start.split()) <= 3 and not start.endswith((".", ":"))


def alphabet_of(text: str) -> str:
    """Name the writing system of a text's first letter. Those of Japanese count as one."""
    script = "LATIN" if text.isascii() else script_name(next(filter(str.isalpha, text), "a"))
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script
