"""Playing a game, round after round."""

from collections.abc import Callable, Sequence

from arcade import catalog
from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import BACK, HELP, PAUSE, RESTART, ROUND_KEYS, Key
from arcade.core.session import TICK, Session
from arcade.core.timestep import earliest
from arcade.play import review
from arcade.play.history import Outcome
from arcade.play.series import RoundSeries
from arcade.screen import round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.screen.pages.help import round_help
from arcade.screen.pages.pause import PausePage
from arcade.screen.pages.review import RETRY, SAVE, WATCH, Review, review_keys
from arcade.screen.round_timer import RoundTimer
from arcade.store.replay import Replay

LOCK_MS = 500
"""How long play keys do nothing after a round ends, so that mashing one cannot skip the result."""
_PRECIOUS_MS = 120_000
"""After this much play, as in a daily round, one stray key must not throw the round away."""
_WARNING = "Press that again to give this round up."
_AGAIN = Key("again", ("enter", "space"), "play again")
_REVIEWING = {WATCH.command, RETRY.command, SAVE.command}


class PlayPage(Page):
    """Turns commands into actions, and time into ticks."""

    def __init__(self, app: App, series: RoundSeries) -> None:
        self.app = app
        self.series = series
        self.game_class = series.game_class
        self.is_hidden = False
        self._top_line: tuple[object, tuple[str, str]] = None, ("", "")
        self._was_typing = False
        _warn_if_frozen(app, self.game_class)
        self._start_afresh()

    def _start_afresh(self) -> None:
        profile = self.app.profile
        self._timer = RoundTimer(self.game, profile.clock, has_motion=profile.motion)
        self._locked_until = 0
        if self.series.daily and self.game.unranked:
            self.app.say(f"Not ranked: {self.game.unranked}.")

    @property
    def game(self) -> Game:
        """The present round."""
        return self.series.game

    def keys(self) -> Sequence[Key]:
        game = self.game
        return self.after_keys() if game.is_over else (*game.active_keys(), *ROUND_KEYS)

    def after_keys(self) -> Sequence[Key]:
        """Return the keys that work on the result."""
        watch, *others = review_keys(self.app)
        unlabelled = [relabelled(key, "") for key in (RESTART, *others)]
        return (_AGAIN, watch, HELP, BACK, *unlabelled)

    def takes(self, character: str) -> bool:
        game = self.game
        return game.takes(character) and not game.is_over

    def ignores(self, key: str, command: str | None) -> bool:
        now = self.app.clock()
        if now >= self._locked_until:
            return False
        if key == "space":  # held down, it repeats
            self._locked_until = now + LOCK_MS
        return (
            command == _AGAIN.command
            or command in _REVIEWING
            or (self._was_typing and len(key) == 1)
        )

    def do(self, command: str) -> None:
        self.series.session.stamp()
        if command in (RESTART.command, _AGAIN.command):
            self.restart()
        elif command == PAUSE.command:
            self.pause()
        elif command == HELP.command:
            self.stop()
            on_result = [key for key in review_keys(self.app) if self._offers(key)]
            self.app.open(round_help(self.app, self.series.game_class, self.takes, on_result))
        elif command == BACK.command:
            self.app.back()
        elif not self.game.is_over:
            self._play(command)
        elif command in _REVIEWING:
            review_of(self.app, self.series.game_class, Replay.of(self.series.session)).do(command)

    def _offers(self, key: Key) -> bool:
        return any(each.command == key.command for each in self.keys())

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
        self._timer.acted()

    @property
    def due_ms(self) -> int | None:
        shows_clock = self.game.timed and self.series.session.is_running
        next_second = self._next_second_ms if shows_clock else None
        return earliest(self._timer.due_ms, self.series.save_due_ms, next_second)

    @property
    def _next_second_ms(self) -> int:
        """When the clock on screen, as last stamped, shows its next second."""
        return self.series.session.clock_time_at((self.game.play_ms // 1000 + 1) * 1000)

    def advance(self, now: int) -> None:
        for _ in self._timer.ticks(now):
            self._act(TICK)
        self.series.session.stamp()
        if (due := self.series.save_due_ms) is not None and now >= due:
            self.series.save()

    def may_give_up(self) -> bool:
        """Whether to throw this round away now. For a precious one, warn first."""
        is_precious = self.series.daily or self.game.play_ms > _PRECIOUS_MS
        return not (self.series.is_worth_saving and is_precious) or self.app.confirms(_WARNING)

    def restart(self, *, declines: bool = False) -> bool:
        """Deal a new round, and return whether that was done."""
        if not self.may_give_up():
            return False
        self.deal(declines=declines)
        self._start_afresh()
        return True

    def deal(self, *, declines: bool) -> None:
        """Put the next round in play. It `declines` a saved round that was only on offer."""
        if declines:
            self.series.decline()
        else:
            self.series.deal()

    def pause(self) -> None:
        """Stop the round until the player goes on."""
        self.stop()
        self.app.open(PausePage(self.app, self.series, self.restart))

    def stop(self) -> None:
        """Stop the clock and the ticks, and hide a board that could be studied for free."""
        self.series.session.pause()
        self._timer.stop()
        self.is_hidden = self.game.timed and not self.game.is_over
        if self.series.save_due_ms is not None:
            self.series.save()

    def interrupt(self) -> None:
        if self.series.session.is_running or (self.game.tick_rate and not self.game.is_over):
            self.pause()

    def uncover(self) -> None:
        self.is_hidden = False
        self.series.session.resume()
        self._timer.go_on()

    def close(self) -> None:
        self.series.close()

    def top_line(self) -> tuple[str, str]:
        """Return the mode, and what the corner shows."""
        session = self.series.session  # only a new action or an ending can change the two
        state = session, len(session.log), session.game.unranked, self.series.outcome
        if state != self._top_line[0]:
            self._top_line = state, (self.series.mode, round_view.corner(self.series))
        return self._top_line[1]

    def last_line(self, outcome: Outcome) -> str:
        """Return the last line of the result."""
        return "" if self.game.is_demo else round_view.after_round(self.series, outcome)

    def draw_round(self, canvas: Canvas) -> int | None:
        """Draw the top line and the game, and return the row that it keeps for its result."""
        return round_view.draw_round(canvas, self.game, *self.top_line(), is_hidden=self.is_hidden)

    def draw(self, canvas: Canvas) -> None:
        row = self.draw_round(canvas)
        if self._timer.is_getting_ready:
            canvas.centre(2, " Get ready ", widgets.SELECTED)
        if (outcome := self.series.outcome) and not self._timer.is_ending:
            self.draw_result(canvas, row, outcome)

    def draw_result(self, canvas: Canvas, row: int | None, outcome: Outcome) -> None:
        """Draw the result, on the row that the game keeps for it or else on a card."""
        last_line = self.last_line(outcome)
        round_view.draw_result(canvas, self.game, row, last_line, is_record=outcome.is_record)


def _warn_if_frozen(app: App, game_class: type[Game]) -> None:
    if game_class.real_time and game_class.name not in catalog.BUILT_IN:
        from arcade.catalog import vetting

        if vetting.never_ticks(game_class):
            app.profile.warn(f"{game_class.title} cannot move: {vetting.NEVER_TICKS}.")


class OneDealPage(PlayPage):
    """Plays one deal, never ranked, as often as the player likes: a retry or a race."""

    def __init__(self, app: App, redeal: Callable[[], Session], reason: str = review.RETRY) -> None:
        self._redeal = redeal
        self._reason = reason
        first = redeal()
        super().__init__(
            app,
            RoundSeries(app.profile, type(first.game), saves=False, first=first, unranked=reason),
        )

    def after_keys(self) -> Sequence[Key]:
        return (relabelled(_AGAIN, "same deal again"), *super().after_keys()[1:])

    def deal(self, *, declines: bool) -> None:
        self.series.take(self._redeal(), unranked=self._reason)

    def _start_afresh(self) -> None:
        super()._start_afresh()
        self._timer.stop()
        self.uncover()  # a round that is under way runs on, after a moment to get ready


def review_of(app: App, game_class: type[Game], replay: Replay) -> Review:
    """Return what can be done with a replay."""
    return Review(app, game_class, replay, lambda redeal: app.open(OneDealPage(app, redeal)))
