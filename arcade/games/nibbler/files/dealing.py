"""The mazes that a round is dealt, and the check that a replay's copy of them can be played."""

from collections.abc import Sequence

from arcade import Json, Rng, Role, Seat
from arcade.files import bad_file
from arcade.games.common import checked_rows, checksum, file_name, shipped
from arcade.games.nibbler.rules.campaign import CAMPAIGN, DAILY_CHOICES, FASTEST, Stage
from arcade.games.nibbler.rules.maze import DOT, FLOOR, START, WALL, Maze, marked
from arcade.games.nibbler.rules.round import Level

OWN_SPEED, RANDOM_SPEED = 7, 8


def material_for(seat: Seat) -> Json:
    """Return the material of a round. The pictures are read anew each time."""
    options, rng = seat.options, Rng(seat.seed)
    if options["maze"] is not None:
        material = own_maze(options["maze"], _playable(options["maze"]))
    elif options["random"]:
        material = {"kind": "random", "levels": [_random(rng, options["grow-every"])]}
    elif options["two-players"]:
        stage = CAMPAIGN[(options["level"] - 1 + seat.number) % len(CAMPAIGN)]
        material = {"kind": "campaign", "levels": [_shipped(stage)]}
    elif seat.daily:
        material = {"kind": "daily", "levels": _daily(rng)}
    else:
        material = {"kind": "campaign", "levels": [_shipped(stage) for stage in CAMPAIGN]}
    if options["two-players"]:
        _seat_two(material["levels"][0], seat.number)
    return material


def own_maze(path: str, maze: Maze) -> Json:
    """Return the material of a round in the player's own maze."""
    stage = CAMPAIGN[0]._replace(title=file_name(path), speed=OWN_SPEED)
    return {"kind": "maze", "levels": [_level(stage, maze)]}


def _daily(rng: Rng) -> list[Json]:
    """Return three mazes, each perhaps upside down or mirrored."""
    levels = [_shipped(stages[rng.below(len(stages))]) for stages in DAILY_CHOICES]
    for level in levels:
        down, across = rng.sample((1, -1), 1) + rng.sample((1, -1), 1)
        level["rows"] = [row[::across] for row in level["rows"][::down]]
    return levels


def _random(rng: Rng, grow_every: int) -> Json:
    from arcade.games.nibbler.files.random_maze import random_rows

    maze = Maze(random_rows(rng, grow_every))
    colours = CAMPAIGN[rng.below(len(CAMPAIGN))]
    return _level(colours._replace(title="Random", speed=RANDOM_SPEED), maze)


def _seat_two(level: Json, rounds_before: int) -> None:
    """Give a level two starts. Unless they are twins, the players change ends each round."""
    from arcade.games.nibbler.solver.starts import fair_starts

    rows, cells, are_twins = fair_starts(Maze(level["rows"]))
    if DOT not in "".join(marked(rows, cells, FLOOR)):
        raise bad_file(level["title"], "it is too small for two players. Add some dots.")
    if rounds_before % 2 and not are_twins:
        cells.reverse()
    level["rows"] = marked(rows, cells, START)
    level["swapped"] = cells != Maze(level["rows"]).find(START)


def shipped_rows(number: int) -> Sequence[str]:
    """Return a level of the campaign."""
    return _playable(shipped(CAMPAIGN[number - 1].picture)).rows


def _shipped(stage: Stage) -> Json:
    return _level(stage, _playable(shipped(stage.picture)))


def _playable(path: str) -> Maze:
    from arcade.games.nibbler.files.reading import read_maze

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


def levels_in(material: Json, players: int) -> list[Level]:
    """Return the levels of a deal, or raise `ValueError`: it may come from a stranger's replay."""
    match material:
        case {"kind": "campaign" | "daily" | "maze" | "random", "levels": [*levels]}:
            if 1 <= len(levels) <= len(CAMPAIGN):
                return [_level_in(level, players) for level in levels]
    raise ValueError(
        f"a round is a campaign, daily, maze or random, of 1 to {len(CAMPAIGN)} levels"
    )


def _level_in(level: object, players: int) -> Level:
    match level:
        case {
            "title": str(title),
            "rows": rows,
            "speed": int(speed),
            "colours": [str(walls), str(dots)],
            **marks,
        } if 1 <= speed <= FASTEST and {walls, dots} <= set(Role.__members__):
            cells = "".join(checked_rows(rows, WALL + DOT + FLOOR + START, "maze"))
            if cells.count(START) == players and DOT in cells:
                maze = Maze(rows, bool(marks.get("typed")))
                starts = tuple(maze.find(START)[:: -1 if marks.get("swapped") else 1])
                return Level(file_name(title), maze, starts, speed, Role[walls], Role[dots])
    raise ValueError("a level has a title, a speed, two colours and a maze with starts and dots")


def checksum_of(levels: Sequence[Level]) -> str:
    """Return a few characters that tell these mazes from others."""
    return checksum(["\n\n".join("\n".join(level.maze.rows) for level in levels)])
