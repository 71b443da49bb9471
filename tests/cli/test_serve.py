import os
import signal
import socket
import subprocess
import sys
from unittest import mock

import pytest

from arcade.server.address import Invitation, listen_on, reachable
from tests.support.command import converse, finish, run, spawn


def test_on_loopback_it_prints_what_to_share_and_how_to_open_it_up():
    server = spawn("serve", "--port", "0", "flappy", env=os.environ | {"ARCADE_CODE": "short"})
    try:
        converse(server, "", "Only this machine can join")
        converse(server, "", "arcade serve --listen 0.0.0.0 --port 0 flappy")
    finally:
        server.send_signal(signal.SIGTERM)
    assert finish(server).err == "arcade: ARCADE_CODE could be guessed. Use 8 characters or more.\n"


def test_the_invitation_has_an_address_that_other_devices_can_reach():
    with mock.patch("socket.socket") as probe:
        probe().__enter__().getsockname.return_value = ("192.168.1.31", 50000)
        hosts = [*map(reachable, ("0.0.0.0", "::", "10.0.0.7"))]
    assert hosts == ["192.168.1.31", "192.168.1.31", "10.0.0.7"]
    invitation = Invitation("0.0.0.0", hosts[0], 2222, 8222, "a b#", "SHA256:x")
    assert invitation.as_text().splitlines()[2:10] == [
        "    ssh -t -p 2222 NAME@192.168.1.31",
        "",
        "Or open this link in a browser:",
        "",
        "    http://192.168.1.31:8222/#a%20b%23",
        "",
        "Join code:    a b#",
        "Fingerprint:  SHA256:x",
    ]
    assert "Only this machine" not in invitation.as_text()
    assert invitation._replace(host="::1", code=None).url == "http://[::1]:8222/"


def test_every_ipv6_address_means_both_families():
    with mock.patch("socket.create_server") as create:
        for address in ("::", "::1", "0.0.0.0"):
            listen_on(address, 0, "--port")
    assert [call.kwargs["dualstack_ipv6"] for call in create.call_args_list] == [True, False, False]


@pytest.mark.parametrize("code", ["שלום2", "secret🙂", "- - -"])
def test_a_code_that_nobody_could_give_is_refused_at_the_start(code, monkeypatch):
    monkeypatch.setenv("ARCADE_CODE", code)
    with mock.patch("asyncio.run", side_effect=AssertionError):
        ran = run("serve", "--port", "0")
    assert (ran.status, "cannot carry" in ran.err) == (2, True)


def test_a_port_in_use_costs_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = finish(spawn("serve", "--port", taken.getsockname()[1]))
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert "address already in use" in ran.err


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--most", "0"], 2, "most must be"),
        (["--lesson-only", "hangman"], 2, "is for a lesson"),
        (["hangman", "--shuffle"], 2, "is for a lesson"),
        (["chess"], 2, "no game 'chess'"),
        (["hangman", "--name", "Ada"], 2, "has no option '--name'"),
        (["hangman", "--words", "gone.txt"], 1, "gone.txt"),
        (["hangman", "--words", "."], 1, "not an ordinary file"),
        (["minesweeper", "--mines", "999"], 2, "mines must be"),
    ],
)
def test_a_bad_choice_stops_the_host_before_anyone_can_come(arguments, status, cause):
    with mock.patch("asyncio.run", side_effect=AssertionError):
        ran = run("serve", "--port", "0", *arguments)
    assert ran.status == status
    assert cause in ran.err


def test_without_the_extra_it_says_how_to_add_it():
    with mock.patch("arcade.cli.serve.find_spec", return_value=None):
        ran = run("serve", "--port", "0")
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert ".[serve" in ran.err


def test_playing_alone_imports_none_of_it():
    script = "import sys, arcade.cli; arcade.cli.main([]); print(*sys.modules)"
    typed = {"input": "hangman\nguess e\n", "capture_output": True, "text": True}
    imported = set(subprocess.run([sys.executable, "-c", script], **typed).stdout.split())
    assert "arcade.games.hangman.game" in imported
    assert not imported & {"arcade.server", "arcade.cli.serve", "asyncssh"}
