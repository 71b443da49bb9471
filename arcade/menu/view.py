"""How the menu looks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.hooks import ICON_SIZE
from arcade.core.lettering import block_letters
from arcade.core.style import Look, Role, Style
from arcade.core.text import shortened, text_width
from arcade.menu.options import FIRST_FEW, OptionList, sentence
from arcade.play.daily import DailySet, Sign
from arcade.screen import widgets

_TITLE = "ARCADE"
_TITLE_INKS = (Role.RED, Role.ORANGE, Role.YELLOW, Role.GREEN, Role.BLUE, Role.PURPLE)
_LARGE_ICON_SIZE = (32, 10)
_LARGE_WIDTH, _LARGE_HEIGHT = 144, 41
_ROOMY_HEIGHT = 36
WIDEST = 88
_MOST_SIGNS = 6
_SIGN_INKS = {
    Sign.AT_PAR: Role.YELLOW,
    Sign.WON: Role.GOOD,
    Sign.LOST: Role.BAD,
    Sign.PLAYED: Role.TEXT,
}


class Details(NamedTuple):
    """What the menu says under the games."""

    options: OptionList
    today: DailySet
    best: str
    key_for: Callable[[str], str]
    has_panel: bool


def draw(canvas: Canvas, game_classes: Sequence[type[Game]], chosen: int, details: Details) -> int:
    """Draw the title, the games and the chosen one's details. Return the first row left free."""
    is_roomy = canvas.height >= _ROOMY_HEIGHT
    is_large = canvas.height >= _LARGE_HEIGHT and canvas.width >= _LARGE_WIDTH
    icon_size = _LARGE_ICON_SIZE if is_large else ICON_SIZE
    gap, option = int(is_roomy), details.options.option
    y = (canvas.height - (_LARGE_HEIGHT if is_large else _ROOMY_HEIGHT if is_roomy else 24)) // 2
    spare = not details.has_panel
    y += 3 if is_roomy and spare else spare
    y += _draw_title(canvas, y, is_large=is_roomy) + (2 if is_roomy else spare)
    _draw_games(canvas, y, icon_size, game_classes, chosen, is_focused=option is None)
    y += icon_size[1] + 3
    line = sentence(option.help) if option else game_classes[chosen].blurb
    canvas.centre(y, shortened(line, canvas.width - 2))
    y += 2 + gap
    width = min(canvas.width - 4, WIDEST)
    x, left = (canvas.width - width) // 2, width // 2 - 5
    _draw_options(canvas, x, y, left, details)
    _draw_today(canvas, x + left + 3, y, width - left - 3, details)
    return y + FIRST_FEW + 3 + gap


def _draw_title(canvas: Canvas, y: int, *, is_large: bool) -> int:
    """Draw each letter in its own colour, and return the height."""
    letters = [_letter(letter, is_large=is_large, is_plain=canvas.look.ascii) for letter in _TITLE]
    x = (canvas.width - sum(len(lines[0]) + 2 for lines in letters) + 2) // 2
    for lines, ink in zip(letters, _TITLE_INKS, strict=True):
        for row, line in enumerate(lines, y):
            canvas.text(x, row, line, Style(ink, bold=True))
        x += len(lines[0]) + 2
    return len(letters[0])


def _letter(letter: str, *, is_large: bool, is_plain: bool) -> list[str]:
    wide = ["".join(glyph * 2 for glyph in line) for line in block_letters(letter)]
    if not is_large:
        return [" ", letter, " "] if is_plain else wide
    return [
        "".join("█" if glyph in ("█", half) else " " for glyph in line)
        for line in wide
        for half in "▀▄"
    ]


def _draw_games(
    canvas: Canvas,
    y: int,
    icon_size: tuple[int, int],
    game_classes: Sequence[type[Game]],
    chosen: int,
    *,
    is_focused: bool,
) -> None:
    width, height, count = icon_size[0] + 2, icon_size[1] + 2, len(game_classes)
    step = width + (4 if count * (width + 4) + 4 <= canvas.width else 1)
    visible = min(count, (canvas.width - 4) // step)
    first = scrolled(0, chosen, visible, count, margin=0)
    left = (canvas.width - visible * step + step - width) // 2
    right = left + (visible - 1) * step + width
    for number in range(first, first + visible):
        x, card = left + (number - first) * step, Canvas(width, height, canvas.look)
        _draw_game(card, game_classes[number], is_chosen=number == chosen, is_focused=is_focused)
        canvas.paste(x, y, card)
        canvas.on_click(x, y, width, height, f"game {number}")
    if first:
        canvas.text(left, y + height, f"◀ {first} more", widgets.HEADING)
        canvas.on_click(left, y + height, width, 1, f"game {first - 1}")
    if hidden := count - first - visible:
        widgets.right_aligned(canvas, right, y + height, f"{hidden} more ▶", widgets.HEADING)
        canvas.on_click(right - width, y + height, width, 1, f"game {first + visible}")


def _draw_game(card: Canvas, game_class: type[Game], *, is_chosen: bool, is_focused: bool) -> None:
    card.frame(0, 0, card.width, card.height, widgets.HEADING if is_chosen else widgets.FAINT)
    room = card.width - 2, card.height - 2
    icon = _icon(game_class, room if room in game_class.icon_sizes else ICON_SIZE, card.look)
    card.paste((card.width - icon.width) // 2, (card.height - icon.height) // 2, icon)
    chosen_style = widgets.SELECTED if is_focused else widgets.HEADING
    title = f" {shortened(game_class.title, card.width - 4)} "
    card.centre(card.height - 1, title, chosen_style if is_chosen else Style())


@lru_cache(maxsize=16)
def _icon(game_class: type[Game], size: tuple[int, int], look: Look) -> Canvas:
    icon = Canvas(*size, look)
    with suppress(Exception):  # a plug-in's broken picture is no reason to lose the menu
        game_class.draw_icon(icon)
    return icon


def _draw_options(canvas: Canvas, x: int, y: int, width: int, details: Details) -> None:
    """Draw the first few options, and name any of the others that has been changed."""
    options = details.options
    count, more = len(options.first_few), len(options.options) > len(options.first_few)
    key = f"{details.key_for('options')} show all" if more else ""
    widgets.heading(canvas, x, y, width, "Options", key=key)
    for number in range(count):
        options.draw_row(canvas, x, y + 1 + number, width, number)
    if not options.options:
        canvas.text(x + 1, y + 1, "None", widgets.MUTED)
    others = options.unusual_out_of_sight()
    if text_width(line := " · ".join(others)) > 2 * width:
        line = f"{len(others)} more are set: {line}"
    canvas.text(x + 1, y + FIRST_FEW + 1, shortened(line, 2 * width), Style(Role.ACCENT))
    for row in (y, y + FIRST_FEW + 1)[: 1 + bool(others)] if more else ():
        canvas.on_click(x, row, width, 1, "options")


def _draw_today(canvas: Canvas, x: int, y: int, width: int, details: Details) -> None:
    """Draw the daily set and the scores. A click on either opens it."""
    today = details.today
    widgets.heading(canvas, x, y, width, "Daily set", key=f"{details.key_for('today')} open")
    signs = [state.sign for state in today.states[:_MOST_SIGNS]]
    for number, sign in enumerate(signs):
        draw_sign(canvas, x + 1 + 2 * number, y + 1, sign)
    left = 1 + 2 * len(signs)
    canvas.text(x + left + 1, y + 1, shortened(today.summary, width - left - 1))
    canvas.on_click(x, y, width, 2, "today")
    widgets.heading(canvas, x, y + 3, width, "Scores", key=f"{details.key_for('scores')} open")
    best = shortened(details.best, width - 1)
    canvas.text(x + 1, y + 4, best, Style() if "★" in best else widgets.MUTED)
    canvas.on_click(x, y + 3, width, 2, "scores")


def draw_sign(canvas: Canvas, x: int, y: int, sign: Sign, paper: Role = Role.PAPER) -> None:
    """Draw how a daily round went."""
    canvas.text(x, y, sign.value, Style(_SIGN_INKS.get(sign, Role.MUTED), paper, bold=True))
