"""A game's memory as one player sees it, and what to do when a value in it trips the game."""

from collections import ChainMap
from collections.abc import Callable
from typing import TypeVar

from arcade.core.deal import Memory
from arcade.core.errors import ArcadeError
from arcade.store.store import Store

Result = TypeVar("Result")


class GameMemory:
    """What one game keeps between rounds: for everyone, and for one player."""

    def __init__(self, store: Store, game: str, name: str) -> None:
        self._database = store.database
        self._layers = (store.memory(game, name), store.memory(game))
        self.shared: Memory = self._layers[1]
        self.own: Memory = ChainMap(*self._layers)

    def guarding(self, hook: Callable[[], Result]) -> Result:
        """Call a hook that reads this memory.

        Only the game knows what its values should be. So if it crashes, and does not crash without
        one of the values that it read, that value is damaged and is passed over.
        """
        for layer in self._layers:
            layer.keys_read.clear()
        try:
            return hook()
        except ArcadeError:
            raise
        except Exception:
            suspects = [(layer, key) for layer in self._layers for key in layer.keys_read]
            for hidden in [*([each] for each in suspects), suspects] if suspects else []:
                for layer, key in hidden:
                    layer.hidden.add(key)
                try:
                    result = hook()
                except Exception:
                    for layer, key in hidden:
                        layer.hidden.discard(key)
                else:
                    self._database.report_bad_value()
                    return result
            raise
