"""All that is kept in one data folder."""

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from arcade.store.database import PATIENT_WAIT_S, Database, Unavailable
from arcade.store.memory import StoredMemory
from arcade.store.names import player_key
from arcade.store.players import Players
from arcade.store.scores import Scores

if TYPE_CHECKING:
    from arcade.store.history import History
    from arcade.store.saves import Saves

CHOICES = ""
"""The owner of the menu's choices. No game can have this name."""


class Store:
    """It holds no file open, and makes none until something is written."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self.database = Database(folder, warn)
        self.scores = Scores(self.database)
        self.players = Players(self.database)
        self._memories: dict[tuple[str, str], StoredMemory] = {}

    @cached_property
    def history(self) -> "History":
        """Past rounds. Like the saves, they are imported late, since the menu needs neither."""
        from arcade.store.history import History

        return History(self.database)

    @cached_property
    def saves(self) -> "Saves":
        """Unfinished rounds."""
        from arcade.store.saves import Saves

        return Saves(self.database)

    def be_patient(self) -> None:
        """Wait longer for a lock, as a program with no screen to keep moving can."""
        self.database.wait_s = PATIENT_WAIT_S

    def memory(self, owner: str, name: str = "") -> StoredMemory:
        """Return what a game or another owner keeps: for everyone, or for one player."""
        place = owner, player_key(name)
        return self._memories.setdefault(place, StoredMemory(self.database, *place))

    def secret(self) -> str:
        """Return this store's random secret, which is made once. Raise `ArcadeError` on failure."""
        if secret := self.memory(CHOICES).settle("secret", os.urandom(32).hex()):
            return str(secret)
        raise Unavailable
