"""Choosing a word list, maze or board."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from arcade.core.errors import BadFile
from arcade.core.options import File
from arcade.screen.app import App
from arcade.screen.pages.listing import ListPage
from arcade.screen.pages.prompt import PromptPage

_NO_FILE, _TYPE_A_PATH, _PARENT = range(3)
_LONGEST_NOTE = 62


class FilePage(ListPage):
    """Shows the folders, and the files that suit the option. A file is checked as it is chosen."""

    def __init__(
        self, app: App, option: File, present: str | None, accept: Callable[[str | None], None]
    ) -> None:
        super().__init__(app)
        self.title = f"Choose a file for {option.name}"
        self._option = option
        self._accept = accept
        self._folder = Path()
        self._entries: list[tuple[bool, str]] = []
        """Whether each is a file, and its name. Sorted, the folders come first."""
        is_still_there = present is not None and os.path.exists(present)
        self._enter(Path(present).parent if present and is_still_there else Path())

    def _enter(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            names = [name for name in os.listdir(folder) if not name.startswith(".")]
        except OSError as error:
            self.app.say(f"Cannot open {folder}: {error.strerror}.")
            return
        entries = [(not os.path.isdir(folder / name), name) for name in names]
        suffixes = tuple(self._option.suffixes) or ("",)
        self._entries = sorted(
            (entry for entry in entries if not entry[0] or entry[1].lower().endswith(suffixes)),
            key=lambda entry: (entry[0], entry[1].casefold()),
        )
        self._folder, self.chosen = folder, _PARENT

    def rows(self) -> Sequence[tuple[str, str]]:
        fixed = [(f"No file ({self._option.unset})", ""), ("Type a path…", ""), ("../", "up")]
        return fixed + [(name if is_file else f"{name}/", "") for is_file, name in self._entries]

    def note(self) -> str:
        path = str(self._folder)
        return path if len(path) <= _LONGEST_NOTE else "…" + path[-_LONGEST_NOTE:]

    def choose(self) -> None:
        if self.chosen == _NO_FILE:
            self._accept(None)
            self.app.back()
        elif self.chosen == _TYPE_A_PATH:
            self.app.back()
            advice = "Type or paste the path of the file."
            self.app.open(PromptPage(self.app, self.title, advice, "", self._take_typed))
        elif self.chosen == _PARENT:
            self._enter(self._folder.parent)
        else:
            is_file, name = self._entries[self.chosen - _PARENT - 1]
            if is_file:
                self._take(str(self._folder / name))
                self.app.back()
            else:
                self._enter(self._folder / name)

    def _take_typed(self, text: str) -> None:
        # A file dropped on a terminal arrives in quotes.
        path = self._option.parse(text.strip("'\""))
        self._take(str(self._folder / os.path.expanduser(path)))

    def _take(self, path: str) -> None:
        if self._option.check and (problems := self._option.check(path).problems):
            raise BadFile(problems[0])
        self._accept(path)
