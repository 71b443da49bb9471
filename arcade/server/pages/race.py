"""A live race: the countdown, the round, watching the others, and the podium."""

from collections.abc import Iterator, Sequence

from arcade.core.canvas import Canvas
from arcade.core.deal import Json
from arcade.core.game import Game
from arcade.core.keys import BACK, PAUSE, Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.session import TICK
from arcade.core.text import counted, shortened
from arcade.core.timestep import earliest
from arcade.play.history import Outcome
from arcade.play.race import Placing, Rival
from arcade.screen import race_view, round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.play import PlayPage
from arcade.server.live_race import LiveRace
from arcade.server.lobby import HURRY, PUT_OUT
from arcade.server.pages.countdown import Countdown

_LEAVE = relabelled(BACK, "leave")
_TO_LOBBY = Key("again", ("enter",), "lobby")
_WATCH_KEYS = (Key("previous", ("left",), "watch"), Key("next", ("right",), "watch"))
_PODIUM = Key("podium", ("tab",), "podium")
_CARD_WIDTH = 60


class LiveRacePage(PlayPage):
    """Nothing opens over it, since that would stop its ticks. Closing it returns to the lobby."""

    race: LiveRace

    def __init__(self, app: App, race: LiveRace) -> None:
        self.race = race
        super().__init__(app, race.series)
        self._timer.stop()
        # Even after a deal that took longer, `advance` must see the count reach 0.
        self._countdown = Countdown(race.starts_ms, min(app.clock(), race.starts_ms - 1))
        self._watched: Rival | None = None
        self._is_podium_aside = False
        app.on_message = self._receive

    def _receive(self, message: Json) -> None:
        if self not in self.app.pages:  # the game crashed, so its pages were dropped unclosed
            self.race.withdraw()
        elif message["type"] == "hurry":
            self.app.say(HURRY)
        elif message["type"] == "moves":
            self.race.receive(message)
            if self.race.gone:
                self._timer.stop()
            # A moving round is about to be drawn anyway.
            self.app.is_stale |= self.race.has_finished or not self.game.tick_rate

    def close(self) -> None:
        self.race.leave()

    def placings(self) -> Sequence[Placing]:
        """Return how everyone stands."""
        return self.race.placings(self.game.player, self.race.gone)

    # Keys

    def keys(self) -> Sequence[Key]:
        if not self.race.has_finished:
            return (*self._game_keys(), relabelled(PAUSE, ""), _LEAVE)
        podium = _PODIUM if self._is_podium_aside else relabelled(_PODIUM, "see your round")
        views = _WATCH_KEYS if self.race.still_racing else (podium,)
        return (*views, _TO_LOBBY, relabelled(BACK, ""))

    def _game_keys(self) -> Iterator[Key]:
        """A hint leaves the footer, but its key still says why there is none."""
        for key in self.game.active_keys():
            if key.command not in self.game.confirmed_commands:
                yield relabelled(key, "") if key.command in self.game.help_actions else key

    def takes(self, character: str) -> bool:
        return not self.race.gone and super().takes(character)

    def do(self, command: str) -> None:
        if self.race.has_finished:
            self._do_afterwards(command)
        elif command == BACK.command:
            if self.app.confirms("Press that again to leave the race."):
                self.app.back()
        elif command == PAUSE.command:
            self.app.say("A race cannot be paused.")
        elif not self._countdown.seconds:
            self.series.session.stamp()
            self._play(command)
            self.race.follow()

    def _do_afterwards(self, command: str) -> None:
        if command in (_TO_LOBBY.command, BACK.command):
            self.app.back()
        elif command == _PODIUM.command:
            self._is_podium_aside = not self._is_podium_aside
        elif command in ("previous", "next"):
            views = [None, *self.race.still_racing]
            place = views.index(self._watched) if self._watched in views else 0
            self._watched = views[(place + (1 if command == "next" else -1)) % len(views)]

    def interrupt(self) -> None:
        """A race goes on, whether or not it can be seen."""

    # Time

    @property
    def due_ms(self) -> int | None:
        return self._countdown.due_ms or earliest(super().due_ms, self.race.due_ms)

    def advance(self, now: int) -> None:
        if not self._countdown.seconds:
            super().advance(now)
            self.race.follow()
            return
        self._countdown.advance(now)
        if not self._countdown.seconds:
            self.series.session.begin()
            self._timer.acted(TICK)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self._countdown.seconds:
            self._draw_countdown(canvas)
        elif self._watched and self.race.still_racing:
            self._draw_rival(canvas, self._watched)
        elif self.race.gone:
            self.draw_round(canvas)
            self._draw_podium(canvas)
            widgets.message(canvas, PUT_OUT)
        else:
            super().draw(canvas)

    def draw_round(self, canvas: Canvas) -> int | None:
        self._draw_top_line(canvas, self.game)
        return round_view.draw_scene(canvas, self.game, self.race.beside)

    def draw_result(self, canvas: Canvas, row: int | None, outcome: Outcome) -> None:
        if row is not None or not self._shows_podium:  # a card would stick out from under it
            last_line, is_record = self.last_line(outcome), outcome.is_record
            round_view.draw_result(canvas, self.game, row, last_line, is_record=is_record)
        self._draw_podium(canvas)

    @property
    def _shows_podium(self) -> bool:
        return not (self.race.still_racing or self._is_podium_aside)

    def _draw_podium(self, canvas: Canvas) -> None:
        if self._shows_podium:
            race_view.draw_podium(canvas, self.placings())

    def last_line(self, outcome: Outcome) -> str:
        if racing := self.race.still_racing:
            return f"Waiting for {counted(len(racing), 'player')}. Left and right watch them."
        return round_view.after_round(self.series, outcome)

    def _draw_top_line(self, canvas: Canvas, game: Game) -> None:
        race_view.draw_top_line(canvas, game, self.race.entrants(self.game.player, self.race.gone))

    def _draw_countdown(self, canvas: Canvas) -> None:
        """The round stays hidden, so that nobody can study it."""
        _, y = widgets.card(canvas, _CARD_WIDTH, BANNER_HEIGHT + 6, f"{self.game.title} race")
        banner(canvas, y + 1, str(self._countdown.seconds), widgets.HEADING_ON_CARD)
        against = f"Against {', '.join(rival.name for rival in self.race.rivals)}"
        canvas.centre(y + BANNER_HEIGHT + 2, shortened(against, _CARD_WIDTH - 6), widgets.ON_CARD)

    def _draw_rival(self, canvas: Canvas, rival: Rival) -> None:
        self._draw_top_line(canvas, rival.game)
        round_view.draw_scene(canvas, rival.game)
        canvas.centre(1, f" Watching {shortened(rival.name, 20)} ", widgets.SELECTED)
