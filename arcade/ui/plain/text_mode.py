"""`--text`: rounds played in plain lines, for screen readers, dumb terminals and pipes."""

from collections.abc import Callable
from contextlib import suppress

from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.session import TICK
from arcade.core.words import counted, wrapped
from arcade.ui import signals
from arcade.ui.host import Host
from arcade.ui.plain import dialog
from arcade.ui.plain.lines import Lines
from arcade.ui.scoring import Outcome
from arcade.ui.sitting import Sitting
from arcade.ui.wording import shown_score

COLUMNS = 78
PROGRESS_EVERY_MS = 1000


def play(host: Host, kind: type[Game], flags: Options, lines: Lines, daily: bool = False) -> None:
    """Play until the player quits or the input ends. However that happens, the round is saved."""
    if not daily and (own_dialog := kind.dialog(host.options.of(kind, flags))):
        dialog.run(host, kind, flags, own_dialog, lines)
        return
    sitting = Sitting(host, kind, flags, text_mode=True, daily=daily)
    try:
        with suppress(EOFError):
            TextMode(sitting, lines).run()
    finally:
        with signals.held():
            sitting.close()
    if sitting.is_worth_saving:
        lines.say("Goodbye. Start the game again to continue this round.")


class TextMode:
    """The conversation. Quitting ends it as the end of input does, with `EOFError`."""

    def __init__(self, sitting: Sitting, lines: Lines) -> None:
        self._sitting = sitting
        self._lines = lines
        self._unanswered: str | None = None
        """A line that was no answer to a question, and so is the next action."""
        lines.before_waiting = self._save

    @property
    def _game(self) -> Game:
        return self._sitting.session.game

    def run(self) -> None:
        """Play round after round."""
        sitting = self._sitting
        if (
            sitting.kind.asks_name
            and self._lines.is_interactive
            and not sitting.host.settings.name_known
        ):
            dialog.ask_name(sitting.host, self._lines)
        if sitting.resume():
            self._offer_saved_round()
        else:
            sitting.deal()
        self._introduce()
        self._lines.say(self._hint())
        while True:
            self._lines.say(self._game.describe())
            while not sitting.outcome:
                self._obey(self._next_line())
            self._report(sitting.outcome)
            if self._game.is_demo or sitting.daily:
                return
            self._start_next_round()

    def _offer_saved_round(self) -> None:
        """A script that does not expect the offer gets a new round, and costs no one theirs."""
        sitting, game = self._sitting, self._game
        self._lines.say(f"{game.player} has a saved round: {sitting.mode}, {game.headline}.")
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
                sitting.decline()
                return
            if not self._lines.is_interactive:
                self._unanswered = line
                sitting.pass_over()
                return

    def _start_next_round(self) -> None:
        if self._lines.is_interactive:
            line = self._lines.ask("Press Enter for a new round, or type quit: ")
            if line.strip().lower() in ("quit", "q"):
                raise EOFError
            self._unanswered = None if line.strip().lower() in ("", "restart") else line
        self._sitting.deal()
        self._lines.say()
        self._introduce()

    def _next_line(self) -> str:
        line, self._unanswered = self._unanswered, None
        if line is not None:
            return line
        return self._lines.ask("> ") if self._lines.is_interactive else self._lines.read()

    def _obey(self, line: str) -> None:
        try:
            match line.strip().lower():
                case "quit":
                    raise EOFError
                case "help" | "?":
                    self._help()
                    return
                case "restart":
                    self._sitting.deal()
                    self._introduce()
                case "":
                    pass
                case _:
                    self._act(line.strip())
        except ArcadeError as error:
            self._lines.say(str(error))
        else:
            self._lines.say(self._game.describe())

    def _act(self, line: str) -> None:
        sitting = self._sitting
        if self._game.real_time and line.isdigit():
            line = f"{TICK} {line}"
        with signals.held() as heed_signals:
            self._game.on_progress = self._progress_teller(heed_signals)
            sitting.act(self._game.expand(line))
        if sitting.save_due_ms is not None and sitting.save_due_ms <= sitting.host.clock():
            self._save()

    def _progress_teller(self, heed_signals: Callable[[], None]) -> Callable[[float], None]:
        clock = self._sitting.host.clock
        told_at = clock()

        def tell(fraction: float) -> None:
            nonlocal told_at
            heed_signals()
            if clock() - told_at >= PROGRESS_EVERY_MS:
                told_at = clock()
                self._lines.say(f"Working: {fraction:.0%}")

        return tell

    def _save(self) -> None:
        if self._sitting.save_due_ms is not None:
            with signals.held():
                self._sitting.save_patiently()

    def _introduce(self) -> None:
        sitting, best = self._sitting, self._sitting.best
        record = f" Best: {self._shown(best.score, best.play_ms)} by {best.name}." if best else ""
        self._lines.say(f"{sitting.kind.title} ({sitting.mode}).{record}")

    def _hint(self) -> str:
        return f"Type {self._game.known_actions()}; or help, restart, quit."

    def _help(self) -> None:
        for paragraph in self._game.how_to_play.splitlines():
            self._lines.say("\n".join(wrapped(paragraph, COLUMNS)))
        self._lines.say(f"{self._hint()} An empty line shows the round again.")

    def _report(self, outcome: Outcome) -> None:
        game = self._game
        shown = game.describe().splitlines()
        news = [line for line in (game.verdict, *game.results()) if line not in shown]
        for line in news:
            self._lines.say(line)
        if game.is_demo:
            return
        if outcome.is_record:
            self._lines.say(f"A new record: {self._shown(game.score, game.play_ms)}!")
        elif outcome.unranked:
            self._lines.say(f"Not ranked: {outcome.unranked}.")
        played = counted(outcome.played, "round")
        self._lines.say(f"{played} played, {outcome.won:,} won, streak {outcome.streak:,}.")
        if outcome.share:
            self._lines.say(f"\n{outcome.share}")

    def _shown(self, score: float, play_ms: int) -> str:
        return shown_score(self._sitting.kind, score, play_ms)
