"""The picture of a round: where the board goes, which part of it shows, and what surrounds it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from arcade import Canvas, Look, Pointer, Role, Style, scrolled, wrapped
from arcade.games import effects
from arcade.games.common import Point, percent
from arcade.games.minesweeper import tiles, wording
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.controls import LOOK_AHEAD, Controls
from arcade.games.minesweeper.rules import COVERED, FLAG, MINE, Board
from arcade.games.minesweeper.tiles import CURSOR, KEYCAPS, NARROW, PROOF, RIPPLE, SMALL, Size

Faces = Sequence[Sequence[str]]
Highlights = dict[Point, tuple[str, Role | None]]

RIPPLE_MS, ENDING_MS = 350, 1300
_BLAST_MS, _FIRE = 300, (Role.ORANGE, Role.YELLOW)
SMALLEST_CANVAS = (80, 22)
NOTE_ROWS = 4  # under the board, for a hint or the result
NOTE_WIDTH = 76
GAP = 2  # between the two boards of debug
ORDINARY_OFFER = (
    "No board free of guesses was found. Try another cell or fewer mines, "
    "or press the key shown below for an ordinary board."
)
_FRAME = Style(Role.FAINT)
_LABEL = Style(Role.MUTED)
_ARROW = Style(Role.ACCENT, bold=True)
_TITLES = (" seen ", " real ")
_MOODS = {  # the face, and the face in ASCII
    "calm": ("•‿•", ":-)"),
    "tense": ("•o•", ":-o"),
    "won": ("^‿^", "B-)"),
    "lost": ("×_×", "X-("),
}


class Layout(NamedTuple):
    """How large the cells are, how many of them show, and where."""

    size: Size
    columns: int
    rows: int
    lefts: tuple[int, ...]
    """The canvas column of each board's first cell."""
    top: int
    border: int
    """1 if there is a frame. The largest cells that fit may leave no room for one."""
    corner: Point = (0, 0)
    """The top left cell in view."""

    @property
    def width(self) -> int:
        """The canvas columns that one board's cells take."""
        return self.columns * self.size.width

    @property
    def height(self) -> int:
        """The canvas rows that one board's cells take."""
        return self.rows * self.size.height

    @property
    def bottom(self) -> int:
        """The first canvas row under the board."""
        return self.top + self.height + self.border

    def middle_of(self, point: Point) -> Point:
        """Return where a cell of the first board is on the canvas."""
        (x, y), (left, top), (width, height) = point, self.corner, self.size
        return self.lefts[0] + (x - left) * width + width // 2, self.top + (y - top) * height

    def visible(self, rows: Sequence[str]) -> list[str]:
        """Return the part of a board's rows that is in view."""
        left, top = self.corner
        return [row[left : left + self.columns] for row in rows[top : top + self.rows]]


@lru_cache(maxsize=8)
def fit(board: tuple[int, int], canvas: tuple[int, int], panes: int, figures: bool) -> Layout:
    """Choose the largest cells that show the whole board, or else small ones that scroll.

    With `figures`, cells stay wide enough for two digits.
    """
    width, height = board
    across = (canvas[0] - GAP * (panes - 1)) // panes - 2
    down = canvas[1] - NOTE_ROWS
    border = 1 if panes > 1 else 0  # two boards need frames to carry their titles
    for size in KEYCAPS:
        if width * size.width <= across and height * size.height <= down - 2 * border:
            break
    else:
        only_narrow_fits = panes > 1 and not figures and width <= across < width * SMALL.width
        size = NARROW if only_narrow_fits else SMALL
        only_bare_fits = panes == 1 and width * size.width <= across and down - 2 < height <= down
        border = 0 if only_bare_fits else 1
    columns, rows = min(width, across // size.width), min(height, down - 2 * border)
    pitch = columns * size.width + 2 + GAP
    left = (canvas[0] - panes * pitch + GAP) // 2 + 1
    spare = down - rows * size.height
    top = min((spare + NOTE_ROWS) // 2, spare - border)
    top = max(top, size != SMALL)  # the face needs a row, and a keycap's last is only its shadow
    lefts = tuple(left + pane * pitch for pane in range(panes))
    return Layout(size, columns, rows, lefts, top, border)


class View:
    """Draws a board. It keeps how far the board is scrolled on each size of canvas."""

    def __init__(
        self, board: Board, adviser: Adviser, controls: Controls, first: Point | None
    ) -> None:
        self._board, self._adviser, self._controls = board, adviser, controls
        self._first = first
        """Where the recorded game on a loaded board began."""
        self.has_ripple = False
        """Whether the last action opened several cells."""
        self._corners: dict[tuple[int, int], Point] = {}

    @property
    def _has_figures(self) -> bool:
        return self._controls.shows_odds and not self._board.is_over

    def may_scroll(self, debug: bool) -> bool:
        """Return whether the board is too large for the smallest window."""
        whole = self._board.width, self._board.height
        layout = fit(whole, SMALLEST_CANVAS, 1 + debug, self._has_figures)
        return (layout.columns, layout.rows) != whole

    def draw(self, canvas: Canvas, debug: bool, offers_ordinary: bool, is_live: bool) -> None:
        """Draw the board, twice in debug, with the face and any note."""
        board = self._board
        whole, window = (board.width, board.height), (canvas.width, canvas.height)
        layout = self._scrolled(fit(whole, window, 1 + debug, self._has_figures), window)
        if layout.border:
            _draw_frames(canvas, layout, whole)
        self._draw_face(canvas, layout)
        faces, highlights = self._faces(layout), self._highlights()
        if self.has_ripple and canvas.effect_ms < RIPPLE_MS:
            highlights = self._ripple(layout, canvas.effect_ms) | highlights
        blasts = self._blasts(layout, canvas.effect_ms)
        for point, age_ms in blasts.items():
            if age_ms < _BLAST_MS // 2:
                face = COVERED if age_ms < 0 else tiles.EXPLODED
                highlights.setdefault(point, (face, None))
        _draw_cells(canvas, layout, 0, faces, highlights)
        if debug:
            truth = layout.visible(board.solution or board.rows)
            _draw_cells(canvas, layout, 1, truth, {self._controls.aim[0]: ("", CURSOR)})
        for point, age_ms in blasts.items():
            x, y = layout.middle_of(point)
            effects.burst(canvas, x, y, age_ms, _FIRE, length_ms=_BLAST_MS, count=6)
        if board.is_cleared:
            effects.confetti(canvas, canvas.effect_ms, ENDING_MS)
        canvas.result_row = min(layout.bottom, canvas.height - NOTE_ROWS)
        if not board.is_over:
            note, ink = self._note(debug, offers_ordinary, is_live, layout.size, canvas.look)
            lines = wrapped(note, NOTE_WIDTH)
            for y, line in enumerate(lines, min(layout.bottom, canvas.height - len(lines))):
                canvas.centre(y, line, Style(ink))

    def _draw_face(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the button above the board that starts a new round."""
        mood = "tense" if self._controls.sunk else "calm"
        mood = self._board.status.value if self._board.is_over else mood
        label = f" {_MOODS[mood][canvas.look.ascii]} "
        lines = [label] if layout.top < 4 else [" " * 9, label.center(9), " " * 9]
        x = (canvas.width - len(lines[0])) // 2
        top = layout.top - len(lines) - (layout.top > 1)
        for y, line in enumerate(lines, top):
            canvas.text(x, y, line, Style(Role.BLACK, Role.HERO, bold=True))
        canvas.on_click(x, top, len(lines[0]), len(lines), "restart")

    def _changes(self, layout: Layout) -> list[Point]:
        """Return the cells in view that the last move changed, the nearest to it first."""
        board, (left, top) = self._board, layout.corner
        rows = zip(layout.visible(board.rows_before_move), layout.visible(board.rows), strict=True)
        changed = [
            (x, y)
            for y, (before, after) in enumerate(rows, top)
            if before != after
            for x, face in enumerate(after, left)
            if face != before[x - left]
        ]
        return sorted(changed, key=partial(dist, board.last_move))

    def _ripple(self, layout: Layout, now_ms: int) -> Highlights:
        """Light a widening ring of the new cells. All show at once, so that no click is misled."""
        centre = self._board.last_move
        opened = [point for point in self._changes(layout) if point not in self._board.mines]
        farthest = max(5, dist(centre, opened[-1]) if opened else 0)
        radius = 1 + farthest * now_ms / RIPPLE_MS
        return {at: ("", RIPPLE) for at in opened if radius - 1 < dist(centre, at) <= radius}

    def _blasts(self, layout: Layout, now_ms: int) -> dict[Point, int]:
        """Return how long ago each mine in view went off. They go one after another."""
        if not self._board.exploded or now_ms >= ENDING_MS:
            return {}
        mines = [point for point in self._changes(layout) if point in self._board.mines]
        last_ms = ENDING_MS - _BLAST_MS
        return {at: now_ms - turn * last_ms // len(mines) for turn, at in enumerate(mines)}

    def _scrolled(self, layout: Layout, window: tuple[int, int]) -> Layout:
        """Centre the cursor once it nears an edge. Most moves then redraw just two cells."""
        board = self._board
        if (layout.columns, layout.rows) == (board.width, board.height):
            self._corners.pop(window, None)
            return layout
        if board.exploded:  # the fatal cell comes last, so it shows even if the safe one cannot
            review = self._adviser.review
            aims = [(review.nearest_safe or review.point, LOOK_AHEAD), (review.point, 0)]
        else:
            aims = [self._controls.aim]
        left, top = self._corners.get(window, (0, 0))
        for (x, y), margin in aims:
            left = _recentred(left, x, layout.columns, board.width, margin)
            top = _recentred(top, y, layout.rows, board.height, margin)
        self._corners[window] = left, top
        return layout._replace(corner=(left, top))

    def _faces(self, layout: Layout) -> Faces:
        """Return the faces in view, as the player sees them."""
        rows = layout.visible(self._board.rows)
        if self._board.is_cleared:
            return [row.replace(MINE, FLAG) for row in rows]
        if not self._has_figures:
            return rows
        left, top = layout.corner
        chances, right = self._adviser.odds.chances, left + layout.columns
        return [
            _with_near_odds(
                row, tuple(chances[y][left:right]), left, *self._board.rows[max(0, y - 1) : y + 2]
            )
            for y, row in enumerate(rows, top)
        ]

    def _highlights(self) -> Highlights:
        """Return the cells that stand out, each with a light and, unless empty, another face."""
        board = self._board
        highlights: Highlights = {}
        if board.exploded:
            highlights |= dict.fromkeys(board.wrong_flags, (tiles.WRONG_FLAG, None))
            if safe_point := self._adviser.review.nearest_safe:
                highlights[safe_point] = "safe", None
            return highlights | dict.fromkeys(board.exploded, (tiles.EXPLODED, CURSOR))
        if self._first and not board.opened and board[self._first].can_open:
            highlights[self._first] = "safe", None
        if hint := self._adviser.hint:
            highlights |= dict.fromkeys(hint.numbers, ("", PROOF))
            highlights |= dict.fromkeys(set(hint.known_mines) - board.flags, (MINE, None))
            is_wrong_flag = hint.kind == "safe" and hint.point in board.flags
            highlights[hint.point] = tiles.WRONG_FLAG if is_wrong_flag else hint.kind, None
        if not board.is_cleared:
            cursor = self._controls.aim[0]
            highlights[cursor] = highlights.get(cursor, ("",))[0], CURSOR
        return highlights | dict.fromkeys(self._controls.sunk, (tiles.SUNK, None))

    def _note(
        self, debug: bool, offers_ordinary: bool, is_live: bool, size: Size, look: Look
    ) -> tuple[str, Role]:
        board = self._board
        if offers_ordinary:
            return ORDINARY_OFFER, Role.YELLOW
        if hint := self._adviser.hint:
            return hint.why, Role.TEXT
        if self._controls.shows_odds:
            ink = Role.TEXT if self._adviser.odds.exact else Role.YELLOW
            return self._odds_note(size == SMALL, look), ink
        notes = (
            [] if board.clicks or not is_live else ["Move with the arrow keys, or click a cell."]
        )
        if not board.is_laid:
            notes.append(wording.NOT_LAID if debug else "The first that you open is safe.")
        elif self._first and not board.opened:
            notes.append("The recorded game began at the marked cell.")
        return " ".join(notes), Role.MUTED

    def _odds_note(self, is_small: bool, look: Look) -> str:
        """Give the chances that the cells leave out: away from the numbers, and at the cursor."""
        board, (chances, exact, inland) = self._board, self._adviser.odds
        x, y = self._controls.aim[0]
        here = chances[y][x]
        if not board.opened and inland is not None:
            promise = "" if board.is_laid else " The first click is safe all the same."
            return f"The chance of a mine is {percent(inland)} in every cell.{promise}"
        parts = ["The exact chance of a mine." if exact else "An estimate: too big to count."]
        if is_small:
            figure = "~3 is about 30%" if look.ascii else "Small figures are %"
            parts.append(f"{figure}, {tiles.symbol('safe', look)} is safe and ! is a mine.")
        parts += [] if inland is None else [f"Away from the numbers: {percent(inland)}."]
        parts += [] if here is None else [f"Here: {percent(here)}."]
        return " ".join(parts)


def _draw_cells(
    canvas: Canvas, layout: Layout, pane: int, faces: Faces, highlights: Highlights
) -> None:
    size, look, left = layout.size, canvas.look, layout.lefts[pane]
    first_x, first_y = layout.corner
    columns, rows = slice(left, left + layout.width), iter(canvas.rows[layout.top :])
    for diagonal, shown in enumerate(faces, first_x + first_y):
        for line in tiles.strip(shown, diagonal % 2 == 1, size, look):
            next(rows)[columns] = line  # the layout fits the canvas, so nothing needs clipping
    for (x, y), (face, light) in highlights.items():
        column, row = x - first_x, y - first_y
        if 0 <= column < layout.columns and 0 <= row < layout.rows:
            lines = tiles.tile(face or faces[row][column], (x + y) % 2 == 1, size, look, light)
            for down, line in enumerate(lines, layout.top + row * size.height):
                canvas.put(left + column * size.width, down, line)
    on_pointer = partial(_mouse_command, layout)
    canvas.on_pointer(left, layout.top, layout.width, layout.height, on_pointer)


@lru_cache(maxsize=128)
def _with_near_odds(
    row: str, chances: tuple[float | None, ...], left: int, *rows_around: str
) -> tuple[str, ...]:
    """Return a row's faces, from column `left`, with the chances that are beside a number."""

    def is_near(x: int) -> bool:
        return any(face.isdigit() for line in rows_around for face in line[max(0, x - 1) : x + 2])

    near = [chance if is_near(x) else None for x, chance in enumerate(chances, left)]
    return tuple(wording.with_odds(row, near))


def _recentred(start: int, focus: int, visible: int, total: int, margin: int) -> int:
    if scrolled(start, focus, visible, total, margin) == start:
        return start
    return max(0, min(focus - visible // 2, total - visible))


def _mouse_command(layout: Layout, pointer: Pointer) -> str:
    column, row = pointer.x // layout.size.width, pointer.y // layout.size.height
    command = f"mouse {pointer.kind} {pointer.button or 'none'}"
    if 0 <= column < layout.columns and 0 <= row < layout.rows:
        return f"{command} {layout.corner[0] + column} {layout.corner[1] + row}"
    return command


def _draw_frames(canvas: Canvas, layout: Layout, whole: tuple[int, int]) -> None:
    """Frame each board. Where there is more to see, the edge says so and can be clicked."""
    for left, title in zip(layout.lefts, _TITLES, strict=False):
        canvas.frame(left - 1, layout.top - 1, layout.width + 2, layout.height + 2, _FRAME)
        if len(layout.lefts) > 1 and layout.width >= len(title):
            canvas.text(left, layout.top - 1, title, _LABEL)
        if (layout.columns, layout.rows) != whole:
            _draw_arrows(canvas, layout, left, whole)


def _draw_arrows(canvas: Canvas, layout: Layout, left: int, whole: tuple[int, int]) -> None:
    (x, y), top, width, height = layout.corner, layout.top, layout.width, layout.height
    middle_x, middle_y = x + layout.columns // 2, y + layout.rows // 2
    edges = (
        ("◀<", (left - 1, top, 1, height), (x - 1, middle_y)),
        ("▶>", (left + width, top, 1, height), (x + layout.columns, middle_y)),
        ("▲^", (left, top - 1, width, 1), (middle_x, y - 1)),
        ("▼v", (left, top + height, width, 1), (middle_x, y + layout.rows)),
    )
    for arrows, (column, row, across, down), (next_x, next_y) in edges:
        if 0 <= next_x < whole[0] and 0 <= next_y < whole[1]:
            canvas.text(column + across // 2, row + down // 2, arrows[canvas.look.ascii], _ARROW)
            canvas.on_click(column, row, across, down, f"look {next_x} {next_y}")
    extent = f" {x}-{x + layout.columns - 1}, {y}-{y + layout.rows - 1} "
    if 2 * len(extent) < width:
        canvas.text(left + width - len(extent), top + height, extent, _LABEL)
