"""`--record`: which round of a run ends up in the file."""

from collections.abc import Callable

from arcade.core.errors import BadFile
from arcade.core.session import Session
from arcade.store import replay_files


class Recorder:
    """Keeps the last finished round. Failing that, the last begun; failing that, the last dealt."""

    def __init__(self, path: str | None, warn: Callable[[str], None]) -> None:
        self.has_failed = False
        """Whether the file lacks the round that it should hold."""
        self._path = path
        self._warn = warn
        self._progress = (False, False)

    def wants(self, session: Session) -> bool:
        """Whether the round would be recorded, because no better one has been."""
        return bool(self._path) and _progress(session) >= self._progress

    def offer(self, session: Session) -> None:
        """Record a round that has ended or is being left, unless a better one is recorded."""
        if not (self._path and self.wants(session)):
            return
        self._progress, self.has_failed = _progress(session), False
        try:
            replay_files.write(self._path, session)
        except BadFile as error:
            self.has_failed = True
            self._warn(str(error))


def _progress(session: Session) -> tuple[bool, bool]:
    return session.game.is_over, bool(session.log)
