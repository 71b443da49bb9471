"""What `arcade serve` carries, with an OpenSSH client for each visitor on the same cores."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter as now
from time import sleep
from typing import NamedTuple

from arcade import headless
from arcade.games.flappy.rules import TICKS_A_SECOND
from benchmarks import proc
from benchmarks.flight_plan import plan_flaps
from benchmarks.lab import SEED, Lab
from benchmarks.pilots import FLAP, READY
from benchmarks.program import Program
from benchmarks.table import Row, Target
from benchmarks.terminal import Spoilt, Terminal, environment, launched, read_all, side_by_side

CROWDS = {12: 55, 30: 20}
"""How many fly at once, and the frames a second that each should get."""
_ARRIVALS = 7
_FROM, _UNTIL, _LANDING = 1.5, 7.0, 8.0
"""Seconds into the flights. Frames are counted between the first two; then some players pause."""
_SAMPLED = 4
_IDLE_SECONDS = 5
FRAME_END = b"\x1b[?2026l"
_SSH_SETTINGS = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR")


class Server(NamedTuple):
    """A running server on loopback."""

    pid: int
    port: int
    askpass: Path
    data_folder: Path

    def visitor(self, name: str, *command: object) -> Program:
        """A client that answers the prompt for the join code by itself."""
        password = (f"SSH_ASKPASS={self.askpass}", "SSH_ASKPASS_REQUIRE=force")
        ssh = (shutil.which("ssh"), "-tF/dev/null", *(f"-o{each}" for each in _SSH_SETTINGS))
        place = ("-p", self.port, f"{name}@127.0.0.1")
        return Program.of(name, shutil.which("env"), *password, *ssh, *place, *command)


def measure(_lab: Lab) -> Iterator[Row]:
    """Yield the rows on hosting. The server is this environment's, which has the extra."""
    if not shutil.which("ssh"):
        raise Spoilt("it needs the OpenSSH client.")
    with serving() as server:
        menu_ms = median(_ms_to_menu(server) for _ in range(_ARRIVALS))
        yield Row("From starting ssh to the menu", menu_ms, "ms", Target(500))
        yield Row("Wake-ups a second of an idle server", _idle_wake_ups(server), "", Target(0))
        for crowd, least_rate in CROWDS.items():
            yield from _crowd(server, crowd, least_rate)


@contextmanager
def serving(launcher: tuple[str, ...] = ("-m", "arcade")) -> Iterator[Server]:
    """Run a server on a new data folder. `launcher` tells Python how to start the arcade."""
    command = [sys.executable, *launcher, "serve", "--port", "0", "--json"]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(Path(home))) as process,
    ):
        try:
            hello = json.loads(process.stdout.readline())
            askpass = Path(home, "askpass")
            askpass.write_text(f"#!/bin/sh\necho {hello['code']}\n")
            askpass.chmod(0o700)
            yield Server(process.pid, hello["port"], askpass, Path(home, "data", "arcade"))
        finally:
            process.terminate()
            process.communicate()


def _ms_to_menu(server: Server) -> float:
    with launched(server.visitor("Ada")) as terminal:
        return (terminal.await_bytes("Hangman") - terminal.launched) * 1000


def _idle_wake_ups(server: Server) -> float:
    sleep(_IDLE_SECONDS + 1)  # past the deadline for the last visitor's process to end
    family = _family(server.pid)
    before = sum(map(proc.wake_ups, family))
    sleep(_IDLE_SECONDS)
    return (sum(map(proc.wake_ups, family)) - before) / _IDLE_SECONDS


def _crowd(server: Server, crowd: int, least_rate: int) -> Iterator[Row]:
    names = (f"p{crowd}-{number}" for number in range(crowd))
    programs = [server.visitor(name, "flappy", "--seed", SEED).then(READY) for name in names]
    with side_by_side(programs) as players:
        read_all(players, 0.5)
        family = _family(server.pid)
        cpu_before = sum(map(proc.cpu_ms, family))
        began, pauses = _fly(players)
        cores = (sum(map(proc.cpu_ms, family)) - cpu_before) / (_LANDING * 1000)
        megabytes = max(map(_private_mb, family[2:]))
        rates = [_frame_rate(player, began) for player in players]
        key_ms = max(_ms_to_pause(player, pressed) for player, pressed in pauses.items())
        speed = min(_speed(player, began) for player in players[:_SAMPLED])
    where = f"{crowd} flying over SSH"
    floor = Target(least_rate, is_floor=True)
    yield Row(f"{where}: frames a second, least", min(rates), "", floor, {"median": median(rates)})
    yield Row(f"{where}: speed of the game", speed * 100, "%", Target(95, is_floor=True))
    yield Row(f"{where}: key to its picture, slowest", key_ms, "ms", Target(100))
    yield Row(f"{where}: private memory of a visitor", megabytes, "MB", Target(30))
    yield Row(f"{where}: cores used, without the clients", cores, "", Target(2))


def _fly(players: list[Terminal]) -> tuple[float, dict[Terminal, float]]:
    """Flap by the clock for everyone. Return when that began, and when a few pressed pause."""
    flaps = [(time, FLAP, players) for time in (0, *plan_flaps(SEED, _LANDING))]
    pausing = [(_UNTIL + 0.2 * n, "p", [player]) for n, player in enumerate(players[:_SAMPLED])]
    began, pauses = now(), {}
    for time, key, whose in sorted([*flaps, *pausing], key=lambda event: event[0]):
        read_all(players, began + time - now())
        pressed = {player: player.type(key) for player in whose if player not in pauses}
        pauses |= pressed if key == "p" else {}
    read_all(players, began + _LANDING - now())
    return began, pauses


def _frame_rate(player: Terminal, began: float) -> float:
    """A crash stops the frames, and so counts against the rate."""
    counted = (chunk.data for chunk in player.chunks if _FROM <= chunk.time - began < _UNTIL)
    return b"".join(counted).count(FRAME_END) / (_UNTIL - _FROM)


def _ms_to_pause(player: Terminal, pressed: float) -> float:
    shown = b""
    for chunk in (chunk for chunk in player.chunks if chunk.time >= pressed):
        if b"Paused" in (shown := shown + chunk.data):
            return (chunk.time - pressed) * 1000
    raise player.spoilt("crashed, or never paused")


def _speed(player: Terminal, began: float) -> float:
    """Compare when the last pipe was passed with when the rules say that it should be."""
    passed = {}
    for frame in player.frames():
        if score := re.search(r"Score (\d+)", frame.text):
            passed.setdefault(int(score[1]), frame.time - began)
    session, ticks = headless.start("flappy", SEED), 0
    flaps = {0, *(int(time * TICKS_A_SECOND) for time in plan_flaps(SEED, _LANDING))}
    while session.game.score < max(passed):
        if ticks in flaps:
            session.act("flap")
        session.act("tick")
        ticks += 1
    return ticks / TICKS_A_SECOND / passed[max(passed)]


def _family(pid: int) -> list[int]:
    """Return the server, the fork server and the visitors' processes, in that order."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *(each for child in children for each in _family(int(child)))]


def _private_mb(pid: int) -> float:
    """The pages that it shares with the fork server cost nothing more."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return sum(map(int, re.findall(r"^Private_\w+:\s+(\d+)", rollup, re.MULTILINE))) / 1024
