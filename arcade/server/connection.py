"""One SSH connection: its log-in, and its one session.

asyncssh refuses whatever is not granted here: forwarding, tunnels and subsystems such as SFTP.
"""

import asyncio
from typing import cast

import asyncssh

from arcade.server import limits
from arcade.server.join_code import JoinCode
from arcade.server.names import LogIn
from arcade.server.relay import Relay
from arcade.server.tcp import LimitedLink
from arcade.server.visitors import Visitors

_Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]


class Arrivals:
    """The connections that have not begun to play. Each has a minute, and only so many fit."""

    def __init__(self) -> None:
        self._deadlines: dict[asyncssh.SSHServerConnection, asyncio.TimerHandle] = {}

    def add(self, ssh: asyncssh.SSHServerConnection) -> None:
        """Make room by dropping the oldest of the busiest address, which spares everyone else."""
        if len(self._deadlines) >= limits.MOST_LOGGING_IN:
            addresses = [_address(each) for each in self._deadlines]
            busiest = max(addresses, key=addresses.count)
            oldest = list(self._deadlines)[addresses.index(busiest)]
            self.remove(oldest)
            oldest.abort()
        self._deadlines[ssh] = asyncio.get_running_loop().call_later(limits.LOG_IN_S, ssh.abort)

    def remove(self, ssh: asyncssh.SSHServerConnection) -> None:
        """Stop counting a connection."""
        if deadline := self._deadlines.pop(ssh, None):
            deadline.cancel()


class Connection(asyncssh.SSHServer):
    """Asks for the `code`. With none, it takes a key, or lets in a guest who has no key."""

    def __init__(self, visitors: Visitors, arrivals: Arrivals, code: JoinCode | None) -> None:
        self._visitors = visitors
        self._arrivals = arrivals
        self._code = code
        self._codes_tried = 0
        self._key = ""
        """That of the latest attempt, which is the one that succeeded once a session opens."""
        self._has_other_key = False
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._link = LimitedLink(cast(asyncio.Transport, conn._transport))
        self._arrivals.add(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrivals.remove(self._ssh)

    def public_key_auth_supported(self) -> bool:
        return self._code is None

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Nothing is claimed yet: a client may ask about a key without proving that it holds it.
        may_use = await self._visitors.may_use(username, key.get_fingerprint())
        self._key = key.get_fingerprint()
        self._has_other_key |= not may_use
        return may_use

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._key = ""
        if self._code is None:
            return True
        self._codes_tried += 1
        if self._codes_tried > limits.CODES_A_CONNECTION:
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Wrong join code")
            return False
        return await self._code.accepts(password)

    def kbdint_auth_supported(self) -> bool:
        return self._code is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> _Challenge:
        """Clients try this after their keys. Asking nothing spares a guest the password prompt."""
        self._key = ""
        return True

    def session_requested(self) -> Relay | bool:
        if self._has_session:
            return False
        self._has_session = True
        return Relay(self._ssh, self._link, self._begin)

    def _begin(self, relay: Relay) -> None:
        self._arrivals.remove(self._ssh)
        user = self._ssh.get_extra_info("username")
        log_in = LogIn(user, _address(self._ssh), self._key, self._has_other_key)
        self._visitors.welcome(relay, log_in)


def _address(ssh: asyncssh.SSHServerConnection) -> str:
    return str((ssh.get_extra_info("peername") or ["unknown"])[0])
