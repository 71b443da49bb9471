"""`--text`: rounds played in plain lines, for screen readers, dumb terminals and pipes."""

from collections.abc import Callable
from contextlib import suppress

from arcade.core.errors import ArcadeError
from arcade.core.session import TICK
from arcade.core.text import wrapped
from arcade.lines.streams import Lines
from arcade.play import daily
from arcade.play.results import Outcome, shown_score, shown_totals
from arcade.play.series import RoundSeries

COLUMNS = 78
PROGRESS_EVERY_MS = 1000


class TextMode:
    """The conversation. Quitting ends it as the end of input does, with `EOFError`."""

    def __init__(self, series: RoundSeries, lines: Lines) -> None:
        self._series = series
        self._lines = lines
        self._unanswered: str | None = None
        """A line that was no answer to a question, and so is the next action."""
        lines.before_waiting = self._save

    def run(self) -> None:
        """Play until the player quits or the input ends. Whatever happens, the round is saved."""
        try:
            with suppress(EOFError):
                self._play_rounds()
        finally:
            with self._lines.signals_held():
                self._series.close()
        if self._series.is_worth_saving:
            self._lines.say("Goodbye. Start the game again to continue this round.")

    def _play_rounds(self) -> None:
        series = self._series
        if series.is_continued and series.kind.is_voluntary:
            self._offer_saved_round()
        series.session.resume()  # the round is about to show
        self._introduce()
        self._lines.say(self._hint())
        while True:
            self._lines.say(series.game.describe())
            while not series.outcome:
                self._obey(self._next_line())
            self._report(series.outcome)
            if series.game.is_demo or series.kind.is_single:
                return
            self._start_next_round()

    def _offer_saved_round(self) -> None:
        """A script that does not expect the offer gets a new round, and costs no one theirs."""
        series, game = self._series, self._series.game
        self._lines.say(f"{game.player} has a saved round: {series.mode}, {game.headline}.")
        while True:
            line = self._lines.ask("Type continue or new: ")
            answer = line.strip().lower()
            if self._lines.is_interactive:
                answer = {"c": "continue", "y": "continue", "n": "new"}.get(answer, answer)
            if answer == "quit":
                raise EOFError
            if answer in ("continue", "yes", ""):
                return
            if answer in ("new", "no"):
                series.decline()
                return
            if not self._lines.is_interactive:
                self._unanswered = line
                series.pass_over()
                return

    def _start_next_round(self) -> None:
        if self._lines.is_interactive and self._series.kind.is_voluntary:
            line = self._lines.ask("Press Enter for a new round, or type quit: ")
            if line.strip().lower() in ("quit", "q"):
                raise EOFError
            self._unanswered = None if line.strip().lower() in ("", "restart") else line
        self._deal()

    def _deal(self) -> None:
        if not self._series.deal():
            raise EOFError
        self._lines.say()
        self._introduce()

    def _next_line(self) -> str:
        line, self._unanswered = self._unanswered, None
        if line is not None:
            return line
        if not self._lines.is_interactive:
            return self._lines.read()
        if self._series.game.takes_secret:
            return self._lines.ask_secret("(hidden) > ")
        return self._lines.ask("> ")

    def _obey(self, line: str) -> None:
        try:
            match line.strip().lower():
                case "quit":
                    raise EOFError
                case "help" | "?":
                    self._help()
                    return
                case "restart":
                    self._restart()
                case "":
                    pass
                case _:
                    self._act(line.strip())
        except ArcadeError as error:
            self._lines.say(self._series.profile.worded(error))
        else:
            self._lines.say(self._series.game.describe())

    def _restart(self) -> None:
        self._series.give_up_warning()  # A typed word needs no confirming, but may be refused.
        if answer := self._series.kind.answer():
            self._lines.say(answer)
        self._deal()

    def _act(self, line: str) -> None:
        series = self._series
        if self._series.game.real_time and line.isdigit():
            line = f"{TICK} {line}"
        with self._lines.signals_held() as heed_signals:
            self._series.game.on_progress = self._progress_teller(heed_signals)
            series.act(self._series.game.expand(line))
        if series.save_due_ms is not None and series.save_due_ms <= series.profile.clock():
            self._save()
        for rival in series.kind.race.observe()["rivals"] if series.kind.race else ():
            self._lines.say("{name}: {status}, score {score}.".format(**rival))

    def _progress_teller(self, heed_signals: Callable[[], object]) -> Callable[[float], None]:
        clock = self._series.profile.clock
        told_at = clock()

        def tell(fraction: float) -> None:
            nonlocal told_at
            heed_signals()
            if clock() - told_at >= PROGRESS_EVERY_MS:
                told_at = clock()
                self._lines.say(f"Working: {fraction:.0%}")

        return tell

    def _save(self) -> None:
        if self._series.save_due_ms is not None:
            with self._lines.signals_held():
                self._series.save()

    def _introduce(self) -> None:
        series = self._series
        best = series.best if series.kind.shows_records else None
        record = f" Best: {shown_score(series.game_class, best)} by {best.name}." if best else ""
        if (par := series.kind.par) is not None:
            record = f" {_sentence(daily.shown_par(series.game_class, par))}"
        which = f", {series.kind.heading}" if series.kind.heading else f" ({series.mode})"
        self._lines.say(f"{series.game.title}{which}.{record}")

    def _hint(self) -> str:
        label = self._series.kind.restart_label
        restart = label if label == "restart" else f"restart to {label}"
        return f"Type {self._series.game.known_actions()}; or help, {restart}, quit."

    def _help(self) -> None:
        series = self._series
        for paragraph in (series.kind.how_to_play or series.game.how_to_play).splitlines():
            self._lines.say("\n".join(wrapped(paragraph, COLUMNS)))
        self._lines.say(f"{self._hint()} An empty line shows the round again.")

    def _report(self, outcome: Outcome) -> None:
        game, kind = self._series.game, self._series.kind
        shown = game.describe().splitlines()
        for line in (game.verdict, *game.results()):
            if line not in shown:
                self._lines.say(line)
        if kind.shows_records and not game.is_demo:
            self._report_standing(outcome)
        for each in kind.race.placings(game.player) if kind.race else ():
            self._lines.say(f"{each.place}. {each.name}: {each.result}")

    def _report_standing(self, outcome: Outcome) -> None:
        series = self._series
        phrases = dict.fromkeys([*series.standing(outcome), shown_totals(outcome.totals)])
        if said := " ".join(map(_sentence, filter(None, phrases))):
            self._lines.say(said)
        if text := series.kind.share_text(series.profile, series.game_class):
            self._lines.say(f"\n{text}")


def _sentence(phrase: str) -> str:
    return phrase[0].upper() + phrase[1:] + "." * (not phrase.endswith("!"))
