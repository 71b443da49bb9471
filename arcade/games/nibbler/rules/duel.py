"""Two snakes compete for the dots of one maze. They move at once, so neither has the first move."""

from arcade import Json
from arcade.games.common import Point
from arcade.games.nibbler.rules.life import Crash, Life
from arcade.games.nibbler.rules.round import (
    DOT_POINTS,
    LIVES,
    VICTORY_FRAMES,
    Ending,
    Level,
    Round,
)
from arcade.games.two_players import winner_of


class Duel(Round):
    """It ends with the last dot, or with someone's last life."""

    def __init__(self, level: Level, number: int, names: tuple[str, ...], grow_every: int) -> None:
        super().__init__(level, LIVES, grow_every)
        self.level_number, self.names = number, names
        self.scores = [0, 0]

    @property
    def winner(self) -> str | None:
        """The only player with a life left, or else the one with more points."""
        merits = [(lives > 0, score) for lives, score in zip(self.lives, self.scores, strict=True)]
        return winner_of(self.names, merits)

    def _has_won(self, player: int) -> bool:
        return self.winner == self.names[player]

    def _step(self) -> int:
        one, other = self.in_play
        cells = one.aim(), other.aim()
        one.crash = one.crash or _collision(one, cells[0], other, cells[1])
        other.crash = other.crash or _collision(other, cells[1], one, cells[0])
        if one.crash or other.crash:  # then neither moves
            self._lose_lives()
            return 0
        before = self.scores[0]
        for player, cell in enumerate(cells):
            if cell:
                self.in_play[player].move(cell)
                self.scores[player] += DOT_POINTS * self.board.eat(cell)
        if not self.board.dots_left:
            self.ending = Ending(self, VICTORY_FRAMES)
        return self.scores[0] - before

    def snapshot(self) -> Json:
        return {
            "rows": list(self.board.rows),
            "lives": list(self.lives),
            "scores": list(self.scores),
            "in_play": [life.snapshot() for life in self.in_play],
        }

    def restore(self, snapshot: Json) -> None:
        self._enter(self.level, snapshot["rows"])
        self.lives, self.scores = list(snapshot["lives"]), list(snapshot["scores"])
        maze = self.level.maze
        self.in_play = [Life.restored(maze, life, self.grow_every) for life in snapshot["in_play"]]


def _collision(
    life: Life, cell: Point | None, rival: Life, rivals_cell: Point | None
) -> Crash | None:
    """Return how a snake that aims at `cell` hits its rival. With no cell, a snake stays put."""
    if cell is None:
        return None
    if cell == rivals_cell or (cell, rivals_cell) == (rival.snake.head, life.snake.head):
        return Crash.HEAD_ON
    is_taken = rival.still_covers(cell) if rivals_cell else cell in rival.snake
    return Crash.RAN_INTO_RIVAL if is_taken else None
