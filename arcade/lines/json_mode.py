"""`--json`: one observation, then one more for each line read. No settings and no store."""

from collections.abc import Callable
from contextlib import nullcontext

from arcade.core.deal import Json
from arcade.core.errors import Refused
from arcade.core.session import Session
from arcade.lines.streams import Lines


def play(
    session: Session,
    lines: Lines,
    record: str | None = None,
    observe: Callable[[], Json] | None = None,
) -> None:
    """Play a single round to the end of input. A race has its own way to `observe`."""
    observe = observe or session.observe
    try:
        lines.show_json(observe())
        while True:
            action, error = lines.read(), {}
            try:
                with lines.signals_held() if record else nullcontext():
                    session.act(action)
            except Refused as refusal:
                error = {"error": str(refusal)}
            lines.show_json(observe() | error)
    except EOFError:
        pass
    finally:
        if record:
            from arcade.store import replay_files

            with lines.signals_held():
                replay_files.write(record, session)
