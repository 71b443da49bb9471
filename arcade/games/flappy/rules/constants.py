"""Every number that shapes the game.

Lengths are in world units, with y measured up from the floor. Speeds are units a tick.
After a change, run benchmarks/flappy_fairness.py to see that the game is still fair.
"""

from typing import NamedTuple

TICKS_A_SECOND = 60
TICKS_BETWEEN_TAPS = TICKS_A_SECOND // 6  # no opening asks for faster tapping than this

# The world. In the smallest window an eighth of a column is 100 units and of a row 200.
BOX = 3200
HEIGHT = 10 * BOX
WIDTH = 50 * BOX
VIEW_WIDTH = 20 * BOX  # the part that every window shows

# The box
START_X = 5 * BOX // 2
START_Y = 9 * BOX // 2
GRAVITY = 8
FASTEST_FALL = 560
FLAP_LIFT = 500
FLAP_SPEED = 136

# The pipes. Openings start and end at whole boxes, so they are drawn on row boundaries.
PIPE_WIDTH = 3 * BOX // 2
PIPE_SPACING = 10 * BOX
FIRST_PIPE_X = VIEW_WIDTH - PIPE_WIDTH - PIPE_SPACING
SHORTEST_PIPE = BOX
BIGGEST_STEP = 2 * BOX  # from one opening to the next
FIRST_STEP = BOX  # from the start to the first opening


class Difficulty(NamedTuple):
    """How tall the openings are and how fast they come."""

    gap_size: int
    pipe_speed: int


DIFFICULTIES = {
    "easy": Difficulty(gap_size=3 * BOX, pipe_speed=300),
    "normal": Difficulty(gap_size=2 * BOX, pipe_speed=300),
    "hard": Difficulty(gap_size=2 * BOX, pipe_speed=400),
}

DEMOS = ("falling", "jumping", "pipes")
MEDALS = {"bronze": 10, "silver": 25, "gold": 50, "platinum": 100}
BOT_GOAL = 500
CRASH_FRAMES = 15
