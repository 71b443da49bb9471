"""The editor's screen: the brushes, the cells with the cursor, and what the check has found."""

from functools import partial

from arcade import Canvas, Look, Pointer, Role, Style, inked, scrolled, wrapped
from arcade.games.common import STEPS, Point
from arcade.games.nibbler.rules.draft import Draft
from arcade.games.nibbler.rules.maze import DOT, FLOOR, MARK, START, VISIBLE_FLOOR, WALL
from arcade.games.nibbler.solver.live_check import LiveCheck

BRUSHES = {WALL: "wall", DOT: "dot", FLOOR: "floor", START: "start"}
FINDING_LINES = 2

_STYLES = {
    WALL: Style(Role.BLUE, Role.TILE),
    DOT: Style(Role.YELLOW, Role.PANEL),
    FLOOR: Style(Role.TEXT, Role.PANEL),
    START: Style(Role.GREEN, Role.PANEL, bold=True),
    MARK: Style(Role.PAPER, Role.BAD, bold=True),
}
_CHOSEN = Style(Role.PAPER, Role.ACCENT, bold=True)


def finding(check: LiveCheck) -> str:
    """Return what the check has to say."""
    if not check.is_done:
        return "Checking…"
    if check.flaws:
        return f"It cannot be played: {check.flaws[0].message}"
    return check.verdict.in_words


class EditorView:
    """The cursor, the brush that the mouse paints with, and the part of the maze in view."""

    def __init__(self) -> None:
        self.cursor: Point = (1, 1)
        self.brush = WALL
        self.is_pen_down = False
        """Whether the cursor paints as it moves."""
        self._is_dragging = False
        self._left = self._top = 0

    def interpret(self, command: str, draft: Draft) -> str | None:
        """Follow a command with the cursor and the brush, and return any action that it means."""
        x, y = _within(draft, *self.cursor)
        match command.split():
            case [way] if way in STEPS:
                x, y = self.cursor = _within(draft, x + STEPS[way][0], y + STEPS[way][1])
                is_painting = self.is_pen_down
            case ["pen"]:
                is_painting = self.is_pen_down = not self.is_pen_down
            case ["use" | "choose" as verb, symbol]:
                self.brush, is_painting = symbol.replace(VISIBLE_FLOOR, FLOOR), verb == "use"
            case ["paint" | "drag" | "lift" as verb, column, row, *_]:
                self._is_dragging = verb == "paint" or (verb == "drag" and self._is_dragging)
                if not self._is_dragging:  # the press was on something else
                    return None
                self.cursor = int(column), int(row)
                return command
            case _:
                return command
        return f"paint {x} {y} {in_action(self.brush)}" if is_painting else None

    def render(self, canvas: Canvas, draft: Draft, check: LiveCheck) -> None:
        """Draw the cells as large as the window allows, and scroll to the cursor."""
        cursor = _within(draft, *self.cursor)  # the maze may have shrunk from under it
        room = canvas.height - 1 - FINDING_LINES
        zoom = 2 if draft.width * 4 <= canvas.width and draft.height * 2 <= room else 1
        columns, rows = min(draft.width, canvas.width // 2), min(draft.height, room)
        self._left = scrolled(self._left, cursor[0], columns, draft.width, 1)
        self._top = scrolled(self._top, cursor[1], rows, draft.height, 1)
        left, top = (canvas.width - columns * 2 * zoom) // 2, 1 + (room - rows * zoom) // 2

        tiles = {
            symbol: [inked(part, _STYLES[symbol]) for part in _glyphs(symbol, canvas.look, zoom)]
            for symbol in BRUSHES
        }
        for line in range(rows * zoom):
            symbols = draft.rows[self._top + line // zoom][self._left : self._left + columns]
            inks = [ink for symbol in symbols for ink in tiles[symbol][line % zoom]]
            canvas.put(left, top + line, inks)

        def cover(cell: Point, symbol: str, style: Style) -> None:
            x, y = cell[0] - self._left, cell[1] - self._top
            if 0 <= x < columns and 0 <= y < rows:
                for line, glyphs in enumerate(
                    _glyphs(symbol, Look(canvas.look.ascii or symbol == WALL), zoom)
                ):
                    canvas.text(left + x * 2 * zoom, top + y * zoom + line, glyphs, style)

        for fault in check.faults if check.is_done else ():
            for cell in fault.cells:
                cover(cell, MARK, _STYLES[MARK])
        cover(cursor, draft.rows[cursor[1]][cursor[0]], _CHOSEN)
        stroke = partial(_stroke, self.brush, (self._left, self._top), zoom, draft)
        canvas.on_pointer(left, top, columns * 2 * zoom, rows * zoom, stroke)
        gap = int(top > 2)
        self._draw_brushes(canvas, top - 1 - gap, draft)
        _draw_finding(canvas, top + rows * zoom + gap, check)

    def _draw_brushes(self, canvas: Canvas, y: int, draft: Draft) -> None:
        labels = {symbol: f" {f'{symbol} {name}'.strip()} " for symbol, name in BRUSHES.items()}
        notes = "  at {}, {}".format(*_within(draft, *self.cursor)).ljust(13)
        notes += f"  mirror {draft.mirror:<6}  pen {'down' if self.is_pen_down else 'up  '}"
        x = (canvas.width - len("".join(labels.values()) + notes)) // 2
        for symbol, label in labels.items():
            canvas.on_click(x, y, len(label), 1, f"choose {in_action(symbol)}")
            x = canvas.text(x, y, label, _CHOSEN if symbol == self.brush else Style())
        canvas.text(x, y, notes, Style(Role.MUTED))


def in_action(symbol: str) -> str:
    """Return a symbol as an action spells it."""
    return symbol.replace(FLOOR, VISIBLE_FLOOR)


def _within(draft: Draft, x: int, y: int) -> Point:
    return max(0, min(x, draft.width - 1)), max(0, min(y, draft.height - 1))


def _glyphs(symbol: str, look: Look, zoom: int) -> list[str]:
    """Return the lines of one cell. Without colour, a solid wall would look like the cursor."""
    if symbol == WALL:
        return [(WALL if look.ascii else "█" if look.colours else "▒") * 2 * zoom] * zoom
    if symbol == DOT and not look.ascii:
        return ["• "] if zoom == 1 else [" ▗▖ ", " ▝▘ "]
    return [f"{symbol} "] if zoom == 1 else [f" {symbol * 2} "] * 2


def _draw_finding(canvas: Canvas, top: int, check: LiveCheck) -> None:
    is_good = check.is_done and check.verdict.route
    role = Role.BAD if check.is_done and check.faults else Role.GOOD if is_good else Role.MUTED
    lines = wrapped(finding(check), min(canvas.width - 2, 100))
    for y, line in enumerate(lines, min(top, canvas.height - len(lines))):
        canvas.centre(y, line, Style(role))


def _stroke(brush: str, corner: Point, zoom: int, draft: Draft, pointer: Pointer) -> str | None:
    """The left button paints with the brush, and the right one clears a way with dots."""
    if pointer.kind != "release" and pointer.button not in ("left", "right"):
        return None
    x, y = _within(draft, corner[0] + pointer.x // (2 * zoom), corner[1] + pointer.y // zoom)
    if pointer.kind != "press":
        return f"{'drag' if pointer.kind == 'move' else 'lift'} {x} {y}"
    return f"paint {x} {y} {in_action(brush if pointer.button == 'left' else DOT)}"
