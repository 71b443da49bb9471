"""Bots at play: a round for the screen to show, or one played through for its result."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple
from zlib import crc32

from arcade import BadOption, Bot, Game, Json, Options, Refused, Status, Switch, catalog, quoted
from arcade.core.errors import ArcadeError
from arcade.core.options import settle
from arcade.core.session import TICK, Session, ticks_in_logged

MOST_ACTIONS = 500_000
"""A round that takes more than this is given up, so that a stuck bot cannot hang the run."""

_ACTIONS_A_LOOK, _MOST_STALE_LOOKS = 100, 10
_ACTIONS_A_TICK = 3
"""In an arena time passes for all, so a bot that never answers `tick` cannot hold it up."""
_Z_95 = 1.959964

Entrant = Callable[[int], Bot]
"""A player's own bot. Given the seed of a round, it returns the bot that plays that round."""
Entrants = Mapping[str, Entrant]
"""The bots of a run, by name. With none, the game's own bot plays."""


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


class Result(NamedTuple):
    """How one round went. One that is still "playing" had a stuck bot."""

    seed: int
    status: Status
    score: float
    why_stuck: str
    was_helped: bool
    checksum: int
    """Equal for rounds that had the same material, actions and end."""


def deal_for_bot(
    game_class: type[Game], flags: Options, seed: int, entrant: Entrant | None = None
) -> tuple[Session, Bot]:
    """Return a round and a bot to play it: the player's, or the game's. No setting plays a part."""
    options = settle(game_class.options, game_class.bot_options, flags)
    session = Session.deal_alone(game_class, options, seed, "bot")
    session.game.mark_unranked("bot")
    if entrant:
        return session, _SupervisedBot(entrant(seed), session.game)
    if (bot := game_class.bot(options)) is None:
        raise BadOption(f"{game_class.title} has no bot. Give it yours with --bot PATH.py.")
    return session, bot


def play(session: Session, bot: Bot) -> Result:
    """Let a bot play a round from its observations alone, to the end or until it is stuck."""
    game, why_stuck = session.game, f"the round had not ended after {MOST_ACTIONS:,} actions."
    try:
        for _ in range(MOST_ACTIONS):
            if game.is_over:
                break
            action = ""
            session.act(action := bot(session.observe()))
    except Refused as refusal:
        why_stuck = f"{quoted(action)} was refused. {refusal}"
    except Stuck as stuck:
        why_stuck = str(stuck)
    checksum = crc32(repr((game.material, session.log, session.observe())).encode())
    why_stuck = "" if game.is_over else why_stuck
    used = {_verb(action) for _, action in session.log}
    was_helped = any(_help_switches(game).values()) or not used.isdisjoint(game.help_actions)
    return Result(game.deal.seed, game.status, game.score, why_stuck, was_helped, checksum)


def deal_arena(
    game_class: type[Game], flags: Options, seed: int, entrants: Entrants
) -> Session | None:
    """Return a round for several bots to share, if the options ask for an arena."""
    if len(entrants) < 2:
        return None
    options = settle(game_class.options, game_class.bot_options, flags)
    return Session.deal_shared(game_class, options, seed, list(entrants), has_bots=False)


def play_arena(
    session: Session, entrants: Entrants, on_stuck: Callable[[str, str], None]
) -> Iterator[str]:
    """Let the bots play their round, and yield each action once it is made.

    One that is stuck or refused leaves, and `on_stuck` is told its name and why.
    """
    playing = {name: entrant(session.game.deal.seed) for name, entrant in entrants.items()}
    ticks_owed = dict.fromkeys(playing, 0)
    while not session.game.is_over:
        for name, bot in list(playing.items()):
            try:
                for _ in range(0 if ticks_owed[name] else _ACTIONS_A_TICK):
                    seen = session.seen_by(name)
                    answer = bot(seen.observe())
                    if ticks := ticks_in_logged(answer):
                        ticks_owed[name] = ticks
                        break
                    session.act(action := seen.game.interpret(answer.lower()) or answer)
                    yield action
            except (Refused, Stuck) as error:
                refusal = f"{quoted(answer)} was refused. " if isinstance(error, Refused) else ""
                on_stuck(name, f"{refusal}{error}")
                del playing[name]
                session.act(action := f"leave {name}")
                yield action
            ticks_owed[name] = max(0, ticks_owed[name] - 1)
        session.act(TICK)
        yield TICK


def results(game: type[Game] | str, flags: Options, entrants: Entrants, seed: int) -> list[Result]:
    """Return how each bot does on one seed. A game from a file crosses processes as its path."""
    game_class = catalog.find(game, allow_file=True) if isinstance(game, str) else game
    with catalog.blaming(game_class):  # Here, as a plug-in's error might not cross processes.
        if not (session := deal_arena(game_class, flags, seed, entrants)):
            players: list[Entrant | None] = [*entrants.values()] or [None]
            return [play(*deal_for_bot(game_class, flags, seed, each)) for each in players]
        stuck: dict[str, str] = {}
        for _ in play_arena(session, entrants, stuck.__setitem__):
            pass
        return [
            Result(seed, each.status, each.score, stuck.get(each.player, ""), False, seed)
            for each in map(session.game.seen_by, entrants)
        ]


def confidence_interval(won: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which holds near 0% and 100% too."""
    centre = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)
