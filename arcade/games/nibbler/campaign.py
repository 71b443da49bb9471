"""Which mazes a round has: the campaign, the day's three, or the player's own."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from arcade import BadFile, Json, Memory, Rng, Role, printable, shortened
from arcade.games.nibbler.maze import DOT, START, Maze, marked

FASTEST = 60
USUAL_SPEED = 7
LONGEST_TITLE = 24


class Stage(NamedTuple):
    """A maze of the campaign: its picture, its steps a second and its colours."""

    title: str
    picture: str
    speed: int
    walls: Role
    dots: Role


CAMPAIGN = (
    Stage("Garden", "testpic.gif", 6, Role.BLUE, Role.YELLOW),
    Stage("Clover", "assets/mazes/clover.gif", 7, Role.TEAL, Role.TEXT),
    Stage("Heart", "assets/mazes/heart.gif", 7, Role.PINK, Role.TEXT),
    Stage("Subway", "assets/mazes/subway.gif", 8, Role.ORANGE, Role.TEXT),
    Stage("Diamond", "assets/mazes/diamond.gif", 8, Role.TEXT, Role.TEAL),
    Stage("Pyramid", "assets/mazes/pyramid.gif", 9, Role.YELLOW, Role.ORANGE),
    Stage("Windmill", "assets/mazes/windmill.gif", 9, Role.RED, Role.YELLOW),
    Stage("Castle", "assets/mazes/castle.gif", 10, Role.MUTED, Role.YELLOW),
    Stage("Invader", "assets/mazes/invader.gif", 10, Role.PURPLE, Role.TEAL),
    Stage("Butterfly", "assets/mazes/butterfly.gif", 11, Role.ORANGE, Role.PINK),
    Stage("Circuit", "assets/mazes/circuit.gif", 11, Role.TEAL, Role.YELLOW),
    Stage("Labyrinth", "assets/mazes/labyrinth.gif", 12, Role.RED, Role.TEXT),
)
CAMPAIGN_CHECKSUM = "59468e"
"""Of the pictures as they are shipped. A repainted campaign has scores of its own."""

DAILY_CHOICES = (CAMPAIGN[1:4], CAMPAIGN[4:8], CAMPAIGN[8:])
"""An easy, a middling and a hard maze. Players repaint the first of all, so it is left out."""


class Level(NamedTuple):
    """One maze of a round."""

    title: str
    maze: Maze
    speed: int
    walls: Role
    dots: Role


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
    from pathlib import Path

    stage = CAMPAIGN[0]._replace(title=Path(path).name, speed=USUAL_SPEED)
    return {"kind": "maze", "levels": [_read(stage, path)]}


def _read_stage(stage: Stage) -> Json:
    from arcade.games.shipped import shipped

    return _read(stage, str(shipped(stage.picture)))


def _read(stage: Stage, path: str) -> Json:
    from arcade.games.nibbler.maze_file import read_rows

    maze = Maze(read_rows(path))
    if flaws := maze.flaws():
        hint = "\n`arcade check maze` on this file draws it with the cells marked."
        raise BadFile(f"{printable(path)}: {flaws[0].message}{hint if flaws[0].cells else ''}")
    return {
        "title": _tidy(stage.title),
        "rows": marked(maze.rows, [maze.start], START),
        "speed": stage.speed,
        "colours": [stage.walls.name, stage.dots.name],
    }


def _tidy(title: str) -> str:
    return shortened(printable(title[: 2 * LONGEST_TITLE]), LONGEST_TITLE)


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
            "rows": [*rows],
            "speed": int(speed),
            "colours": [str(walls), str(dots)],
        } if 1 <= speed <= FASTEST and {walls, dots} <= set(Role.__members__):
            maze, cells = Maze(rows), "".join(rows)
            if cells.count(START) == 1 and DOT in cells:
                return Level(_tidy(title), maze, speed, Role[walls], Role[dots])
    raise ValueError("a level has a title, a speed, two colours and a maze with a start and dots")


def reached(memory: Memory) -> int:
    """Return the highest level that is open."""
    level = memory.get("reached")
    return max(1, min(level, len(CAMPAIGN))) if isinstance(level, int) else 1


def checksum(levels: Sequence[Level]) -> str:
    """Return a few characters that tell these mazes from others."""
    text = "\n\n".join("\n".join(level.maze.rows) for level in levels)
    return f"{zlib.crc32(text.encode()):08x}"[:6]
