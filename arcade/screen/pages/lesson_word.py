"""A pupil's words on the full screen, with a pause and a help that speak of the lesson."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.errors import Refused
from arcade.core.keys import BACK, HELP, RESTART, ROUND_KEYS, Key
from arcade.core.text import text_width
from arcade.play.history import Outcome
from arcade.play.pupil import PupilTurn
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import Keymap, relabelled
from arcade.screen.page import Page
from arcade.screen.pages.help import HelpPage
from arcade.screen.pages.pause import PausePage
from arcade.screen.pages.play import PlayPage

_WARNING = "Press that again to give this word up. It is marked as lost."
_NEXT = Key("again", ("enter", "space"), "next word")


def _for_a_pupil(keys: Sequence[Key]) -> list[Key]:
    return [relabelled(key, "give up") if key.command == RESTART.command else key for key in keys]


class WordPage(PlayPage):
    """Plays the words, with no talk of records, and closes after the last."""

    def __init__(self, app: App, turn: PupilTurn, series: RoundSeries) -> None:
        self._turn = turn
        super().__init__(app, series)

    def top_line(self) -> tuple[str, str]:
        return self._turn.position, self.game.player

    def last_line(self, outcome: Outcome) -> str:
        return f"Press Enter for {'your summary' if self._turn.is_finished else 'the next word'}."

    def keys(self) -> Sequence[Key]:
        return _for_a_pupil(super().keys())

    def after_keys(self) -> Sequence[Key]:
        return (relabelled(_NEXT, "summary") if self._turn.is_finished else _NEXT, HELP, BACK)

    def do(self, command: str) -> None:
        if command != HELP.command:
            super().do(command)
            return
        self.stop()
        keys = _for_a_pupil([*self.game.keys, *ROUND_KEYS])
        keymap = Keymap(keys, self.app.profile.config.bindings(type(self.game)), self.takes)
        self.app.open(HelpPage(self.app, "How to play", self._turn.lesson.how_to_play, keymap))

    def pause(self) -> None:
        self.stop()
        self.app.open(_Pause(self))

    def restart(self, *, declines: bool = False) -> bool:
        """Go on to the next word. This closes any pause card itself."""
        app, answer, gives_up = self.app, self._turn.answer, not self.game.is_over
        if gives_up and not self.series.is_worth_saving:
            raise Refused("Make a guess before you give up.")
        if gives_up and not app.confirms(_WARNING):
            return False
        if series := self._turn.next_word():
            self.series = series
            self._start_afresh()
        if count := len(app.pages) - app.pages.index(self) - bool(series):
            app.back(count)
        if gives_up and series:  # After the last word, the summary spells it.
            app.open(_Answer(app, answer))
        return False


class _Pause(PausePage):
    def __init__(self, word: WordPage) -> None:
        super().__init__(word.app, word.series, word.restart)
        self._word = word

    def keys(self) -> Sequence[Key]:
        return _for_a_pupil(super().keys())

    def do(self, command: str) -> None:
        if command == HELP.command:
            self._word.do(command)
        else:
            super().do(command)


class _Answer(Page):
    """Spells a word that was given up."""

    def __init__(self, app: App, answer: str) -> None:
        self.app = app
        self._answer = answer

    def keys(self) -> Sequence[Key]:
        return (_NEXT, relabelled(BACK, ""))

    def do(self, command: str) -> None:
        self.app.back()

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width, max(40, text_width(self._answer) + 6))
        _, y = widgets.card(canvas, width, 5, "One to practise")
        canvas.centre(y + 1, self._answer, widgets.HEADING_ON_CARD)
