"""The levels of the campaign, and which of them a player has reached."""

from typing import NamedTuple

from arcade import Memory, Role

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
