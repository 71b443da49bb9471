"""Who a visitor is. A name belongs to whoever first used it.

Its owner proves that with a browser's token, an SSH key or the PIN, or else the host lets them in.
"""

import time
from contextlib import suppress
from math import ceil

from arcade import BadOption, Refused, counted, quoted, shortened
from arcade.core.deal import DEFAULT_NAME
from arcade.lessons.lesson import alphabetical
from arcade.server import limits
from arcade.server.connection import Connection, LetIn
from arcade.server.gate import is_same
from arcade.server.host_log import HostLog
from arcade.server.hosted import Hosted
from arcade.server.visit import Visit
from arcade.store.players import Claim
from arcade.store.preferences import player_key, tidy_name, visible
from arcade.store.store import CHOICES

REMOVED = "The host has removed you."
_NAMELESS = Claim(DEFAULT_NAME, "", "", "")
"""Whoever plays at the host's keyboard with no name. That name is never free."""


class Door:
    """Every method may raise `Unavailable`, so that a failing store gives no name away."""

    def __init__(self, hosted: Hosted, log: HostLog) -> None:
        self.players = hosted.host.store.players
        self.waiting: dict[Connection, str] = {}
        """Those who are being asked for a PIN, each with the name that they want."""
        self.first_pins: dict[str, str] = {}
        """Of the names that visitors have made. Only the host can show any other PIN."""
        self._hosted, self._log = hosted, log
        self._memory = hosted.host.store.memory(CHOICES)
        stored = self._memory.get("removed visitors")
        self.removed = {*map(str, stored if isinstance(stored, list) else [])}
        """The keys of the names that stay out until the host lets them in."""
        self._guesses: dict[str, tuple[int, float]] = {}
        """For a name's key: how many wrong PINs it has had, and when the next may be tried."""

    def set_removed(self, name: str, is_removed: bool) -> None:
        """Keep a name out, or stop doing so. This outlasts the server."""
        key = {player_key(name)}
        self.removed = self.removed | key if is_removed else self.removed - key
        self._memory["removed visitors"] = sorted(self.removed)

    def let_in(self, name: str) -> None:
        """Admit the first who waits for a name, and end any removal."""
        self.set_removed(name, False)
        if first := next((each for each, wanted in self.waiting.items() if wanted == name), None):
            first.is_let_in = True
            first.wake()

    def renew(self, name: str) -> None:
        """Give a name a new PIN, which ends its token and its key."""
        self.players.renew(name)
        self._guesses.pop(player_key(name), None)
        self.first_pins.pop(player_key(name), None)

    def look_up(self, typed: str) -> tuple[str, Claim | None]:
        """Return a name as the roster or its owner spells it, and any claim on it or its like."""
        name = tidy_name(typed)
        try:
            name = self._hosted.lesson.enrolled(name) if self._hosted.lesson else name
        except BadOption:  # whose nearest match would tell a stranger a pupil's name
            raise BadOption(f"{quoted(name)} is not on the roster.") from None
        claims = {player_key(each.name): each for each in (_NAMELESS, *self.players.claims())}
        key = player_key(name)
        alike = (claim for other, claim in claims.items() if visible(other) == visible(key))
        if claim := claims.get(key) or next(alike, None):
            return name if self._hosted.roster else claim.name, claim
        if len(claims.keys() - {DEFAULT_NAME}) >= limits.MOST_NAMES:
            raise BadOption(f"This arcade has reached its limit of {limits.MOST_NAMES:,} names.")
        return name, None

    def identify(self, visit: Visit) -> tuple[str, bool]:
        """Return a name that is theirs or free, and whether it is free. Nothing is stored yet."""
        typed, token, advice = visit.connection.name, visit.connection.token, ""
        pin, claims = visit.request.pin, self.players.claims()
        holder = next((claim.name for claim in claims if is_same(claim.token, token)), "")
        self._refuse_if_removed(holder)  # or they would come back under another name
        while True:
            while not typed:
                typed = self._ask_name(visit, holder, advice)
            try:
                name, claim = self.look_up(typed)
                if not claim or self._is_owner(visit, claim, pin):
                    self._refuse_if_removed(name)
                    return name, not claim
                typed = advice = pin = ""
            except BadOption as refusal:
                if not visit.can_ask:
                    cause = str(refusal).rstrip(".")
                    raise Refused(f"{cause}. Connect with ssh -t to choose again.") from None
                self._log.refusal(quoted(typed), str(refusal))
                typed, advice = "", str(refusal)

    def _refuse_if_removed(self, name: str) -> None:
        if player_key(name) in self.removed:
            raise Refused(f"{REMOVED} Ask them to let you in again.")

    def _ask_name(self, visit: Visit, holder: str, advice: str) -> str:
        """`holder` last played in this browser, which may be shared."""
        roster, start = self._hosted.roster, player_key(visit.connection.name)
        offers = alphabetical(roster)
        offers.sort(key=lambda name: not player_key(name).startswith(start))
        title, usual = "What is your name?", "Your rounds and scores are kept under this name."
        if holder:
            title, usual = f"{holder}, or someone else?", "Press Enter, or type your own name."
        elif roster:
            usual = "Pick your name, or type it."
        if (typed := visit.ask(title, advice or usual, holder, offers)) is None:
            raise SystemExit(0)
        self._hosted.refresh()
        return typed

    def _is_owner(self, visit: Visit, claim: Claim, pin: str) -> bool:
        """Whether they prove that a name is theirs, or the host lets them in."""
        connection, name = visit.connection, claim.name
        self._refuse_if_removed(name)
        if is_same(claim.token, connection.token) or is_same(claim.key, connection.key):
            return True
        if not (pin or visit.can_ask):
            cure = "Add --pin PIN after the game, or connect under another name."
            raise Refused(f"The name {quoted(name)} is taken. {cure}")
        way_back = "go back" if visit.screen else "press Enter"
        advice = f"Type its PIN, wait for the host, or {way_back} for another name."
        self.waiting[connection] = name
        self._log.on_change()
        try:
            with suppress(LetIn):
                title = f"The name {shortened(name, 24)} is taken"
                while typed := pin or visit.ask(title, advice):
                    if not (advice := self.fault_in_pin(name, typed)):
                        return True
                    if not visit.can_ask:
                        raise Refused(advice)
                    self._log.refusal(name, f"from {connection.address}. {advice}")
                    pin = ""
            return connection.is_let_in
        finally:
            connection.is_let_in = False
            del self.waiting[connection]
            self._log.on_change()

    def fault_in_pin(self, name: str, typed: str) -> str:
        """Check a PIN, and return why it is refused, or nothing if it is accepted."""
        key, now = player_key(name), time.monotonic()
        wrong, next_try = self._guesses.get(key, (0, 0))
        if now < next_try:
            wait = counted(ceil((next_try - now) / 60), "minute")
            return f"Too many wrong PINs. Try again in {wait}, or ask the host."
        _, claim = self.look_up(name)  # The host may have renewed the PIN meanwhile.
        if claim and is_same(claim.pin, "".join(typed.split())):
            self._guesses.pop(key, None)
            return ""
        if (doublings := wrong - limits.FREE_PIN_TRIES) >= 0:
            now += min(limits.FIRST_PIN_DELAY_S * 2**doublings, limits.LONGEST_PIN_DELAY_S)
        self._guesses[key] = wrong + 1, now
        return f"That is not the PIN of {quoted(name)}. The host can let you in."
