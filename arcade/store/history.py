"""Every round that has ended or was given up, with its facts and its replay."""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from arcade import Json
from arcade.store.columns import row_of, whole
from arcade.store.database import Database
from arcade.store.preferences import player_key
from arcade.store.schema import UNAIDED

ABANDONED = "abandoned"
MOST_REPLAYS = 1000
"""For one player in one game, besides those that were the player's best."""
_IDS_AT_ONCE = 2000


class PastRound(NamedTuple):
    """A round as it is kept."""

    game: str
    mode: str
    name: str
    score: float
    status: str
    """Won, lost or abandoned."""
    play_ms: int
    date: str
    """When it ended, in UTC: 2026-03-14T09:26:53Z."""
    unranked: str
    facts: Json
    occasion: str = ""
    """The race, lesson or daily that it was part of, such as "race:1f3a"."""
    id: int = 0
    has_replay: bool = False
    place: int | None = None
    """Where it came in its race. None outside a race."""
    racers: int | None = None
    competes: bool = False
    """Whether it has a place among its mode's records."""


class Order(NamedTuple):
    """How to sort rounds. By anything but the date, those that do not compete come last."""

    by: Literal["date", "result", "score", "time", "fact"]
    is_descending: bool
    fact: str = ""


NEWEST_FIRST = Order("date", True)
_SORT_KEYS = {
    "date": "id",
    "result": "coalesce(place, status != 'won')",
    "score": "score",
    "time": "play_ms",
    "fact": "CASE WHEN json_valid(facts) THEN json_extract(facts, ?) END",
}
_SELECT = """
    SELECT game, mode, name, score, status, play_ms, date, unranked, facts, occasion, id,
        EXISTS (SELECT 1 FROM replays WHERE round = id), place, racers, rank IS NOT NULL
    FROM rounds"""
_past_round = row_of(PastRound)


class History(NamedTuple):
    """The queries on rounds. Only `all` and sorting take longer as more are stored."""

    database: Database

    def add(self, replay: bytes, facts: Json, **columns: Any) -> None:
        """Keep a round in place of its saves. It needs each of the table's `columns` but the id."""
        self.database.write(
            "end round",
            **columns,
            player=player_key(columns["name"]),
            facts=json.dumps(facts, separators=(",", ":")),
            replay=replay.decode(),
            most_replays=MOST_REPLAYS,
        )

    def id_of(self, round_id: str) -> int | None:
        """Return the id that a round has in the history, or None if it has not ended."""
        return self.database.first(whole, "SELECT id FROM rounds WHERE round_id = ?", round_id)

    def get(self, id: int) -> PastRound | None:
        """Return the round with an id."""
        return next(iter(self.select("id = ?", id)), None) if 0 < id < 2**63 else None

    def all(self, game: str | None = None, name: str | None = None) -> Iterator[PastRound]:
        """Yield every round, the oldest first. The store is never held while the caller works."""
        where, last = f"id > ? ORDER BY id LIMIT {_IDS_AT_ONCE}", 0
        while rounds := self.select(where, last, game=game, name=name):
            yield from rounds
            last = rounds[-1].id

    def latest(self, game: str | None, name: str | None, count: int) -> list[PastRound]:
        """Return the last rounds, the newest first."""
        return self.select("true ORDER BY id DESC LIMIT ?", count, game=game, name=name)

    def in_mode(self, game: str, mode: str, name: str, count: int, order: Order) -> list[PastRound]:
        """Return the first of all a player's rounds of a mode, in an order."""
        key = f"{_SORT_KEYS[order.by]} {'DESC' if order.is_descending else 'ASC'}"
        if order.by != "date":
            key = f"rank IS NULL, {key} NULLS LAST, id"
        path = [f"$.{json.dumps(order.fact)}"] if order.by == "fact" else []
        where = f"mode = ? ORDER BY {key} LIMIT ?"
        return self.select(where, mode, *path, count, game=game, name=name)

    def latest_unaided(
        self, game: str, mode: str, name: str, statuses: Sequence[str], count: int
    ) -> list[PastRound]:
        """Return a player's last unaided rounds of a mode that ended so, the oldest first."""
        where, rounds = f"mode = ? AND status = ? AND {UNAIDED} ORDER BY id DESC LIMIT ?", []
        for status in statuses:  # One at a time, as the index has them.
            rounds += self.select(where, mode, status, count, game=game, name=name)
        return sorted(rounds, key=lambda past: past.id)[-count:]

    def of_occasion(self, occasion: str, name: str | None = None) -> list[PastRound]:
        """Return the rounds of one race, lesson or daily, the oldest first."""
        return self.select("occasion = ? AND occasion != '' ORDER BY id", occasion, name=name)

    def of_occasions(self, occasions: Sequence[str], game: str, name: str) -> list[PastRound]:
        """Return a player's rounds of one game on several occasions, the oldest first."""
        marks = ", ".join("?" * len(occasions))
        # Each + keeps SQLite from choosing an index of all the player's rounds.
        where = f"occasion IN ({marks}) AND occasion != '' AND +game = ? ORDER BY +id"
        return self.select(where, *occasions, game, name=name)

    def replay(self, id: int) -> bytes | None:
        """Return the content of a round's replay file, if it is kept."""
        return self.database.first(_unpacked, "SELECT replay FROM replays WHERE round = ?", id)

    def select(
        self, where: str, *values: object, game: str | None = None, name: str | None = None
    ) -> list[PastRound]:
        """Return rounds of one game and one player, or of any that is not given."""
        wanted = {"game = ?": game, "player = ?": name and player_key(name)}
        given = {test: value for test, value in wanted.items() if value}
        query = f"{_SELECT} WHERE {' AND '.join([*given, where])}"
        return self.database.read(_past_round, query, *given.values(), *values)


def _unpacked(value: Any) -> bytes:
    try:
        return zlib.decompress(value)
    except (zlib.error, TypeError) as error:
        raise ValueError(error) from None
