"""A lesson in text mode: one pupil plays each remaining word, and gets the summary."""

from contextlib import suppress

from arcade.core.errors import BadOption
from arcade.core.text import wrapped
from arcade.lines.streams import Lines
from arcade.lines.text_mode import COLUMNS, TextMode
from arcade.play.history import Outcome
from arcade.play.lesson import Lesson
from arcade.play.profile import Profile
from arcade.play.pupil import PupilTurn
from arcade.play.series import RoundSeries


def play_lesson(profile: Profile, lesson: Lesson, lines: Lines) -> None:
    """Play until the lesson is finished, the pupil quits or the input ends."""
    with suppress(EOFError):
        profile.play_as(_pupils_name(profile, lesson, lines))
        turn = PupilTurn(profile, lesson, text_mode=True)
        if series := turn.next_word():
            LessonMode(turn, series, lines).run()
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


class LessonMode(TextMode):
    """The conversation, with no offer of a saved round and no talk of records."""

    def __init__(self, turn: PupilTurn, series: RoundSeries, lines: Lines) -> None:
        super().__init__(series, lines)
        self._turn = turn

    def _offer_saved_round(self) -> None:
        self._series.session.resume()

    def _report(self, outcome: Outcome) -> None:
        self._tell_result()

    def _restart(self) -> None:
        if self._series.is_worth_saving:
            self._lines.say(f"{self._turn.answer}. It is marked as lost.")
            self._start_next_round()

    def _hint(self) -> str:
        return f"Type {self._series.game.known_actions()}; or help, quit, or restart to give up."

    def _help(self) -> None:
        for paragraph in self._turn.lesson.how_to_play.splitlines():
            self._lines.say("\n".join(wrapped(paragraph, COLUMNS)))
        self._lines.say(self._hint())

    def _start_next_round(self) -> None:
        if not (series := self._turn.next_word()):
            raise EOFError
        self._series = series
        self._lines.say()
        self._introduce()

    def _introduce(self) -> None:
        game = self._series.game
        self._lines.say(f"{game.title}, {self._turn.position}.")
