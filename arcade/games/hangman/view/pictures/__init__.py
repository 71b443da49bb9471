"""The picture that shows how near the round is to being lost."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import Canvas, Ink, Look, Role, Style
from arcade.games.hangman.view.pictures import gallows, snowman
from arcade.games.hangman.view.pictures.pixels import HEIGHT, WIDTH, Painting

LAST_STAGE = 6
FEWEST_ROWS = HEIGHT // 2
ROW_STEP = FEWEST_ROWS // 2
"""Pictures grow by halves, since other sizes make a face lopsided."""


def columns_for(rows: int) -> int:
    """Return how wide a picture of this height is."""
    return rows * WIDTH // FEWEST_ROWS


def rows_for(columns: int) -> int:
    """Return how tall a picture can be in this width."""
    return columns * FEWEST_ROWS // WIDTH


def stage_of(misses: int, lives: int) -> int:
    """Spread the stages over any number of lives. The first miss shows; only a loss ends them."""
    if lives and misses >= lives:
        return LAST_STAGE
    spread = -(-misses * (LAST_STAGE - 1) // (lives - 1)) if lives > 1 else misses
    return min(spread, LAST_STAGE - 1)


@lru_cache(maxsize=8)
def picture(name: str, stage: int, is_won: bool, rows: int, look: Look) -> Sequence[Sequence[Ink]]:
    """Return the cells of the gallows or the snowman."""
    subject = snowman if name == "snowman" else gallows
    if look.ascii or (subject is snowman and not look.colours):  # in one colour he is a blob
        return _framed(subject.sketch(stage, is_won), rows)
    painting = Painting(columns_for(rows), rows, in_colour=look.colours > 0)
    subject.paint(painting, stage, is_won)
    return painting.cells()


def _framed(lines: Sequence[str], rows: int) -> list[list[Ink]]:
    canvas = Canvas(columns_for(rows), rows)
    canvas.frame(0, 0, canvas.width, rows, Style(Role.FAINT))
    left = (canvas.width - max(map(len, lines))) // 2
    for y, line in enumerate(lines, (rows - len(lines)) // 2):
        canvas.text(left, y, line, Style(bold=True))
    return canvas.rows
