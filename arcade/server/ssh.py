"""The SSH transport: the log-in, and the one session that follows it.

asyncssh refuses whatever is not granted here: forwarding, tunnels and subsystems such as SFTP.
"""

import asyncio
import os
import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

import asyncssh

from arcade.core.errors import BadFile
from arcade.files.writing import write_atomically
from arcade.server import limits
from arcade.server.connection import window_size
from arcade.server.ssh_terminal import SshConnection, address_of
from arcade.server.tcp import LimitedLink
from arcade.server.visitors import DROPPED, Visitors
from arcade.store.file import make_folder

KEY_FILE = "ssh_host_key"
_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr")
"""Without ChaCha20, which clients would choose, and which costs asyncssh most for each frame."""
_MACS = ("hmac-sha2-256-etm@openssh.com", "hmac-sha2-256")
"""Without UMAC, for the same reason."""
_IGNORE_PACKET = 2


def host_key(folder: str) -> asyncssh.SSHKey:
    """Return the key by which visitors know this server, making it the first time."""
    path = os.path.join(folder, KEY_FILE)
    if not os.path.exists(path):
        make_folder(folder)
        key = asyncssh.generate_private_key("ssh-ed25519")
        write_atomically(path, key.export_private_key(), mode=0o600)
    os.chmod(path, 0o600)  # It may have been copied from a backup.
    try:
        return asyncssh.read_private_key(path)
    except ValueError:
        raise BadFile(
            f"{path} is not a private key. Restore it, or delete it to make a new one;"
            " ssh will then warn earlier visitors that the key has changed."
        ) from None


async def listen(
    listener: socket.socket, visitors: Visitors, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    """Start taking visitors."""
    return await asyncssh.listen(
        sock=listener,
        server_factory=lambda: _LogIn(visitors),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        x509_trusted_certs=None,
        compression_algs=None,  # the limit on input counts bytes as they arrive
        encryption_algs=_CIPHERS,
        mac_algs=_MACS,
        max_auth_tries=limits.KEYS_A_CONNECTION,
        max_startups=None,  # It would turn away part of a class. `Arrivals` keeps these limits.
        login_timeout=0,
        keepalive_interval=limits.KEEPALIVE_S,
    )


def _send_no_padding(ssh: asyncssh.SSHServerConnection) -> None:
    """Halve the packets. asyncssh puts an empty one before each, which only CBC ciphers need."""
    send_packet = ssh.send_packet

    def send_if_needed(kind: int, *parts: bytes, **details: Any) -> None:
        if kind != _IGNORE_PACKET:
            send_packet(kind, *parts, **details)

    vars(ssh)["send_packet"] = send_if_needed


class _LogIn(asyncssh.SSHServer):
    """Asks for the join code. An open server takes the key that fits the name, or else nothing."""

    def __init__(self, visitors: Visitors) -> None:
        self._visitors = visitors
        self._is_open = visitors.code is None
        self._codes_tried = 0
        self._key = ""
        """That of the latest attempt, which is the one that succeeded once a session opens."""
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh, self._address = conn, address_of(conn)
        self._link = LimitedLink(cast(asyncio.Transport, conn._transport))
        self._visitors.arrivals.add(conn, self._address, conn.abort)
        _send_no_padding(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._visitors.arrivals.remove(self._ssh)
        is_hang_up = isinstance(exc, asyncssh.ConnectionLost)
        if isinstance(exc, asyncssh.Error) and not (is_hang_up or self._has_session):
            self._visitors.log.event(self._address, "was refused", exc.reason)

    def public_key_auth_supported(self) -> bool:
        return self._is_open

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Nothing is claimed yet: a client may ask about a key without proving that it holds it.
        self._key = key.get_fingerprint()
        return self._visitors.is_worth_proving(username, self._key)

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._key = ""
        self._codes_tried += 1
        if self._codes_tried > limits.CODES_A_CONNECTION:
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Wrong join code")
            return False
        return await self._visitors.accepts_code(password, self._address, username)

    def kbdint_auth_supported(self) -> bool:
        return self._is_open

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this after their keys. Asking nothing spares them the password prompt."""
        self._key = ""
        return True

    def session_requested(self) -> "_Session | bool":
        if self._has_session:
            return False
        self._has_session = True
        return _Session(self._visitors, self._ssh, self._link, self._key)


class _Session(asyncssh.SSHServerSession[bytes]):
    """Passes what asyncssh reports on to the visitor's connection."""

    def __init__(
        self, visitors: Visitors, ssh: asyncssh.SSHServerConnection, link: LimitedLink, key: str
    ) -> None:
        self._visitors, self._ssh, self._link, self._key = visitors, ssh, link, key
        self._is_window_full = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._connection = SshConnection(chan, chan.get_extra_info("username"), self._key)
        self._link.on_change = self._note_flow
        chan.set_write_buffer_limits(limits.UNREAD_OUTPUT_BYTES)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._connection.terminal = term_type
        self.terminal_size_changed(*term_size)
        return True

    def shell_requested(self) -> bool:
        return True  # which is how ssh asks when it has no command: the menu

    def exec_requested(self, command: str) -> bool:
        self._connection.command = command
        return True

    def session_started(self) -> None:
        self._visitors.arrivals.remove(self._ssh)
        self._ssh.create_task(self._visit())

    async def _visit(self) -> None:
        connection, channel = self._connection, self._connection.channel
        status, text = await self._visitors.visit(connection)
        if not channel.is_closing():
            line = f"arcade: {text}\n".encode(errors="replace") if text else b""
            if connection.terminal is None:
                channel.write_stderr(line)
            else:
                channel.write(line.replace(b"\n", b"\r\n"))
            channel.exit(status)
        with suppress(TimeoutError):  # ssh takes it for an error if the server hangs up first
            await asyncio.wait_for(self._ssh.wait_closed(), limits.CLOSING_S)
        self._ssh.close()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._connection.receive(data)

    def eof_received(self) -> bool:
        self._connection.has_input_ended = True
        self._connection.wake()
        return True  # there is more to write

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._connection.size = window_size(width, height)
        self._connection.wake()

    def pause_writing(self) -> None:
        self._is_window_full = True
        self._note_flow()

    def resume_writing(self) -> None:
        self._is_window_full = False
        self._note_flow()

    def _note_flow(self) -> None:
        self._connection.is_backed_up = self._is_window_full or self._link.is_backed_up
        self._connection.wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.dismiss(DROPPED)
