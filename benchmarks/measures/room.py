"""A full Flappy Box race and a full arena, with an OpenSSH client for each player.

The speed of a game is read from the replays that the server stored. A key is timed to the words
that answer it, as a flap or a turn cannot be told from the picture's own movement.
"""

import random
import shutil
from collections.abc import Iterator, Sequence
from math import inf
from time import perf_counter as now

from arcade.core.session import ticks_in
from arcade.games.flappy.rules.flight import TICKS_A_SECOND
from arcade.games.nibbler.arena import SPEED
from arcade.store.replay import Replay
from arcade.store.store import Store
from benchmarks import proc
from benchmarks.flight_plan import plan_flaps
from benchmarks.lab import SEED, Lab
from benchmarks.pilots import FLAP
from benchmarks.table import Row, Target
from benchmarks.terminal import PATIENCE, Spoilt, Terminal, read_all, side_by_side
from benchmarks.visitors import FRAME_END, Server, serving

CROWD, FEW = 30, 10
_SECONDS = 8
_PROBES = [0.5 + 0.43 * n for n in range(10)]
"""When a player presses the key that is timed: another player each time."""
_TURNS_A_SECOND = 3
_KNOWN_DEAL = (
    "-c",
    f"import runpy, secrets; secrets.randbits = lambda bits: {SEED};"
    "runpy.run_module('arcade', run_name='__main__')",
)
"""A race is dealt in secret, but these clients must know when to flap."""

Press = tuple[float, str, Terminal]


def measure(_lab: Lab) -> Iterator[Row]:
    """Yield the rows on the room."""
    if not shutil.which("ssh"):
        raise Spoilt("it needs the OpenSSH client.")
    *_, few_ms = _race(FEW)
    speed, key_ms, rate, frame_ms = _race(CROWD)
    where, true_speed = f"{CROWD} in one Flappy Box race", Target(95, is_floor=True)
    yield Row(f"{where}: speed of the game", speed, "%", true_speed)
    yield Row(f"{where}: frames a second, least", rate, "", Target(20, is_floor=True))
    yield Row(
        f"{where}: key to its answer, slowest", key_ms, "ms", Target(50 + 1000 // TICKS_A_SECOND)
    )
    fewer = f"{FEW} racers"
    yield Row(
        f"{where}: processor time a frame", frame_ms, "ms", Target(1.25, fewer), {fewer: few_ms}
    )
    speed, key_ms, *_ = _arena()
    where, tick_ms = f"{CROWD} in the arena", 1000 / SPEED
    yield Row(f"{where}: speed of the game", speed, "%", true_speed)
    yield Row(
        f"{where}: key to its answer, plus a tick", key_ms + tick_ms, "ms", Target(50 + tick_ms)
    )


def _race(crowd: int) -> tuple[float, ...]:
    with serving(_KNOWN_DEAL) as server:
        server.fly_on_easy()
        programs = [
            server.visitor(f"p{n}", "race", "flappy").then("Enter ready") for n in range(crowd)
        ]
        with side_by_side(programs) as players:
            for player in players:
                player.type("\r")
            began = _read_until(players, b"1st", players)
            flaps = [
                (time, FLAP, each)
                for time in plan_flaps(SEED, _SECONDS, "easy")
                for each in players
            ]
            figures = _play(server, players, began, flaps, "p", b"paused")
        return _speed(server, TICKS_A_SECOND), *figures


def _arena() -> tuple[float, ...]:
    with serving() as server:
        programs = [server.visitor(f"p{n}", "nibbler", "--arena") for n in range(CROWD)]
        with side_by_side(programs) as players:
            for player in players:
                _read_until(players, b"leave", [player])
            read_all(players, 3)
            rng, count = random.Random(SEED), _TURNS_A_SECOND * _SECONDS
            turns = [
                (rng.uniform(0, _SECONDS), rng.choice("wasd"), each) for each in players * count
            ]
            # Those who sit out for the timed key steer only to come back.
            turns = [turn for turn in turns if turn[2] not in players[: len(_PROBES)]]
            turns += [
                (time + 0.4, key, each)
                for time, each in zip(_PROBES, players, strict=False)
                for key in "wa"
            ]
            figures = _play(server, players, now(), turns, "\t", b"Steer")
        return _speed(server, SPEED), *figures


def _read_until(players: list[Terminal], word: bytes, whose: list[Terminal]) -> float:
    """Record everyone until a word reaches one of `whose`, and return when it first did."""
    deadline = now() + PATIENCE
    while not (times := [time for each in whose if (time := _time_of(each, word, 0))]):
        if now() > deadline:
            raise whose[0].spoilt(f"never showed {word.decode()!r}")
        read_all(players, 0.02)
    return min(times)


def _time_of(player: Terminal, word: bytes, since: float) -> float | None:
    return next((c.time for c in player.chunks if c.time >= since and word in c.data), None)


def _play(
    server: Server,
    players: list[Terminal],
    began: float,
    moves: Sequence[Press],
    key: str,
    answer: bytes,
) -> tuple[float, float, float]:
    """Make the moves, while a few players press `key`.

    Return its slowest answer, the least frames a second, and the server's time for a frame.
    """
    probes = [(time, key, each) for time, each in zip(_PROBES, players, strict=False)]
    cpu_before, pressed = proc.cpu_ms(server.pid), {}
    for time, keys, player in sorted([*moves, *probes], key=lambda press: press[0]):
        read_all(players, began + time - now())
        typed = player.type(keys)
        pressed |= {player: typed} if keys == key else {}
    read_all(players, began + _SECONDS - now())
    cpu_ms = proc.cpu_ms(server.pid) - cpu_before
    # One who has crashed gives no answer, as happens when the machine cannot keep up.
    waits = [
        ((_time_of(each, answer, typed) or inf) - typed) * 1000 for each, typed in pressed.items()
    ]
    frames = [
        b"".join(c.data for c in each.chunks if c.time >= began).count(FRAME_END)
        for each in players
    ]
    return max(waits), min(frames) / _SECONDS, cpu_ms / sum(frames)


def _speed(server: Server, ticks_a_second: int) -> float:
    """Return the ticks of the measured seconds, as a percentage of those that they should hold.

    All rounds keep one time, so the first to be stored will do.
    """
    history, deadline = Store(str(server.data_folder), print).history, now() + PATIENCE
    while not (past := history.get(1)):
        if now() > deadline:
            raise Spoilt("the server stored no round.")
        read_all([], 0.2)
    log = Replay.decode(history.replay(past.id) or b"", past.name).log
    ticks = [(play_ms, count) for play_ms, action in log if (count := ticks_in(action))]
    (first_ms, _), *later = [each for each in ticks if each[0] >= ticks[-1][0] - 1000 * _SECONDS]
    due = (later[-1][0] - first_ms) * ticks_a_second / 1000
    return 100 * sum(count for _, count in later) / due
