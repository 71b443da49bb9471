"""A light stand-in for the browser's page. It speaks the protocol of docs/formats.md."""

import asyncio
import json
from contextlib import suppress
from urllib.parse import urlsplit

from websockets import ConnectionClosed
from websockets.asyncio.client import connect

_FRAMES_A_REPORT = 4


class Grid:
    """The screen that frames describe."""

    def __init__(self):
        self.cells, self.rows = [], []

    def take(self, frame):
        if "size" in frame:
            width, height = frame["size"]
            self.cells, self.rows = [], [[None] * width] * height
        self.cells += frame["cells"]
        for y, *changes in frame["rows"]:
            self.rows[y] = list(self.rows[y if changes else y - 1])
            for x, number in zip(*changes, strict=True):
                self.rows[y][x] = self.cells[number]

    def lines(self):
        return ["".join(cell["glyph"] for cell in row).rstrip() for row in self.rows]


class WebClient:
    """One visitor. Frames are counted as they come, and decoded only when `text` is read."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = 0
        self.reports_frames = True
        self.on_frame = lambda: None
        self.news = {}
        """The latest of every message that is no frame, such as `token` or `ending`."""
        self._grid, self._undecoded = Grid(), []
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, url, name="", size=(80, 24), token="", bookmark=""):
        """Open the link that the server gave. A bookmark such as `play flappy` opens that game."""
        link = urlsplit(url)
        options = {"compression": None, "ping_interval": None, "proxy": None, "max_size": None}
        client = cls(
            await connect(f"ws://{link.netloc}/", origin=f"http://{link.netloc}", **options)
        )
        await client.send("join", link.fragment, name, token, bookmark, *size)
        return client

    async def send(self, *message):
        await self.socket.send(json.dumps(message))

    async def press(self, *keys):
        for key in keys:
            await self.send("key", key)

    @property
    def text(self):
        for frame in self._undecoded:
            self._grid.take(json.loads(frame))
        self._undecoded.clear()
        return "\n".join(self._grid.lines())

    async def wait_until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not condition():
                assert not self._reading.done(), f"the visit ended: {self.news}\n{self.text}"
                self._changed.clear()
                await self._changed.wait()

    async def wait_for(self, text):
        await self.wait_until(lambda: text in self.text)

    async def close(self):
        await self.socket.close()
        await self._reading

    async def _read(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                self._changed.set()
                if not message.startswith(('{"size"', '{"rows"')):
                    self.news |= json.loads(message)
                    continue
                self.frames += 1
                self._undecoded.append(message)
                self.on_frame()
                if self.reports_frames and self.frames % _FRAMES_A_REPORT == 0:
                    await self.send("seen", _FRAMES_A_REPORT)
        self._changed.set()
