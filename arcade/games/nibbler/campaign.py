"""Levels: those of the campaign, which of them a player has reached, and those in a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import Json, Memory, Role
from arcade.games.common import checked_rows, checksum, file_name
from arcade.games.nibbler.maze import DOT, FLOOR, START, WALL, Maze, mirrored
from arcade.games.nibbler.rules import Level

FASTEST = 60
"""The most steps a second that a maze or an option may ask for."""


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
CHECKSUM = "59468e"
"""The checksum of the shipped pictures. A repainted campaign has scores of its own."""

DAILY_CHOICES = (CAMPAIGN[1:4], CAMPAIGN[4:8], CAMPAIGN[8:])
"""An easy, a middling and a hard maze. Players repaint the first of all, so it is left out."""
_DAILY_CHECKSUMS = "109f58 535fd0 2abbda b8cacf 3f9e09 11bdd4 baadbe 085400 4505a6 bc9d5c 75eb04"
_REFLECTIONS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def number_of(title: str) -> int:
    """Return the level that has this title. Any other maze counts as level 1."""
    return next((number for number, stage in enumerate(CAMPAIGN, 1) if stage.title == title), 1)


def reached(memory: Memory) -> int:
    """Return the highest level that is open. A stored value of the wrong shape is passed over."""
    highest = memory.get("reached")  # where stores 1 and 2 keep it
    known = max(1, min(highest, len(CAMPAIGN))) if isinstance(highest, int) else 1
    above = range(len(CAMPAIGN), known, -1)
    return next((level for level in above if memory.get(f"reached {level}") is True), known)


def reach(memory: Memory, level: int) -> None:
    """Keep a level open. Each has its own key, so one arcade cannot undo another's progress."""
    if level > 1:
        memory[f"reached {level}"] = True


def levels_in(material: Json, players: int) -> list[Level]:
    """Return the levels of a deal, or raise `ValueError`: it may come from a stranger's replay."""
    match material:
        case {"kind": "campaign" | "daily" | "maze" | "random", "levels": [*levels]}:
            if 1 <= len(levels) <= len(CAMPAIGN):
                return [_level_in(level, players) for level in levels]
    raise ValueError(f"a round has a known kind, and 1 to {len(CAMPAIGN)} levels")


def _level_in(level: object, players: int) -> Level:
    match level:
        case {
            "title": str(title),
            "rows": rows,
            "speed": int(speed),
            "colours": [str(walls), str(dots)],
            **rest,
        } if 1 <= speed <= FASTEST and {walls, dots} <= set(Role.__members__):
            cells = "".join(checked_rows(rows, WALL + DOT + FLOOR + START, "maze"))
            if cells.count(START) == players and DOT in cells:
                maze = Maze(rows, is_typed=bool(rest.get("typed")))
                starts = tuple(maze.find(START)[:: -1 if rest.get("swapped") else 1])
                return Level(file_name(title), maze, starts, speed, Role[walls], Role[dots])
    raise ValueError("a level has a title, a speed, two colours and a maze with starts and dots")


def checksum_of(levels: Sequence[Level]) -> str:
    """Return a few characters that tell these mazes from others."""
    return checksum(["\n\n".join("\n".join(level.maze.rows) for level in levels)])


def are_as_shipped(levels: Sequence[Level], is_daily: bool) -> bool:
    """Whether these are the campaign's mazes, or a daily round's, whichever way round they are."""
    if not is_daily:
        return checksum_of(levels) == CHECKSUM
    return all(
        min(checksum(mirrored(level.maze.rows, across, down)) for across, down in _REFLECTIONS)
        in _DAILY_CHECKSUMS
        for level in levels
    )
