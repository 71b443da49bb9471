"""A round for one player: level after level, with a bonus for clearing each quickly."""

from collections.abc import Sequence

from arcade import Json, counted
from arcade.games.nibbler.rules import (
    DOT_POINTS,
    LIVES,
    Board,
    Contest,
    Level,
    Life,
    Position,
    whole_number,
)

BONUS_PER_DOT = 5
"""A level's speed bonus starts at this much for each dot, and falls by one a tick."""


class Solo(Contest):
    """Plays the levels from number `first` on. A player's own maze has one life and no bonus."""

    def __init__(
        self, name: str, levels: list[Level], first: int, grow_every: int, is_own_maze: bool
    ) -> None:
        super().__init__([name], levels[0], 1 if is_own_maze else LIVES, grow_every)
        [self.player] = self.players
        self.levels, self.level_count, self.first_level = levels, len(levels), first
        self.has_bonus, self.bonus_won = not is_own_maze, 0
        self._start_level(first)

    def _start_level(self, number: int) -> None:
        if not 1 <= number <= self.level_count:
            raise ValueError(f"there is no level {number}")
        self.level_number = number
        self._enter(self.levels[number - 1])
        self.bonus = BONUS_PER_DOT * self.board.all_dots if self.has_bonus else 0

    def _step(self) -> Position | None:
        self.bonus = max(0, self.bonus - 1)
        if cell := self.player.life.aim():
            self._move(self.player, cell)
        if self.player.life.crash:
            return self._lose_lives()
        return None if self.board.dots_left else self._finish_level()

    def _finish_level(self) -> Position:
        cleared = self.position
        self.player.score += self.bonus
        self.bonus_won += self.bonus
        if self.level_number < self.level_count:
            self._start_level(self.level_number + 1)
        return cleared

    @property
    def winner(self) -> str | None:
        return None if self.board.dots_left else self.player.name

    @property
    def _levels_to_clear(self) -> int:
        return self.level_count - self.first_level + 1

    @property
    def _levels_cleared(self) -> int:
        return self.level_number - self.first_level + (not self.board.dots_left)

    @property
    def fraction_done(self) -> float:
        eaten = 1 - self.board.dots_left / self.board.all_dots
        return (self.level_number - self.first_level + eaten) / self._levels_to_clear

    def snapshot(self) -> Json:
        return {
            "level": self.level_number,
            "lives": self.player.lives,
            "bonus": self.bonus,
            "bonus_won": self.bonus_won,
            "life": {"rows": list(self.board.rows), **self.player.life.snapshot()},
        }

    def restore(self, snapshot: Json) -> None:
        self._start_level(whole_number(snapshot["level"], self.first_level))
        self._restore_level(snapshot["life"]["rows"], [snapshot["life"]], [snapshot["lives"]])
        self.bonus = whole_number(snapshot["bonus"], 0, self.bonus)
        cleared = self.levels[self.first_level - 1 : self.level_number - 1]
        earlier_dots = sum(Board(level).all_dots for level in cleared)
        self.bonus_won = whole_number(snapshot["bonus_won"], 0, BONUS_PER_DOT * earlier_dots)
        self.player.score = DOT_POINTS * (earlier_dots + self.board.dots_eaten) + self.bonus_won

    def crash_news(self, in_play: Sequence[Life]) -> str:
        news, lives = f"The snake {in_play[0].crash}.", self.player.lives
        return f"{news} {counted(lives, 'life', 'lives')} left." if lives else news

    def results(self) -> list[str]:
        score, life = f"Score {self.player.score}", self.player.life
        if self.has_bonus and (cleared := self._levels_cleared):
            score += f": {counted(cleared, 'maze')} cleared, speed bonus {self.bonus_won}"
        if not (dots := self.board.dots_left):
            return [score, f"Every dot eaten, by a snake {counted(len(life.snake), 'cell')} long."]
        where = f" on level {self.level_number}" if self.level_count > 1 else ""
        return [score, f"The snake {life.crash}{where}, with {counted(dots, 'dot')} left."]

    def share(self) -> str:
        cleared, lives = self._levels_cleared, self.player.lives
        squares = ("🟩" * cleared + "🟥" * (not lives)).ljust(self._levels_to_clear, "⬜")
        mazes = f"{cleared} of {counted(self._levels_to_clear, 'maze')}"
        left = f"{counted(lives, 'life', 'lives')} left"
        return f"{squares} {mazes}, {self.player.score} points, {left}"
