"""From keys to commands, with the player's own bindings, and from commands to key names."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from arcade import Key

_ALWAYS_BOUND = {"up", "down", "left", "right", "esc", "tab", "enter"}
"""Rebinding never takes these away, so that no keyboard and no game is left without a way."""
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_AS_KNOWN = {"AWSD": "WASD", "HKJL": "HJKL"}
_SHORT_NAMES = {"pageup": "PgUp", "pagedown": "PgDn", "delete": "Del", "backspace": "Bksp"}


class Hint(NamedTuple):
    """A key and what it does, as the footer or help shows it."""

    keys: str
    label: str
    command: str | None
    second_command: str | None = None
    """That of the second of two keys, such as left and right, so that each can be clicked."""


class Keymap:
    """The keys of one page at one moment. Of two bindings for a key, the earlier wins."""

    def __init__(
        self,
        keys: Sequence[Key],
        rebound: Mapping[str, Sequence[str]],
        takes: Callable[[str], bool] = lambda character: False,
    ) -> None:
        self._keys = keys
        chosen = [(name, key.command) for key in keys for name in rebound.get(key.command, ())]
        usual = [
            (name, key.command)
            for key in keys
            for name in key.keys
            if key.command not in rebound or name in _ALWAYS_BOUND
        ]
        self.commands: dict[str, str] = {}
        for name, command in chosen + usual:
            # A game that takes text keeps its letters, but gives way on any other rebound key.
            is_free = (name, command) in chosen and not name.isalpha()
            if is_free or not (len(name) == 1 and takes(name)):
                self.commands.setdefault(name, command)

    def names(self, command: str) -> list[str]:
        """Return the keys that send `command`, as they are written on screen."""
        return [
            _ARROWS.get(name) or _SHORT_NAMES.get(name) or name.capitalize()
            for name, bound in self.commands.items()
            if bound == command
        ]

    def hints(self, *, every_key: bool = False) -> list[Hint]:
        """Return a hint for each label. Neighbours that share one, as the arrows do, are joined."""
        hints = []
        shown = [key for key in self._keys if key.label and self.names(key.command)]
        for label, group in groupby(shown, lambda key: key.label):
            commands = [key.command for key in group]
            sets = [
                ("" if all(len(name) == 1 for name in names) else "/").join(names)
                for names in zip(*map(self.names, commands), strict=False)
            ]
            keys = " ".join(_AS_KNOWN.get(each, each) for each in sets) if every_key else sets[0]
            hint = Hint(keys, label, *commands) if len(commands) <= 2 else Hint(keys, label, None)
            if hint not in hints:
                hints.append(hint)
        return hints


def relabelled(key: Key, label: str) -> Key:
    """Return `key` with another label; an empty one keeps it out of the footer."""
    return Key(key.command, key.keys, label)
