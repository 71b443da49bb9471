"""A lesson in text mode, whose warnings wait in a file for the teacher."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arcade import BadOption, Refused, wrapped
from arcade.core.text import nearest
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.rules.letters import NEWEST
from arcade.lessons.draft import Draft
from arcade.lessons.lesson import HANGMAN, Lesson
from arcade.lessons.pupil import (
    RESET,
    HangmanTurn,
    SpellingTurn,
    difference,
    progress_of,
    summary_of,
)
from arcade.lines.streams import Lines
from arcade.lines.text_mode import COLUMNS, TextMode
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries
from arcade.store.file import make_folder

_FILE = "lesson-warnings.txt"
_COVER = "\n" * 100
"""Scrolls a word out of any window. It needs no escape sequence, and a screen reader skips it."""
_HOW_TO_SPELL = "Type each word whole. Your first try counts. Type ? to see the word, or quit."


def play_lesson(profile: Profile, asked: Draft | Lesson, lines: Lines) -> None:
    """Play until the lesson is finished, the pupil quits or the input ends."""
    with suppress(EOFError):
        lesson = _begun(profile, asked, lines) if isinstance(asked, Draft) else asked
        profile.play_as(_pupils_name(profile, lesson, lines))
        if progress_of(profile, lesson).activity(lesson) == HANGMAN:
            _HangmanInText(profile, HangmanTurn(profile, lesson), lines).run()
        with suppress(EOFError):
            _spell(SpellingTurn(profile, lesson), lines)
        if (pupil := progress_of(profile, lesson)).activity(lesson) != HANGMAN:
            praise, totals, hard = summary_of(pupil, lesson)
            lines.say(f"\n{praise}, {profile.player}! " + "\n".join(totals))
            if hard:
                lines.say("\n".join(wrapped(f"Words to practise: {', '.join(hard)}", COLUMNS)))


class _HangmanInText(TextMode):
    """A pupil's rounds, which start again at their first line after the teacher resets them."""

    def __init__(self, profile: Profile, turn: HangmanTurn, lines: Lines) -> None:
        super().__init__(RoundSeries(profile, Hangman, turn, text_mode=True), lines)
        self._turn = turn

    def run(self) -> None:
        try:
            super().run()
        finally:
            if self._turn.is_reset():
                self._turn.forget()

    def obey(self, line: str) -> None:
        if self._turn.is_reset() and line.lower() != "quit":
            self._turn.forget()
            self._turn.start_afresh(self._series.profile)
            self._series.pass_over()
            self._lines.say(f"{RESET}\n{self._series.game.describe()}")
        else:
            super().obey(line)


def _begun(profile: Profile, draft: Draft, lines: Lines) -> Lesson:
    """Start the lesson. Only a teacher at a terminal is shown its words, and asked about them."""
    if not lines.is_interactive:
        for doubt in draft.doubts:
            lines.complain(doubt)
    elif profile.name_given:
        leave_for_the_teacher(profile, draft.doubts)
    elif draft.needs_teacher:
        _check(draft, lines)
        answer, question = "", "Is this a correction, or a new lesson? (c/n) "
        while draft.change and answer not in ("c", "n"):
            answer = lines.ask(f"{draft.change}\n{question}").strip().lower()[:1]
        lines.say(_COVER)
        return draft.begin(is_correction=answer == "c" if answer else None)
    return draft.begin(profile.name_given)


def _check(draft: Draft, lines: Lines) -> None:
    shown = entries = {str(number): entry for number, entry in enumerate(draft.entries, 1)}
    lines.say(f"For the teacher: the list as it was read. {draft.notice}")
    while True:
        for number, entry in shown.items():
            notes = (entry.text, entry.clue, entry.doubt and f"Doubt: it {entry.doubt}")
            struck = " (struck)" * (entry in draft.struck)
            lines.say(f"{number}. {' - '.join(filter(None, notes))}{struck}")
        typed = lines.ask("Type numbers to strike or keep, or press Enter to start: ").strip()
        shown = {n: entries[n] for n in typed.replace(",", " ").split() if n in entries}
        draft.struck ^= set(shown.values())
        if typed == "quit":
            raise EOFError
        if not typed:
            try:
                return draft.approve()
            except Refused as refusal:
                lines.say(str(refusal))


def _pupils_name(profile: Profile, lesson: Lesson, lines: Lines) -> str:
    """Ask each pupil, whoever played last. With no roster, a script's first line is a move."""
    if profile.name_given or not (lines.is_interactive or lesson.only_names):
        return lesson.enrolled(profile.player)
    for line in wrapped(", ".join(lesson.only_names), COLUMNS):
        lines.say(line)
    while True:
        try:
            if name := lines.ask("What is your name? ").strip():
                return lesson.enrolled(name)
        except BadOption as error:
            lines.say(str(error))


def _spell(turn: SpellingTurn, lines: Lines) -> None:
    if turn.ask_next():
        cover = _COVER if lines.is_interactive else ""  # Hangman has just shown the words.
        lines.say(f"{cover}\nIt is time to spell.\n{_HOW_TO_SPELL}")
    while turn.ask_next():
        lines.say(f"\nSpelling, {turn.heading}.")
        typed = _answer(turn, lines)
        lines.say(RESET if turn.is_reset() else _verdict(turn, typed))


def _verdict(turn: SpellingTurn, typed: str) -> str:
    try:
        if turn.answer(typed):
            return "Right!"
    except Refused as refusal:
        return str(refusal)
    shown = difference(turn.pupil.mark(turn.word).typed or "", turn.written)
    return "\n".join(["Not quite.", *map(str.rstrip, shown.lines)])


def _answer(turn: SpellingTurn, lines: Lines) -> str:
    shows_word = turn.needs_glimpse
    while True:
        if shows_word and (line := _glimpse(turn.written, lines)):
            turn.note_glimpse()  # It may have been copied.
        else:
            line = lines.ask(f"Clue: {turn.clue}\n" * bool(turn.clue) + "Spell it: ").strip()
        # To a pupil who is asked for "quiet", "quit" is a try.
        command = "" if nearest(line, NEWEST.answers(turn.word)) else line.lower()
        if command == "quit":
            raise EOFError
        if shows_word := line == "?":
            turn.note_glimpse()
        elif command == "help":
            lines.say(_HOW_TO_SPELL)
        elif line:
            return line


def _glimpse(word: str, lines: Lines) -> str:
    """Show a word until Enter, and return what was typed meanwhile. A pipe cannot cover it."""
    lines.say(f"Look: {word}")
    if not lines.is_interactive:
        return ""
    line = lines.ask("Press Enter to cover it. ").strip()
    lines.say(_COVER)
    return line


def leave_for_the_teacher(profile: Profile, warnings: list[str]) -> bool:
    """Keep warnings where no pupil sees them, and return whether that could be done."""
    with suppress(OSError):
        for warning in warnings:
            make_folder(profile.store.folder)
            with Path(profile.store.folder, _FILE).open("a", encoding="utf-8") as file:
                print(warning, file=file)
        return True
    return False


def keep_for_the_teacher(profile: Profile, complain: Callable[[str], None]) -> None:
    """Show a warning only if it cannot be kept, for then the marks cannot be kept either."""

    def keep(warning: str) -> None:
        if not leave_for_the_teacher(profile, [warning]):
            complain(f"Tell your teacher: {warning}")

    if profile.files:  # A visitor's go to the server's log.
        profile.warnings.divert(keep)


def tell_the_teacher(profile: Profile) -> None:
    """Give the warnings that have waited, once."""
    path = Path(profile.store.folder, _FILE)
    with suppress(OSError):
        for warning in path.read_text(encoding="utf-8", errors="replace").splitlines():
            profile.warn(f"During a lesson: {warning}")
        path.unlink()
