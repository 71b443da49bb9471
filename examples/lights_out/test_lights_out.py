from itertools import product

import pytest
from lights_out import LightsOut

from arcade import Refused, headless
from arcade.testing import Driver


def is_solvable(seed, size):
    """Try every set of presses in the top row. Below it, press under each light still on."""
    for top_row in product((False, True), repeat=size):
        session = headless.start(LightsOut, seed, size=size)
        for y, x in product(range(size), repeat=2):
            if session.observe()["rows"][y - 1][x] == "O" if y else top_row[x]:
                session.act(f"press {x} {y}")
            if session.game.is_over:
                return True
    return False


@pytest.mark.parametrize("size", range(3, 8))
def test_a_board_starts_lit_and_can_be_solved(size):
    for seed in range(5):
        assert headless.start(LightsOut, seed, size=size).game.lit
        assert is_solvable(seed, size)


def test_a_press_flips_a_cross_that_stops_at_the_edge():
    session = headless.start(LightsOut, size=3)
    session.game.lit = {(0, 0)}
    session.act("press 1 0")
    assert session.observe() == {"status": "playing", "score": 1, "rows": [".OO", ".O.", "..."]}


@pytest.mark.parametrize("action", ["press 5 0", "press 0 -1", "press", "press a b", "jump 1 1"])
def test_a_wrong_action_changes_nothing(action):
    session = headless.start(LightsOut)
    before = session.observe()
    with pytest.raises(Refused):
        session.act(action)
    assert session.observe() == before


def test_the_keys_press_the_light_under_the_cursor():
    driver = Driver(LightsOut, size=3)
    driver.game.lit = {(0, 0), (1, 0), (0, 1)}
    driver.press("left", "up", "space")
    assert "You win!" in driver.screen
    assert "1 press ·" in driver.screen


def test_a_click_presses_the_light_under_the_mouse():
    driver = Driver(LightsOut)
    driver.game.lit = {(4, 0)}
    driver.resize(120, 40)
    driver.click(*driver.find("█"))
    assert driver.game.lit == {(3, 0), (4, 1)}
