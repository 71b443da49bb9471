"""A dictionary of JSON values that lives in the store."""

import json
from collections.abc import Iterator, MutableMapping
from typing import Any

from arcade.store.columns import exact_text, json_value
from arcade.store.database import Database


class StoredMemory(MutableMapping[str, Any]):
    """One owner's values, shared or a player's. What cannot be stored still lasts for this run.

    A key that could not be read seems to be missing, so what is assigned to it next was worked out
    from nothing. That value is never stored, and lasts only until the real one can be read.
    """

    def __init__(self, database: Database, owner: str, player: str = "") -> None:
        self._database = database
        self._owner = owner
        self._player = player
        self.keys_read: set[str] = set()
        self.hidden: set[str] = set()
        """Keys whose values seem to be missing, until they are assigned."""
        self._owed: dict[str, str] = {}
        self._unread: dict[str, str] = {}
        """The keys whose last read failed, each with what stands in for its value."""

    def __getitem__(self, key: str) -> Any:
        text = self._text(key)
        if text is None:
            text = self._unread.setdefault(key, "")
        else:
            self._unread.pop(key, None)
        if not text or key in self.hidden:
            raise KeyError(key)
        self.keys_read.add(key)
        return json.loads(text)

    def __setitem__(self, key: str, value: Any) -> None:
        text = json.dumps(value, separators=(",", ":"))
        self.hidden.discard(key)
        if key in self._unread:
            self._unread[key] = text
        elif text != self._text(key):
            self._write("remember", key, text)

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        if key in self._unread:
            self._unread[key] = ""
        else:
            self._write("forget", key, "")

    def __iter__(self) -> Iterator[str]:
        query = "SELECT key FROM memory WHERE owner = ? AND player = ?"
        rows = self._database.read([_key], query, self._owner, self._player)
        keys = {key: "" for (key,) in rows} | self._owed | self._unread
        return iter([key for key in keys if key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _text(self, key: str) -> str | None:
        """Return a value as JSON: empty if there is none, and None if it cannot be read."""
        if not self._database.is_behind:
            self._owed.clear()
        if key in self._owed:
            return self._owed[key]
        query = "SELECT value FROM memory WHERE owner = ? AND player = ? AND key = ?"
        rows = self._database.try_read([_json_text], query, *self._place(key).values())
        return None if rows is None else "".join(value for (value,) in rows)

    def settle(self, key: str, proposal: Any) -> Any:
        """Store a value unless any arcade has, and return the one stored. None if that fails."""
        if key not in self:
            self._database.try_write(
                "remember once", **self._place(key), value=json.dumps(proposal)
            )
        return self.get(key)

    def _write(self, change: str, key: str, text: str) -> None:
        if not self._database.write(change, **self._place(key), value=text):
            self._owed[key] = text

    def _place(self, key: str) -> dict[str, str]:
        # Keys are JSON too: one made from a file's name need not be valid Unicode.
        return {"owner": self._owner, "player": self._player, "key": json.dumps(key)}


def _key(value: object) -> str:
    return exact_text(json_value(value))


def _json_text(value: object) -> str:
    json_value(value)
    return exact_text(value)
