"""The connections that are still logging in. Each has only so long, and only so many fit."""

import asyncio
from collections.abc import Callable, Hashable
from typing import NamedTuple

from arcade.server import limits
from arcade.server.host_log import HostLog


class _Arrival(NamedTuple):
    address: str
    abort: Callable[[], object]
    deadline: asyncio.TimerHandle


class Arrivals:
    """A transport adds each new link, and removes it when its visit begins or it closes."""

    def __init__(self, log: HostLog) -> None:
        self._log = log
        self._arrivals: dict[Hashable, _Arrival] = {}

    def add(self, link: Hashable, address: str, abort: Callable[[], object]) -> None:
        """Make room by dropping the oldest of the busiest address, which spares everyone else."""
        if len(self._arrivals) >= limits.MOST_LOGGING_IN:
            addresses = [each.address for each in self._arrivals.values()]
            oldest = list(self._arrivals)[addresses.index(max(addresses, key=addresses.count))]
            self._drop(oldest, "Too many were logging in at once.")
        late = f"The log-in took more than {limits.LOG_IN_S} seconds."
        deadline = asyncio.get_running_loop().call_later(limits.LOG_IN_S, self._drop, link, late)
        self._arrivals[link] = _Arrival(address, abort, deadline)

    def remove(self, link: Hashable) -> None:
        """Stop counting a link, if it is counted."""
        if arrival := self._arrivals.pop(link, None):
            arrival.deadline.cancel()

    def _drop(self, link: Hashable, why: str) -> None:
        arrival = self._arrivals[link]
        self.remove(link)
        self._log.event(arrival.address, "was refused", why)
        arrival.abort()
