"""A bot for Flappy Box. Measure it with `arcade bot flappy --bot examples/flappy_bot.py`.

It aims for the middle of each opening. How slowly can it tap and still win on hard?
"""

import arcade

TICKS_BETWEEN_FLAPS = 15

ticks_since_flap = TICKS_BETWEEN_FLAPS  # the file is loaded afresh for each round


def act(observation: arcade.Json) -> str:
    """Return one action for what `arcade flappy --json` would print."""
    global ticks_since_flap
    box = observation["box"]
    pipe = next(pipe for pipe in observation["pipes"] if pipe["x"] + pipe["width"] > box["x"])
    is_low = box["y"] < pipe["gap_y"] + (pipe["gap_size"] - box["size"]) // 2
    if ticks_since_flap >= TICKS_BETWEEN_FLAPS and (is_low or not observation["moving"]):
        ticks_since_flap = 0
        return "flap"
    ticks_since_flap += 1
    return "tick"
