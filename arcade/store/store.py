"""One data folder, and everything that is kept in it."""

from collections.abc import Callable

from arcade.core.deal import Memory
from arcade.store.dailies import Dailies
from arcade.store.database import Database
from arcade.store.memory import StoredMemory
from arcade.store.saves import Saves
from arcade.store.scores import Scores


class Store:
    """`warn` hears of any fault. While `is_leaving`, no wait for a lock is long."""

    def __init__(
        self,
        folder: str,
        warn: Callable[[str], None],
        is_leaving: Callable[[], bool] = lambda: False,
    ) -> None:
        self.folder = folder
        self.database = Database(folder, warn, is_leaving)
        self.scores = Scores(self.database)
        self.saves = Saves(self.database)
        self._memories: dict[str, Memory] = {}

    def memory(self, owner: str) -> Memory:
        """Return the values kept for a game, or for "" the choices made in the menu."""
        return self._memories.setdefault(owner, StoredMemory(self.database, owner))

    def dailies(self, game: str, name: str) -> Dailies:
        """Return one player's first tries at a game's daily rounds."""
        return Dailies(self.database, game, name)
