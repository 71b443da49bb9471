"""The screen: the picture and the card side by side, over the keyboard."""

from arcade import Canvas, Role, Status, Style, shortened
from arcade.games.common.confetti import draw_confetti
from arcade.games.hangman.rules.round import Round
from arcade.games.hangman.view import pictures
from arcade.games.hangman.view.card import Card
from arcade.games.hangman.view.controls import Controls
from arcade.games.hangman.view.keyboard import Keyboard

_GAP = 2
_KEYBOARD_ROWS = 6
_RESULT_ROWS = 4
_PARTY_FRAMES = 24


def is_celebrating(round: Round, frame: int) -> bool:
    """Whether the confetti of a win is still falling, this many frames after the end."""
    return round.status is Status.WON and frame < _PARTY_FRAMES


def draw(canvas: Canvas, round: Round, controls: Controls, frame: int) -> None:
    """Draw a round, as large as the window allows. The last row is left for notices."""
    rows = _picture_rows(canvas)
    card = Card(Canvas(_card_columns(canvas, rows), rows, canvas.look), round, controls)
    room = canvas.width - 2, canvas.height - rows - 2
    keyboard = Keyboard(round.alphabet, *room, in_block_letters=card.has_large_word)
    below = max(keyboard.height, _KEYBOARD_ROWS)
    spare = canvas.height - 1 - rows - below
    gap = int(spare > 2)
    top = (spare - gap + 1) // 2
    keys_top = top + rows + gap
    _draw_picture_and_card(canvas, top, round, card)

    has_confetti = is_celebrating(round, frame) and canvas.look.motion
    if round.is_over and not has_confetti:
        canvas.result_row = keys_top + (below - _RESULT_ROWS) // 2
    else:
        keyboard.draw(canvas, keys_top + (below - keyboard.height) // 2, round.puzzle.guessed)
    if has_confetti:
        draw_confetti(canvas, frame, _PARTY_FRAMES)
    canvas.centre(canvas.height - 1, shortened(round.notice, canvas.width), Style(Role.YELLOW))


def _draw_picture_and_card(canvas: Canvas, top: int, round: Round, card: Card) -> None:
    rows = card.canvas.height
    columns = pictures.columns_for(rows)
    left = (canvas.width - columns - _GAP - card.canvas.width) // 2
    stage = pictures.stage_of(round.puzzle.misses, round.lives)
    name, is_won = round.options["picture"], round.status is Status.WON
    for y, cells in enumerate(pictures.picture(name, stage, is_won, rows, canvas.look), top):
        canvas.put(left, y, cells)
    card.draw()
    canvas.paste(left + columns + _GAP, top, card.canvas)


def _card_columns(canvas: Canvas, rows: int) -> int:
    """Make the card a little wider than the picture, where there is room."""
    columns = pictures.columns_for(rows)
    return min(canvas.width - columns - 2 * _GAP, columns + 12)


def _picture_rows(canvas: Canvas) -> int:
    """Give the picture most of the height, or less if that takes over half of the width."""
    rows = min(canvas.height * 7 // 10, pictures.rows_for(canvas.width // 2 - 2 * _GAP))
    return max(rows - rows % pictures.ROW_STEP, pictures.FEWEST_ROWS)
