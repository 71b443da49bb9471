"""Key bindings, declared once as data. The keymap, the footer and help derive from them."""

from typing import NamedTuple


class Key(NamedTuple):
    """Any of `keys` sends `command`. The footer shows the first of them with `label`.

    A key is a lower-case character or one of `NAMED_KEYS`.
    """

    command: str
    keys: tuple[str, ...]
    label: str


NAMED_KEYS = (
    *("up", "down", "left", "right", "space", "enter", "tab", "esc", "backspace", "delete"),
    *("insert", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
)

MOVE_KEYS = (
    Key("left", ("left", "a", "h"), "move"),
    Key("up", ("up", "w", "k"), "move"),
    Key("down", ("down", "s", "j"), "move"),
    Key("right", ("right", "d", "l"), "move"),
)
"""Arrows, WASD and hjkl."""
LEFT, UP, DOWN, RIGHT = MOVE_KEYS

# These work in every game, unless the game takes the key for itself.
PAUSE = Key("pause", ("p", "tab"), "pause")
RESTART = Key("restart", ("r",), "restart")
HELP = Key("help", ("?", "f1"), "help")
BACK = Key("back", ("q", "esc"), "back")
SELECT = Key("select", ("enter",), "select")
ROUND_KEYS = (PAUSE, RESTART, HELP, BACK)
SHARED_KEYS = (*ROUND_KEYS, SELECT, *MOVE_KEYS)
