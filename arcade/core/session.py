"""The one driver of a game. Screens, text, JSON, bots, replays and tests are all its clients."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from arcade.core import slow_work
from arcade.core.deal import DEFAULT_NAME, Deal, Json, Seat
from arcade.core.errors import Refused
from arcade.core.game import Game
from arcade.core.options import File, Options, settle
from arcade.core.rng import Rng
from arcade.core.text import quoted

TICK = "tick"
MOST_TICKS = 3600
_INFINITY = float("inf")
LONGEST_ACTION = 1000

Clock = Callable[[], int]
"""Milliseconds that never run backwards."""

Entry = tuple[int, str]
"""An action that happened, after the play time at which it did. Ticks in a row share an entry."""


def _stopped_clock() -> int:
    """The clock of a round that keeps no time. Unlike a lambda, it can be pickled."""
    return 0


class Session:
    """One round in play: it checks and applies actions, keeps the play time and logs both."""

    def __init__(self, game: Game, clock: Clock = _stopped_clock) -> None:
        self.game = game
        self.log: list[Entry] = []
        self.ticks = 0
        self.has_begun = False
        self._clock = clock
        self._waits_for_setup = game.timed
        """Whether the clock waits for the game's setup, such as a first reveal."""
        self._banked_ms = 0
        self._running_since: int | None = None

    @classmethod
    def deal(
        cls,
        game_class: type[Game],
        seat: Seat,
        clock: Clock = _stopped_clock,
        material: Json | None = None,
    ) -> Self:
        """Start a new round. The game prepares its `material`, unless that is given."""
        files = {option.name: None for option in game_class.options if isinstance(option, File)}
        material = material or slow_work.scheduler.prepare(game_class, seat)
        deal = Deal({**seat.options, **files}, seat.seed, material, seat.player)
        return cls(game_class(deal), clock)

    @classmethod
    def deal_alone(
        cls,
        game_class: type[Game],
        options: Options,
        seed: int,
        player: str = DEFAULT_NAME,
        *,
        daily: bool = False,
    ) -> Self:
        """Start a round that owes nothing to a store or to settings, and leaves no trace."""
        values = settle(game_class.options, options)
        seat = Seat(values, seed, {}, {}, player, seed_chosen=True, daily=daily)
        return cls.deal(game_class, seat)

    @classmethod
    def deal_shared(
        cls,
        game_class: type[Game],
        options: Options,
        seed: int,
        names: Sequence[str],
        clock: Clock = _stopped_clock,
        *,
        has_bots: bool = True,
    ) -> Self | None:
        """Start an arena for these people, or return None if the options ask for no arena."""
        values = settle(game_class.options, options)
        material = game_class.shared_material(values, names, has_bots)
        if material is None:
            return None
        return cls(game_class(Deal(values, seed, material, names[0] if names else "")), clock)

    def seen_by(self, name: str) -> Self:
        """Return an arena as one person's round, to look at or to keep; see `Game.seen_by`."""
        seen = copy(self)
        seen.game = self.game.seen_by(name)
        return seen

    def act(self, action: str) -> None:
        """Apply an action, or raise `Refused` and change nothing."""
        if len(action) > LONGEST_ACTION:
            raise Refused(f"An action can be {LONGEST_ACTION:,} characters long at most.")
        if self.game.is_over:
            raise Refused("The round is over.")
        if not action.strip():
            raise Refused(f"That line is empty. Try: {self.game.known_actions()}.")
        if action != TICK:
            verb, *words = action.split()
            action = " ".join([verb.lower(), *words])
        now = self.stamp()
        if ticks := ticks_in(action):
            self._tick(now, ticks)
        else:
            slow_work.scheduler.update(self.game, action)
            self.log.append((now, action))
        if not abs(self.game.score) < _INFINITY:
            raise ValueError(f"its score must be a finite number, not {self.game.score}")
        if self.game.is_over:
            self._banked_ms, self._running_since = now, None
        self.has_begun = True
        self.resume()

    def begin(self) -> None:
        """Start the clock before the first action."""
        self.has_begun, self._waits_for_setup = True, False
        self.resume()

    def _tick(self, now: int, ticks: int) -> None:
        done = 0
        while done < ticks and not self.game.is_over:
            self.game.update(TICK)
            done += 1
        self.ticks += done
        earlier = ticks_in(self.log[-1][1]) if self.log else 0
        if earlier and earlier + done <= MOST_TICKS:
            self.log.pop()
            done += earlier
        self.log.append((now, f"{TICK} {done}"))

    def observe(self) -> Json:
        """Return what a player could see."""
        return {"status": self.game.status.value, "score": self.game.score, **self.game.observe()}

    @property
    def is_running(self) -> bool:
        """Whether the clock runs: from the first action to the last, setup and pauses apart."""
        return self._running_since is not None

    def stamp(self) -> int:
        """Return the play time in milliseconds, and tell the game."""
        running = 0 if self._running_since is None else self._clock() - self._running_since
        self.game.play_ms = self._banked_ms + running
        return self.game.play_ms

    def clock_time_at(self, play_ms: int) -> int:
        """Return what the clock will read when the play time, running on, reaches `play_ms`."""
        since = self._clock() if self._running_since is None else self._running_since
        return since + play_ms - self._banked_ms

    def pause(self) -> None:
        """Stop the clock."""
        self._banked_ms, self._running_since = self.stamp(), None

    def resume(self) -> None:
        """Let the clock go on, if the round has begun and is not over."""
        if self.is_running or not self.has_begun or self.game.is_over:
            return
        if not (self._waits_for_setup and self.game.awaits_setup):
            self._running_since = self._clock()

    def act_at(self, play_ms: int, action: str) -> None:
        """Apply a logged action at its logged time. The clock is left stopped."""
        self._banked_ms, self._running_since = play_ms, None
        self.act(action)
        self._running_since = None

    def snapshot(self) -> Json:
        """Return what `restore` needs beside the deal."""
        game = self.game
        return {
            "game": game.snapshot(),
            "score": game.score,
            "unranked": game.unranked,
            "rng": game.rng.state,
            "play_ms": self.stamp(),
            "wasted_actions": game.wasted_actions,
            "log": self.log,
        }

    def restore(self, snapshot: Json) -> None:
        """Bring a new session to where a saved one was, paused."""
        if snapshot["game"] is None or self.game.snapshot() is None:
            for play_ms, action in snapshot["log"]:
                self.act_at(play_ms, action)
                slow_work.scheduler.give_way()
        else:
            self.game.restore(snapshot["game"])
            self.game.score = snapshot["score"]
            self.game.rng.state = Rng(snapshot["rng"]).state
            self.log = [(play_ms, action) for play_ms, action in snapshot["log"]]
            self.ticks = sum(ticks_in(action) for _, action in self.log)
        self.game.unranked = snapshot["unranked"]
        self.game.wasted_actions = snapshot.get("wasted_actions", 0)
        self.has_begun = True
        self._banked_ms, self._running_since = snapshot["play_ms"], None
        self.stamp()


def ticks_in(action: str) -> int:
    """Return how many ticks `tick` or `tick N` asks for, and 0 for any other action."""
    verb, _, count = action.partition(" ")
    if verb != TICK:
        return 0
    if not count:
        return 1
    if not (count.isascii() and count.isdigit() and 1 <= int(count) <= MOST_TICKS):
        raise Refused(f"Give a number of ticks from 1 to {MOST_TICKS}, as in 'tick 10'.")
    return int(count)


def ticks_in_logged(action: str) -> int:
    """Like `ticks_in`, for an action from a file, whose case and spacing may be anything."""
    return ticks_in(" ".join(action.lower().split()))


def unknown(action: str, known: str) -> Refused:
    """Return the refusal for an action that a game does not have; `known` lists those it has."""
    return Refused(f"There is no action {quoted(action)}. Try: {known}.")


def cell_in(action: str, width: int, height: int) -> tuple[int, int]:
    """Return the X and Y of an action such as `reveal 3 4`, or refuse it if that is no cell."""
    verb, *numbers = action.split()
    try:
        x, y = map(int, numbers)
    except ValueError:
        raise Refused(f"Give a column and a row, as in {quoted(verb + ' 0 0')}.") from None
    if not (0 <= x < width and 0 <= y < height):
        raise Refused(f"That is off the board: X is 0 to {width - 1} and Y is 0 to {height - 1}.")
    return x, y
