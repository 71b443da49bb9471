"""Play any game from Python, with no terminal. Nothing is read from the store or written to it.

>>> session = start("minesweeper", seed=1, difficulty="expert")
>>> session.act("reveal 3 4")
>>> session.observe()["status"]
'playing'
"""

from os import PathLike, fspath

from arcade import catalog
from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.options import settle
from arcade.core.rounds import Seat
from arcade.core.session import Session
from arcade.core.words import nearest

__all__ = ["Session", "start"]


def start(game: str | type[Game], /, seed: int = 0, **options: object) -> Session:
    """Deal a round. Options are named like their flags, with `_` for `-`."""
    kind = catalog.find(game) if isinstance(game, str) else game
    declared = {option.name: option for option in kind.options}
    chosen = {}
    for keyword, value in options.items():
        name = keyword.replace("_", "-")
        if name not in declared:
            raise BadOption(f"{kind.name} has no option {name}.{nearest(name, declared)}")
        chosen[name] = declared[name].accept(
            fspath(value) if isinstance(value, PathLike) else value
        )
    return Session.deal(kind, Seat(settle(kind.options, chosen), seed, {}, seed_chosen=True))
