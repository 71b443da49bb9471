"""Unfinished rounds. Each has a slot of its own, so that saving one never costs another."""

import json
import zlib
from datetime import date
from typing import Any, NamedTuple

from arcade import Options
from arcade.store.columns import json_value, pair, text
from arcade.store.database import Database
from arcade.store.preferences import player_key


class Slot(NamedTuple):
    """Which round it is, whose it is and what they asked for."""

    round_id: str
    game: str
    name: str
    options: Options
    """With the full path of each file."""
    seed: int | None = None
    """The seed, if the player chose it."""
    day: str = ""
    """The date of a daily round, or nothing."""
    is_first_try: bool = False
    occasion: str = ""
    revision: str = ""
    """Which of the round's saves this is. Nothing if it has never been saved."""
    has_failed: bool = False
    """Whether the player has been told that it does not load."""


class Saves(NamedTuple):
    """The saved rounds of every game."""

    database: Database

    def put(self, slot: Slot, earlier: str, state: str) -> None:
        """Save a round in place of an `earlier` revision, unless it has ended."""
        self.database.write(
            "save",
            **slot._asdict(),
            earlier=earlier,
            player=player_key(slot.name),
            setup=json.dumps([slot.options, slot.seed, slot.day, slot.is_first_try]),
            state=state,
            checksum=zlib.crc32(state.encode()),
        )

    def slots(self, game: str, name: str | None = None) -> list[Slot]:
        """Return anyone's or a player's slots, the newest first."""
        query = """
            SELECT setup, has_failed, round_id, game, name, occasion, revision FROM saves
            WHERE game = ? AND player = coalesce(?, player) ORDER BY id DESC"""
        return self.database.read(_slot, query, game, name and player_key(name))

    def state(self, slot: Slot) -> tuple[Any, ...] | None:
        """Return a slot's text and its checksum, unchecked, unless the save has just gone."""
        query = "SELECT state, checksum FROM saves WHERE round_id = ? AND revision = ?"
        return self.database.first(lambda *row: row, query, slot.round_id, slot.revision)

    def reasons_unranked(self, slot: Slot) -> dict[str, str]:
        """Return the revision of each save of a round, with why the round is unranked, if it is."""
        query = "SELECT revision, unranked FROM saves WHERE round_id = ?"
        return dict(self.database.read(pair, query, slot.round_id))

    def unrank(self, slot: Slot, reason: str) -> None:
        """Mark a round for every window that has it open, and any that will."""
        self.database.write("unrank save", round_id=slot.round_id, unranked=reason)

    def set_aside(self, slot: Slot) -> None:
        """Note that a save did not load. It stays, in case it does one day."""
        self.database.write("set save aside", round_id=slot.round_id, revision=slot.revision)

    def drop(self, slot: Slot) -> None:
        """Delete a save, if the round has one."""
        if slot.revision:
            self.database.write("drop save", round_id=slot.round_id, earlier=slot.revision)


def _slot(setup: object, has_failed: object, *texts: object) -> Slot:
    round_id, game, name, occasion, revision = map(text, texts)
    match json_value(setup):
        case [dict(options), None | int() as seed, str(day), bool(is_first_try)]:
            chosen = options, seed, day and date.fromisoformat(day).isoformat(), is_first_try
            return Slot(round_id, game, name, *chosen, occasion, revision, bool(has_failed))
    raise ValueError("it is not the setup of a round")
