"""Checks for a game that is still being written, which would cost an installed game too much."""

import ast
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from arcade.catalog.blame import Misdeclared
from arcade.core.canvas import Canvas
from arcade.core.errors import BadFile
from arcade.core.game import Game, Status
from arcade.core.keys import NAMED_KEYS, Key
from arcade.core.session import Session
from arcade.store.replay import Replay

REPLAYS_DIFFERENTLY = (
    "this round ends differently when replayed, so reviews and saves will be wrong. "
    "Take chance from self.rng, not from random, and use no clock or global in the rules."
)
_LEAST_CANVAS = (80, 22)


class _CheckedStatus:
    """Fails on the line that sets a wrong status. With no `__get__`, reading is as usual."""

    def __set__(self, game: Game, status: object) -> None:
        if not isinstance(status, Status):
            raise TypeError(f"status must be arcade.Status.WON, LOST or PLAYING, not {status!r}")
        vars(game)["status"] = status


def guard_status(game_class: type[Game]) -> None:
    """Make a game check each status that it is given."""
    if not hasattr(game_class, "status"):
        game_class.status = _CheckedStatus()  # type: ignore[assignment]


def check_keys(game_class: type[Game], file: str) -> None:
    """Raise an error for a key that could never be pressed as its author meant."""
    for key in game_class.keys:
        if cause := _fault_in(key):
            line = _line_of(key, file)
            raise Misdeclared(cause, file, line) if line else ValueError(cause)


def _fault_in(key: Key) -> str:
    keys: object = key.keys
    if isinstance(keys, str) and len(keys) > 1:
        return f"the keys of {key.command!r} must be a tuple: write ({keys!r},) with the comma"
    for name in key.keys:
        is_character = isinstance(name, str) and len(name) == 1 and name == name.lower().strip()
        if not (is_character or name in NAMED_KEYS):
            return f"{name!r} is no key: give a lower-case character, or a name such as 'space'"
    return ""


def _line_of(key: Key, file: str) -> int | None:
    """Return the line of the call `Key(...)` that spells this key's command out, if one does."""
    for node in ast.walk(ast.parse(Path(file).read_bytes())):
        match node:
            case ast.Call(ast.Name("Key") | ast.Attribute(_, "Key"), [ast.Constant(command), *_]):
                if command == key.command:
                    return node.lineno
    return None


def try_first_frame(game: Game) -> None:
    """Ask a new round for all that its first frame needs, so that it fails now if it is to."""
    with redirect_stdout(StringIO()):
        game.render(Canvas(*_LEAST_CANVAS))
        _ = game.headline, game.mode, game.active_keys(), game.tick_rate


def replays_alike(session: Session) -> bool:
    """Whether the round's deal and actions lead to the same end a second time."""
    try:
        with redirect_stdout(StringIO()):  # the author has had these prints once
            Replay.of(session).verify(type(session.game))
    except BadFile:
        return False
    return True
