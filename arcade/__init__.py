"""Arcade Suite: a menu and four games on one game loop.

The names here are what a game is written with. They are public, and so are `arcade.files`,
`arcade.headless` and `arcade.testing`. Everything else is private.
"""

from arcade.core.canvas import Button, Canvas, Ink, Pointer, inked, scrolled
from arcade.core.deal import Bot, Console, Deal, Json, Memory, Remark, Seat, Standing
from arcade.core.errors import BadFile, BadOption, Refused
from arcade.core.game import Game, Status
from arcade.core.keys import MOVE_KEYS, Key
from arcade.core.lettering import banner, block_letters
from arcade.core.options import (
    Choice,
    File,
    Number,
    Option,
    Options,
    Recording,
    Report,
    Switch,
    Text,
)
from arcade.core.rng import Rng
from arcade.core.session import cell_in, unknown
from arcade.core.style import Look, Role, Style
from arcade.core.text import counted, ordinal, printable, quoted, shortened, text_width, wrapped

__version__ = "1.0.0"

__all__ = [
    "MOVE_KEYS",
    "BadFile",
    "BadOption",
    "Bot",
    "Button",
    "Canvas",
    "Choice",
    "Console",
    "Deal",
    "File",
    "Game",
    "Ink",
    "Json",
    "Key",
    "Look",
    "Memory",
    "Number",
    "Option",
    "Options",
    "Pointer",
    "Recording",
    "Refused",
    "Remark",
    "Report",
    "Rng",
    "Role",
    "Seat",
    "Standing",
    "Status",
    "Style",
    "Switch",
    "Text",
    "banner",
    "block_letters",
    "cell_in",
    "counted",
    "inked",
    "ordinal",
    "printable",
    "quoted",
    "scrolled",
    "shortened",
    "text_width",
    "unknown",
    "wrapped",
]
