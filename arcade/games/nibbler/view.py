"""A round as a player sees it: on the full screen, and in words for text mode."""

from collections.abc import Sequence

from arcade import Canvas, Role, Style, banner, counted, inked, shortened, wrapped
from arcade.games import effects
from arcade.games.common import RAINBOW, Point
from arcade.games.nibbler.campaign import CAMPAIGN
from arcade.games.nibbler.contest import Contest
from arcade.games.nibbler.maze import MARK, START, Flaw, marked, named
from arcade.games.nibbler.rules import DOT_POINTS, Life, Player
from arcade.games.nibbler.scene import scene_of
from arcade.games.nibbler.tiles import CRASHED, HEAVY_LINES, OWN, SECOND, body, tiles_in
from arcade.games.nibbler.window import Window

ENDING_MS, FINALE_MS = 950, 5000
POINTS_MS = 1500
"""How long points are shown at one step a second. It outlasts a step, or they would flicker."""
COLOURS = (OWN, SECOND)
RESULT_HEIGHT = 4
BAR_WIDTH = 12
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


def effect_length_ms(contest: Contest, speed: int) -> int:
    """Return how long the picture moves after a tick."""
    if contest.ending or contest.is_over:
        return ENDING_MS + (FINALE_MS if _has_finale(contest) else 0)
    return POINTS_MS // speed if any(life.is_moving for life in contest.in_play) else 0


def _has_finale(contest: Contest) -> bool:
    return len(contest.levels) == len(CAMPAIGN) and not contest.board.dots_left


def render(canvas: Canvas, contest: Contest, speed: int) -> None:
    """Draw the part of the maze around the heads, as large as the window allows."""
    now, shown = canvas.effect_ms, contest.ending or contest
    if _has_finale(contest) and now >= ENDING_MS:
        _draw_finale(canvas, contest, now - ENDING_MS)
        return
    snakes = {life: CRASHED if life.crash else COLOURS[n] for n, life in enumerate(shown.in_play)}
    scene, (caption, tone) = scene_of(shown.board, snakes), _caption(contest)
    just_fits = scene.height == canvas.height - 1 and len(caption) < 2
    room = (canvas.width, canvas.height - 1 - max(1, len(caption)) + just_fits)
    is_celebrating = not shown.board.dots_left and now < ENDING_MS
    walls = RAINBOW[now // 320 % len(RAINBOW)] if is_celebrating else shown.level.walls
    colours = walls, shown.level.dots, canvas.look
    window = Window(scene, colours, room, _focus(shown), scene.corners[""])
    window.y += 1  # below the status
    window.cover(shown.warning.cells if shown.warning else ())
    shows_points = now < POINTS_MS // speed and not contest.ending
    for player, (life, colour) in zip(shown.players, snakes.items(), strict=True):
        window.draw_ends(life, colour, now * speed / 1000)
        if len(snakes) > 1 and any(each.is_holding for each in snakes):
            window.label(life.snake.head, player.short_name, colour)
        elif shows_points and life.is_moving and life.dots_in_a_row:
            window.tag(life, f"+{DOT_POINTS * life.dots_in_a_row}", shown.level.dots)
        if life.crash:
            sparks = (Role.BAD, Role.ORANGE, Role.YELLOW)
            effects.burst(window.canvas, *window.at(life.snake.head), now, sparks, count=24)
    shake = effects.shake(now) if any(life.crash for life in snakes) else 0
    canvas.paste(window.x + shake, window.y, window.canvas)
    window.steer_by_clicks(canvas, contest.own.life)
    if is_celebrating:
        effects.confetti(canvas, now, ENDING_MS)
        if not contest.is_over:  # or the verdict is about to come
            announce(canvas, "BRAVO!")

    gap, bottom = int(window.y > 3), window.y + window.canvas.height
    _draw_status(canvas, window.y - 1 - gap, shown)
    for y, words in enumerate(caption, min(bottom + gap, canvas.height - len(caption))):
        canvas.centre(y, f" {words} ", tone)
    heads = [window.y + window.at(life.snake.head)[1] for life in snakes]
    canvas.result_row = _clear_of(heads, min(bottom + gap, canvas.height - RESULT_HEIGHT))


def _focus(shown: Contest) -> Point:
    """Return the cell to keep in view: the first at fault, or the one between the heads."""
    if shown.warning:
        return shown.warning.cells[0]
    (x1, y1), (x2, y2) = shown.players[0].life.snake.head, shown.players[-1].life.snake.head
    return (x1 + x2) // 2, (y1 + y2) // 2


def announce(canvas: Canvas, word: str) -> None:
    """Show a word in large letters, in the middle."""
    top = canvas.height // 2 - 2
    canvas.frame(canvas.width // 2 - 17, top - 1, 34, 5, Style(Role.ACCENT))
    banner(canvas, top, word, Style(Role.ACCENT, bold=True))


def _draw_finale(canvas: Canvas, solo: Contest, now_ms: int) -> None:
    """Draw a snake with a stripe for each maze. As it slides in, their names light up."""
    top, middle = (canvas.height - 20) // 2, canvas.width // 2
    for number, start_ms in enumerate(range(0, FINALE_MS - 600, 110)):  # fireworks, all over
        x, y = canvas.width * (1 + number * 5 % 8) // 9, canvas.height * (1 + number * 3 % 5) // 7
        effects.burst(canvas, x, y, now_ms - start_ms, [RAINBOW[number % len(RAINBOW)]])
    is_whole = solo.first_level == 1
    banner(canvas, top, "CHAMPION!" if is_whole else "THE END", Style(Role.YELLOW, bold=True))
    cleared = solo.levels[solo.first_level - 1 :]
    arrived = effects.phase(now_ms, 0, FINALE_MS * 0.6)
    stripes = "".join(body(level.walls, HEAVY_LINES.index("━")) * 2 for level in cleared)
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


def _caption(contest: Contest) -> tuple[list[str], Style]:
    """Return the lines under the maze, and their style. The last crash is left to the result."""
    if ending := contest.ending:
        tone = Style(Role.BAD if ending.board.dots_left else Role.GOOD, bold=True)
        return [] if contest.is_over else [ending.news()], tone
    if contest.warning:
        return wrapped(_in_words(contest.warning), 76), Style(Role.BAD)
    holding = [  # a turn into a wall does not count, so each is told which ways are open
        f"{player.short_name} {'/'.join(player.life.open_ways())}"
        for player in contest.players
        if player.life.is_holding
    ]
    prompt = "Both steer to start:" if len(holding) > 1 else "Waiting for"
    words = f"{prompt} {', '.join(holding)}" if len(contest.players) > 1 else "Steer to start"
    return [words] if holding else [], Style(Role.ACCENT, bold=True)


def _clear_of(heads: Sequence[int], lowest: int) -> int:
    """Return a row for the result that leaves the rows of the heads in view, with one to spare."""
    rows = (lowest, 1, *range(lowest, 1, -1))
    clear = (row for row in rows if not any(row - 1 <= y <= row + RESULT_HEIGHT for y in heads))
    return next(clear, lowest)


def _draw_status(canvas: Canvas, y: int, shown: Contest) -> None:
    """Draw the level, the lives and the dots that are left, in the middle of a row."""
    board, ascii = shown.board, canvas.look.ascii
    title = (shown.level.title, Style(shown.level.walls, bold=True))
    left = (f" {board.dots_left:>{len(str(board.all_dots))}} left", Style())
    if len(shown.players) > 1:
        first, second = (
            _name_tag(player, seat, ascii) for seat, player in enumerate(shown.players)
        )
        parts = [*first, GAP, title, left, GAP, *second]
    else:
        full, empty = "=." if ascii else "━─"
        eaten = BAR_WIDTH * (board.all_dots - board.dots_left) // board.all_dots
        bar = [(full * eaten, Style(Role.GREEN)), (empty * (BAR_WIDTH - eaten), Style(Role.FAINT))]
        heading = [title, GAP] if shown.has_bonus else []  # the top line names a maze from a file
        parts = [*heading, *_hearts(shown.own, ascii), GAP, *bar, left]
    if len(shown.levels) > 1:
        parts.insert(0, (f"Level {shown.level_number}/{len(shown.levels)} ", Style(Role.MUTED)))
    if shown.has_bonus:
        parts += [GAP, (f"Bonus {shown.bonus:<4}", Style(Role.MUTED))]
    cells = [cell for text, style in parts for cell in inked(text, style)]
    canvas.put((canvas.width - len(cells)) // 2, y, cells)


def _name_tag(player: Player, seat: int, ascii: bool) -> Parts:
    """Return a player's name and lives, after a piece of their snake for those without colour."""
    piece, colour = ("@%" if ascii else "◆○")[seat].center(3, "-" if ascii else "─"), COLOURS[seat]
    name = (f" {player.short_name} ", Style(colour, bold=True))
    return [(piece, Style(Role.PAPER, colour)), name, *_hearts(player, ascii)]


def _hearts(player: Player, ascii: bool) -> Parts:
    (heart, spent), lost = "*-" if ascii else "♥♡", player.all_lives - player.lives
    return [(heart * player.lives, Style(Role.RED)), (spent * lost, Style(Role.MUTED))]


def describe(contest: Contest) -> str:
    """Return the maze with the snakes in it, then the same in words."""
    warning = contest.warning
    rows = marked(contest.board.rows, warning.cells if warning else (), MARK)
    lines = with_snakes(rows, contest, rivals_head="2")
    lives = [counted(player.lives, "life", "lives") for player in contest.players]
    if contest.ending and not contest.is_over:
        lines.insert(0, contest.ending.news())
    if contest.has_bonus:
        level = f"Level {contest.level_number} of {len(contest.levels)}, {contest.level.title}"
        lines.append(f"{level}. {lives[0]}. Bonus {contest.bonus}.")
    lines.append(f"{contest.headline()}. {counted(contest.board.dots_left, 'dot')} left.")
    if warning:
        lines.append(_in_words(warning))
    for seat, player in enumerate([] if contest.is_over else contest.players):
        who = f"{player.name}, {lives[seat]}. " if len(contest.players) > 1 else ""
        lines.append(who + surroundings(player.life, contest.in_play))
    return "\n".join(lines)


def with_snakes(rows: Sequence[str], contest: Contest, rivals_head: str) -> list[str]:
    """Return rows of text with the snakes drawn in."""
    for life in contest.in_play:
        is_own = life is contest.own.life
        body, head = ("o", TEXT_HEADS[life.steering.heading]) if is_own else ("%", rivals_head)
        rows = marked(marked(rows, life.snake, body), [life.snake.head], head)
    return list(rows)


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


def _in_words(warning: Flaw) -> str:
    return f"This maze cannot be cleared in one life (see {MARK}): {warning.message}"
