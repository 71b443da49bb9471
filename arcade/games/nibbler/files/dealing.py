"""The mazes that a round is dealt, and the check that a replay's copy of them can be played."""

from collections.abc import Sequence

from arcade import Json, Rng, Role
from arcade.files import bad_file
from arcade.games.common.grids import checked_rows
from arcade.games.common.labels import checksum, file_name
from arcade.games.common.shipped import shipped
from arcade.games.nibbler.options import FASTEST
from arcade.games.nibbler.rules.campaign import CAMPAIGN, DAILY_CHOICES, Stage
from arcade.games.nibbler.rules.maze import DOT, FLOOR, START, WALL, Maze, marked
from arcade.games.nibbler.rules.run import Level

USUAL_SPEED = 7


def campaign() -> Json:
    """Return the material of a campaign. The pictures are read anew each time."""
    return {"kind": "campaign", "levels": [_read_stage(stage) for stage in CAMPAIGN]}


def daily(rng: Rng) -> Json:
    """Return the material of a daily round: three mazes, each perhaps upside down or mirrored."""
    levels = [_read_stage(stages[rng.below(len(stages))]) for stages in DAILY_CHOICES]
    for level in levels:
        down, across = rng.sample((1, -1), 1) + rng.sample((1, -1), 1)
        level["rows"] = [row[::across] for row in level["rows"][::down]]
    return {"kind": "daily", "levels": levels}


def own_maze(path: str) -> Json:
    """Return the material of a round in the player's own maze."""
    stage = CAMPAIGN[0]._replace(title=file_name(path), speed=USUAL_SPEED)
    return {"kind": "maze", "levels": [_read(stage, path)]}


def _read_stage(stage: Stage) -> Json:
    return _read(stage, shipped(stage.picture))


def _read(stage: Stage, path: str) -> Json:
    from arcade.games.nibbler.files.reading import read_rows

    maze = Maze(read_rows(path))
    if flaws := maze.flaws():
        hint = "\n`arcade check maze` on this file draws it with the cells marked."
        raise bad_file(path, flaws[0].message + (hint if flaws[0].cells else ""))
    return {
        "title": stage.title,
        "rows": marked(maze.rows, [maze.start], START),
        "speed": stage.speed,
        "colours": [stage.walls.name, stage.dots.name],
    }


def levels_in(material: Json) -> list[Level]:
    """Return the levels of a deal, or raise `ValueError`: it may come from a stranger's replay."""
    match material:
        case {"kind": "campaign" | "daily" | "maze", "levels": [*levels]}:
            if 1 <= len(levels) <= len(CAMPAIGN):
                return [_level_in(level) for level in levels]
    raise ValueError(f"a round is a campaign, a daily or a maze, of 1 to {len(CAMPAIGN)} levels")


def _level_in(level: object) -> Level:
    match level:
        case {
            "title": str(title),
            "rows": rows,
            "speed": int(speed),
            "colours": [str(walls), str(dots)],
        } if 1 <= speed <= FASTEST and {walls, dots} <= set(Role.__members__):
            cells = "".join(checked_rows(rows, WALL + DOT + FLOOR + START, "maze"))
            if cells.count(START) == 1 and DOT in cells:
                return Level(file_name(title), Maze(rows), speed, Role[walls], Role[dots])
    raise ValueError("a level has a title, a speed, two colours and a maze with a start and dots")


def checksum_of(levels: Sequence[Level]) -> str:
    """Return a few characters that tell these mazes from others."""
    return checksum(["\n\n".join("\n".join(level.maze.rows) for level in levels)])
