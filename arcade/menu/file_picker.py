"""Choosing a word list, maze or board, and seeing how it was read."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from arcade import BadFile, File, Json, Key, Options, wrapped
from arcade.core.errors import ArcadeError
from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, SELECT, UP
from arcade.files import bad_file, report_on
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, Choice, ListPage
from arcade.screen.prompt import PromptPage

_LONGEST_LINE, _MOST_LINES, _PARENT_ROW = 66, 200, 2
_USE = Key("use", SELECT.keys, "use this file")


class _PreviewPage(ListPage):
    """What `arcade check` says of a file, under the other ways to read it, such as its columns.

    `values` holds the path and those choices. A file that cannot be used raises at once.
    """

    def __init__(
        self, app: App, option: File, values: Options, accept: Callable[[Options], None]
    ) -> None:
        self._option, self.values, self._accept = option, dict(values), accept
        self._path = values[option.name]
        super().__init__(app, os.path.basename(self._path))
        self._read()

    def _read(self) -> None:
        self._is_usable = False
        self.app.say(f"Reading {self.title}…")  # A large file takes seconds.
        try:
            self.app.show_now()
            report = report_on(self._option, self._path, self.values)
        finally:
            self.app.say("")
        if report.problems:
            raise BadFile(report.problems[0])
        offered: Json = report.data.get("choices", {})
        self._readings = {
            name: offered[name] for name in self._option.refined_by if name in offered
        }
        entries, _, summary = report.text.partition("\n\n")
        note = wrapped(report.data.get("note", "").partition("\n")[0], _LONGEST_LINE)
        self._lines = [*note, ""] if note else []
        for entry in entries.splitlines()[:_MOST_LINES]:
            parts = enumerate(wrapped(entry, _LONGEST_LINE))
            self._lines += [f"  {part}" if number else part for number, part in parts]
        self._summary, self._is_usable = summary.partition("\n")[0], True

    def rows(self) -> Sequence[tuple[str, str]]:
        choices = [
            (name.replace("-", " ").capitalize(), f"◀ {choice['now']} ▶")
            for name, choice in self._readings.items()
        ]
        return choices + [(line, "") for line in [""] * bool(choices) + self._lines]

    def note(self) -> str:
        return self._summary

    def keys(self) -> Sequence[Key]:
        change = [relabelled(key, "change") for key in (LEFT, RIGHT) if self._readings]
        return (UP, DOWN, *change, *[_USE] * self._is_usable, BACK, *PAGE_KEYS)

    def do(self, command: str) -> None:
        if command == _USE.command:
            self.app.back()
            self._accept(self.values)
        elif command in (LEFT.command, RIGHT.command):
            self.choose(-1 if command == LEFT.command else 1)
        else:
            super().do(command)

    def choose(self, step: int = 1) -> None:
        """Read the file again, with the next value of the choice that the cursor is on."""
        if self.chosen >= len(self._readings):
            return
        name, choice = list(self._readings.items())[self.chosen]
        values, labels = list(choice["offered"]), list(choice["offered"].values())
        place = (labels.index(choice["now"]) + step) % len(labels) if choice["now"] in labels else 0
        if name == "sheet":  # Its columns are not those of the last sheet.
            self.values |= dict.fromkeys(self._option.refined_by)
        self.values[name], self._readings[name] = values[place], {**choice, "now": labels[place]}
        try:
            self._read()
        except ArcadeError as problem:
            self._lines = wrapped(str(problem).replace(self._path, self.title), _LONGEST_LINE)
            self._summary = ""


class FilePage(ListPage):
    """Shows the folders, and the files that suit the option. A file is checked as it is chosen."""

    def __init__(
        self, app: App, option: File, present: Options, accept: Callable[[Options], None]
    ) -> None:
        super().__init__(app, f"Choose a file for {option.name}")
        self._option, self._present, self._accept = option, present, accept
        self._list(Path(), [])
        path = present[option.name]
        self._enter(Path(path).parent if path and os.path.exists(path) else Path())

    def _enter(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            names = sorted((n for n in os.listdir(folder) if n[0] != "."), key=str.casefold)
        except OSError as error:
            self.app.say(f"Cannot open {folder}: {error.strerror}.")
            return
        self._list(folder, names)

    def _list(self, folder: Path, names: list[str]) -> None:
        suffixes = tuple(self._option.suffixes) or ("",)
        folders = [name for name in names if os.path.isdir(folder / name)]
        files = [n for n in names if n.lower().endswith(suffixes) and not os.path.isdir(folder / n)]
        self.choices = [
            Choice(f"No file ({self._option.unset})", lambda: self._finish(self._values_for(None))),
            Choice("Type a path…", self._ask_for_path),
            Choice("../", partial(self._enter, folder.parent)),
            *(Choice(f"{name}/", partial(self._enter, folder / name)) for name in folders),
            *(Choice(name, partial(self._pick, name)) for name in files),
        ]
        self._folder, self.chosen = folder, _PARENT_ROW

    def note(self) -> str:
        path = str(self._folder)
        return path if len(path) <= _LONGEST_LINE else "…" + path[-_LONGEST_LINE:]

    def _pick(self, name: str) -> None:
        self._show(self._checked(str(self._folder / name)))

    def _ask_for_path(self) -> None:
        def check(text: str) -> _PreviewPage:
            path = self._option.parse(text.strip("'\""))  # A dropped file arrives in quotes.
            return self._checked(str(self._folder / os.path.expanduser(path)))

        advice = "Type or paste the path of the file."
        self.app.open(PromptPage(self.app, self.title, advice, "", check, self._show))

    def _checked(self, path: str) -> _PreviewPage:
        # Checking a pipe would use it up, and the round would then wait for ever.
        if os.path.exists(path) and Path(path).is_fifo():
            problem = "this is a pipe, which can be read only once. Choose a saved file."
            raise bad_file(path, problem)
        return _PreviewPage(self.app, self._option, self._values_for(path), self._finish)

    def _show(self, checked: _PreviewPage | None) -> None:
        if checked and self._option.refined_by:
            self.app.open(checked)
        elif checked:
            self._finish(checked.values)

    def _values_for(self, path: str | None) -> Options:
        """The options that refine one file do not carry over to another."""
        name, refining = self._option.name, self._option.refined_by
        is_same = path is not None and path == self._present[name]
        return {name: path} | {each: self._present[each] if is_same else None for each in refining}

    def _finish(self, values: Options) -> None:
        self.app.back()
        self._accept(values)
