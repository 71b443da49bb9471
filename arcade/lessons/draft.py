"""Starting a lesson: what its files say today, and which stored lesson that goes on with."""

import time
import zlib
from collections.abc import Collection
from typing import NamedTuple

from arcade.core.errors import BadOption, Refused
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.entries import first_name_first
from arcade.games.hangman import stats
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import LIST_PARTS, lesson_source, list_path
from arcade.lessons.lesson import USUAL_OPTIONS, Lesson, is_lesson
from arcade.lessons.marks import pupils_in
from arcade.lessons.records import Lessons, full_path
from arcade.lists import read_roster
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.store.preferences import player_key


class Entry(NamedTuple):
    """A word or a name, as it was read."""

    source: str
    """The file, or the part of one, that it came from."""
    key: str
    text: str
    detail: str
    doubt: str


class Draft:
    """The words and names of a lesson that is about to start. Nothing is stored until `begin`."""

    def __init__(self, profile: Profile, options: Options, going_on: Lesson | None = None) -> None:
        self._profile, self._lessons = profile, Lessons(profile.store)
        stats.check(options)
        listed, self._path = lesson_source(options), full_path(list_path(options))
        self._options, self._part = with_full_paths(Hangman, options), listed.part
        self.words = [
            Entry(
                f"{self._path} {listed.part}",
                word,
                listed.written.get(word, word),
                listed.clues.get(word, ""),
                listed.doubts.get(word, ""),
            )
            for word in listed.words
        ]
        self.names: list[Entry] = []
        if options["roster"]:
            roster, path = read_roster(options["roster"]), full_path(options["roster"])
            # A pupil whom store 2 has surname first keeps that name, and all that is under it.
            stored = (name for lesson in self._lessons for name in lesson.roster if "," in name)
            known = {player_key(first_name_first(name)): name for name in stored}
            self.names = [
                Entry(
                    path, name, known.get(player_key(name), name), "", roster.doubts.get(name, "")
                )
                for name in roster.names
            ]
        self.entries = sorted(self.words + self.names, key=lambda entry: not entry.doubt)
        """Those with a doubt come first."""
        sources = {entry.source for entry in self.entries}
        self._struck = {source: self._lessons.struck(source) for source in sources}
        self._checksum = zlib.crc32(ascii([entry[1:] for entry in self.entries]).encode())
        self.notice = " ".join([listed.notice, *listed.note.splitlines()]).strip()
        """What was skipped or guessed in the list as a whole."""
        self.before = going_on or self._lesson_before()
        """The stored lesson of this class on this list, if there is one."""
        self.is_anew = False
        """Whether the teacher has asked for a new lesson, whatever there was before."""
        self.unchosen: Collection[str] = ()
        """The options that stay as the lesson had them."""
        self._as_read = self._kept(self.words).keys()

    def is_struck(self, entry: Entry) -> bool:
        """Whether an entry is left out."""
        return entry.key in self._struck[entry.source]

    def toggle(self, entry: Entry) -> None:
        """Strike an entry, or keep one that was struck."""
        self._struck[entry.source] ^= {entry.key}

    def _kept(self, entries: list[Entry]) -> dict[str, str]:
        return {entry.key: entry.text for entry in entries if not self.is_struck(entry)}

    # Which lesson it is

    def _lesson_before(self) -> Lesson | None:
        """Of this class's lessons on this part of the file, take one with these very words."""
        words, lessons = self._kept(self.words).keys(), self._lessons.on(self._path)
        own = [each for each in lessons if self._is_same_part(each) and self._is_same_class(each)]
        return max(own, key=lambda lesson: lesson.words.keys() == words, default=None)

    def _is_same_part(self, lesson: Lesson) -> bool:
        """A column may be chosen by its name on one day, and by its number on another."""
        choices = (name for name in LIST_PARTS if name != "clue-column")
        if all(lesson.options.get(name) == self._options[name] for name in choices):
            return True
        is_alike = lesson.part in ("", self._part)
        return is_alike and lesson.words.keys() == self._kept(self.words).keys()

    def _is_same_class(self, lesson: Lesson) -> bool:
        """Pupils come and go, so one file is one class while it has any of the same names."""
        rosters = lesson.roster, self._kept(self.names)
        then, now = ({player_key(first_name_first(name)) for name in each} for each in rosters)
        is_same_file = lesson.options.get("roster") == self._options["roster"]
        return not (then and now) or _mostly_alike(then, now) or bool(is_same_file and then & now)

    @property
    def is_checked(self) -> bool:
        """Whether the teacher has seen these very words and names."""
        return self.before is not None and self.before.checked == self._checksum

    @property
    def looks_corrected(self) -> bool:
        """Whether more than half of the words are those of the lesson before."""
        return self.before is not None and _mostly_alike(self.before.words, self._as_read)

    @property
    def change(self) -> str:
        """How the list has changed under a lesson that has marks, for the teacher to decide on."""
        if self.is_anew or not self.before or self.before.words.keys() == self._as_read:
            return ""
        if not pupils_in(self._profile.store, self.before):
            return ""
        then, now = self.before.words.keys(), self._as_read
        return f"{len(now - then)} new, {len(then - now)} gone, {len(then & now)} the same"

    @property
    def needs_teacher(self) -> bool:
        """Whether a teacher who is at a terminal must look at it first."""
        return not self.is_checked or bool(self.change)

    @property
    def doubts(self) -> list[str]:
        """A sentence for each doubt that the teacher has not seen."""
        unseen = [] if self.is_checked else self.entries
        return [f'Doubt: "{e.text}" {e.doubt}' for e in unseen if e.doubt and not self.is_struck(e)]

    # Starting it

    def check_not_empty(self) -> None:
        """Raise `Refused` if all the words, or all the names, are struck."""
        if not self._kept(self.words) or (self.names and not self._kept(self.names)):
            raise Refused("Keep one word at least, and one name if there is a roster.")

    def begin(
        self,
        pupil: str | None = None,
        *,
        is_correction: bool | None = None,
        is_checked: bool = False,
    ) -> Lesson:
        """Store the lesson. If nobody says whether it is a correction, its words decide."""
        self.check_not_empty()
        if is_correction is None:
            is_correction = self.looks_corrected and not self.is_anew
        words, options, before = self._kept(self.words), self._options, self.before
        if before and is_correction:
            options = options | {name: before.options.get(name) for name in self.unchosen}
            if "activity" not in before.options:  # It was begun as Hangman alone, and stays so.
                options = {name: options[name] for name in options if name != "activity"}
        else:
            number = max((each.number for each in self._lessons.on(self._path)), default=0) + 1
            before = Lesson(self._path, number, options, words, [], began=time.time())
        lesson = before._replace(
            options={name: value for name, value in options.items() if value is not None},
            words=words,
            roster=list(self._kept(self.names).values()) or before.roster,
            clues={e.key: e.detail for e in self.words if e.detail and e.key in words},
            part=self._part,
            checked=self._checksum if is_checked or self.is_checked else before.checked,
        )
        if pupil:  # A command that is refused must start no lesson.
            lesson.enrolled(pupil)
        for source, struck in self._struck.items() if is_checked else ():
            self._lessons.strike(source, struck)
        self._lessons.put(lesson)
        self._profile.new = False
        return lesson


def _mostly_alike(one: Collection[str], other: Collection[str]) -> bool:
    """Only adding entries, or only removing them, leaves a list alike."""
    return 2 * len(set(one) & set(other)) > min(len(one), len(other))


def lesson_asked_for(
    profile: Profile, game_class: type[Game], flags: Options
) -> Draft | Lesson | None:
    """Return the lesson that the flags or the player's earlier choices ask for, if they do."""
    if not is_lesson(game_class, profile.options.of(game_class, flags)):
        refuse_lesson_flags(game_class, flags)
        return None
    if "number" in flags:
        path = list_path(settle(Hangman.options, flags))
        return Lessons(profile.store).find(path, flags["number"])
    if not profile.marks:
        raise BadOption("Only the host can start a lesson.")
    draft = profile.options.use(
        Hangman,
        {**USUAL_OPTIONS, **flags},
        lambda options: Draft(profile, options) if options["lesson"] else None,
    )
    if draft and "lesson" in flags:
        draft.is_anew, draft.unchosen = profile.new, {"activity", "shuffle"} - flags.keys()
    return draft


def refuse_lesson_flags(game_class: type[Game], flags: Options) -> None:
    """Raise `BadOption` for a flag that does nothing unless `--lesson` is given too."""
    if game_class is Hangman and "lesson" not in flags:
        for name in filter(flags.get, ("roster", "activity", "shuffle")):
            raise BadOption(f"--{name} is for a lesson: turn --lesson on too.")


def redrafted(profile: Profile, lesson: Lesson) -> Draft:
    """Read the files of a lesson that is going on, or raise if they are another lesson's."""
    draft = Draft(profile, settle(Hangman.options, lesson.options), lesson)
    if not draft.looks_corrected:
        raise Refused(f"{lesson.name} has other words now. The lesson goes on with its own.")
    return draft


def refreshed(profile: Profile, lesson: Lesson) -> Lesson:
    """Return a lesson that is going on, with any corrections to its list and its roster."""
    draft = redrafted(profile, Lessons(profile.store).find(lesson.path, lesson.number))
    for doubt in draft.doubts:
        profile.warn(doubt)
    return draft.begin()
