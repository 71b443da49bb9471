"""A lesson: every pupil plays each word of one list once. Its marks are rounds in the history."""

import os
import re
import unicodedata
import zlib
from collections.abc import Collection
from typing import NamedTuple

from arcade.core.errors import ArcadeError, BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.text import nearest, quoted
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import lesson_words, list_path
from arcade.lessons.records import LessonRecord, Lessons
from arcade.lists import read_roster
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.store.file import Unavailable
from arcade.store.preferences import player_key, still_valid
from arcade.store.store import Store

USUAL_OPTIONS = {"picture": "snowman"}
"""How a lesson differs from the defaults, unless a flag says otherwise."""
_WITHOUT_STROKES = str.maketrans("øłđħı", "oldhi") | {ord("æ"): "ae", ord("œ"): "oe"}


class Lesson(NamedTuple):
    """One lesson on one list, with the words that the list has now."""

    options: Options
    path: str
    number: int
    """Which of the lessons on this file it is, from 1."""
    words: dict[str, str]
    roster: list[str]
    latest: int
    """The number of the last lesson on this file."""

    @property
    def occasion(self) -> str:
        """What its rounds are filed under. Windows that start it together agree on this."""
        return _occasion(self.path, self.number)

    def is_finished_by(self, marked: Collection[str]) -> bool:
        """Whether a pupil who has marks for these words has none left to play."""
        return all(word in marked for word in self.words)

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
    return game_class is Hangman and bool(options.get("lesson"))


def usual_options(game_class: type[Game], options: Options) -> Options:
    """Return what a lesson has unless told otherwise, if these options ask for one."""
    return USUAL_OPTIONS if is_lesson(game_class, options) else {}


def open_lesson(profile: Profile, game_class: type[Game], flags: Options) -> Lesson | None:
    """Return the lesson that the flags or the player's earlier choices ask for, if they do.

    It is the one that is going on with that list, or else a new one. `--new` starts one, once.
    """
    if not is_lesson(game_class, profile.options.of(game_class, flags)):
        if game_class is Hangman and flags.get("roster") and "lesson" not in flags:
            raise BadOption("A roster is for a lesson: turn --lesson on too.")
        return None
    anew = profile.new and bool(profile.marks) and "lesson" in flags

    def start(options: Options) -> Lesson | None:
        if not options["lesson"]:
            return None
        roster = read_roster(options["roster"]).names if options["roster"] else []
        lesson, profile.new = _opened(profile, options, roster, anew=anew), False
        return lesson

    return profile.options.use(Hangman, {**USUAL_OPTIONS, **flags}, start)


def reopened(profile: Profile, lesson: Lesson) -> Lesson:
    """Return the lesson as it stands now: its list may have been edited, or it was begun anew."""
    try:
        return _opened(profile, lesson.options, lesson.roster)
    except Unavailable:
        return lesson


def _opened(profile: Profile, options: Options, roster: list[str], *, anew: bool = False) -> Lesson:
    lessons = Lessons(profile.store)
    words, path = lesson_words(options), _full_path(list_path(options))
    before = lessons.on(path)
    if before is None and not profile.marks:
        raise BadOption("Only the host can start a lesson.")
    if before and _is_rewritten(before.words, words):
        before = _restored(profile.store, path, before, words) or before
    goes_on = before is not None and not anew and not _is_rewritten(before.words, words)
    number = (before.number if before else 0) + (not goes_on)
    options = with_full_paths(Hangman, options)
    lesson = Lesson(options, path, number, words, roster, number)
    if anew and profile.name_given:  # A command that is refused must end no lesson.
        lesson.enrolled(profile.name_given)
    if before and not goes_on:
        lessons.keep_earlier(path, before)
    if profile.marks or not goes_on:
        class_list = roster or (before.roster if before and goes_on else [])
        lessons.put(path, LessonRecord(Hangman.name, options, number, words, class_list))
    return lesson


def _restored(
    store: Store, path: str, present: LessonRecord, words: dict[str, str]
) -> LessonRecord | None:
    """Return the lesson before, if its words are back and the present one has no mark."""
    earlier = Lessons(store).earlier(path, present.number - 1)
    if earlier is None or _is_rewritten(earlier.words, words):
        return None
    return None if store.history.of_occasion(_occasion(path, present.number)) else earlier


def lesson_to_mark(store: Store, file: str | None = None, number: int | None = None) -> Lesson:
    """Return a lesson on a file, changing nothing. Each defaults to the latest."""
    lessons = Lessons(store)
    path = _full_path(file) if file else lessons.latest
    record = lessons.on(path)
    if not record:
        missing = f"There has been no lesson on {file}" if file else "There has been no lesson yet"
        raise BadFile(f"{missing}. Start one by playing a list with --lesson.")
    options = settle(Hangman.options, still_valid(Hangman.options, record.options))
    count = record.number
    if number is not None and number != count:
        if not (earlier := lessons.earlier(path, number)):
            raise BadOption(f"There is no lesson {number} on that list. Its latest is {count}.")
        return Lesson(options, path, number, earlier.words, earlier.roster, count)
    try:
        words = lesson_words(options)
    except ArcadeError:  # The marks outlive the file.
        words = record.words
    words = record.words if _is_rewritten(record.words, words) else words
    return Lesson(options, path, count, words, record.roster, count)


def _bare_letters(name: str) -> str:
    """Return a name as any keyboard, and any SSH client, can give it."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_WITHOUT_STROKES)
    return re.sub(r"[\W_ʻʼ]", "", letters)


def _occasion(path: str, number: int) -> str:
    return f"lesson:{zlib.crc32(os.fsencode(path)):08x}:{number}"


def _full_path(file: str) -> str:
    return os.path.normcase(os.path.realpath(os.path.expanduser(file)))


def _is_rewritten(before: dict[str, str], now: dict[str, str]) -> bool:
    """Whether most words were replaced. Only adding words, or only removing them, is not that."""
    return 2 * len(before.keys() & now.keys()) < min(len(before), len(now))
