"""The lessons on each list, and which list was taught last."""

from typing import NamedTuple

from arcade.core.options import Options
from arcade.store.store import Store

_OWNER = "lessons "
"""No game can be called this."""
_LATEST = "latest"
"""Every other key is a full path. That of an earlier lesson has its number before it."""


class LessonRecord(NamedTuple):
    """A lesson as it was last opened."""

    game: str
    options: Options
    number: int
    words: dict[str, str]
    roster: list[str]


class Lessons:
    """The lessons in a store. A damaged record counts as none."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._memory = store.memory(_OWNER)

    @property
    def latest(self) -> str:
        """The path of the list that was taught last, or nothing."""
        path = self._memory.get(_LATEST)
        return path if isinstance(path, str) else ""

    def on(self, path: str) -> LessonRecord | None:
        """Return the lesson on a list, if there has been one. Raise if the store cannot say."""
        with self._store.strict():
            stored = self._memory.get(path)
        match stored:
            case {
                "game": str(game),
                "options": dict(options),
                "number": int(number),
                "words": dict(words),
                "roster": list(roster),
            } if words and all(isinstance(text, str) for text in [*words.values(), *roster]):
                return LessonRecord(game, options, number, words, roster)
        return None

    def earlier(self, path: str, number: int) -> LessonRecord | None:
        """Return a lesson that another has since replaced."""
        return self.on(f"{number} {path}")

    def put(self, path: str, record: LessonRecord) -> None:
        """Keep a lesson, as the latest."""
        self._memory[path] = record._asdict()
        self._memory[_LATEST] = path

    def keep_earlier(self, path: str, record: LessonRecord) -> None:
        """Keep a lesson that another is about to replace."""
        self._memory[f"{record.number} {path}"] = record._asdict()
