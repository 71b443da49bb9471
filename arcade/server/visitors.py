"""Everyone who is connected, from their join code to their leaving, whatever their transport."""

import asyncio
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from arcade import catalog
from arcade.core.errors import ArcadeError, BadFile, BadOption, Refused
from arcade.core.text import counted, printable, quoted
from arcade.play.profile import Profile
from arcade.server import blocking, limits, start
from arcade.server.connection import Connection, Ending
from arcade.server.door import Door
from arcade.server.host_log import HostLog
from arcade.server.hosted import Hosted, Request
from arcade.server.log_in import Arrivals, JoinCode
from arcade.server.names import Names
from arcade.server.questions import Questions
from arcade.server.visit import Visit, VisitorWarnings
from arcade.store.database import NOT_WRITTEN
from arcade.store.file import Unavailable
from arcade.store.preferences import player_key

DROPPED = "The connection closed."
CLOSING = "The host has closed the arcade."
FAULT = "Something went wrong on the server. The host's log says what."
"""All that a visitor is told of an error, which might name a file."""
_WHAT_IS_SAVED = "Any round that you had begun is saved, except a race or a retry."
_LAST_WORDS_S = 0.2


class Place(NamedTuple):
    """A player's newest connection."""

    name: str
    connection: Connection
    has_saved: asyncio.Event


class Visitors:
    """Takes up to `most` visitors, with one connection for each name.

    `read_command` raises `BadOption` for whatever a visitor may not ask. With no `code`, the server
    is open.
    """

    def __init__(
        self,
        hosted: Hosted,
        read_command: Callable[[str], Request],
        code: JoinCode | None,
        most: int,
        log: HostLog,
    ) -> None:
        self.hosted, self.code, self.log = hosted, code, log
        self._store = hosted.host.store
        self.names = Names(self._store.players)
        self.door = Door(self.names, hosted, log)
        self.arrivals = Arrivals(log)
        self.room = start.open_room(hosted)
        self.here: dict[str, Place] = {}
        """Those who are playing, by the key of their name."""
        self._read_command = read_command
        self._most = most
        self._daily_secret = self._store.secret()
        self.store_id = sha256(f"id {self._daily_secret}".encode()).hexdigest()[:8]
        """Tells this arcade from any other on the same machine."""
        self._connections: dict[Connection, asyncio.Event] = {}
        """Everyone who is past the join code, and what is set when their visit has ended."""
        self._is_closing = False

    # For a transport

    async def accepts_code(self, typed: str, address: str, name: str = "") -> bool:
        """Check a join code. A connection may try `limits.CODES_A_CONNECTION` of them."""
        if self.code is None or await self.code.accepts(typed):
            return True
        who = quoted(name) if name else address
        self.log.event(who, "was refused", f"from {address}. The join code was wrong.")
        return False

    def is_worth_proving(self, name: str, key: str) -> bool:
        """Whether a name has this SSH key, or none. A client offers its keys one after another."""
        with suppress(ArcadeError):  # which the visit will meet again, and explain
            _, claim = self.door.spelling(name)
            return not claim or claim.key in ("", key)
        return True

    async def visit(self, connection: Connection) -> Ending:
        """Run a whole visit, of someone who has given the join code. Never cancel this."""
        self._connections[connection] = has_ended = asyncio.Event()
        watching = asyncio.create_task(_dismiss_when_idle(connection))
        try:
            return await blocking.run(partial(self._ending_of, connection))
        finally:
            watching.cancel()
            del self._connections[connection]
            has_ended.set()

    # For the host

    def let_in(self, name: str) -> None:
        """Admit the first who waits for a name, and end any removal."""
        self.door.set_removed(name, False)
        waiting = (each for each, wanted in self.door.waiting.items() if wanted == name)
        if connection := next(waiting, None):
            connection.let_in()

    def remove(self, name: str) -> None:
        """Dismiss a visitor, and keep them out until `let_in`."""
        self.door.set_removed(name, True)
        if place := self.here.get(player_key(name)):
            place.connection.dismiss("The host has removed you.")

    async def dismiss_all(self) -> None:
        """End every visit, and wait until all are saved."""
        self._is_closing = True
        for connection in self._connections:
            connection.dismiss(CLOSING)
        await asyncio.gather(*(has_ended.wait() for has_ended in self._connections.values()))
        await asyncio.sleep(_LAST_WORDS_S)

    # A visit, as blocking code

    def _ending_of(self, connection: Connection) -> Ending:
        """Whatever goes wrong in a visit ends that visit alone."""
        warnings = VisitorWarnings(lambda warning: self.log.error(connection.name, warning))
        ending = Ending(0, "")
        try:
            self._stay(connection, warnings)
        except SystemExit as stop:
            ending = Ending(stop.code if isinstance(stop.code, int) else 1, "")
        except (BadFile, catalog.Broken, Unavailable) as fault:
            self.log.error(connection.name, str(fault))
            return Ending(1, FAULT)
        except ArcadeError as refusal:
            self.log.event(quoted(connection.name), "was refused", str(refusal))
            return Ending(refusal.exit_status, printable(str(refusal)))
        except Exception:
            self.log.error(connection.name, traceback.format_exc())
            return Ending(1, FAULT)
        is_unwritten = warnings.has_unwritten_round and self._store.database.problem
        if connection.dismissal:
            return Ending(
                0, f"{connection.dismissal}\n{NOT_WRITTEN if is_unwritten else _WHAT_IS_SAVED}"
            )
        return ending._replace(text=NOT_WRITTEN) if is_unwritten else ending

    def _stay(self, connection: Connection, warnings: VisitorWarnings) -> None:
        request = self._read_command(connection.command)
        profile_for = partial(
            Profile, self._store, warnings, daily_secret=self._daily_secret, **request.profile_flags
        )
        visit = Visit(connection, request, profile_for())
        if request.action == "help" and visit.lines:
            visit.lines.say(request.help)
            return
        if len(self._connections) > self._most + limits.MOST_LOGGING_IN:
            raise self._full()
        self.hosted.refresh()
        with closing(Questions(visit)) as questions:
            name = self.door.identify(connection, questions, request.pin)
            self._check_room(name)  # first, so that one who is turned away claims no name
            is_new = not self.names.claim_on(name)
            claim = self.names.grant(name, connection.key)
        visit.profile, warnings.tell = profile_for(name=name), visit.tell
        connection.name = name
        connection.admitted(name, claim.token)
        if visit.lines:
            visit.lines.ascii = visit.profile.ascii
        if is_new:
            visit.show_pin(claim.pin)
        self.play(visit)

    def play(self, visit: Visit) -> None:
        """Give a player whose name is settled their place, and what they have asked for."""
        if visit.request.is_after_lesson and not self.hosted.frees(visit.profile):
            raise BadOption("Finish the lesson first. Connect with no command to play it.")
        with self._place_for(visit.profile.player, visit.connection):
            game_class = visit.request.game_class
            with catalog.blaming(game_class) if game_class else nullcontext():
                start.play(visit, self.room)
            if not visit.request.is_after_lesson and self.hosted.frees(visit.profile):
                visit.request = Request(is_text=visit.request.is_text, is_after_lesson=True)
                start.play(visit, self.room)

    def _check_room(self, name: str) -> None:
        if self._is_closing:
            raise Refused(CLOSING)
        if len(self.here) >= self._most and player_key(name) not in self.here:
            raise self._full()

    def _full(self) -> Refused:
        limit = counted(self._most, "visitor")
        return Refused(f"The arcade is full: its limit is {limit}. Try again later.")

    @contextmanager
    def _place_for(self, name: str, connection: Connection) -> Iterator[None]:
        self._check_room(name)
        key, place = player_key(name), Place(name, connection, asyncio.Event())
        earlier, self.here[key] = self.here.get(key), place
        if earlier:  # whose round must be saved before this connection looks for it
            earlier.connection.dismiss(f"Another connection has joined as {name}, in your place.")
            blocking.wait(earlier.has_saved.wait())
        self.log.event(name, "joined", f"from {connection.address}, {len(self.here)} here")
        try:
            yield
        finally:
            if self.here[key] is place:
                del self.here[key]
            place.has_saved.set()
            why = f". {connection.dismissal}" if connection.dismissal else ""
            self.log.event(name, "left", f"{len(self.here)} here{why}")
            blocking.wait(asyncio.to_thread(self._store.database.flush))  # before we say "saved"


async def _dismiss_when_idle(connection: Connection) -> None:
    loop = asyncio.get_running_loop()
    while (left := connection.active_at + limits.IDLE_S - loop.time()) > 0:
        await asyncio.sleep(left)
    connection.dismiss(f"No key was pressed for {limits.IDLE_S // 60} minutes.")
