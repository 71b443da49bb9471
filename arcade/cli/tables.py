"""Lays a table out in lines of text."""

from collections.abc import Collection, Iterable, Sequence

from arcade.core.text import text_width


def table_lines(columns: Iterable[Sequence[str]], numeric: Collection[str]) -> list[str]:
    """Return a line for each row. A column whose heading is in `numeric` is set to the right."""
    aligned = (_aligned(column, column[0] in numeric) for column in columns)
    return ["  ".join(row).rstrip() for row in zip(*aligned, strict=True)]


def _aligned(column: Sequence[str], is_numeric: bool) -> list[str]:
    width = max(map(text_width, column))
    gaps = [(cell, " " * (width - text_width(cell))) for cell in column]
    return [gap + cell if is_numeric else cell + gap for cell, gap in gaps]
