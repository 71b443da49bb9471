"""A race: one deal, a session for each player, and the places that they come in."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from arcade import Game, Json, Status, shortened
from arcade.core.session import TICK, Clock, Entry, Session
from arcade.core.timeline import Playback
from arcade.play.review import dealt_again
from arcade.store.replay import Replay


class Rival(Playback):
    """A replay's round, kept level with our own."""

    def __init__(self, name: str, session: Session, log: Iterable[Entry] = ()) -> None:
        super().__init__(session, log)
        self.name = name

    def catch_up(self, ticks: int, play_ms: int) -> None:
        """Play on to a moment, which a real-time game counts in ticks."""
        while entry := self.next_step:
            its_tick = self.session.ticks + (entry[1] == TICK)
            is_later = its_tick > ticks if self.game.real_time else entry[0] > play_ms
            if is_later:
                return
            self.step()


class Placing(NamedTuple):
    """A line of the podium. Players who tie share a place."""

    name: str
    game: Game
    gone: str = ""
    """Why they dropped out, such as "left"."""
    is_own: bool = False
    place: int = 0

    @property
    def is_winner(self) -> bool:
        """Whether they won the race. To come closest in a game that can be won is no win."""
        has_done_enough = self.game.status is Status.WON or not self.game.can_be_won
        return self.place == 1 and has_done_enough and not self.gone

    @property
    def result(self) -> str:
        """How the player finished, in words."""
        return self.gone or result_of(self.game)


def result_of(game: Game) -> str:
    """Word a round by the measure that places it."""
    seconds = f"{game.play_ms / 1000:.2f} s"
    if game.status is Status.WON:
        return seconds if goes_by_time(game) else f"{game.score} in {seconds}"
    if game.progress == game.fraction_done:
        return f"{game.progress:.0%} done"
    if game.progress == game.score:
        return f"score {game.score}"
    if game.real_time:  # A flight's distance is in the game's own units, so its time stands for it.
        return f"score {game.score} after {seconds}" if game.play_ms else f"score {game.score}"
    return f"score {game.score}, distance {game.progress:,.0f}"


class Race:
    """One player's round, and replays beside it."""

    def __init__(self, own: Session, rivals: Sequence[Rival]) -> None:
        self.own = own
        self.rivals = rivals

    def follow(self) -> None:
        """Bring the rivals to our own play time, or once we have finished as far as they go."""
        if self.own.game.is_over:
            for rival in self.rivals:
                rival.play_to(len(rival.steps))
        elif self.own.has_begun:
            play_ms = self.own.stamp()
            for rival in self.rivals:
                rival.catch_up(self.own.ticks, play_ms)

    @property
    def next_move_ms(self) -> int | None:
        """The play time at which a rival next moves, where ticks do not keep them level."""
        if self.own.game.real_time:
            return None
        return min((entry[0] for rival in self.rivals if (entry := rival.next_step)), default=None)

    def observe(self) -> Json:
        """Return our own observation, with how each rival stands."""
        self.follow()
        rivals = [
            {"name": rival.name, "score": rival.game.score, "status": rival.game.status.value}
            for rival in self.rivals
        ]
        place = {"place": self.final_place()[0]} if self.own.game.is_over else {}
        return self.own.observe() | {"rivals": rivals} | place

    def final_place(self) -> tuple[int, int]:
        """Return where our finished round came, and out of how many."""
        self.follow()
        placings = self.placings("")
        return next(each.place for each in placings if each.is_own), len(placings)

    def placings(self, own_name: str) -> list[Placing]:
        """Return everyone, the best first."""
        rivals = (Placing(each.name, each.game) for each in self.rivals)
        return placed([Placing(own_name, self.own.game, is_own=True), *rivals])


def placed(entrants: Iterable[Placing]) -> list[Placing]:
    """Return players with their places, the best first. So far, if some are still playing."""
    placings: list[Placing] = []
    for _, tied in groupby(sorted(entrants, key=_order), _order):
        place = len(placings) + 1
        placings += [each._replace(place=place) for each in tied]
    return placings


def goes_by_time(game: Game) -> bool:
    """Whether the winners of a race are placed by their time alone."""
    return game.timed or game.first_win_counts


def _order(entrant: Placing) -> tuple[float, ...]:
    """Return what places are sorted by: winners, then the rest by progress, then those who left.

    Time never separates those who lost, or whoever failed first would come first.
    """
    game = entrant.game
    if entrant.gone:
        return (2,)
    if game.status is not Status.WON:
        return 1, -game.progress
    return 0, 0 if goes_by_time(game) else -game.score, game.play_ms


def how_it_is_won(game: Game) -> str:
    """Say in a line what `_order` does with rounds of this kind."""
    if not game.can_be_won:
        return "Whoever gets furthest wins."
    if goes_by_time(game):
        return "The first to succeed wins. The rest are placed by how far they got."
    return "Of those who reach the end, the highest score wins, and then the quickest."


def verdict(placings: Sequence[Placing]) -> str:
    """Say who has won the race, or who came closest if nobody won a game that can be won."""
    first, *tied = [each for each in placings if each.place == 1]
    name = "You" if first.is_own else shortened(first.name, 20)
    if not first.is_winner:
        return "Nobody won" if tied else f"{name} came closest"
    if tied:
        return "A tie!"
    return "You win the race!" if first.is_own else f"{name} wins!"


def against(replay: Replay, game_class: type[Game], player: str, clock: Clock) -> Race:
    """Return a race with a replay. Both start after the actions that belong to its deal."""
    own = dealt_again(replay, game_class, player, clock)
    theirs = replay.start(game_class)
    return Race(own, [Rival(theirs.game.player, theirs, replay.log)])
