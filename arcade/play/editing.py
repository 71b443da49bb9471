"""A file that is open in the editor of its kind."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Protocol, cast

from arcade.core.deal import Deal, Json
from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.options import File, Options, settle
from arcade.core.session import Session


class Editor(Protocol):
    """What an editor has beside the keys, actions and picture of a `Game`."""

    material: Json
    """The work as it stands. Each change replaces it."""

    bytes_read: bytes
    """The file as it was opened. Empty for a new one."""
    loss: str
    """A sentence on what those bytes hold that a save would not, or nothing."""

    def save(self, path: str) -> bytes:
        """Write the work and return the bytes written, or raise `BadFile`."""

    def as_material(self, path: str) -> Json:
        """Return the material of a round with the work, or raise `Refused`."""


def editable(game_class: type[Game]) -> list[File]:
    """Return a game's file options that have an editor."""
    return [option for option in game_class.options if isinstance(option, File) and option.editor]


def free_name(path: str, tag: str) -> str:
    """Return a name beside a file's that no file has, such as `ring.TAG.txt`."""
    stem, suffix = os.path.splitext(os.path.expanduser(path))
    names = (f"{stem}.{tag}{number or ''}{suffix}" for number in count())
    return next(name for name in names if not os.path.lexists(name))


class OpenFile:
    """Knows whether the editor holds work that the file does not, and the other way round."""

    def __init__(self, game_class: type[Game], option: File, path: str, start: Options) -> None:
        assert option.editor
        self.game_class, self.option, self.path = game_class, option, path
        self.session = Session(option.editor(path, start))
        self._editor = editor = cast(Editor, self.session.game)
        self._bytes, self._saved, self._loss = editor.bytes_read, editor.material, editor.loss
        if start.get("random") or start.get("level"):
            self.session.act("random" if start.get("random") else f"level {start['level']}")
        if self._bytes and self.has_changes:
            self._loss = f"The file holds a different {option.name}, which saving would replace."

    @property
    def has_changes(self) -> bool:
        """Whether closing now would lose something."""
        return self._editor.material != self._saved

    def warning_for(self, path: str) -> str:
        """Return what a save under this name would destroy, or nothing. Ask before `save`."""
        target = os.path.expanduser(path)
        if not os.path.isfile(target):
            return ""
        if os.path.realpath(target) != os.path.realpath(os.path.expanduser(self.path)):
            return "That file exists."
        with suppress(OSError), open(target, "rb") as file:
            if file.read(len(self._bytes) + 1) == self._bytes:
                return self._loss
        return "The file has been changed from elsewhere since it was read."

    def save(self, path: str) -> None:
        """Write the file, which from now on has this name, or raise `BadFile`."""
        self._bytes = self._editor.save(path)
        self.path, self._saved, self._loss = path, self._editor.material, ""

    def discard(self) -> None:
        """Let the changes go."""
        self._saved = self._editor.material

    def close(self, tell: Callable[[str], None]) -> None:
        """Put any changes in a new file, beside this one or else at home: nobody can be asked."""
        for path in (self.path, os.path.join("~", os.path.basename(self.path))):
            try:
                if self.has_changes:
                    self.save(free_name(path, "unsaved"))
                    tell(f"Your unsaved changes are in {self.path}.")
            except BadFile as problem:
                tell(str(problem))

    def trial(self) -> Session:
        """Return a round with the work as it stands, or raise `Refused` if it cannot be played."""
        deal = Deal(settle(self.game_class.options), 0, self._editor.as_material(self.path))
        return Session(self.game_class(deal))
