"""Starting a lesson: what its files say today, and which stored lesson that goes on with."""

import time
import zlib
from collections.abc import Collection
from typing import NamedTuple

from arcade import BadOption, Game, Options, Refused
from arcade.core.options import settle
from arcade.entries import first_name_first
from arcade.games.hangman import stats
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import LIST_PARTS, lesson_source, list_path
from arcade.lessons.lesson import USUAL_OPTIONS, Lesson, Lessons, full_path, is_lesson
from arcade.lessons.marks import pupils_in
from arcade.lists import read_roster
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.store.preferences import player_key


class Entry(NamedTuple):
    """A word or a name, as it was read. Its `id` tells it from the entries of every other file."""

    id: str
    key: str
    text: str
    clue: str
    doubt: str


class Draft:
    """The words and names of a lesson that is `running` or about to. Only `begin` stores it."""

    def __init__(
        self, profile: Profile, options: Options, flags: Options, running: Lesson | None = None
    ) -> None:
        self._profile, self._lessons = profile, Lessons(profile.store)
        stats.check(options)
        listed, self._path = lesson_source(options), full_path(list_path(options))
        self._options, self._part = with_full_paths(Hangman, options), listed.part
        self._is_anew = profile.new and "lesson" in flags
        self._unchosen = {"activity", "shuffle"} - flags.keys() if "lesson" in flags else set()
        """The options that no flag gives, which stay as the lesson had them."""
        self.words = []
        for word in listed.words:
            about = listed.written.get(word, word), listed.clues.get(word, "")
            id = f"{self._path} {listed.part} {word}"
            self.words.append(Entry(id, word, *about, listed.doubts.get(word, "")))
        self.names = self._names_in(options["roster"]) if options["roster"] else []
        self.entries = sorted(self.words + self.names, key=lambda entry: not entry.doubt)
        """Those with a doubt come first."""
        self.notice = " ".join([listed.notice, *listed.note.splitlines()]).strip()
        """What was skipped or guessed in the list as a whole."""
        struck = self._lessons.struck
        self.struck = {entry for entry in self.entries if entry.id in struck}
        self._checksum = zlib.crc32(ascii([entry[1:] for entry in self.entries]).encode())
        self._before, self._is_running = running or self._lesson_before(), running is not None
        self.is_checked = self._before is not None and self._before.checked == self._checksum
        """Whether the teacher has seen these very words and names."""

    def _names_in(self, file: str) -> list[Entry]:
        """Read a roster. A name that store 2 has surname first stays so, to keep its marks."""
        stored = (name for lesson in self._lessons for name in lesson.roster if "," in name)
        known = {_pupil_key(name): name for name in stored}
        roster, path = read_roster(file), full_path(file)
        return [
            Entry(f"{path} {n}", n, known.get(player_key(n), n), "", roster.doubts.get(n, ""))
            for n in roster.names
        ]

    def kept(self, entries: list[Entry]) -> dict[str, str]:
        """Return the text of each entry that is not struck, by its key."""
        return {entry.key: entry.text for entry in entries if entry not in self.struck}

    def _lesson_before(self) -> Lesson | None:
        """Return this class's lesson on this part of the file: at best, one with these words."""
        words, names = self.kept(self.words).keys(), set(map(_pupil_key, self.kept(self.names)))
        parts = [name for name in LIST_PARTS if name != "clue-column"]

        def is_same_part(lesson: Lesson) -> bool:
            """A column may be chosen by its name on one day, and by its number on another."""
            is_alike = lesson.part in ("", self._part) and lesson.words.keys() == words
            return is_alike or all(lesson.options.get(p) == self._options[p] for p in parts)

        def is_same_class(lesson: Lesson) -> bool:
            """Pupils come and go, so one file is one class while it has any of the same names."""
            then = set(map(_pupil_key, lesson.roster))
            if lesson.options.get("roster") == self._options["roster"] and then & names:
                return True
            return not (then and names) or _mostly_alike(then, names)

        own = filter(is_same_class, filter(is_same_part, self._lessons.on(self._path)))
        return max(own, key=lambda lesson: lesson.words.keys() == words, default=None)

    @property
    def looks_corrected(self) -> bool:
        """Whether more than half of the words are those of the lesson before."""
        return self._before is not None and _mostly_alike(self._before.words, self.kept(self.words))

    @property
    def change(self) -> str:
        """How the list has changed under a lesson that has marks, for the teacher to decide on."""
        is_settled = self._is_anew or self._is_running
        if is_settled or not self._before or not pupils_in(self._profile.store, self._before):
            return ""
        then, now = self._before.words.keys(), self.kept(self.words).keys()
        counts = f"{len(now - then)} new, {len(then - now)} gone, {len(then & now)} the same"
        return "" if then == now else f"The words have changed: {counts}."

    @property
    def needs_teacher(self) -> bool:
        """Whether a teacher who is at a terminal must look at it first."""
        return not self.is_checked or bool(self.change)

    @property
    def doubts(self) -> list[str]:
        """A sentence for each doubt that the teacher has not seen."""
        unseen = [] if self.is_checked else self.entries
        return [f'Doubt: "{e.text}" {e.doubt}' for e in unseen if e.doubt and e not in self.struck]

    def approve(self) -> None:
        """Note that the teacher has checked it, or raise `Refused` if too much is struck."""
        self._check_not_empty()
        others = self._lessons.struck - {entry.id for entry in self.entries}
        self._lessons.struck, self.is_checked = others | {entry.id for entry in self.struck}, True

    def _check_not_empty(self) -> None:
        if not self.kept(self.words) or (self.names and not self.kept(self.names)):
            raise Refused("Keep one word at least, and one name if there is a roster.")

    def begin(self, pupil: str | None = None, *, is_correction: bool | None = None) -> Lesson:
        """Store the lesson. If nobody says whether it is a correction, its words decide."""
        self._check_not_empty()
        if is_correction is None:
            is_correction = self._is_running or (self.looks_corrected and not self._is_anew)
        words, options, before = self.kept(self.words), dict(self._options), self._before
        if before and is_correction:
            options |= {name: before.options.get(name) for name in self._unchosen}
            if "activity" not in before.options:  # It was begun as Hangman alone, and stays so.
                del options["activity"]
        else:
            number = max((each.number for each in self._lessons.on(self._path)), default=0) + 1
            before = Lesson(self._path, number, options, words, [], began=time.time())
        lesson = before._replace(
            options={name: value for name, value in options.items() if value is not None},
            words=words,
            roster=list(self.kept(self.names).values()) or before.roster,
            clues={e.key: e.clue for e in self.words if e.clue and e.key in words},
            part=self._part,
            checked=self._checksum if self.is_checked else before.checked,
        )
        if pupil:  # A command that is refused must start no lesson.
            lesson.enrolled(pupil)
        self._lessons.put(lesson)
        self._profile.new = False
        return lesson


def _pupil_key(name: str) -> str:
    return player_key(first_name_first(name))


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
    return profile.options.use(
        Hangman,
        {**USUAL_OPTIONS, **flags},
        lambda options: Draft(profile, options, flags) if options["lesson"] else None,
    )


def refuse_lesson_flags(game_class: type[Game], flags: Options) -> None:
    """Raise `BadOption` for a flag that does nothing unless `--lesson` is given too."""
    if game_class is Hangman and "lesson" not in flags:
        for name in filter(flags.get, ("roster", "activity", "shuffle")):
            raise BadOption(f"--{name} is for a lesson: turn --lesson on too.")


def redrafted(profile: Profile, lesson: Lesson) -> Draft:
    """Read the files of a running lesson again. Raise `Refused` if its list has been replaced."""
    lesson = Lessons(profile.store).find(lesson.path, lesson.number)
    draft = Draft(profile, settle(Hangman.options, lesson.options), {}, lesson)
    if not draft.looks_corrected:
        raise Refused(f"{lesson.name} has other words now. The lesson goes on with its own.")
    return draft


def refreshed(profile: Profile, lesson: Lesson) -> Lesson:
    """Return a running lesson, with any corrections to its list and its roster."""
    draft = redrafted(profile, lesson)
    for doubt in draft.doubts:
        profile.warn(doubt)
    return draft.begin()
