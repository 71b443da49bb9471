"""Plays for an hour on a simulated clock, and prints its own memory in MB after each lap.

A lap goes from the menu through every game. Run this in a process and a data folder of its own.
"""

import os
from random import Random
from string import ascii_lowercase

from arcade.testing import Driver
from benchmarks import proc
from benchmarks.flight_plan import plan_flaps

LAPS = 6
_ARROWS = ("up", "down", "left", "right")
_KEYS = {
    "hangman": tuple(ascii_lowercase),
    "flappy": (),
    "nibbler": _ARROWS,
    "minesweeper": (*_ARROWS, "space", "f"),
}
_SECONDS_A_GAME = 3600 // LAPS // len(_KEYS)
_KEYS_A_SECOND = 2


def fly(driver: Driver) -> None:
    """Make one unbroken flight."""
    driver.press("space")
    flown_ms = 0
    for flap in plan_flaps(driver.game.deal.seed, _SECONDS_A_GAME):
        wait_ms = round(flap * 1000) - flown_ms
        driver.wait(wait_ms / 1000)
        driver.press("space")
        flown_ms += wait_ms
    if driver.game.is_over:
        raise SystemExit(f"The flight ended early:\n{driver.screen}")
    driver.wait(_SECONDS_A_GAME - flown_ms / 1000)


def press_at_random(driver: Driver, keys: tuple[str, ...], random: Random) -> None:
    """Play round after round."""
    for _ in range(_SECONDS_A_GAME * _KEYS_A_SECOND):
        driver.press("enter" if driver.game.is_over else random.choice(keys))
        driver.wait(1 / _KEYS_A_SECOND)


def visit(driver: Driver, name: str, random: Random) -> None:
    """Open the chosen game, play it, and choose the next."""
    driver.press("enter")
    while "saved round" in driver.screen:  # a long one takes two presses to give up
        driver.press("r")
    if driver.game.name != name:
        raise SystemExit(f"This is not {name}:\n{driver.screen}")
    if name == "flappy":
        fly(driver)
    else:
        press_at_random(driver, _KEYS[name], random)
    driver.press("esc", "right")


def main() -> None:
    """Play the laps."""
    driver, random = Driver(seed=1), Random(1)
    for _ in range(LAPS):
        for name in _KEYS:
            visit(driver, name, random)
        print(proc.resident_mb(os.getpid()))


if __name__ == "__main__":
    main()
