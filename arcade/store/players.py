"""The names that the store knows, and what proves on a server that a name is yours."""

import os
from typing import NamedTuple

from arcade.store.columns import text
from arcade.store.database import Database
from arcade.store.preferences import player_key

MOST_NAMES_OFFERED = 500
_CLAIMS = "SELECT name || '', pin || '', token || '', key || '' FROM players"
"""Each is made text, since a name whose row was passed over could be claimed by anyone."""


class Claim(NamedTuple):
    """A name, and its owner's proofs. Each is empty until it is first needed."""

    name: str
    pin: str
    token: str
    """What the owner's browser keeps."""
    key: str
    """The fingerprint of the owner's SSH key."""


class Players(NamedTuple):
    """What a server asks raises `Unavailable` if the store fails, so that no name is given away."""

    database: Database

    def names(self) -> list[str]:
        """Return the known names, the latest to play first."""
        query = "SELECT name FROM players ORDER BY last_round DESC, rowid DESC LIMIT ?"
        return self.database.read(text, query, MOST_NAMES_OFFERED)

    def add(self, name: str) -> None:
        """Make a name known. A known name stays as it is."""
        self.database.write("add player", player=player_key(name), name=name, key="")

    def claims(self) -> list[Claim]:
        """Return the claim on every name, in alphabetical order."""
        return self.database.fetch(Claim, f"{_CLAIMS} ORDER BY player")

    def claim(self, name: str, key: str = "") -> Claim:
        """Return the claim on a name, after giving it whichever of the proofs it lacks."""
        player = player_key(name)
        self.database.write("claim", player=player, name=name, key=key, **_new_proofs())
        return self.database.fetch(Claim, f"{_CLAIMS} WHERE player = ?", player)[0]

    def renew(self, name: str) -> None:
        """Give a name another PIN and token, and take its key away."""
        old_pin = self.claim(name).pin
        while (proofs := _new_proofs())["pin"] == old_pin:
            pass
        self.database.write("renew claim", player=player_key(name), **proofs)


def _new_proofs() -> dict[str, str]:
    return {"pin": f"{int.from_bytes(os.urandom(8)) % 10_000:04}", "token": os.urandom(16).hex()}
