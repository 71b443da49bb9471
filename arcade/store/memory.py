"""A dictionary of JSON values that lives in the store."""

import json
from collections.abc import Iterator, MutableMapping
from typing import Any

from arcade.store.database import Database

_PLACE = "owner = ? AND key = ?"


class StoredMemory(MutableMapping[str, Any]):
    """The values of one owner. What cannot be stored is still remembered for this run.

    A key that could not be read seems to be missing, so what is assigned to it next was worked out
    from nothing. That value is never stored, and lasts only until the real one can be read.
    """

    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner
        self._owed: dict[str, str] = {}
        self._unread: dict[str, str] = {}
        """The keys whose last read failed, each with what stands in for its value."""

    def __getitem__(self, key: str) -> Any:
        text = self._text(key)
        if text is None:
            text = self._unread.setdefault(key, "")
        else:
            self._unread.pop(key, None)
        try:
            return json.loads(text)
        except ValueError:
            raise KeyError(key) from None

    def __setitem__(self, key: str, value: Any) -> None:
        text = json.dumps(value, separators=(",", ":"))
        if key in self._unread:
            self._unread[key] = text
        elif text != self._text(key):
            change = ("REPLACE INTO memory VALUES (?, ?, ?)", (*self._place(key), text))
            if not self._database.write(change, owed=True):
                self._owed[key] = text

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        if key in self._unread:
            self._unread[key] = ""
        else:
            self._owed.pop(key, None)
            self._database.write((f"DELETE FROM memory WHERE {_PLACE}", self._place(key)))

    def __iter__(self) -> Iterator[str]:
        rows = self._database.read("SELECT key FROM memory WHERE owner = ?", self._owner)
        keys = {json.loads(key): "" for (key,) in rows} | self._owed | self._unread
        return iter([key for key in keys if key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _text(self, key: str) -> str | None:
        """Return a value as JSON: empty if there is none, and None if it cannot be read."""
        if not self._database.is_behind:
            self._owed.clear()
        if key in self._owed:
            return self._owed[key]
        query = f"SELECT value FROM memory WHERE {_PLACE}"
        rows = self._database.try_read(query, *self._place(key))
        return None if rows is None else "".join(str(value) for (value,) in rows)

    def _place(self, key: str) -> tuple[str, str]:
        # Keys are JSON too: one made from a file's name need not be valid Unicode.
        return self._owner, json.dumps(key)
