"""How a race looks: the places in the top line, and under a finished round."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import Canvas, Game, Ink, Status, ordinal, shortened, text_width
from arcade.play.race import Placing, goes_by_time, verdict
from arcade.screen import widgets
from arcade.screen.round_view import result_lines

_BAR = 6
_HEADLINE_WIDTH = 26
_STRIP_WIDTH, _STRIP_HEIGHT = 80, 4


def draw_top_line(
    canvas: Canvas, game: Game, placings: Sequence[Placing], more: int = 0, watched: str = ""
) -> None:
    """Draw a headline, then the leaders who fit and always ourselves. `more` are not listed.

    If the round is someone else's, `watched` is their name.
    """
    labels = tuple((f"  {_label(each)}", each.is_own) for each in placings)
    canvas.put(0, 0, _top_line(canvas.width, watched, game.headline, labels, more))


@lru_cache(maxsize=64)
def _top_line(
    width: int, watched: str, headline: str, labels: Sequence[tuple[str, bool]], more: int
) -> list[Ink]:
    canvas, shown = Canvas(width, 1), list(labels)
    canvas.fill(0, 0, width, 1, widgets.ON_CARD)
    label = f" Watching {shortened(watched, 11)} " if watched else ""
    used = canvas.text(0, 0, label, widgets.SELECTED)
    used = canvas.text(used + 1, 0, shortened(headline, _HEADLINE_WIDTH), widgets.BOLD_ON_CARD)
    while True:
        rest = f" +{more}" if more else ""
        x = width - 1 - len(rest) - sum(text_width(label) for label, _ in shown)
        others = [number for number, (_, is_own) in enumerate(shown) if not is_own]
        if x >= used or not others:
            break
        del shown[others[-1]]
        more += 1
    for label, is_own in shown:
        x = canvas.text(x, 0, label, widgets.HEADING_ON_CARD if is_own else widgets.ON_CARD)
    canvas.text(x, 0, rest, widgets.MUTED_ON_CARD)
    return canvas.rows[0]


def _label(entrant: Placing) -> str:
    game = entrant.game
    who = f"{ordinal(entrant.place)} {'You' if entrant.is_own else shortened(entrant.name, 11)}"
    if entrant.gone:
        return f"{who} {entrant.gone}"
    mark = {Status.WON: " ✓", Status.LOST: " ✗"}.get(game.status, "")
    if game.fraction_done is None:
        return f"{who} {game.score}{mark}"
    done = max(0, min(int(_BAR * game.fraction_done), _BAR))
    score = "" if goes_by_time(game) else f" {game.score}"
    return f"{who} {'■' * done}{'·' * (_BAR - done)}{score}{mark}"


def draw_result(canvas: Canvas, game: Game, row: int | None, placings: Sequence[Placing]) -> None:
    """Draw how a race with a replay has ended."""
    results = (
        f"{'You' if each.is_own else shortened(each.name, 12)} {each.result}" for each in placings
    )
    own = next(each for each in placings if each.is_own)
    title = f"{verdict(placings)}  {ordinal(own.place)} of {len(placings)}"
    draw_strip(canvas, game, row, title, " · ".join(results))


def draw_strip(canvas: Canvas, game: Game, row: int | None, title: str, last_line: str) -> None:
    """Draw a round's own result under a `title`: the game's verdict knows nothing of places."""
    lowest = canvas.height - 1 - _STRIP_HEIGHT
    x, y = (canvas.width - _STRIP_WIDTH) // 2, lowest if row is None else min(row, lowest)
    canvas.fill(x, y, _STRIP_WIDTH, _STRIP_HEIGHT, widgets.ON_CARD)
    canvas.fill(x, y, _STRIP_WIDTH, 1, widgets.SELECTED)
    lines = [(title, widgets.SELECTED), *result_lines(game, last_line, widgets.ON_CARD)]
    for number, (line, style) in enumerate(lines, y):
        canvas.centre(number, shortened(line, _STRIP_WIDTH), style)
