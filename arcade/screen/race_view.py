"""How a race looks: the rivals in the top line, and the podium."""

from collections.abc import Iterable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.game import Game, Status
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width
from arcade.play.race import Placing, verdict
from arcade.screen import round_view, widgets

_BAR = 6
_NAME_WIDTH = 11
_HEADLINE_WIDTH = 26
_PODIUM_WIDTH = 54
_MEDAL_INKS = {1: Role.YELLOW, 2: Role.TEXT, 3: Role.ORANGE}
_BOLD = Style(Role.TEXT, Role.PANEL, bold=True)


def draw_top_line(canvas: Canvas, game: Game, entrants: Sequence[Placing]) -> None:
    """Draw our own headline, then as many players as fit: the leaders, and always ourselves."""
    canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
    canvas.text(1, 0, shortened(game.headline, _HEADLINE_WIDTH), _BOLD)
    ordered = sorted(entrants, key=lambda each: (bool(each.gone), -_progress(each.game)))
    room = canvas.width - _HEADLINE_WIDTH - len(" +99") - 2
    own = next(each for each in ordered if each.is_own)
    labels = {id(own): _label(own)}
    for each in ordered:
        wider = labels | {id(each): _label(each)}
        if len(labels) > 1 and _width_of(wider.values()) > room:
            break
        labels = wider
    more = f" +{len(ordered) - len(labels)}" * (len(labels) < len(ordered))
    x = canvas.width - 1 - _width_of(labels.values()) - len(more)
    for each in (each for each in ordered if id(each) in labels):
        style = widgets.HEADING_ON_CARD if each.is_own else widgets.ON_CARD
        x = canvas.text(x + 2, 0, labels[id(each)], style)
    canvas.text(x, 0, more, widgets.MUTED_ON_CARD)


def _width_of(labels: Iterable[str]) -> int:
    return sum(text_width(label) + 2 for label in labels)


def _progress(game: Game) -> float:
    return game.score if game.fraction_done is None else game.fraction_done


def _label(entrant: Placing) -> str:
    game, name = entrant.game, "You" if entrant.is_own else shortened(entrant.name, _NAME_WIDTH)
    if entrant.gone:
        return f"{name} {entrant.gone}"
    mark = {Status.WON: " ✓", Status.LOST: " ✗"}.get(game.status, "")
    if game.fraction_done is None:
        return f"{name} {game.score}{mark}"
    done = max(0, min(int(_BAR * game.fraction_done), _BAR))
    return f"{name} {'■' * done}{'·' * (_BAR - done)}{mark}"


def draw_result(canvas: Canvas, game: Game, row: int | None, placings: Sequence[Placing]) -> None:
    """Draw the places in the game's own strip, where a podium would hide how the round ended."""
    if row is None:
        draw_podium(canvas, placings)
        return
    results = (
        f"{'You' if each.is_own else shortened(each.name, 12)} {each.result}" for each in placings
    )
    last_line = f"{verdict(placings)}  {' · '.join(results)}"
    round_view.draw_result(canvas, game, row, last_line, is_record=placings[0].is_own)


def draw_podium(canvas: Canvas, placings: Sequence[Placing]) -> None:
    """Draw the places. If they do not all fit, our own takes the last line."""
    shown = list(placings[: canvas.height - 9])
    if not any(each.is_own for each in shown):
        shown[-1:] = [each for each in placings if each.is_own]
    x, y = widgets.card(canvas, _PODIUM_WIDTH, len(shown) + 4, verdict(placings))
    room = _PODIUM_WIDTH - 6
    for row, each in enumerate(shown, y + 1):
        ink = _MEDAL_INKS.get(each.place, Role.MUTED)
        style = widgets.SELECTED if each.is_own else Style(ink, Role.PANEL)
        canvas.fill(x, row, room, 1, style)
        star = "★" if each.place == 1 and not each.gone else " "
        canvas.text(x, row, f" {star}{each.place:2}. {shortened(each.name, 14)}", style)
        widgets.right_aligned(canvas, x + room - 1, row, each.result, style)
