"""TOML read so that a mistake costs only the line that it is on."""

import re
import tomllib
from typing import Any

_LONGEST_LIST = 12
"""How many lines one value may spread over, in a file that has a mistake."""
_MOST_STATEMENTS = 300
"""How many are read of a file that has a mistake, since each means parsing all before it again."""
_DEEP_KEY = re.compile(r"""(\.[ \t]*([\w-]++|"(\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*){20}""")
"""tomllib's time and memory grow with the square of the parts of a dotted key."""

Mistake = tuple[int, str]


def read(text: str) -> tuple[dict[str, Any], list[Mistake]]:
    """Return what can be understood, and the number and fault of each line that cannot."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if not _fault(text):
        return tomllib.loads(text), []
    lines = text.split("\n")
    sound, mistakes, at, statements = "", [], 0, 0
    while at < len(lines):
        statements += not _is_blank(lines[at])
        if statements > _MOST_STATEMENTS:
            mistakes.append((at + 1, "the file is too long to be read on past a mistake"))
            break
        if length := _sound_length(sound, lines[at : at + _LONGEST_LIST]):
            sound += "\n".join(lines[at : at + length]) + "\n"
            at += length
            continue
        mistakes.append((at + 1, _fault(lines[at] + "\n") or _fault(f"{sound}{lines[at]}\n")))
        # What stands under a bad heading must not fall into the table above it.
        skips_table = _is_heading(lines[at])
        at += 1
        while skips_table and at < len(lines) and not _is_heading(lines[at]):
            at += 1
    return tomllib.loads(sound), mistakes


def _sound_length(sound: str, lines: list[str]) -> int:
    """Return how many of `lines` make the next statement after `sound`, or 0 if it is faulty."""
    if _is_blank(lines[0]):
        return 0 if _fault(lines[0]) else 1
    for length in range(1, len(lines) + 1 if "[" in lines[0] else 2):
        statement = "\n".join(lines[:length]) + "\n"
        if not _fault(statement) and not _fault(sound + statement):
            return length
    return 0


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _is_heading(line: str) -> bool:
    return line.lstrip().startswith("[")


def _fault(text: str) -> str:
    if _DEEP_KEY.search(text):
        return "a name has too many dots"
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        return re.sub(r" \(at .*\)$", "", str(error))
    return ""
