"""How the menu looks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.hooks import ICON_SIZE
from arcade.core.lettering import block_letters
from arcade.core.style import Look, Role, Style
from arcade.core.text import shortened
from arcade.menu.options import OptionPanel, sentence
from arcade.screen import widgets
from arcade.screen.keymap import Hint

_TITLE = "ARCADE"
_TITLE_INKS = (Role.RED, Role.ORANGE, Role.YELLOW, Role.GREEN, Role.BLUE, Role.PURPLE)
_LARGE_ICON_SIZE = (32, 10)
_LARGE_WIDTH, _LARGE_HEIGHT = 144, 41
_OPTIONS_WIDTH = 33
_ROOMY_HEIGHT = 36
_WIDEST = 104


def draw(
    canvas: Canvas,
    game_classes: Sequence[type[Game]],
    chosen: int,
    panel: OptionPanel,
    best: str,
    buttons: Sequence[Hint],
) -> None:
    """Draw the title, the games, the chosen one's details and the buttons, from top to bottom."""
    is_roomy = canvas.height >= _ROOMY_HEIGHT
    is_large = canvas.height >= _LARGE_HEIGHT and canvas.width >= _LARGE_WIDTH
    icon_size = _LARGE_ICON_SIZE if is_large else ICON_SIZE
    gap = int(is_roomy)
    details_height = 12 if is_roomy else 9
    y = (canvas.height - (_LARGE_HEIGHT if is_large else _ROOMY_HEIGHT if is_roomy else 24)) // 2
    y += _draw_title(canvas, y, is_large=is_roomy) + 2 * gap
    _draw_games(canvas, y, icon_size, game_classes, chosen, is_focused=panel.option is None)
    y += icon_size[1] + 3
    line = sentence(panel.option.help) if panel.option else game_classes[chosen].blurb
    canvas.centre(y, shortened(line, canvas.width - 2))
    y += 2 + gap
    _draw_details(canvas, y, details_height, game_classes[chosen], panel, best)
    if is_roomy:
        widgets.hint_row(canvas, y + details_height + 2, buttons, Role.PAPER)
    else:
        canvas.fill(0, canvas.height - 2, canvas.width, 1, widgets.ON_CARD)
        widgets.hint_row(canvas, canvas.height - 2, buttons)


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


def _draw_details(
    canvas: Canvas, y: int, height: int, game_class: type[Game], panel: OptionPanel, best: str
) -> None:
    width = min(canvas.width - 4, _WIDEST - 16)
    x = (canvas.width - width) // 2
    _draw_heading(canvas, x, y, _OPTIONS_WIDTH, "Options")
    panel.draw(canvas, x, y + 1, _OPTIONS_WIDTH, height - 1)

    x, width = x + _OPTIONS_WIDTH + 2, width - _OPTIONS_WIDTH - 2
    _draw_heading(canvas, x, y, width, "How to play")
    lines = widgets.paragraphs(game_class.how_to_play, width - 1)
    room = height - (2 if best else 1)
    if len(lines) > room:
        lines = widgets.few_lines(game_class.how_to_play.splitlines()[0], width - 1, room)
    for row, line in enumerate(lines, y + 1):
        canvas.text(x + 1, row, line, widgets.MUTED)
    canvas.on_click(x, y, width, height, "help")
    if best:
        canvas.text(x + 1, y + height - 1, shortened(f"★ {best}", width - 1), widgets.HEADING)


def _draw_heading(canvas: Canvas, x: int, y: int, width: int, text: str) -> None:
    canvas.text(x, y, "─" * width, widgets.FAINT)
    canvas.text(x, y, f" {text} ", Style(bold=True))
