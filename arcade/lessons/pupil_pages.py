"""A lesson on the full screen: a pupil gives their name, plays each word and sees the summary."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from arcade.core.canvas import Canvas
from arcade.core.errors import ArcadeError, Refused
from arcade.core.keys import BACK, SELECT, Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.style import Role, Style
from arcade.games.hangman.game import Hangman
from arcade.lessons.lesson import Lesson, reopened
from arcade.lessons.marks import pupils_in, sign_of
from arcade.lessons.pupil import PupilTurn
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


def start_lesson(app: App, lesson: Lesson) -> None:
    """Open a lesson. A visitor, or a pupil named on the command line, goes straight in."""
    profile = app.profile
    is_named = not profile.players or (profile.name_given and not app.pages)
    name = lesson.enrolled(profile.player) if is_named else None
    page = LessonPage(app, lesson, asks_names=not is_named)
    app.open(page)
    if name:
        page.begin(name)
    else:
        page.ask_name()


class LessonPage(Page):
    """Lies under the lesson's other pages, and shows the summary when a pupil has finished."""

    shows_warnings = False

    def __init__(self, app: App, lesson: Lesson, *, asks_names: bool) -> None:
        self.app = app
        self._lesson = lesson
        self._asks_names = asks_names
        self._turn: PupilTurn | None = None
        self._chosen: str | None = None
        """The name that the page above has just been given."""
        self._owner = app.profile.name_given

    def ask_name(self) -> None:
        """Let the next pupil pick or type their name."""
        with suppress(ArcadeError):  # If the list is gone, picking a name says so.
            self._lesson = reopened(self.app.profile, self._lesson)
        self._turn, self._asks_names = None, True
        if self._lesson.roster and (marks := self.app.profile.marks):
            self.app.open(RosterPage(self.app, marks, self._lesson, self._choose))
        else:
            advice = "Your marks are kept under this name."
            prompt = PromptPage(self.app, "What is your name?", advice, "", self._choose)
            prompt.dims = False
            self.app.open(prompt)

    def _choose(self, name: str) -> None:
        self.app.profile.play_as(name)
        turn = PupilTurn(self.app.profile, self._lesson)
        if turn.is_finished:  # Their summary is not for whoever picks their name.
            raise Refused(f"{self.app.profile.player} has finished this lesson.")
        self._chosen = name

    def begin(self, name: str) -> None:
        """Open a pupil's next word, if any is left."""
        self.app.profile.play_as(name)
        self._turn = PupilTurn(self.app.profile, self._lesson)
        if not self._turn.is_finished:
            self.app.open(PlayPage(self.app, RoundSeries(self.app.profile, Hangman, self._turn)))

    def uncover(self) -> None:
        name, self._chosen = self._chosen, None
        if name:
            self.begin(name)
        elif self._turn is None or not (self._turn.is_finished or self._asks_names):
            self.app.back()
        elif not self._turn.is_finished:
            self.ask_name()

    def close(self) -> None:
        self.app.profile.play_as(self._owner)

    def keys(self) -> Sequence[Key]:
        leave = relabelled(BACK, "leave")
        return (relabelled(SELECT, "next pupil"), leave) if self.app.profile.players else (leave,)

    def do(self, command: str) -> None:
        if command == SELECT.command:
            self.ask_name()
        else:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        if self._turn and self._turn.is_finished:
            self._draw_summary(canvas, self._turn)
        elif not self._lesson.roster:
            banner(canvas, canvas.height // 2 - BANNER_HEIGHT - 6, "Lesson", widgets.HEADING)

    def _draw_summary(self, canvas: Canvas, turn: PupilTurn) -> None:
        heading, found = turn.praise()
        marks = turn.marks.values()
        signs = " ".join(
            sign_of(mark._replace(misses=0), ascii=canvas.look.ascii) for mark in marks
        )
        lines = [(f"{self.app.profile.player}: {found}", Style(bold=True)), ("", Style())]
        lines += [(line, widgets.HEADING) for line in widgets.few_lines(signs, _TEXT_WIDTH, 2)]
        if words := turn.words_to_practise():
            lines += [
                ("", Style()),
                ("", Style()),
                ("Words to practise", widgets.MUTED),
                ("", Style()),
            ]
            style = Style(Role.YELLOW, bold=True)
            listed = widgets.few_lines(", ".join(words), _TEXT_WIDTH, canvas.height - 18)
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
        done = {key: lesson.is_finished_by(pupil.marks) for key, pupil in pupils.items()}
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
