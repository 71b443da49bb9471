"""A dictionary of JSON values that lives in the store."""

import json
from collections.abc import Iterator, MutableMapping
from typing import Any

from arcade.store.database import Database


class StoredMemory(MutableMapping[str, Any]):
    """The values of one owner. What cannot be stored is still remembered for this run."""

    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner
        self._unstored: dict[str, str] = {}

    def __getitem__(self, key: str) -> Any:
        try:
            return json.loads(self._unstored.get(key) or self._stored(key))
        except ValueError:
            raise KeyError(key) from None

    def __setitem__(self, key: str, value: Any) -> None:
        text = json.dumps(value, separators=(",", ":"))
        if text == (self._unstored.get(key) or self._stored(key)):
            return
        self._unstored.pop(key, None)
        change = ("REPLACE INTO memory VALUES (?, ?, ?)", (self._owner, json.dumps(key), text))
        if not self._database.write(change, owed=True):
            self._unstored[key] = text

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._unstored.pop(key, None)
        place = (self._owner, json.dumps(key))
        self._database.write(("DELETE FROM memory WHERE owner = ? AND key = ?", place))

    def __iter__(self) -> Iterator[str]:
        rows = self._database.read("SELECT key FROM memory WHERE owner = ?", self._owner)
        return iter({json.loads(key): "" for (key,) in rows} | self._unstored)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _stored(self, key: str) -> str:
        # Keys are JSON too: one made from a file's name need not be valid Unicode.
        query = "SELECT value FROM memory WHERE owner = ? AND key = ?"
        rows = self._database.read(query, self._owner, json.dumps(key))
        return str(rows[0][0]) if rows else ""
