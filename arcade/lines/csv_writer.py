"""CSV that a spreadsheet opens correctly, and in which no cell can act as a formula."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from arcade import printable

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def write_csv(stream: BinaryIO, rows: Iterable[Sequence[object]]) -> None:
    """Write rows as they come, in UTF-8 with the byte-order mark that Excel needs."""
    stream.write(codecs.BOM_UTF8)
    csv.writer(codecs.getwriter("utf-8")(stream)).writerows(map(_cell, row) for row in rows)
    stream.flush()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, int | float):
        return value
    text = printable(", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
    # Where the comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
    parts = text.split(";")
    return ";".join(f"'{part}" if _is_formula(part) else part for part in parts)


def _is_formula(text: str) -> bool:
    return text.lstrip().lstrip('"').startswith(_FORMULA_SIGNS)
