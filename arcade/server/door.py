"""The way in: a visitor ends up with a name that is theirs, or is turned away."""

from arcade.core.errors import BadOption, Refused
from arcade.core.text import quoted, shortened
from arcade.server.connection import Connection
from arcade.server.host_log import HostLog
from arcade.server.hosted import Hosted
from arcade.server.names import Names
from arcade.server.questions import Questions
from arcade.store.players import Claim
from arcade.store.preferences import player_key, tidy_name
from arcade.store.store import CHOICES

_NAME_ADVICE = "Your rounds and scores are kept under this name."
_ROSTER_ADVICE = "Pick your name, or type it."
_PIN_ADVICE = "Type its PIN, wait for the host, or {} for another name."
_SHOWN_NAME = 24
_REMOVED = "removed visitors"


class Door:
    """Knows who waits for the host, and whom the host has removed."""

    def __init__(self, names: Names, hosted: Hosted, log: HostLog) -> None:
        self.waiting: dict[Connection, str] = {}
        """Each with the name that they want."""
        self._memory = hosted.host.store.memory(CHOICES)
        stored = self._memory.get(_REMOVED)
        removed = map(str, stored if isinstance(stored, list) else [])
        self.removed = {player_key(name): name for name in removed}
        """Their names, by key."""
        self._names, self._hosted, self._log = names, hosted, log

    def is_removed(self, name: str) -> bool:
        """Whether a name stays out until the host lets it in."""
        return player_key(name) in self.removed

    def set_removed(self, name: str, is_removed: bool) -> None:
        """Keep a name out, or stop doing so. This outlasts the server."""
        if is_removed:
            self.removed[player_key(name)] = name
        else:
            self.removed.pop(player_key(name), None)
        self._memory[_REMOVED] = list(self.removed.values())

    def spelling(self, typed: str) -> tuple[str, Claim | None]:
        """Return a name as the roster or its owner spells it, with any claim on it."""
        name = tidy_name(typed)
        try:
            name = self._hosted.enrolled(name)
        except BadOption:  # whose nearest match is no use to a script
            raise BadOption(f"{quoted(name)} is not on the roster.") from None
        claim = self._names.claim_on(name)
        return claim.name if claim and not self._hosted.roster else name, claim

    def identify(self, connection: Connection, questions: Questions, pin: str) -> str:
        """Return a name that is free or is theirs, or raise `Refused`. Nothing is stored yet."""
        holder = self._names.holder_of(connection.token)
        typed, advice = connection.name, ""
        # One who was removed is not asked, or they would come back under another name.
        if self.is_removed(holder) or (holder and not typed and questions.is_still(holder)):
            typed = holder
        while True:
            typed = typed or self._ask_name(questions, advice, connection.name)
            try:
                name, claim = self.spelling(typed)
                if not claim:
                    self._names.check_room()
                    return name
                if self._is_owner(connection, claim, questions, pin):
                    return name
                typed = advice = pin = ""
            except BadOption as refusal:
                if not questions.can_ask:
                    cause = str(refusal).rstrip(".")
                    raise Refused(f"{cause}. Connect with ssh -t to choose again.") from None
                self._log.event(quoted(typed), "was refused", str(refusal))
                typed, advice = "", str(refusal)

    def _ask_name(self, questions: Questions, advice: str, first_try: str) -> str:
        roster, start = self._hosted.roster, player_key(first_try)
        offers = sorted(roster, key=lambda name: not player_key(name).startswith(start))
        advice = advice or (_ROSTER_ADVICE if roster else _NAME_ADVICE)
        while (typed := questions.ask("What is your name?", advice, offers)) == "":
            pass
        if typed is None:
            raise SystemExit(0)
        self._hosted.refresh()
        return typed

    def _is_owner(
        self, connection: Connection, claim: Claim, questions: Questions, pin: str
    ) -> bool:
        """Whether they prove that a name is theirs, or the host lets them in."""
        if self.is_removed(claim.name):
            self._wait_after_removal(connection, claim.name, questions)
            return True
        if self._names.is_proved(claim, connection.token, connection.key):
            return True
        if not questions.can_ask:
            if not pin:
                cure = "Add --pin PIN after the game, or connect under another name."
                raise Refused(f"The name {quoted(claim.name)} is taken. {cure}")
            self._names.check_pin(claim, pin)
            return True
        title = f"The name {shortened(claim.name, _SHOWN_NAME)} is taken"
        advice = _PIN_ADVICE.format(questions.way_back)
        while True:
            typed = pin or self._wait(connection, claim.name, questions, title, advice)
            if typed is None or connection.is_let_in:
                return connection.is_let_in
            try:
                if typed:  # The host may have renewed the PIN meanwhile.
                    self._names.check_pin(self._names.claim_on(claim.name) or claim, typed)
                    return not self.is_removed(claim.name)
            except BadOption as refusal:
                self._log.event(claim.name, "was refused", f"from {connection.address}. {refusal}")
                advice, pin = str(refusal), ""

    def _wait_after_removal(self, connection: Connection, name: str, questions: Questions) -> None:
        title, advice = (
            "The host has removed you",
            "Type nothing, and wait to be let in again.",
        )
        while (
            questions.can_ask and self._wait(connection, name, questions, title, advice) is not None
        ):
            pass
        if not connection.is_let_in:
            raise Refused(f"{title}.")

    def _wait(
        self, connection: Connection, name: str, questions: Questions, title: str, advice: str
    ) -> str | None:
        """Ask a question, which the host can cut short by letting them in."""
        self.waiting[connection] = name
        self._log.on_change()
        try:
            return questions.ask(title, advice, until=lambda: connection.is_let_in)
        finally:
            del self.waiting[connection]
            self._log.on_change()
