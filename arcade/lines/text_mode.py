"""Rounds played in plain lines: `--text`, for screen readers and pipes, or a game's own dialog."""

from collections.abc import Callable
from functools import partial

from arcade import Console, Game, Options, Refused, wrapped
from arcade.core.errors import ArcadeError
from arcade.core.session import TICK
from arcade.lines.streams import Lines
from arcade.play import daily
from arcade.play.kinds import FreePlay
from arcade.play.profile import Profile
from arcade.play.results import Outcome, shown_score, shown_totals
from arcade.play.series import RoundSeries

COLUMNS = 78
PROGRESS_EVERY_MS = 1000


class TextMode:
    """The conversation. Quitting ends it as the end of input does, with `EOFError`."""

    def __init__(self, series: RoundSeries, lines: Lines) -> None:
        self._series, self._lines = series, lines
        self._unanswered: str | None = None
        """A line that was no answer to a question, and so is the next action."""
        self._told_ms = 0
        """When the present move began, or last told of its progress."""
        lines.before_waiting = self._save

    def run(self) -> None:
        """Play until the player quits or the input ends. Whatever happens, the round is saved."""
        series, lines = self._series, self._lines
        with lines.conversation(series.close):
            if series.is_continued and series.kind.is_voluntary:
                self._offer_saved_round()
            series.session.resume()  # the round is about to show
            lines.say(f"{self._heading()}\n{self._hint()}")
            while True:
                lines.say(series.game.describe())
                while not series.outcome:
                    self.obey(self._next_line().strip())
                self._report(series.outcome)
                if series.game.is_demo or series.kind.is_single:
                    break
                self._start_next_round()
        if series.is_worth_saving:
            lines.say("Goodbye. Start the game again to continue this round.")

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
        self._lines.say(f"\n{self._heading()}")

    def _next_line(self) -> str:
        line, self._unanswered = self._unanswered, None
        if line is not None:
            return line
        if not self._lines.is_interactive:
            return self._lines.read()
        if self._series.game.takes_secret:
            return self._lines.ask_secret("(hidden) > ")
        return self._lines.ask("> ")

    def obey(self, line: str) -> None:
        """Carry out a line of a round: a command, or else an action."""
        try:
            match line.lower():
                case "quit":
                    raise EOFError
                case "help" | "?":
                    return self._help()
                case "restart":
                    self._restart()
                case _ if line:
                    self._act(line)
            self._lines.say(self._series.game.describe())
        except ArcadeError as error:
            self._lines.say(self._series.profile.worded(error))

    def _restart(self) -> None:
        self._series.give_up_warning()  # A typed word needs no confirming, but may be refused.
        if answer := self._series.kind.answer():
            self._lines.say(answer)
        self._deal()

    def _act(self, line: str) -> None:
        series, game = self._series, self._series.game
        self._told_ms = series.profile.clock()
        with self._lines.signals_held() as heed_signals:
            game.on_progress = partial(self._tell_progress, heed_signals)
            series.act(game.expand(f"{TICK} {line}" if game.real_time and line.isdigit() else line))
        if series.save_due_ms is not None and series.save_due_ms <= series.profile.clock():
            self._save()
        for rival in series.kind.race.observe()["rivals"] if series.kind.race else ():
            self._lines.say("{name}: {status}, score {score}.".format(**rival))

    def _tell_progress(self, heed_signals: Callable[[], object], fraction: float) -> None:
        heed_signals()
        if (now := self._series.profile.clock()) - self._told_ms >= PROGRESS_EVERY_MS:
            self._told_ms = now
            self._lines.say(f"Working: {fraction:.0%}")

    def _save(self) -> None:
        if self._series.save_due_ms is not None:
            with self._lines.signals_held():
                self._series.save()

    def _heading(self) -> str:
        series = self._series
        best = series.best if series.kind.shows_records else None
        record = f" Best: {shown_score(series.game_class, best)} by {best.name}." if best else ""
        if (par := series.kind.par) is not None:
            record = f" {_sentence(daily.shown_par(series.game_class, par))}"
        which = f", {series.kind.heading}" if series.kind.heading else f" ({series.mode})"
        return f"{series.game.title}{which}.{record}"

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
        series, game, kind = self._series, self._series.game, self._series.kind
        shown = game.describe().splitlines()
        for line in (game.verdict, *game.results()):
            if line not in shown:
                self._lines.say(line)
        if kind.shows_records and not game.is_demo:
            phrases = dict.fromkeys([*series.standing(outcome), shown_totals(outcome.totals)])
            if said := " ".join(map(_sentence, filter(None, phrases))):
                self._lines.say(said)
            if text := kind.share_text(series.profile, series.game_class):
                self._lines.say(f"\n{text}")
        for each in kind.race.placings(game.player) if kind.race else ():
            self._lines.say(f"{each.place}. {each.name}: {each.result}")


def _sentence(phrase: str) -> str:
    return phrase[0].upper() + phrase[1:] + ("" if phrase.endswith("!") else ".")


class LineConsole:
    """The `Console` of a game's own dialog. It stores finished rounds, and saves no others."""

    def __init__(
        self, profile: Profile, game_class: type[Game], flags: Options, lines: Lines
    ) -> None:
        self._profile, self._lines = profile, lines
        self.say, self.ask = lines.say, lines.ask
        self._begin = partial(
            RoundSeries, profile, game_class, FreePlay(flags, is_saved=False), text_mode=True
        )
        self._series: RoundSeries | None = None

    def ask_name(self) -> str:
        if not self._profile.name_given:
            ask_name(self._profile, self._lines)
        return self._profile.player

    def start(self) -> Game:
        if self._series:
            self._series.deal()
        else:
            self._series = self._begin()
        return self._series.game

    def act(self, action: str) -> None:
        if not self._series:
            raise Refused("No round has been started.")
        with self._lines.signals_held():
            self._series.act(action)

    def run(self, dialog: Callable[[Console], None]) -> None:
        """Run a dialog until it returns or the input ends."""
        with self._lines.conversation(lambda: self._series.close() if self._series else None):
            dialog(self)


def ask_name(profile: Profile, lines: Lines) -> None:
    """Ask who is playing. An empty answer keeps the present name."""
    if answer := lines.ask(f"What is your name? [{profile.player}] ").strip():
        profile.rename(answer)
