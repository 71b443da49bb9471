"""The picture of a board, and which part of a large one shows."""

from collections.abc import Sequence
from functools import lru_cache, partial

from arcade import Canvas, Pointer, Role, Style, scrolled, wrapped
from arcade.games.common import Point
from arcade.games.minesweeper.rules.adviser import Adviser
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.cell import FLAG, MINE
from arcade.games.minesweeper.view import decoration, wording
from arcade.games.minesweeper.view.controls import LOOK_AHEAD, Controls
from arcade.games.minesweeper.view.layout import NOTE_ROWS, Layout, fit
from arcade.games.minesweeper.view.tiles import (
    EXPLODED,
    SMALL,
    SUNK,
    UNLIT,
    WRONG_FLAG,
    Light,
    strip,
    tile,
)

NOTE_WIDTH = 76


class View:
    """Draws a board. All that it remembers is how far the board was scrolled."""

    def __init__(
        self, board: Board, adviser: Adviser, controls: Controls, first: Point | None
    ) -> None:
        self._board, self._adviser, self._controls = board, adviser, controls
        self._first = first
        """Where the recorded game on a loaded board began."""
        self.scrolls = False
        self._corner: Point = (0, 0)

    @property
    def _has_figures(self) -> bool:
        return self._controls.shows_odds and not self._board.is_over

    def draw(self, canvas: Canvas, debug: bool, play_ms: int, offers_ordinary: bool) -> None:
        """Draw the board, twice in debug, with the counter, the clock and any note."""
        board = self._board
        whole = board.width, board.height
        layout = fit(whole, (canvas.width, canvas.height), 1 + debug, self._has_figures)
        self._scroll(layout)
        if layout.border:
            decoration.draw_frames(canvas, layout, self._corner, whole)
        decoration.draw_dials(canvas, layout, wording.counter(board), play_ms)
        self._draw_cells(canvas, layout, 0, self._faces(layout), self._marks())
        if debug:
            truth = self._visible(layout, board.solution if board.is_laid else board.rows)
            self._draw_cells(canvas, layout, 1, truth, {self._controls.aim[0]: ("", Light.CURSOR)})
        canvas.result_row = min(layout.bottom, canvas.height - NOTE_ROWS)
        if not self._board.is_over:
            note, ink = self._note(
                debug, offers_ordinary, canvas.look.ascii and layout.size == SMALL
            )
            for y, line in enumerate(wrapped(note, NOTE_WIDTH), layout.bottom):
                canvas.centre(y, line, Style(ink))

    def _scroll(self, layout: Layout) -> None:
        """Centre the cursor once it nears an edge. Most moves then redraw just two cells."""
        board, shown = self._board, (layout.columns, layout.rows)
        self.scrolls = shown != (board.width, board.height)
        if board.exploded:  # the fatal cell comes last, so it shows even if the safe one cannot
            review = self._adviser.review
            aims = [(review.nearest_safe or review.point, LOOK_AHEAD), (review.point, 0)]
        else:
            aims = [self._controls.aim]
        for (x, y), margin in aims:
            self._corner = (
                _recentred(self._corner[0], x, layout.columns, board.width, margin),
                _recentred(self._corner[1], y, layout.rows, board.height, margin),
            )

    def _visible(self, layout: Layout, rows: Sequence[str]) -> list[str]:
        left, top = self._corner
        return [row[left : left + layout.columns] for row in rows[top : top + layout.rows]]

    def _faces(self, layout: Layout) -> Sequence[Sequence[str]]:
        """Return the faces in view, as the player sees them."""
        rows = self._visible(layout, self._board.rows)
        if self._board.is_cleared:
            return [row.replace(MINE, FLAG) for row in rows]
        if not self._has_figures:
            return rows
        left, top = self._corner
        chances, right = self._adviser.odds.chances, left + layout.columns
        return [
            _with_near_odds(
                row, tuple(chances[y][left:right]), left, *self._board.rows[max(0, y - 1) : y + 2]
            )
            for y, row in enumerate(rows, top)
        ]

    def _marks(self) -> dict[Point, tuple[str, Light]]:
        """Return the cells that stand out, each with a light and, unless empty, another face."""
        board = self._board
        if board.exploded:
            marks = dict.fromkeys(board.wrong_flags, (WRONG_FLAG, Light.NONE))
            if safe_point := self._adviser.review.nearest_safe:
                marks[safe_point] = "safe", Light.NONE
            return marks | dict.fromkeys(board.exploded, (EXPLODED, Light.CURSOR))
        marks = {}
        if self._first and not board.opened and board[self._first].can_open:
            marks[self._first] = "safe", Light.NONE
        if hint := self._adviser.hint:
            marks |= dict.fromkeys(hint.numbers, ("", Light.PROOF))
            marks |= dict.fromkeys(set(hint.known_mines) - board.flags, (MINE, Light.NONE))
            is_wrong_flag = hint.kind == "safe" and hint.point in board.flags
            marks[hint.point] = WRONG_FLAG if is_wrong_flag else hint.kind, Light.NONE
        if not board.is_cleared:
            marks[self._controls.aim[0]] = marks.get(self._controls.aim[0], ("",))[0], Light.CURSOR
        return marks | dict.fromkeys(self._controls.sunk, (SUNK, Light.NONE))

    def _draw_cells(
        self,
        canvas: Canvas,
        layout: Layout,
        pane: int,
        faces: Sequence[Sequence[str]],
        marks: dict[Point, tuple[str, Light]],
    ) -> None:
        size, look, left = layout.size, canvas.look, layout.lefts[pane]
        first_x, first_y = self._corner
        columns, rows = slice(left, left + layout.width), iter(canvas.rows[layout.top :])
        for diagonal, shown in enumerate(faces, first_x + first_y):
            for line in strip(shown, diagonal % 2 == 1, size, look):
                next(rows)[columns] = line  # the layout fits the canvas, so nothing needs clipping
        for (x, y), (face, light) in marks.items():
            column, row = x - first_x, y - first_y
            if 0 <= column < layout.columns and 0 <= row < layout.rows:
                lines = tile(face or faces[row][column], (x + y) % 2 == 1, size, look, light)
                for down, line in enumerate(lines, layout.top + row * size.height):
                    canvas.put(left + column * size.width, down, line)
        on_pointer = partial(_mouse_command, layout, self._corner)
        canvas.on_pointer(left, layout.top, layout.width, layout.height, on_pointer)

    def _note(self, debug: bool, offers_ordinary: bool, in_tenths: bool) -> tuple[str, Role]:
        board = self._board
        if offers_ordinary:
            return wording.ORDINARY_OFFER, Role.YELLOW
        if hint := self._adviser.hint:
            return hint.why, Role.TEXT
        if self._controls.shows_odds:
            odds, (x, y) = self._adviser.odds, self._controls.aim[0]
            caption = wording.odds_summary(
                board, odds.exact, odds.inland, odds.chances[y][x], in_tenths=in_tenths
            )
            return caption, Role.TEXT if odds.exact else Role.YELLOW
        notes = [] if board.clicks else [wording.HOW_TO_MOVE]
        if not board.is_laid:
            notes.append(wording.NOT_LAID if debug else wording.FIRST_IS_SAFE)
        elif self._first and not board.opened:
            notes.append(wording.RECORDED_START)
        return " ".join(notes), Role.MUTED


@lru_cache(maxsize=128)
def _with_near_odds(
    row: str, chances: tuple[float | None, ...], left: int, *rows_around: str
) -> tuple[str, ...]:
    """Return a row's faces, from column `left`, with the chances that are beside a number."""

    def is_near(x: int) -> bool:
        return any(face.isdigit() for line in rows_around for face in line[max(0, x - 1) : x + 2])

    near = [chance if is_near(x) else None for x, chance in enumerate(chances, left)]
    faces = wording.with_odds(row, near)
    # Small figures touch each other, so they are lit by turns, the first one lit.
    follows_lit = False
    for x, chance in enumerate(near):
        if chance not in (None, 0, 1) and follows_lit:
            faces[x] += UNLIT
        follows_lit = faces[x].endswith("%")
    return tuple(faces)


def _recentred(start: int, focus: int, visible: int, total: int, margin: int) -> int:
    if scrolled(start, focus, visible, total, margin) == start:
        return start
    return max(0, min(focus - visible // 2, total - visible))


def _mouse_command(layout: Layout, corner: Point, pointer: Pointer) -> str:
    column, row = pointer.x // layout.size.width, pointer.y // layout.size.height
    command = f"mouse {pointer.kind} {pointer.button or 'none'}"
    if 0 <= column < layout.columns and 0 <= row < layout.rows:
        return f"{command} {corner[0] + column} {corner[1] + row}"
    return command
