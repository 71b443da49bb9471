"""A maze file that is open in the editor."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from arcade import BadFile, Deal, Options, Refused
from arcade.core.options import settle
from arcade.core.rng import fresh_seed
from arcade.core.session import Session
from arcade.editor.maze_editor import EMPTY_ROOM, MazeEditor
from arcade.files import read_bytes
from arcade.files.writing import first_free
from arcade.games.nibbler import dealing, maze_files
from arcade.games.nibbler.game import MAZE, Nibbler
from arcade.games.nibbler.maze import Maze


def typed_path(text: str) -> str:
    """Return the path that was typed, perhaps in quotes, or raise `BadOption`."""
    return MAZE.parse(text.strip().strip("'\""))


def free_name(path: str, tag: str) -> str:
    """Return a name beside a file's that no file has, such as `ring.TAG.txt`."""
    stem, suffix = os.path.splitext(os.path.expanduser(path))
    names = (f"{stem}.{tag}{number or ''}{suffix}" for number in count())
    return first_free(names)


class OpenFile:
    """Knows whether the editor holds work that the file does not, and the other way round."""

    def __init__(self, path: str, start: Options) -> None:
        """Open a file, or an empty room for a new one. `start` may name a level, or `random`."""
        maze_files.check_format(path)
        source = os.path.expanduser(path)
        has_content = os.path.exists(source) and (os.path.getsize(source) or os.path.isdir(source))
        self.path = path
        self._bytes = read_bytes(path, maze_files.MAX_BYTES, "maze") if has_content else b""
        maze = maze_files.maze_in(self._bytes, path) if self._bytes else Maze(EMPTY_ROOM)
        editor = MazeEditor(maze.rows, start.get("seed", fresh_seed()))
        self.session, self._editor, self._saved = Session(editor), editor, editor.draft.rows
        if start.get("random") or start.get("level"):
            self.session.act("random" if start.get("random") else f"level {start['level']}")
        self._loss = ""
        """What the file holds that a save would not."""
        if self._bytes and self.has_changes:
            self._loss = "The file holds a different maze, which saving would replace."
        elif self._bytes and not maze_files.survives_saving(self._bytes, path, maze):
            self._loss = "Saving keeps only the cells, not this file's size, colours or symbols."

    @property
    def has_changes(self) -> bool:
        """Whether closing now would lose something."""
        return self._editor.draft.rows != self._saved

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
        self._bytes = maze_files.write_maze(path, self._editor.draft.rows)
        self.path, self._saved, self._loss = path, self._editor.draft.rows, ""

    def discard(self) -> None:
        """Let the changes go."""
        self._saved = self._editor.draft.rows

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
        if flaws := self._editor.maze.flaws():
            raise Refused(f"It cannot be played yet: {flaws[0].message}")
        material = dealing.own_maze(self.path, self._editor.maze)
        return Session(Nibbler(Deal(settle(Nibbler.options), 0, material)))
