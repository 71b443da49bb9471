"""A lesson in text mode, whose warnings wait in a file for the teacher."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arcade.core.errors import BadOption
from arcade.core.text import wrapped
from arcade.games.hangman.game import Hangman
from arcade.lessons.lesson import Lesson
from arcade.lessons.pupil import PupilTurn
from arcade.lines.streams import Lines
from arcade.lines.text_mode import COLUMNS, TextMode
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries
from arcade.store.file import make_folder

_FILE = "lesson-warnings.txt"


def play_lesson(profile: Profile, lesson: Lesson, lines: Lines) -> None:
    """Play until the lesson is finished, the pupil quits or the input ends."""
    with suppress(EOFError):
        profile.play_as(_pupils_name(profile, lesson, lines))
        turn = PupilTurn(profile, lesson)
        if not turn.is_finished:
            TextMode(RoundSeries(profile, Hangman, turn, text_mode=True), lines).run()
        if turn.is_finished:
            heading, found = turn.praise()
            lines.say(f"\n{heading}, {profile.player}! {found}")
            if words := turn.words_to_practise():
                lines.say("\n".join(wrapped(f"Words to practise: {', '.join(words)}", COLUMNS)))


def _pupils_name(profile: Profile, lesson: Lesson, lines: Lines) -> str:
    """Ask each pupil, whoever played last. With no roster, a script's first line is a move."""
    if profile.name_given or not (lines.is_interactive or lesson.roster):
        return lesson.enrolled(profile.player)
    for line in wrapped(", ".join(lesson.roster), COLUMNS):
        lines.say(line)
    while True:
        try:
            if name := lines.ask("What is your name? ").strip():
                return lesson.enrolled(name)
        except BadOption as error:
            lines.say(str(error))


def keep_for_the_teacher(profile: Profile, complain: Callable[[str], None]) -> None:
    """Show a warning only if it cannot be kept, for then the marks cannot be kept either."""

    def keep(warning: str) -> None:
        try:
            make_folder(profile.store.folder)
            with Path(profile.store.folder, _FILE).open("a", encoding="utf-8") as file:
                print(warning, file=file)
        except OSError:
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
