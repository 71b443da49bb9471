"""A grid of glyphs and styles that a game draws on, and that knows what a click on it means."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Literal, NamedTuple

from arcade.core.style import Look, Role, Style
from arcade.core.text import glyphs, printable, text_width

Ink = tuple[str, Style]
"""One cell of a canvas. The cell after a wide glyph holds the empty string."""

Button = Literal["left", "middle", "right"]
ClickAction = str | Callable[[int, int, Button], str | None]
"""The command that a left click sends, or a function from column, row and button to a command."""


class Pointer(NamedTuple):
    """The mouse, over a cell. While it moves, `button` is one that is held down, if any is."""

    x: int
    y: int
    kind: Literal["press", "release", "move"]
    button: Button | None = None


class _Follower(NamedTuple):
    command_for: Callable[[Pointer], str | None]


PLAIN = Style()
SETTLED = 10**9
"""An `effect_ms` so late that every effect is over."""
_USUAL_LOOK = Look()
_ROLES = frozenset(Role)


@lru_cache(maxsize=512)
def inked(text: str, style: Style = PLAIN) -> tuple[Ink, ...]:
    """Return the cells that show `text`, for `Canvas.put`. Control characters are replaced."""
    parts = glyphs(text := printable(text))
    if text.isascii() or all(text_width(glyph) == 1 for glyph in set(parts)):
        return tuple(map(_shared, parts, repeat(style)))
    cells: list[Ink] = []
    for glyph in parts:
        width = text_width(glyph)
        if width:
            cells += [_shared(glyph, style), _shared("", style)][:width]
        elif cells and cells[-1][0]:
            cells[-1] = _shared(cells[-1][0] + glyph, style)
    return tuple(cells)


@lru_cache(maxsize=4096)
def _shared(glyph: str, style: Style) -> Ink:
    # Equal cells are then one object, which makes comparing two frames several times faster.
    _check(style)  # here it costs a frame nothing, and the caller's line is still in the traceback
    return glyph, style


def _check(style: object) -> None:
    if not isinstance(style, Style):
        given = f"Role.{style.name}" if isinstance(style, Role) else repr(style)
        raise TypeError(f"a style must be a Style, such as Style(Role.RED), not {given}")
    for colour in (style.ink, style.paper):
        if colour not in _ROLES:
            raise TypeError(f"a Style takes roles, as in Style(Role.RED), not {colour!r}")


class Canvas:
    """Column 0, row 0 is the top left. Whatever is drawn outside the edges is clipped."""

    def __init__(self, width: int, height: int, look: Look = _USUAL_LOOK) -> None:
        self.width = width
        self.height = height
        self.look = look
        blank = [*inked(" ")] * width
        self.rows = list(map(list.copy, [blank] * height))
        self.result_row: int | None = None
        """A game sets this to have the result in the four rows from here, not over the scene."""
        self.effect_ms = SETTLED
        """The time since the last action, or in a real-time game the last tick, to draw effects by.

        It is huge where no effect may play, so a picture needs no case for `motion = false`.
        """
        self.wants_pointer = False
        """Whether anything on it follows the mouse's moves."""
        self._targets: list[tuple[int, int, int, int, ClickAction | _Follower | Canvas]] = []

    def put(self, x: int, y: int, cells: Sequence[Ink]) -> None:
        """Copy ready-made cells into a row."""
        end = x + len(cells)
        if x < 0 or end > self.width:
            cells, x, end = cells[max(0, -x) : max(0, self.width - x)], max(0, x), max(0, end)
        if 0 <= y < self.height:
            self.rows[y][x:end] = cells

    def text(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Write `text` and return the column after it."""
        cells = inked(text, style)
        self.put(x, y, cells)
        return x + len(cells)

    def centre(self, y: int, text: str, style: Style = PLAIN) -> None:
        """Write `text` in the middle of a row."""
        cells = inked(text, style)
        self.put((self.width - len(cells)) // 2, y, cells)

    def fill(self, x: int, y: int, width: int, height: int, style: Style, glyph: str = " ") -> None:
        """Paint a rectangle with a glyph that is one column wide."""
        left, right = max(0, x), min(x + width, self.width)
        cells = [*inked(glyph, style)[:1]] * (right - left)
        for row in self.rows[max(0, y) : max(0, y + height)] if cells else ():
            row[left:right] = cells

    def frame(self, x: int, y: int, width: int, height: int, style: Style) -> None:
        """Draw a rectangle's outline, and clear its inside."""
        inside = width - 2
        self.text(x, y, f"╭{'─' * inside}╮", style)
        left, right = max(0, x), min(x + width, self.width)
        sides = inked(f"│{' ' * inside}│", style)[left - x : right - x] if left < right else ()
        for row in self.rows[max(0, y + 1) : max(0, y + height - 1)] if sides else ():
            row[left:right] = sides
        self.text(x, y + height - 1, f"╰{'─' * inside}╯", style)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Copy another canvas onto this one, with its click targets."""
        for row, cells in enumerate(other.rows, y):
            self.put(x, row, cells)
        self._targets.append((x, y, other.width, other.height, other))
        self.wants_pointer |= other.wants_pointer

    def on_click(self, x: int, y: int, width: int, height: int, action: ClickAction) -> None:
        """Make a rectangle clickable. A function gets the column and row within the rectangle."""
        self._targets.append((x, y, width, height, action))

    def on_pointer(
        self, x: int, y: int, width: int, height: int, command_for: Callable[[Pointer], str | None]
    ) -> None:
        """Follow each press, release and move over a rectangle, counted from its corner.

        A drag that begins inside is followed outside too. A release may come with no press.
        """
        self._targets.append((x, y, width, height, _Follower(command_for)))
        self.wants_pointer = True

    def click(self, x: int, y: int, button: Button = "left") -> str | None:
        """Return the command that a click sends. What was drawn last is on top."""
        left, top, target = self._target_at(x, y)
        if callable(target):
            return target(x - left, y - top, button)
        return target if isinstance(target, str) and button == "left" else None

    def _target_at(self, x: int, y: int) -> tuple[int, int, ClickAction | _Follower | None]:
        for left, top, width, height, target in reversed(self._targets):
            if left <= x < left + width and top <= y < top + height:
                if not isinstance(target, Canvas):
                    return left, top, target
                inner_left, inner_top, inner = target._target_at(x - left, y - top)
                return left + inner_left, top + inner_top, inner
        return 0, 0, None

    def lines(self) -> list[str]:
        """Return the picture as plain text."""
        return ["".join(glyph for glyph, _ in row).rstrip() for row in self.rows]


def follower_at(canvas: Canvas, x: int, y: int) -> Callable[[Pointer], str | None] | None:
    """Return what follows the mouse at a cell, made to take the canvas's own coordinates."""
    left, top, target = canvas._target_at(x, y)
    if not isinstance(target, _Follower):
        return None
    return lambda mouse: target.command_for(mouse._replace(x=mouse.x - left, y=mouse.y - top))


def is_wide_button(canvas: Canvas, x: int, y: int) -> bool:
    """Whether a cell is part of one fixed command's target that spans the canvas."""
    here, left, right = (canvas._target_at(column, y) for column in (x, 0, canvas.width - 1))
    return isinstance(here[2], str) and bool(here[2]) and here == left == right


def rows_of(canvas: Canvas, top: int, height: int) -> Canvas:
    """Return a canvas that draws straight onto some rows of another, which saves a copy."""
    part = Canvas(canvas.width, 0, canvas.look)
    part.effect_ms = canvas.effect_ms
    part.rows, part.height = canvas.rows[top : top + height], height
    canvas._targets.append((0, top, canvas.width, height, part))
    return part


def scrolled(start: int, focus: int, visible: int, total: int, margin: int = 3) -> int:
    """Return the first of `total` cells to show: near `start`, with `focus` well in view."""
    margin = min(margin, (visible - 1) // 2)
    start = max(focus + margin + 1 - visible, min(start, focus - margin))
    return max(0, min(start, total - visible))
