"""Bots at play: one round for the screen to show, or many on every core for their figures."""

import math
import os
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from arcade import catalog
from arcade.core.deal import Bot, Seat
from arcade.core.errors import BadOption, Refused
from arcade.core.game import Game, Status
from arcade.core.options import Options, settle
from arcade.core.session import Session

MOST_ACTIONS = 500_000
"""A round that takes more than this is given up, so that a stuck bot cannot hang the run."""

_Z_95 = 1.959964


class Result(NamedTuple):
    """How one round went. One that is still "playing" had a stuck bot."""

    status: Status
    score: float


def deal_for_bot(game_class: type[Game], flags: Options, seed: int) -> tuple[Session, Bot]:
    """Return a round and a bot to play it. No saved setting plays a part."""
    options = settle(game_class.options, game_class.bot_options, flags)
    session = Session.deal(game_class, Seat(options, seed, {}, "bot", seed_chosen=True))
    if (bot := game_class.bot(options)) is None:
        raise BadOption(
            f"{game_class.title} has no bot. Play it yourself with: arcade {game_class.name}"
        )
    session.game.unranked = "bot"
    return session, bot


def play(game_class: type[Game], flags: Options, seed: int) -> Session:
    """Let a bot play one round from its observations alone, to the end or until it is stuck."""
    session, bot = deal_for_bot(game_class, flags, seed)
    for _ in range(MOST_ACTIONS):
        if session.game.is_over:
            break
        try:
            session.act(bot(session.observe()))
        except Refused:
            break
    return session


def results(game_class: type[Game], flags: Options, seeds: range) -> Iterator[Result]:
    """Play a round for each seed, on every core, and yield the results in order."""
    deal_for_bot(game_class, flags, seeds[0])  # A bad option or file fails here, once.
    one_round = partial(_result, game_class, flags)
    workers = min(_cores(), len(seeds))
    if workers == 1:
        yield from map(one_round, seeds)
        return
    from arcade.cli.workers import shared_out

    yield from shared_out(one_round, seeds, workers)


def _result(game_class: type[Game], flags: Options, seed: int) -> Result:
    with catalog.blaming(game_class):  # Here, as a plug-in's error might not cross processes.
        game = play(game_class, flags, seed).game
    return Result(game.status, game.score)


def _cores() -> int:
    """Return the number of cores that this process is allowed, where the system can tell."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def confidence_interval(won: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which holds near 0% and 100% too."""
    centre = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)
