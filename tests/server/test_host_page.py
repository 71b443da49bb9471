import re
from contextlib import contextmanager
from unittest import mock

import pytest
import segno

from arcade.cli.system import local_profile
from arcade.core.style import Role
from arcade.screen.app import App
from arcade.server.address import Invitation
from arcade.server.host_page import HostPage
from tests.support.server import CODE, Server
from tests.support.terminal import arcade


@contextmanager
def hosting(folder, *arguments):
    """Yield the host's terminal, and a `Server` through which to visit."""
    server = Server.__new__(Server)
    env = {"ARCADE_CODE": CODE, "XDG_DATA_HOME": str(folder / "data")}
    with arcade("serve", "--port", "0", *arguments, env=env) as host:
        if "--lesson" in arguments:
            host.wait_for("For the teacher")
            host.press("enter")
        host.wait_for("Nobody is here yet")
        server.folder, server.port = folder, int(re.search(r"-p (\d+)", host.text)[1])
        yield host, server


def test_the_host_lets_in_removes_renews_plays_and_closes(tmp_path):
    with hosting(tmp_path) as (host, server):
        assert "arcade serve --listen 0.0.0.0 --port 0" in host.text
        pin = re.search(r"\d{4}", server.run("Ada").stdout)[0]
        with server.visit("Ada", "--text", is_owner=False) as ada:
            host.wait_for("1 waiting")
            host.press("a")
            ada.wait_for("4. minesweeper")
            host.wait_for("1 here")
            host.press("tab")
            host.wait_for("show PIN")
            assert f"is {pin}" not in host.text
            host.press("space")
            host.wait_for(f"The PIN of Ada is {pin}")
            host.press("x", "x")
            ada.wait_for_exit()
            assert "The host has removed you" in ada.text
        assert "removed" in server.run("Ada").stderr
        host.press("enter")
        host.wait_until(lambda: "let in" not in host.text)
        with server.visit("Ada", is_owner=False) as ada:
            host.wait_for("waits")
            host.press("enter")
            ada.wait_for("Minesweeper")
            host.press("\x7f", "\x7f")
            host.wait_for("The PIN of Ada is")
            ada.press("n")
            ada.wait_for("The host can tell you your PIN")
            assert "not the PIN" in server.run("Ada").stderr
            host.press("q", "enter", "Ms Lee", "enter")
            host.wait_for("Minesweeper")
            assert "is taken" in server.run("Ms Lee").stderr
            host.press("q")
            host.wait_for("Ms Lee left")
            host.press("tab", "down", "x", "x")
            host.wait_for("removed")
            host.press("q", "q", "q")
            assert host.wait_for_exit() == 0
            assert host.is_as_it_was()
            ada.wait_for_exit()
            assert "The host has closed the arcade" in ada.text
    with Server(tmp_path) as again:
        assert "removed" in again.run("Ms Lee").stderr


def test_a_lessons_marks_show_on_request_and_ctrl_c_closes(tmp_path):
    (tmp_path / "week.txt").write_text("otter\n")
    with hosting(tmp_path, "hangman", "--lesson", "--words", str(tmp_path / "week.txt")) as pair:
        host, server = pair
        server.run("Ada", typed="solve oter\nsolve otter\n")
        host.wait_for("Ada left")
        assert "oter" not in host.text
        host.press("m")
        host.wait_for("oter")
        host.press("\x03")
        assert host.wait_for_exit() == 130


@pytest.mark.parametrize(("size", "scale"), [((80, 24), 1), ((160, 48), 2)])
def test_the_qr_code_is_the_link_and_a_full_arcade_fits(size, scale):
    invitation = Invitation("0.0.0.0", "192.168.100.131", 2222, 8222, CODE, "SHA256:" + "x" * 43)
    visitors = mock.MagicMock(here={}, **{"door.waiting": {}, "log.latest": ("", False)})
    for number in range(300):
        visitors.here[f"{number:03}"] = mock.Mock()
        visitors.here[f"{number:03}"].name = f"Pupil {number}"
    app = App(local_profile())
    app.size = size
    app.open(HostPage(app, visitors, invitation))
    canvas = app.draw()
    halves = [
        [role is Role.BLACK for role in roles if role in (Role.BLACK, Role.WHITE)]
        for row in canvas.rows
        for roles in ([style.paper for _, style in row], [style.ink for _, style in row])
    ]
    drawn = [row[::scale] for row in halves if row][::scale]
    expected = [list(map(bool, row)) for row in segno.make_qr(invitation.url).matrix_iter(border=2)]
    assert drawn[: len(expected)] == expected
    text = "\n".join(canvas.lines())
    assert invitation.url in text
    assert re.search(r"300 here\n.*Pupil 0, Pupil 1, (.*\n)+.*…\n", text)
