"""A lesson: every pupil plays each word of one list once. Its marks are rounds in the history."""

import os
import zlib
from typing import NamedTuple, Protocol

from arcade import catalog
from arcade.core.errors import ArcadeError, BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.text import nearest, quoted
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.store.database import Unavailable
from arcade.store.lessons import LessonRecord, Lessons
from arcade.store.names import player_key
from arcade.store.preferences import still_valid


class Teaching(Protocol):
    """What the `_teaching()` of a game that has lessons returns. It is not for plug-ins.

    With its option `lesson` on, such a game deals the word at `seat.number` in its list. The facts
    of its rounds are `word`, `misses` and `wrong_words`.
    """

    usual_options: Options
    """How a lesson differs from the defaults, unless a flag says otherwise."""

    def list_file(self, options: Options) -> str:
        """Return the file that the lesson belongs to."""

    def words(self, options: Options) -> dict[str, str]:
        """Return each word in order, with the way it is written."""

    def roster(self, options: Options) -> list[str]:
        """Return the names of the class, if they were given."""


class Lesson(NamedTuple):
    """One lesson on one list, with the words that the list has now."""

    game_class: type[Game]
    options: Options
    path: str
    number: int
    """Which of the lessons on this file it is, from 1."""
    words: dict[str, str]
    roster: list[str]

    @property
    def occasion(self) -> str:
        """What its rounds are filed under. Windows that start it together agree on this."""
        return f"lesson:{zlib.crc32(os.fsencode(self.path)):08x}:{self.number}"

    def enrolled(self, name: str) -> str:
        """Return a name as the roster spells it, or raise `BadOption` if it is not there."""
        names = {player_key(pupil): pupil for pupil in self.roster}
        if names and player_key(name) not in names:
            raise BadOption(f"{quoted(name)} is not on the roster.{nearest(name, self.roster)}")
        return names.get(player_key(name), name)


def is_lesson(game_class: type[Game], options: Options) -> bool:
    """Whether these options ask for a lesson."""
    return _has_lessons(game_class) and bool(options.get("lesson"))


def asks_for_lesson(profile: Profile, game_class: type[Game], flags: Options) -> bool:
    """Whether the flags ask for a lesson, or the player's earlier choices make one that works."""
    if not is_lesson(game_class, profile.options.of(game_class, flags)):
        if _has_lessons(game_class) and flags.get("roster") and "lesson" not in flags:
            raise BadOption("A roster is for a lesson: turn --lesson on too.")
        return False
    return "lesson" in flags or is_lesson(game_class, profile.options.playable(game_class, flags))


def open_lesson(profile: Profile, game_class: type[Game], flags: Options) -> Lesson:
    """Go on with the lesson on a list, or start one. `--new` starts one, once."""
    flags = {**_teaching(game_class).usual_options, **flags}
    # A visitor's own choices, such as more lives, have no say in the host's lesson.
    is_hosted = profile.is_visitor
    options = (
        settle(game_class.options, flags)
        if is_hosted
        else profile.options.playable(game_class, flags)
    )
    anew, profile.new = profile.new and not is_hosted and "lesson" in flags, False
    return _opened(profile, game_class, options, None, anew=anew)


def reopened(profile: Profile, lesson: Lesson) -> Lesson:
    """Return the lesson as it stands now: its list may have been edited, or it was begun anew."""
    try:
        return _opened(profile, lesson.game_class, lesson.options, lesson.roster)
    except Unavailable:
        return lesson


def _opened(
    profile: Profile,
    game_class: type[Game],
    options: Options,
    roster: list[str] | None,
    *,
    anew: bool = False,
) -> Lesson:
    teaching, lessons = _teaching(game_class), Lessons(profile.store)
    words, path = teaching.words(options), _full_path(teaching.list_file(options))
    roster = teaching.roster(options) if roster is None else roster
    before = lessons.on(path)
    if before is None and profile.is_visitor:
        raise BadOption("Only the host can start a lesson.")
    goes_on = before is not None and not anew and not _is_rewritten(before.words, words)
    number = (before.number if before else 0) + (not goes_on)
    options = with_full_paths(game_class, options)
    class_list = roster or (before.roster if before and goes_on else [])
    record = LessonRecord(game_class.name, options, number, words, class_list)
    if not (profile.is_visitor and goes_on):
        lessons.put(path, record)
    return Lesson(game_class, options, path, number, words, roster)


def lesson_to_mark(profile: Profile, file: str | None = None) -> Lesson:
    """Return the lesson on a file, or else the latest, changing nothing. Or raise `BadFile`."""
    lessons = Lessons(profile.store)
    path = _full_path(file) if file else lessons.latest
    record = lessons.on(path)
    if not (record and _has_lessons(game_class := catalog.find(record.game))):
        missing = f"There has been no lesson on {file}" if file else "There has been no lesson yet"
        raise BadFile(f"{missing}. Start one by playing a list with --lesson.")
    options = settle(game_class.options, still_valid(game_class.options, record.options))
    try:
        words = _teaching(game_class).words(options)
    except ArcadeError:  # The marks outlive the file.
        words = record.words
    words = record.words if _is_rewritten(record.words, words) else words
    return Lesson(game_class, options, path, record.number, words, record.roster)


def _has_lessons(game_class: type[Game]) -> bool:
    return hasattr(game_class, "_teaching")


def _teaching(game_class: type[Game]) -> Teaching:
    teaching: Teaching = game_class._teaching()  # type: ignore[attr-defined]
    return teaching


def _full_path(file: str) -> str:
    return os.path.normcase(os.path.realpath(os.path.expanduser(file)))


def _is_rewritten(before: dict[str, str], now: dict[str, str]) -> bool:
    """Whether most words were replaced. Only adding words, or only removing them, is not that."""
    return 2 * len(before.keys() & now.keys()) < min(len(before), len(now))
