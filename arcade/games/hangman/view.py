"""The screen: the picture and the card side by side, over the keyboard."""

from typing import TYPE_CHECKING

from arcade import Canvas, Role, Status, Style, shortened
from arcade.games.common.confetti import draw_confetti
from arcade.games.hangman import pictures
from arcade.games.hangman.card import Card
from arcade.games.hangman.keyboard import Keyboard

if TYPE_CHECKING:
    from arcade.games.hangman.game import Hangman

_GAP = 2
_KEYBOARD_ROWS = 6
_RESULT_ROWS = 4
_PARTY_FRAMES = 24


class View:
    """Draws a round, as large as the window allows."""

    def __init__(self, game: "Hangman") -> None:
        self.game = game
        self.frame = 0

    def animate(self) -> bool:
        """Let the confetti of a win fall a little; return False once it is down."""
        self.frame += 1
        return self._is_celebrating

    @property
    def _is_celebrating(self) -> bool:
        return self.game.status is Status.WON and self.frame < _PARTY_FRAMES

    def draw(self, canvas: Canvas) -> None:
        """Draw everything. The last row is left for notices."""
        game = self.game
        rows = _picture_rows(canvas)
        card = Card(Canvas(_card_columns(canvas, rows), rows, canvas.look), game)
        room = canvas.width - 2, canvas.height - rows - 2
        keyboard = Keyboard(game.alphabet, *room, in_block_letters=card.has_large_word)
        below = max(keyboard.height, _KEYBOARD_ROWS)
        spare = canvas.height - 1 - rows - below
        gap = int(spare > 2)
        top = (spare - gap + 1) // 2
        keys_top = top + rows + gap
        self._draw_scene(canvas, top, card)

        is_celebrating = self._is_celebrating and canvas.look.motion
        if game.is_over and not is_celebrating:
            canvas.result_row = keys_top + (below - _RESULT_ROWS) // 2
        else:
            keyboard.draw(canvas, keys_top + (below - keyboard.height) // 2, game.puzzle.guessed)
        if is_celebrating:
            draw_confetti(canvas, self.frame, _PARTY_FRAMES)
        canvas.centre(canvas.height - 1, shortened(game.notice, canvas.width), Style(Role.YELLOW))

    def _draw_scene(self, canvas: Canvas, top: int, card: Card) -> None:
        game, rows = self.game, card.canvas.height
        columns = pictures.columns_for(rows)
        left = (canvas.width - columns - _GAP - card.canvas.width) // 2
        stage = pictures.stage_of(game.puzzle.misses, game.lives)
        name, is_won = game.deal.options["picture"], game.status is Status.WON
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
