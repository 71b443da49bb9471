"""Play any game from Python, with no terminal. Nothing is read from the store or written to it.

A round can be copied or pickled at any point, and plays on as the original would.

>>> session = start("minesweeper", seed=1, difficulty="expert")
>>> session.act("reveal 3 4")
>>> session.observe()["status"]
'playing'
"""

from operator import index
from typing import Protocol, SupportsIndex

from arcade import Game, Json, catalog
from arcade.core.options import keyword_options
from arcade.core.rng import fresh_seed
from arcade.core.session import Session

__all__ = ["Round", "start"]


class Round(Protocol):
    """One round in play."""

    game: Game

    def act(self, action: str) -> None:
        """Apply an action, or raise `arcade.Refused` and change nothing."""

    def observe(self) -> Json:
        """Return what `--json` would print."""


def start(game: str | type[Game], /, seed: SupportsIndex | None = 0, **options: object) -> Round:
    """Deal a round of a class, a name or a `PATH.py`. An option has `_` for its flag's `-`.

    The seed is any whole number, or None for one at random.
    """
    game_class = catalog.find(game, allow_file=True) if isinstance(game, str) else game
    flags = keyword_options(game_class.options, options)
    return Session.deal_alone(game_class, flags, fresh_seed() if seed is None else index(seed))
