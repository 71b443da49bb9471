"""Bots at play: a round for the screen to show, or one played through for its result."""

import math
from typing import NamedTuple

from arcade import catalog
from arcade.core.deal import Bot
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
    session = Session.deal_alone(game_class, options, seed, "bot")
    if (bot := game_class.bot(options)) is None:
        raise BadOption(
            f"{game_class.title} has no bot. Play it yourself with: arcade {game_class.name}"
        )
    session.game.mark_unranked("bot")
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


def result(game_class: type[Game], flags: Options, seed: int) -> Result:
    """Return how the bot does on one seed."""
    with catalog.blaming(game_class):  # Here, as a plug-in's error might not cross processes.
        game = play(game_class, flags, seed).game
    return Result(game.status, game.score)


def confidence_interval(won: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which holds near 0% and 100% too."""
    centre = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)
