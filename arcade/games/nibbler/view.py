"""A round as a player sees it: on the full screen, and in words for text mode."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from arcade import Canvas, Role, Style, banner, counted, shortened, text_width, wrapped
from arcade.games import effects
from arcade.games.common import RAINBOW, Point
from arcade.games.nibbler.campaign import CAMPAIGN
from arcade.games.nibbler.maze import MARK, START, Flaw, marked, named
from arcade.games.nibbler.rules import DOT_POINTS, Contest, Life, Player, Position
from arcade.games.nibbler.scene import Scene
from arcade.games.nibbler.solo import Solo
from arcade.games.nibbler.tiles import (
    CRASHED,
    HEAVY_LINES,
    LEFT,
    OWN,
    RIGHT,
    SECOND,
    body,
    tiles_in,
)
from arcade.games.nibbler.window import Window

ENDING_MS, FINALE_MS = 950, 5000
COLOURS = (OWN, SECOND)
RESULT_HEIGHT = 4
BAR_WIDTH = 12
LONGEST_NAME = 12
GAP = ("   ", Style())
TEXT_HEADS = {"up": "^", "down": "v", "left": "<", "right": ">", None: START}

_SMALL_ICON = ("╭─────╮", "│┏━@..│", "│┃╶─╴.│", "│┗━╸..│", "╰─────╯")
_LARGE_ICON = (
    "╭─────────────╮",
    "│┏━━━━┓.......│",
    "│┃╭──╮┃╭─╮.╭╮.│",
    "│┃╰──╯┃╰─╯.││.│",
    "│┗━┓  ┗━@..││.│",
    "╰─╮┃╭────╮.╰╯.│",
    "╭─╯┃╰────╯....│",
    "│ ╺┛.......╭──╯",
    "╰──────────╯###",
)

Parts = list[tuple[str, Style]]


class _Kept:
    """The last scene of a round, and how far a window of each size has scrolled."""

    def __init__(self) -> None:
        self.subject: object = None
        self.corners: dict[tuple[int, int], Point] = {}

    def scene_of(self, shown: Position, warning: Flaw | None) -> Scene:
        colours = [CRASHED if life.crash else COLOURS[n] for n, life in enumerate(shown.in_play)]
        if self.subject != (shown.board, colours, warning):
            self.subject = shown.board, colours, warning
            self._scene = Scene(shown.board, [*zip(shown.in_play, colours, strict=True)])
            for cell in warning.cells if warning else ():
                self._scene.paint(cell, MARK)
        self._scene.catch_up()
        return self._scene


_KEPT: WeakKeyDictionary[Contest[Player], _Kept] = WeakKeyDictionary()
"""These are outside the rounds, so that drawing changes no state."""


def effect_length_ms(contest: Contest[Player], speed: int, ending: Position | None) -> int:
    """Return how long the picture moves after a tick."""
    if ending:
        return ENDING_MS + FINALE_MS * _has_finale(contest)
    return _step_effect_ms(speed) * any(player.life.is_moving for player in contest.players)


def _step_effect_ms(speed: int) -> int:
    return 1500 // speed  # longer than a step, so that the points do not flicker between steps


def _has_finale(contest: Contest[Player]) -> bool:
    return contest.level_count == len(CAMPAIGN) and not contest.board.dots_left


def render(
    canvas: Canvas,
    contest: Contest[Player],
    speed: int,
    ending: Position | None,
    warning: Flaw | None,
) -> None:
    """Draw the part of the maze around the heads, as large as the window allows."""
    now = canvas.effect_ms
    if isinstance(contest, Solo) and _has_finale(contest) and now >= ENDING_MS:
        _draw_finale(canvas, contest, now - ENDING_MS)
        return
    shown, kept = ending or contest.position, _KEPT.setdefault(contest, _Kept())
    warning, is_cleared = None if ending else warning, not shown.board.dots_left
    scene, (caption, tone) = kept.scene_of(shown, warning), _caption(contest, ending, warning)
    just_fits = scene.height == canvas.height - 1 and len(caption) < 2
    room = (canvas.width, canvas.height - 1 - max(1, len(caption)) + just_fits)
    is_flashing = is_cleared and now < ENDING_MS
    walls = RAINBOW[now // 320 % len(RAINBOW)] if is_flashing else shown.level.walls
    colours = walls, shown.level.dots, canvas.look
    window = Window(scene, colours, room, _focus(shown, warning), kept.corners)
    window.y += 1  # below the status
    for life, colour in scene.snakes:
        window.draw_ends(life, colour, now * speed / 1000)
        if life.is_moving and life.dots_in_a_row and now < _step_effect_ms(speed) and not ending:
            window.tag(life, f"+{DOT_POINTS * life.dots_in_a_row}", shown.level.dots)
    if len(scene.snakes) > 1 and any(life.is_holding for life in shown.in_play) and not ending:
        for player, colour in zip(contest.players, COLOURS, strict=True):
            window.label(player.life.snake.head, shortened(player.name, LONGEST_NAME), colour)
    has_crashed = bool(ending) and not is_cleared
    canvas.paste(window.x + effects.shake(now) * has_crashed, window.y, window.canvas)
    window.steer_by_clicks(canvas, contest.players[0].life)

    heads = [window.at(life.snake.head) for life in shown.in_play]
    heads = [(window.x + x, window.y + y) for x, y in heads]
    for life, (x, y) in zip(shown.in_play, heads, strict=True):
        if life.crash:
            effects.burst(canvas, x, y, now, (Role.BAD, Role.ORANGE, Role.YELLOW), count=24)
    gap, bottom = int(window.y > 3), window.y + window.canvas.height
    _draw_status(canvas, window.y - 1 - gap, contest, shown)
    for y, words in enumerate(caption, min(bottom + gap, canvas.height - len(caption))):
        canvas.centre(y, f" {words} ", tone)
    canvas.result_row = _clear_of(heads, bottom + gap, canvas.height)
    if is_cleared:
        celebrate(canvas, "CLEAR!", RAINBOW, ENDING_MS)


def _focus(shown: Position, warning: Flaw | None) -> Point:
    """Return the cell to keep in view: the first at fault, or the one between the heads."""
    if warning and warning.cells:
        return min(warning.cells, key=lambda cell: cell[::-1])
    (x1, y1), (x2, y2) = shown.in_play[0].snake.head, shown.in_play[-1].snake.head
    return (x1 + x2) // 2, (y1 + y2) // 2


def celebrate(canvas: Canvas, word: str, sparks: Sequence[Role], length_ms: int) -> None:
    """Show a word in large letters for a while, amid fireworks if there are colours for them."""
    if canvas.effect_ms < length_ms:
        if sparks:
            _draw_fireworks(canvas, canvas.effect_ms, length_ms)
        top = canvas.height // 2 - 2
        canvas.frame(canvas.width // 2 - 17, top - 1, 34, 5, Style(Role.ACCENT))
        banner(canvas, top, word, Style(Role.ACCENT, bold=True))


def _draw_fireworks(canvas: Canvas, now_ms: int, length_ms: int) -> None:
    for number, start_ms in enumerate(range(0, length_ms - 600, 110)):
        x = canvas.width * (1 + number * 5 % 8) // 9
        y = canvas.height * (1 + number * 3 % 5) // 7
        effects.burst(canvas, x, y, now_ms - start_ms, [RAINBOW[number % len(RAINBOW)]])


def _draw_finale(canvas: Canvas, solo: Solo, now_ms: int) -> None:
    """Draw a snake with a stripe for each maze. As it slides in, their names light up."""
    top, middle = (canvas.height - 20) // 2, canvas.width // 2
    _draw_fireworks(canvas, now_ms, FINALE_MS)
    is_whole = solo.first_level == 1
    banner(canvas, top, "CHAMPION!" if is_whole else "THE END", Style(Role.YELLOW, bold=True))
    cleared = solo.levels[solo.first_level - 1 :]
    arrived = effects.phase(now_ms, 0, FINALE_MS * 0.6)
    stripes = "".join(body(level.walls, LEFT + RIGHT) * 2 for level in cleared)
    tiles = tiles_in(OWN, OWN, canvas.look)
    tail, face = tiles.ink("╺━━", Style(cleared[0].walls)), tiles.ink(" •‿• ", tiles.skin(OWN))
    snake = tail + tiles.line(stripes) + face
    canvas.put(round(arrived * (middle + len(snake) // 2)) - len(snake), top + 5, snake)
    for number, level in enumerate(solo.levels):
        is_lit = solo.first_level <= number + 1 <= arrived * len(solo.levels)
        x, y = middle - 28 + number % 4 * 15, top + 8 + number // 4 * 2
        words = f"{'★' if is_lit else ' '} {shortened(level.title, 12)}"
        canvas.text(x, y, words, Style(level.walls, bold=True) if is_lit else Style(Role.FAINT))
    canvas.result_row = top + 15


def draw_icon(canvas: Canvas) -> None:
    """Draw the menu's picture on a canvas of 16 by 5, or of 32 by 10."""
    rows = _LARGE_ICON if canvas.width >= 32 else _SMALL_ICON
    tiles = tiles_in(Role.BLUE, Role.YELLOW, canvas.look)
    bodies = {ord(line): body(OWN, arms) for arms, line in enumerate(HEAVY_LINES)}
    for y, symbols in enumerate(rows, canvas.height - len(rows)):
        canvas.put(0, y, tiles.line(symbols.replace(START, " ").translate(bodies)))
        if START in symbols:
            canvas.put(2 * symbols.index(START), y, tiles.ink(" •<", tiles.skin(OWN, bold=True)))


def _caption(
    contest: Contest[Player], ending: Position | None, warning: Flaw | None
) -> tuple[list[str], Style]:
    """Return the lines under the maze, and their style."""
    if ending:
        return [ending.news], Style(Role.BAD if ending.board.dots_left else Role.GOOD, bold=True)
    if warning:
        return wrapped(_in_words(warning), 76), Style(Role.BAD)
    holding = [  # a turn into a wall does not count, so each is told which ways are open
        f"{player.name[:LONGEST_NAME]} {'/'.join(player.life.open_ways())}"
        for player in contest.players
        if player.life.is_holding
    ]
    prompt = "Both steer to start:" if len(holding) > 1 else "Waiting for"
    words = f"{prompt} {', '.join(holding)}" if len(contest.players) > 1 else "Steer to start"
    return [words] if holding else [], Style(Role.ACCENT, bold=True)


def _clear_of(heads: Sequence[Point], below_maze: int, height: int) -> int:
    """Return the lowest row for the result that leaves every head in view, with a row to spare."""
    lowest = min(below_maze, height - RESULT_HEIGHT)
    for row in (lowest, 1, *range(lowest, 1, -1)):
        if not any(row - 1 <= y <= row + RESULT_HEIGHT for _, y in heads):
            return row
    return lowest


def _draw_status(canvas: Canvas, y: int, contest: Contest[Player], shown: Position) -> None:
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


def _name_tag(contest: Contest[Player], seat: int, ascii: bool) -> Parts:
    """Return a player's name and lives, after a piece of their snake for those without colour."""
    piece, colour = ("@%" if ascii else "◆○")[seat].center(3, "-" if ascii else "─"), COLOURS[seat]
    name = (f" {shortened(contest.players[seat].name, LONGEST_NAME)} ", Style(colour, bold=True))
    return [(piece, Style(Role.PAPER, colour)), name, *_hearts(contest, seat, ascii)]


def _hearts(contest: Contest[Player], seat: int, ascii: bool) -> Parts:
    (heart, spent), lives = "*-" if ascii else "♥♡", contest.players[seat].lives
    lost = contest.players[seat].all_lives - lives
    return [(heart * lives, Style(Role.RED)), (spent * lost, Style(Role.MUTED))]


def describe(
    contest: Contest[Player], headline: str, ending: Position | None, warning: Flaw | None
) -> str:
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
        lines.append(who + surroundings(player.life, contest.position.in_play))
    return "\n".join(lines)


def surroundings(life: Life, in_play: Sequence[Life]) -> str:
    """Return where a head is, and which ways are open to it."""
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
