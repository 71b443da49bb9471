"""A lesson on the full screen: a pupil gives their name, plays each word and sees the summary."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from arcade.core.canvas import Canvas
from arcade.core.errors import ArcadeError, Refused
from arcade.core.keys import BACK, SELECT, Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.style import Role, Style
from arcade.games.hangman.game import Hangman
from arcade.lessons.check_page import CheckPage
from arcade.lessons.draft import Draft, refreshed
from arcade.lessons.lesson import Lesson
from arcade.lessons.marks import Pupil, pupils_in
from arcade.lessons.pupil import HangmanTurn, SpellingTurn, progress_of, summary_of
from arcade.lessons.reports import sign_of
from arcade.lessons.spelling_page import SpellingPage
from arcade.lessons.text_mode import leave_for_the_teacher
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import ListPage
from arcade.screen.page import Page
from arcade.screen.play import PlayPage
from arcade.screen.prompt import PromptPage
from arcade.store.preferences import player_key
from arcade.store.store import Store

_TEXT_WIDTH = 70


def start_lesson(app: App, asked: Draft | Lesson) -> None:
    """Open a lesson. A visitor, or a pupil named on the command line, goes straight in."""
    profile = app.profile
    is_named = not profile.players or bool(profile.name_given and not app.pages)

    def start(lesson: Lesson) -> None:
        name = lesson.enrolled(profile.player) if is_named else None
        app.open(page := LessonPage(app, lesson, asks_names=not is_named))
        if name:
            page.begin(name)
        else:
            page.ask_name()

    if isinstance(asked, Lesson):
        start(asked)
    elif is_named:
        start(asked.begin(profile.player))
        with suppress(OSError):
            leave_for_the_teacher(profile, asked.doubts)
    elif asked.needs_teacher:
        app.open(CheckPage(app, asked, start))
    else:
        start(asked.begin())


class LessonPage(Page):
    """Lies under the lesson's other pages, and shows the summary when a pupil has finished."""

    shows_warnings = False

    def __init__(self, app: App, lesson: Lesson, *, asks_names: bool) -> None:
        self.app = app
        self._lesson = lesson
        self._asks_names = asks_names
        self._pupil: Pupil | None = None
        self._activity: str | None = None
        """The one that was last opened for this pupil."""
        self._chosen: str | None = None
        """The name that the page above has just been given."""
        self._owner = app.profile.name_given

    def ask_name(self) -> None:
        """Let the next pupil pick or type their name."""
        self._pupil, self._asks_names = None, True
        if self._lesson.only_names and (marks := self.app.profile.marks):
            self.app.open(RosterPage(self.app, marks, self._lesson, self._choose))
        else:
            advice = "Your marks are kept under this name."
            prompt = PromptPage(self.app, "What is your name?", advice, "", self._choose)
            prompt.dims = False
            self.app.open(prompt)

    def _next_pupil(self) -> None:
        with suppress(ArcadeError):  # The lesson goes on without its files.
            self._lesson = refreshed(self.app.profile, self._lesson)
        self.ask_name()

    def _choose(self, name: str) -> None:
        profile = self.app.profile
        profile.play_as(name)
        if not progress_of(profile, self._lesson).activity(self._lesson):
            # Their summary is not for whoever picks their name.
            raise Refused(f"{profile.player} has finished this lesson.")
        self._chosen = name

    def begin(self, name: str) -> None:
        """Open a pupil's next word, if any is left."""
        self.app.profile.play_as(name)
        self._activity = None
        self._go_on()

    def _go_on(self) -> None:
        """Open the pupil's next activity, unless it is the one that they have just left."""
        app, profile, lesson = self.app, self.app.profile, self._lesson
        self._pupil = progress_of(profile, lesson)
        left, self._activity = self._activity, self._pupil.activity(lesson)
        if self._activity is None:
            return
        if self._activity == left and self._asks_names:
            self._next_pupil()
        elif self._activity == left:
            app.back()
        elif question := (turn := SpellingTurn(profile, lesson)).next_question():
            app.open(SpellingPage(app, turn, question))
        else:
            app.open(PlayPage(app, RoundSeries(profile, Hangman, HangmanTurn(profile, lesson))))

    def uncover(self) -> None:
        name, self._chosen = self._chosen, None
        if name:
            self.begin(name)
        elif self._pupil is None:
            self.app.back()
        elif self._activity:
            self._go_on()

    def close(self) -> None:
        self.app.profile.play_as(self._owner)

    def keys(self) -> Sequence[Key]:
        leave = relabelled(BACK, "close")
        return (relabelled(SELECT, "next pupil" if self.app.profile.players else "go on"), leave)

    def do(self, command: str) -> None:
        if command == SELECT.command and self.app.profile.players:
            self._next_pupil()
        else:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        if self._pupil and not self._activity:
            self._draw_summary(canvas, self._pupil)
        elif not self._lesson.only_names:
            banner(canvas, canvas.height // 2 - BANNER_HEIGHT - 6, "Lesson", widgets.HEADING)

    def _draw_summary(self, canvas: Canvas, pupil: Pupil) -> None:
        lesson, gap = self._lesson, ("", Style())
        heading, totals, words = summary_of(pupil, lesson)
        marks, last = map(pupil.mark, lesson.words), lesson.activities[-1]
        signs = " ".join(sign_of(mark, last, ascii=canvas.look.ascii) for mark in marks)
        totals[0] = f"{self.app.profile.player}: {totals[0]}"
        lines = [*((total, Style(bold=True)) for total in totals), gap]
        lines += [(line, widgets.HEADING) for line in widgets.few_lines(signs, _TEXT_WIDTH, 2)]
        if words:
            lines += [gap, gap, ("Words to practise", widgets.MUTED), gap]
            style = Style(Role.YELLOW, bold=True)
            listed = widgets.few_lines(", ".join(words), _TEXT_WIDTH, canvas.height - 19)
            lines += [(line, style) for line in listed]
        top = (canvas.height - BANNER_HEIGHT - 3 - len(lines)) // 2
        banner(canvas, top, f"{heading}!", Style(Role.GOOD, bold=True))
        for y, (line, style) in enumerate(lines, top + BANNER_HEIGHT + 2):
            canvas.centre(y, line, style)


class RosterPage(ListPage):
    """The names of the class. Typing a letter goes to the next name that starts with it."""

    title = "Who are you?"

    def __init__(
        self, app: App, marks: Store, lesson: Lesson, choose: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._choose = choose
        pupils = pupils_in(marks, lesson)
        done = {key: not pupil.activity(lesson) for key, pupil in pupils.items()}
        labels = {None: "", False: "begun", True: "finished"}
        self._rows = [(name, labels[done.get(player_key(name))]) for name in lesson.roster]

    def rows(self) -> Sequence[tuple[str, str]]:
        return self._rows

    def note(self) -> str:
        return "Type the first letter of your name, or click it."

    def takes(self, character: str) -> bool:
        return character.isalpha()

    def do(self, command: str) -> None:
        letter, count = player_key(command.removeprefix("type ")), len(self._rows)
        if not command.startswith("type "):
            super().do(command)
            return
        places = ((self.chosen + step) % count for step in range(1, count + 1))
        starting = (at for at in places if player_key(self._rows[at][0]).startswith(letter))
        self.chosen = next(starting, self.chosen)

    def choose(self) -> None:
        self._choose(self._rows[self.chosen][0])
        self.app.back()
