"""Who may play under which name."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.core.errors import BadOption
from arcade.core.text import quoted
from arcade.server import limits
from arcade.store.preferences import LONGEST_NAME, tidy_name
from arcade.store.store import Store

GUEST_SUFFIX = " (guest)"


class LogIn(NamedTuple):
    """What SSH has established about someone."""

    user: str
    address: str
    key: str = ""
    """The fingerprint of a key that they have proved to be theirs."""
    has_other_key: bool = False
    """Whether they offered a key that the name does not belong to."""


class Names:
    """With a join code, names are on trust. On an open server each belongs to a key.

    `enrolled` returns a name as a roster spells it, or raises `BadOption`.
    """

    def __init__(self, store: Store, *, is_open: bool, enrolled: Callable[[str], str]) -> None:
        self._players = store.players
        self._is_open = is_open
        self._enrolled = enrolled

    def may_use(self, user: str, key: str) -> bool:
        """Whether a name is free, or is this key's. A client offers its keys one after another."""
        return self._players.key_of(self._enrolled(tidy_name(user))) in (None, key)

    def name_for(self, log_in: LogIn) -> tuple[str, bool]:
        """Return the name to play under and whether it is a guest's, or raise `BadOption`."""
        name = self._enrolled(tidy_name(log_in.user))
        if not self._is_open:
            return name, False
        if log_in.key:
            if name.casefold().endswith(GUEST_SUFFIX):
                raise BadOption(f"A name cannot end in{GUEST_SUFFIX}. Connect under another.")
            return name, False
        if log_in.has_other_key:
            raise _taken(name)
        try:
            guest = name[: LONGEST_NAME - len(GUEST_SUFFIX)].rstrip() + GUEST_SUFFIX
            return self._enrolled(guest), True
        except BadOption:
            raise BadOption(
                "This lesson takes no guests. Make an SSH key with ssh-keygen."
            ) from None

    def claim(self, name: str, key: str) -> None:
        """Store a new name with its key, if any. Raise `BadOption` if it cannot be had."""
        if self._players.key_of(name) is None:
            if self._players.count() >= limits.MOST_NAMES:
                raise BadOption(
                    f"This arcade has reached its limit of {limits.MOST_NAMES:,} names,"
                    " so only those who have played here before can join."
                )
            self._players.add(name, key)
        if self._is_open and self._players.key_of(name) != key:
            raise _taken(name)


def _taken(name: str) -> BadOption:
    return BadOption(f"The name {quoted(name)} is taken. Connect under another, as NAME@HOST.")
