"""What guards the log-in on either transport: the join code, and how many may be giving it."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable, Hashable
from typing import NamedTuple

from arcade.server import limits
from arcade.server.host_log import HostLog

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without i, l, o, 0 and 1, which look alike on a whiteboard."""
_GROUPS, _GROUP_LENGTH = 3, 3


class JoinCode:
    """A chosen code, or else a random one."""

    def __init__(self, chosen: str = "") -> None:
        self.text = chosen or "-".join(
            "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
        )
        self.length = len(_normalised(self.text))
        self._turn = asyncio.Lock()

    async def accepts(self, typed: str) -> bool:
        """Check a code. No address is ever locked out, since a whole class may share one."""
        # Right codes queue too. Otherwise a guesser need not wait to be told that one is wrong.
        async with self._turn:
            await asyncio.sleep(1 / limits.CODES_A_SECOND)
        if secrets.compare_digest(_normalised(typed), _normalised(self.text)):
            return True
        await asyncio.sleep(limits.WRONG_CODE_DELAY_S)
        return False


def _normalised(code: str) -> bytes:
    """Return a code without capitals, spaces or dashes, and in the form that SSH gives it."""
    characters = unicodedata.normalize("NFKC", code).casefold()
    kept = (each for each in characters if unicodedata.category(each) != "Pd")
    return "".join("".join(kept).split()).encode(errors="replace")


class _Arrival(NamedTuple):
    address: str
    abort: Callable[[], object]
    deadline: asyncio.TimerHandle


class Arrivals:
    """The links that are still logging in. Each has only so long, and only so many fit."""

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
        """Stop counting a link, because its visit has begun or it has closed."""
        if arrival := self._arrivals.pop(link, None):
            arrival.deadline.cancel()

    def _drop(self, link: Hashable, why: str) -> None:
        arrival = self._arrivals[link]
        self.remove(link)
        self._log.event(arrival.address, "was refused", why)
        arrival.abort()
