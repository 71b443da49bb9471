"""The cursor, the scrolling and the picture. Nothing here is a rule, and none of it is logged."""

from collections.abc import Sequence
from functools import lru_cache, partial

from arcade import Button, Canvas, Role, Style, scrolled, wrapped
from arcade.games.minesweeper import decoration, wording
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.cell import FLAG, MINE, Place
from arcade.games.minesweeper.layout import NOTE_ROWS, Layout, fit
from arcade.games.minesweeper.tiles import EXPLODED, FAR, WRONG_FLAG, Light, strip, tile

JUMP = 10
_STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_STEPS |= {f"jump-{way}": (x * JUMP, y * JUMP) for way, (x, y) in _STEPS.items()}
_CLICKS = {"left": "open", "middle": "chord", "right": "flag"}
LOOK_AHEAD = 2
NOTE_WIDTH = 76


class View:
    """What the full screen shows of a board, and what its keys and clicks mean."""

    def __init__(self, board: Board, adviser: Adviser) -> None:
        self._board = board
        self._adviser = adviser
        self.cursor: Place = (board.width // 2, board.height // 2)
        self.shows_odds = False
        self.offers_ordinary = False
        self.scrolls = False
        self._corner: Place = (0, 0)
        self._margin = LOOK_AHEAD
        self._followed_hint: object = None

    def point_at(self, place: Place, margin: int = 0) -> None:
        """Move the cursor. With no margin, the board never shifts under a mouse."""
        self.cursor, self._margin = place, margin

    def interpret(self, command: str) -> str | None:
        """Return the action for a key or a click, or just move the cursor."""
        self._follow_hint()
        verb, *numbers = command.split()
        x, y = map(int, numbers) if numbers else self.cursor
        if verb in _STEPS or verb == "look":
            across, down = _STEPS.get(verb, (0, 0))
            x = max(0, min(x + across, self._board.width - 1))
            y = max(0, min(y + down, self._board.height - 1))
            self.point_at((x, y), LOOK_AHEAD)
            return None
        if verb == "odds" and self.shows_odds:
            self.shows_odds = False
            return None
        if verb in ("open", "reveal"):
            verb = "chord" if self._board[x, y].is_open else "reveal"
        return f"{verb} {x} {y}" if verb in ("reveal", "chord", "flag") else command

    def _follow_hint(self) -> None:
        hint = self._adviser.hint
        if hint and hint is not self._followed_hint:
            self._followed_hint = hint
            self.point_at(hint.place, LOOK_AHEAD)

    @property
    def counter(self) -> int:
        """The mines left to flag. A cleared board is drawn with all of them flagged."""
        return 0 if self._board.is_cleared else self._board.mines_left

    @property
    def _is_over(self) -> bool:
        return self._board.is_cleared or bool(self._board.exploded)

    @property
    def _has_figures(self) -> bool:
        return self.shows_odds and not self._is_over

    def draw(self, canvas: Canvas, debug: bool, play_ms: int, *, is_new: bool) -> None:
        """Draw the board, twice in debug, with the counter, the clock and any note."""
        board = self._board
        whole = board.width, board.height
        layout = fit(whole, (canvas.width, canvas.height), 1 + debug, self._has_figures)
        self._follow_hint()
        self._scroll(layout)
        if layout.border:
            decoration.draw_frames(canvas, layout, self._corner, whole)
        decoration.draw_dials(canvas, layout, self.counter, play_ms)
        self._draw_cells(canvas, layout, 0, self._faces(layout), self._marks())
        if debug:
            truth = self._visible(layout, board.solution if board.is_laid else board.rows)
            x, y = self.cursor
            marks = {self.cursor: (truth[y - self._corner[1]][x - self._corner[0]], Light.CURSOR)}
            self._draw_cells(canvas, layout, 1, truth, marks)
        canvas.result_row = min(layout.bottom, canvas.height - NOTE_ROWS)
        if not self._is_over:
            self._draw_note(canvas, layout.bottom, *self._note(debug, is_new))

    def _scroll(self, layout: Layout) -> None:
        """Centre the cursor once it nears an edge. Most moves then redraw just two cells."""
        board, shown = self._board, (layout.columns, layout.rows)
        self.scrolls = shown != (board.width, board.height)
        focus, margin = self.cursor, self._margin
        if board.exploded and self._adviser.review.safe_place:
            focus, margin = self._adviser.review.safe_place, LOOK_AHEAD
        self._corner = (
            _recentred(self._corner[0], focus[0], layout.columns, board.width, margin),
            _recentred(self._corner[1], focus[1], layout.rows, board.height, margin),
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
            _far_marked(
                wording.with_odds(row, tuple(chances[y][left:right])),
                left,
                *self._board.rows[max(0, y - 1) : y + 2],
            )
            for y, row in enumerate(rows, top)
        ]

    def _marks(self) -> dict[Place, tuple[str, Light]]:
        """Return the cells that stand out, each with a light and, unless empty, another face."""
        board = self._board
        if board.exploded:
            faces = dict.fromkeys(board.wrong_flags, WRONG_FLAG)
            faces |= dict.fromkeys(board.exploded, EXPLODED)
            if safe_place := self._adviser.review.safe_place:
                faces[safe_place] = "safe"
            return {place: (face, Light.NONE) for place, face in faces.items()}
        marks: dict[Place, tuple[str, Light]] = {}
        if hint := self._adviser.hint:
            marks |= dict.fromkeys(hint.numbers, ("", Light.PROOF))
            marks |= dict.fromkeys(set(hint.known_mines) - board.flags, (MINE, Light.NONE))
            is_wrong_flag = hint.kind == "safe" and hint.place in board.flags
            marks[hint.place] = WRONG_FLAG if is_wrong_flag else hint.kind, Light.NONE
        if not board.is_cleared:
            marks[self.cursor] = marks.get(self.cursor, ("",))[0], Light.CURSOR
        return marks

    def _draw_cells(
        self,
        canvas: Canvas,
        layout: Layout,
        pane: int,
        faces: Sequence[Sequence[str]],
        marks: dict[Place, tuple[str, Light]],
    ) -> None:
        size, look, left = layout.size, canvas.look, layout.lefts[pane]
        first_x, first_y = self._corner
        for row, shown in enumerate(faces):
            lines = strip(shown, (first_x + first_y + row) % 2 == 1, size, look)
            for y, line in enumerate(lines, layout.top + row * size.height):
                canvas.put(left, y, line)
        for (x, y), (face, light) in marks.items():
            column, row = x - first_x, y - first_y
            if 0 <= column < layout.columns and 0 <= row < layout.rows:
                lines = tile(face or faces[row][column], (x + y) % 2 == 1, size, look, light)
                for down, line in enumerate(lines, layout.top + row * size.height):
                    canvas.put(left + column * size.width, down, line)
        on_click = partial(_click, layout, self._corner)
        canvas.on_click(left, layout.top, layout.width, layout.height, on_click)

    def _draw_note(self, canvas: Canvas, y: int, note: str, ink: Role) -> None:
        for row, line in enumerate(wrapped(note, NOTE_WIDTH), y):
            canvas.centre(row, line, Style(ink))

    def _note(self, debug: bool, is_new: bool) -> tuple[str, Role]:
        board = self._board
        if self.offers_ordinary:
            return wording.ORDINARY_OFFER, Role.YELLOW
        if hint := self._adviser.hint:
            return hint.why, Role.TEXT
        if self.shows_odds:
            chances, exact = self._adviser.odds
            x, y = self.cursor
            here = "" if (chance := chances[y][x]) is None else f" Here: {wording.percent(chance)}."
            return wording.odds_caption(board, exact) + here, Role.MUTED if exact else Role.YELLOW
        notes = [wording.HOW_TO_MOVE] if is_new else []
        if not board.is_laid:
            notes.append(wording.NOT_LAID if debug else wording.FIRST_IS_SAFE)
        return " ".join(notes), Role.MUTED


@lru_cache(maxsize=128)
def _far_marked(faces: tuple[str, ...], left: int, *rows_around: str) -> tuple[str, ...]:
    """Mark the chances that touch no open cell, in a row of faces that starts at column `left`."""

    def is_far(x: int) -> bool:
        return not any(map(str.isdigit, "".join(row[max(0, x - 1) : x + 2] for row in rows_around)))

    return tuple(face + FAR if is_far(x) else face for x, face in enumerate(faces, left))


def _recentred(start: int, focus: int, visible: int, total: int, margin: int) -> int:
    if scrolled(start, focus, visible, total, margin) == start:
        return start
    return max(0, min(focus - visible // 2, total - visible))


def _click(layout: Layout, corner: Place, x: int, y: int, button: Button) -> str:
    column, row = x // layout.size.width, y // layout.size.height
    return f"{_CLICKS[button]} {corner[0] + column} {corner[1] + row}"
