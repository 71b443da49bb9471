"""Work that a player waits for: a seek in the viewer, and dealing a random maze."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from arcade import Rng, catalog, headless
from arcade.core.session import ticks_in
from arcade.core.timeline import Timeline
from arcade.play.bots import deal_for_bot
from arcade.store.replay import Replay
from benchmarks.lab import SEED, Lab
from benchmarks.table import Row, Target

_TEN_MINUTES_OF_TICKS = 10 * 60 * 60
_SEEKS = _MAZES = 100


def measure(lab: Lab) -> Iterator[Row]:
    """Yield the worst of many tries at each. These run the checkout, in this process."""
    rounds = {
        "ten minutes of Flappy Box": _bot_round("flappy", {"goal": 100_000}),
        "the twelve mazes of Nibbler": _bot_round("nibbler", {}),
        "an expert Minesweeper board": _bot_round(
            "minesweeper", {"difficulty": "expert", "no-guess": True}
        ),
    }
    for name, timeline in rounds.items():
        rng = Rng(SEED)
        seeks = (partial(timeline.seek, rng.below(len(timeline.steps))) for _ in range(_SEEKS))
        yield Row(f"Slowest seek in {name}", max(map(_ms, seeks)), "ms", Target(100))
    deals = (partial(headless.start, "nibbler", seed, random=True) for seed in range(_MAZES))
    yield Row("Slowest deal of a random maze", max(map(_ms, deals)), "ms", Target(300))


def _bot_round(game: str, options: dict[str, object]) -> Timeline:
    game_class = catalog.find(game)
    session, bot = deal_for_bot(game_class, options, SEED)
    ticks = 0
    while not session.game.is_over and ticks < _TEN_MINUTES_OF_TICKS:
        action = bot(session.observe())
        session.act(action)
        ticks += ticks_in(action)
    replay = Replay.of(session)
    timeline = Timeline(partial(replay.start, game_class), replay.log)
    timeline.load(lambda fraction: None)
    return timeline


def _ms(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000
