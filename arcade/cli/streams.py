"""This process's standard input, output and error, and the tables that are printed on them."""

import sys
from collections.abc import Collection, Mapping, Sequence
from getpass import getpass

from arcade import text_width
from arcade.lines.streams import Lines
from arcade.terminal import signals


def standard_lines() -> Lines:
    """Return standard input, output and error."""
    lines = Lines(sys.stdin, sys.stdout, sys.stderr, signals.held)
    lines.ask_secret = _ask_secret
    return lines


def _ask_secret(prompt: str) -> str:
    try:
        return getpass(prompt)
    except UnicodeDecodeError:  # as if nothing was typed, so that the question is asked again
        return ""


def complain(message: str) -> None:
    """Print an error or a warning."""
    standard_lines().complain(message)


def table(rows: Sequence[Mapping[str, str]], words: Collection[str]) -> str:
    """Lay out rows of cells by heading. Figures are set right, and an empty column is left out."""
    columns = []
    for heading in rows[0]:
        cells = [heading, *(row[heading] for row in rows)]
        if any(cells[1:]):
            width = max(map(text_width, cells))
            pad = str.ljust if heading in words else str.rjust
            columns.append([pad(cell, width + len(cell) - text_width(cell)) for cell in cells])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))
