"""Replays: a deal and its actions in one JSON file. Whatever is read may come from a stranger."""

import json
import time
import zlib
from typing import Any, NamedTuple, Self

from arcade import BadFile, Deal, File, Game, Json, Options, Refused, printable, shortened
from arcade.core.session import LONGEST_ACTION, Entry, Session, ticks_in_logged
from arcade.store.columns import whole

FORMAT = "arcade replay"
VERSION = 2

MOST_BYTES = 20 * 2**20
MOST_ENTRIES = 200_000
MOST_TICKS = 500_000
MOST_VALUES = 1_000_000
"""Parsed JSON can take thirty times the room of its text, so values are counted first."""
MOST_SECONDS = 20
"""Of processor time, for a game whose actions can be made slow."""
LONGEST_PLAY_MS = 1000 * 3600 * 24 * 365


class Replay(NamedTuple):
    """A round that can be played again anywhere."""

    game: str
    deal: Deal
    log: list[Entry]
    ending: dict[str, int]
    """A checksum of each part of the last observation. Later versions may add other parts."""
    source: str = "the replay"
    """What to call it in a message."""
    wasted_actions: int = 0
    """They were refused, so they are not in the log. Version 1 did not count them."""

    @classmethod
    def of(cls, session: Session) -> Self:
        """Return the round so far."""
        game = session.game
        replay = cls(game.name, present_deal(game), session.log[:], _checksums(session.observe()))
        return replay._replace(wasted_actions=game.wasted_actions)

    def encode(self) -> bytes:
        """Return the content of a replay file."""
        body = {"format": FORMAT, "version": VERSION, "game": self.game, **self.deal._asdict()}
        body |= {"log": self.log, "wasted_actions": self.wasted_actions, "ending": self.ending}
        # Through JSON and back, so that the checksum is of what a reader will see.
        body["checksum"] = _checksum(json.loads(json.dumps(body)))
        return json.dumps(body, separators=(",", ":")).encode() + b"\n"

    @classmethod
    def decode(cls, content: bytes, source: str) -> Self:
        """Return the replay in `content`, or raise `BadFile`."""
        body = _parse(content, source)
        try:
            if body.pop("checksum", None) != _checksum(body):
                raise ValueError("its checksum is wrong")
            deal, entries = deal_in(body), _field(body, "log", list)
            _limit(source, len(entries), MOST_ENTRIES, "actions")
            log = log_in(entries)
            _limit(source, sum(ticks_in_logged(action) for _, action in log), MOST_TICKS, "ticks")
            game, ending = _field(body, "game", str), _field(body, "ending", dict)
            deal = deal._replace(player=shortened(deal.player, 40))
            return cls(game, deal, log, ending, source, whole(body.get("wasted_actions", 0)))
        except (ValueError, RecursionError, Refused) as error:
            raise _damaged(source, error) from None

    def start(self, game_class: type[Game]) -> Session:
        """Return the round at its start. Options are checked again, and none may name a file."""
        try:
            options = accepted_options(game_class, self.deal.options)
            material = json.loads(json.dumps(self.deal.material))  # A game may change its copy.
            material.pop("unsettled", None)  # Only a live round may still search for its material.
            game = game_class(self.deal._replace(options=options, material=material))
            game.wasted_actions = self.wasted_actions
            return Session(game)
        except Exception as error:  # A game may trip over a stranger's material in any way.
            raise _damaged(self.source, f"its round cannot be set up: {error}") from None

    def verify(self, game_class: type[Game]) -> Session:
        """Play it to its end and return that, or raise `BadFile` if it goes any other way."""
        session, began = self.start(game_class), time.process_time()

        def mind_the_time(fraction: float = 0) -> None:
            _limit(self.source, time.process_time() - began, MOST_SECONDS, "seconds of work")

        session.game.on_progress = mind_the_time
        try:
            for play_ms, action in self.log:
                mind_the_time()
                session.act_at(play_ms, action)
            reached = _checksums(session.observe())
        except Exception as error:
            mind_the_time()
            step = len(session.log) + 1
            raise _damaged(self.source, f"action {step} cannot be played: {error}") from None
        if "status" not in self.ending or any(reached.get(k) != v for k, v in self.ending.items()):
            raise BadFile(
                f"{self.source} does not end as recorded. "
                "Play it with the version of the arcade that made it."
            )
        return session


def present_deal(game: Game) -> Deal:
    """Return a game's deal with its material as it is now, which may have been settled in play."""
    return game.deal._replace(material=game.material)


def accepted_options(game_class: type[Game], stored: Options) -> Options:
    """Return the options of a stored deal, of which none names a file, or raise `BadOption`."""
    return {
        option.name: None
        if isinstance(option, File)
        else option.accept(stored.get(option.name, option.default))
        for option in game_class.options
    }


def deal_in(fields: Json) -> Deal:
    """Return the deal among the fields of a replay or a save, or raise `ValueError`."""
    options, material = _field(fields, "options", dict), _field(fields, "material", dict)
    player = printable(_field(fields, "player", str)[:100])
    return Deal(options, _field(fields, "seed", int), material, player)


def log_in(entries: list[Any]) -> list[Entry]:
    """Return a stored log, or raise `ValueError` unless it has times and actions, in order."""
    earliest = 0
    for number, entry in enumerate(entries, 1):
        match entry:
            case [int(play_ms), str(action)] if (
                earliest <= play_ms <= LONGEST_PLAY_MS and len(action) <= LONGEST_ACTION
            ):
                earliest = play_ms
            case _:
                raise ValueError(f"entry {number} is not a time and an action")
    return list(map(tuple, entries))


def _field(fields: Json, name: str, kind: type) -> Any:
    if type(fields.get(name)) is not kind:
        raise ValueError(f"it has no proper {name}")
    return fields[name]


def _parse(content: bytes, source: str) -> Json:
    """Return the fields of a replay whose version this arcade can read."""
    _limit(source, sum(map(content.count, (b",", b"[", b"{"))), MOST_VALUES, "values")
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        if FORMAT.encode() in content[:100]:
            raise _damaged(source, "it is cut short or garbled") from None
        body = None
    if not isinstance(body, dict) or body.get("format") != FORMAT:
        raise BadFile(f"{source} is not a replay. Make one with --record FILE.")
    if type(body.get("version")) is not int or body["version"] < 1:
        raise _damaged(source, "it has no proper version")
    if body["version"] > VERSION:
        raise BadFile(f"{source} comes from a newer arcade. Update this one to play it.")
    return body


def _checksum(value: object) -> int:
    return zlib.crc32(json.dumps(value, sort_keys=True, separators=(",", ":")).encode())


def _checksums(observation: Json) -> dict[str, int]:
    return {part: _checksum(value) for part, value in observation.items()}


def _damaged(source: str, cause: object) -> BadFile:
    fault = printable(str(cause)[:200]).rstrip(".")
    return BadFile(f"{source} is damaged: {fault}. Ask for a new copy.")


def _limit(source: str, count: float, most: int, things: str) -> None:
    if count > most:
        raise BadFile(f"{source} is too long: a replay can hold {most:,} {things} at most.")
