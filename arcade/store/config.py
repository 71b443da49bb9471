"""Reads config.toml. Each mistake is named by its key or line, and the rest still applies."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

from arcade import BadFile, BadOption, File, Game, Key, Option, quoted
from arcade.core.keys import NAMED_KEYS, SHARED_KEYS
from arcade.core.text import nearest
from arcade.files import read_bytes, text_and_encoding
from arcade.store.preferences import PREFERENCES

MOST_BYTES = 20_000
MOST_MISTAKES_NAMED = 10
KEYS = "keys"
WAY_OUT = "esc"
_MOST_STATEMENTS = 300
"""How many lines are read of a faulty file, since each means parsing all before it again."""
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
        file = self._read() if os.path.exists(path) else {}
        keys = file.pop(KEYS) if isinstance(file.get(KEYS), dict) else {}
        self._tables = _flattened(file, "") | _flattened(keys, f"{KEYS}.")
        """The values in each table, by the words that lead up to their names."""
        self.preferences = self._accepted(PREFERENCES, "")

    def options(self, game_class: type[Game]) -> Table:
        """Return the defaults that the file gives a game."""
        return self._accepted(game_class.options, f"{game_class.name}.")

    def bindings(self, game_class: type[Game] | None) -> Bindings:
        """Return the keys of each rebound command: in the menu, or in a game."""
        bindings = self._bindings(SHARED_KEYS, f"{KEYS}.")
        if game_class:
            declared = [*game_class.keys, *SHARED_KEYS]
            bindings |= self._bindings(declared, f"{KEYS}.{game_class.name}.")
        return bindings

    def check_games(self, built_in: Collection[str], installed: Callable[[], list[str]]) -> None:
        """Name each table that is for no game. The slow search runs only if it has to."""
        for prefix in self._tables:
            name = prefix.removeprefix(f"{KEYS}.")[:-1]
            if name and name not in built_in and name not in (games := installed()):
                cure = nearest(name, [*games, KEYS])
                self._mistake(f"[{prefix[:-1]}]", f"there is no such game.{cure}")

    def _read(self) -> Table:
        try:
            data = read_bytes(self.path, MOST_BYTES, "settings file")
            is_plain = data.isascii() and b"\0" not in data
            text, _ = text_and_encoding(data, self.path, is_ours=is_plain)
        except BadFile as error:
            self._warn(str(error))
            return {}
        text = text.replace("\N{NO-BREAK SPACE}", " ")
        return _parse(self._without_faults(text) if _fault(text) else text)

    def _without_faults(self, text: str) -> str:
        """Return the statements that are TOML, and name the line of each that is not."""
        sound, is_under_bad_heading = "", False
        lines = enumerate(map(str.strip, text.split("\n")), 1)
        filled = [(number, line) for number, line in lines if line[:1] not in ("", "#")]
        for number, statement in _statements(filled[:_MOST_STATEMENTS]).items():
            is_heading = statement.startswith("[")
            # What stands under a bad heading must not fall into the table above it.
            if is_heading or not is_under_bad_heading:
                fault = _fault(statement) or _fault(sound + statement)
                is_under_bad_heading = is_heading and bool(fault)
                if fault:
                    self._mistake(f"line {number}", f'{fault}. Write a setting as name = "Ada"')
                else:
                    sound += statement
        for number, _ in filled[_MOST_STATEMENTS:][:1]:
            self._mistake(f"line {number}", "the file is too long to be read on past a mistake")
        return sound

    def _accepted(self, declared: Sequence[Option], prefix: str) -> Table:
        options = {option.name: option for option in declared}
        values = {}
        for key, value in self._tables.get(prefix, {}).items():
            try:
                option = options[_known(key.replace("_", "-"), options, "setting")]
                values[option.name] = option.accept(value)
                if isinstance(option, File):  # It is found from here, wherever the arcade is run.
                    path = os.path.expanduser(values[option.name])
                    values[option.name] = os.path.join(os.path.dirname(self.path), path)
            except BadOption as error:
                self._mistake(prefix + key, str(error))
        return values

    def _bindings(self, declared: Sequence[Key], prefix: str) -> Bindings:
        ways_out = {key.command for key in declared if WAY_OUT in key.keys}
        bindings: Bindings = {}
        for command, value in self._tables.get(prefix, {}).items():
            try:
                _known(command, dict.fromkeys(key.command for key in declared), "command")
                keys = tuple(map(_key, value if isinstance(value, list) and value else [value]))
                for other, bound in bindings.items():
                    if both := set(keys) & set(bound):
                        raise BadOption(f"{quoted(min(both))} is bound to {other} already")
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


def _key(value: object) -> str:
    text = str(value).lower()
    key = {" ": "space", "escape": "esc", "return": "enter"}.get(text, text)
    if key in NAMED_KEYS or (len(key) == 1 and key.isprintable()):
        return key
    cure = nearest(key, NAMED_KEYS) or ' Give one character, or a name such as "space".'
    raise BadOption(f"{quoted(text)} is not a key.{cure}")


def _known(name: str, known: Collection[str], kind: str) -> str:
    if name in known:
        return name
    cure = nearest(name, known) or (f" There are: {', '.join(known)}." if known else "")
    raise BadOption(f"there is no such {kind}.{cure}")


def _flattened(table: Table, prefix: str) -> dict[str, Table]:
    values = {key: value for key, value in table.items() if not isinstance(value, dict)}
    return {prefix: values} | {f"{prefix}{key}.": table[key] for key in table if key not in values}


def _statements(lines: list[tuple[int, str]]) -> dict[int, str]:
    """Return each heading and setting by the number of its first line. A list may have more."""
    statements, last = {0: ""}, 0
    for number, line in lines:
        if not (_fault(statements[last]) and _is_part_of_a_list(line)):
            last = number
        statements[last] = statements.get(last, "") + f"{line}\n"
    return statements


def _is_part_of_a_list(line: str) -> bool:
    return not _fault(f"a = [{line}") or not _fault(f"a = [{line}\n]")


def _fault(text: str) -> str:
    """Return why this is not TOML, or nothing if it is."""
    if re.search(_DEEP_KEY, text):
        return "a name has too many dots"
    try:
        _parse(text)
    except (ValueError, RecursionError) as error:
        return str(error).lower().partition(" (at ")[0]
    return ""


def _parse(text: str) -> Table:
    import tomllib  # It is slow to import, and most players have no settings file.

    return tomllib.loads(text)
