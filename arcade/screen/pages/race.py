"""Racing: a round with its rivals beside it."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import BACK, HELP, Key
from arcade.core.session import Session
from arcade.core.text import shortened
from arcade.core.timestep import earliest
from arcade.play import race as racing
from arcade.play.history import Outcome
from arcade.play.race import Placing, Race
from arcade.screen import race_view, round_view
from arcade.screen.app import App
from arcade.screen.pages.pause import PausePage
from arcade.screen.pages.play import OneDealPage, PlayPage
from arcade.store.replay import Replay

_YOU = "You"


class RacePage(PlayPage):
    """A subclass sets `race`, whose own session is the one in play."""

    race: Race

    def placings(self) -> Sequence[Placing]:
        """Return how everyone stands."""
        return self.race.placings(self.game.player)

    def do(self, command: str) -> None:
        super().do(command)
        self.race.follow()

    @property
    def due_ms(self) -> int | None:
        session, next_move = self.series.session, self.race.next_move_ms
        if next_move is None or not session.is_running:
            return super().due_ms
        return earliest(super().due_ms, session.clock_time_at(next_move))

    def advance(self, now: int) -> None:
        super().advance(now)
        self.race.follow()

    def draw_round(self, canvas: Canvas) -> int | None:
        race_view.draw_top_line(canvas, self.game, self.placings())
        if self.is_hidden:
            return None
        rivals = [rival.game for rival in self.race.rivals if not rival.gone]
        return round_view.draw_scene(canvas, self.game, rivals)


class ReplayRacePage(RacePage, OneDealPage):
    """A race with a replay, which starts again on each restart."""

    def __init__(self, app: App, game_class: type[Game], replay: Replay) -> None:
        def redeal() -> Session:
            self.race = racing.against(replay, game_class, app.profile.player, app.clock)
            if app.profile.is_called((rival := self.race.rivals[0]).name):
                rival.name = "Your replay"
            self.race.follow()
            return self.race.own

        super().__init__(app, redeal, racing.AGAINST_A_REPLAY)

    def last_line(self, outcome: Outcome) -> str:
        placings = self.placings()
        lines = [
            f"{_YOU if each.is_own else shortened(each.name, 12)} {each.result}"
            for each in placings
        ]
        return f"{racing.verdict(placings)}  {' · '.join(lines)}"

    def draw_result(self, canvas: Canvas, row: int | None, outcome: Outcome) -> None:
        """Two players fit the game's own strip, where a podium would hide how the round ended."""
        if row is None:
            race_view.draw_podium(canvas, self.placings())
        else:
            has_won = self.placings()[0].is_own
            round_view.draw_result(
                canvas, self.game, row, self.last_line(outcome), is_record=has_won
            )


class _StartingPage(PausePage):
    """Holds the clock until the player is ready."""

    _KEYS = (Key("start", ("enter", "space"), "start"), HELP, BACK)
    to_beat = ""

    def lines(self) -> list[str]:
        return [self.series.mode, f"To beat: {self.to_beat}", ""]


def race_replay(app: App, game_class: type[Game], replay: Replay) -> None:
    """Open a race with a replay."""
    page = ReplayRacePage(app, game_class, replay)
    page.stop()
    card = _StartingPage(app, page.series, page.restart)
    card.title = f"Race: {page.race.rivals[0].name}"
    card.to_beat = Placing(1, "", replay.verify(game_class).game, "", is_own=False).result
    app.open(page)
    app.open(card)
