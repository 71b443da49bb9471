"""The web transport: the page's few files, and a WebSocket that takes events and gives frames."""

import asyncio
import json
import re
import socket
from collections import deque
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import get_args
from urllib.parse import unquote

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import Server, ServerConnection, broadcast, serve

from arcade import Button, Canvas, Json, printable, quoted
from arcade.core.canvas import follower_at, is_wide_button
from arcade.core.keys import NAMED_KEYS
from arcade.core.session import Clock
from arcade.server import limits
from arcade.server.cells import FrameEncoder
from arcade.server.connection import DROPPED, Connection, window_size
from arcade.server.gate import Link
from arcade.server.visitors import Visitors
from arcade.terminal.capabilities import TRUE_COLOUR
from arcade.terminal.events import Event, Mouse, Notice, Paste, Press, Screen

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {
    "/" + path.name.removesuffix("index.html"): (_TYPES[path.suffix], path.read_text("utf-8"))
    for path in Path(__file__).with_name("static").iterdir()
    if path.suffix in _TYPES
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_LOCAL_HOST = re.compile(r"([\d.]+|\[.+\]|[^.]+|.+\.(local|lan|internal|home\.arpa))(:\d+)?")
"""An address, or a name that no stranger can register."""
_LONGEST_MESSAGE = 8 * 1024
_MOST_UNSEEN_FRAMES = 12
"""Enough for every frame on a link with a delay of 130 ms, as the page reports each fourth."""
_EVENTS_A_TURN = 50
_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


async def listen(listener: socket.socket, visitors: Visitors) -> Server:
    """Start taking visitors."""
    return await serve(
        partial(_visit, visitors),
        sock=listener,
        process_request=partial(_answer, visitors),
        server_header=None,
        compression=None,  # the limit on input counts bytes as they arrive
        max_size=_LONGEST_MESSAGE,
        max_queue=None,  # `Link` alone decides when to stop reading
        ping_interval=limits.KEEPALIVE_S,
        ping_timeout=3 * limits.KEEPALIVE_S,
        close_timeout=limits.CLOSING_S,
    )


def _answer(visitors: Visitors, page: ServerConnection, request: Request) -> Response | None:
    """Return a file or a refusal, or None to let a WebSocket open."""
    if "Upgrade" in request.headers:
        origin, host = (", ".join(request.headers.get_all(name)) for name in ("Origin", "Host"))
        if is_own_page(origin, host, has_code=visitors.gate.code is not None):
            return None
        why = f"A page at {quoted(origin)} may not join {quoted(host)}."
        visitors.log.refusal(page.remote_address[0], why)
        return page.respond(HTTPStatus.FORBIDDEN, why)
    if not (found := _FILES.get(request.path.partition("?")[0])):
        return page.respond(HTTPStatus.NOT_FOUND, "There is no such page.")
    response = page.respond(HTTPStatus.OK, found[1])
    del response.headers["Content-Type"]
    response.headers.update(_HEADERS | {"Content-Type": f"{found[0]}; charset=utf-8"})
    return response


def is_own_page(origin: str, host: str, *, has_code: bool) -> bool:
    """Whether a WebSocket comes from our page. Browsers let any site open one to any address.

    A site can also point its own name at this machine, and so seem to be our page. It can then
    show no certificate for that name and knows no join code, but with neither it must be refused.
    """
    if origin == f"https://{host}":
        return True
    return origin == f"http://{host}" and (has_code or bool(_LOCAL_HOST.fullmatch(host)))


async def _visit(visitors: Visitors, page: ServerConnection) -> None:
    with suppress(ConnectionClosed):
        link = visitors.gate.begin_log_in(page.transport)
        try:
            browser = await _log_in(visitors, page, link)
        finally:
            visitors.gate.end_log_in(link)
        if browser:
            reading = asyncio.create_task(browser.read())
            _, last_words = await visitors.visit(browser)
            browser.send({"ending": last_words})
            reading.cancel()


async def _log_in(visitors: Visitors, page: ServerConnection, link: Link) -> "Browser | None":
    """Read the page's first message, and check its join code. A connection has one try."""
    match _parsed(await page.recv()):
        case ["join", str(code), str(name), str(token), str(bookmark), int(width), int(height)]:
            is_given = code or not visitors.gate.code  # The bare address is no wrong try.
            if is_given and await visitors.gate.accepts(unquote(code), link):
                cookie = f"arcade-{visitors.store_id}"  # Cookies take no heed of ports.
                cookies = ";".join(page.request.headers.get_all("Cookie") if page.request else [])
                browser = Browser(page, link, cookie, window_size(width, height))
                browser.name, browser.bookmark = printable(name), lambda: bookmark
                browser.token = token or cookies.partition(f"{cookie}=")[2].partition(";")[0]
                return browser
            await page.send(json.dumps({"needsCode": True}))
    return None


def _parsed(message: str | bytes) -> object:
    try:
        return json.loads(message)
    except (ValueError, RecursionError):
        return None


class Browser(Connection, Screen):
    """Both the connection and the `Screen` of one tab."""

    colours = TRUE_COLOUR
    _clock: Clock

    def __init__(
        self, page: ServerConnection, link: Link, cookie: str, size: tuple[int, int]
    ) -> None:
        """`cookie` is the name under which the browser keeps its token for this server."""
        super().__init__(link.address)
        self._page, self._link, self._cookie, self.size = page, link, cookie, size
        link.on_drained = self.wake
        self._way_back: Json = {}
        """What the page has been told to join with next time."""
        self._encoder = FrameEncoder()
        self._canvas = Canvas(0, 0)
        self._unseen_frames = 0
        self._queue: deque[Event] = deque()
        self._has_touch_acted = False

    def send(self, message: Json) -> None:
        """Send a message, whether or not the link is backed up."""
        broadcast([self._page], _as_json(message))  # needs no `await`

    def screen(self, clock: Clock) -> "Browser":
        self._clock = clock
        return self

    # From the page

    async def read(self) -> None:
        """Take the page's messages until it goes."""
        try:
            with suppress(ConnectionClosed):
                async for message in self._page:
                    self._take(_parsed(message))
                    if len(self._queue) > _EVENTS_A_TURN:
                        await asyncio.sleep(0)
        finally:
            self.dismiss(DROPPED)

    def _take(self, message: object) -> None:
        """A message that is not of the protocol is ignored, like an unknown key."""
        match message:
            case ["seen", int(frames)]:
                if not self.is_ready():
                    self.wake()
                self._unseen_frames = max(0, self._unseen_frames - frames)
                return
            case ["size", int(width), int(height)]:
                self.size = window_size(width, height)
                self._queue.append(Notice.RESIZED)
            case ["pause"]:  # No key means that on every page, and a notice does.
                self._queue.append(Notice.CONTINUED)
            case _:
                self.note_activity()
                self._queue += self._input_in(message)
        self.wake()

    def _input_in(self, message: object) -> list[Event]:
        match message:
            case ["key", str(key)] if key in NAMED_KEYS or (len(key) == 1 and key.isprintable()):
                return [Press(key)]
            case ["paste", str(text)]:
                return [Paste("".join(filter(str.isprintable, text[: limits.LONGEST_COMMAND])))]
            case ["mouse", int(x), int(y), "press" | "release" | "move" as kind, button]:
                known = (each for each in get_args(Button) if each == button)
                return [Mouse(x, y, kind, next(known, None))]
            case ["touch", int(x), int(y)]:  # A flap must not wait for the finger to lift.
                self._has_touch_acted = is_wide_button(self._canvas, x, y)
                return _click(x, y, "left") if self._has_touch_acted else []
            case _ if self._has_touch_acted:
                pass
            case ["hold", int(x), int(y)]:  # Where the right button does nothing, it is a slow tap.
                if follower_at(self._canvas, x, y) or self._canvas.click(x, y, "right"):
                    self._has_touch_acted = True
                    return _click(x, y, "right")
            case ["tap", int(x), int(y)]:
                return _click(x, y, "left")
            case ["swipe", "left" | "right" | "up" | "down" as way]:
                return [Press(way)]
        return []

    # For the loop

    def _receive(self, until_ms: int | None) -> None:
        self.sleep(None if until_ms is None else max(0, until_ms - self._clock()) / 1000)

    def is_ready(self) -> bool:
        is_behind = self._unseen_frames >= _MOST_UNSEEN_FRAMES or self._link.is_backed_up
        return self.sleeper.has_turn and not is_behind

    def show(self, canvas: Canvas, theme: str) -> None:
        self._canvas = canvas
        way_back = {"name": self.name, "token": self.token, "bookmark": self.bookmark()}
        if way_back != self._way_back:
            self._way_back = way_back
            self.send(way_back | {"cookie": self._cookie})
        if frame := self._encoder.frame(canvas, theme):
            self._unseen_frames += 1
            self.send(frame)

    def copy(self, text: str) -> None:
        self.send({"copy": text})


def _click(x: int, y: int, button: Button) -> list[Event]:
    return [Mouse(x, y, "press", button), Mouse(x, y, "release", button)]
