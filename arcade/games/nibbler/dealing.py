"""Choosing the mazes of a round, and fair starts in them for two players."""

from itertools import combinations
from math import ceil
from operator import gt, lt

from arcade import BadOption, Json, Options, Rng, Seat
from arcade.files import bad_file
from arcade.games.common import Point, file_name, shipped
from arcade.games.nibbler.campaign import CAMPAIGN, DAILY_CHOICES, Stage
from arcade.games.nibbler.maze import DOT, FLOOR, START, Maze, marked, mirrored
from arcade.games.nibbler.maze_files import read_maze
from arcade.games.nibbler.random_maze import random_rows
from arcade.games.nibbler.searches import dead_ends

OWN_SPEED, RANDOM_SPEED = 7, 8
MOST_CANDIDATES, FEWEST_CANDIDATES = 40, 6
START_STEPS = 40_000
"""Limits the search for starts. Each candidate costs a walk of the whole maze."""


def mazes_for(seat: Seat) -> Json:
    """Return the material of a round. The pictures are read anew each time."""
    options, rng = seat.options, Rng(seat.seed)
    if options["maze"] is not None:
        material = own_maze(options["maze"], _playable(options["maze"]))
    elif options["random"]:
        maze = Maze(random_rows(rng, options["grow-every"]))
        stage = rng.choice(CAMPAIGN)._replace(title="Random", speed=RANDOM_SPEED)
        material = {"kind": "random", "levels": [_level(stage, maze)]}
    elif options["two-players"]:
        stage = CAMPAIGN[(options["level"] - 1 + seat.number) % len(CAMPAIGN)]
        material = {"kind": "campaign", "levels": [shipped_level(stage)]}
    elif seat.daily and options["level"] == 1:  # a race may be proposed from a later level
        material = {"kind": "daily", "levels": _daily(rng)}
    else:
        material = {"kind": "campaign", "levels": [shipped_level(stage) for stage in CAMPAIGN]}
    if options["two-players"]:
        _seat_two(material["levels"][0], seat.number, options["maze"])
    return material


def check_one_kind(options: Options) -> None:
    """Refuse options that ask for two kinds of round."""
    if options["bots"] is not None and not options["arena"]:
        raise BadOption("Only the arena has bots: add --arena, or drop --bots.", about=["bots"])
    kinds = ["arena", "random", "maze", *(["two-players"] if options["arena"] else [])]
    chosen = ["level"] if options["level"] != 1 else []
    chosen += [name for name in kinds if options[name]]
    if len(chosen) > 1:
        problem = f"{chosen[0]} cannot go with {chosen[1]}, as each sets up the round. Drop one."
        raise BadOption(problem, about=chosen[:2])


def own_maze(path: str, maze: Maze) -> Json:
    """Return the material of a round in the player's own maze."""
    stage = CAMPAIGN[0]._replace(title=file_name(path), speed=OWN_SPEED)
    return {"kind": "maze", "levels": [_level(stage, maze)]}


def _daily(rng: Rng) -> list[Json]:
    """Return three mazes, each perhaps upside down or mirrored."""
    levels = [shipped_level(rng.choice(stages)) for stages in DAILY_CHOICES]
    for level in levels:
        down, across = rng.choice((1, -1)), rng.choice((1, -1))
        level["rows"] = mirrored(level["rows"], across, down)
    return levels


def _seat_two(level: Json, rounds_before: int, path: str | None) -> None:
    """Give a level two starts. Unless they are twins, the players change ends each round."""
    cells, are_twins = _fair_starts(Maze(level["rows"]))
    rows = [row.replace(START, DOT) for row in level["rows"]]
    if DOT not in "".join(marked(rows, cells, FLOOR)):
        raise bad_file(path or level["title"], "it is too small for two players. Add some dots.")
    if rounds_before % 2 and not are_twins:
        cells.reverse()
    level["rows"] = marked(rows, cells, START)
    level["swapped"] = cells != Maze(level["rows"]).find(START)


def shipped_level(stage: Stage) -> Json:
    """Return a level of the campaign, as a deal holds it."""
    return _level(stage, _playable(shipped(stage.picture)))


def _playable(path: str) -> Maze:
    maze = read_maze(path)
    if flaws := maze.flaws():
        hint = "\n`arcade check maze` on this file draws it with the cells marked."
        raise bad_file(path, flaws[0].message + (hint if flaws[0].cells else ""))
    return maze


def _level(stage: Stage, maze: Maze) -> Json:
    return {
        "title": stage.title,
        "rows": marked(maze.rows, [maze.start], START),
        "speed": stage.speed,
        "colours": [stage.walls.name, stage.dots.name],
        **({"typed": True} if maze.is_typed else {}),
    }


def _fair_starts(maze: Maze) -> tuple[list[Point], bool]:
    """Return twins that lie far apart, or else two cells that are each nearer to as many dots.

    Twins are swapped by a symmetry of the maze. The second value says whether the cells are twins.
    """
    rows = [row.replace(START, DOT) for row in maze.rows]
    region = maze.region(maze.start)
    cells = sorted(region)
    with_room = [cell for cell in cells if len(maze.ways[cell]) > 1]
    no_return = dead_ends(maze.ways)
    choices = ([cell for cell in with_room if cell not in no_return], with_room, cells)
    usable = next(choice for choice in choices if len(choice) > 1)
    count = max(FEWEST_CANDIDATES, min(START_STEPS // len(region), MOST_CANDIDATES))
    candidates = usable[:: ceil(len(usable) / count)]
    distances = {
        cell: {each: steps for steps, ring in enumerate(maze.rings(cell)) for each in ring}
        for cell in candidates
    }
    twins = [(cell, twin) for cell in candidates for twin in _twins(rows, cell) if twin in region]
    if twins:
        farthest = max(twins, key=lambda pair: distances[pair[0]][pair[1]])
        return sorted(farthest), True
    dots = [(x, y) for x, y in cells if rows[y][x] == DOT]
    to_dots = {cell: [distances[cell][dot] for dot in dots] for cell in candidates}

    def unfairness(pair: tuple[Point, Point]) -> tuple[int, int]:
        one, other = (to_dots[cell] for cell in pair)
        lead = sum(map(lt, one, other)) - sum(map(gt, one, other))
        lead -= (0 in one) - (0 in other)  # nobody eats the dot under a start
        return abs(lead), -distances[pair[0]][pair[1]]

    return sorted(min(combinations(candidates, 2), key=unfairness)), False


def _twins(rows: list[str], cell: Point) -> list[Point]:
    """Return where else a cell lands in each reflection or half turn that keeps the maze."""
    (x, y), right, bottom = cell, len(rows[0]) - 1, len(rows) - 1
    images = {(-1, 1): (right - x, y), (-1, -1): (right - x, bottom - y), (1, -1): (x, bottom - y)}
    return [
        image
        for (across, down), image in images.items()
        if image != cell and rows == mirrored(rows, across, down)
    ]
