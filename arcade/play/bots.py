"""Bots at play: a round for the screen to show, or one played through for its result."""

import math
import random
from collections import Counter
from typing import NamedTuple

from arcade import catalog
from arcade.catalog.scripts import load_bot
from arcade.core.deal import Bot, Json
from arcade.core.errors import ArcadeError, BadOption, Refused
from arcade.core.game import Game, Status
from arcade.core.options import Options, Switch, settle
from arcade.core.session import TICK, Session
from arcade.core.text import quoted

MOST_ACTIONS = 500_000
"""A round that takes more than this is given up, so that a stuck bot cannot hang the run."""

_ACTIONS_A_LOOK, _MOST_STALE_LOOKS = 100, 10
_Z_95 = 1.959964


class Stuck(ArcadeError):
    """A bot that is getting nowhere."""


class _SupervisedBot:
    """Raises `Stuck` once a bot asks for help that is switched off, or sees nothing new.

    It compares observations only now and then, which is cheap.
    """

    def __init__(self, bot: Bot, game: Game) -> None:
        self._bot, self._real_time = bot, game.real_time
        self._forbidden = {name for name, is_on in _help_switches(game).items() if not is_on}
        self._seen: set[int] = set()
        self._actions: list[str] = []
        """Those since the last look that showed something new."""

    def __call__(self, observation: Json) -> str:
        if len(self._actions) % _ACTIONS_A_LOOK == 0:
            if (look := hash(repr(observation))) not in self._seen:
                self._seen.add(look)
                self._actions.clear()
            elif len(self._actions) >= _ACTIONS_A_LOOK * _MOST_STALE_LOOKS:
                raise Stuck(self._why())
        self._actions.append(action := self._bot(observation))
        if (verb := _verb(action)) in self._forbidden:
            raise Stuck(f"{quoted(verb)} was refused. A bot may use it only with --{verb}.")
        return action

    def _why(self) -> str:
        counts = Counter(self._actions)
        repeated = " and ".join(quoted(action) for action, _ in counts.most_common(2))
        why = f"{len(self._actions):,} actions changed nothing: it kept answering {repeated}."
        ticks = [_verb(action) == TICK for action in counts]
        if all(ticks):
            return f"{why} The game may be waiting for a move."
        return f"{why} Only 'tick' lets time pass." if self._real_time and not any(ticks) else why


def _verb(action: str) -> str:
    return "".join(action.lower().split()[:1])


def _help_switches(game: Game) -> dict[str, bool]:
    """Return whether each switch is on that has the name of a help action, as `debug` has."""
    return {
        option.name: game.deal.options[option.name]
        for option in game.options
        if isinstance(option, Switch) and option.name in game.help_actions
    }


def _was_helped(session: Session) -> bool:
    used = {_verb(action) for _, action in session.log}
    return any(_help_switches(session.game).values()) or bool(used & {*session.game.help_actions})


class Result(NamedTuple):
    """How one round went. One that is still "playing" had a stuck bot."""

    status: Status
    score: float
    why_stuck: str
    was_helped: bool


def deal_for_bot(
    game_class: type[Game], flags: Options, seed: int, bot_file: str = ""
) -> tuple[Session, Bot]:
    """Return a round and a bot to play it: the file's, or the game's. No setting plays a part."""
    options = settle(game_class.options, game_class.bot_options, flags)
    session = Session.deal_alone(game_class, options, seed, "bot")
    session.game.mark_unranked("bot")
    if bot_file:
        random.seed(f"bot {seed}")  # so that --seed repeats a run of a bot that uses chance
        return session, _SupervisedBot(load_bot(bot_file), session.game)
    if (bot := game_class.bot(options)) is None:
        raise BadOption(f"{game_class.title} has no bot. Give it yours with --bot PATH.py.")
    return session, bot


def play(session: Session, bot: Bot) -> Result:
    """Let a bot play a round from its observations alone, to the end or until it is stuck."""
    game, why_stuck = session.game, f"the round had not ended after {MOST_ACTIONS:,} actions."
    for _ in range(MOST_ACTIONS):
        if game.is_over:
            break
        action = ""
        try:
            session.act(action := bot(session.observe()))
        except Refused as refusal:
            why_stuck = f"{quoted(action)} was refused. {refusal}"
            break
        except Stuck as stuck:
            why_stuck = str(stuck)
            break
    return Result(game.status, game.score, "" if game.is_over else why_stuck, _was_helped(session))


def result(game: type[Game] | str, flags: Options, bot_file: str, seed: int) -> Result:
    """Return how a bot does on one seed. A game from a file crosses processes as its path."""
    game_class = catalog.find(game, allow_file=True) if isinstance(game, str) else game
    with catalog.blaming(game_class):  # Here, as a plug-in's error might not cross processes.
        return play(*deal_for_bot(game_class, flags, seed, bot_file))


def confidence_interval(won: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which holds near 0% and 100% too."""
    centre = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)
