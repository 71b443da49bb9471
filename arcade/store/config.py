"""Reads config.toml. Each mistake is named by its key or line, and the rest still applies."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.keys import NAMED_KEYS, SHARED_KEYS, Key
from arcade.core.options import File, Option
from arcade.core.text import nearest, quoted
from arcade.files import read_bytes, text_and_encoding
from arcade.store.preferences import PREFERENCES

MOST_BYTES = 20_000
MOST_MISTAKES_NAMED = 10
KEYS = "keys"
WAY_OUT = "esc"
_LONGEST_LIST = 12
"""How many lines one value may spread over, in a file that has a mistake."""
_MOST_STATEMENTS = 300
"""How many are read of a file that has a mistake, since each means parsing all before it again."""
_DEEP_KEY = r"""(\.[ \t]*([\w-]++|"(\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*){20}"""
"""tomllib's time and memory grow with the square of the parts of a dotted key."""

Table = dict[str, Any]
Bindings = dict[str, tuple[str, ...]]


class Config:
    """The settings file. A game's part is checked when that game is first used."""

    def __init__(self, path: str, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._mistakes: set[str] = set()
        self._table = self._read() if os.path.exists(path) else {}
        self._keys = self._table.pop(KEYS) if isinstance(self._table.get(KEYS), dict) else {}
        self.preferences = self._accepted(PREFERENCES, _values_in(self._table), "")

    def options(self, game_class: type[Game]) -> Table:
        """Return the defaults that the file gives a game."""
        table = _tables_in(self._table).get(game_class.name, {})
        return self._accepted(game_class.options, table, f"{game_class.name}.")

    def bindings(self, game_class: type[Game] | None) -> Bindings:
        """Return the keys of each rebound command: in the menu, or in a game."""
        shared = self._bindings(SHARED_KEYS, _values_in(self._keys), f"{KEYS}.")
        if game_class is None:
            return shared
        table = _tables_in(self._keys).get(game_class.name, {})
        return shared | self._bindings(
            [*game_class.keys, *SHARED_KEYS], table, f"{KEYS}.{game_class.name}."
        )

    def check_games(self, built_in: Collection[str], installed: Callable[[], list[str]]) -> None:
        """Name each table that is for no game. The slow search runs only if it has to."""
        for prefix, table in (("", self._table), (f"{KEYS}.", self._keys)):
            for name in _tables_in(table):
                if name not in built_in and name not in (games := installed()):
                    cure = nearest(name, [*games, KEYS])
                    self._mistake(f"[{prefix}{name}]", f"there is no such game.{cure}")

    def _read(self) -> Table:
        try:
            data = read_bytes(self.path, MOST_BYTES, "settings file")
            is_plain = data.isascii() and b"\0" not in data
            text, _ = text_and_encoding(data, self.path, is_ours=is_plain)
        except BadFile as error:
            self._warn(str(error))
            return {}
        table, mistakes = _read_leniently(text)
        for line, fault in mistakes:
            self._mistake(f"line {line}", f'{fault.lower()}. Write a setting as name = "Ada"')
        return table

    def _accepted(self, declared: Sequence[Option], table: Table, prefix: str) -> Table:
        options = {option.name: option for option in declared}
        values = {}
        for key, value in table.items():
            try:
                if not (option := options.get(key.replace("_", "-"))):
                    raise BadOption(f"there is no such setting.{_cure(key, options)}")
                values[option.name] = self._located(option, option.accept(value))
            except BadOption as error:
                self._mistake(prefix + key, str(error))
        return values

    def _located(self, option: Option, value: Any) -> Any:
        """Let a file's path start from the folder of the settings, wherever the arcade is run."""
        if isinstance(option, File):
            return os.path.join(os.path.dirname(self.path), os.path.expanduser(value))
        return value

    def _bindings(self, declared: Sequence[Key], table: Table, prefix: str) -> Bindings:
        commands = dict.fromkeys(key.command for key in declared)
        ways_out = {key.command for key in declared if WAY_OUT in key.keys}
        bindings: Bindings = {}
        for command, value in table.items():
            try:
                if command not in commands:
                    raise BadOption(f"there is no such command.{_cure(command, commands)}")
                keys = _free_keys(value, bindings)
                if WAY_OUT in keys and command not in ways_out:
                    raise BadOption(f"{WAY_OUT} is always the way out. Choose another key")
                bindings[command] = keys
            except BadOption as error:
                self._mistake(prefix + command, str(error))
        return bindings

    def _mistake(self, place: str, fault: str) -> None:
        stop = "" if fault.endswith((".", "?")) else "."
        self._mistakes.add(place)
        if len(self._mistakes) <= MOST_MISTAKES_NAMED:
            self._warn(f"{self.path}, {place} is ignored: {fault}{stop}")


def _free_keys(value: object, taken: Bindings) -> tuple[str, ...]:
    """Return one key or a list of keys, none of which the same table has bound already."""
    keys = tuple(map(_key, value if isinstance(value, list) and value else [value]))
    for command, bound in taken.items():
        if both := set(keys) & set(bound):
            raise BadOption(f"{quoted(min(both))} is bound to {command} already")
    return keys


def _key(value: object) -> str:
    text = str(value).lower()
    key = {" ": "space", "escape": "esc", "return": "enter"}.get(text, text)
    if key in NAMED_KEYS or (len(key) == 1 and key.isprintable()):
        return key
    cure = nearest(key, NAMED_KEYS) or ' Give one character, or a name such as "space".'
    raise BadOption(f"{quoted(text)} is not a key.{cure}")


def _cure(mistyped: str, known: Collection[str]) -> str:
    return nearest(mistyped, known) or (f" There are: {', '.join(known)}." if known else "")


def _tables_in(table: Table) -> dict[str, Table]:
    return {key: value for key, value in table.items() if isinstance(value, dict)}


def _values_in(table: Table) -> Table:
    return {key: value for key, value in table.items() if not isinstance(value, dict)}


def _read_leniently(text: str) -> tuple[Table, list[tuple[int, str]]]:
    """Return the TOML that can be understood, and the number and fault of each line that cannot."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if not _fault(text):
        return _parse(text), []
    lines = text.split("\n")
    sound, mistakes, at, statements = "", [], 0, 0
    while at < len(lines):
        statements += not _is_blank(lines[at])
        if statements > _MOST_STATEMENTS:
            mistakes.append((at + 1, "the file is too long to be read on past a mistake"))
            break
        if length := _sound_length(sound, lines[at : at + _LONGEST_LIST]):
            sound += "\n".join(lines[at : at + length]) + "\n"
            at += length
            continue
        mistakes.append((at + 1, _fault(lines[at] + "\n") or _fault(f"{sound}{lines[at]}\n")))
        # What stands under a bad heading must not fall into the table above it.
        skips_table = _is_heading(lines[at])
        at += 1
        while skips_table and at < len(lines) and not _is_heading(lines[at]):
            at += 1
    return _parse(sound), mistakes


def _sound_length(sound: str, lines: list[str]) -> int:
    """Return how many of `lines` make the next statement after `sound`, or 0 if it is faulty."""
    if _is_blank(lines[0]):
        return 0 if _fault(lines[0]) else 1
    for length in range(1, len(lines) + 1 if "[" in lines[0] else 2):
        statement = "\n".join(lines[:length]) + "\n"
        if not _fault(statement) and not _fault(sound + statement):
            return length
    return 0


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _is_heading(line: str) -> bool:
    return line.lstrip().startswith("[")


def _fault(text: str) -> str:
    """Return why this is not TOML, or nothing if it is."""
    if re.search(_DEEP_KEY, text):
        return "a name has too many dots"
    try:
        _parse(text)
    except (ValueError, RecursionError) as error:
        return re.sub(r" \(at .*\)$", "", str(error))
    return ""


def _parse(text: str) -> Table:
    import tomllib  # It is slow to import, and most players have no settings file.

    return tomllib.loads(text)
