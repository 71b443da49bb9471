import pyte

from arcade.cli.system import local_profile
from arcade.menu.start import start_playing
from arcade.screen.app import App
from arcade.screen.loop import take_turn
from arcade.terminal.window import Window
from tests.support.ports import FakePort
from tests.support.tally import Tally


def shown(port):
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(port.output)
    return screen.display[0].split()[-1], screen.display[2].strip(), screen.buffer[5][0].bg


def test_two_players_share_a_process_each_on_a_port_of_their_own():
    ports = FakePort(b" ", b"", b"w", b""), FakePort(b" ", b" ", b" ", b"")
    seats = []
    for port, name, theme in zip(ports, ("Ann", "Bob"), ("default", "light"), strict=True):
        app = App(local_profile(name=name, theme=theme, clock=port.clock))
        start_playing(app, Tally, {})
        seats.append((app, Window(port, port.clock)))
    for _ in range(2):
        for app, window in seats:
            take_turn(app, window)
    assert [shown(port) for port in ports] == [("Ann", "1", "10121c"), ("Bob", "1", "fbf9f3")]
    for app, window in seats:
        take_turn(app, window)
    assert [(app.pages[0].game.score, app.pages[0].game.status) for app, _ in seats] == [
        (1, "won"),
        (3, "playing"),
    ]
