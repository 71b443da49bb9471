"""The rules of lobbies and live races: messages and the time come in, and messages go out.

No game runs here. Each racer plays the same deal in their own process, and sends in its log.
"""

import secrets
from collections.abc import Callable, Sequence

from arcade.core.deal import Json
from arcade.core.session import Entry, ticks_in
from arcade.core.timestep import earliest
from arcade.server.limits import MOST_RACERS

COUNTDOWN_MS = 3000
PATIENCE_MS = 30_000
"""How long one idle player can keep the others waiting, in a lobby or in a race."""
WARNING_MS = 10_000
BATCH_MS = 50
"""Moves are passed on together, or 30 racers would cost 900 messages for each step."""
LOBBY_FULL = f"This lobby is full: a race takes {MOST_RACERS} players at most."
HURRY = f"Others are waiting. Make a move within {WARNING_MS // 1000} seconds, or you are out."
PUT_OUT = "You made no move for too long, and are out of the race."
LEFT, IDLE = "left", "idle"

Send = Callable[[Sequence[str], Json], None]
"""Sends one message to each of the named visitors."""


class Race:
    """Passes each racer's moves to the others, and decides who is out."""

    def __init__(self, names: Sequence[str], send: Send, now: int) -> None:
        self.audience = list(names)
        """The racers who have not left, whether they still play or watch."""
        self.last_moves = dict.fromkeys(names, now + COUNTDOWN_MS)
        """When each racer who still plays last did something."""
        self._send = send
        self._first_finish_ms: int | None = None
        self._warned: set[str] = set()
        self._entries: dict[str, list[Entry]] = {}
        self._out: dict[str, str] = {}
        self._batch_due_ms: int | None = None
        start = {"race": secrets.token_hex(8), "seed": secrets.randbits(63), "names": list(names)}
        send(names, {"type": "start", **start})

    def moved(self, name: str, entries: Sequence[Entry], is_over: bool, now: int) -> None:
        """Take more of a racer's log."""
        if name not in self.last_moves:
            return
        self._entries.setdefault(name, []).extend(entries)
        self._send_soon(now)
        if is_over:
            del self.last_moves[name]
            if self._first_finish_ms is None:
                self._first_finish_ms = now
        elif not all(ticks_in(action) for _, action in entries):
            self.last_moves[name] = now
            self._warned.discard(name)

    def leave(self, name: str, now: int) -> None:
        """Let a racer go. One who has finished keeps their place."""
        self.audience.remove(name)
        if name in self.last_moves:
            self._put_out(name, LEFT, now)

    @property
    def due_ms(self) -> int | None:
        """When `advance` next has something to do."""
        return earliest(self._batch_due_ms, *self._idle_deadlines().values())

    def advance(self, now: int) -> None:
        """Warn idlers or put them out, and send what has gathered."""
        for name, deadline in self._idle_deadlines().items():
            if now >= deadline and name in self._warned:
                self._put_out(name, IDLE, now)
            elif now >= deadline:
                self._warned.add(name)
                self._send([name], {"type": "hurry"})
        if self._batch_due_ms is not None and now >= self._batch_due_ms:
            self._send(self.audience, {"type": "moves", "entries": self._entries, "out": self._out})
            self._entries, self._out, self._batch_due_ms = {}, {}, None

    def _idle_deadlines(self) -> dict[str, int]:
        """Thinking holds nobody up until somebody has finished."""
        if (since := self._first_finish_ms) is None:
            return {}
        return {
            name: max(moved, since) + PATIENCE_MS - (0 if name in self._warned else WARNING_MS)
            for name, moved in self.last_moves.items()
        }

    def _put_out(self, name: str, why: str, now: int) -> None:
        del self.last_moves[name]
        self._out[name] = why
        self._send_soon(now)

    def _send_soon(self, now: int) -> None:
        if self._batch_due_ms is None:
            self._batch_due_ms = now + BATCH_MS


class Lobby:
    """Those who wait to race one game, and the races that they have started."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: dict[str, bool] = {}
        """Whether each is ready."""
        self._races: list[Race] = []
        self._starts_by_ms: int | None = None
        self._shown: object = None

    def receive(self, name: str, message: Json, now: int) -> None:
        """Act on a visitor's message."""
        race = next((race for race in self._races if name in race.audience), None)
        match message["type"]:
            case "enter" if len(self._waiting) >= MOST_RACERS:
                self._send([name], {"type": "full"})
            case "enter":
                self._waiting[name] = False
            case "ready" if name in self._waiting:
                self._waiting[name] = message["is_ready"]
            case "moves" if race:
                race.moved(name, message["entries"], message["is_over"], now)
            case "leave" if race:
                race.leave(name, now)
            case "leave":
                self._waiting.pop(name, None)
        self.advance(now)

    @property
    def due_ms(self) -> int | None:
        """When `advance` next has something to do."""
        return earliest(self._starts_by_ms, *(race.due_ms for race in self._races))

    def advance(self, now: int) -> None:
        """Do what has fallen due."""
        self._start_if_ready(now)
        self._races = [race for race in self._races if race.audience]
        for race in self._races:
            race.advance(now)
        self._show(now)

    def _start_if_ready(self, now: int) -> None:
        ready = [name for name, is_ready in self._waiting.items() if is_ready]
        if len(ready) < 2:
            self._starts_by_ms = None
            return
        if self._starts_by_ms is None:
            self._starts_by_ms = now + PATIENCE_MS
        if len(ready) == len(self._waiting) or now >= self._starts_by_ms:
            self._waiting = {name: False for name in self._waiting if name not in ready}
            self._starts_by_ms = None
            self._races.append(Race(ready, self._send, now))

    def _show(self, now: int) -> None:
        racing = [name for race in self._races for name in race.last_moves]
        state = {"waiting": dict(self._waiting), "racing": racing}
        if state != self._shown:
            self._shown = state
            starts_in_ms = None if self._starts_by_ms is None else self._starts_by_ms - now
            self._send(
                list(self._waiting), {"type": "lobby", **state, "starts_in_ms": starts_in_ms}
            )
