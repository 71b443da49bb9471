"""The web transport: the page's few files, and the WebSocket that the page then opens."""

import asyncio
import json
import re
import socket
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve

from arcade.core.text import printable, quoted
from arcade.server import limits
from arcade.server.browser import Browser
from arcade.server.connection import DROPPED, window_size
from arcade.server.gate import Link
from arcade.server.visitors import Visitors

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
            reading = asyncio.create_task(_read(page, browser))
            _, last_words = await visitors.visit(browser)
            browser.send({"ending": last_words})
            reading.cancel()


async def _log_in(visitors: Visitors, page: ServerConnection, link: Link) -> Browser | None:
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


async def _read(page: ServerConnection, browser: Browser) -> None:
    try:
        with suppress(ConnectionClosed):
            async for message in page:
                await browser.receive(_parsed(message))
    finally:
        browser.dismiss(DROPPED)


def _parsed(message: str | bytes) -> object:
    try:
        return json.loads(message)
    except (ValueError, RecursionError):
        return None
