"""What the menu shows of Hangman. It imports no round, so that the menu starts quickly."""

from arcade import Canvas, Game
from arcade.games.hangman.options import KEYS, OPTIONS
from arcade.games.hangman.view.icon import LARGE, SMALL, draw_icon


class HangmanDeclarations(Game):
    """The title, options, keys and icon."""

    name = "hangman"
    title = "Hangman"
    blurb = "Find the hidden word, letter by letter, before your lives run out."
    how_to_play = (
        "Type or click a letter to guess it. When you know the word, press Enter, type it and "
        "press Enter again. A wrong letter or word costs a life; a repeat costs nothing.\n"
        "Your stat is the letters in the word divided by the letters that you guessed, so solve "
        "it early. Every letter key is a guess: Tab pauses, and frees them."
    )
    options = OPTIONS
    keys = KEYS
    asks_name = True
    icon_sizes = (SMALL, LARGE)

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)
