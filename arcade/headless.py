"""Play any game from Python, with no terminal. Nothing is read from the store or written to it.

>>> session = start("minesweeper", seed=1, difficulty="expert")
>>> session.act("reveal 3 4")
>>> session.observe()["status"]
'playing'
"""

from typing import Protocol

from arcade import catalog
from arcade.core.deal import Json, Seat
from arcade.core.game import Game
from arcade.core.options import keyword_options, settle
from arcade.core.session import Session

__all__ = ["Round", "start"]


class Round(Protocol):
    """One round in play."""

    game: Game

    def act(self, action: str) -> None:
        """Apply an action, or raise `arcade.Refused` and change nothing."""

    def observe(self) -> Json:
        """Return what `--json` would print."""


def start(game: str | type[Game], /, seed: int = 0, **options: object) -> Round:
    """Deal a round. Options are named like their flags, with `_` for `-`."""
    game_class = catalog.find(game) if isinstance(game, str) else game
    values = settle(game_class.options, keyword_options(game_class.options, options))
    return Session.deal(game_class, Seat(values, seed, {}, seed_chosen=True))
