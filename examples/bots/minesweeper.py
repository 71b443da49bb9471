"""A starter bot for Minesweeper. Try it: arcade bot minesweeper --bot examples/bots/minesweeper.py

It looks at one number at a time, and guesses when no number settles anything.
To improve it, compare two numbers that share cells, or guess where a mine is least likely.
"""

import random


def act(observation):
    cells = {(x, y): c for y, row in enumerate(observation["rows"]) for x, c in enumerate(row)}
    for (x, y), cell in cells.items():
        if cell not in "12345678":
            continue
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        covered = [place for place in around if cells.get(place) == "#"]
        mines_left = int(cell) - sum(cells.get(place) == "F" for place in around)
        if covered and mines_left == 0:
            return f"chord {x} {y}"  # opens all that is covered round the number
        if covered and mines_left == len(covered):
            return "flag {} {}".format(*covered[0])
    x, y = random.choice([place for place, cell in cells.items() if cell == "#"])
    return f"reveal {x} {y}"
