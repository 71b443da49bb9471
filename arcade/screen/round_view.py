"""How a round looks, played or watched: the top line, the game, and its result."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import (
    Canvas,
    Game,
    Ink,
    Role,
    Status,
    Style,
    banner,
    block_letters,
    shortened,
    text_width,
)
from arcade.core.canvas import rows_of
from arcade.play.daily import shown_par
from arcade.play.results import Outcome, shown_score
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.store.preferences import player_key

_GAP = 3
_WIDTH, _HEIGHT = 80, 4
"""The room that a game keeps for its result."""
_VERDICT_MS, _SWEEP_MS = 700, 150
_EMBLEM_WIDTH = 11
_TROPHY = (
    "▄▄▄▄▄▄▄▄▄",
    "█ █████ █",
    " ▀▀███▀▀ ",
    "  ▄▄█▄▄  ",
)
_CROWN = (
    "▄   ▄   ▄",
    "██ ███ ██",
    "█████████",
    "▀▀▀▀▀▀▀▀▀",
)
_BROKEN_HEART = (
    " ▄▄   ▄▄ ",
    "████ ████",
    "▀██▄▀███▀",
    "  ▀█ █▀  ",
)


def draw_top_line(canvas: Canvas, game: Game, mode: str, corner: str) -> None:
    """Draw the title and the mode, the game's headline, and the corner."""
    canvas.put(0, 0, top_line(canvas.width, game.title, mode, game.headline, corner))


def draw_scene(canvas: Canvas, game: Game, rivals: Sequence[Game] = ()) -> int | None:
    """Draw the game between the top line and the footer, and return its row for the result."""
    scene = rows_of(canvas, 1, canvas.height - 2)
    if rivals:
        game.render_race(scene, rivals)
    else:
        game.render(scene)
    canvas.wants_pointer |= scene.wants_pointer
    return None if scene.result_row is None else scene.result_row + 1


@lru_cache(maxsize=300)
def top_line(width: int, title: str, mode: str, headline: str, corner: str) -> list[Ink]:
    """Return the cells of a top line."""
    canvas, corner = Canvas(width, 1), shortened(corner, width // 3)
    canvas.fill(0, 0, width, 1, widgets.ON_CARD)
    widgets.right_aligned(canvas, width - 1, 0, corner, widgets.MUTED_ON_CARD)
    x = canvas.text(1, 0, title.upper(), widgets.HEADING_ON_CARD) + 1
    # The headline is centred, unless a long mode pushes it toward the corner.
    last_start = width - text_width(corner) - text_width(headline) - _GAP - 1
    x = canvas.text(x, 0, shortened(mode, max(1, last_start - x - _GAP)), widgets.MUTED_ON_CARD)
    start = max(x + _GAP, min((width - text_width(headline)) // 2, last_start))
    canvas.text(start, 0, headline, widgets.BOLD_ON_CARD)
    return canvas.rows[0]


def draw_verdict(canvas: Canvas, game: Game, row: int | None) -> None:
    """Close a round's last effect with its verdict, in large letters where the result will be."""
    shown_ms = canvas.effect_ms - max(0, game.effect_length_ms - _VERDICT_MS)
    if shown_ms <= 0:
        return
    top = _top_of_result(canvas, row)
    width = _WIDTH * min(shown_ms, _SWEEP_MS) // _SWEEP_MS
    style = Style(Role.PAPER, _ink_of(game), bold=True)
    canvas.fill((canvas.width - width) // 2, top, width, _HEIGHT, style)
    if width == _WIDTH:
        banner(canvas, top, _large_verdict(game), style)


def _large_verdict(game: Game) -> str:
    if len(block_letters(game.verdict)[0]) <= _WIDTH or game.match_points():
        return game.verdict
    return "You win!" if game.status is Status.WON else "Game over"


def draw_result(
    canvas: Canvas, game: Game, row: int | None, last_line: str, *, is_record: bool = False
) -> None:
    """Draw the verdict, the game's own lines and how the round stands, between two emblems.

    A game that keeps no row for them also gets its score, or else its verdict, in large letters.
    """
    ink = _ink_of(game)
    heading = Style(Role.PAPER, Role.ACCENT if is_record and ink is Role.BAD else ink, bold=True)
    last_style = widgets.HEADING_ON_CARD if is_record else widgets.MUTED_ON_CARD
    lines = [(game.verdict, heading), *result_lines(game, last_line, last_style)]
    widest = max(text_width(line) for line, _ in lines)
    width = min(canvas.width, max(_WIDTH, widest + 2 * _EMBLEM_WIDTH))
    x, y = (canvas.width - width) // 2, _top_of_result(canvas, row)
    if row is None:
        is_scored = type(game.score) is int and game.score > 0 and not (game.timed or game.is_demo)
        canvas.fill(x, y, width, _HEIGHT, widgets.ON_CARD)
        large = str(game.score) if is_scored else _large_verdict(game)
        banner(canvas, y, large, Style(heading.paper, Role.PANEL, bold=True))
        y += _HEIGHT
    canvas.fill(x, y, width, _HEIGHT, widgets.ON_CARD)
    inset = 0 if canvas.look.ascii or widest + 2 * _EMBLEM_WIDTH > width else _EMBLEM_WIDTH
    canvas.fill(x + inset, y, width - 2 * inset, 1, heading)
    for number, (line, style) in enumerate(lines, y):
        canvas.centre(number, shortened(line, width - 2 * inset), style)
    is_crowned = is_record and (game.place is None or game.place[0] == 1)
    emblem = _CROWN if is_crowned else _BROKEN_HEART if ink is Role.BAD else _TROPHY
    style = Style(Role.BAD if emblem is _BROKEN_HEART else Role.YELLOW, Role.PANEL)
    for left in (x, x + width - inset) if inset else ():
        for number, line in enumerate(emblem, y):
            canvas.text(left + 1, number, line, style)


def result_lines(game: Game, last_line: str, last_style: Style) -> list[tuple[str, Style]]:
    """Return what stands under a result's title. A spare row goes above the last line."""
    lines = [(line, widgets.ON_CARD) for line in game.results()[:2]]
    if last_line:
        lines.append((last_line, last_style))
    if len(lines) < _HEIGHT - 1:
        lines.insert(-1, ("", last_style))
    return lines


def _ink_of(game: Game) -> Role:
    if game.match_points():  # One of the two at the keyboard has won, and the other has lost.
        return Role.ACCENT
    return Role.GOOD if game.status is Status.WON else Role.BAD


def _top_of_result(canvas: Canvas, row: int | None) -> int:
    """Return the game's own row, or else the one that centres a result under large letters."""
    return canvas.height // 2 - _HEIGHT if row is None else min(row, canvas.height - 1 - _HEIGHT)


def corner(series: RoundSeries) -> str:
    """Word the corner of the top line: a match score, or the player and what there is to beat."""
    if not series.outcome and (match := series.match_line):
        return match
    game, best = series.game, series.best
    player = shortened(game.player, 12)
    if series.outcome:  # The result says the rest.
        return player
    if game.unranked:
        return f"{player} · not ranked"
    if series.kind.par is not None:
        return f"{player} · {shown_par(series.game_class, series.kind.par)}"
    if best is None:
        return player
    whose = "best" if player_key(best.name) == player_key(game.player) else "record"
    return f"{player} · {whose} {shown_score(series.game_class, best)}"


def after_round(series: RoundSeries, outcome: Outcome) -> str:
    """Word the last line of a result, with as many of its phrases as leave room for the emblems."""
    phrases = series.standing(outcome)
    while len(phrases) > 1 and text_width(" · ".join(phrases)) > _WIDTH - 2 * _EMBLEM_WIDTH:
        phrases.pop()
    return " · ".join(phrases).replace("! ·", " ·")
