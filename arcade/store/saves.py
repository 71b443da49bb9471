"""Unfinished rounds. Each player has a slot for each way of setting a game up."""

import json
from typing import NamedTuple

from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.rounds import Deal, Json
from arcade.core.session import Clock, Session
from arcade.store.database import Database, Statement

MOST_SAVES = 20
"""For one player in one game. Past this the oldest goes."""

_SLOT = "game = ? AND name = ? AND setup = ?"


class Slot(NamedTuple):
    """Whose round it is and what they asked for."""

    game: str
    name: str
    options: Options
    """With the full path of each file."""
    seed: int | None
    """The seed, if the player chose it."""
    day: str
    """The date of a daily round, or nothing."""

    @property
    def key(self) -> tuple[str, str, str]:
        """The slot as the store names it."""
        setup = {"options": self.options, "seed": self.seed, "day": self.day}
        return self.game, self.name, json.dumps(setup, sort_keys=True)


class Saved(NamedTuple):
    """A round in mid-play."""

    deal: Deal
    snapshot: Json
    number: int
    """How many rounds its sitting had dealt before it."""
    is_first_try: bool

    def session(self, kind: type[Game], clock: Clock) -> Session:
        """Return the round, paused. An option that is newer than the save takes its default."""
        options = {option.name: option.default for option in kind.options} | {**self.deal.options}
        session = Session(kind(self.deal._replace(options=options)), clock)
        session.restore(self.snapshot)
        return session


class Saves:
    """The saved rounds of every game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, slot: Slot, saved: Saved) -> None:
        """Save a round over whatever its slot held."""
        state = json.dumps(saved._asdict() | {"deal": saved.deal._asdict()}, separators=(",", ":"))
        self._database.write(
            ("REPLACE INTO saves VALUES (NULL, ?, ?, ?, ?)", (*slot.key, state)),
            (_DROP_OLDEST, (slot.game, slot.name, MOST_SAVES)),
        )

    def slots(self, game: str) -> list[Slot]:
        """Return the slots of a game that hold a round, the newest first."""
        query = "SELECT name, setup FROM saves WHERE game = ? ORDER BY id DESC"
        slots = []
        for name, setup in self._database.read(query, game):
            try:
                slots.append(Slot(game, name, **json.loads(setup)))
            except (ValueError, TypeError):
                continue
        return slots

    def get(self, slot: Slot) -> Saved | None:
        """Return the round in a slot, unless another arcade has just finished it."""
        rows = self._database.read(f"SELECT state FROM saves WHERE {_SLOT}", *slot.key)
        if not rows:
            return None
        state = json.loads(rows[0][0])
        return Saved(**state | {"deal": Deal(**state["deal"])})

    def drop(self, slot: Slot) -> None:
        """Empty a slot."""
        self._database.write(dropping(slot))


def dropping(slot: Slot) -> Statement:
    """Return the statement that empties a slot."""
    return f"DELETE FROM saves WHERE {_SLOT}", slot.key


_DROP_OLDEST = """
    DELETE FROM saves WHERE id IN (
        SELECT id FROM saves WHERE game = ? AND name = ? ORDER BY id DESC LIMIT -1 OFFSET ?)"""
