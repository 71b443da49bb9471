"""Everyone who is connected, from their join code to their leaving, whatever their transport."""

import asyncio
import time
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from hashlib import sha256

from arcade import BadFile, BadOption, Refused, catalog, counted, printable, quoted
from arcade.core.errors import ArcadeError
from arcade.play.profile import Profile, WarningLog
from arcade.room.room import Room
from arcade.server import blocking, limits
from arcade.server.connection import Connection
from arcade.server.door import REMOVED, Door
from arcade.server.gate import Gate
from arcade.server.host_log import HostLog
from arcade.server.hosted import Hosted, Request
from arcade.server.visit import Visit
from arcade.store.database import NOT_WRITTEN
from arcade.store.file import Unavailable
from arcade.store.preferences import player_key

_CLOSING = "The host has closed the arcade."
_FAULT = "Something went wrong on the server. The host's log says what."
"""All that a visitor is told of an error, which might name a file."""
_WHAT_IS_SAVED = "Any round that you had begun is saved, except a race or a retry."
_LAST_WORDS_S = 0.2


class _Warnings(WarningLog):
    """Go to the host's log, as they may name a file. A visitor hears only of an unwritten round."""

    def __init__(self, log: Callable[[str], None]) -> None:
        super().__init__()
        self.divert(log)
        self.tell: Callable[[str], None] = log
        self.has_unwritten_round = False
        self._loop = asyncio.get_running_loop()

    def add(self, warning: str) -> None:
        if warning != NOT_WRITTEN:
            super().add(warning)
        elif not self.has_unwritten_round:
            self.has_unwritten_round = True
            self._loop.call_soon_threadsafe(self.tell, warning)  # The store's writer calls this.


class Visitors:
    """Takes up to `most` visitors, with one connection for each name.

    `read_command` raises `BadOption` for whatever a visitor may not ask. With no `code`, the server
    is open.
    """

    def __init__(
        self,
        hosted: Hosted,
        read_command: Callable[[str], Request],
        code: str | None,
        most: int,
        log: HostLog,
    ) -> None:
        self.hosted, self.log, self.store = hosted, log, hosted.host.store
        self.gate, self.door = Gate(code, log), Door(hosted, log)
        raced = (None, {}) if hosted.lesson else (hosted.game_class, hosted.flags)
        self.room = Room(hosted.host.clock, *raced)
        self.room.on_due_changed = self._set_room_timer
        self.here: dict[str, Connection] = {}
        """The newest connection of each who is playing, by the key of their name."""
        self._connections: set[Connection] = set()
        """Everyone who is past the join code."""
        self._read_command, self._most = read_command, most
        self._daily_secret = self.store.secret()
        self.store_id = sha256(f"id {self._daily_secret}".encode()).hexdigest()[:8]
        """Tells this arcade from any other on the same machine."""
        self._room_timer: asyncio.TimerHandle | None = None
        self._is_closing = False

    def _set_room_timer(self) -> None:
        """The room has a timer only while something is due, so an idle server can sleep."""
        if self._room_timer:
            self._room_timer.cancel()
        if (due_ms := self.room.due_ms) is not None:
            seconds = (due_ms - self.room.clock()) / 1000
            self._room_timer = asyncio.get_running_loop().call_later(seconds, self.room.advance)

    def remove(self, name: str) -> None:
        """Dismiss a visitor, and keep them out until the host lets them in."""
        self.door.set_removed(name, True)
        if connection := self.here.get(player_key(name)):
            connection.dismiss(REMOVED)

    async def dismiss_all(self) -> None:
        """End every visit, and wait until all are saved."""
        self._is_closing = True
        for connection in self._connections:
            connection.dismiss(_CLOSING)
        await asyncio.gather(*(each.has_left.wait() for each in self._connections))
        await asyncio.sleep(_LAST_WORDS_S)

    async def visit(self, connection: Connection) -> tuple[int, str]:
        """Run a whole visit, and return its exit status and any last words. Never cancel this.

        Whatever goes wrong in a visit ends that visit alone.
        """
        warnings = _Warnings(lambda warning: self.log.error(connection.name, warning))
        self._connections.add(connection)
        watching, status = asyncio.create_task(_dismiss_when_idle(connection)), 0
        try:
            await blocking.run(partial(self._admit_and_play, connection, warnings))
        except (BadFile, catalog.Broken, Unavailable) as fault:
            self.log.error(connection.name, str(fault))
            return 1, _FAULT
        except ArcadeError as refusal:
            self.log.refusal(quoted(connection.name), str(refusal))
            return refusal.exit_status, printable(str(refusal))
        except Exception:
            self.log.error(connection.name, traceback.format_exc())
            return 1, _FAULT
        except SystemExit as stop:
            status = stop.code if isinstance(stop.code, int) else 1
        finally:
            watching.cancel()
            await asyncio.to_thread(self.store.database.flush)  # before we say "saved"
            self._connections.remove(connection)
            connection.has_left.set()
        news = NOT_WRITTEN if warnings.has_unwritten_round and self.store.database.problem else ""
        if connection.dismissal:
            return 0, f"{connection.dismissal}\n{news or _WHAT_IS_SAVED}"
        return status, news

    def _admit_and_play(self, connection: Connection, warnings: _Warnings) -> None:
        request = self._read_command(connection.command)
        flags = {**request.profile_flags, "daily_secret": self._daily_secret}
        visit = Visit(connection, request, Profile(self.store, warnings, **flags))
        if request.action == "help":
            visit.tell(request.help)
            return
        self._refuse_if(len(self._connections) > self._most + limits.MOST_LOGGING_IN)
        self.hosted.refresh()
        name, is_new = self.door.identify(visit)
        key = player_key(name)
        self._refuse_if(len(self.here) >= self._most and key not in self.here)
        claim = self.door.players.claim(name, connection.key)
        connection.token, warnings.tell = claim.token, visit.tell
        visit.profile = Profile(self.store, warnings, name=name, **flags)
        visit.first_pin = partial(self.door.first_pins.get, key)
        if is_new:
            self.door.first_pins[key] = claim.pin
            visit.show_pin()
        self.play(visit)

    def _refuse_if(self, is_full: bool) -> None:
        if self._is_closing:
            raise Refused(_CLOSING)
        if is_full:
            limit = counted(self._most, "visitor")
            raise Refused(f"The arcade is full: its limit is {limit}. Try again later.")

    def play(self, visit: Visit) -> None:
        """Give a player whose name is settled their place, and what they have asked for."""
        connection, request, name = visit.connection, visit.request, visit.profile.player
        if request.is_after_lesson and not self.hosted.frees(visit.profile):
            raise BadOption("Finish the lesson first. Connect with no command to play it.")
        connection.name, key = name, player_key(name)
        earlier, self.here[key] = self.here.get(key), connection
        if earlier:  # whose round must be saved before this connection looks for it
            earlier.dismiss(f"Another connection has joined as {name}, in your place.")
            blocking.wait(earlier.has_left.wait())
        self.log.event(name, "joined", f"from {connection.address}, {len(self.here)} here")
        try:
            with catalog.blaming(request.game_class) if request.game_class else nullcontext():
                visit.play(self.room)
            if not request.is_after_lesson and self.hosted.frees(visit.profile):
                visit.request = Request()
                visit.play(self.room)
        finally:
            if self.here[key] is connection:
                del self.here[key]
            why = f". {connection.dismissal}" if connection.dismissal else ""
            self.log.event(name, "left", f"{len(self.here)} here{why}")


async def _dismiss_when_idle(connection: Connection) -> None:
    while (left := connection.active_at + limits.IDLE_S - time.monotonic()) > 0:
        await asyncio.sleep(left)
    connection.dismiss(f"No key was pressed for {limits.IDLE_S // 60} minutes.")
