"""A real `arcade serve` on loopback, and two kinds of client: OpenSSH's and asyncssh's."""

import asyncio
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
import time
from contextlib import suppress

import asyncssh
import pyte
import pytest

from tests.support import server_process
from tests.support.terminal import KEYS, PATIENCE, Terminal

CODE = "abc-def-234"
LOOPBACK = "127.0.0.1"
PINS = {}


class Server:
    """Keywords in capitals lower a limit, so that a test need not wait for it."""

    def __init__(self, folder, *arguments, code=CODE, **limits):
        self.folder = folder
        self.env = os.environ | {
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "ARCADE_CODE": code,
        }
        self._out, self._errors = folder / "serve.out", folder / "serve.err"
        self._out.write_text("")
        command = ["serve", "--port", "0", "--json", *map(str, arguments)]
        self.process = server_process.start(command, folder, self.env, "serve", limits)
        until(lambda: self._lines() or not self.process.is_alive())
        assert self._lines(), self.errors
        self.hello = self._lines()[0]
        self.port = self.hello["port"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self, number=signal.SIGINT):
        """Return its exit status."""
        if self.process.is_alive():
            os.kill(self.process.pid, number)
        until(lambda: not self.process.is_alive())
        return self.process.exitcode

    def _lines(self):
        return [json.loads(line) for line in self._out.read_text().split("\n")[:-1]]

    @property
    def errors(self):
        return self._errors.read_text()

    def events(self, name):
        return [line["event"] for line in self._lines()[1:] if line["name"] == name]

    def with_pin(self, name, command):
        """Add the PIN that this name was told on an earlier visit, as its owner would."""
        pin = PINS.get((self.folder, name.lower()))
        return f"{command or ''} --pin {pin}" if pin and "--pin" not in (command or "") else command

    def note_pin(self, name, output):
        if told := re.search(r"Your PIN is (\d{4})", output):
            PINS[self.folder, name.lower()] = told[1]

    def arcade(self, *arguments):
        """Run a command on the server's store, as its host would, and return the JSON."""
        process = server_process.start([*arguments, "--json"], self.folder, self.env, "host", {})
        process.join(PATIENCE)
        assert process.exitcode == 0
        return json.loads((self.folder / "host.out").read_text())

    # asyncssh

    async def connect(self, name, password=CODE, keys=None, **options):
        return await asyncssh.connect(
            LOOPBACK,
            self.port,
            username=name,
            password=password,
            client_keys=keys,
            known_hosts=None,
            agent_path=None,
            config=None,
            gss_host=None,
            x509_trusted_certs=None,
            **options,
        )

    def run(self, name, command=None, typed="", *, is_owner=True, **log_in):
        """Visit without a terminal. The result has `exit_status`, `stdout` and `stderr`."""
        command = self.with_pin(name, command) if is_owner else command

        async def visit():
            async with await self.connect(name, **log_in) as ssh:
                process = await ssh.create_process(command)
                with suppress(BrokenPipeError):  # it may have been refused already
                    process.stdin.write(typed)
                    process.stdin.write_eof()
                return await process.wait()

        ran = finished(visit())
        self.note_pin(name, ran.stdout)
        return ran

    def visit(self, name, command=None, *, is_owner=True, **details):
        return Visitor(self, name, self.with_pin(name, command) if is_owner else command, **details)

    # OpenSSH

    def ssh_command(self, name, *command, options=(), code=CODE):
        """Return a command and its variables. It reads none of the user's settings or keys."""
        if not shutil.which("ssh"):
            pytest.skip("the OpenSSH client is not installed")
        askpass = self.folder / "askpass"
        if not askpass.exists():
            askpass.write_text('#!/bin/sh\necho "$JOIN_CODE"\n')
            askpass.chmod(0o700)
        settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
        settings += ["IdentityAgent=none", "IdentityFile=none", "IdentitiesOnly=yes"]
        words = ["ssh", "-F", "/dev/null", *(f"-o{setting}" for setting in settings), *options]
        env = {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force", "JOIN_CODE": code}
        command = (self.with_pin(name, " ".join(command)) or "").split()
        return [*words, "-p", str(self.port), "--", f"{name}@{LOOPBACK}", *command], env

    def ssh(self, name, *command, typed="", **details):
        words, env = self.ssh_command(name, *command, **details)
        pipes = {"input": typed, "capture_output": True, "text": True}
        ran = subprocess.run(words, env=os.environ | env, timeout=PATIENCE, **pipes)
        self.note_pin(name, ran.stdout)
        return ran

    def ssh_terminal(self, name, *command):
        words, env = self.ssh_command(name, *command, options=["-t"])
        return Terminal(*words, env=env)


class Visitor:
    """A visit with a terminal. Use it in a `with` block."""

    def __init__(
        self, server, name, command, term="xterm-256color", size=(80, 24), window=2**21, **log_in
    ):
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = self.press
        self.output = b""
        self.has_ended = False
        self._stream = pyte.ByteStream(self.screen)
        self._arrived = arrived = queue.SimpleQueue()

        class Session(asyncssh.SSHClientSession):
            def data_received(self, data, datatype):
                server.note_pin(name, data[:100].decode(errors="replace"))
                arrived.put(data)

            def connection_lost(self, exc):
                arrived.put(None)

        self.ssh = finished(server.connect(name, **log_in))
        terminal = {"term_type": term, "term_size": size, "encoding": None, "window": window}
        self.channel, _ = finished(self.ssh.create_session(Session, command, **terminal))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()

    def hang_up(self):
        _LOOP.call_soon_threadsafe(self.ssh.abort)

    def call(self, method, *arguments):
        """Call a method of the channel, in its own thread."""
        _LOOP.call_soon_threadsafe(lambda: self.channel.is_closing() or method(*arguments))

    def press(self, *keys):
        self.call(self.channel.write, "".join(KEYS.get(key, key) for key in keys).encode())

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (self._is_between_frames() and condition()):
            assert not self.has_ended, f"the visit ended:\n{self.text}"
            try:
                data = self._arrived.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                pytest.fail(f"waited in vain:\n{self.text}")
            self.has_ended = data is None
            self.output += data or b""
            self._stream.feed(data or b"")
            assert time.monotonic() < deadline, f"waited in vain:\n{self.text}"

    def _is_between_frames(self):
        return self.output.rfind(b"\x1b[?2026h") <= self.output.rfind(b"\x1b[?2026l")

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        self.wait_until(lambda: self.has_ended)
        return self.channel.get_exit_status()

    def skip_to_exit(self):
        """Return how many more bytes come, without drawing them."""
        return sum(map(len, iter(lambda: self._arrived.get(timeout=PATIENCE), None)))

    def is_restored(self):
        pairs = [("25l", "25h"), ("1049h", "1049l"), ("1000h", "1000l"), ("2004h", "2004l")]
        last = self.output.rfind
        return all(last(f"?{on}".encode()) < last(f"?{off}".encode()) for on, off in pairs)


_LOOP = asyncio.new_event_loop()
_LOOP_THREAD = threading.Thread(target=_LOOP.run_forever, daemon=True)


def finished(awaitable):
    """Run something of asyncssh's, whose connections all live in one thread."""

    async def result():
        return await awaitable

    if not _LOOP_THREAD.is_alive():
        _LOOP_THREAD.start()
    return asyncio.run_coroutine_threadsafe(result(), _LOOP).result(PATIENCE)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
