"""How a round looks, played or watched: the top line, the game, and its result."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.core.canvas import Canvas, Ink, rows_of
from arcade.core.game import Game, Status
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width
from arcade.play.history import Outcome, shown_score, shown_totals
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.store.preferences import player_key

_GAP = 3
_STRIP_HEIGHT = 4
_STRIP_WIDTH = 80
_LEAST_CARD_WIDTH = 46


def draw_round(canvas: Canvas, game: Game, mode: str, corner: str) -> int | None:
    """Draw the top line and the game. Return the row that the game keeps for its result, if any."""
    draw_top_line(canvas, game, mode, corner)
    return draw_scene(canvas, game)


def draw_top_line(canvas: Canvas, game: Game, mode: str, corner: str) -> None:
    """Draw the title and the mode, the game's headline, and the corner."""
    canvas.put(0, 0, _top_line(canvas.width, game.title, mode, game.headline, corner))


def draw_scene(canvas: Canvas, game: Game, rivals: Sequence[Game] = ()) -> int | None:
    """Draw the game between the top line and the footer, and return its row for the result."""
    scene = rows_of(canvas, 1, canvas.height - 2)
    if rivals:
        game.render_race(scene, rivals)
    else:
        game.render(scene)
    canvas.wants_pointer |= scene.wants_pointer
    return None if scene.result_row is None else scene.result_row + 1


@lru_cache(maxsize=1)
def _top_line(width: int, title: str, mode: str, headline: str, corner: str) -> list[Ink]:
    canvas, corner = Canvas(width, 1), shortened(corner, width // 3)
    canvas.fill(0, 0, width, 1, widgets.ON_CARD)
    widgets.right_aligned(canvas, width - 1, 0, corner, widgets.MUTED_ON_CARD)
    x = canvas.text(1, 0, title.upper(), widgets.HEADING_ON_CARD) + 1
    # The headline is centred, unless a long mode pushes it toward the corner.
    last_start = width - text_width(corner) - text_width(headline) - _GAP - 1
    x = canvas.text(x, 0, shortened(mode, max(1, last_start - x - _GAP)), widgets.MUTED_ON_CARD)
    start = max(x + _GAP, min((width - text_width(headline)) // 2, last_start))
    canvas.text(start, 0, headline, Style(Role.TEXT, Role.PANEL, bold=True))
    return canvas.rows[0]


def draw_result(
    canvas: Canvas, game: Game, row: int | None, last_line: str, *, is_record: bool = False
) -> None:
    """Draw the verdict, the game's own lines and how the round stands among the others."""
    ink = Role.GOOD if game.status is Status.WON else Role.BAD
    if game.match_points():  # One of the two at the keyboard has won, and the other has lost.
        ink = Role.ACCENT
    last_style = widgets.SELECTED if is_record else widgets.MUTED_ON_CARD
    lines = [(line, widgets.ON_CARD) for line in game.results()[:2]]
    lines += [(f" {last_line} ", last_style)] if last_line else []
    if row is None:
        _draw_card(canvas, game, ink, lines)
    else:
        _draw_strip(canvas, min(row, canvas.height - 1 - _STRIP_HEIGHT), game.verdict, ink, lines)


def _draw_card(canvas: Canvas, game: Game, ink: Role, lines: Sequence[tuple[str, Style]]) -> None:
    """The verdict is the card's title, and a score that is ranked stands large beneath it."""
    score = "" if game.timed or game.is_demo or type(game.score) is not int else str(game.score)
    score_height = BANNER_HEIGHT * bool(score)
    width = min(
        canvas.width, max([_LEAST_CARD_WIDTH, *(text_width(line) + 6 for line, _ in lines)])
    )
    _, y = widgets.card(canvas, width, score_height + len(lines) + 4, "")
    canvas.centre(
        y - 1, f"  {shortened(game.verdict, width - 8)}  ", Style(Role.PAPER, ink, bold=True)
    )
    if score:
        banner(canvas, y, score, widgets.HEADING_ON_CARD)
    for row, (line, style) in enumerate(lines, y + score_height + 1):
        canvas.centre(row, shortened(line, width - 2), style)


def _draw_strip(
    canvas: Canvas, y: int, verdict: str, ink: Role, lines: Sequence[tuple[str, Style]]
) -> None:
    x = (canvas.width - _STRIP_WIDTH) // 2
    canvas.fill(x, y, _STRIP_WIDTH, _STRIP_HEIGHT, widgets.ON_CARD)
    canvas.fill(x, y, _STRIP_WIDTH, 1, Style(Role.PAPER, ink))
    canvas.centre(y, verdict, Style(Role.PAPER, ink, bold=True))
    for row, (line, style) in enumerate(lines, y + 1):
        canvas.centre(row, shortened(line, _STRIP_WIDTH), style)


def corner(series: RoundSeries) -> str:
    """Word the corner of the top line: a match score, or the player and what there is to beat."""
    if match := series.match_line:
        return match
    game, best = series.game, series.best
    player = shortened(game.player, 12)
    if game.unranked:
        return f"{player} · not ranked"
    if best is None:
        return player
    whose = "best" if player_key(best.name) == player_key(game.player) else "record"
    return f"{player} · {whose} {shown_score(series.game_class, best)}"


def after_round(series: RoundSeries, outcome: Outcome) -> str:
    """Word the last line of a result."""
    best = outcome.best and shown_score(series.game_class, outcome.best)
    if match := series.match_line:
        return f"Match: {match}"
    if outcome.share and not outcome.unranked:
        return widgets.without_squares(outcome.share.splitlines()[-1])
    if outcome.is_record:
        return "★ New record! ★" + (f" The old one was {best}" if best else "")
    parts = [f"Not ranked: {outcome.unranked}"] if outcome.unranked else []
    parts += [f"Best {best}"] if best else []
    whole = " · ".join(filter(None, [*parts, shown_totals(outcome.totals)]))
    return whole if text_width(whole) <= _STRIP_WIDTH - 2 else " · ".join(parts)
