from tests.support.command import write_config
from tests.support.terminal import arcade


def test_a_flight_on_a_terminal_becomes_the_next_ghost():
    with arcade("flappy", "--ghost") as terminal:
        terminal.wait_for("No ghost yet")
        terminal.click(40, 10)
        terminal.wait_for("You hit a pipe with a score of 0.")
    write_config("motion = false")  # one tumble in real time is enough
    with arcade("flappy", "--ghost") as terminal:
        terminal.wait_for("The ghost scored 0 on these pipes")
        terminal.press("space")
        terminal.wait_for("A tie with the ghost.")
