"""A lesson on the full screen: a pupil gives their name, plays each word and sees the summary."""

from collections.abc import Sequence
from contextlib import suppress

from arcade.core.canvas import Canvas
from arcade.core.errors import ArcadeError, Refused
from arcade.core.keys import BACK, SELECT, Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.style import Role, Style
from arcade.games import effects
from arcade.games.hangman.game import Hangman
from arcade.lessons.check_page import CheckPage
from arcade.lessons.draft import Draft, refreshed
from arcade.lessons.lesson import Lesson
from arcade.lessons.marks import Pupil
from arcade.lessons.pupil import HangmanTurn, SpellingTurn, progress_of, summary_of
from arcade.lessons.spelling_page import FRAME_MS, SpellingPage, draw_trail
from arcade.lessons.text_mode import leave_for_the_teacher
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.screen.play import PlayPage
from arcade.screen.prompt import PromptPage

_TEXT_WIDTH, _CONFETTI_MS = 70, 2000


def start_lesson(app: App, asked: Draft | Lesson) -> None:
    """Open a lesson. A visitor, or a pupil named on the command line, goes straight in."""
    profile = app.profile
    is_named = not profile.players or bool(profile.name_given and not app.pages)

    def start(lesson: Lesson) -> None:
        LessonPage(app, lesson).open(lesson.enrolled(profile.player) if is_named else None)

    if isinstance(asked, Lesson):
        start(asked)
    elif asked.needs_teacher and not is_named:
        app.open(CheckPage(app, asked, start))
    else:
        start(asked.begin(profile.player if is_named else None))
        leave_for_the_teacher(profile, asked.doubts)


class LessonPage(Page):
    """Lies under the lesson's other pages, and shows the summary when a pupil has finished."""

    shows_warnings = False

    def __init__(self, app: App, lesson: Lesson) -> None:
        self.app = app
        self._lesson, self._owner, self._asks_names = lesson, app.profile.name_given, False
        self._pupil: Pupil | None = None
        self._activity: str | None = None
        """The one that was last opened for this pupil."""
        self._finished_ms, self._confetti_ms = 0, _CONFETTI_MS
        """When the summary came up, and for how long its confetti has fallen."""

    def open(self, name: str | None) -> None:
        """Put the page on top, and go on for a pupil, or else ask for one."""
        self.app.open(self)
        if name:
            self._take(name)
            self.uncover()
        else:
            self._ask_name()

    def _take(self, name: str) -> Pupil:
        self.app.profile.play_as(self._lesson.enrolled(name))
        self._pupil, self._activity = progress_of(self.app.profile, self._lesson), None
        return self._pupil

    def _ask_name(self) -> None:
        def accept(name: str) -> None:
            if not name:
                raise Refused("Give your name first.")
            if not self._take(name).activity(self._lesson):
                self._pupil = None  # Their summary is not for whoever picks their name.
                raise Refused(f"{self.app.profile.player} has finished this lesson.")

        if self._pupil:
            with suppress(ArcadeError):  # The lesson goes on without its files.
                self._lesson = refreshed(self.app.profile, self._lesson)
        self._pupil, self._asks_names, names = None, True, self._lesson.only_names
        advice = "Pick your name, or type it." if names else "Your marks are kept under this name."
        self.app.open(PromptPage(self.app, "What is your name?", advice, "", accept, offers=names))

    def uncover(self) -> None:
        """Open the pupil's next activity, unless it is the one that they have just left."""
        app, profile, lesson = self.app, self.app.profile, self._lesson
        if not self._pupil:
            app.back()
            return
        self._pupil = progress_of(profile, lesson)
        left, self._activity = self._activity, self._pupil.activity(lesson)
        if not self._activity:
            if left and profile.motion:
                self._finished_ms, self._confetti_ms = app.clock(), 0
        elif self._activity == left:
            self.do(SELECT.command if self._asks_names else BACK.command)
        elif (turn := SpellingTurn(profile, lesson)).ask_next():
            app.open(SpellingPage(app, turn))
        else:
            app.open(PlayPage(app, RoundSeries(profile, Hangman, HangmanTurn(profile, lesson))))

    @property
    def due_ms(self) -> int | None:
        is_falling = self._confetti_ms < _CONFETTI_MS
        return self._finished_ms + self._confetti_ms + FRAME_MS if is_falling else None

    def advance(self, now: int) -> None:
        self._confetti_ms = now - self._finished_ms

    def close(self) -> None:
        self.app.profile.play_as(self._owner)

    def keys(self) -> Sequence[Key]:
        leave = relabelled(BACK, "close")
        return (relabelled(SELECT, "next pupil" if self.app.profile.players else "go on"), leave)

    def do(self, command: str) -> None:
        if command == SELECT.command and self.app.profile.players:
            self._ask_name()
        else:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        if not self._pupil or self._activity:
            return
        praise, totals, words = summary_of(self._pupil, self._lesson)
        totals[0] = f"{self.app.profile.player}: {totals[0]}"
        lines = [(total, Style(bold=True)) for total in totals]
        if words:
            lines += [(line, widgets.MUTED) for line in ("", "", "Words to practise", "")]
            listed = widgets.few_lines(", ".join(words), _TEXT_WIDTH, canvas.height - 18)
            lines += [(line, Style(Role.YELLOW, bold=True)) for line in listed]
        top = (canvas.height - BANNER_HEIGHT - 5 - len(lines)) // 2
        banner(canvas, top, f"{praise}!", Style(Role.GOOD, bold=True))
        draw_trail(canvas, top + BANNER_HEIGHT + 2, self._pupil, self._lesson)
        for y, (line, style) in enumerate(lines, top + BANNER_HEIGHT + 4):
            canvas.centre(y, line, style)
        effects.confetti(canvas, self._confetti_ms, _CONFETTI_MS)
