"""The daily set on the full screen: rounds that lead into one another, and the card they end on."""

from collections.abc import Sequence

from arcade import Canvas, Game, Key, Role, Style, banner, scrolled, shortened
from arcade.core.keys import BACK, DOWN, HELP, RESTART, SELECT, UP
from arcade.core.lettering import BANNER_HEIGHT
from arcade.play import daily
from arcade.play.kinds import Daily
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page
from arcade.screen.play import Onward, PlayPage
from arcade.screen.prompt import name_prompt

_DAYS, _WIDTH, _RESULT_LEFT = 28, 76, 16
_ROWS_AROUND = 16
"""The rows that are not for games: the title, the card's frame, the calendar and the footer."""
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
    "Hangman's par is in letters of the word for each letter guessed, Flappy Box's in pipes, "
    "Nibbler's in points and Minesweeper's in seconds.\n"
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

    def __init__(self, app: App, games: Sequence[type[Game]]) -> None:
        self.app, self._games, self._chosen = app, games, 0
        self._without_par = list(games)
        """A par is slow to work out, so the page comes up first and then asks for one at a time."""
        self.uncover()

    def uncover(self) -> None:
        self._read()
        left = [number for number, state in enumerate(self._set.states) if not state.result]
        self._choose(left[0] if left and self._chosen not in left else self._chosen)

    def _read(self) -> None:
        self._set, self._read_ms = daily.set_of(self.app.profile, self._games), self.app.clock()

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self._games) - 1))
        profile, game = self.app.profile, self._games[self._chosen]
        self._weeks = daily.calendar(profile, game, self._set.day, _DAYS)
        self._others = daily.others_today(profile, game)

    @property
    def due_ms(self) -> int | None:
        return self._read_ms + 1 if self._without_par else None

    def advance(self, now: int) -> None:
        daily.par(self.app.profile, self._without_par.pop(0), self._set.day)
        self._read()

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
                play_daily(self.app, self._games[self._chosen])

    def draw(self, canvas: Canvas) -> None:
        today, step = self._set, 2 if canvas.height < 36 else 3
        visible = min(len(today.states), (canvas.height - _ROWS_AROUND) // step)
        y, height = (canvas.height - visible * step - _ROWS_AROUND) // 2, (visible - 1) * step + 7
        title, ink, summary = "Daily set", Role.ACCENT, today.summary
        if all(state.result for state in today.states):
            title, ink = "All done!", Role.GOOD
            summary = f"Come back tomorrow, to make it {today.days_in_a_row + 1:,} days in a row."
        banner(canvas, y, title, Style(ink, bold=True))
        x, y = widgets.card(canvas, _WIDTH, height, today.day, y + BANNER_HEIGHT + 1)
        top = scrolled(0, self._chosen, visible, len(today.states), margin=1)
        for row in range(visible):
            self._draw_game(canvas, x, y + 1 + row * step, top + row)
        canvas.centre(y + height - 3, summary, widgets.HEADING_ON_CARD)
        self._draw_chosen_game(canvas, x, y + height)

    def _draw_game(self, canvas: Canvas, x: int, y: int, number: int) -> None:
        state, is_chosen, end = self._set.states[number], number == self._chosen, x + _WIDTH - 6
        widgets.draw_sign(canvas, x, y, state.sign, Role.PANEL)
        title = f" {shortened(state.game_class.title, _RESULT_LEFT - 5)} "
        canvas.text(x + 2, y, title, widgets.SELECTED if is_chosen else widgets.BOLD_ON_CARD)
        words, par, x = _words_of(state.progress), state.against_par, x + _RESULT_LEFT
        if state.round and str(state.round.score) in words.split():
            par = par.rpartition(", ")[2]
        canvas.text(x, y, shortened(words, end - x - len(par) - 1), widgets.MUTED_ON_CARD)
        widgets.right_aligned(canvas, end, y, par, widgets.ON_CARD)
        squares = [_SQUARES[glyph] for glyph in state.progress if glyph in _SQUARES]
        for column, (glyph, ink) in enumerate(squares[: end - x], x):
            canvas.text(column, y + 1, glyph, Style(ink, Role.PANEL))
        plays = is_chosen and not state.result
        canvas.on_click(0, y, canvas.width, 2, SELECT.command if plays else f"game {number}")

    def _draw_chosen_game(self, canvas: Canvas, x: int, y: int) -> None:
        left, room = x + _RESULT_LEFT - 2, min(10, canvas.height - y - 3)
        canvas.text(x, y, f"Last {_DAYS // 7} weeks", widgets.MUTED)
        canvas.text(x, y + 1, f"of {self._games[self._chosen].title}", widgets.MUTED)
        for number, state in enumerate(self._weeks):
            widgets.draw_sign(canvas, left + 2 * number, y, state.sign)
        others = [f"{shortened(name, 12)}: {_words_of(said)}" for name, said in self._others]
        if len(others) > room:
            others[room - 1 :] = [f"and {len(others) - room + 1} more"]
        canvas.text(x, y + 2, "Others today" if others else "", widgets.MUTED)
        for row, line in enumerate(others, y + 2):
            canvas.text(left, row, shortened(line, 2 * _DAYS))


def _words_of(result: str) -> str:
    return "".join(glyph for glyph in result if glyph not in _SQUARES).strip()
