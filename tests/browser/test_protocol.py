import asyncio
import http.client
import re
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from arcade.core.canvas import Canvas
from arcade.core.style import Look, Role, Style
from arcade.server import cells
from arcade.server.cells import FrameEncoder
from arcade.server.web import is_own_page
from benchmarks.web_client import Grid, WebClient
from tests.support.server import Server, finished
from tests.support.terminal import PATIENCE


def get(server, path):
    link = http.client.HTTPConnection(urlsplit(server.hello["url"]).netloc)
    link.request("GET", path)
    return link.getresponse()


def test_only_the_pages_own_files_are_served(server):
    page = get(server, "/?from=chat")
    assert b'id="screen"' in page.read()
    assert page.getheader("Content-Security-Policy").startswith("default-src 'none'")
    assert get(server, "/main.js").getheader("Content-Type") == "text/javascript; charset=utf-8"
    for path in ("/../web.py", "/%2e%2e/web.py", "/static/main.js", "/ssh_host_key"):
        assert get(server, path).status == 404


@pytest.mark.parametrize("origin", [None, "null", "http://example.org", "http://127.0.0.1:1"])
def test_another_site_cannot_open_a_websocket(server, origin):
    address = f"ws://{urlsplit(server.hello['url']).netloc}"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
        pass


@pytest.mark.parametrize(
    ("origin", "when_open"),
    [
        ("http://192.168.1.4:8222", True),
        ("http://[::1]:8222", True),
        ("http://staffroom:8222", True),
        ("http://staffroom.local:8222", True),
        ("https://arcade.example.org", True),
        ("http://arcade.example.org:8222", False),
        ("http://1.2.3.4.example.org", False),
        ("http://local.example.org", False),
    ],
)
def test_an_open_server_refuses_a_name_that_a_stranger_could_own(origin, when_open):
    host = urlsplit(origin).netloc
    assert is_own_page(origin, host, has_code=True)
    assert is_own_page(origin, host, has_code=False) == when_open


def test_a_wrong_code_shows_nothing_and_is_logged(server):
    async def visit():
        client = await WebClient.join(server.hello["url"] + "x", "Eve")
        await client.socket.wait_closed()
        await client.close()
        return client.news, client.frames

    assert finished(visit()) == ({"needsCode": True}, 0)
    assert "was refused" in server.events("127.0.0.1")
    assert server.events("Eve") == []


def test_nonsense_is_ignored_and_sizes_are_limited(server):
    async def visit():
        client = await WebClient.join(server.hello["url"], size=(10**9, 10**9), bookmark="a b.py")
        for message in ("", "[" * 5000, "{}", b"\xff", '["key", "\\u001b"]', '["key", "\\ud800"]'):
            await client.socket.send(message)
        await client.send("mouse", -(10**9), 10**9, "release", [])
        await client.send("tap", 1.5, None)
        await client.send("paste", "Fay\x1b\n")
        await client.wait_for(" Fay_")
        assert len(client.text.split("\n")) == 100
        await client.press("enter")
        await client.wait_for("Options")
        await client.send("paste", "x" * 9000)
        await client.socket.wait_closed()
        return client.socket.close_code

    assert finished(visit()) == 1009  # too long


def test_frames_stop_until_the_page_has_seen_them(server):
    async def visit():
        client = await WebClient.join(server.hello["url"], "Gus", bookmark="play flappy")
        client.reports_frames = False
        await client.press("space")
        await client.wait_until(lambda: client.frames >= 12)
        await asyncio.sleep(0.3)
        assert client.frames == 12
        await client.send("seen", 4)
        await client.wait_until(lambda: client.frames > 12)
        await client.close()

    finished(visit())


@pytest.mark.parametrize(
    ("name", "keys", "bookmark"),
    [
        ("Ida", ("left", "down", "right", "space"), "play minesweeper"),
        ("Jo", ("y", "down", "down", "down", "enter"), "daily minesweeper"),
    ],
)
def test_a_bookmark_leads_back_to_the_same_round(server, name, keys, bookmark):
    async def visit():
        first = await WebClient.join(server.hello["url"], name)
        await first.press(*keys, "space")
        await first.wait_for("Time 0:01")
        mode = first.text[:25]
        assert (first.news["bookmark"], "beginner" in mode) == (bookmark, False)
        second = await WebClient.join(
            server.hello["url"], name, token=first.news["token"], bookmark=bookmark
        )
        await second.wait_for("Continue your saved round?")
        assert second.text[:25] == mode
        await second.close()

    finished(visit())


def test_a_new_pin_outlasts_keys_and_then_is_one_key_away(tmp_path):
    async def visit(url):
        client = await WebClient.join(url, "Lee")
        await client.wait_for("Your PIN is")
        assert client.text.count("PIN") == 1
        await client.press("e")
        await client.wait_until(lambda: "Your PIN is" not in client.text)
        assert re.search(r"Your PIN: \d{4}$", client.text)
        await client.wait_until(lambda: client.text.endswith("F2 PIN"))
        await client.press("f2")
        await client.wait_for("Your PIN is")
        await client.close()

    with Server(tmp_path, "--web", "hangman", PIN_SHOWN_S=2) as server:
        finished(visit(server.hello["url"]))


def test_a_slow_log_in_and_an_idle_visit_are_ended(tmp_path):
    async def visit(url):
        client = await WebClient.join(url, "Hal")
        await client.wait_until(lambda: "ending" in client.news)
        return client.news["ending"]

    with Server(tmp_path, "--web", IDLE_S=0.3, LOG_IN_S=0.5) as server:
        address = urlsplit(server.hello["url"]).netloc
        silent = connect(f"ws://{address}", origin=f"http://{address}", proxy=None)
        with silent as link, pytest.raises(ConnectionClosed):
            link.recv(PATIENCE)
        assert finished(visit(server.hello["url"])).startswith("No key was pressed")


texts = st.tuples(st.integers(-1, 5), st.integers(0, 3), st.sampled_from(["a", "語", "e\u0301█"]))


@given(st.lists(st.tuples(st.integers(4, 5), st.lists(texts))))
def test_frames_add_up_to_the_canvas(pictures):
    encoder, grid = FrameEncoder(), Grid()
    for width, marks in pictures:
        canvas = Canvas(width, 4)
        for mark in marks:
            canvas.text(*mark)
        if frame := encoder.frame(canvas, "default"):
            grid.take(frame)
        assert grid.lines() == canvas.lines()
        assert encoder.frame(canvas, "default") == {}


def test_the_table_of_cells_does_not_grow_for_ever(monkeypatch):
    monkeypatch.setattr(cells, "_MOST_CELLS", 3)
    encoder, grid = FrameEncoder(), Grid()
    for letter in "abcdefgh":
        canvas = Canvas(1, 1)
        canvas.text(0, 0, letter)
        grid.take(encoder.frame(canvas, "default"))
        assert (grid.lines(), len(grid.cells) <= 4) == ([letter], True)


@pytest.mark.parametrize(
    ("theme", "is_ascii", "expected"),
    [
        ("light", False, ("─", "#C01F2F", "#14752F")),
        ("mono", False, ("─", "#10121C", "#ECEFF8")),
        ("default", True, ("-", "#FF6470", "#5CE084")),
    ],
)
def test_themes_and_ascii_apply(theme, is_ascii, expected):
    canvas = Canvas(1, 1, Look(ascii=is_ascii))
    canvas.text(0, 0, "─", Style(Role.RED, Role.GOOD))
    [cell] = FrameEncoder().frame(canvas, theme)["cells"]
    assert (cell["glyph"], cell["ink"], cell["paper"]) == expected


def test_a_bookmark_leads_back_to_the_arena(server):
    async def visit():
        first = await WebClient.join(server.hello["url"], "Kim")
        await first.press("j")
        await first.wait_for("just watch")
        place = {key: first.news[key] for key in ("name", "token", "bookmark")}
        second = await WebClient.join(server.hello["url"], **place)
        await second.wait_for("just watch")
        await second.close()

    finished(visit())
