"""Guards on speed that count, and never time."""

import sys

import pytest

from arcade.terminal.renderer import CellEncoder, Renderer
from tests.support.driver import Driver
from tests.support.ports import capabilities
from tests.support.terminal import Terminal

TRUE_COLOUR = capabilities(colour_term="truecolor")
SLOW_LIBRARIES = {"blessed", "PIL", "python_calamine", "asyncssh", "asyncio"}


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


def modules_behind_the_menu(listing):
    """Return what the real program has imported once it has drawn the menu on each game."""
    program = """
import sys
from arcade.cli import main
from arcade.screen import loop
from arcade.terminal.events import Press

def look_round(app, window):
    for _ in range(3):
        app.draw()
        app.handle(Press("right"))
    app.draw()
    app.close()

loop.take_turn = look_round
main([])
with open(sys.argv[1], "w") as file:
    print(*sys.modules, file=file)"""
    with Terminal(sys.executable, "-c", program, str(listing)) as terminal:
        assert terminal.wait_for_exit() == 0
    return set(listing.read_text().split())


def test_a_later_launch_reaches_the_menu_without_the_slow_libraries(tmp_path):
    assert "blessed" in modules_behind_the_menu(tmp_path / "first")
    assert modules_behind_the_menu(tmp_path / "later") & SLOW_LIBRARIES == set()
