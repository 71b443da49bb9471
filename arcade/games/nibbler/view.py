"""A round as a player sees it: on the full screen, and in words for text mode."""

from collections.abc import Sequence
from functools import partial
from weakref import WeakKeyDictionary

from arcade import Button, Canvas, Role, Style, counted, scrolled, shortened, text_width, wrapped
from arcade.games.common import RAINBOW, Point, draw_confetti
from arcade.games.nibbler.maze import MARK, START, Flaw, marked, named
from arcade.games.nibbler.rules import Contest, Life, Player, Position
from arcade.games.nibbler.scene import Scene
from arcade.games.nibbler.tiles import CRASHED, LEFT, RIGHT, SKINS, SNAKES, Paint, Tiles, tiles_in

FRAME_RATE = 30
CRASH_FRAMES, LEVEL_FRAMES, VICTORY_FRAMES = 24, 36, 54
RESULT_HEIGHT = 4
BAR_WIDTH = 12
LONGEST_NAME = 12
GAP = ("   ", Style())
TEXT_HEADS = {"up": "^", "down": "v", "left": "<", "right": ">", None: START}

Parts = list[tuple[str, Style]]


class Ending:
    """The animation of a crash or a cleared maze, which stays in view while the round moves on."""

    def __init__(self, contest: Contest, position: Position) -> None:
        self.position, self.frame = position, 0
        self.is_a_win = not position.board.dots_left
        if self.is_a_win:
            bonus = f" Speed bonus {position.bonus}." if position.bonus else ""
            self.news = f"{position.level.title} cleared!{bonus}"
            self.frames = VICTORY_FRAMES if contest.is_over else LEVEL_FRAMES
        else:
            self.news, self.frames = contest.crash_news(position.in_play), CRASH_FRAMES


class View:
    """Draws one round. It keeps the last scene, and how far a window of each size has scrolled."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._warning: Flaw | None = None
        self._corners: dict[tuple[int, int], Point] = {}

    def render(
        self, canvas: Canvas, contest: Contest, ending: Ending | None, warning: Flaw | None
    ) -> None:
        """Draw the part of the maze around the heads, as large as the window allows."""
        shown = ending.position if ending else contest.position
        scene = self._scene_of(shown, None if ending else warning)
        caption, tone = _caption(contest, ending, warning)
        frame = ending.frame if ending and ending.is_a_win and canvas.look.motion else 0
        paint = Paint(
            RAINBOW[frame // 10 % len(RAINBOW)] if frame else shown.level.walls,
            shown.level.dots,
            tuple(CRASHED if life.crash else SKINS[n] for n, life in enumerate(shown.in_play)),
            scene.width * 4 < canvas.width and scene.height * 2 + 2 < canvas.height,
            canvas.look.ascii,
            not canvas.look.colours,
        )
        top, bottom, heads = self._draw_maze(canvas, scene, tiles_in(paint), max(1, len(caption)))
        steer = partial(_steer, contest.players[0].life, *heads[0])
        canvas.on_click(0, 0, canvas.width, canvas.height, steer)
        if ending and frame:
            draw_confetti(canvas, frame, ending.frames)
        gap = int(top > 3)
        _draw_status(canvas, top - 1 - gap, contest, shown)
        for y, words in enumerate(caption, min(bottom + gap, canvas.height - len(caption))):
            canvas.centre(y, f" {words} ", tone)
        canvas.result_row = _clear_of(heads, bottom + gap, canvas.height)

    def _scene_of(self, shown: Position, warning: Flaw | None) -> Scene:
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
        left, top = self._corners.get((canvas.width, canvas.height), (0, 0))
        left = scrolled(left, focus_x + scene.left, columns, scene.width, columns // 3)
        top = scrolled(top, focus_y + scene.top, rows, scene.height, rows // 3)
        self._corners[canvas.width, canvas.height] = left, top

        height = (rows - 1) * zoom + 1
        x = (canvas.width - columns * 2 * zoom - 1) // 2
        y = max(1, (canvas.height - height + 2 - caption_lines) // 2)
        above = ""
        for row in range(rows):
            symbols = scene.row(top + row)[left : left + columns]
            canvas.put(x, y + row * zoom, tiles.line(symbols))
            if above and tiles.paint.is_large:
                canvas.put(x, y + row * zoom - 1, tiles.seam(above, symbols))
            above = symbols

        left, top = left - scene.left, top - scene.top
        cells = [life.snake.head for life in scene.in_play]
        heads = [(x + ((cx - left) * 2 + 1) * zoom, y + (cy - top) * zoom) for cx, cy in cells]
        return y, y + height, heads

    def _focus(self, scene: Scene) -> Point:
        """Return the cell to keep in view: the first at fault, or the one between the heads."""
        if self._warning and self._warning.cells:
            return min(self._warning.cells, key=lambda cell: cell[::-1])
        (x1, y1), (x2, y2) = scene.in_play[0].snake.head, scene.in_play[-1].snake.head
        return (x1 + x2) // 2, (y1 + y2) // 2


_VIEWS: WeakKeyDictionary[Contest, View] = WeakKeyDictionary()


def view_of(contest: Contest) -> View:
    """Return a round's view. It is kept outside the round, so that drawing changes no state."""
    return _VIEWS.setdefault(contest, View())


def _caption(
    contest: Contest, ending: Ending | None, warning: Flaw | None
) -> tuple[list[str], Style]:
    """Return the lines under the maze, and their style."""
    if ending:
        return [ending.news], Style(Role.GOOD if ending.is_a_win else Role.BAD, bold=True)
    if warning:
        return wrapped(_in_words(warning), 76), Style(Role.BAD)
    holding = [player.name for player in contest.players if player.life.is_holding]
    if len(holding) < len(contest.players):
        prompt = [f"Waiting for {name}" for name in holding]
    else:
        prompt = ["Steer to start" if len(holding) == 1 else "Both steer to start"]
    return prompt, Style(Role.ACCENT, bold=True)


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


def _draw_status(canvas: Canvas, y: int, contest: Contest, shown: Position) -> None:
    """Draw the level, the lives and the dots that are left, in the middle of a row."""
    board, ascii = shown.board, canvas.look.ascii
    title = (shown.level.title, Style(shown.level.walls, bold=True))
    left = (f" {board.dots_left:>{len(str(board.all_dots))}} left", Style())
    if len(contest.players) > 1:
        parts = [
            *_name_tag(contest, 0, ascii),
            GAP,
            title,
            left,
            GAP,
            *_name_tag(contest, 1, ascii),
        ]
    else:
        full, empty = "=." if ascii else "━─"
        eaten = BAR_WIDTH * board.dots_eaten // board.all_dots
        bar = [(full * eaten, Style(Role.GREEN)), (empty * (BAR_WIDTH - eaten), Style(Role.FAINT))]
        parts = [title, GAP, *_hearts(contest, 0, ascii), GAP, *bar, left]
    if contest.level_count > 1:
        parts.insert(0, (f"Level {shown.level_number}/{contest.level_count} ", Style(Role.MUTED)))
    if contest.has_bonus:
        parts += [GAP, (f"Bonus {shown.bonus:<4}", Style(Role.MUTED))]
    x = (canvas.width - sum(text_width(text) for text, _ in parts)) // 2
    for text, style in parts:
        x = canvas.text(x, y, text, style)


def _name_tag(contest: Contest, seat: int, ascii: bool) -> Parts:
    """Return a player's name and lives, after a piece of their snake for those without colour."""
    piece = ("==", "%%")[seat] if ascii else SNAKES[seat].bodies[LEFT + RIGHT] * 2
    colour = SKINS[seat].body
    name = (f" {shortened(contest.players[seat].name, LONGEST_NAME)} ", Style(colour, bold=True))
    return [(piece, Style(Role.PAPER, colour)), name, *_hearts(contest, seat, ascii)]


def _hearts(contest: Contest, seat: int, ascii: bool) -> Parts:
    (heart, spent), lives = "*-" if ascii else "♥♡", contest.players[seat].lives
    lost = contest.all_lives - lives
    return [(heart * lives, Style(Role.RED)), (spent * lost, Style(Role.MUTED))]


def describe(contest: Contest, headline: str, ending: Ending | None, warning: Flaw | None) -> str:
    """Return the maze with the snakes in it, then the same in words."""
    lines = marked(contest.board.rows, warning.cells if warning else (), MARK)
    for seat, life in enumerate(contest.position.in_play):
        body, head = ("%", "2") if seat else ("o", TEXT_HEADS[life.steering.heading])
        lines = marked(marked(lines, life.snake, body), [life.snake.head], head)
    if ending and not contest.is_over:
        lines.insert(0, ending.news)
    if contest.has_bonus:
        level = f"Level {contest.level_number} of {contest.level_count}, {contest.level.title}"
        lines.append(f"{level}. {_lives(contest.players[0])}. Bonus {contest.bonus}.")
    lines.append(f"{headline}. {counted(contest.board.dots_left, 'dot')} left.")
    if warning:
        lines.append(_in_words(warning))
    for player in [] if contest.is_over else contest.players:
        who = f"{player.name}, {_lives(player)}. " if len(contest.players) > 1 else ""
        lines.append(who + _surroundings(player.life, contest.position.in_play))
    return "\n".join(lines)


def _surroundings(life: Life, in_play: Sequence[Life]) -> str:
    steering = life.steering
    ways = [
        f"{direction} (snake)" if any(cell in each.snake for each in in_play) else direction
        for direction, cell in life.open_ways().items()
    ]
    heading = f", heading {steering.heading}" if steering.heading else ""
    words = f"Head at {named(life.snake.head)}{heading}. Open: {', '.join(ways) or 'nothing'}."
    if life.is_holding:
        return f"{words} Turn, then tick to move."
    return f"{words} Queued: {', '.join(steering.turns)}." if steering.turns else words


def _lives(player: Player) -> str:
    return counted(player.lives, "life", "lives")


def _in_words(warning: Flaw) -> str:
    return f"This maze cannot be cleared in one life (see {MARK}): {warning.message}"
