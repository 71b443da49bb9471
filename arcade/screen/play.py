"""Playing a series of rounds on the full screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade import Canvas, Game, Key, catalog
from arcade.catalog import mistakes
from arcade.core.keys import BACK, HELP, PAUSE, RESTART, SELECT
from arcade.core.session import TICK
from arcade.core.timestep import RoundTimer, earliest
from arcade.play.results import Outcome
from arcade.play.series import RoundSeries
from arcade.screen import race_view, round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page
from arcade.screen.prompt import QuestionPage
from arcade.screen.viewer import RETRY, SAVE, WATCH, Review, review_keys
from arcade.store.replay import Replay

LOCK_MS = 500
"""How long play keys do nothing after a round ends, so that mashing one cannot skip the result."""
_AGAIN = Key("again", ("enter", "space"), "play again")
CONTINUE = Key("continue", ("enter", "space"), "continue")
_REVIEWING = {WATCH.command, RETRY.command, SAVE.command}


class Onward(NamedTuple):
    """Where Enter leads from a result, if not to another round of the same series."""

    label: str
    go: Callable[[], None]


class PlayPage(Page):
    """Turns commands into actions, and time into ticks."""

    def __init__(self, app: App, series: RoundSeries, onward: Onward | None = None) -> None:
        self.app = app
        self._onward = onward
        self.series = series
        self.game_class = series.game_class
        self._is_hidden = False
        self._kind = series.kind
        self._restart_key = relabelled(RESTART, series.kind.restart_label)
        self._top_line: tuple[object, tuple[str, str]] = None, ("", "")
        self._was_typing = False
        if self.game_class.name not in catalog.BUILT_IN and mistakes.never_ticks(self.game_class):
            app.profile.warn(f"{self.game_class.title} cannot move: {mistakes.NEVER_TICKS}.")
        self._start_afresh()

    def _start_afresh(self) -> None:
        profile, self.game = self.app.profile, self.series.game
        self._timer = RoundTimer(self.game, profile.clock, has_motion=profile.motion)
        self._locked_until = 0
        self._stamp_own_best()
        if notice := self._kind.opening_notice(self.game):
            self.app.say(notice)
        if self.series.session.has_begun:  # It runs on, after a moment to get ready.
            self._timer.stop()
            self.uncover()
        self._follow_rivals()

    def _stamp_own_best(self) -> None:
        game, scores = self.game, self.app.profile.scores
        if not game.unranked and (
            best := scores.own_best(game.name, self.series.mode, game.player)
        ):
            game.own_best = best.play_ms if game.timed else best.score

    # Keys

    def keys(self) -> Sequence[Key]:
        if not self.game.is_over:
            return (*self.game.active_keys(), PAUSE, self._restart_key, HELP, BACK)
        reviewing = self._review_keys()
        unlabelled = [relabelled(key, "") for key in (RESTART, *reviewing[2:])]
        again = relabelled(_AGAIN, self._kind.again_label)
        if self._onward:  # Space is a move in the next game, where a stray one would count.
            again = Key(_AGAIN.command, SELECT.keys, self._onward.label)
        return (again, *reviewing[:2], HELP, BACK, *unlabelled)

    def _review_keys(self) -> Sequence[Key]:
        return review_keys(self.app) if self.game.is_over and self._kind.shows_records else ()

    def takes(self, character: str) -> bool:
        return self.game.takes(character) and not self.game.is_over

    def ignores(self, key: str, command: str | None) -> bool:
        now = self.app.clock()
        if now >= self._locked_until:
            if was_ending := self._timer.is_ending:
                self._timer.skip_effect()
                self.app.is_stale = True
            return was_ending and command == _AGAIN.command
        if key == "space":  # held down, it repeats
            self._locked_until = now + LOCK_MS
        return (
            command == _AGAIN.command
            or command in _REVIEWING
            or (self._was_typing and len(key) == 1)
        )

    def do(self, command: str) -> None:
        self.series.session.stamp()
        if command == _AGAIN.command and self._onward:
            self._onward.go()
        elif command in (RESTART.command, _AGAIN.command):
            self.restart()
        elif command == PAUSE.command:
            self._pause()
        elif command == BACK.command:
            self.app.back()
        elif not self.game.is_over:
            self._play(command)
        elif command in _REVIEWING:
            review_of(self.app, self.series.game_class, Replay.of(self.series.session)).do(command)
        self._follow_rivals()

    def help(self) -> Help:
        """The help pauses a round."""
        game = self.game
        title, text = f"How to play {game.title}", self._kind.how_to_play or game.how_to_play
        if game.is_over:
            again, *others = self.keys()
            return Help(title, text, (again, *self._review_keys(), *others))
        self._stop()
        keys = (*game.keys, PAUSE, self._restart_key, HELP, BACK)
        return Help(title, text, keys, self.takes, self.uncover)

    def _play(self, command: str) -> None:
        game = self.game
        if command in game.confirmed_commands and not game.unranked:
            warning = f"Press that again for {command}. The round will not be ranked."
            if not self.app.confirms(warning):
                return
        if action := game.interpret(command):
            self._act(action)

    def _act(self, action: str) -> None:
        game = self.game
        if action != TICK:
            self._was_typing = game.takes("q")
            game.on_progress = self.app.progress_reporter()
        self.series.act(action)
        if game.is_over:
            self._locked_until = self.app.clock() + LOCK_MS
        self._timer.acted(action)

    def restart(self, *, declines: bool = False) -> None:
        """Go on to the next round, or close after the last. It `declines` an offered save."""
        app, series = self.app, self.series
        if (warning := series.give_up_warning()) and not app.confirms(warning):
            return
        answer, goes_on = "" if series.outcome else self._kind.answer(), True
        if declines:
            series.decline()
        else:
            goes_on = series.deal()
        if goes_on:
            self._start_afresh()
        if levels := len(app.pages) - app.pages.index(self) - goes_on:
            app.back(levels)
        if answer and goes_on:
            go_on = relabelled(CONTINUE, self._kind.again_label)
            self.hold("The answer", [answer], [go_on, HELP, BACK])

    # Time

    @property
    def due_ms(self) -> int | None:
        return earliest(self._timer.due_ms, self.series.save_due_ms, self._next_change_ms())

    def _next_change_ms(self) -> int | None:
        """Return when a clock on the screen shows its next second, or a rival next moves."""
        session, race = self.series.session, self._kind.race
        if not ((self.game.timed or race) and session.is_running):
            return None
        next_second = (self.game.play_ms // 1000 + 1) * 1000 if self.game.timed else None
        play_ms = earliest(next_second, race.next_move_ms if race else None)
        return None if play_ms is None else session.clock_time_at(play_ms)

    def advance(self, now: int) -> None:
        for _ in self._timer.ticks(now):
            self._act(TICK)
        self.series.session.stamp()
        if (due := self.series.save_due_ms) is not None and now >= due:
            self.series.save()
        self._follow_rivals()

    def _follow_rivals(self) -> None:
        if self._kind.race:
            self._kind.race.follow()

    # Standing still

    def _pause(self) -> None:
        """Stop the round until the player goes on."""
        back = relabelled(BACK, "save and leave") if self.series.is_worth_saving else BACK
        self.hold("Paused", [], [CONTINUE, relabelled(PAUSE, ""), self._restart_key, HELP, back])

    def open(self) -> None:
        """Put the page on top, and ask whether to go on with a saved round, if it began on one."""
        self.app.open(self)
        if self.series.is_continued:
            lines = ["Paused where you left it", f"{self.game.player} · {self.series.mode}"]
            keys = [CONTINUE, relabelled(RESTART, "new round"), relabelled(PAUSE, ""), HELP, BACK]
            self.hold("Continue your saved round?", lines, keys, declines=True)

    def hold(
        self, title: str, lines: list[str], keys: list[Key], *, declines: bool = False
    ) -> None:
        """Stop the round under a card. Its restart key `declines` a save that is on offer."""

        def answer(command: str) -> None:
            if command == RESTART.command:
                self.restart(declines=declines)
            else:
                self.app.back(2 if command == BACK.command else 1)

        self._stop()
        card = QuestionPage(self.app, title, lines, keys, answer)
        # A moving game's player needs to see where things stand, so keep out of the middle.
        card.dims, card.top = False, 1 if self.game.real_time else None
        self.app.open(card)

    def _stop(self) -> None:
        """Stop the clock and the ticks, and hide a board that could be studied for free."""
        self.series.session.pause()
        self._timer.stop()
        self._is_hidden = self.game.timed and not self.game.is_over
        if self.series.save_due_ms is not None:
            self.series.save()

    def interrupt(self) -> None:
        if self.series.session.is_running or (self.game.tick_rate and not self.game.is_over):
            self._pause()

    def uncover(self) -> None:
        self._is_hidden = False
        self.series.session.resume()
        self._timer.go_on()

    def close(self) -> None:
        self.series.close()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.effect_ms = self._timer.effect_ms
        game, race, outcome, rivals = self.game, self._kind.race, self.series.outcome, []
        if race:
            race_view.draw_top_line(canvas, game, race.placings(game.player))
            rivals = [rival.game for rival in race.rivals]
        else:
            round_view.draw_top_line(canvas, game, *self._heading_and_corner())
        row = None if self._is_hidden else round_view.draw_scene(canvas, game, rivals)
        if self._timer.is_getting_ready:
            canvas.centre(2, " Get ready ", widgets.SELECTED)
        if outcome and not self._timer.is_ending:
            self._draw_result(canvas, row, outcome)
        elif outcome and not race:  # In a race, the places give the verdict.
            round_view.draw_verdict(canvas, game, row)

    def _heading_and_corner(self) -> tuple[str, str]:
        series, session = self.series, self.series.session
        state = session, len(session.log), session.game.unranked, series.outcome
        if state != self._top_line[0]:  # only a new action or an ending can change the two
            corner = round_view.corner(series) if self._kind.shows_records else self.game.player
            self._top_line = state, (self._kind.heading or series.mode, corner)
        return self._top_line[1]

    def _draw_result(self, canvas: Canvas, row: int | None, outcome: Outcome) -> None:
        """Draw the result, on the row that the game keeps for it or else on a card."""
        if race := self._kind.race:
            race_view.draw_result(canvas, self.game, row, race.placings(self.game.player))
        elif self._kind.shows_records and not self.game.is_demo:
            last_line = round_view.after_round(self.series, outcome)
            is_record = outcome.is_record or outcome.is_own_best
            if self._kind.par is not None:
                is_record = self.series.is_at_par
            round_view.draw_result(canvas, self.game, row, last_line, is_record=is_record)
        else:
            round_view.draw_result(canvas, self.game, row, "")


def review_of(app: App, game_class: type[Game], replay: Replay) -> Review:
    """Return what can be done with a replay."""
    return Review(app, game_class, replay, lambda series: PlayPage(app, series).open())
