"""All that is kept in one data folder, and the dictionaries in which games remember things."""

import json
import os
from collections.abc import Iterator, MutableMapping, Sequence
from typing import Any

from arcade.store.columns import json_text, json_value, number
from arcade.store.database import Database
from arcade.store.file import Warn
from arcade.store.history import History
from arcade.store.players import Players
from arcade.store.preferences import player_key
from arcade.store.saves import Saves
from arcade.store.scores import Scores

CHOICES = ""
"""The owner of the menu's choices. No game can have this name."""


class Store:
    """The store of one process, which any number of profiles may share.

    It makes no file until something is written. `warn` is told of whatever goes wrong with it.
    """

    def __init__(self, folder: str, warn: Warn) -> None:
        self.folder = folder
        self.database = Database(folder, warn)
        self.history = History(self.database)
        self.players = Players(self.database)
        self.saves = Saves(self.database)
        self.scores = Scores(self.database)
        self.in_background = self.database.in_background
        self.strict = self.database.strict
        self._memories: dict[tuple[str, str], StoredMemory] = {}

    def memory(self, owner: str, name: str = "") -> "StoredMemory":
        """Return what a game or another owner keeps: for everyone, or for one player."""
        place = owner, player_key(name)
        return self._memories.setdefault(place, StoredMemory(self.database, *place))

    def secret(self) -> str:
        """Return this store's random secret, which is made once, or raise `Unavailable`."""
        choices = self.memory(CHOICES)
        with self.strict():
            if "secret" not in choices:
                choices.change("remember once", "secret", json.dumps(os.urandom(32).hex()))
            return str(choices.get("secret") or os.urandom(32).hex())  # It may be damaged.


class StoredMemory(MutableMapping[str, Any]):
    """One owner's JSON values, shared or a player's.

    A key that could not be read seems to be missing, so what is assigned to it next was worked out
    from nothing. That value is never stored, and lasts only until the real one can be read.
    Keys are stored as JSON too, since one made from a file's name need not be valid Unicode.
    """

    def __init__(self, database: Database, owner: str, player: str) -> None:
        self._database = database
        self._whose = {"owner": owner, "player": player}
        self._stand_ins: dict[str, str] = {}
        """The keys whose last read failed, each with the JSON that stands in for its value."""

    def __getitem__(self, key: str) -> Any:
        if not (text := self._text(key)):
            raise KeyError(key)
        return json.loads(text)

    def __setitem__(self, key: str, value: Any) -> None:
        text = json.dumps(value, separators=(",", ":"))
        if key in self._stand_ins:
            self._stand_ins[key] = text
        elif text != self._text(key):
            self.change("remember", key, text)

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        if key in self._stand_ins:
            self._stand_ins[key] = ""
        else:
            self.change("forget", key)

    def __iter__(self) -> Iterator[str]:
        query = "SELECT key FROM memory WHERE owner = ? AND player = ?"
        stored = self._database.read(json_value, query, *self._whose.values())
        keys = dict.fromkeys([*map(str, stored), *self._stand_ins])
        return iter([key for key in keys if key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def numbers(self, keys: Sequence[str]) -> dict[str, float]:
        """Return those of the keys that are stored, each with its number, in one query."""
        marks = ", ".join("?" * len(keys))
        query = f"SELECT key, value FROM memory WHERE owner = ? AND player = ? AND key IN ({marks})"
        values = *self._whose.values(), *map(json.dumps, keys)
        return dict(self._database.read(_named_number, query, *values))

    def change(self, change: str, key: str, text: str = "") -> None:
        """Make one of the store's changes to a key, whether or not it could be read."""
        self._stand_ins.pop(key, None)
        self._database.write(change, **self._whose, key=json.dumps(key), value=text)

    def _text(self, key: str) -> str:
        """Return a value as JSON, or nothing if there is none."""
        query = "SELECT value FROM memory WHERE owner = ? AND player = ? AND key = ?"
        with self._database.tolerant():
            found = self._database.fetch(json_text, query, *self._whose.values(), json.dumps(key))
            self._stand_ins.pop(key, None)
            return "".join(found)
        return self._stand_ins.setdefault(key, "")


def _named_number(key: object, value: object) -> tuple[str, float]:
    return json_value(key), number(json_value(value))
