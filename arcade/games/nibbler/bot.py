"""The built-in players: for `arcade bot` in the arena and in the mazes, and for the daily par."""

from collections import deque
from copy import deepcopy
from functools import lru_cache

from arcade import Json, Rng
from arcade.games.common import Point
from arcade.games.nibbler.arena_bots import Temper, Traffic, choose_turn
from arcade.games.nibbler.contest import Solo
from arcade.games.nibbler.maze import DOT, FLOOR, OPPOSITE, START, Direction, Maze, marked
from arcade.games.nibbler.rules import Board, Life, Snake
from arcade.games.nibbler.searches import Trail, finish
from arcade.games.nibbler.solver import find_route

SHARP = Temper(sight=6, daring=-200, hunting=40, dozing=0)
_TRIES, _FORKS_TO_A_SLIP, _MOST_STEPS = 9, 7, 5000
_PAR_SHARE = 0.95  # a person hesitates at forks, which costs bonus
_maze_of = lru_cache(maxsize=1)(Maze)


class ArenaBot:
    """Plays the arena from observations, as the arena's own bots do from inside."""

    def __init__(self) -> None:
        self._rng, self._has_steered = Rng(0), False

    def __call__(self, observation: Json) -> str:
        """Return the next action."""
        if self._has_steered or not observation["snake"]:
            self._has_steered = False
            return "tick"
        rows = observation["rows"]
        maze = _maze_of(tuple(row.replace(DOT, FLOOR) for row in rows))
        lives = [_life_of(each["snake"], maze) for each in observation["players"] if each["snake"]]
        lives[0].steering.heading = observation["heading"]
        taken = {cell for life in lives for cell in life.snake}
        turn = choose_turn(SHARP, lives[0], Traffic(rows, lives, taken), self._rng)
        self._has_steered = turn not in (None, observation["heading"])
        return turn if turn and self._has_steered else "tick"


def _life_of(cells: list[list[int]], maze: Maze) -> Life:
    snake = [(x, y) for x, y in cells]
    life = Life(maze, snake[0], 0)
    life.snake = Snake(snake)
    backwards = [way for way, cell in maze.ways[snake[0]].items() if cell in snake[1:2]]
    life.steering.heading = OPPOSITE[backwards[0]] if backwards else None
    return life


def play_by_eye(solo: Solo, rng: Rng) -> None:
    """Play to the end with no plan: head for the nearest dot, and now and then turn wrongly."""
    for _ in range(_MOST_STEPS):
        if solo.is_over:
            return
        life = solo.own.life
        if len(ways := life.open_ways()) > 1 or life.is_holding:
            turns = rng.sample(list(ways), len(ways))
            turns = [turn for turn in turns if ways[turn] not in life.snake] or turns
            if rng.below(_FORKS_TO_A_SLIP):
                turns.sort(key=lambda turn: _steps_to_a_dot(solo.board, ways[turn], life))
            life.turn(turns[0])
        solo.tick()


def _steps_to_a_dot(board: Board, start: Point, life: Life) -> int:
    for steps, ring in enumerate(board.maze.rings(start, barred=[life.snake.head])):
        if any(board.rows[y][x] == DOT for x, y in ring):
            return steps
    return _MOST_STEPS


def par_of(solo: Solo) -> int:
    """Return nearly the second best score of a few tries by eye, rounded down to a hundred."""
    tries = [deepcopy(solo) for _ in range(_TRIES)]
    for seed, each in enumerate(tries):
        play_by_eye(each, Rng(seed))
    second_best = sorted(each.own.score for each in tries)[-2]  # luck can reach the middle one
    return int(_PAR_SHARE * second_best) // 100 * 100


class RouteBot:
    """Plays one round from observations alone. It plans a whole life, then follows the plan."""

    def __init__(self, grow_every: int) -> None:
        self._grow_every = grow_every
        self._actions: deque[str] = deque()

    def __call__(self, observation: Json) -> str:
        """Return the next action."""
        if not self._actions:
            heading = observation["heading"]
            for direction in self._route(observation):
                self._actions += ["tick"] if direction == heading else [direction, "tick"]
                heading = direction
        return self._actions.popleft() if self._actions else "tick"

    def _route(self, observation: Json) -> list[Direction]:
        x, y = observation["snake"][0]
        maze = Maze(marked(observation["rows"], [(x, y)], START))
        life = _life_of(observation["snake"], maze)
        life.steering.heading = observation["heading"]
        life.moves = len(life.snake) * self._grow_every - (observation["grows_in"] or 0)
        trail = Trail(maze, self._grow_every, life)
        finish(find_route(trail))
        return trail.route
