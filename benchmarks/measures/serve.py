"""What `arcade serve` carries over each transport, with the clients on the same cores."""

import asyncio
import re
import shutil
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import pairwise
from math import inf
from statistics import median
from time import perf_counter as now
from time import sleep
from typing import NamedTuple

from arcade import headless
from arcade.games.flappy.rules.flight import MEDALS, TICKS_A_SECOND
from benchmarks import proc
from benchmarks.flight_plan import plan_flaps
from benchmarks.lab import Lab
from benchmarks.pilots import FLAP
from benchmarks.table import Row, Target
from benchmarks.terminal import Spoilt, launched
from benchmarks.visitors import TRANSPORTS, Server, Visitor, over_ssh, serving

CROWDS = {30: 55, 100: 20}
"""How many fly at once, and the frames a second that each should get."""
_SEED, _DIFFICULTY = 20, "easy"
_BESIDE_A_SEARCH = 12
_IMPOSSIBLE = ("minesweeper", "--no-guess", "--size", "50x50", "--mines", 1500)
_ARRIVALS = 7
_JOINING_AT_ONCE = 4
_FROM, _UNTIL, _LANDING = 1.5, 7.0, 8.0
"""Seconds into the flights. Frames are counted between the first two; then some players pause."""
_SAMPLED = 4
_SPREAD = 1.0
"""The flights begin over so many seconds. In step, all would find each other's pictures cached."""
_IDLE_SECONDS = 5


class Flights(NamedTuple):
    """What a crowd saw, and what it cost the server."""

    players: dict[Visitor, float]
    """Each with how long after `began` they set off."""
    began: float
    pauses: dict[Visitor, float]
    cpu_ms: float
    megabytes: float

    def counted_frames(self, player: Visitor) -> list[float]:
        """Return the times of a player's frames. A crash stops them, and so counts against us."""
        return [time for time in player.frame_times() if _FROM <= time - self.began < _UNTIL]


def measure(_lab: Lab) -> Iterator[Row]:
    """Yield the rows on hosting."""
    if not shutil.which("ssh"):
        raise Spoilt("it needs the OpenSSH client.")
    with serving() as server:
        menu_ms = median(_ms_to_menu(server, f"p{number}") for number in range(_ARRIVALS))
        yield Row("From starting ssh to the menu", menu_ms, "ms", Target(500))
        yield Row("Wake-ups a second of an idle server", _idle_wake_ups(server), "", Target(0))
    for transport in TRANSPORTS:
        for crowd, least_rate in CROWDS.items():
            yield from _crowd(transport, crowd, least_rate)
        yield _beside_a_search(transport)


def _ms_to_menu(server: Server, name: str) -> float:
    with launched(server.visitor(name)) as terminal:
        return (terminal.await_bytes("Hangman") - terminal.launched) * 1000


def _idle_wake_ups(server: Server) -> float:
    sleep(1)  # for the last visitor's leaving
    before = proc.wake_ups(server.pid)
    sleep(_IDLE_SECONDS)
    return (proc.wake_ups(server.pid) - before) / _IDLE_SECONDS


def _crowd(transport: str, crowd: int, least_rate: int) -> Iterator[Row]:
    flights = asyncio.run(_flights(transport, crowd))
    rates = [len(flights.counted_frames(player)) / (_UNTIL - _FROM) for player in flights.players]
    frames = sum(time > flights.began for each in flights.players for time in each.frame_times())
    key_ms = max(_ms_to_pause(player, pressed) for player, pressed in flights.pauses.items())
    speed = min(
        _speed(player, flights.began + flights.players[player]) for player in flights.pauses
    )
    where, floor = f"{crowd} flying {transport}", Target(least_rate, is_floor=True)
    yield Row(f"{where}: frames a second, least", min(rates), "", floor, {"median": median(rates)})
    yield Row(f"{where}: speed of the game", speed * 100, "%", Target(95, is_floor=True))
    yield Row(f"{where}: key to its picture, slowest", key_ms, "ms", Target(100))
    yield Row(f"{where}: memory for a visitor", flights.megabytes / crowd, "MB", Target(2))
    one_core = Target(round(1000 / (crowd * least_rate), 2))
    yield Row(f"{where}: server's time for a frame", flights.cpu_ms / frames, "ms", one_core)


def _beside_a_search(transport: str) -> Row:
    flights = asyncio.run(_flights(transport, _BESIDE_A_SEARCH, has_search=True))
    edges = flights.began + _FROM, flights.began + _UNTIL
    gap = max(
        later - earlier
        for player in flights.players
        for earlier, later in pairwise(sorted([*edges, *flights.counted_frames(player)]))
    )
    where = f"{_BESIDE_A_SEARCH} flying {transport} beside an impossible no-guess search"
    return Row(f"{where}: longest gap", gap * 1000, "ms", Target(100))


async def _flights(transport: str, crowd: int, *, has_search: bool = False) -> Flights:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(serving(seed=_SEED))
        server.fly_on_easy()
        empty_mb, players = proc.resident_mb(server.pid), []
        for number in range(crowd):
            joining = TRANSPORTS[transport](server, f"p{number}", "flappy")
            players.append(await stack.enter_async_context(joining))
            await players[max(0, number - _JOINING_AT_ONCE)].wait_for("flap")
        for player in players:
            await player.wait_for("flap")
        starts = {player: _SPREAD * n / crowd for n, player in enumerate(players)}
        flaps = (0, *plan_flaps(_SEED, _LANDING, _DIFFICULTY))
        keys = [(start + time, FLAP, player) for player, start in starts.items() for time in flaps]
        keys += [(_UNTIL + 0.1 * n, "p", players[-1 - n]) for n in range(_SAMPLED)]
        if has_search:
            searcher = await stack.enter_async_context(over_ssh(server, "searcher", *_IMPOSSIBLE))
            await searcher.wait_for("1500")
            keys.append((_FROM + 0.5, " ", searcher))
        cpu_before, began = proc.cpu_ms(server.pid), now()
        pauses = await _press(keys, began)
        cpu_ms = proc.cpu_ms(server.pid) - cpu_before
        if has_search:
            await searcher.wait_for("Found no board")
        return Flights(starts, began, pauses, cpu_ms, proc.resident_mb(server.pid) - empty_mb)


async def _press(keys: list[tuple[float, str, Visitor]], began: float) -> dict[Visitor, float]:
    """Press keys by the clock, and return when each player who paused did so."""
    pauses: dict[Visitor, float] = {}
    for time, key, player in sorted(keys, key=lambda each: each[0]):
        if time > _LANDING:
            break
        await asyncio.sleep(began + time - now())
        if player not in pauses:
            pauses |= {player: now()} if key == "p" else {}
            await player.press(key)
    await asyncio.sleep(began + _LANDING - now())
    return pauses


def _ms_to_pause(player: Visitor, pressed: float) -> float:
    for time, text in player.pictures():
        if time >= pressed and "Paused" in text:
            return (time - pressed) * 1000
    return inf  # They had crashed, as happens when the machine cannot keep up.


def _speed(player: Visitor, began: float) -> float:
    """Compare when the last pipe was passed with when the rules say that it should be."""
    passed = {}
    for time, text in player.pictures():
        if lacking := re.search(r"(\d+) to (bronze|silver|gold|platinum)", text):
            passed.setdefault(MEDALS[lacking[2]] - int(lacking[1]), time - began)
    session, ticks = headless.start("flappy", _SEED, difficulty=_DIFFICULTY), 0
    flaps = {0, *(int(time * TICKS_A_SECOND) for time in plan_flaps(_SEED, _LANDING, _DIFFICULTY))}
    while session.game.score < max(passed):
        if ticks in flaps:
            session.act("flap")
        session.act("tick")
        ticks += 1
    return ticks / TICKS_A_SECOND / passed[max(passed)]
