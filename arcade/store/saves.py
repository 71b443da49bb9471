"""Unfinished rounds. Each has a slot of its own, so that saving one never costs another."""

import json
from contextlib import suppress
from typing import NamedTuple, Self

from arcade.core.deal import Deal, Json
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.session import Clock, Session
from arcade.store.database import Database
from arcade.store.replay import DEAL_KEYS, deal_keys, present_deal

MOST_SAVES = 100
"""For one player in one game. Past this the oldest goes."""


class Slot(NamedTuple):
    """Which round it is, whose it is and what they asked for."""

    round_id: str
    game: str
    name: str
    options: Options
    """With the full path of each file."""
    seed: int | None
    """The seed, if the player chose it."""
    day: str
    """The date of a daily round, or nothing."""
    is_first_try: bool = False


class Saved(NamedTuple):
    """A round in mid-play."""

    deal: Deal
    snapshot: Json
    number: int
    """How many rounds its sitting had dealt before it."""

    @classmethod
    def of(cls, session: Session, number: int) -> Self:
        """Return the round so far."""
        return cls(present_deal(session.game), session.snapshot(), number)

    def encode(self) -> str:
        """Return it as the store holds it."""
        state = {"deal": deal_keys(self.deal), "snapshot": self.snapshot, "number": self.number}
        return json.dumps(state, separators=(",", ":"))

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

    def put(self, slot: Slot, state: str) -> bool:
        """Save a round, unless another arcade has finished it. Return False if the store failed."""
        setup = json.dumps([slot.options, slot.seed, slot.day, slot.is_first_try])
        return self._database.write(
            (_PUT, (slot.round_id, slot.game, slot.name, setup, state, slot.round_id)),
            (_DROP_OLDEST, (slot.game, slot.name, MOST_SAVES)),
        )

    def slots(self, game: str) -> list[Slot] | None:
        """Return the slots of a game, the newest first, or None if the store cannot be read."""
        query = "SELECT round_id, name, setup FROM saves WHERE game = ? ORDER BY id DESC"
        if (rows := self._database.try_read(query, game)) is None:
            return None
        slots = []
        for round_id, name, setup in rows:
            with suppress(ValueError, TypeError):
                options, seed, day, is_first_try = json.loads(setup)
                slots.append(Slot(round_id, game, name, options, seed, day, is_first_try))
        return slots

    def get(self, slot: Slot) -> Saved | None:
        """Return the round in a slot, unless another arcade has just finished it."""
        rows = self._database.read("SELECT state FROM saves WHERE round_id = ?", slot.round_id)
        if not rows:
            return None
        state = json.loads(rows[0][0])
        deal = Deal(**{key: state["deal"][key] for key in DEAL_KEYS})
        return Saved(deal, state["snapshot"], state["number"])

    def drop(self, slot: Slot) -> None:
        """Give a round up."""
        self._database.write(("DELETE FROM saves WHERE round_id = ?", (slot.round_id,)), owed=True)


_PUT = """
    REPLACE INTO saves SELECT NULL, ?, ?, ?, ?, ?
    WHERE NOT EXISTS (SELECT 1 FROM rounds WHERE round_id = ?)"""

_DROP_OLDEST = """
    DELETE FROM saves WHERE id IN (
        SELECT id FROM saves WHERE game = ? AND name = ? ORDER BY id DESC LIMIT -1 OFFSET ?)"""
