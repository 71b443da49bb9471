"""Who owns each name, and the ways to prove it: a browser's token, an SSH key or the PIN."""

import secrets
import time
from collections import Counter
from math import ceil

from arcade.core.deal import DEFAULT_NAME
from arcade.core.errors import BadOption
from arcade.core.text import counted, quoted
from arcade.server import limits
from arcade.store.players import Claim, Players
from arcade.store.preferences import player_key, visible

_NAMELESS = Claim(DEFAULT_NAME, "", "", "")
"""Whoever plays at the host's keyboard with no name. That name is never free."""


class Names:
    """A name belongs to whoever first used it. Every method may raise `Unavailable`."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self._wrong_tries: Counter[str] = Counter()
        self._next_try: dict[str, float] = {}

    def claim_on(self, name: str) -> Claim | None:
        """Return the claim on a name, or on one that looks the same. A free name has none."""
        claims = {player_key(each.name): each for each in (_NAMELESS, *self._players.claims())}
        key = player_key(name)
        alike = (claim for other, claim in claims.items() if visible(other) == visible(key))
        return claims.get(key) or next(alike, None)

    def holder_of(self, token: str) -> str:
        """Return the name that a browser's token stands for, if any."""
        claims = self._players.claims() if token else []
        return next((claim.name for claim in claims if _is_same(claim.token, token)), "")

    def is_proved(self, claim: Claim, token: str, key: str) -> bool:
        """Whether a token or a key is that of a name's owner."""
        return _is_same(claim.token, token) or _is_same(claim.key, key)

    def check_pin(self, claim: Claim, typed: str) -> None:
        """Raise `BadOption` unless a PIN is right, and this name may be tried now."""
        name, now = claim.name, time.monotonic()
        if (wait_s := self._next_try.get(name, now) - now) > 0:
            wait = counted(ceil(wait_s / 60), "minute")
            raise BadOption(f"Too many wrong PINs. Try again in {wait}, or ask the host.")
        if _is_same(claim.pin, "".join(typed.split())):
            self._wrong_tries.pop(name, None)
            return
        self._wrong_tries[name] += 1
        if (doublings := self._wrong_tries[name] - limits.FREE_PIN_TRIES - 1) >= 0:
            delay_s = min(limits.FIRST_PIN_DELAY_S * 2**doublings, limits.LONGEST_PIN_DELAY_S)
            self._next_try[name] = now + delay_s
        raise BadOption(f"That is not the PIN of {quoted(name)}. The host can let you in.")

    def check_room(self) -> None:
        """Raise `BadOption` if there is no room for another name."""
        if len(self._players.claims()) >= limits.MOST_NAMES:
            raise BadOption(f"This arcade has reached its limit of {limits.MOST_NAMES:,} names.")

    def grant(self, name: str, key: str = "") -> Claim:
        """Return the claim of a name's owner, with a PIN. The first key that they bring is kept."""
        return self._players.claim(name, key)

    def renew(self, name: str) -> None:
        """Give a name a new PIN, which ends its token and its key."""
        self._players.renew(name)
        self._wrong_tries.pop(name, None)
        self._next_try.pop(name, None)


def _is_same(secret: str, offered: str) -> bool:
    offered_bytes = offered.encode(errors="replace")
    return bool(secret) and secrets.compare_digest(secret.encode(), offered_bytes)
