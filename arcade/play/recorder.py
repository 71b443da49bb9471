"""`--record`: which round of a run ends up in the file."""

from collections.abc import Callable

from arcade.core.errors import BadFile
from arcade.core.session import Session


class Recorder:
    """Keeps the last finished round. Failing that, the last begun; failing that, the last dealt."""

    def __init__(self, path: str | None, warn: Callable[[str], None]) -> None:
        self.has_failed = False
        """Whether the file lacks the round that it should hold."""
        self._path = path
        self._warn = warn
        self._progress = (False, False)

    def offer(self, session: Session) -> None:
        """Record a round that has ended or is being left, unless a better one is recorded."""
        progress = (session.game.is_over, bool(session.log))
        if not self._path or progress < self._progress:
            return
        from arcade.store import recording

        self._progress, self.has_failed = progress, False
        try:
            recording.write(self._path, session)
        except BadFile as error:
            self.has_failed = True
            self._warn(str(error))
