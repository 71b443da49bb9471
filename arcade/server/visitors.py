"""Everyone who is here, from their log-in to their leaving."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from arcade.core.deal import Json
from arcade.core.errors import ArcadeError, BadOption
from arcade.core.text import counted, quoted
from arcade.server import limits
from arcade.server.fork_server import ForkServer
from arcade.server.host_log import HostLog
from arcade.server.lobbies import Lobbies
from arcade.server.messages import FAULT
from arcade.server.names import LogIn, Names
from arcade.server.relay import Relay
from arcade.store.preferences import player_key
from arcade.workers import usable_cores

_WHAT_IS_SAVED = "Any round that you had begun is saved, except a race or a retry."
_CLOSING = "The host has closed the arcade."
_RESTORE_TERMINAL = (
    "\x1b[?2026l\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[0m\x1b[?1049l\x1b[?25h"
)
"""For a process that died before it could do this itself."""
_LAST_WORDS_S = 1
_FULL_RATE = 60


class _Place(NamedTuple):
    """A player's newest connection."""

    relay: Relay
    has_saved: asyncio.Event


class Visitors:
    """Takes up to `most` visitors, with one connection for each name."""

    def __init__(self, names: Names, most: int, fork_server: ForkServer, log: HostLog) -> None:
        self._names = names
        self._most = most
        self._fork_server = fork_server
        self._log = log
        self._lobbies = Lobbies()
        self._places: dict[str, _Place] = {}
        self._visits: set[asyncio.Task[None]] = set()
        self._store_lock = asyncio.Lock()
        """The store is used from one thread at a time, so that waiting for it stops no game."""
        self._frame_gap_ms = 0
        self._is_closing = False

    async def may_use(self, user: str, key: str) -> bool:
        """Whether to accept a key for a name. If that cannot be known, `welcome` will say why."""
        with suppress(ArcadeError):
            async with self._store_lock:
                return await asyncio.to_thread(self._names.may_use, user, key)
        return True

    def welcome(self, relay: Relay, log_in: LogIn) -> None:
        """Let someone play who has logged in, or tell them why not."""
        visit = asyncio.create_task(self._visit(relay, log_in))
        self._visits.add(visit)
        visit.add_done_callback(self._visits.remove)

    async def dismiss_all(self) -> None:
        """End every visit, and wait until all are saved."""
        self._is_closing = True
        places = list(self._places.values())
        for place in places:
            place.relay.dismiss(_CLOSING)
        await asyncio.gather(*(place.has_saved.wait() for place in places))
        if self._visits:
            await asyncio.wait(self._visits, timeout=_LAST_WORDS_S)

    async def _visit(self, relay: Relay, log_in: LogIn) -> None:
        try:
            name, is_guest = self._names.name_for(log_in)
            async with self._store_lock:
                self._check_room(name)  # first, so that one who is turned away claims no name
                await asyncio.to_thread(self._names.claim, name, log_in.key)
            if self._is_closing:
                raise BadOption(_CLOSING)
            ending = await self._play(name, is_guest, relay, log_in.address)
        except BadOption as refusal:
            self._log.event(quoted(log_in.user), "was refused", str(refusal))
            await relay.close(1, str(refusal))
        except (ArcadeError, OSError) as fault:
            self._log.error(quoted(log_in.user), str(fault))
            await relay.close(1, FAULT)
        else:
            await self._see_off(name, relay, ending)

    def _check_room(self, name: str) -> None:
        if len(self._places) >= self._most and player_key(name) not in self._places:
            limit = counted(self._most, "visitor")
            raise BadOption(f"The arcade is full: its limit is {limit}. Try again later.")

    async def _play(self, name: str, is_guest: bool, relay: Relay, address: str) -> Json | None:
        key, place = player_key(name), _Place(relay, asyncio.Event())
        earlier, self._places[key] = self._places.get(key), place
        try:
            if earlier:  # whose round must be saved before this connection looks for it
                earlier.relay.dismiss(f"Another connection has joined as {name}, in your place.")
                await earlier.has_saved.wait()
            self._log.event(name, "joined", f"from {address}, {len(self._places)} here")
            self._lobbies.add(name, relay.process)
            self._set_pace()
            visit = {"type": "visit", "name": name, "is_guest": is_guest, **relay.request}
            visit["frame_gap_ms"] = self._frame_gap_ms
            return await relay.process.run(self._fork_server, visit, lambda m: self._hear(name, m))
        finally:
            self._lobbies.remove(name)
            if self._places[key] is place:
                del self._places[key]
            self._set_pace()
            place.has_saved.set()

    def _set_pace(self) -> None:
        """Tell everyone if the crowd now calls for more frames to be dropped, or fewer."""
        gap_ms = frame_gap_ms(len(self._places), usable_cores())
        if gap_ms != self._frame_gap_ms:
            self._frame_gap_ms = gap_ms
            for place in self._places.values():
                place.relay.process.send({"type": "pace", "frame_gap_ms": gap_ms})

    def _hear(self, name: str, message: Json) -> None:
        if message["type"] == "log":
            self._log.error(name, message["text"])
        else:
            self._lobbies.receive(name, message)

    async def _see_off(self, name: str, relay: Relay, ending: Json | None) -> None:
        why = f". {relay.dismissal}" if relay.dismissal else ""
        self._log.event(name, "left", f"{len(self._places)} here{why}")
        if ending is None:
            self._log.error(name, "The visitor's process was killed.")
            await relay.close(1, relay.dismissal or FAULT, restore=_RESTORE_TERMINAL)
        elif relay.dismissal:
            await relay.close(0, f"{relay.dismissal}\n{_WHAT_IS_SAVED}")
        else:
            await relay.close(ending["status"], ending["text"])


def frame_gap_ms(visitors: int, cores: int) -> int:
    """Return the least time between a visitor's frames, or 0 if every frame is drawn."""
    skipped = (visitors - 1) // (limits.FULL_RATE_VISITORS_A_CORE * cores)
    return (skipped + 1) * 1000 // _FULL_RATE if skipped > 0 else 0
