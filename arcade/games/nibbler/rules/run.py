"""One player's way through the levels: lives and the score. `life.py` has the rules of a move."""

from typing import NamedTuple

from arcade import Role, Status
from arcade.games.nibbler.rules.life import Fate, Life
from arcade.games.nibbler.rules.maze import Maze

LIVES = 3
DOT_POINTS = 10
BONUS_PER_DOT = 5
"""A level's speed bonus starts at this much for each dot, and falls by one a tick."""
FRAME_RATE = 30
CRASH_FRAMES, LEVEL_FRAMES, VICTORY_FRAMES = 24, 36, 54


class Level(NamedTuple):
    """One maze of a round."""

    title: str
    maze: Maze
    speed: int
    walls: Role
    dots: Role


class Ending:
    """The level as it stood when a life ended. It stays for a moment, though the run moves on."""

    def __init__(self, run: "Run") -> None:
        self.life, self.level, self.level_number = run.life, run.level, run.level_number
        self.bonus = run.bonus
        self.is_a_win = self.life.fate is Fate.CLEARED
        on_a_win = VICTORY_FRAMES if run.level_number == len(run.levels) else LEVEL_FRAMES
        self.frame, self.frames = 0, on_a_win if self.is_a_win else CRASH_FRAMES


class Run:
    """A maze of the player's own `is_single`: it gives one life and no bonus."""

    bonus: int

    def __init__(self, levels: list[Level], first: int, grow_every: int, is_single: bool) -> None:
        if first > len(levels):
            raise ValueError(f"there is no level {first}")
        self.levels, self.first_level = levels, first
        self.grow_every, self.is_single = grow_every, is_single
        self.all_lives = self.lives = 1 if is_single else LIVES
        self.bonus_won = 0
        self.status = Status.PLAYING
        self.ending: Ending | None = None
        self.start_level(first)

    def start_level(self, number: int) -> None:
        """Put a new snake in a maze that has all its dots."""
        self.level_number, self.level = number, self.levels[number - 1]
        self.life = Life(self.level.maze, self.level.maze.rows, self.grow_every)
        self.bonus = 0 if self.is_single else BONUS_PER_DOT * self.life.dots_left

    @property
    def levels_cleared(self) -> int:
        """How many mazes this run has cleared."""
        return self.level_number - self.first_level + (self.status is Status.WON)

    def tick(self) -> int:
        """Let one step pass, and return the points that it won."""
        if self.life.is_holding:
            self.advance_ending()
            return 0
        dots_before = self.life.dots_left
        self.life.tick()
        points = DOT_POINTS * (dots_before - self.life.dots_left)
        self.bonus = max(0, self.bonus - 1)
        if self.life.fate:
            self.ending = Ending(self)
            if self.ending.is_a_win:
                points += self.bonus
                self._finish_level()
            else:
                self._lose_life()
        return points

    def advance_ending(self) -> bool:
        """Move an ending on by a frame, and return whether there is more of it."""
        if self.ending:
            self.ending.frame += 1
            if self.ending.frame == self.ending.frames:
                self.ending = None
        return self.ending is not None

    def turn(self, direction: str) -> None:
        """Ask for a turn. A snake that sets off cuts an ending short."""
        self.life.turn(direction)
        if not self.life.is_holding:
            self.ending = None

    def _finish_level(self) -> None:
        self.bonus_won += self.bonus
        if self.level_number == len(self.levels):
            self.status = Status.WON
        else:
            self.start_level(self.level_number + 1)

    def _lose_life(self) -> None:
        """The eaten dots stay eaten, and the snake starts short again."""
        self.lives -= 1
        if self.lives:
            self.life = Life(self.level.maze, self.life.rows, self.grow_every)
        else:
            self.status = Status.LOST
