"""A starter bot for Nibbler. Try it: arcade bot nibbler --bot examples/bots/nibbler.py

It takes the shortest way to the nearest dot, and never asks whether it can get out again.
To improve it, refuse a turn after which the head could not reach the tail.
"""

from collections import deque

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

has_steered = False


def act(observation):
    """Steer and tick by turns, since only a tick moves the snake."""
    global has_steered
    has_steered = not has_steered
    return way_to_a_dot(observation["rows"], observation["snake"]) if has_steered else "tick"


def way_to_a_dot(rows, snake):
    """Search outwards from the head. Each cell remembers the first turn on the way to it."""
    seen = {(x, y) for x, y in snake}
    waiting = deque([(*snake[0], None)])
    while waiting:
        x, y, first_turn = waiting.popleft()
        if rows[y][x] == "." and first_turn:
            return first_turn
        for way, (dx, dy) in STEPS.items():
            next_x, next_y = (x + dx) % len(rows[0]), (y + dy) % len(rows)  # % is for tunnels
            if rows[next_y][next_x] != "#" and (next_x, next_y) not in seen:
                seen.add((next_x, next_y))
                waiting.append((next_x, next_y, first_turn or way))
    return first_turn or "tick"  # the body is in the way of every dot, so go as far as it can
