"""Nibbler's options."""

from arcade import File, Number, Option, Report
from arcade.games.nibbler.rules.campaign import CAMPAIGN

GROW_EVERY = 5
FASTEST = 60


def _check_maze(path: str) -> Report:
    from arcade.games.nibbler.files.check import check_maze

    return check_maze(path, GROW_EVERY)


def level_option(highest: int) -> Option:
    """Return the choice of a level to start on, up to `highest`."""
    help = "The campaign level to start on. Those you reach stay open."
    return Number("level", help, 1, highest, 1, overrides=["maze"])


OPTIONS = (
    level_option(len(CAMPAIGN)),
    File(
        "maze",
        "A picture or text maze of your own, played with one life.",
        (".gif", ".png", ".bmp", ".txt"),
        _check_maze,
        overrides=["level"],
        unset="campaign",
    ),
    Number("speed", "Steps a second.", 1, FASTEST, unset="by level"),
    Number("grow-every", "Grow on every Nth move; 0 is never.", 0, 1000, GROW_EVERY),
)
