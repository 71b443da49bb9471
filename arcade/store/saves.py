"""Unfinished rounds. Each has a slot of its own, so that saving one never costs another."""

import json
import zlib
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple, Self

from arcade.core.deal import Deal, Json
from arcade.core.options import Options
from arcade.core.session import Session
from arcade.store.columns import exact_text, json_value, number, optional, text, whole
from arcade.store.database import Database
from arcade.store.preferences import player_key
from arcade.store.replay import present_deal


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
    occasion: str = ""
    revision: str = ""
    """Which of the round's saves this is. Nothing if it has never been saved."""
    has_failed: bool = False
    """Whether the player has been told that it does not load."""


class Saved(NamedTuple):
    """A round in mid-play."""

    deal: Deal
    snapshot: Json
    number: int
    """How many rounds its series had dealt before it."""
    match_score: Mapping[str, int]
    is_intact: bool = True
    """Whether a checksum shows that it is as it was written. Schema 1 kept none."""

    @classmethod
    def of(cls, session: Session, number: int, match_score: Mapping[str, int]) -> Self:
        """Return the round so far."""
        return cls(present_deal(session.game), session.snapshot(), number, match_score)

    def encode(self) -> str:
        """Return it as the store holds it."""
        state = {"deal": self.deal._asdict(), "snapshot": self.snapshot, "number": self.number}
        return json.dumps(state | {"match_score": self.match_score}, separators=(",", ":"))

    @classmethod
    def decode(cls, state: str, checksum: int | None) -> Self:
        """Return a stored round, or raise `ValueError`. The game's own part is not looked into."""
        if checksum not in (None, zlib.crc32(state.encode())):
            raise ValueError("the checksum is wrong")
        match json_value(state):
            case {
                "deal": {"options": {}, "seed": int(), "material": {}, "player": str()} as deal,
                "snapshot": {"game": _, "unranked": str(), "rng": int(), "log": [*log]} as snapshot,
                "number": dealt,
            } as parsed if all(map(_is_entry, log)):
                number(snapshot.get("score"))
                whole(snapshot.get("play_ms"))
                snapshot["unranked"] = text(snapshot["unranked"])
                deal = Deal(deal["options"], deal["seed"], deal["material"], text(deal["player"]))
                match_score = parsed.get("match_score", {})
                return cls(deal, snapshot, whole(dealt), match_score, checksum is not None)
        raise ValueError("it is not a saved round")


class Saves:
    """The saved rounds of every game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, slot: Slot, revision: str, state: str) -> None:
        """Replace the slot's save, unless the round has ended."""
        self._database.write(
            "save",
            round_id=slot.round_id,
            earlier=slot.revision,
            revision=revision,
            game=slot.game,
            player=player_key(slot.name),
            name=slot.name,
            occasion=slot.occasion,
            setup=json.dumps([slot.options, slot.seed, slot.day, slot.is_first_try]),
            state=state,
            checksum=zlib.crc32(state.encode()),
        )

    def slots(self, game: str, name: str | None = None) -> list[Slot]:
        """Return anyone's or a player's slots, the newest first."""
        query = """
            SELECT round_id, name, setup, occasion, revision, has_failed FROM saves
            WHERE game = ? AND player = coalesce(?, player) ORDER BY id DESC"""
        columns = (exact_text, text, _setup, text, exact_text, bool)
        rows = self._database.read(columns, query, game, name and player_key(name))
        slots = [
            Slot(round_id, game, owner, *setup, *rest) for round_id, owner, setup, *rest in rows
        ]
        return [  # A daily round of store 1 has no occasion.
            slot._replace(occasion=f"daily:{slot.day}") if slot.day and not slot.occasion else slot
            for slot in slots
        ]

    def get(self, slot: Slot) -> Saved | None:
        """Return the round in a slot, unless it has just gone. Raise `ValueError` for damage."""
        query = "SELECT state, checksum FROM saves WHERE round_id = ? AND revision = ?"
        rows = self._database.read([str, optional(whole)], query, slot.round_id, slot.revision)
        return Saved.decode(*rows[0]) if rows else None

    def reasons_unranked(self, slot: Slot) -> dict[str, str]:
        """Return the revision of each save of a round, with why the round is unranked, if it is."""
        query = "SELECT revision, unranked FROM saves WHERE round_id = ?"
        return dict(self._database.read([exact_text, text], query, slot.round_id))

    def unrank(self, slot: Slot, reason: str) -> None:
        """Mark a round for every window that has it open, and any that will."""
        self._database.write("unrank save", round_id=slot.round_id, unranked=reason)

    def set_aside(self, slot: Slot) -> None:
        """Note that a save did not load. It stays, in case it does one day."""
        self._database.write("set save aside", round_id=slot.round_id, revision=slot.revision)

    def drop(self, slot: Slot) -> None:
        """Delete one save."""
        self._database.write("drop save", round_id=slot.round_id, earlier=slot.revision)


def _is_entry(entry: object) -> bool:
    match entry:
        case [int(play_ms), str()]:
            return 0 <= play_ms < 2**63
    return False


def _setup(value: object) -> tuple[Any, ...]:
    match json_value(value):
        case [dict(options), None | int() as seed, str(day), bool(is_first_try)]:
            return options, seed, day and date.fromisoformat(day).isoformat(), is_first_try
    raise ValueError("it is not the setup of a round")
