"""The daily set on the full screen: rounds that lead into one another, and the card they end on."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.keys import BACK, DOWN, HELP, RESTART, SELECT, UP, Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.style import Role, Style
from arcade.core.text import shortened
from arcade.menu.cards import draw_sign
from arcade.play import daily
from arcade.play.kinds import Daily
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page
from arcade.screen.play import Onward, PlayPage
from arcade.screen.prompt import name_prompt

_DAYS = 28
_WIDTH = 76
_ROWS_AROUND = 16
"""The rows that are not for games: the title, the card's frame, the calendar and the footer."""
_RESULT_LEFT = 15
_SQUARES = {
    "🟩": ("■", Role.GREEN),
    "🟥": ("×", Role.RED),
    "🟨": ("●", Role.YELLOW),
    "🟧": ("●", Role.ORANGE),
    "🟦": ("●", Role.BLUE),
    "⬜": ("·", Role.MUTED),
    "⬛": ("·", Role.MUTED),
}
"""Many terminal fonts lack the squares of a shared result."""
_HELP = (
    "Everyone gets the same round of each game today (UTC), and only your first try counts. "
    "Par is what a good player makes of that round.\n"
    "★ par reached, ✓ won, ✗ lost or given up, • played, · not played."
)


def play_daily(app: App, game_class: type[Game]) -> None:
    """Open a game's daily round. Its result leads to the next of the set, or else to the card."""
    profile = app.profile

    def go_on() -> None:
        app.back()
        if following:
            play_daily(app, following)
        elif not (app.pages and isinstance(app.pages[-1], DailyPage)):
            app.open(DailyPage(app, game_classes))

    def start() -> None:
        if not profile.must_give_name(game_class):
            label = f"next: {following.title}" if following else "today's card"
            series = RoundSeries(profile, game_class, Daily())
            PlayPage(app, series, Onward(label, go_on)).open()

    game_classes = profile.games()
    following = daily.next_to_play(profile, [each for each in game_classes if each != game_class])
    if profile.must_give_name(game_class):
        app.open(name_prompt(app, start))
    else:
        start()


class DailyPage(Page):
    """Today's results and pars, and under them the last weeks of the chosen game."""

    def __init__(self, app: App, game_classes: Sequence[type[Game]]) -> None:
        self.app = app
        self._game_classes = game_classes
        self._chosen = 0
        self._without_par = list(game_classes)
        """A par is slow to work out, so the page comes up first and then asks for one at a time."""
        self._par_due_ms = app.clock() + 1
        self.uncover()

    def uncover(self) -> None:
        self._read()
        left = [number for number, state in enumerate(self._set.states) if not state.result]
        self._choose(left[0] if left and self._chosen not in left else self._chosen)

    def _read(self) -> None:
        self._set = daily.set_of(self.app.profile, self._game_classes)

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self._game_classes) - 1))
        profile, game_class = self.app.profile, self._game_classes[self._chosen]
        self._weeks = daily.calendar(profile, game_class, self._set.day, _DAYS)
        self._others = daily.others_today(profile, game_class)

    @property
    def due_ms(self) -> int | None:
        return self._par_due_ms if self._without_par else None

    def advance(self, now: int) -> None:
        daily.par(self.app.profile, self._without_par.pop(0), self._set.day)
        self._read()
        self._par_due_ms = self.app.clock() + 1

    def keys(self) -> Sequence[Key]:
        move = relabelled(UP, "game"), relabelled(DOWN, "game")
        if not self._set.states[self._chosen].result:
            return (*move, relabelled(SELECT, "play"), HELP, BACK)
        copy = Key("copy", SELECT.keys, "copy the card")
        return (*move, copy, relabelled(RESTART, "play it again"), HELP, BACK)

    def help(self) -> Help:
        return Help("The daily set", _HELP, self.keys())

    def do(self, command: str) -> None:
        match command.split():
            case ["up" | "down"]:
                self._choose(self._chosen + (1 if command == DOWN.command else -1))
            case ["game", number]:
                self._choose(int(number))
            case ["copy"]:
                self.app.copy(self._set.share_text)
                self.app.say("Copied, if your terminal lets a program use the clipboard.")
            case ["back"]:
                self.app.back()
            case _:
                play_daily(self.app, self._game_classes[self._chosen])

    def draw(self, canvas: Canvas) -> None:
        states, is_roomy = self._set.states, canvas.height >= 36
        step = 2 + is_roomy
        visible = min(len(states), (canvas.height - _ROWS_AROUND) // step)
        y = (canvas.height - visible * step - _ROWS_AROUND) // 2
        is_done = all(state.result for state in states)
        ink = Role.GOOD if is_done else Role.ACCENT
        banner(canvas, y, "All done!" if is_done else "Daily set", Style(ink, bold=True))
        height = visible * step + 5 - is_roomy
        x, y = widgets.card(canvas, _WIDTH, height, self._set.day, y + BANNER_HEIGHT + 1)
        top = scrolled(0, self._chosen, visible, len(states), margin=1)
        for number in range(top, top + visible):
            self._draw_game(canvas, x, y + 1 + (number - top) * step, number)
        canvas.centre(y + height - 3, self._set.summary, widgets.HEADING_ON_CARD)
        self._draw_chosen_game(canvas, x, y + height)

    def _draw_game(self, canvas: Canvas, x: int, y: int, number: int) -> None:
        state, is_chosen, end = self._set.states[number], number == self._chosen, x + _WIDTH - 6
        draw_sign(canvas, x, y, state.sign, Role.PANEL)
        title = f" {shortened(state.game_class.title, _RESULT_LEFT - 4)} "
        canvas.text(x + 2, y, title, widgets.SELECTED if is_chosen else widgets.BOLD_ON_CARD)
        widgets.right_aligned(canvas, end, y, state.against_par, widgets.ON_CARD)
        squares, words = _split(state.progress)
        x += _RESULT_LEFT + 1
        for column, (glyph, ink) in enumerate(squares[:26], x):
            canvas.text(column, y, glyph, Style(ink, Role.PANEL))
        room = end - x - (0 if squares else len(state.against_par) + 1)
        canvas.text(x, y + bool(squares), shortened(words, room), widgets.MUTED_ON_CARD)
        plays = is_chosen and not state.result
        canvas.on_click(0, y, canvas.width, 2, SELECT.command if plays else f"game {number}")

    def _draw_chosen_game(self, canvas: Canvas, x: int, y: int) -> None:
        left = x + _RESULT_LEFT - 1
        canvas.text(x, y, f"Last {_DAYS // 7} weeks", widgets.MUTED)
        for number, state in enumerate(self._weeks):
            draw_sign(canvas, left + 2 * number, y, state.sign)
        if others := [f"{shortened(name, 12)}: {_split(said)[1]}" for name, said in self._others]:
            canvas.text(x, y + 2, "Others today", widgets.MUTED)
            room = min(10, canvas.height - y - 3)
            if len(others) > room:
                others[room - 1 :] = [f"and {len(others) - room + 1} more"]
            for row, line in enumerate(others, y + 2):
                canvas.text(left, row, shortened(line, 2 * _DAYS))


def _split(result: str) -> tuple[list[tuple[str, Role]], str]:
    """Return a result's squares as plain glyphs, and its words."""
    words = "".join(glyph for glyph in result if glyph not in _SQUARES)
    return [_SQUARES[glyph] for glyph in result if glyph in _SQUARES], words.strip()
