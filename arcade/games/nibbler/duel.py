"""A round for two: their snakes compete for the dots of one maze, from fair starts."""

from collections.abc import Sequence
from itertools import combinations
from operator import gt, lt
from typing import NamedTuple

from arcade import Json
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, START, Maze
from arcade.games.nibbler.rules import (
    DOT_POINTS,
    Contest,
    Crash,
    Level,
    Player,
    Position,
    collision,
    whole_number,
)
from arcade.games.nibbler.searches import dead_ends
from arcade.games.two_players import verdict_for, winner_of

MOST_CANDIDATES, FEWEST_CANDIDATES = 40, 6
START_STEPS = 40_000
"""Limits the search for starts. Each candidate costs a walk of the whole maze."""


class Duel(Contest[Player]):
    """Moves both snakes at once, until the last dot is eaten or someone's last life is lost."""

    def __init__(self, names: Sequence[str], level: Level, number: int, grow_every: int) -> None:
        super().__init__([Player(name) for name in names], level, grow_every)
        self.level_number = number

    def tick(self) -> Position | None:
        one, other = (player.life for player in self.players)
        cells = one.aim(), other.aim()
        one.crash = one.crash or collision(one, cells[0], other, cells[1])
        other.crash = other.crash or collision(other, cells[1], one, cells[0])
        if one.crash or other.crash:  # then neither moves
            return self._lose_lives(self._crash_news())
        for player, cell in zip(self.players, cells, strict=True):
            if cell:
                self._move(player, cell)
        if self.board.dots_left:
            return None
        return self.position._replace(news=f"{self.level.title} cleared!")

    @property
    def winner(self) -> str | None:
        """The only player with a life left, or else the one with more points."""
        merits = [(player.lives > 0, player.score) for player in self.players]
        return winner_of([player.name for player in self.players], merits)

    def has_won(self, player: Player) -> bool:
        return self.winner == player.name

    def observe(self, player: Player) -> Json:
        players = [
            {"name": each.name, "score": each.score, "status": self.status_of(each).value}
            | each.observe()
            for each in self.players
        ]
        outcome = {"winner": self.winner} if self.is_over else {}
        return {**super().observe(player), "players": players, **outcome}

    def snapshot(self) -> Json:
        return {
            "rows": list(self.board.rows),
            "lives": [player.lives for player in self.players],
            "scores": [player.score for player in self.players],
            "in_play": [player.life.snapshot() for player in self.players],
        }

    def restore(self, snapshot: Json) -> None:
        self._restore_level(snapshot["rows"], snapshot["in_play"], snapshot["lives"])
        for player, score in zip(self.players, snapshot["scores"], strict=True):
            player.score = whole_number(score, 0, DOT_POINTS * self.board.dots_eaten)

    def _crash_news(self) -> str:
        one, other = (player.life.crash for player in self.players)
        if one and other:
            return f"The snakes {one}." if one is Crash.HEAD_ON else "Both snakes crashed."
        return f"{self.players[bool(other)].name}'s snake {one or other}."

    def verdict(self, player: Player) -> str:
        return verdict_for(self.winner)

    def results(self, player: Player) -> list[str]:
        one, other = self.players
        scores = f"{one.name} {one.score} points, {other.name} {other.score}"
        if not self.board.dots_left:
            return [scores, "Every dot eaten."]
        if not (one.lives or other.lives):
            return [scores, f"{self._crash_news()} No lives left, so the score decides."]
        return [scores, f"{self._crash_news()} {(other if one.lives else one).name[:12]} is out."]

    def share(self, player: Player) -> str:
        return self.verdict(player)


class Starts(NamedTuple):
    """A maze with a dot in place of its own start, and two cells in it, the left one first."""

    rows: list[str]
    cells: list[Point]
    are_twins: bool
    """Whether a symmetry of the maze swaps them, so that each player faces the same game."""


def fair_starts(maze: Maze) -> Starts:
    """Return twins that lie far apart, or else two cells that are each nearer to as many dots."""
    rows = [row.replace(START, DOT) for row in maze.rows]
    region = maze.region(maze.start)
    cells = sorted(region)
    with_room = [cell for cell in cells if len(maze.ways[cell]) > 1]
    no_return = dead_ends(maze.ways, (-1, -1))
    choices = ([cell for cell in with_room if cell not in no_return], with_room, cells)
    usable = next(choice for choice in choices if len(choice) > 1)
    count = max(FEWEST_CANDIDATES, min(START_STEPS // len(region), MOST_CANDIDATES))
    candidates = usable[:: -(-len(usable) // count)]
    distances = {
        cell: {each: steps for steps, ring in enumerate(maze.rings(cell)) for each in ring}
        for cell in candidates
    }
    twins = [(cell, twin) for cell in candidates for twin in _twins(rows, cell) if twin in region]
    if twins:
        farthest = max(twins, key=lambda pair: distances[pair[0]][pair[1]])
        return Starts(rows, sorted(farthest), True)
    dots = [(x, y) for x, y in cells if rows[y][x] == DOT]
    to_dots = {cell: [distances[cell][dot] for dot in dots] for cell in candidates}

    def unfairness(pair: tuple[Point, Point]) -> tuple[int, int]:
        one, other = (to_dots[cell] for cell in pair)
        lead = sum(map(lt, one, other)) - sum(map(gt, one, other))
        lead -= (0 in one) - (0 in other)  # nobody eats the dot under a start
        return abs(lead), -distances[pair[0]][pair[1]]

    return Starts(rows, sorted(min(combinations(candidates, 2), key=unfairness)), False)


def _twins(rows: list[str], cell: Point) -> list[Point]:
    """Return where else a cell lands in each reflection or half turn that keeps the maze."""
    (x, y), right, bottom = cell, len(rows[0]) - 1, len(rows) - 1
    images = {(-1, 1): (right - x, y), (-1, -1): (right - x, bottom - y), (1, -1): (x, bottom - y)}
    return [
        image
        for (across, down), image in images.items()
        if image != cell and rows == [row[::across] for row in rows[::down]]
    ]
