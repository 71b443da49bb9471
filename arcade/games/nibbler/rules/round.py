"""What a round for one and a round for two share: snakes on a board, and the pause after a life."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from arcade import Json, Role, Status
from arcade.games.common import Point
from arcade.games.nibbler.rules.board import Board
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.maze import Direction, Maze

LIVES = 3
DOT_POINTS = 10
FRAME_RATE = 30
CRASH_FRAMES, LEVEL_FRAMES, VICTORY_FRAMES = 24, 36, 54


class Level(NamedTuple):
    """One maze of a round, with a start for each player."""

    title: str
    maze: Maze
    starts: tuple[Point, ...]
    speed: int
    walls: Role
    dots: Role


class Ending:
    """The level as it stood when a life ended. It stays for a moment, though the round moves on."""

    def __init__(self, round: "Round", frames: int) -> None:
        self.level, self.level_number, self.bonus = round.level, round.level_number, round.bonus
        self.board, self.in_play = round.board, round.in_play
        self.is_a_win = not self.board.dots_left
        self.frame, self.frames = 0, frames


class Round(ABC):
    """`in_play` has each player's present life, and `lives` how many each has, that one too."""

    def __init__(self, level: Level, lives: int, grow_every: int) -> None:
        self.all_lives, self.lives = lives, [lives] * len(level.starts)
        self.grow_every = grow_every
        self.level_number, self.bonus = 1, 0
        self.ending: Ending | None = None
        self._enter(level)

    def _enter(self, level: Level, rows: Sequence[str] = ()) -> None:
        """Put a short snake on each start. `rows` shows the dots, if some have been eaten."""
        self.level = level
        self.board = Board(level.maze, level.starts, rows)
        self.in_play = [Life(level.maze, start, self.grow_every) for start in level.starts]

    @property
    def life(self) -> Life:
        """The first player's life."""
        return self.in_play[0]

    @property
    def is_over(self) -> bool:
        """Whether the last dot has been eaten, or someone's last life lost."""
        return not (self.board.dots_left and all(self.lives))

    def status_of(self, player: int) -> Status:
        """Return where the round stands for one player."""
        if not self.is_over:
            return Status.PLAYING
        return Status.WON if self._has_won(player) else Status.LOST

    @property
    def is_holding(self) -> bool:
        """Whether no snake has been steered yet."""
        return all(life.is_holding for life in self.in_play)

    def tick_rate(self, speed: int | None) -> int:
        """Return the ticks a second that are of use now. No snake gets a head start."""
        if any(life.is_holding for life in self.in_play):
            return FRAME_RATE if self.ending else 0
        if not self.bonus and all(life.is_waiting for life in self.in_play):
            return 0
        return speed or self.level.speed

    def turn(self, player: int, direction: Direction) -> None:
        """Ask for a turn. A snake that sets off cuts an ending short."""
        self.in_play[player].turn(direction)
        if not self.is_holding:
            self.ending = None

    def tick(self) -> int:
        """Let one step pass, and return the points that it gave the first player."""
        if self.is_holding:
            self.advance_ending()
            return 0
        return self._step()

    def advance_ending(self) -> bool:
        """Move an ending on by a frame, and return whether there is more of it."""
        if self.ending:
            self.ending.frame += 1
            if self.ending.frame == self.ending.frames:
                self.ending = None
        return self.ending is not None

    def _lose_lives(self) -> None:
        """Charge for each crash. The eaten dots stay eaten, and every snake starts short again."""
        self.ending = Ending(self, CRASH_FRAMES)
        for player, life in enumerate(self.in_play):
            self.lives[player] -= bool(life.crash)
        if not self.is_over:
            self._enter(self.level, self.board.rows)

    @abstractmethod
    def _step(self) -> int:
        """Do what `tick` does once a snake has set off."""

    @abstractmethod
    def _has_won(self, player: int) -> bool:
        """Whether a round that is over went to this player."""

    @abstractmethod
    def snapshot(self) -> Json:
        """Return the state for a save."""

    @abstractmethod
    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot."""
