"""Every round that has ended or was given up, with its facts and its replay."""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from arcade.core.deal import Json
from arcade.store.columns import blob, facts, number, optional, text, whole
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


_COLUMNS = (
    *(text, text, text, number, text, whole, text, text, facts, text, whole, bool),
    *(optional(whole), optional(whole), bool),
)
_SELECT = """
    SELECT game, mode, name, score, status, play_ms, date, unranked, facts, occasion, id,
        EXISTS (SELECT 1 FROM replays WHERE round = id), place, racers, rank IS NOT NULL
    FROM rounds"""


class History:
    """The queries on rounds. Only `all` and sorting take longer as more are stored."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        past: PastRound,
        round_id: str,
        rank: float | None,
        replay: bytes,
        *,
        can_be_won: bool,
        is_public: bool,
        is_practice: bool,
    ) -> None:
        """Keep a round in place of its saves. The store gives it its id."""
        self._database.write(
            "end round",
            **past._asdict() | {"facts": json.dumps(past.facts, separators=(",", ":"))},
            player=player_key(past.name),
            can_be_won=can_be_won,
            is_public=is_public,
            is_practice=is_practice,
            rank=rank,
            round_id=round_id,
            replay=replay.decode(),
            most_replays=MOST_REPLAYS,
        )

    def id_of(self, round_id: str) -> int | None:
        """Return the id that a round has in the history, or None if it has not ended."""
        rows = self._database.read([whole], "SELECT id FROM rounds WHERE round_id = ?", round_id)
        return rows[0][0] if rows else None

    def get(self, id: int) -> PastRound | None:
        """Return the round with an id."""
        return next(iter(self._select("id = ?", id)), None) if 0 < id < 2**63 else None

    def all(self, game: str | None = None, name: str | None = None) -> Iterator[PastRound]:
        """Yield every round, the oldest first. The store is never held while the caller works."""
        where, values = _matching(game, name)
        query = "SELECT id FROM rounds WHERE id >= ? ORDER BY id LIMIT 1"
        start = 0
        while following := self._database.read([whole], query, start):
            start = following[0][0] + _IDS_AT_ONCE
            span = (following[0][0], min(start, 2**63) - 1)
            yield from self._select(f"{where} AND id BETWEEN ? AND ? ORDER BY id", *values, *span)
            if start >= 2**63:
                return

    def latest(self, game: str | None, name: str | None, count: int) -> list[PastRound]:
        """Return the last rounds, the newest first."""
        where, values = _matching(game, name)
        return self._select(f"{where} ORDER BY id DESC LIMIT ?", *values, count)

    def in_mode(self, game: str, mode: str, name: str, count: int, order: Order) -> list[PastRound]:
        """Return the first of all a player's rounds of a mode, in an order."""
        key = f"{_SORT_KEYS[order.by]} {'DESC' if order.is_descending else 'ASC'}"
        if order.by != "date":
            key = f"rank IS NULL, {key} NULLS LAST, id"
        path = [f"$.{json.dumps(order.fact)}"] if order.by == "fact" else []
        where = f"player = ? AND game = ? AND mode = ? ORDER BY {key} LIMIT ?"
        return self._select(where, player_key(name), game, mode, *path, count)

    def latest_except(
        self, game: str, mode: str, name: str, unranked: str, count: int
    ) -> list[PastRound]:
        """Return a player's last rounds of a mode, but for those unranked for one reason."""
        where = "player = ? AND game = ? AND mode = ? AND unranked != ? ORDER BY id DESC LIMIT ?"
        return self._select(where, player_key(name), game, mode, unranked, count)

    def latest_unaided(
        self, game: str, mode: str, name: str, statuses: Sequence[str], count: int
    ) -> list[PastRound]:
        """Return a player's last unaided rounds of a mode that ended so, the oldest first."""
        where = f"""
            player = ? AND game = ? AND mode = ? AND status = ? AND {UNAIDED}
            ORDER BY id DESC LIMIT ?"""
        rounds = [
            past
            for status in statuses
            for past in self._select(where, player_key(name), game, mode, status, count)
        ]
        return sorted(rounds, key=lambda past: past.id)[-count:]

    def of_occasion(self, occasion: str, name: str | None = None) -> list[PastRound]:
        """Return the rounds of one race, lesson or daily, the oldest first."""
        whose, players = ("AND +player = ?", [player_key(name)]) if name else ("", [])
        return self._select(
            f"occasion = ? AND occasion != '' {whose} ORDER BY id", occasion, *players
        )

    def replay(self, id: int) -> bytes | None:
        """Return the content of a round's replay file, if it is kept."""
        rows = self._database.read([_unpacked], "SELECT replay FROM replays WHERE round = ?", id)
        return rows[0][0] if rows else None

    def _select(self, where: str, *values: object) -> list[PastRound]:
        rows = self._database.read(_COLUMNS, f"{_SELECT} WHERE {where}", *values)
        return [PastRound(*row) for row in rows]


def _matching(game: str | None, name: str | None) -> tuple[str, list[str]]:
    wanted = {"game = ?": game, "player = ?": name and player_key(name)}
    given = {test: value for test, value in wanted.items() if value}
    return " AND ".join(given) or "1", list(given.values())


def _unpacked(value: object) -> bytes:
    try:
        return zlib.decompress(blob(value))
    except zlib.error as error:
        raise ValueError(error) from None
