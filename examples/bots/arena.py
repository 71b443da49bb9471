"""A starter bot for the arena. Try it: arcade bot nibbler --arena --bot examples/bots/arena.py

It looks one cell ahead: a dot if there is one, and otherwise any cell that is free.
To improve it, look further, keep clear of rivals' heads, or cut across them for 100 points.
"""

import random

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

has_steered = False


def act(observation):
    """Steer and tick by turns, since only a tick moves the snakes."""
    global has_steered
    has_steered = not has_steered
    if not has_steered or not observation["snake"]:  # after a crash there is no snake for a while
        return "tick"
    x, y = observation["snake"][0]
    bodies = [cell for player in observation["players"] for cell in player["snake"]]
    ahead = {
        way: observation["rows"][y + dy][x + dx]
        for way, (dx, dy) in STEPS.items()
        if [x + dx, y + dy] not in bodies
    }
    dots = [way for way, cell in ahead.items() if cell == "."]
    free = [way for way, cell in ahead.items() if cell != "#"]
    return random.choice(dots or free or ["up"])
