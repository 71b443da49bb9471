"""The full screen: the maze, a line above and below it, and where the result may lie."""

from collections.abc import Sequence
from functools import partial

from arcade import Button, Canvas, Role, Style, scrolled, wrapped
from arcade.games.common import RAINBOW, Point, draw_confetti
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.maze import MARK, Flaw
from arcade.games.nibbler.rules.round import Ending, Round
from arcade.games.nibbler.view import wording
from arcade.games.nibbler.view.scene import Scene
from arcade.games.nibbler.view.status import draw_status
from arcade.games.nibbler.view.tiles import CRASHED, SKINS, Paint, Tiles, tiles_in

RESULT_HEIGHT = 4


class View:
    """All that is only for the eye: scrolling, the size of the cells, and celebration."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._warning: Flaw | None = None
        self._left = self._top = 0

    def render(self, canvas: Canvas, round: Round, warning: Flaw | None) -> None:
        """Draw the part of the maze around the heads, as large as the window allows."""
        ending, shown = round.ending, round.ending or round
        scene = self._scene_of(shown, warning)
        caption, tone = _caption(round, warning)
        frame = ending.frame if ending and canvas.look.motion else 0
        is_cheering = bool(ending and frame and ending.is_a_win)
        paint = Paint(
            RAINBOW[frame // 10 % len(RAINBOW)] if is_cheering else shown.level.walls,
            shown.level.dots,
            tuple(CRASHED if life.crash else SKINS[n] for n, life in enumerate(shown.in_play)),
            scene.width * 4 < canvas.width and scene.height * 2 + 2 < canvas.height,
            canvas.look.ascii,
            not canvas.look.colours,
        )
        top, bottom, heads = self._draw_maze(canvas, scene, tiles_in(paint), max(1, len(caption)))
        canvas.on_click(0, 0, canvas.width, canvas.height, partial(_steer, round.life, *heads[0]))
        if ending and is_cheering:
            draw_confetti(canvas, frame, ending.frames)
        gap = int(top > 3)
        draw_status(canvas, top - 1 - gap, round)
        for y, words in enumerate(caption, min(bottom + gap, canvas.height - len(caption))):
            canvas.centre(y, f" {words} ", tone)
        canvas.result_row = _clear_of(heads, bottom + gap, canvas.height)

    def _scene_of(self, shown: Round | Ending, warning: Flaw | None) -> Scene:
        if not self._scene or self._scene.board is not shown.board or warning is not self._warning:
            self._scene, self._warning = Scene(shown.board, shown.in_play), warning
            for cell in warning.cells if warning else ():
                self._scene.paint(cell, MARK)
        self._scene.catch_up()
        return self._scene

    def _draw_maze(
        self, canvas: Canvas, scene: Scene, tiles: Tiles, caption_lines: int
    ) -> tuple[int, int, list[Point]]:
        """Draw the rows in view. Return the first line, the one after the last, and the heads."""
        zoom = 2 if tiles.paint.is_large else 1
        columns = min(scene.width, canvas.width // 2)
        just_fits = scene.height < canvas.height and caption_lines == 1
        rows = scene.height if just_fits else min(scene.height, canvas.height - 1 - caption_lines)
        focus_x, focus_y = self._focus(scene)
        self._left = scrolled(self._left, focus_x + scene.left, columns, scene.width, columns // 3)
        self._top = scrolled(self._top, focus_y + scene.top, rows, scene.height, rows // 3)

        height = (rows - 1) * zoom + 1
        x = (canvas.width - columns * 2 * zoom - 1) // 2
        y = max(1, (canvas.height - height + 2 - caption_lines) // 2)
        above = ""
        for row in range(rows):
            symbols = scene.row(self._top + row)[self._left : self._left + columns]
            canvas.put(x, y + row * zoom, tiles.line(symbols))
            if above and tiles.paint.is_large:
                canvas.put(x, y + row * zoom - 1, tiles.seam(above, symbols))
            above = symbols

        left, top = self._left - scene.left, self._top - scene.top
        cells = [life.snake.head for life in scene.in_play]
        heads = [(x + ((cx - left) * 2 + 1) * zoom, y + (cy - top) * zoom) for cx, cy in cells]
        return y, y + height, heads

    def _focus(self, scene: Scene) -> Point:
        """Return the cell to keep in view: the first at fault, or the one between the heads."""
        if self._warning and self._warning.cells:
            return min(self._warning.cells, key=lambda cell: cell[::-1])
        (x1, y1), (x2, y2) = scene.in_play[0].snake.head, scene.in_play[-1].snake.head
        return (x1 + x2) // 2, (y1 + y2) // 2


def _caption(round: Round, warning: Flaw | None) -> tuple[list[str], Style]:
    if ending := round.ending:
        tone = Role.GOOD if ending.is_a_win else Role.BAD
        return [wording.news(round, ending)], Style(tone, bold=True)
    if warning:
        return wrapped(wording.warning_words(warning), 76), Style(Role.BAD)
    prompt = wording.start_prompt(round)
    return [prompt] if prompt else [], Style(Role.ACCENT, bold=True)


def _clear_of(heads: Sequence[Point], below_maze: int, height: int) -> int:
    """Return the lowest row for the result that leaves every head in view, with a row to spare."""
    lowest = min(below_maze, height - RESULT_HEIGHT)
    for row in (lowest, 1, *range(lowest, 1, -1)):
        if not any(row - 1 <= y <= row + RESULT_HEIGHT for _, y in heads):
            return row
    return lowest


def _steer(life: Life, head_x: int, head_y: int, x: int, y: int, button: Button) -> str | None:
    """Return the turn towards a click: the only one of use, or else along the longer side."""
    across, down = x - head_x, (y - head_y) * 2
    towards = [
        (abs(across), "right" if across > 0 else "left"),
        (abs(down), "down" if down > 0 else "up"),
    ]
    turns = [turn for distance, turn in sorted(towards, reverse=True) if distance > 1]
    useful = [turn for turn in turns if life.steering.accepts(turn, life.open_ways())]
    return useful[0] if useful and button == "left" else None
