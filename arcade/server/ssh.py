"""The SSH transport: the log-in, and the one session that follows it.

asyncssh refuses whatever is not granted here: forwarding, tunnels and subsystems such as SFTP.
"""

import asyncio
import os
import socket
from contextlib import suppress
from typing import Any, cast

import asyncssh

from arcade.core.errors import ArcadeError, BadFile
from arcade.files.writing import write_atomically
from arcade.server import limits
from arcade.server.ssh_terminal import SshSession
from arcade.server.visitors import Visitors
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
        max_startups=None,  # It would turn away part of a class. The gate keeps these limits.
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
        self._visitors, self._gate = visitors, visitors.gate
        self._codes_tried = 0
        self._key = ""
        """That of the latest attempt, which is the one that succeeded once a session opens."""
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._link = self._gate.begin_log_in(cast(asyncio.Transport, conn._transport))
        _send_no_padding(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.end_log_in(self._link)
        is_hang_up = isinstance(exc, asyncssh.ConnectionLost)
        if isinstance(exc, asyncssh.Error) and not (is_hang_up or self._has_session):
            self._visitors.log.refusal(self._link.address, exc.reason)

    def public_key_auth_supported(self) -> bool:
        return self._gate.code is None

    kbdint_auth_supported = public_key_auth_supported

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Take the name's key, or any if it has none. A client offers its keys one by one."""
        # Nothing is claimed yet: a client may ask about a key without proving that it holds it.
        self._key = key.get_fingerprint()
        with suppress(ArcadeError):  # which the visit will meet again, and explain
            _, claim = self._visitors.door.look_up(username)
            return not claim or claim.key in ("", self._key)
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this after their keys. Asking nothing spares them the password prompt."""
        self._key = ""
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._key = ""
        self._codes_tried += 1
        if self._codes_tried > limits.CODES_A_CONNECTION:
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Wrong join code")
            return False
        return await self._gate.accepts(password, self._link, username)

    def session_requested(self) -> SshSession | bool:
        if self._has_session:
            return False
        self._has_session = True
        return SshSession(self._link, self._key, lambda it: self._ssh.create_task(self._visit(it)))

    async def _visit(self, session: SshSession) -> None:
        self._gate.end_log_in(self._link)
        status, last_words = await self._visitors.visit(session)
        if not session.channel.is_closing():
            line = f"arcade: {last_words}\n".encode(errors="replace") if last_words else b""
            if session.terminal is None:
                session.channel.write_stderr(line)
            else:
                session.send(line.replace(b"\n", b"\r\n"))
            session.channel.exit(status)
        with suppress(TimeoutError):  # ssh takes it for an error if the server hangs up first
            await asyncio.wait_for(self._ssh.wait_closed(), limits.CLOSING_S)
        self._ssh.close()
