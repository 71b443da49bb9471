"""The arena as one person sees it: the maze around their snake, and the table beside it."""

from functools import lru_cache
from itertools import takewhile
from math import ceil

from arcade import Canvas, Ink, Role, Style, block_letters, counted, inked, shortened, text_width
from arcade.games import effects
from arcade.games.nibbler import view
from arcade.games.nibbler.arena import CRASH_POINTS, MOST_SNAKES, TICKS, Arena, Entrant, Wreck
from arcade.games.nibbler.rules import Crash
from arcade.games.nibbler.scene import scene_of
from arcade.games.nibbler.tiles import OWN
from arcade.games.nibbler.window import Window

TABLE_WIDTH = 20
RIVAL_COLOURS = (Role.PINK, Role.BLUE, Role.YELLOW, Role.PURPLE, Role.RED, Role.ORANGE)
NEWS_TICKS = 16
"""How long a crash is spoken of."""
NEW_MOVES = 16
"""For so many moves a player's own snake is pointed out."""
HURRY_SECONDS = 10
_LONGEST_TAG = 8


def _colour(entrant: Entrant, own: Entrant | None = None) -> Role:
    return OWN if entrant is own else RIVAL_COLOURS[(entrant.colour - 1) % len(RIVAL_COLOURS)]


def render(canvas: Canvas, arena: Arena, speed: int) -> None:
    """Draw the arena. An onlooker's view follows the leader."""
    own, snakes, ranking = arena.own, arena.in_maze, arena.ranking()
    scene = scene_of(arena.board, {each.life: _colour(each) for each in snakes}, arena.ticks)
    scene = scene if own.is_away else scene.with_snake(own.life, OWN)
    room = canvas.width - TABLE_WIDTH - 1, canvas.height - 1
    followed = own if own.is_present else next(iter(ranking), own)
    focus = followed.start or followed.life.snake.head
    colours = arena.level.walls, arena.level.dots, canvas.look
    window = Window(scene, colours, room, focus, scene.corners[own.name])

    news = [*takewhile(lambda wreck: arena.ticks - wreck.tick < NEWS_TICKS, reversed(arena.wrecks))]
    for entrant in snakes:
        window.draw_ends(entrant.life, _colour(entrant, own), canvas.effect_ms * speed / 1000)
    _draw_names(window, snakes, own)
    step_ms = 1000 // speed
    for wreck in news if canvas.look.motion and not arena.is_over else ():
        age_ms = (arena.ticks - wreck.tick) * step_ms + min(canvas.effect_ms, step_ms)
        _draw_wreck(window, wreck, own, age_ms)
    canvas.paste(window.x, window.y, window.canvas)

    right, bottom = window.x + window.canvas.width, window.y + window.canvas.height
    seconds = ceil((TICKS - arena.ticks) / speed)
    _draw_table(canvas, window, ranking, own, seconds)
    words, ink = ("Steer to start", Role.ACCENT) if arena.is_idle else _caption(news, own)
    words = shortened(words, window.canvas.width)
    canvas.text((window.x + right - text_width(words)) // 2, bottom, words, Style(ink, bold=True))
    if not own.is_away:
        window.steer_by_clicks(canvas, own.life)
    canvas.result_row = min(bottom, canvas.height - view.RESULT_HEIGHT)
    if arena.is_over and canvas.effect_ms < view.ENDING_MS:
        effects.confetti(canvas, canvas.effect_ms, view.ENDING_MS * arena.has_won(own))
        view.announce(canvas, "TIME!")


def _draw_names(window: Window, snakes: list[Entrant], own: Entrant) -> None:
    """Point out the player's own snake, more loudly while it is new, and then name the rest."""
    if not own.is_away and own.life.moves > NEW_MOVES:
        window.tag(own.life, "YOU", Role.TEXT)
    elif own.start or not own.is_away:
        is_going_up = not own.is_away and own.life.steering.heading == "up"
        window.label(own.start or own.life.snake.head, "YOU", Role.TEXT, is_below=is_going_up)
    if own.start:
        x, y = window.at(own.start)
        window.canvas.text(x - 1, y, "( )", Style(OWN, bold=True))
    for entrant in snakes:
        if entrant is not own:
            window.tag(entrant.life, shortened(entrant.name, _LONGEST_TAG), _colour(entrant))


def _draw_wreck(window: Window, wreck: Wreck, own: Entrant, age_ms: float) -> None:
    if window.shows(wreck.life.snake.head):
        x, y = window.at(wreck.life.snake.head)
        count = 24 if wreck.victim is own else 8
        effects.burst(window.canvas, x, y, age_ms, [_colour(wreck.victim, own)], count=count)
        if wreck.scorer is own and age_ms < 1000:  # the points float up
            row = y - 1 - int(age_ms // 400)
            effects.overlay(window.canvas, x - 2, row, f"+{CRASH_POINTS}", Role.TEXT)


def _caption(news: list[Wreck], own: Entrant) -> tuple[str, Role]:
    """Return a line on the player's latest crash, or else on anyone's."""
    for wreck in news:
        if wreck.victim is own:
            return _in_words(wreck, own), Role.BAD
        if wreck.scorer is own:
            return f"{_in_words(wreck, own)} +{CRASH_POINTS}", Role.GOOD
    return _in_words(news[0], own) if news else "", Role.MUTED


def _in_words(wreck: Wreck, own: Entrant) -> str:
    victim = "You" if wreck.victim is own else wreck.victim.name
    if not wreck.rival:
        return f"{'Your snake' if wreck.victim is own else victim} {wreck.life.crash}."
    rival = "you" if wreck.rival is own else wreck.rival.name
    if wreck.life.crash is Crash.HEAD_ON:
        return f"{victim} met {rival} head on."
    return f"{victim} ran into {rival}."


def _draw_table(
    canvas: Canvas, window: Window, ranking: list[Entrant], own: Entrant, seconds: int
) -> None:
    """Draw the clock and the leaders beside the maze. The player's line is always among them."""
    x, height = window.x + window.canvas.width + 1, window.canvas.height
    ink = Role.BAD if seconds <= HURRY_SECONDS else Role.TEXT
    for y, words in enumerate(_clock(seconds, canvas.look.ascii), window.y):
        canvas.text(x, y, words.center(TABLE_WIDTH), Style(ink))
    scores, top = [entrant.score for entrant in ranking], window.y + 4
    shown = ranking[: height - 4]
    if own.is_present and own not in shown:
        shown[-1:] = [own]
    spacing = 2 if 2 * len(shown) <= height - 8 else 1
    for line, entrant in enumerate(shown):
        place, is_bot = scores.index(entrant.score) + 1, bool(entrant.temper)
        cells = _table_row(place, entrant.name, is_bot, entrant.score, _colour(entrant, own))
        canvas.put(x, top + line * spacing, cells)


@lru_cache(maxsize=4)
def _clock(seconds: int, plain: bool) -> list[str]:
    minutes, rest = str(seconds // 60), f"{seconds % 60:02}"
    large = zip(block_letters(minutes), " ▀▀", block_letters(rest), strict=True)
    return ["", f"{minutes}:{rest}"] if plain else list(map(" ".join, large))


@lru_cache(maxsize=2 * MOST_SNAKES)
def _table_row(place: int, name: str, is_bot: bool, score: int, colour: Role) -> tuple[Ink, ...]:
    """Return a line of the table. Every viewer has the same ones, but for their own."""
    style = Style(Role.PAPER, OWN, bold=True) if colour is OWN else Style(colour)
    words = f"{place:>2} " + (f"{shortened(name, 7)} bot" if is_bot else shortened(name, 11))
    return inked(f"{words}{score:>{TABLE_WIDTH - 1 - text_width(words)}} ", style)


def describe(arena: Arena) -> str:
    """Return the maze with the snakes in it, then the same in words."""
    own, lines = arena.own, view.with_snakes(arena.board.rows, arena, rivals_head="&")
    lines.append(", ".join(f"{each.name} {each.score}" for each in arena.ranking()) + ".")
    lines.append(f"{arena.headline()}. {counted(TICKS - arena.ticks, 'tick')} left.")
    if not own.is_away:
        lines.append(view.surroundings(own.life, arena.in_play))
    elif own.is_present:
        lines.append(f"Your snake is back in {counted(own.due - arena.ticks, 'tick')}.")
    return "\n".join(lines)
