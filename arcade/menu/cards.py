"""The menu's pictures: its title, a card for each game, and the sign of a daily round."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.hooks import ICON_SIZE
from arcade.core.lettering import block_letters
from arcade.core.style import Look, Role, Style
from arcade.core.text import shortened
from arcade.play.daily import Sign
from arcade.screen import widgets

_TITLE_INKS = (Role.RED, Role.ORANGE, Role.YELLOW, Role.GREEN, Role.BLUE, Role.PURPLE)
_SIGN_INKS = {
    Sign.AT_PAR: Role.YELLOW,
    Sign.WON: Role.GOOD,
    Sign.LOST: Role.BAD,
    Sign.PLAYED: Role.TEXT,
}


def draw_title(canvas: Canvas, y: int, *, is_tall: bool) -> int:
    """Draw each letter in its own colour, and return the row below them."""
    letters = [_letter(letter, is_tall=is_tall, is_plain=canvas.look.ascii) for letter in "ARCADE"]
    x = (canvas.width - sum(len(lines[0]) + 2 for lines in letters) + 2) // 2
    for lines, ink in zip(letters, _TITLE_INKS, strict=True):
        for row, line in enumerate(lines, y):
            canvas.text(x, row, line, Style(ink, bold=True))
        x += len(lines[0]) + 2
    return y + len(letters[0])


def _letter(letter: str, *, is_tall: bool, is_plain: bool) -> list[str]:
    wide = ["".join(glyph * 2 for glyph in line) for line in block_letters(letter)]
    if not is_tall:
        return [" ", letter, " "] if is_plain else wide
    return [
        "".join("█" if glyph in ("█", half) else " " for glyph in line)
        for line in wide
        for half in "▀▄"
    ]


def draw_games(
    canvas: Canvas,
    y: int,
    icon_size: tuple[int, int],
    games: Sequence[type[Game]],
    chosen: int,
    chosen_style: Style,
) -> int:
    """Draw as many cards as fit, and say how many do not. Return the row below all that."""
    width, height, count = icon_size[0] + 2, icon_size[1] + 2, len(games)
    step = width + (4 if count * (width + 4) + 4 <= canvas.width else 1)
    visible = min(count, (canvas.width - 4) // step)
    first = scrolled(0, chosen, visible, count, margin=0)
    left = (canvas.width - visible * step + step - width) // 2
    for number, game in enumerate(games[first : first + visible], first):
        card, is_chosen = Canvas(width, height, canvas.look), number == chosen
        card.frame(0, 0, width, height, widgets.HEADING if is_chosen else widgets.FAINT)
        icon = _icon(game, icon_size if icon_size in game.icon_sizes else ICON_SIZE, card.look)
        card.paste((width - icon.width) // 2, (height - icon.height) // 2, icon)
        title = f" {shortened(game.title, width - 4)} "
        card.centre(height - 1, title, chosen_style if is_chosen else Style())
        card.on_click(0, 0, width, height, f"game {number}")
        canvas.paste(left + (number - first) * step, y, card)
    if first:
        canvas.text(left, y + height, f"◀ {first} more", widgets.HEADING)
        canvas.on_click(left, y + height, width, 1, f"game {first - 1}")
    if hidden := count - first - visible:
        x = left + (visible - 1) * step
        widgets.right_aligned(canvas, x + width, y + height, f"{hidden} more ▶", widgets.HEADING)
        canvas.on_click(x, y + height, width, 1, f"game {first + visible}")
    return y + height + 1


@lru_cache(maxsize=16)
def _icon(game_class: type[Game], size: tuple[int, int], look: Look) -> Canvas:
    icon = Canvas(*size, look)
    with suppress(Exception):  # a plug-in's broken picture is no reason to lose the menu
        game_class.draw_icon(icon)
    return icon


def draw_sign(canvas: Canvas, x: int, y: int, sign: Sign, paper: Role = Role.PAPER) -> None:
    """Draw how a daily round went."""
    canvas.text(x, y, sign.value, Style(_SIGN_INKS.get(sign, Role.MUTED), paper, bold=True))
