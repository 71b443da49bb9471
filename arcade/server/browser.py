"""A visitor's browser as the loop sees it: messages become events, and canvases become frames."""

import asyncio
import json
from collections import deque
from typing import get_args

from websockets.asyncio.server import ServerConnection, broadcast

from arcade.core.canvas import Button, Canvas, follower_at, is_wide_button
from arcade.core.deal import Json
from arcade.core.keys import NAMED_KEYS
from arcade.core.session import Clock
from arcade.server import limits
from arcade.server.cells import FrameEncoder
from arcade.server.connection import Connection, window_size
from arcade.server.gate import Link
from arcade.terminal.capabilities import TRUE_COLOUR
from arcade.terminal.events import Event, Mouse, Notice, Paste, Press, Screen

_MOST_UNSEEN_FRAMES = 12
"""Enough for every frame on a link with a delay of 130 ms, as the page reports each fourth."""
_EVENTS_A_TURN = 50
_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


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

    async def receive(self, message: object) -> None:
        """Take one message. One that is not of the protocol is ignored, like an unknown key."""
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
        if len(self._queue) > _EVENTS_A_TURN:
            await asyncio.sleep(0)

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
