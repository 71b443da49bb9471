"""Choosing a word list, maze or board."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from arcade.core.game import Game
from arcade.core.options import File, Options
from arcade.files import bad_file, report_on
from arcade.menu.preview import PreviewPage
from arcade.screen.app import App
from arcade.screen.editor import open_editor
from arcade.screen.listing import ListPage
from arcade.screen.prompt import PromptPage

_LONGEST_NOTE = 62


class FilePage(ListPage):
    """Shows the folders, and the files that suit the option. A file is checked as it is chosen."""

    def __init__(
        self,
        app: App,
        game_class: type[Game],
        option: File,
        present: Options,
        accept: Callable[[Options], None],
    ) -> None:
        super().__init__(app)
        self.title = f"Choose a file for {option.name}"
        self._option = option
        self._present = present
        self._accept = accept
        self._typed: str | None = None
        self._actions: list[tuple[str, str, Callable[[], None]]] = [
            (f"No file ({option.unset})", "", lambda: self._finish(self._values_for(None))),
            ("Type a path…", "", self._ask_for_path),
            ("../", "up", lambda: self._enter(self._folder.parent)),
        ]
        if option.editor:
            self._actions.insert(2, ("Edit or make one…", "", lambda: self._edit(game_class)))
        self._folder = Path()
        self._entries: list[tuple[bool, str]] = []
        """Whether each is a file, and its name. Sorted, the folders come first."""
        path = present[option.name]
        self._enter(Path(path).parent if path and os.path.exists(path) else Path())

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
        self._folder, self.chosen = folder, len(self._actions) - 1

    def rows(self) -> Sequence[tuple[str, str]]:
        fixed = [(left, right) for left, right, _ in self._actions]
        return fixed + [(name if is_file else f"{name}/", "") for is_file, name in self._entries]

    def note(self) -> str:
        path = str(self._folder)
        return path if len(path) <= _LONGEST_NOTE else "…" + path[-_LONGEST_NOTE:]

    def choose(self) -> None:
        if self.chosen < len(self._actions):
            self._actions[self.chosen][2]()
            return
        is_file, name = self._entries[self.chosen - len(self._actions)]
        if is_file:
            self._read(_lasting(str(self._folder / name)))
        else:
            self._enter(self._folder / name)

    def _edit(self, game_class: type[Game]) -> None:
        def use(path: str) -> None:
            self._accept(self._values_for(path))

        self.app.back()
        open_editor(self.app, game_class, self._option, self._present[self._option.name], use)

    def _ask_for_path(self) -> None:
        advice = "Type or paste the path of the file."
        self.app.open(
            PromptPage(self.app, self.title, advice, "", self._note_typed, self._read_typed)
        )

    def _note_typed(self, text: str) -> None:
        # A file dropped on a terminal arrives in quotes.
        path = self._option.parse(text.strip("'\""))
        self._typed = _lasting(str(self._folder / os.path.expanduser(path)))
        if self._option.check and not os.path.isfile(self._typed):
            path, self._typed = self._typed, None
            report_on(self._option, path, {})  # It says at once what is wrong with the name.

    def _read_typed(self) -> None:
        path, self._typed = self._typed, None
        if path:
            self._read(path)

    def _read(self, path: str) -> None:
        page = PreviewPage(self.app, self._option, self._values_for(path), self._finish)
        self.app.open(page)
        page.read()

    def _values_for(self, path: str | None) -> Options:
        """The options that refine one file do not carry over to another."""
        name, refining = self._option.name, self._option.refined_by
        is_same = path is not None and path == self._present[name]
        return {name: path} | {each: self._present[each] if is_same else None for each in refining}

    def _finish(self, values: Options) -> None:
        self.app.back()
        self._accept(values)


def _lasting(path: str) -> str:
    """Refuse a pipe: checking it would use it up, and the round would then wait for ever."""
    if os.path.exists(path) and Path(path).is_fifo():
        raise bad_file(path, "this is a pipe, which can be read only once. Choose a saved file.")
    return path
