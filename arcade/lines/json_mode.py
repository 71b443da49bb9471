"""`--json`: one observation, then one more for each line read. No settings and no store."""

from contextlib import nullcontext

from arcade.core.errors import Refused
from arcade.core.session import Session
from arcade.lines.streams import Lines


def play(session: Session, lines: Lines, record: str | None = None) -> None:
    """Play a single round to the end of input."""
    try:
        lines.show_json(session.observe())
        while True:
            action, error = lines.read(), {}
            try:
                with lines.signals_held() if record else nullcontext():
                    session.act(action)
            except Refused as refusal:
                error = {"error": str(refusal)}
            lines.show_json(session.observe() | error)
    except EOFError:
        pass
    finally:
        if record:
            from arcade.store import recording

            with lines.signals_held():
                recording.write(record, session)
