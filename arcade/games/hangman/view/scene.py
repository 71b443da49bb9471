"""The screen: the picture beside the card, then the word if it is large, then the keys."""

from arcade import Canvas, Role, Status, Style, shortened
from arcade.games.common import draw_confetti
from arcade.games.hangman.rules.round import Round
from arcade.games.hangman.view import pictures
from arcade.games.hangman.view.card import Card, has_large_clue
from arcade.games.hangman.view.controls import Controls
from arcade.games.hangman.view.keyboard import Keyboard
from arcade.games.hangman.view.slots import LargeWord, large_word

_GAP = 2
_KEYBOARD_ROWS = 6
_RESULT_ROWS = 4
_PARTY_FRAMES = 24


def is_celebrating(round: Round, frame: int) -> bool:
    """Whether the confetti of a win is still falling, this many frames after the end."""
    return round.status is Status.WON and frame < _PARTY_FRAMES


def draw(canvas: Canvas, round: Round, controls: Controls, frame: int) -> None:
    """Draw a round, as large as the window allows. The last row is left for notices."""
    rows, word = _share_rows(canvas, round)
    above = rows + (word.height if word else 0)
    keyboard = Keyboard(round.alphabet, canvas.width - 2, canvas.height - above - 2 + bool(word))
    below = max(keyboard.height, _KEYBOARD_ROWS)
    spare = canvas.height - 1 - above - below
    gap = int(spare > 2)
    top = (spare - gap + 1) // 2
    keys_top = top + above + gap

    scale = word.scale if word else 0
    is_wide = has_large_clue(round, scale, canvas.look)
    card = Canvas(_card_columns(canvas, rows, is_wide), rows, canvas.look)
    Card(card, round, controls, scale).draw()
    _draw_picture_and_card(canvas, top, round, card)
    if word:
        word.draw(canvas, top + rows + gap)
    has_confetti = is_celebrating(round, frame) and canvas.look.motion
    if round.is_over and not has_confetti:
        canvas.result_row = keys_top + (below - _RESULT_ROWS) // 2
    else:
        keyboard.draw(canvas, keys_top + (below - keyboard.height) // 2, round.puzzle.guessed)
    if has_confetti:
        draw_confetti(canvas, frame, _PARTY_FRAMES)
    canvas.centre(canvas.height - 1, shortened(round.notice, canvas.width), Style(Role.YELLOW))


def _share_rows(canvas: Canvas, round: Round) -> tuple[int, LargeWord | None]:
    """Return the picture's rows and the large word. The word comes first, if it can be large."""
    room = canvas.height - 1 - _KEYBOARD_ROWS
    word = large_word(round, canvas.width - 2, room - pictures.FEWEST_ROWS, canvas.look)
    rows = min(room - word.height, canvas.height // 2) if word else canvas.height * 7 // 10
    rows = min(rows, pictures.rows_for(canvas.width // 2 - 2 * _GAP))
    return max(rows - rows % pictures.ROW_STEP, pictures.FEWEST_ROWS), word


def _draw_picture_and_card(canvas: Canvas, top: int, round: Round, card: Canvas) -> None:
    rows, columns = card.height, pictures.columns_for(card.height)
    left = (canvas.width - columns - _GAP - card.width) // 2
    stage = pictures.stage_of(round.puzzle.misses, round.lives)
    name, is_won = round.options["picture"], round.status is Status.WON
    for y, cells in enumerate(pictures.picture(name, stage, is_won, rows, canvas.look), top):
        canvas.put(left, y, cells)
    canvas.paste(left + columns + _GAP, top, card)


def _card_columns(canvas: Canvas, rows: int, is_wide: bool) -> int:
    """Make the card wider than the picture, where there is room."""
    columns = pictures.columns_for(rows)
    room = canvas.width - columns - 2 * _GAP
    return room if is_wide else min(room, max(columns + 12, 60))
