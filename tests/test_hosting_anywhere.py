"""Hosting with nothing that only Unix has, so that `make test-windows` runs it too."""

import asyncio
import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import asyncssh
import pytest
from websockets.asyncio.client import connect

PATIENCE = 60


@pytest.fixture(scope="module")
def hello(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("host"))
    command = [sys.executable, "-m", "arcade", "serve", "--web", "--port", "0", "--json"]
    env = os.environ | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.terminate()


def log_in(hello, name):
    own_only = dict.fromkeys(("known_hosts", "client_keys", "agent_path", "config", "gss_host"))
    return asyncssh.connect(
        hello["address"], hello["port"], username=name, password=hello["code"], **own_only
    )


def finished(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


def test_a_worker_lays_a_board_and_its_owner_comes_back_to_it(hello):
    async def visit(command, typed):
        async with log_in(hello, "Ada") as ssh:
            return await ssh.run(command, input=typed)

    first = finished(visit("minesweeper --no-guess", "reveal 4 4\n"))
    pin = re.match(r"Your PIN is (\d{4})", first.stdout)[1]
    again = finished(visit(f"minesweeper --no-guess --pin {pin}", "quit\n"))
    assert "Ada has a saved round" in again.stdout


def test_the_full_screen_moves(hello):
    async def visit():
        async with log_in(hello, "Ben") as ssh:
            process = await ssh.create_process("flappy", term_type="xterm", term_size=(80, 24))
            process.stdin.write(" ")
            for _ in range(10):
                await process.stdout.readuntil("\x1b[?2026l")
            process.stdin.write("\x03")
            with suppress(BrokenPipeError):
                return (await process.wait()).exit_status

    assert finished(visit()) == 130


def test_a_browser_is_given_its_name_and_a_frame(hello):
    link = urlsplit(hello["url"])

    async def visit():
        address, origin = f"ws://{link.netloc}/", f"http://{link.netloc}"
        async with connect(address, origin=origin, proxy=None) as socket:
            await socket.send(json.dumps(["join", link.fragment, "Cy", "", "", 80, 24]))
            news = {}
            while not {"token", "rows"} <= news.keys():
                news |= json.loads(await socket.recv())
            return news["size"]

    assert finished(visit()) == [80, 24]
