import asyncio
import math
import socket
import stat
from contextlib import closing
from unittest import mock

import asyncssh
import pytest

from arcade.core.errors import BadFile
from arcade.server import limits
from arcade.server.gate import Gate, join_code
from arcade.server.ssh import KEY_FILE, host_key
from tests.support.server import CODE, LOOPBACK, finished
from tests.support.terminal import PATIENCE


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def test_the_host_key_is_made_once_for_its_owner_alone(tmp_path):
    folder = tmp_path / "new"
    first = host_key(str(folder)).get_fingerprint()
    assert [path.name for path in folder.iterdir()] == [KEY_FILE]
    assert stat.S_IMODE((folder / KEY_FILE).stat().st_mode) == 0o600
    (folder / KEY_FILE).chmod(0o644)
    assert host_key(str(folder)).get_fingerprint() == first
    assert stat.S_IMODE((folder / KEY_FILE).stat().st_mode) == 0o600


def test_a_damaged_host_key_is_reported_and_kept(tmp_path):
    (tmp_path / KEY_FILE).write_text("oops")
    with pytest.raises(BadFile, match="is not a private key"):
        host_key(str(tmp_path))
    assert (tmp_path / KEY_FILE).read_text() == "oops"


def test_the_fingerprint_is_that_of_the_key_shown_to_visitors(server):
    with server.visit("Fay") as fay:
        shown = fay.ssh.get_server_host_key().get_fingerprint()
    assert server.hello == {
        "address": LOOPBACK,
        "port": server.port,
        "code": CODE,
        "fingerprint": shown,
        "url": None,
    }


def test_guessing_a_random_code_takes_thousands_of_years():
    codes = [join_code("", pytest.fail) for _ in range(1000)]
    assert len(set(codes)) == len(codes)
    possible = math.prod(len(set(place)) for place in zip(*codes, strict=True))
    assert possible / limits.CODES_A_SECOND / (365 * 24 * 3600) > 8000


def test_codes_are_checked_one_at_a_time_and_a_wrong_one_delays_no_other(monkeypatch):
    async def check():
        asleep, most_asleep, real_sleep = [], 0, asyncio.sleep

        async def sleep(seconds):
            nonlocal most_asleep
            if seconds == limits.WRONG_CODE_DELAY_S:
                await asyncio.Event().wait()
            asleep.append(seconds)
            most_asleep = max(most_asleep, len(asleep))
            await real_sleep(0)
            asleep.pop()

        monkeypatch.setattr(asyncio, "sleep", sleep)
        gate, link = Gate("right", mock.Mock()), mock.Mock()
        wrong = [asyncio.create_task(gate.accepts(f"é{number}", link)) for number in range(5)]
        await real_sleep(0)
        assert await asyncio.wait_for(gate.accepts("R-ig – HT ", link), PATIENCE)
        assert most_asleep == 1
        assert not any(task.done() for task in wrong)

    asyncio.run(check())


def test_only_the_code_lets_anyone_in_and_a_connection_has_three_tries(serve):
    class Guesser(asyncssh.SSHClient):
        def __init__(self, *codes):
            self.codes = list(codes)

        def password_auth_requested(self):
            return self.codes.pop(0)

    def tries(*codes):
        return {"password": None, "client_factory": lambda: Guesser(*codes)}

    with serve(code="", WRONG_CODE_DELAY_S=0) as server:
        code = server.hello["code"]
        for log_in in ({"password": CODE}, {"password": None, "keys": [new_key()]}):
            with pytest.raises(asyncssh.PermissionDenied):
                server.run("Ada", **log_in)
        with pytest.raises(asyncssh.PermissionDenied, match="Wrong join code"):
            server.run("Ada", **tries("a", "b", "c", code))
        assert server.run("Ada", **tries("a", "b", code.upper().replace("-", ""))).exit_status == 0
        assert server.events("'Ada'") == ["was refused"] * 6


def is_dropped(connection):
    connection.settimeout(PATIENCE)
    try:
        while connection.recv(4096):
            pass
    except ConnectionResetError:
        pass
    return True


def test_a_connection_that_never_begins_to_play_is_dropped(serve):
    with serve(LOG_IN_S=1.5) as server, server.visit("Ada", "sprint") as ada:
        logged_in = finished(server.connect("Ben"))
        with socket.create_connection((LOOPBACK, server.port)) as silent:
            assert is_dropped(silent)
        finished(logged_in.wait_closed())
        ada.press("s")
        ada.wait_for("1 steps")
        assert server.events(LOOPBACK) == ["was refused"] * 2


def test_silent_connections_cannot_keep_a_visitor_out(serve):
    with serve(MOST_LOGGING_IN=2) as server:
        first, second = (socket.create_connection((LOOPBACK, server.port)) for _ in range(2))
        with closing(first), closing(second):
            assert server.run("Ada").exit_status == 0
            assert is_dropped(first)


def test_a_class_that_logs_in_together_all_get_in(server):
    async def log_in_together(pupils):
        all_are_asked = asyncio.Barrier(pupils)

        async def typed_code():
            await all_are_asked.wait()
            return CODE

        joining = (server.connect(f"Pupil{n}", password=typed_code) for n in range(pupils))
        connections = await asyncio.gather(*joining)
        for ssh in connections:
            ssh.close()
        return len(connections)

    assert finished(log_in_together(30)) == 30
