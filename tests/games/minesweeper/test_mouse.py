"""The classic game's mouse."""

import pytest

from arcade import Refused
from tests.games.minesweeper.helpers import board, drawn, play, press
from tests.support.driver import Driver


def opened():
    """Return a round whose one open cell is the 1 at (1, 1), beside the mine at (0, 0)."""
    session = board("*... .... ...*")
    play(session, "reveal 1 1")
    return session


def actions_of(session, events):
    """Send mouse events; return the action that each gave, with `-` for none and `!` if refused."""
    actions = []
    for event in events.split(", "):
        action = session.game.interpret(f"mouse {event}") or "-"
        try:
            if action != "-":
                session.act(action)
        except Refused:
            action += "!"
        actions.append(action)
    return ", ".join(actions)


@pytest.mark.parametrize(
    ("events", "actions"),
    [
        ("press left 1 0, release left 1 0", "-, reveal 1 0"),
        ("press left 0 0, move left 1 0, release left 1 0", "-, -, reveal 1 0"),
        ("press left 0 0, release left", "-, -"),
        ("press right 0 0, release right 0 0", "flag 0 0, -"),
        ("press middle 1 1, release middle 1 1", "-, chord 1 1!"),
        ("press left 1 1, release left 1 1", "-, chord 1 1!"),
        ("press right 1 1, release right 0 0", "-, flag 1 1!"),
        ("press left 1 0, release none 1 0", "-, reveal 1 0"),
        # Both buttons chord once, and never open or flag a covered cell.
        (
            "press left 1 0, press right 1 0, release right 1 0, release left 1 0",
            "-, -, chord 1 0!, -",
        ),
        (
            "press right 1 1, press left 1 1, release left 1 1, release right 1 1",
            "-, -, chord 1 1!, -",
        ),
        # The 1.5 click.
        (
            "press right 0 0, move right 1 1, press left 1 1, release left 1 1, release right 1 1",
            "flag 0 0, -, -, chord 1 1, -",
        ),
        # tmux drops presses.
        ("release right 0 0", "flag 0 0"),
        ("release left 1 0", "reveal 1 0"),
        ("press left 1 1, release left 1 1, release right 1 1", "-, chord 1 1!, -"),
        ("move none 0 0, move right 1 1, release left 1 1", "-, flag 0 0, chord 1 1"),
        ("press right 0 0, release left 1 1, release right 1 1", "flag 0 0, chord 1 1, -"),
        ("press left 1 0, release right 1 0, release left 1 0", "-, chord 1 0!, -"),
        # A release was lost, say in a pause.
        ("press left 1 0, move none 0 0, press right 0 0", "-, -, flag 0 0"),
        ("press right 0 0, press right 3 2", "flag 0 0, flag 3 2"),
    ],
)
def test_buttons_make_the_classic_moves(events, actions):
    assert actions_of(opened(), events) == actions


@pytest.mark.parametrize(
    ("events", "sunk"),
    [
        ("press left 3 0", {(3, 0)}),
        ("press left 3 0, move left 2 0", {(2, 0)}),
        ("press left 3 0, move left", set()),
        ("press left 3 0, press right 3 0", {(3, 0), (2, 0), (2, 1), (3, 1)}),
        ("press left 3 0, press right 3 0, release right 3 0", set()),
        ("press right 0 0, press left 0 1", {(0, 1), (1, 0), (0, 2), (1, 2)}),
    ],
)
def test_held_buttons_sink_cells(events, sunk):
    session = opened()
    actions_of(session, events)
    assert set(session.game.controls.sunk) == sunk


def test_a_sunk_cell_is_drawn_flat_and_gives_nothing_away():
    def pressing(layout):
        session = board(layout)
        press(session, "mouse press left 0 0")
        return drawn(session).rows

    assert pressing("*..") == pressing("..*")
    assert str(pressing("*..")).count("·") == 2


def test_keys_act_where_the_pointer_is():
    session = opened()
    press(session, "mouse move none 3 2", "mouse move none", "flag")
    assert session.log[-1][1] == "flag 3 2"


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_mouse_plays_on_the_screen(size):
    driver = Driver("minesweeper", seed=1)
    driver.resize(*size)
    x, y = driver.find("·  ")
    driver.mouse(x, y, "press", "left")
    assert driver.find("·  ") != (x, y)
    assert driver.game.score == 0
    driver.mouse(0, 0, "release", "left")
    assert driver.game.score == 0
    driver.click(x, y)
    assert driver.game.observe()["rows"][0][0] == "0"
