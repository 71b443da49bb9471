"""Looking a little way ahead, to tell which turn of a replay lost a life."""

from arcade.games.nibbler.rules.board import Board
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.maze import Direction
from arcade.games.nibbler.solver.trail import Trail

HORIZON = 25
"""A snake that can make this many moves has a way out."""
STEPS = 300


def leaves_no_way_out(life: Life, board: Board, turn: Direction) -> bool:
    """Whether `turn`, pressed now and made at its opening, traps a snake that could have lived."""
    if not life.steering.accepts(turn, life.open_ways()):
        return False
    trail = Trail(life.maze, life.grow_every, list(life.snake), life.steering.heading, life.moves)
    trail.dots = {(x, y) for x, y in trail.dots if board.rows[y][x] == life.maze.rows[y][x]}
    ahead = Life.restored(life.maze, life.snapshot(), life.grow_every)
    ahead.turn(turn)
    for _ in range(HORIZON):
        cell, heading = ahead.aim(), ahead.steering.heading
        if not ahead.steering.turns:
            return heading == turn and _is_the_wrong_way(trail, turn)
        if not (cell and heading):
            break
        ahead.move(cell)
        trail.advance([heading])
    return False


def _is_the_wrong_way(trail: Trail, turn: Direction) -> bool:
    ways_out = [way for way, _ in trail.safe_moves() if _may_live(trail, way)]
    return bool(trail.dots and ways_out) and turn not in ways_out


def _may_live(trail: Trail, first: Direction) -> bool:
    """Whether the snake can last or win after this move. A search that gives up says yes."""
    start, untried = len(trail.route), [[first]]
    for _ in range(STEPS):
        if not untried[-1]:
            untried.pop()
            if not untried:
                return False
            trail.rewind(1)
            continue
        trail.advance([untried[-1].pop()])
        if not trail.dots or len(untried) == HORIZON:
            break
        untried.append([way for way, _ in trail.safe_moves()])
    trail.rewind(len(trail.route) - start)
    return True
