"""Which games exist. A game is imported only when it is needed."""

from importlib import import_module

from arcade.core.game import Game

BUILT_IN = {
    "hangman": "arcade.games.hangman.game:Hangman",
    "flappy": "arcade.games.flappy.game:Flappy",
    "nibbler": "arcade.games.nibbler.game:Nibbler",
    "minesweeper": "arcade.games.minesweeper.game:Minesweeper",
}


def find(name: str) -> type[Game]:
    """Return the game called `name`."""
    module, _, attribute = BUILT_IN[name].partition(":")
    kind: type[Game] = getattr(import_module(module), attribute)
    return kind
