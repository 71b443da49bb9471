"""The picture of a round: the board with what surrounds it, on a canvas or as plain text."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple, TypeVar

from arcade import Canvas, Look, Pointer, Role, Status, Style, scrolled, wrapped
from arcade.games import effects
from arcade.games.common import Point, percent
from arcade.games.minesweeper import tiles
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.controls import LOOK_AHEAD, Controls
from arcade.games.minesweeper.rules import BLANK, COVERED, FLAG, MINE, Board
from arcade.games.minesweeper.tiles import CURSOR, KEYCAPS, NARROW, PROOF, RIPPLE, SMALL, Size

Row = TypeVar("Row", str, tuple[float | None, ...])
Faces = Sequence[Sequence[str]]
Highlights = dict[Point, tuple[str, Role | None]]
"""The cells that stand out, each with a light and, unless empty, another face."""

NOTE_ROWS = 4  # under the board, for a hint or the result
NOTE_WIDTH = 76
GAP = 2  # between the two boards of debug
_RIPPLE_MS, _ENDING_MS, _BLAST_MS, _FLASH_MS = 350, 1300, 300, 70
_NOT_LAID = "The mines are laid at the first click."
_FIRE = Role.ORANGE, Role.YELLOW
_LABEL = Style(Role.MUTED)
_ARROW = Style(Role.ACCENT, bold=True)
_MOODS = {  # the face, the face in ASCII, and the three rows of a large one
    "playing": (" •‿• ", " :-) ", "  ▄   ▄  ", " ▄     ▄ ", "  ▀▀▀▀▀  "),
    "tense": (" •o• ", " :-o ", "  ▄   ▄  ", "   ▄▄▄   ", "   ▀▀▀   "),
    "won": (" ^‿^ ", " B-) ", "  ^   ^  ", " ▄▄▄▄▄▄▄ ", "  ▀▀▀▀▀  "),
    "lost": (" ×_× ", " X-( ", "  ×   ×  ", "  ▄▄▄▄▄  ", " ▀     ▀ "),
}


class Pane(NamedTuple):
    """The place of a board on the canvas: how large its cells are, and how many of them show."""

    size: Size
    columns: int
    rows: int
    left: int
    top: int
    border: int
    """1 if there is a frame. The largest cells that fit may leave no room for one."""
    corner: Point = (0, 0)
    """The top left cell in view."""

    @property
    def area(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of the cells on the canvas."""
        return self.left, self.top, self.columns * self.size.width, self.rows * self.size.height

    def place_of(self, point: Point) -> Point:
        """Return where on the canvas a cell begins."""
        column, row = point[0] - self.corner[0], point[1] - self.corner[1]
        return self.left + column * self.size.width, self.top + row * self.size.height

    def visible(self, rows: Sequence[Row]) -> list[Row]:
        """Return the part of a board's rows that is in view."""
        left, top = self.corner
        return [row[left : left + self.columns] for row in rows[top : top + self.rows]]

    def command_for(self, pointer: Pointer) -> str:
        """Return what the mouse is doing, and over which cell if it is on the board."""
        column, row = pointer.x // self.size.width, pointer.y // self.size.height
        command = f"mouse {pointer.kind} {pointer.button or 'none'}"
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return f"{command} {self.corner[0] + column} {self.corner[1] + row}"
        return command


@lru_cache(maxsize=8)
def fit(width: int, height: int, window: Point, debug: bool, has_figures: bool) -> Pane:
    """Choose the largest cells that show the whole board, or else small ones that scroll."""
    room = (window[0] - GAP) // 2 if debug else window[0]
    across, down = room - 2, window[1] - NOTE_ROWS
    choices = [(size, int(debug)) for size in KEYCAPS]  # two boards need frames for their titles
    tightest = (SMALL if has_figures else NARROW, 1) if debug else (SMALL, 0)
    choices += [(SMALL, 1), tightest]
    for size, border in choices:
        if width * size.width <= across and height * size.height + 2 * border <= down:
            break
    else:
        size, border = SMALL, 1
    columns, rows = min(width, across // size.width), min(height, down - 2 * border)
    margin = room - columns * size.width
    spare = down - rows * size.height
    top = min((spare + NOTE_ROWS) // 2, spare - border)
    if size != SMALL:  # the face needs a row, and a keycap's last is only its shadow
        top = max(top, 1)
    return Pane(size, columns, rows, margin - 1 if debug else margin // 2, top, border)


class View:
    """Draws a board. It keeps how far the board is scrolled on each size of canvas."""

    def __init__(self, board: Board, adviser: Adviser, controls: Controls) -> None:
        self._board, self._adviser, self._controls = board, adviser, controls
        self.has_ripple = False
        """Whether the last action opened several cells."""
        self._corners: dict[Point, Point] = {}

    @property
    def effect_length_ms(self) -> int:
        """How long the picture moves after the last action."""
        ripple_ms = _RIPPLE_MS if self.has_ripple else 0
        return ripple_ms if self._board.status is Status.PLAYING else _ENDING_MS

    def draw(self, canvas: Canvas, debug: bool, is_live: bool) -> None:
        """Draw the board, twice in debug, with the face and any note."""
        board, pane = self._board, self._pane((canvas.width, canvas.height), debug, is_live)
        _, top, width, height = pane.area
        ages = self._ages(pane, canvas.effect_ms)
        highlights = self._wave(ages) | self._highlights()
        self._draw_pane(canvas, pane, " seen " if debug else "", self._faces(pane), highlights)
        if debug:
            truth = pane.visible(board.solution if board.is_laid else board.rows)
            beside = pane._replace(left=pane.left + width + 2 + GAP)
            self._draw_pane(canvas, beside, " real ", truth, {self._controls.cursor: ("", CURSOR)})
        self._draw_face(canvas, top)
        bottom = top + height + pane.border
        canvas.result_row = min(bottom, canvas.height - NOTE_ROWS)
        if board.status is Status.WON:
            effects.confetti(canvas, canvas.effect_ms, _ENDING_MS)
        elif board.status is Status.LOST:
            for point, age_ms in ages.items():
                x, y = pane.place_of(point)
                x += pane.size.width // 2
                effects.burst(canvas, x, y, age_ms, _FIRE, length_ms=_BLAST_MS, count=6)
        else:
            notes, ink = self._notes(debug, is_live, pane.size, canvas.look)
            lines = [line for note in notes for line in wrapped(note, NOTE_WIDTH)]
            for y, line in enumerate(lines, min(bottom, canvas.height - len(lines))):
                canvas.centre(y, line, Style(ink))

    def _pane(self, window: Point, debug: bool, is_live: bool) -> Pane:
        """Place the board, and centre the cursor once it nears an edge, which is seldom."""
        board = self._board
        pane = fit(board.width, board.height, window, debug, self._adviser.shows_odds)
        aims = [(self._controls.cursor, self._controls.margin)]
        if not is_live and (hint := self._adviser.hint):  # in play, the cursor has gone there
            aims = [(hint.point, LOOK_AHEAD)]
        if board.exploded:  # the fatal cell comes last, so it shows even if the safe one cannot
            aims = [(self._adviser.marked or board.exploded[0], LOOK_AHEAD), (board.exploded[0], 0)]
        left, top = self._corners.get(window, (0, 0))
        for (x, y), margin in aims:
            left = _recentred(left, x, pane.columns, board.width, margin)
            top = _recentred(top, y, pane.rows, board.height, margin)
        self._corners[window] = left, top
        return pane._replace(corner=(left, top))

    def _faces(self, pane: Pane) -> Faces:
        """Return the faces in view, as the player sees them."""
        rows = pane.visible(self._board.rows)
        if self._board.status is Status.WON:
            return [row.replace(MINE, FLAG) for row in rows]
        if odds := self._adviser.odds:
            return list(map(_with_odds, rows, pane.visible(odds.near)))
        return rows

    def _highlights(self) -> Highlights:
        board, adviser = self._board, self._adviser
        highlights: Highlights = dict.fromkeys(board.wrong_flags, (tiles.WRONG_FLAG, None))
        if adviser.marked and (board.exploded or board[adviser.marked].face == COVERED):
            highlights[adviser.marked] = "safe", None
        if board.status is not Status.PLAYING:
            return highlights | dict.fromkeys(board.exploded, (tiles.EXPLODED, CURSOR))
        if hint := adviser.hint:
            highlights |= dict.fromkeys(hint.numbers, ("", PROOF))
            highlights |= {at: (MINE, None) for at in hint.known_mines if board[at].face != FLAG}
            is_flagged = hint.kind == "safe" and board[hint.point].face == FLAG
            highlights[hint.point] = tiles.WRONG_FLAG if is_flagged else hint.kind, None
        cursor, light = self._controls.cursor, tiles.ODDS_CURSOR if adviser.odds else CURSOR
        highlights[cursor] = highlights.get(cursor, ("",))[0], light
        return highlights | dict.fromkeys(self._controls.sunk, (BLANK, None))

    def _ages(self, pane: Pane, now_ms: int) -> dict[Point, int]:
        """Return how long ago a wave from the last move reached each cell that it changed."""
        if now_ms >= self.effect_length_ms:
            return {}
        board, (left, top) = self._board, pane.corner
        rows = zip(pane.visible(board.rows_before_move), pane.visible(board.rows), strict=True)
        changed = [
            (x, y)
            for y, (before, after) in enumerate(rows, top)
            for x, face in enumerate(after, left)
            if face != before[x - left]
        ]
        changed.sort(key=lambda point: dist(point, board.last_move))
        travel_ms = self.effect_length_ms - (_BLAST_MS if board.exploded else _FLASH_MS)
        return {at: now_ms - turn * travel_ms // len(changed) for turn, at in enumerate(changed)}

    def _wave(self, ages: dict[Point, int]) -> Highlights:
        """Light cells as the wave passes. Mines wait for it, but numbers show at once."""
        lit: Highlights = {}
        for point, age_ms in ages.items():
            is_mine = self._board[point].content == MINE
            if age_ms < 0 and is_mine:
                lit[point] = COVERED, None
            elif 0 <= age_ms < _FLASH_MS:
                lit[point] = "", Role.ORANGE if self._board.exploded else RIPPLE
        return lit

    def _draw_pane(
        self, canvas: Canvas, pane: Pane, title: str, faces: Faces, highlights: Highlights
    ) -> None:
        size, look, (first_x, first_y) = pane.size, canvas.look, pane.corner
        left, top, width, height = pane.area
        if pane.border:
            canvas.frame(left - 1, top - 1, width + 2, height + 2, Style(Role.FAINT))
            canvas.text(left, top - 1, title if len(title) <= width else "", _LABEL)
        if (pane.columns, pane.rows) != (self._board.width, self._board.height):
            self._draw_arrows(canvas, pane)
        columns, rows = slice(left, left + width), iter(canvas.rows[top:])
        for diagonal, shown in enumerate(faces, first_x + first_y):
            for line in tiles.strip(shown, diagonal % 2 == 1, size, look):
                next(rows)[columns] = line  # the pane fits the canvas, so nothing needs clipping
        for (x, y), (face, light) in highlights.items():
            if 0 <= x - first_x < pane.columns and 0 <= y - first_y < pane.rows:
                face = face or faces[y - first_y][x - first_x]
                column, row = pane.place_of((x, y))
                for down, line in enumerate(tiles.tile(face, (x + y) % 2 == 1, size, look, light)):
                    canvas.put(column, row + down, line)
        canvas.on_pointer(*pane.area, pane.command_for)

    def _draw_arrows(self, canvas: Canvas, pane: Pane) -> None:
        """Show on the frame where there is more to see. A click on that edge goes there."""
        (x, y), (left, top, width, height) = pane.corner, pane.area
        middle_x, middle_y = x + pane.columns // 2, y + pane.rows // 2
        for arrows, (column, row, across, down), beyond in (
            ("◀<", (left - 1, top, 1, height), (x - 1, middle_y)),
            ("▶>", (left + width, top, 1, height), (x + pane.columns, middle_y)),
            ("▲^", (left, top - 1, width, 1), (middle_x, y - 1)),
            ("▼v", (left, top + height, width, 1), (middle_x, y + pane.rows)),
        ):
            if self._board.contains(beyond):
                arrow = arrows[canvas.look.ascii]
                canvas.text(column + across // 4, row + down // 2, arrow, _ARROW)
                canvas.on_click(column, row, across, down, "look {} {}".format(*beyond))
        extent = f" {x}-{x + pane.columns - 1}, {y}-{y + pane.rows - 1} "
        if 2 * len(extent) < width:
            canvas.text(left + width - len(extent), top + height, extent, _LABEL)

    def _draw_face(self, canvas: Canvas, board_top: int) -> None:
        """Draw the button above the board that starts a new round."""
        small, plain, *large = _MOODS["tense" if self._controls.sunk else self._board.status]
        lines = [plain] if canvas.look.ascii else [small] if board_top < 4 else large
        x, top = (canvas.width - len(lines[0])) // 2, board_top - len(lines) - (board_top > 1)
        for y, line in enumerate(lines, top):
            canvas.text(x, y, line, Style(Role.BLACK, Role.HERO, bold=len(lines) == 1))
        canvas.on_click(x, top, len(lines[0]), len(lines), "restart")

    def _notes(self, debug: bool, is_live: bool, size: Size, look: Look) -> tuple[list[str], Role]:
        board, adviser = self._board, self._adviser
        if hint := adviser.hint:
            return [hint.why], Role.TEXT
        if odds := adviser.odds:
            key = _odds_caption(board, odds.exact)
            if board.opened:
                key += f" {tiles.symbol('safe', look)} is safe and ! is a mine."
            if board.opened and size == SMALL:
                key += " ~3 is about 30%." if look.ascii else " Small figures are %."
            x, y = self._controls.cursor
            risks = {"Away from the numbers": odds.inland, "Here": odds.near[y][x]}
            told = [f"{at}: {percent(risk)}." for at, risk in risks.items() if risk is not None]
            return [key, " ".join(told)], Role.TEXT if odds.exact else Role.YELLOW
        note = "Move with the arrow keys, or click a cell. " if is_live and not board.clicks else ""
        if not board.is_laid:
            note += _NOT_LAID if debug else "The first that you open is safe."
        elif adviser.marked:
            note += "The recorded game began at the marked cell."
        return [note], Role.MUTED

    def describe(self, debug: bool) -> str:
        """Return what text mode prints: the board, the counter and the answer to a question."""
        board, adviser = self._board, self._adviser
        rows: list[Sequence[str]] = list(board.rows)
        notes = [f"Mines left: {board.mines_left}"]
        if board.wrong_flags:
            notes.append(f"Wrong flags: {_points(board.wrong_flags)}")
        if adviser.marked:
            x, y = adviser.marked
            rows[y] = [*rows[y][:x], "+", *rows[y][x + 1 :]]
            notes.append(f"Marked with +: {x} {y}")
        if "odds" in (answer := adviser.answer()):
            rows = list(map(_with_odds, board.rows, map(tuple, answer["odds"])))
            notes.append(_odds_caption(board, answer["odds_exact"]))
        if hint := adviser.hint:
            notes.append(f"Hint for {_points([hint.point])}: {hint.why}")
            if hint.numbers:
                notes.append(f"Look at {_points(hint.numbers)}.")
        if debug:
            notes += ["As it really is:", *_table(board.solution)] if board.is_laid else [_NOT_LAID]
        return "\n".join(_table(rows) + notes)


def _odds_caption(board: Board, exact: bool) -> str:
    """Say what the figures on the covered cells are."""
    if not board.is_laid:
        return "The chance of a mine. The first click is safe all the same."
    return "The exact chance of a mine." if exact else "An estimate: too big to count."


@lru_cache(maxsize=128)
def _with_odds(row: str, chances: tuple[float | None, ...]) -> tuple[str, ...]:
    """Return a row's faces with the chance of each covered cell: `25%`, or `F25%` if flagged."""
    return tuple(
        face if chance is None else face.strip(COVERED) + percent(chance)
        for face, chance in zip(row, chances, strict=True)
    )


def _points(points: Sequence[Point]) -> str:
    return ", ".join(f"{x} {y}" for x, y in points)


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return faces in columns, under their X and after their Y."""
    columns = [str(x) for x in range(len(rows[0]))]
    width = max(len(face) for row in [columns, *rows] for face in row)
    margin = len(str(len(rows) - 1))
    return [
        f"{label:>{margin}}  " + " ".join(face.rjust(width) for face in row)
        for label, row in [("", columns), *enumerate(rows)]
    ]


def _recentred(start: int, focus: int, visible: int, total: int, margin: int) -> int:
    if scrolled(start, focus, visible, total, margin) == start:
        return start
    return max(0, min(focus - visible // 2, total - visible))
