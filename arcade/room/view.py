"""The room's own pictures: a race that is gathering, the table of places, and the podium."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arcade import Canvas, File, Role, Style, banner, counted, ordinal, shortened, text_width
from arcade.core.lettering import BANNER_HEIGHT
from arcade.play.race import how_it_is_won
from arcade.room.race import LiveRace, race_options
from arcade.room.room import Member
from arcade.screen import widgets

_GATHERING_WIDTH, _COLUMN_WIDTH, _MOST_ROWS = 80, 25, 10
_TABLE_WIDTH = 60
_STEP_WIDTH, _STEPS_HEIGHT = 16, 6
_STEP_HEIGHTS = {1: 4, 2: 3, 3: 2}
_MEDALS = {1: Role.YELLOW, 2: Role.TEXT, 3: Role.ORANGE}
_IS_READY = Style(Role.GOOD, Role.PANEL, bold=True)


class Line(NamedTuple):
    """One player in the table of places."""

    place: int
    name: str
    result: str
    is_own: bool


def with_wins(name: str, wins: int) -> str:
    """Return a name, with its wins if it has any."""
    return shortened(name, 11) + (f" ★{wins}" if wins else "")


def terms(race: LiveRace) -> list[str]:
    """Return the options that set a race apart, and how it is won, as a line each."""
    usual = race_options(race.game_class, {})
    options = [
        option.name if value is True else f"{option.name} {option.show(value)}"
        for option in race.game_class.options
        if option.in_menu and option.for_races and not isinstance(option, File)
        if (value := race.options[option.name]) is not None and value is not False
        if value != option.default or value != usual[option.name]
    ]
    return [" · ".join(options) or "The usual options.", how_it_is_won(race.sample)]


def draw_gathering(canvas: Canvas, race: LiveRace, member: Member) -> None:
    """Draw the terms, who is ready, and what they wait for. Above stands the countdown."""
    rows = min(max(3, len(race.racers)), _MOST_ROWS)
    height = rows + 9
    top = (canvas.height - 1 - height - BANNER_HEIGHT - 1) // 2
    banner(
        canvas, top, str(race.seconds_left) if race.is_counting_down else "Race", widgets.HEADING
    )
    _, y = widgets.card(canvas, _GATHERING_WIDTH, height, race.title, top + BANNER_HEIGHT + 1)
    for row, line in enumerate(terms(race), y + 1):
        canvas.centre(row, shortened(line, _GATHERING_WIDTH - 4), widgets.ON_CARD)
    columns = -(-len(race.racers) // _MOST_ROWS)
    left = (canvas.width - columns * _COLUMN_WIDTH) // 2 + 1
    for number, racer in enumerate(race.racers.values()):
        column, row = divmod(number, _MOST_ROWS)
        x = left + column * _COLUMN_WIDTH
        style = widgets.HEADING_ON_CARD if racer.member is member else widgets.ON_CARD
        canvas.text(x, y + 4 + row, with_wins(racer.name, race.room.wins[racer.name]), style)
        state = ("ready", _IS_READY) if racer.is_ready else ("waiting", widgets.MUTED_ON_CARD)
        canvas.text(x + 16, y + 4 + row, *state)
    canvas.centre(y + rows + 5, _advice(race, member), widgets.HEADING_ON_CARD)


def _advice(race: LiveRace, member: Member) -> str:
    seconds = race.seconds_left
    starts = f"The race starts in {counted(seconds, 'second')}." if seconds else ""
    if not race.racers[member.name].is_ready:
        return f"Press Enter when you are ready. {starts}".strip()
    if starts:
        return starts if race.is_counting_down else f"Others may still join. {starts}"
    if len(race.racers) > 1:
        return "Waiting for the others to be ready."
    return "Waiting for someone to race. Everyone here is invited."


def draw_countdown(canvas: Canvas, race: LiveRace) -> None:
    """Draw the seconds over a moving game's scene, where its players can see how they start."""
    canvas.centre(0, how_it_is_won(race.sample), widgets.MUTED)
    _, y = widgets.card(canvas, 26, BANNER_HEIGHT + 3, "Everyone starts in", 1)
    banner(canvas, y, str(race.seconds_left), widgets.HEADING_ON_CARD)


def draw_places(
    canvas: Canvas,
    title: str,
    lines: Sequence[Line],
    wins: Mapping[str, int],
    notes: Sequence[str],
    steps: int,
) -> int:
    """Draw the podium, the table and up to two notes. Return the free row beneath them.

    A table that is too long ends with the player's own line.
    """
    rows = min(canvas.height - _STEPS_HEIGHT - 10, 15)
    own = [each for each in lines[rows:] if each.is_own]
    lines = [*lines[: rows - len(own)], *own]
    steps_height, height = _STEPS_HEIGHT if steps else 0, len(lines) + 4
    top = max(0, (canvas.height - 1 - steps_height - height - len(notes) - 2) // 2)
    _draw_steps(canvas, top + steps_height, lines[:steps])
    if steps and top > BANNER_HEIGHT + 2:
        banner(canvas, top - BANNER_HEIGHT - 2, title, widgets.HEADING)
        title = "Places"
    x, y = widgets.card(canvas, _TABLE_WIDTH, height, title, top + steps_height)
    width = _TABLE_WIDTH - 6
    if any(wins.get(each.name) for each in lines):
        widgets.right_aligned(canvas, x + width - 1, y, "total wins", widgets.MUTED_ON_CARD)
    for row, each in enumerate(lines, y + 1):
        ink = _MEDALS.get(each.place, Role.MUTED)
        style = widgets.SELECTED if each.is_own else Style(ink, Role.PANEL)
        canvas.fill(x, row, width, 1, style)
        canvas.text(x, row, f"{each.place:3}. {shortened(each.name, 14)}", style)
        widgets.right_aligned(canvas, x + width - 11, row, each.result, style)
        widgets.right_aligned(canvas, x + width - 1, row, str(wins.get(each.name) or ""), style)
    for row, note in enumerate(notes, y + height - 1):
        canvas.centre(row, shortened(note, canvas.width - 2), widgets.MUTED)
    return y + height + len(notes)


def _draw_steps(canvas: Canvas, floor: int, lines: Sequence[Line]) -> None:
    """The first stands in the middle. Those who share a place stand equally high."""
    middle = (canvas.width - _STEP_WIDTH + (_STEP_WIDTH + 1) * (len(lines) == 2)) // 2
    for each, side in zip(lines, (0, -1, 1), strict=False):
        height, ink = _STEP_HEIGHTS.get(each.place, 1), _MEDALS.get(each.place, Role.MUTED)
        x = middle + side * (_STEP_WIDTH + 1)
        canvas.fill(x, floor - height, _STEP_WIDTH, height, Style(Role.PAPER, ink))
        for y, text, style in (
            (floor - height - 1, shortened(each.name, _STEP_WIDTH), Style(ink, bold=True)),
            (floor - height, ordinal(each.place), Style(Role.PAPER, ink, bold=True)),
        ):
            canvas.text(x + (_STEP_WIDTH - text_width(text)) // 2, y, text, style)
