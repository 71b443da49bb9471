"""Random numbers that are the same on every Python and machine, as replays and dailies need."""

import os
from collections.abc import MutableSequence, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_MASK = 2**64 - 1


def fresh_seed() -> int:
    """Return a seed for a round whose player chose none. It is short enough to type again."""
    return int.from_bytes(os.urandom(4))


class Rng:
    """SplitMix64. `state` is all there is to it: `Rng(rng.state)` carries on where `rng` is."""

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def below(self, limit: int) -> int:
        """Return a whole number from 0 to `limit - 1`."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return (bits ^ bits >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        """Return one of the items."""
        if not items:
            raise IndexError("cannot choose from an empty sequence")
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Item]) -> None:
        """Put the items in random order, in place."""
        for place, item in enumerate(self.sample(items, len(items))):
            items[place] = item

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Return `count` of the items in random order."""
        pool = list(items)
        for place in range(count):
            other = self.between(place, len(pool) - 1)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]
