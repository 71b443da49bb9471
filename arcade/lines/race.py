"""A race with a replay, in plain lines."""

from functools import partial

from arcade.core.game import Game
from arcade.lines.streams import Lines
from arcade.lines.text_mode import TextMode
from arcade.play.history import Outcome
from arcade.play.profile import Profile
from arcade.play.race import AGAINST_A_REPLAY, against
from arcade.play.series import RoundSeries
from arcade.store.replay import Replay


class RaceInText(TextMode):
    """Says how the rival stands after each action, and ends on the placings."""

    def __init__(
        self, profile: Profile, game_class: type[Game], replay: Replay, lines: Lines
    ) -> None:
        self._new_race = partial(against, replay, game_class, profile.player, profile.clock)
        self._race = self._new_race()
        series = RoundSeries(
            profile,
            game_class,
            text_mode=True,
            saves=False,
            first=self._race.own,
            unranked=AGAINST_A_REPLAY,
        )
        super().__init__(series, lines)

    def _act(self, line: str) -> None:
        super()._act(line)
        for rival in self._race.observe()["rivals"]:
            self._lines.say("{name}: {status}, score {score}.".format(**rival))

    def _restart(self) -> None:
        self._race = self._new_race()
        self._series.take(self._race.own, unranked=AGAINST_A_REPLAY)
        self._introduce()

    def _report(self, outcome: Outcome) -> None:
        super()._report(outcome)
        for each in self._race.placings(self._series.game.player):
            self._lines.say(f"{each.place}. {each.name}: {each.result}")

    def _start_next_round(self) -> None:
        raise EOFError
