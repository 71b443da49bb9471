"""The levels of the campaign, and which of them are open."""

from typing import NamedTuple

from arcade import Memory, Role

GROW_EVERY = 5
"""The snake grows on every so many moves. The mazes are made to be cleared at this rate."""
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
"""Of the pictures as they are shipped. A repainted campaign has scores of its own."""

DAILY_CHOICES = (CAMPAIGN[1:4], CAMPAIGN[4:8], CAMPAIGN[8:])
"""An easy, a middling and a hard maze. Players repaint the first of all, so it is left out."""


def number_of(title: str) -> int:
    """Return the level that has this title. Any other maze counts as level 1."""
    return next((number for number, stage in enumerate(CAMPAIGN, 1) if stage.title == title), 1)


def reached(memory: Memory) -> int:
    """Return the highest level that is open."""
    level = memory.get("reached")
    return max(1, min(level, len(CAMPAIGN))) if isinstance(level, int) else 1


def reach(memory: Memory, level: int) -> None:
    """Keep a level open from now on."""
    if level > reached(memory):
        memory["reached"] = level
