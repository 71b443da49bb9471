"""A lesson on the full screen: a pupil's name, Hangman, the spelling level and the summary."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import takewhile

from arcade import Canvas, Key, Refused, Role, Style, banner, shortened, text_width, wrapped
from arcade.core.canvas import SETTLED
from arcade.core.errors import ArcadeError
from arcade.core.keys import BACK, HELP, SELECT
from arcade.core.lettering import BANNER_HEIGHT
from arcade.entries import MAX_LENGTH
from arcade.games import effects
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.rules.letters import glyphs_of, keys_to_spell
from arcade.games.hangman.view import Keyboard, text_field
from arcade.games.hangman.word_view import Tile, Word
from arcade.lessons.check_page import CheckPage
from arcade.lessons.draft import Draft, refreshed
from arcade.lessons.lesson import SPELLING, Lesson, alphabetical
from arcade.lessons.marks import Pupil
from arcade.lessons.pupil import (
    RESET,
    Difference,
    HangmanTurn,
    SpellingTurn,
    difference,
    progress_of,
    summary_of,
    watch_for_reset,
)
from arcade.lessons.text_mode import leave_for_the_teacher
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page
from arcade.screen.play import PlayPage
from arcade.screen.prompt import PromptPage
from arcade.screen.round_view import top_line

_FRAME_MS, _CONFETTI_MS = 33, 2000
_EFFECT_MS, _TURN_MS, _DOUBLE_PRESS_MS = 1200, 260, 400
_GLIMPSE_MS, _GLIMPSE_MS_PER_LETTER = 2000, 150
_WIDTH, _TEXT_WIDTH = 72, 70
_ENTER = Key("enter", ("enter",), "check")
_ERASE = Key("erase", ("backspace",), "erase")
_LOOK = Key("look", ("/",), "see the word")
_RULES = (
    "Type each word whole, with its accents. Your first try counts.\n"
    "If you cannot tell which word is meant, you may see it for a moment. The marks will say so."
)
_LEAVE = "The lesson is not finished. Press that again to leave; your answers are kept."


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
        self._is_reset: Callable[[], bool] = lambda: False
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
        self._is_reset = watch_for_reset(self.app.profile, self._lesson)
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
        self._pupil, self._asks_names, names = None, True, alphabetical(self._lesson.only_names)
        advice = "Pick your name, or type it." if names else "Your marks are kept under this name."
        self.app.open(PromptPage(self.app, "What is your name?", advice, "", accept, offers=names))

    def uncover(self) -> None:
        """Open the pupil's next activity, unless it is the one that they have just left."""
        app, profile, lesson = self.app, self.app.profile, self._lesson
        if not self._pupil:
            app.back()
            return
        if self._is_reset():
            self._take(profile.player)
            app.say(RESET)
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
            app.open(_HangmanPage(app, HangmanTurn(profile, lesson)))

    @property
    def due_ms(self) -> int | None:
        is_falling = self._confetti_ms < _CONFETTI_MS
        return self._finished_ms + self._confetti_ms + _FRAME_MS if is_falling else None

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
        reasons = ", ".join(f"{word} ({reason})" for word, reason in words.items())
        listed = wrapped(reasons, _TEXT_WIDTH, canvas.height - 18)
        y = (canvas.height - BANNER_HEIGHT - 3 * len(totals) - len(listed) - 5) // 2
        banner(canvas, y, f"{praise}!", Style(Role.GOOD, bold=True))
        y += BANNER_HEIGHT + 2
        for activity, total in zip(self._lesson.activities, totals, strict=True):
            canvas.centre(y, total, Style(bold=True))
            _draw_trail(canvas, y + 1, self._pupil, self._lesson, activity)
            y += 3
        canvas.centre(y, "Words to practise" * bool(words), widgets.MUTED)
        for row, line in enumerate(listed, y + 1):
            canvas.centre(row, line, Style(Role.YELLOW, bold=True))
        effects.confetti(canvas, self._confetti_ms, _CONFETTI_MS)


class _HangmanPage(PlayPage):
    """A pupil's rounds, which close unkept at their first key after the teacher resets them."""

    def __init__(self, app: App, turn: HangmanTurn) -> None:
        super().__init__(app, RoundSeries(app.profile, Hangman, turn))
        self._turn = turn

    def do(self, command: str) -> None:
        super().do(BACK.command if self._turn.is_reset() else command)

    def restart(self, *, declines: bool = False) -> None:
        if self._turn.is_reset():  # The pause card gives a word up without going through `do`.
            self.app.back_from(self)
        else:
            super().restart(declines=declines)

    def close(self) -> None:
        super().close()
        if self._turn.is_reset():
            self._turn.forget()


class _Step(Enum):
    TITLE = auto()
    GLIMPSE = auto()
    ASKING = auto()
    COPYING = auto()
    """The first try was wrong, and the word shows until it is typed rightly."""
    DONE = auto()


class SpellingPage(Page):
    """Asks each word in turn, and closes when the last is done."""

    def __init__(self, app: App, turn: SpellingTurn) -> None:
        self.app = app
        self._turn, self._difference = turn, Difference([], [])
        self._go_to(_Step.TITLE)

    def _go_to(self, step: _Step, typed: str = "") -> None:
        self._step, self._typed = step, typed
        self._since = self._now = self.app.clock()

    def keys(self) -> Sequence[Key]:
        own = {
            _Step.GLIMPSE: [relabelled(_ENTER, "cover it")],
            _Step.ASKING: [_ENTER, _ERASE, *([] if self.takes("/") else [_LOOK])],
            _Step.COPYING: [_ENTER, _ERASE],
        }
        return (*own.get(self._step, [relabelled(_ENTER, "")]), HELP, BACK)  # A button names it.

    def takes(self, character: str) -> bool:
        if character == "/":  # It may be part of an answer, such as woman/women.
            return bool(self._typed) and "/" in self._turn.word
        return character != "?" and character.isprintable()

    def help(self) -> Help:
        return Help("Spelling", _RULES, self.keys(), self.takes)

    def do(self, command: str) -> None:
        verb, _, character = command.partition(" ")
        if self._turn.is_reset():
            self.app.back()
        elif verb == "type" and self._step is _Step.GLIMPSE:  # so that it cannot be copied
            self._go_to(_Step.ASKING, character.strip())
        elif verb == "type" and self._step in (_Step.ASKING, _Step.COPYING):
            self._typed = (self._typed + character).lstrip()[:MAX_LENGTH]
        elif verb == _ERASE.command:
            self._typed = self._typed[:-1]
        elif verb == _LOOK.command:
            self._turn.note_glimpse()
            self._go_to(_Step.GLIMPSE)
        elif verb == _ENTER.command:
            self._enter()
        elif verb == BACK.command and self.app.confirms(_LEAVE):
            self.app.back()

    def _ask_next(self) -> None:
        if self._turn.ask_next():
            self._go_to(_Step.GLIMPSE if self._turn.shows_unasked() else _Step.ASKING)
        else:
            self.app.back()

    def _enter(self) -> None:
        if self._step is _Step.GLIMPSE:
            if self.app.clock() - self._since > _DOUBLE_PRESS_MS:
                self._go_to(_Step.ASKING)
        elif self._step in (_Step.TITLE, _Step.DONE):
            self._ask_next()
        elif not self._typed:
            raise Refused("Type the word first.")
        else:
            is_right = self._turn.answer(self._typed)
            self._difference = difference(self._typed.strip(), self._turn.written)
            self._go_to(_Step.DONE if is_right else _Step.COPYING, self._typed * is_right)

    @property
    def _length_ms(self) -> int:
        """How long the present step's picture goes on changing."""
        if self._step is _Step.GLIMPSE:
            return _GLIMPSE_MS + _GLIMPSE_MS_PER_LETTER * len(self._turn.word)
        return _EFFECT_MS * (self._step is not _Step.ASKING and self.app.profile.motion)

    @property
    def due_ms(self) -> int | None:
        frame_ms = 3 * _FRAME_MS if self._step is _Step.GLIMPSE else _FRAME_MS
        return self._now + frame_ms if self._now < self._since + self._length_ms else None

    def advance(self, now: int) -> None:
        self._now = now
        if self._step is _Step.GLIMPSE and self.due_ms is None:
            self._go_to(_Step.ASKING)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        now_ms = SETTLED if self.due_ms is None else self._now - self._since
        step, pupil, lesson = self._step, self._turn.pupil, self._turn.lesson
        name = shortened(pupil.name, 16)
        canvas.put(0, 0, top_line(canvas.width, "Spelling", self._turn.heading, "", name))
        if step is _Step.TITLE:
            top = canvas.height // 2 - 6
            title = "Last level" if len(lesson.activities) > 1 else "Spelling"
            banner(canvas, top, title[: 1 + now_ms // 60], widgets.HEADING)
            for y, line in enumerate(widgets.paragraphs(_RULES, 64), top + 5):
                canvas.centre(y, line)
            _button(canvas, top + 11, "Press Enter to start")
            return
        word_rows, key_rows = min(canvas.height - 17, 16), 6 if canvas.height < 36 else 9
        top = max(1, (canvas.height - word_rows - key_rows - 11) // 2)
        _draw_trail(canvas, top, pupil, lesson, SPELLING, self._turn.word)
        self._draw_prompt(canvas, top + 2, now_ms)
        self._draw_word(canvas, top + 5, word_rows, now_ms)
        y = top + word_rows + 6
        width = max(40, min(_WIDTH, text_width(self._typed) + 4))
        canvas.put((canvas.width - width) // 2, y, text_field(self._typed, width))
        if step is _Step.DONE:
            _button(canvas, y + 3, "Press Enter to go on")
            if pupil.mark(self._turn.word).spelt:
                effects.confetti(canvas, now_ms, _EFFECT_MS)
        else:
            keys = keys_to_spell(self._turn.word, lesson.words)
            Keyboard(keys, min(canvas.width - 2, 112), key_rows).draw(canvas, y + 2, {})

    def _draw_prompt(self, canvas: Canvas, y: int, now_ms: int) -> None:
        """Draw three rows: the clue, how the try differed, or the verdict."""
        turn = self._turn
        if self._step is _Step.COPYING:
            inks = Role.MUTED, Role.TEXT, Role.BAD
            for row, (line, ink) in enumerate(zip(self._difference.lines, inks, strict=True), y):
                canvas.centre(row, shortened(line, canvas.width), Style(ink, bold=True))
        elif self._step is _Step.DONE:
            order = turn.lesson.order_for(turn.pupil.name, SPELLING)
            so_far = order[order.index(turn.word) :: -1]
            run = len(list(takewhile(lambda word: turn.pupil.mark(word).spelt, so_far)))
            verdict = {0: "That is it", 1: "Right!"}.get(run, f"{run} in a row!")
            banner(canvas, y, verdict, Style(Role.GOOD if run else Role.ACCENT, bold=True))
        else:
            is_covered = self._step is _Step.ASKING
            task = "Spell the word that you saw." if is_covered else "Look carefully."
            lines = wrapped(turn.clue or task, _WIDTH, 3)
            for row, line in enumerate(lines, y + (len(lines) == 1)):
                canvas.centre(row, line, Style(Role.YELLOW, bold=True))

    def _draw_word(self, canvas: Canvas, top: int, rows: int, now_ms: int) -> None:
        """Draw large letters, and a line under them. A blank stands for any number of letters."""
        shift, note, glyphs = 0, "", self._difference.glyphs
        if self._step is _Step.ASKING:
            tiles = [Tile(glyph, Role.TEXT) for glyph in glyphs_of(self._typed)] or [Tile()]
        elif self._step is _Step.GLIMPSE:
            tiles = [Tile(glyph, Role.ACCENT) for glyph in glyphs_of(self._turn.written)]
            time_left = "━" * (1 + 16 * (self._length_ms - now_ms) // self._length_ms)
            note = f"{time_left} {self._turn.written} {time_left}"
        elif self._step is _Step.COPYING:
            tiles = [Tile(glyph, Role.TEXT if is_met else Role.BAD) for glyph, is_met in glyphs]
            shift, note = effects.shake(now_ms), "Not quite. Type it correctly to go on."
        else:
            tiles = []
            for place, (glyph, _) in enumerate(glyphs):
                turned = effects.phase(now_ms, 500 * place / len(glyphs), _TURN_MS)
                tiles.append(Tile(glyph, Role.GOOD if turned > 0.5 else Role.TEXT, turned))
        word = Word([tile.glyph for tile in tiles], canvas.width - 2, rows, canvas.look)
        word.draw(canvas, shift, top + (rows - word.height) // 2, tiles)
        canvas.centre(top + rows, note, widgets.HEADING)


def _draw_trail(
    canvas: Canvas, y: int, pupil: Pupil, lesson: Lesson, activity: str, asked: str = ""
) -> None:
    """Draw a sign for each word of an activity, if there is room."""
    order = lesson.order_for(pupil.name, activity)
    for place, word in enumerate(order if 2 * len(order) < canvas.width else ()):
        mark = pupil.mark(word)
        sign, style = mark.sign(activity), Style(mark.ink(activity), bold=True)
        if word == asked and mark.spelt is None:
            sign, style = "?", widgets.HEADING
        canvas.text(canvas.width // 2 - len(order) + 2 * place, y, sign, style)


def _button(canvas: Canvas, y: int, label: str) -> None:
    """Draw Enter as a button that a finger can hit."""
    width = len(label) + 8
    x = (canvas.width - width) // 2
    canvas.frame(x, y, width, 3, widgets.HEADING)
    canvas.centre(y + 1, label, widgets.HEADING)
    canvas.on_click(x, y, width, 3, _ENTER.command)
