"""A round for one player: level after level, with a bonus for clearing each quickly."""

from arcade import Json, counted
from arcade.games.nibbler.rules import (
    DOT_POINTS,
    LIVES,
    Board,
    Contest,
    Level,
    Player,
    Position,
    whole_number,
)

BONUS_PER_DOT = 5
"""A level's speed bonus starts at this much for each dot, and falls by one a tick."""


class Solo(Contest[Player]):
    """Plays the levels from number `first` on. A player's own maze has one life and no bonus."""

    def __init__(
        self, name: str, levels: list[Level], first: int, grow_every: int, is_own_maze: bool
    ) -> None:
        self.player = Player(name, 1 if is_own_maze else LIVES)
        super().__init__([self.player], levels[0], grow_every)
        self.levels, self.level_count, self.first_level = levels, len(levels), first
        self.has_bonus, self.bonus_won = not is_own_maze, 0
        self._start_level(first)

    def _start_level(self, number: int) -> None:
        if not 1 <= number <= self.level_count:
            raise ValueError(f"there is no level {number}")
        self.level_number = number
        self._enter(self.levels[number - 1])
        self.bonus = BONUS_PER_DOT * self.board.all_dots if self.has_bonus else 0

    def tick(self) -> Position | None:
        if self.is_holding:
            return None
        self.bonus = max(0, self.bonus - 1)
        if cell := self.player.life.aim():
            self._move(self.player, cell)
        if crash := self.player.life.crash:
            lives = self.player.lives - 1
            left = f" {counted(lives, 'life', 'lives')} left." if lives else ""
            return self._lose_lives(f"The snake {crash}.{left}")
        return None if self.board.dots_left else self._finish_level()

    def _finish_level(self) -> Position:
        bonus = f" Speed bonus {self.bonus}." if self.bonus else ""
        cleared = self.position._replace(news=f"{self.level.title} cleared!{bonus}")
        self.player.score += self.bonus
        self.bonus_won += self.bonus
        if self.level_number < self.level_count:
            self._start_level(self.level_number + 1)
        return cleared

    def has_won(self, player: Player) -> bool:
        return not self.board.dots_left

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

    def verdict(self, player: Player) -> str:
        return "You win!" if self.has_won(player) else "Game over"

    def results(self, player: Player) -> list[str]:
        score, life = f"Score {self.player.score}", self.player.life
        if self.has_bonus and (cleared := self._levels_cleared):
            score += f": {counted(cleared, 'maze')} cleared, speed bonus {self.bonus_won}"
        if not (dots := self.board.dots_left):
            return [score, f"Every dot eaten, by a snake {counted(len(life.snake), 'cell')} long."]
        where = f" on level {self.level_number}" if self.level_count > 1 else ""
        return [score, f"The snake {life.crash}{where}, with {counted(dots, 'dot')} left."]

    def share(self) -> str:
        """Return a few words on a finished daily round that do not give its mazes away."""
        cleared, lives = self._levels_cleared, self.player.lives
        squares = ("🟩" * cleared + "🟥" * (not lives)).ljust(self._levels_to_clear, "⬜")
        mazes = f"{cleared} of {counted(self._levels_to_clear, 'maze')}"
        left = f"{counted(lives, 'life', 'lives')} left"
        return f"{squares} {mazes}, {self.player.score} points, {left}"
