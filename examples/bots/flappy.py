"""A starter bot for Flappy Box. Try it: arcade bot flappy --bot examples/bots/flappy.py

It flaps if the box is below the middle of the next opening, and then shuts its eyes for a while.
To improve it, watch it crash. Should it look more often, or work out where the box will be?
"""

TICKS_BETWEEN_LOOKS = 12

has_flapped = False  # the file is loaded afresh for each round


def act(observation):
    global has_flapped
    box = observation["box"]  # y is its bottom edge, measured up from the floor
    pipe = next(pipe for pipe in observation["pipes"] if pipe["x"] + pipe["width"] > box["x"])
    is_low = box["y"] + box["size"] // 2 < pipe["gap_y"] + pipe["gap_size"] // 2
    has_flapped = not has_flapped and (is_low or not observation["moving"])
    return "flap" if has_flapped else f"tick {TICKS_BETWEEN_LOOKS}"
