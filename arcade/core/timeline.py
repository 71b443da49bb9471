"""A round as steps that can be played to any point. A step is one action, or one tick."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy

from arcade.core import slow_work
from arcade.core.deal import Remark
from arcade.core.game import Game
from arcade.core.session import TICK, Entry, Session, ticks_in_logged

_SECONDS_BETWEEN_COPIES = 0.015
_WORK_PER_COPY = 4
"""A game that is slow to copy is copied less often."""


class Playback:
    """Plays a log forwards. The log may still be arriving."""

    def __init__(self, session: Session, log: Iterable[Entry] = ()) -> None:
        self.session = session
        self.steps: list[Entry] = []
        self.position = 0
        """How many steps have been played."""
        self.extend(log)

    @property
    def game(self) -> Game:
        """The round at the present position."""
        return self.session.game

    @property
    def next_step(self) -> Entry | None:
        """The step that comes next, if any does."""
        is_left = self.position < len(self.steps) and not self.game.is_over
        return self.steps[self.position] if is_left else None

    def extend(self, log: Iterable[Entry]) -> None:
        """Add entries. The ticks of one are spread evenly over the time since the last."""
        for play_ms, action in log:
            before = self.steps[-1][0] if self.steps else 0
            if ticks := ticks_in_logged(action):
                span = play_ms - before
                self.steps += [(before + span * n // ticks, TICK) for n in range(1, ticks + 1)]
            else:
                self.steps.append((play_ms, action))

    def step(self) -> None:
        """Play the next step, if there is one."""
        if entry := self.next_step:
            self.session.act_at(*entry)
            self.position += 1

    def play_to(self, position: int) -> None:
        """Play on until `position`, or to the end."""
        while self.position < position and self.next_step:
            self.step()
            slow_work.scheduler.give_way()


class Timeline(Playback):
    """Goes back as well, by replaying from a copy of the round that it keeps now and then."""

    def __init__(self, start: Callable[[], Session], log: Iterable[Entry] = ()) -> None:
        super().__init__(start(), log)
        self.remarks: dict[int, Remark] = {}
        """What the game says of the step after each position, as far as has been played."""
        self._start = start
        self._copies: dict[int, Session] = {}
        self._furthest = 0
        self._work_until_copy = _SECONDS_BETWEEN_COPIES

    def step(self) -> None:
        if self.position < self._furthest or not (entry := self.next_step):
            super().step()
            return
        if entry[1] != TICK and (remark := self.game.remark_on(entry[1])):
            self.remarks[self.position] = remark
        began = time.perf_counter()
        super().step()
        self._furthest = self.position
        self._work_until_copy -= time.perf_counter() - began
        if self._work_until_copy < 0:
            began = time.perf_counter()
            if copy := _copied(self.session):
                self._copies[self.position] = copy
            cost = time.perf_counter() - began
            self._work_until_copy = max(_SECONDS_BETWEEN_COPIES, _WORK_PER_COPY * cost)

    def load(self, on_progress: Callable[[float], None]) -> None:
        """Play it through once, which gathers the remarks and makes every later seek quick."""
        while self.next_step:
            self.step()
            slow_work.scheduler.give_way()
            on_progress(self.position / len(self.steps))

    def seek(self, position: int) -> None:
        """Go to any position."""
        nearest = max((at for at in self._copies if at <= position), default=0)
        if position < self.position or nearest > self.position + 1:
            copy = _copied(self._copies[nearest]) if nearest else None
            self.session, self.position = copy or self._start(), nearest
        self.play_to(position)

    def branch(self) -> Session:
        """Return the round as it stands, to play on without changing the timeline."""
        if copy := _copied(self.session):
            return copy
        playback = Playback(self._start(), self.steps[: self.position])
        playback.play_to(self.position)
        return playback.session


def _copied(session: Session) -> Session | None:
    with suppress(TypeError, RecursionError):  # a plug-in may hold what cannot be copied
        return deepcopy(session, {id(session.log): session.log.copy()})
    return None
