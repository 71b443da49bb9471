"""A lesson: every pupil plays each word of one list once. Its marks are rounds in the history."""

import os
import re
import unicodedata
import zlib
from collections.abc import Collection
from typing import NamedTuple, Protocol, runtime_checkable

from arcade import catalog
from arcade.core.deal import Memory
from arcade.core.errors import ArcadeError, BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.text import nearest, quoted
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.store.file import Unavailable
from arcade.store.lessons import LessonRecord, Lessons
from arcade.store.names import player_key
from arcade.store.preferences import still_valid
from arcade.store.store import Store

_WITHOUT_STROKES = str.maketrans("øłđħı", "oldhi") | {ord("æ"): "ae", ord("œ"): "oe"}


class Teaching(Protocol):
    """What the `_teaching()` of a game that has lessons returns. It is not for plug-ins.

    With its option `lesson` on, such a game deals the word at `seat.number` in its list. The facts
    of its rounds are `word`, `misses` and `wrong_words`.
    """

    usual_options: Options
    """How a lesson differs from the defaults, unless a flag says otherwise."""
    how_to_play: str
    """The rules as a pupil needs them."""

    def list_file(self, options: Options) -> str:
        """Return the file that the lesson belongs to."""

    def words(self, options: Options) -> dict[str, str]:
        """Return each word in order, with the way it is written."""

    def roster(self, options: Options) -> list[str]:
        """Return the names of the class, if they were given."""

    def give_up(self, game: Game, own_memory: Memory) -> None:
        """Remember what a pupil's giving this round up should leave behind."""


@runtime_checkable
class _HasLessons(Protocol):
    def _teaching(self) -> Teaching: ...


class Lesson(NamedTuple):
    """One lesson on one list, with the words that the list has now."""

    game_class: type[Game]
    options: Options
    path: str
    number: int
    """Which of the lessons on this file it is, from 1."""
    words: dict[str, str]
    roster: list[str]
    latest: int
    """The number of the last lesson on this file."""

    @property
    def how_to_play(self) -> str:
        """The rules as a pupil needs them."""
        return _teaching(self.game_class).how_to_play

    @property
    def occasion(self) -> str:
        """What its rounds are filed under. Windows that start it together agree on this."""
        return _occasion(self.path, self.number)

    def is_finished_by(self, marked: Collection[str]) -> bool:
        """Whether a pupil who has marks for these words has none left to play."""
        return all(word in marked for word in self.words)

    def give_up(self, profile: Profile, game: Game) -> None:
        """Tell the game that a word is lost, though its round did not end."""
        memory = profile.memory(self.game_class, game.player)
        memory.guarding(lambda: _teaching(self.game_class).give_up(game, memory.own))

    def enrolled(self, name: str) -> str:
        """Return the one name on the roster that a typed name stands for, or raise `BadOption`."""
        if not self.roster:
            return name
        for key in player_key, _bare_letters:
            fitting = [pupil for pupil in self.roster if key(pupil) == key(name) != ""]
            if len(fitting) == 1:
                return fitting[0]
        raise BadOption(f"{quoted(name)} is not on the roster.{nearest(name, self.roster)}")


def is_lesson(game_class: type[Game], options: Options) -> bool:
    """Whether these options ask for a lesson."""
    return isinstance(game_class, _HasLessons) and bool(options.get("lesson"))


def asks_for_lesson(profile: Profile, game_class: type[Game], flags: Options) -> bool:
    """Whether the flags ask for a lesson, or the player's earlier choices make one that works."""
    if not is_lesson(game_class, profile.options.of(game_class, flags)):
        if isinstance(game_class, _HasLessons) and flags.get("roster") and "lesson" not in flags:
            raise BadOption("A roster is for a lesson: turn --lesson on too.")
        return False
    return "lesson" in flags or is_lesson(game_class, profile.options.playable(game_class, flags))


def usual_options(game_class: type[Game], options: Options) -> Options:
    """Return what a lesson has unless told otherwise, if these options ask for one."""
    return _teaching(game_class).usual_options if is_lesson(game_class, options) else {}


def open_lesson(profile: Profile, game_class: type[Game], flags: Options) -> Lesson:
    """Go on with the lesson on a list, or start one. `--new` starts one, once."""
    flags = {**_teaching(game_class).usual_options, **flags}
    # A visitor's own choices, such as more lives, have no say in the host's lesson.
    is_hosted = not profile.marks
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
    if before is None and not profile.marks:
        raise BadOption("Only the host can start a lesson.")
    if before and _is_rewritten(before.words, words):
        before = _restored(profile.store, path, before, words) or before
    goes_on = before is not None and not anew and not _is_rewritten(before.words, words)
    number = (before.number if before else 0) + (not goes_on)
    options = with_full_paths(game_class, options)
    lesson = Lesson(game_class, options, path, number, words, roster, number)
    if anew and profile.name_given:  # A command that is refused must end no lesson.
        lesson.enrolled(profile.name_given)
    if before and not goes_on:
        lessons.keep_earlier(path, before)
    if profile.marks or not goes_on:
        class_list = roster or (before.roster if before and goes_on else [])
        lessons.put(path, LessonRecord(game_class.name, options, number, words, class_list))
    return lesson


def _restored(
    store: Store, path: str, present: LessonRecord, words: dict[str, str]
) -> LessonRecord | None:
    """Return the lesson before, if its words are back and the present one has no mark."""
    earlier = Lessons(store).earlier(path, present.number - 1)
    if earlier is None or _is_rewritten(earlier.words, words):
        return None
    return None if store.history.of_occasion(_occasion(path, present.number)) else earlier


def lesson_to_mark(profile: Profile, file: str | None = None, number: int | None = None) -> Lesson:
    """Return a lesson on a file, changing nothing. Each defaults to the latest."""
    lessons = Lessons(profile.store)
    path = _full_path(file) if file else lessons.latest
    record = lessons.on(path)
    if not (record and isinstance(game_class := catalog.find(record.game), _HasLessons)):
        missing = f"There has been no lesson on {file}" if file else "There has been no lesson yet"
        raise BadFile(f"{missing}. Start one by playing a list with --lesson.")
    options = settle(game_class.options, still_valid(game_class.options, record.options))
    count = record.number
    if number is not None and number != count:
        if not (earlier := lessons.earlier(path, number)):
            raise BadOption(f"There is no lesson {number} on that list. Its latest is {count}.")
        return Lesson(game_class, options, path, number, earlier.words, earlier.roster, count)
    try:
        words = _teaching(game_class).words(options)
    except ArcadeError:  # The marks outlive the file.
        words = record.words
    words = record.words if _is_rewritten(record.words, words) else words
    return Lesson(game_class, options, path, count, words, record.roster, count)


def _bare_letters(name: str) -> str:
    """Return a name as any keyboard, and any SSH client, can give it."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_WITHOUT_STROKES)
    return re.sub(r"[\W_ʻʼ]", "", letters)


def _teaching(game_class: object) -> Teaching:
    assert isinstance(game_class, _HasLessons)
    return game_class._teaching()


def _occasion(path: str, number: int) -> str:
    return f"lesson:{zlib.crc32(os.fsencode(path)):08x}:{number}"


def _full_path(file: str) -> str:
    return os.path.normcase(os.path.realpath(os.path.expanduser(file)))


def _is_rewritten(before: dict[str, str], now: dict[str, str]) -> bool:
    """Whether most words were replaced. Only adding words, or only removing them, is not that."""
    return 2 * len(before.keys() & now.keys()) < min(len(before), len(now))
