"""What mazes and boards share: coordinates, a cursor's steps, and the check on a replay's rows."""

from arcade.files import MAX_SIDE

Point = tuple[int, int]  # x, y
STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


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
