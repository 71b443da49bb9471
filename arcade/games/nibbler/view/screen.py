"""The full screen: the maze, a line above and below it, and the pause after a life ends."""

from functools import partial

from arcade import Button, Canvas, Role, Style, scrolled, text_width, wrapped
from arcade.games.common.confetti import RAINBOW, draw_confetti
from arcade.games.nibbler.rules.life import Fate, Life
from arcade.games.nibbler.rules.maze import MARK, Flaw
from arcade.games.nibbler.rules.run import Level, Run
from arcade.games.nibbler.view.scene import Scene
from arcade.games.nibbler.view.tiles import Paint, Tiles, tiles_in
from arcade.games.nibbler.view.wording import news, warning_words

BAR_WIDTH = 12
ICON = ("╭─────╮", "│┏━▶..│", "│┃╶─╴.│", "│┗━╸..│", "╰─────╯")


def draw_icon(canvas: Canvas) -> None:
    """Draw a tiny maze for the menu."""
    tiles = tiles_in(Paint(Role.BLUE, Role.YELLOW, ascii=canvas.look.ascii))
    for y, symbols in enumerate(ICON):
        canvas.put(0, y, tiles.line(symbols))


class View:
    """All that is only for the eye: scrolling, the size of the cells, and celebration."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._warning: Flaw | None = None
        self._left = self._top = 0

    def render(self, canvas: Canvas, run: Run, warning: Flaw | None) -> None:
        """Draw the part of the maze around the head, as large as the window allows."""
        ending, shown = run.ending, run.ending or run
        scene = self._scene_of(shown.life, warning)
        caption, tone = self._caption(run)
        is_large = scene.width * 4 < canvas.width and scene.height * 2 + 2 < canvas.height
        frame = ending.frame if ending and canvas.look.motion else 0
        paint = _paint(shown.level, shown.life, frame)
        tiles = tiles_in(paint._replace(is_large=is_large, ascii=canvas.look.ascii))
        top, bottom = self._draw_maze(canvas, scene, tiles, max(1, len(caption)))
        if ending and frame and ending.is_a_win:
            draw_confetti(canvas, frame, ending.frames)
        gap = int(top > 3)
        self._draw_status(canvas, top - 1 - gap, run)
        for y, words in enumerate(caption, min(bottom + gap, canvas.height - len(caption))):
            canvas.centre(y, f" {words} ", tone)

    def _scene_of(self, life: Life, warning: Flaw | None) -> Scene:
        if not self._scene or self._scene.life is not life or warning is not self._warning:
            self._scene, self._warning = Scene(life), warning
            for cell in warning.cells if warning else ():
                self._scene.paint(cell, MARK)
        self._scene.catch_up()
        return self._scene

    def _caption(self, run: Run) -> tuple[list[str], Style]:
        if ending := run.ending:
            tone = Role.GOOD if ending.is_a_win else Role.BAD
            return [news(ending, run.lives)], Style(tone, bold=True)
        if self._warning:
            return wrapped(warning_words(self._warning), 76), Style(Role.BAD)
        return ["Steer to start"] * run.life.is_holding, Style(Role.ACCENT, bold=True)

    def _draw_maze(
        self, canvas: Canvas, scene: Scene, tiles: Tiles, caption_lines: int
    ) -> tuple[int, int]:
        """Draw the rows in view, and return the first line used and the one after the last."""
        zoom = 2 if tiles.paint.is_large else 1
        columns = min(scene.width, canvas.width // 2)
        just_fits = scene.height < canvas.height and caption_lines == 1
        rows = scene.height if just_fits else min(scene.height, canvas.height - 1 - caption_lines)
        head_x, head_y = scene.life.snake.head[0] + scene.left, scene.life.snake.head[1] + scene.top
        faults = self._warning.cells if self._warning else ()
        focus_x, focus_y = min(faults, key=lambda cell: cell[::-1], default=scene.life.snake.head)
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

        head = x + ((head_x - self._left) * 2 + 1) * zoom, y + (head_y - self._top) * zoom
        canvas.on_click(0, 0, canvas.width, canvas.height, partial(_steer, scene.life, *head))
        return y, y + height

    def _draw_status(self, canvas: Canvas, y: int, run: Run) -> None:
        shown = run.ending or run
        dots_left, all_dots = shown.life.dots_left, len(shown.level.maze.dots)
        heart, spent, full, empty = "*-=." if canvas.look.ascii else "♥♡━─"
        eaten = BAR_WIDTH * (all_dots - dots_left) // all_dots
        parts = [
            (shown.level.title + "   ", Style(shown.level.walls, bold=True)),
            (heart * run.lives, Style(Role.RED)),
            (spent * (run.all_lives - run.lives) + "   ", Style(Role.MUTED)),
            (full * eaten, Style(Role.GREEN)),
            (empty * (BAR_WIDTH - eaten), Style(Role.FAINT)),
            (f" {dots_left:>{len(str(all_dots))}} left", Style()),
        ]
        if not run.is_single:
            parts.insert(0, (f"Level {shown.level_number}/{len(run.levels)} ", Style(Role.MUTED)))
            parts.append((f"   Bonus {shown.bonus:<4}", Style(Role.MUTED)))
        x = (canvas.width - sum(text_width(text) for text, _ in parts)) // 2
        for text, style in parts:
            x = canvas.text(x, y, text, style)


def _paint(level: Level, life: Life, frame: int) -> Paint:
    if life.fate is Fate.CLEARED and frame:
        return Paint(RAINBOW[frame // 10 % len(RAINBOW)], level.dots)
    if life.has_crashed:
        return Paint(level.walls, level.dots, body=Role.MUTED, head=Role.BAD)
    return Paint(level.walls, level.dots)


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
