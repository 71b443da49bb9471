"""Play any game from Python, with no terminal. Nothing is read from the store or written to it.

>>> session = start("minesweeper", seed=1, difficulty="expert")
>>> session.act("reveal 3 4")
>>> session.observe()["status"]
'playing'
"""

from typing import Protocol

from arcade import catalog
from arcade.core.deal import Json
from arcade.core.game import Game
from arcade.core.options import keyword_options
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
    return Session.deal_alone(game_class, keyword_options(game_class.options, options), seed)
