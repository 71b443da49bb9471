"""A server on loopback, and a `Visitor` for each transport."""

import asyncio
import json
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter as now
from typing import NamedTuple, Protocol

from arcade.store.store import CHOICES, Store
from benchmarks.program import Program
from benchmarks.terminal import PATIENCE, Terminal, environment, launched
from benchmarks.web_client import Grid, WebClient

FRAME_END = b"\x1b[?2026l"
_SSH_SETTINGS = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR")


class Server(NamedTuple):
    """A running server."""

    pid: int
    port: int
    url: str
    askpass: Path
    data_folder: Path

    def fly_on_easy(self) -> None:
        """Choose for everyone a course that forgives a key three ticks out."""
        Store(str(self.data_folder), print).memory(CHOICES)["options flappy"] = {
            "difficulty": "easy"
        }

    def visitor(self, name: str, *command: object) -> Program:
        """Return an OpenSSH client that answers the prompt for the join code by itself."""
        password = (f"SSH_ASKPASS={self.askpass}", "SSH_ASKPASS_REQUIRE=force")
        ssh = (shutil.which("ssh"), "-tF/dev/null", *(f"-o{each}" for each in _SSH_SETTINGS))
        place = ("-p", self.port, f"{name}@127.0.0.1")
        return Program.of(name, shutil.which("env"), *password, *ssh, *place, *command)


@contextmanager
def serving(
    launcher: tuple[str, ...] = ("-m", "arcade"), *, seed: int | None = None
) -> Iterator[Server]:
    """Run a server on a new data folder. `launcher` tells Python how to start the arcade."""
    command = [sys.executable, *launcher, "serve", "--web", "--port", "0", "--json"]
    command += [] if seed is None else ["--seed", str(seed)]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(Path(home))) as process,
    ):
        try:
            hello = json.loads(process.stdout.readline())
            askpass = Path(home, "askpass")
            askpass.write_text(f"#!/bin/sh\necho {hello['code']}\n")
            askpass.chmod(0o700)
            yield Server(
                process.pid, hello["port"], hello["url"], askpass, Path(home, "data", "arcade")
            )
        finally:
            process.terminate()
            process.communicate()


class Visitor(Protocol):
    """Records what it is sent, and works out the pictures only when asked."""

    async def press(self, key: str) -> None:
        """Press a key that types a character."""

    async def wait_for(self, text: str) -> None:
        """Wait until `text`, which is all of one style, has been shown."""

    def frame_times(self) -> list[float]:
        """Return when each frame came."""

    def pictures(self) -> Iterator[tuple[float, str]]:
        """Yield the time and the text of each frame."""


class _OverSsh:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    async def press(self, key: str) -> None:
        self._terminal.type(key)

    async def wait_for(self, text: str) -> None:
        deadline = now() + PATIENCE
        while text.encode() not in b"".join(chunk.data for chunk in self._terminal.chunks):
            if now() > deadline:
                raise self._terminal.spoilt(f"never showed {text!r}")
            await asyncio.sleep(0.02)

    def frame_times(self) -> list[float]:
        chunks = self._terminal.chunks
        return [chunk.time for chunk in chunks for _ in range(chunk.data.count(FRAME_END))]

    def pictures(self) -> Iterator[tuple[float, str]]:
        return ((frame.time, frame.text) for frame in self._terminal.frames())


@asynccontextmanager
async def over_ssh(server: Server, name: str, *command: object) -> AsyncIterator[Visitor]:
    """Join with the real OpenSSH client, on a pseudo-terminal."""
    loop = asyncio.get_running_loop()
    with launched(server.visitor(name, *command)) as terminal:
        loop.add_reader(terminal, terminal.read, 0)
        try:
            yield _OverSsh(terminal)
        finally:
            loop.remove_reader(terminal)


class _InBrowser:
    def __init__(self, client: WebClient) -> None:
        self.press, self.wait_for = client.press, client.wait_for
        self._frames: list[tuple[float, str]] = []
        client.on_frame = lambda: self._frames.append((now(), client._undecoded[-1]))

    def frame_times(self) -> list[float]:
        return [time for time, _ in self._frames]

    def pictures(self) -> Iterator[tuple[float, str]]:
        grid = Grid()
        for time, frame in self._frames:
            grid.take(json.loads(frame))
            yield time, "\n".join(grid.lines())


@asynccontextmanager
async def in_browser(server: Server, name: str, game: str) -> AsyncIterator[Visitor]:
    """Join with a client that speaks the page's protocol, and paints nothing."""
    client = await WebClient.join(server.url, name, bookmark=f"play {game}")
    try:
        yield _InBrowser(client)
    finally:
        await client.close()


TRANSPORTS = {"over SSH": over_ssh, "in browsers": in_browser}
