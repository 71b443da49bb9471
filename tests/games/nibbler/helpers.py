from textwrap import dedent

from arcade import Canvas, Deal, Look
from arcade.core.canvas import SETTLED
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import Maze
from arcade.games.nibbler.searches import finish
from arcade.games.nibbler.solver import judge

DEFAULTS = {option.name: option.default for option in Nibbler.options}

RING = """
    #######
    #@....#
    #.###.#
    #.....#
    #######"""
TWO_DEAD_ENDS = """
    #######
    #..@..#
    #######"""


def rows_of(picture):
    return dedent(picture).strip("\n").split("\n") if isinstance(picture, str) else picture


def maze(picture):
    return Maze(rows_of(picture))


def judged(maze, grow_every=5):
    return finish(judge(maze, grow_every))


def level(picture):
    return {"title": "Test", "rows": rows_of(picture), "speed": 7, "colours": ["BLUE", "YELLOW"]}


def nibbler(*pictures, grow_every=5):
    """Return a round in one maze, or a campaign of several."""
    kind = "maze" if len(pictures) == 1 else "campaign"
    material = {"kind": kind, "levels": [level(picture) for picture in pictures]}
    return Nibbler(Deal({**DEFAULTS, "grow-every": grow_every}, 0, material))


def duel(picture, grow_every=5):
    """Return a round for Ada, on the first @, and Bo."""
    options = {**DEFAULTS, "grow-every": grow_every, "two-players": True, "friend": "Bo"}
    return Nibbler(Deal(options, 0, {"kind": "maze", "levels": [level(picture)]}, "Ada"))


def play(game, *actions):
    for action in actions:
        game.update(action)


def ticks(game, count):
    play(game, *["tick"] * count)


def follow(game, route):
    """Send a turn and a tick for each move, given as directions or as letters of UDLR."""
    for move in route:
        play(game, {"U": "up", "D": "down", "L": "left", "R": "right"}.get(move, move), "tick")


def drawn(game, width=80, height=22, at=SETTLED, **look):
    canvas = Canvas(width, height, Look(**look))
    canvas.effect_ms = at
    game.render(canvas)
    return canvas


def saved(tmp_path, picture, name="maze.txt"):
    path = tmp_path / name
    path.write_text("\n".join(rows_of(picture)))
    return str(path)
