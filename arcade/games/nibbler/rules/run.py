"""One player's way through the levels, with a bonus for clearing each quickly."""

from arcade import Json
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.round import (
    DOT_POINTS,
    LEVEL_FRAMES,
    LIVES,
    VICTORY_FRAMES,
    Ending,
    Level,
    Round,
)

BONUS_PER_DOT = 5
"""A level's speed bonus starts at this much for each dot, and falls by one a tick."""


class Run(Round):
    """A maze of the player's own `is_single`: it gives one life and no bonus."""

    def __init__(self, levels: list[Level], first: int, grow_every: int, is_single: bool) -> None:
        super().__init__(levels[0], 1 if is_single else LIVES, grow_every)
        self.levels, self.first_level, self.is_single = levels, first, is_single
        self.bonus_won = 0
        self._start_level(first)

    def _start_level(self, number: int) -> None:
        if not 1 <= number <= len(self.levels):
            raise ValueError(f"there is no level {number}")
        self.level_number = number
        self._enter(self.levels[number - 1])
        self.bonus = 0 if self.is_single else BONUS_PER_DOT * self.board.all_dots

    @property
    def levels_to_clear(self) -> int:
        """How many mazes there are from the first level to the last."""
        return len(self.levels) - self.first_level + 1

    @property
    def levels_cleared(self) -> int:
        """How many of those have been cleared."""
        return self.level_number - self.first_level + (not self.board.dots_left)

    @property
    def fraction_done(self) -> float:
        """How far the run has come, with each maze an equal share."""
        eaten = 1 - self.board.dots_left / self.board.all_dots
        return (self.level_number - self.first_level + eaten) / self.levels_to_clear

    def _has_won(self, player: int) -> bool:
        return not self.board.dots_left

    def _step(self) -> int:
        points, life = 0, self.life
        self.bonus = max(0, self.bonus - 1)
        if cell := life.aim():
            life.move(cell)
            points = DOT_POINTS * self.board.eat(cell)
        if life.crash:
            self._lose_lives()
        elif not self.board.dots_left:
            points += self.bonus
            self._finish_level()
        return points

    def _finish_level(self) -> None:
        self.bonus_won += self.bonus
        is_last = self.level_number == len(self.levels)
        self.ending = Ending(self, VICTORY_FRAMES if is_last else LEVEL_FRAMES)
        if not is_last:
            self._start_level(self.level_number + 1)

    def snapshot(self) -> Json:
        return {
            "level": self.level_number,
            "lives": self.lives[0],
            "bonus": self.bonus,
            "bonus_won": self.bonus_won,
            "life": {"rows": list(self.board.rows), **self.life.snapshot()},
        }

    def restore(self, snapshot: Json) -> None:
        self._start_level(snapshot["level"])
        self._enter(self.level, snapshot["life"]["rows"])
        self.in_play = [Life.restored(self.level.maze, snapshot["life"], self.grow_every)]
        self.lives = [snapshot["lives"]]
        self.bonus, self.bonus_won = snapshot["bonus"], snapshot["bonus_won"]
