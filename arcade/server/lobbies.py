"""Connects each game's lobby to its visitors' processes, and to the clock."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

from arcade.core.deal import Json
from arcade.core.timestep import earliest
from arcade.server.lobby import Lobby
from arcade.server.process import VisitorProcess


class Lobbies:
    """Sets a timer only while a lobby has a deadline, so that an idle server sleeps."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._by_game: dict[str, Lobby] = defaultdict(lambda: Lobby(self._send))
        self._processes: dict[str, VisitorProcess] = {}
        self._entered: dict[str, Lobby] = {}
        self._timer: asyncio.TimerHandle | None = None

    def add(self, name: str, process: VisitorProcess) -> None:
        """Note where a visitor's messages go."""
        self._processes[name] = process

    def remove(self, name: str) -> None:
        """Take a visitor who has gone out of any lobby or race."""
        self.receive(name, {"type": "leave"})
        self._processes.pop(name, None)
        self._entered.pop(name, None)

    def receive(self, name: str, message: Json) -> None:
        """Pass on a visitor's message."""
        if message["type"] == "enter":
            self.receive(name, {"type": "leave"})  # a game that crashed will not have said so
            self._entered[name] = self._by_game[message["game"]]
        if lobby := self._entered.get(name):
            lobby.receive(name, message, self._now_ms())
            self._set_timer()

    def _send(self, names: Sequence[str], message: Json) -> None:
        for name in names:
            self._processes[name].send(message)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        due_ms = earliest(*(lobby.due_ms for lobby in self._by_game.values()))
        self._timer = None if due_ms is None else self._loop.call_at(due_ms / 1000, self._advance)

    def _advance(self) -> None:
        for lobby in self._by_game.values():
            lobby.advance(self._now_ms())
        self._set_timer()

    def _now_ms(self) -> int:
        return round(self._loop.time() * 1000)
