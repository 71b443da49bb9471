"""A visitor can only play."""

import re
from unittest import mock

import asyncssh
import pytest

from tests.support.server import LOOPBACK, Server, finished, until


@pytest.mark.parametrize(
    "command",
    [
        "sh",
        "scores",
        "history",
        "marks",
        "serve",
        "check words list.txt",
        "edit maze new.txt",
        "race list.txt",
        "replay list.txt",
        "list.py",
        "hangman; ls",
        "hangman --words list.txt",
        "hangman --stats new.txt",
        "hangman --record=new.txt",
        "hangman --name Ben",
        "hangman --two-players --friend Ben",
        "hangman --lesson",
        "nibbler --maze list.txt",
        "minesweeper --board list.txt",
        "minesweeper --size 255x255",
        "daily hangman --json",
        "daily hangman --seed 1",
        "hangman '",
        "hangman " + "x" * 1000,
    ],
    ids=lambda command: command[:40],
)
def test_a_command_that_is_not_play_is_refused(server, command):
    (server.folder / "list.txt").write_text("otter\n")
    (server.folder / "list.py").write_text("open('new.txt', 'w')\n")
    refused = server.run("Eve", command)
    assert (refused.exit_status, refused.stdout) == (2, "")
    assert re.fullmatch(r"arcade: .*\n", refused.stderr)
    assert not (server.folder / "new.txt").exists()


def test_help_offers_only_what_is_allowed(server):
    assert "race [GAME] | daily [GAME]" in server.run("Eve", "help").stdout
    help = server.run("Eve", "hangman --help").stdout
    assert "--pack" in help
    assert not re.search("FILE|--name|--friend", help)


def test_there_is_no_transfer_forwarding_or_second_session(server):
    with server.visit("Eve") as eve:
        own_socket = str(server.folder / "socket")
        for request in (
            eve.ssh.open_connection(LOOPBACK, server.port),
            eve.ssh.forward_remote_port(LOOPBACK, 0, LOOPBACK, server.port),
            eve.ssh.open_unix_connection(own_socket),
            eve.ssh.forward_remote_path(own_socket, own_socket),
            eve.ssh.create_process(),
        ):
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                finished(request)
        eve.wait_for("Hangman")

    async def transfer():
        async with await server.connect("Eve") as ssh:
            await ssh.start_sftp_client()

    with pytest.raises(asyncssh.ChannelOpenError):
        finished(transfer())


def test_a_visitors_environment_is_ignored(server):
    elsewhere = server.folder / "elsewhere"
    sent = [f"-oSetEnv=XDG_DATA_HOME={elsewhere}"]
    assert server.ssh("Env", "sprint", typed="win\n", options=sent).returncode == 0
    assert "Env" in [row["name"] for row in server.arcade("scores")]
    assert not elsewhere.exists()


def test_a_name_and_a_terminal_type_are_only_text(server):
    before = set(server.folder.rglob("*"))
    with server.visit("../x'; --", "hangman --classic", term="../../term") as odd:
        odd.press("e", "enter", "\x04")
        odd.wait_for_exit()
    with server.visit("../y", term="../../xterm") as odd:
        odd.wait_until(lambda: "hangman" in odd.text.lower())
    assert {path.name[:9] for path in set(server.folder.rglob("*")) - before} <= {"arcade.db"}
    with mock.patch("asyncssh.connection.saslprep", str), pytest.raises(asyncssh.Error):
        server.run("\x1b[2J")
    assert "at least one character" in server.run(" ").stderr


def test_a_round_writes_no_file_but_the_store(serve, tmp_path):
    (tmp_path / "list.txt").write_text("otter\n")
    with serve("hangman", "--words", "list.txt") as server:
        before = set(tmp_path.rglob("*"))
        assert "played" in server.run("Ada", typed="solve otter\n").stdout
    assert {path.name[:9] for path in set(tmp_path.rglob("*")) - before} <= {"arcade.db"}


def test_the_hosts_file_is_never_named_and_its_faults_go_to_the_log(serve, tmp_path):
    words = tmp_path / "private-list.txt"
    words.write_text("otter\n")
    with serve("hangman", "--words", words) as server, server.visit("Ben") as ben:
        seen = server.run("Ada", typed="solve otter\n").stdout
        ben.wait_for("HANGMAN")
        words.write_text("")
        failed = server.run("Ada")
        assert failed.exit_status == 1
        ben.press("tab", "r")
        ben.wait_until(lambda: "host" in ben.text)
        until(lambda: "Ben: " in server.errors and "Ada: " in server.errors)
        assert "private-list.txt" in server.errors
    with serve() as server, server.visit("Cy") as cy:
        cy.wait_for("Scores")
        cy.press("c")
        cy.wait_for("Ada")
    for shown in (seen, failed.stdout, failed.stderr, ben.output.decode(), cy.output.decode()):
        assert "private-list" not in shown


def test_a_crash_is_the_hosts_news_and_names_no_file(server):
    in_lines = server.run("Crash", "sprint", "crash\n")
    with server.visit("Crash", "sprint") as crash:
        crash.press("c")
        assert crash.wait_for_exit() != 0
        assert crash.is_restored()
    assert "sprint.py" not in in_lines.stdout + in_lines.stderr + crash.output.decode()
    until(lambda: server.errors.count("cannot read") >= 2)


def test_the_menu_offers_no_file_and_no_other_name(server):
    with server.visit("Menu", size=(120, 50)) as menu:
        menu.wait_for("Pack")
        menu.press("o")
        menu.wait_for("Teaching")
        seen = menu.text
        for option in ("Ghost", "Grow", "First"):
            menu.press("q", "right", "o")
            menu.wait_for(option)
            seen += menu.text
        assert not re.search(r"\b(Words|Friend|Lesson|Roster|Maze|Board)  ", seen)
        menu.press("q", "n", "Ben", "enter", "\x03")
        menu.wait_for_exit()
    assert "Ben" not in {row["name"] for row in server.arcade("history")}


def test_a_visitor_stores_nothing_as_another_and_sees_only_their_own_history(serve):
    with serve() as server:
        server.run("Ada", "hangman --two-players", "hide otter\nsolve otter\n" * 2)
        assert {row["name"] for row in server.arcade("history")} == {"Ada"}
        for name, is_shown in (("Ada", True), ("Ben", False)):
            with server.visit(name) as visitor:
                visitor.wait_for("Hangman")
                visitor.press("c")
                visitor.wait_for("Misses" if is_shown else "not played this")
                assert ("otter" in visitor.text) == is_shown


def test_a_plug_in_is_offered_only_if_the_host_names_it(tmp_path, serve):
    with Server(tmp_path) as server:
        assert server.run("Ada", "sprint").exit_status == 2
        assert "sprint" not in server.run("Ada").stdout
    with Server(tmp_path, "sprint") as server:
        assert "steps: 1" in server.run("Ada", typed="step\n").stdout
