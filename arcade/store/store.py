"""All that is kept in one data folder, and the dictionaries in which games remember things."""

import json
import os
from collections import ChainMap
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from arcade.core.deal import DEFAULT_NAME, Memory
from arcade.store.columns import exact_text, json_value
from arcade.store.database import Database, Warn
from arcade.store.file import make_private
from arcade.store.history import History
from arcade.store.players import Players
from arcade.store.preferences import player_key
from arcade.store.saves import Saves
from arcade.store.scores import Dailies, Scores

CHOICES = ""
"""The owner of the menu's choices. No game can have this name."""


class GameMemory(NamedTuple):
    """What one game keeps between rounds, as one player sees it."""

    shared: Memory
    own: Memory
    """The player's values. A key that they lack is looked up among the shared ones."""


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
        self.tell_if_unwritten = self.database.tell_if_unwritten
        self.report_bad_value = self.database.report_bad_value
        self.dailies = partial(Dailies, self.database)
        self._memories: dict[tuple[str, str], StoredMemory] = {}

    def catch_up(self) -> None:
        """Write whatever waits, and make private any file that a game has added to the folder."""
        self.database.catch_up()
        make_private(self.folder)

    @contextmanager
    def careful(self) -> Iterator[None]:
        """Leave the block with a warning if a query fails, so that nothing is done on a guess."""
        with self.database.tolerant(), self.strict():
            yield

    def has_warned_of(self, path: str) -> bool:
        """Whether a file is in a data folder whose fault, such as a full disk, has been told."""
        return bool(self.database.problem) and path.startswith(self.folder)

    def memory(self, owner: str, name: str = "") -> "StoredMemory":
        """Return what a game or another owner keeps: for everyone, or for one player."""
        place = owner, player_key(name)
        return self._memories.setdefault(place, StoredMemory(self.database, *place))

    def game_memory(self, game: str, name: str) -> GameMemory:
        """Return a game's memory as one player sees it."""
        return GameMemory(self.memory(game), ChainMap(self.memory(game, name), self.memory(game)))

    def secret(self) -> str:
        """Return this store's random secret, which is made once, or raise `Unavailable`."""
        with self.strict():
            return str(self.memory(CHOICES).settle("secret", os.urandom(32).hex()))

    def note_keyboard_name(self, name: str) -> None:
        """Give all that was played with no name to this one, if it is the first ever given."""
        choices, player = self.memory(CHOICES), player_key(name)
        with self.careful():
            if player != DEFAULT_NAME and "first name" not in choices:
                self.database.write("take over", earlier=DEFAULT_NAME, player=player, name=name)
                choices["first name"] = True


class StoredMemory(MutableMapping[str, Any]):
    """One owner's JSON values, shared or a player's.

    A key that could not be read seems to be missing, so what is assigned to it next was worked out
    from nothing. That value is never stored, and lasts only until the real one can be read.
    """

    def __init__(self, database: Database, owner: str, player: str) -> None:
        self._database = database
        self._owner = owner
        self._player = player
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
            self._stand_ins.pop(key, None)  # That read only served to compare.
            self._database.write("remember", **self._place(key), value=text)

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        if key in self._stand_ins:
            self._stand_ins[key] = ""
        else:
            self._database.write("forget", **self._place(key))

    def __iter__(self) -> Iterator[str]:
        query = "SELECT key FROM memory WHERE owner = ? AND player = ?"
        rows = self._database.read([_key], query, self._owner, self._player)
        keys = {key: "" for (key,) in rows} | self._stand_ins
        return iter([key for key in keys if key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def settle(self, key: str, proposal: Any) -> Any:
        """Store a value unless any arcade has, and return the one that is stored."""
        if key not in self:
            self._database.write("remember once", **self._place(key), value=json.dumps(proposal))
        return self.get(key, proposal)

    def _text(self, key: str) -> str:
        """Return a value as JSON, or nothing if there is none."""
        query = "SELECT value FROM memory WHERE owner = ? AND player = ? AND key = ?"
        with self._database.tolerant():
            rows = self._database.fetch([_json_text], query, *self._place(key).values())
            self._stand_ins.pop(key, None)
            return rows[0][0] if rows else ""
        return self._stand_ins.setdefault(key, "")

    def _place(self, key: str) -> dict[str, str]:
        # Keys are JSON too: one made from a file's name need not be valid Unicode.
        return {"owner": self._owner, "player": self._player, "key": json.dumps(key)}


def _key(value: object) -> str:
    return exact_text(json_value(value))


def _json_text(value: object) -> str:
    json_value(value)
    return exact_text(value)
