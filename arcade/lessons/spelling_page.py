"""The last level of a lesson on the full screen: the pupil spells each word whole."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile

from arcade.core.canvas import SETTLED, Canvas
from arcade.core.errors import Refused
from arcade.core.keys import BACK, HELP, Key
from arcade.core.lettering import banner
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width
from arcade.entries import MAX_LENGTH
from arcade.games import effects
from arcade.games.hangman.rules.letters import glyphs_of, keys_to_spell
from arcade.games.hangman.view import Keyboard, text_field
from arcade.games.hangman.word_view import Tile, Word
from arcade.lessons.lesson import SPELLING, Lesson
from arcade.lessons.marks import Pupil
from arcade.lessons.pupil import RESET, Difference, SpellingTurn, difference
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page

FRAME_MS = 33
_EFFECT_MS, _TURN_MS, _DOUBLE_PRESS_MS = 1200, 260, 400
_GLIMPSE_MS, _GLIMPSE_MS_PER_LETTER = 2000, 150
_WIDTH = 72
_ENTER = Key("enter", ("enter",), "check")
_ERASE = Key("erase", ("backspace",), "erase")
_LOOK = Key("look", ("/",), "see the word")
_RULES = (
    "Type each word whole, with its accents. Your first try counts.\n"
    "If you cannot tell which word is meant, you may see it for a moment. The marks will say so."
)
_LEAVE = "The lesson is not finished. Press that again to leave; your answers are kept."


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
        if verb in (_ENTER.command, _LOOK.command) and self._turn.is_reset:
            self._ask_next()
            self.app.say(RESET)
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
        frame_ms = 3 * FRAME_MS if self._step is _Step.GLIMPSE else FRAME_MS
        return self._now + frame_ms if self._now < self._since + self._length_ms else None

    def advance(self, now: int) -> None:
        self._now = now
        if self._step is _Step.GLIMPSE and self.due_ms is None:
            self._go_to(_Step.ASKING)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        now_ms = SETTLED if self.due_ms is None else self._now - self._since
        step, pupil, lesson = self._step, self._turn.pupil, self._turn.lesson
        canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
        x = canvas.text(1, 0, "SPELLING ", widgets.HEADING_ON_CARD)
        canvas.text(x, 0, self._turn.heading, widgets.MUTED_ON_CARD)
        name = shortened(pupil.name, 16)
        widgets.right_aligned(canvas, canvas.width - 1, 0, name, widgets.MUTED_ON_CARD)
        if step is _Step.TITLE:
            top = canvas.height // 2 - 6
            banner(canvas, top, "Last level"[: 1 + now_ms // 60], widgets.HEADING)
            for y, line in enumerate(widgets.paragraphs(_RULES, 64), top + 5):
                canvas.centre(y, line)
            _button(canvas, top + 11, "Press Enter to start")
            return
        word_rows, key_rows = min(canvas.height - 17, 16), 6 if canvas.height < 36 else 9
        top = max(1, (canvas.height - word_rows - key_rows - 11) // 2)
        draw_trail(canvas, top, pupil, lesson, self._turn.word)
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
            lines = widgets.few_lines(turn.clue or task, _WIDTH, 3)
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


def draw_trail(canvas: Canvas, y: int, pupil: Pupil, lesson: Lesson, asked: str = "") -> None:
    """Draw a sign for each word of the lesson's last activity, if there is room."""
    activity = lesson.activities[-1]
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
