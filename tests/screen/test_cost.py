"""Guards on speed that count, and never time."""

import sys

import pytest

from arcade.terminal.cell_encoder import CellEncoder
from arcade.terminal.renderer import Renderer
from tests.support.driver import Driver
from tests.support.ports import capabilities
from tests.support.terminal import Terminal

TRUE_COLOUR = capabilities(colour_term="truecolor")


def bytes_sent(driver, size, steps):
    """Return the size of the frame after each step."""
    renderer = Renderer(TRUE_COLOUR, CellEncoder(TRUE_COLOUR, "default", ascii=False), *size)
    sizes = []
    for step in [lambda: None, *steps]:
        step()
        sizes.append(len(renderer.changes(driver._app.draw()).encode()))
    return sizes[1:]


@pytest.mark.parametrize(("size", "most"), [((80, 24), 1500), ((200, 60), 4000)])
def test_every_flappy_frame_changes_the_screen_in_few_bytes(size, most):
    driver = Driver("flappy", seed=1, demo="pipes")
    driver.resize(*size)
    sizes = bytes_sent(driver, size, [lambda: driver.wait(0.017)] * 240)
    assert 0 < min(sizes) <= max(sizes) <= most


@pytest.mark.parametrize("board", ["30x16", "255x255"])
def test_a_cursor_move_sends_two_cells_on_any_board(board):
    driver = Driver("minesweeper", seed=1, size=board)
    (size,) = bytes_sent(driver, (80, 24), [lambda: driver.press("right")])
    assert 0 < size < 200


def test_a_later_launch_reaches_the_menu_without_the_slow_imports():
    program = """
import sys
from arcade.cli import main
from arcade.screen import loop
loop.take_turn = lambda app, window: (app.draw(), app.close())
main([])
slow = {"blessed", "PIL", "importlib.metadata", "dataclasses", "platformdirs", "tomllib"}
print("slow:", sorted(slow & set(sys.modules)))"""
    for expected in ["'blessed'", "slow: []"]:
        with Terminal(sys.executable, "-c", program) as terminal:
            assert terminal.wait_for_exit() == 0
            assert expected in terminal.text
