"""`--json`: one observation, then one more for each line read. No settings and no store."""

from collections.abc import Callable
from contextlib import nullcontext

from arcade import BadOption, Game, Json, Options, Refused, catalog
from arcade.cli.streams import standard_lines
from arcade.core.deal import DEFAULT_NAME
from arcade.core.rng import fresh_seed
from arcade.core.session import Session
from arcade.flags import Given
from arcade.store import replay_files


def deal_and_play(
    game_class: type[Game], flags: Options, given: Given, daily: bool = False
) -> None:
    """Deal one round, from a random seed if none is given, and play it."""
    if flags.get("lesson") and game_class.name in catalog.BUILT_IN:  # A plug-in's is its own.
        raise BadOption("--json stores nothing, so it keeps no marks. Play a lesson with --text.")
    seed, name = given.get("seed", fresh_seed()), given.get("name", DEFAULT_NAME)
    session = Session.deal_alone(game_class, flags, seed, name, daily=daily)
    play(session, session.observe, given)


def play(session: Session, observe: Callable[[], Json], given: Given) -> None:
    """Play a round to the end of input, and then write any `--record` file."""
    lines, record = standard_lines(), given.get("record")
    with lines.conversation(lambda: replay_files.write(record, session) if record else None):
        lines.show_json(observe())
        while True:
            action, error = lines.read(), {}
            try:
                with lines.signals_held() if record else nullcontext():
                    session.act(action)
            except Refused as refusal:
                error = {"error": str(refusal)}
            lines.show_json(observe() | error)
