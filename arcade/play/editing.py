"""A file that is open in the editor of its kind.

An editor is a `Game`. Its `snapshot` is the content, and its `keep` writes that to the file named
in the seat's options. After the action `try`, its `material` is that of a round with the content.
"""

import os
from collections.abc import Callable
from itertools import count

from arcade.core.deal import Deal, Seat
from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.options import File, Options, settle
from arcade.core.session import Session


def editable(game_class: type[Game]) -> list[File]:
    """Return a game's file options that have an editor."""
    return [option for option in game_class.options if isinstance(option, File) and option.editor]


class OpenFile:
    """Knows whether the editor holds work that the file does not."""

    def __init__(self, game_class: type[Game], option: File, path: str, start: Options) -> None:
        assert option.editor
        self.game_class, self.option, self.path = game_class, option, path
        self.editor: Game = option.editor(path, start)
        self.session = Session(self.editor)
        self._saved = self.editor.snapshot()

    @property
    def has_changes(self) -> bool:
        """Whether closing now would lose something."""
        return bool(self.editor.snapshot() != self._saved)

    def save(self, path: str | None = None) -> None:
        """Write the file, under a new name if one is given, or raise `BadFile`."""
        path = path or self.path
        self.editor.keep(Seat({self.option.name: path}, 0, {}))
        self.path, self._saved = path, self.editor.snapshot()

    def discard(self) -> None:
        """Let the changes go."""
        self._saved = self.editor.snapshot()

    def close(self, tell: Callable[[str], None]) -> None:
        """Put any changes in a new file beside this one, since nobody can be asked about them."""
        if not self.has_changes:
            return
        stem, suffix = os.path.splitext(os.path.expanduser(self.path))
        names = (f"{stem}.unsaved{number or ''}{suffix}" for number in count())
        try:
            self.save(next(name for name in names if not os.path.lexists(name)))
            tell(f"Your unsaved changes are in {self.path}.")
        except BadFile as problem:
            tell(str(problem))

    def trial(self) -> Session:
        """Return a round with the present content, or raise `Refused` if it cannot be played."""
        self.session.act("try")
        deal = Deal(settle(self.game_class.options), 0, self.editor.material)
        return Session(self.game_class(deal))
