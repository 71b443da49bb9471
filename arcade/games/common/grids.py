"""What mazes and boards share: a cell's coordinates, and the check on rows from a replay."""

from arcade.files import MAX_SIDE

Point = tuple[int, int]  # x, y


def checked_rows(rows: object, symbols: str, what: str) -> list[str]:
    """Return a rectangle of `symbols` within the limits, or raise `ValueError` about `what`."""
    if not (
        isinstance(rows, list)
        and 1 <= len(rows) <= MAX_SIDE
        and all(isinstance(row, str) and len(row) == len(rows[0]) for row in rows)
        and 1 <= len(rows[0]) <= MAX_SIDE
    ):
        raise ValueError(f"the {what} must be a rectangle of at most {MAX_SIDE} cells a side")
    if any(row.strip(symbols) for row in rows):
        raise ValueError(f"the {what} must hold only the symbols {symbols!r}")
    return rows
