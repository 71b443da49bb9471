"""`--json`: one observation, then one more for each line read. No settings and no store."""

import json
from contextlib import nullcontext

from arcade.core.deal import Seat
from arcade.core.errors import Refused
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.session import Session
from arcade.lines.streams import Lines
from arcade.play.seeds import fresh_seed
from arcade.terminal import signals


def show(data: object) -> None:
    """Print JSON on one flushed line."""
    print(json.dumps(data), flush=True)


def play(
    game_class: type[Game],
    flags: Options,
    seed: int | None = None,
    name: str | None = None,
    record: str | None = None,
    daily: bool = False,
) -> None:
    """Play a single round to the end of input."""
    seat = Seat(settle(game_class.options, flags), fresh_seed() if seed is None else seed, {})
    seat = seat._replace(player=name or seat.player, seed_chosen=seed is not None, daily=daily)
    session = Session.deal(game_class, seat)
    lines = Lines()
    try:
        show(session.observe())
        while True:
            show(_reply(session, lines.read(), is_recorded=bool(record)))
    except EOFError:
        pass
    finally:
        if record:
            from arcade.store import recording

            with signals.held():
                recording.write(record, session)


def _reply(session: Session, action: str, is_recorded: bool) -> object:
    try:
        with signals.held() if is_recorded else nullcontext():
            session.act(action)
    except Refused as refusal:
        return session.observe() | {"error": str(refusal)}
    return session.observe()
