"""The SSH transport: the log-in, and one session, with the full screen or plain lines.

asyncssh refuses whatever is not granted here: forwarding, tunnels and subsystems such as SFTP.
"""

import asyncio
import codecs
import io
import os
import re
import socket
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, cast

import asyncssh

from arcade import BadFile, printable, text_width
from arcade.core.errors import ArcadeError
from arcade.core.session import LONGEST_ACTION, Clock
from arcade.files.writing import write_atomically
from arcade.lines.streams import Lines
from arcade.server import limits
from arcade.server.connection import DROPPED, Connection, window_size
from arcade.server.gate import Link
from arcade.server.visitors import Visitors
from arcade.store.file import make_folder
from arcade.terminal.capabilities import Capabilities, capabilities_for
from arcade.terminal.events import Notice
from arcade.terminal.signals import HUNG_UP
from arcade.terminal.window import Window

KEY_FILE = "ssh_host_key"
_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr")
"""Without ChaCha20, which clients would choose, and which costs asyncssh most for each frame."""
_MACS = ("hmac-sha2-256-etm@openssh.com", "hmac-sha2-256")
"""Without UMAC, for the same reason."""
_IGNORE_PACKET = 2
_INTERRUPTED = 130
_KEY_SEQUENCES = re.compile(r"\x1b(\[[ -?]*[@-~]|O.)?")
_CURSOR_REPORTS = re.compile(rb"(\x1b\[\d+;\d+R)+")
"""A terminal sends these by itself while a picture moves, so they show nobody to be there."""
_CTRL_C, _CTRL_D, _CTRL_U = "\x03", "\x04", "\x15"
_BYTES_A_TURN = 1024
_LATE_MS = 150
"""A busy server reads an answer late, and must not take that for a slow link."""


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

    def session_requested(self) -> "_Session | bool":
        if self._has_session:
            return False
        self._has_session = True
        return _Session(self._link, self._key, lambda it: self._ssh.create_task(self._visit(it)))

    async def _visit(self, session: "_Session") -> None:
        self._gate.end_log_in(self._link)
        status, last_words = await self._visitors.visit(session)
        if not session.channel.is_closing():
            line = f"arcade: {last_words}\n".encode(errors="replace") if last_words else b""
            if session.has_terminal:
                session.send(line.replace(b"\n", b"\r\n"))
            else:
                session.channel.write_stderr(line)
            session.channel.exit(status)
        with suppress(TimeoutError):  # ssh takes it for an error if the server hangs up first
            await asyncio.wait_for(self._ssh.wait_closed(), limits.CLOSING_S)
        self._ssh.close()


class _Session(Connection, asyncssh.SSHServerSession[bytes]):
    """The bytes of one SSH session, in both directions. It is also the `Port` of their window."""

    capabilities: Capabilities
    encoding = "utf-8"
    signals_caught = keys_unbuffered = nullcontext  # Their ssh has made their terminal raw.

    def __init__(self, link: Link, key: str, on_start: Callable[["_Session"], object]) -> None:
        super().__init__(link.address)
        self.key, self._link, self._on_start = key, link, on_start
        link.on_drained = self.wake
        self.unread = bytearray()
        self.has_input_ended = self._is_window_full = False
        self._was_interrupted = self._is_leaving = False
        self._notices: list[Notice] = []

    # From asyncssh

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self.channel, self.name = chan, chan.get_extra_info("username")
        chan.set_write_buffer_limits(limits.UNREAD_OUTPUT_BYTES)

    def shell_requested(self) -> bool:
        return True  # which is how ssh asks when it has no command: the menu

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def session_started(self) -> None:
        self.has_terminal = self.channel.get_terminal_type() is not None
        self._on_start(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if not _CURSOR_REPORTS.fullmatch(data):
            self.note_activity()
        self.unread += data
        if len(self.unread) > limits.INPUT_BURST_BYTES:
            self.channel.pause_reading()
        self.wake()

    def eof_received(self) -> bool:
        self.has_input_ended = True
        self.wake()
        return True  # there is more to write

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._notices = [Notice.RESIZED]
        self.wake()

    def pause_writing(self) -> None:
        self._is_window_full = True

    def resume_writing(self) -> None:
        self._is_window_full = False
        self.wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss(DROPPED)

    # For the visit

    @property
    def is_backed_up(self) -> bool:
        """Whether the visitor has yet to read much of what was sent."""
        return self._is_window_full or self._link.is_backed_up

    def take(self) -> bytes:
        """Return the next of what was typed: no more than is quick to deal with."""
        data = bytes(self.unread[:_BYTES_A_TURN])
        del self.unread[:_BYTES_A_TURN]
        if data and not self.unread:
            self.channel.resume_reading()
        return data

    def send(self, data: bytes) -> None:
        """Send bytes, whether or not the link is backed up."""
        if data and not self.channel.is_closing():
            self.channel.write(data)

    def screen(self, clock: Clock) -> Window | None:
        if capabilities := capabilities_for(self.channel.get_terminal_type() or ""):
            self.capabilities = capabilities
            return _Window(self, clock)
        return None

    def lines(self) -> Lines:
        """Complaints share the output, and so keep their place in it."""
        stream = _Stream(self)
        output = io.TextIOWrapper(io.BufferedWriter(stream), "utf-8", "replace")
        lines = Lines(io.TextIOWrapper(io.BufferedReader(stream), "utf-8"), output, output)
        lines.ask_secret = partial(stream.ask_secret, lines)
        return lines

    # As a port

    def size(self) -> tuple[int, int]:
        return window_size(*self.channel.get_terminal_size()[:2])

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        if self.channel.is_closing():
            raise SystemExit(HUNG_UP)
        has_news = self.unread or (self.dismissal and not self._is_leaving)
        self.sleeper.sleep(0 if has_news else timeout)
        typed = self.take()
        self._was_interrupted |= _CTRL_C.encode() in typed
        return typed

    def write(self, data: bytes) -> int:
        if self.is_backed_up and not self._is_leaving:
            return 0
        self.send(data)
        return len(data)

    def notices(self) -> list[Notice]:
        if self._was_interrupted or self.dismissal:
            self._is_leaving = True  # The window goes on reading, while it restores their terminal.
            raise SystemExit(_INTERRUPTED)
        self.check_interruption()
        notices, self._notices = self._notices, []
        return notices

    def stop(self) -> None:
        """A visitor has no shell here to go back to."""


class _Window(Window):
    def __init__(self, session: _Session, clock: Clock) -> None:
        super().__init__(session, clock, late_ms=_LATE_MS)
        self._sleeper = session.sleeper

    def is_ready(self) -> bool:
        return self._sleeper.has_turn and super().is_ready()


class _Stream(io.RawIOBase):
    """Gives one line a turn, and none while the visitor has yet to read the earlier answers.

    It edits lines as a terminal's driver would, since ssh has made the visitor's terminal raw.
    """

    def __init__(self, session: _Session) -> None:
        self._session = session
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._ready = b""
        self._line = self._last_key = ""
        self._is_secret = False

    def isatty(self) -> bool:
        return self._session.has_terminal

    def readable(self) -> bool:
        return True

    writable = readable

    def readinto(self, buffer: Any) -> int:
        session = self._session
        session.sleep(0)
        while session.is_backed_up or not self._ready:
            if session.is_backed_up or not (session.unread or session.has_input_ended):
                session.sleep()
            elif not session.unread:
                break
            else:
                self._ready = self._edited(session.take()) if self.isatty() else session.take()
        size = min(len(buffer), self._ready.find(b"\n") + 1 or len(self._ready))
        buffer[:size], self._ready = self._ready[:size], self._ready[size:]
        return size

    def _edited(self, typed: bytes) -> bytes:
        """Echo what was typed, and return the lines that it completes."""
        lines = echo = ""
        for key in _KEY_SEQUENCES.sub("", self._decoder.decode(typed)):
            if key == _CTRL_C:
                raise SystemExit(_INTERRUPTED)
            if key == _CTRL_D and not self._line:
                self._session.has_input_ended = True
            elif key == "\r" or (key == "\n" and self._last_key != "\r"):
                lines, echo, self._line = f"{lines}{self._line}\n", echo + "\n", ""
            elif key in ("\x7f", "\b", _CTRL_U):
                kept = "" if key == _CTRL_U else self._line[:-1]
                echo += "\b \b" * text_width(self._line[len(kept) :])
                self._line = kept
            elif printable(key) == key and len(self._line) <= LONGEST_ACTION:
                self._line, echo = self._line + key, echo + key
            self._last_key = key
        self.write(b"\n" * lines.count("\n") if self._is_secret else echo.encode())
        return lines.encode()

    def write(self, data: Any) -> int:
        self._session.send(bytes(data).replace(b"\n", b"\r\n" if self.isatty() else b"\n"))
        return len(data)

    def ask_secret(self, lines: Lines, prompt: str) -> str:
        """Ask for a line, and do not echo it."""
        self._is_secret = True
        try:
            return lines.ask(prompt)
        finally:
            self._is_secret = False
