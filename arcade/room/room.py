"""Who is on a server, what they play together, and their wins. No terminal or network here."""

import traceback
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import partial

from arcade import Game, Options, shortened
from arcade.core.session import Clock, Session
from arcade.core.timestep import earliest
from arcade.play.profile import Profile
from arcade.play.saves import KeptRound

MOST_PLAYERS = 30
COUNTDOWN_MS = 3000
BROKEN = "The game has gone wrong. The host's log says why."
_NEWS_MS = 4000
_BETWEEN_WRITES_MS = 100

Place = tuple[int, int] | None
"""Where a player came, and out of how many."""


class Member:
    """A visitor, as the room knows them."""

    def __init__(self, profile: Profile, wake: Callable[[], None]) -> None:
        self.profile = profile
        self.name = profile.player
        self.wake = wake
        """Has their screen drawn again."""
        self.can_be_invited = False
        self.playing = ""
        """The title of the game that they have open, if any."""
        self.contest: Contest | None = None
        """What they are playing in or watching."""

    @property
    def doing(self) -> str:
        """What the others read that they are doing. In the menu it is nothing."""
        return self.contest.part_of(self) if self.contest else self.playing

    def store(self, session: Session, occasion: str, mode: str, place: Place) -> None:
        """Put their round of a contest into their history."""
        kept = KeptRound.around(self.profile, session, occasion, 0)
        store = kept.finish if session.game.is_over else kept.abandon
        store(mode, place)


class Contest(ABC):
    """A race or the arena. It keeps its rounds' time, and wakes those who look at them."""

    is_over = False
    is_broken = False
    """Whether its game has crashed."""

    def __init__(self, room: "Room", game_class: type[Game]) -> None:
        self.room = room
        self.game_class = game_class
        self.audience: list[Member] = []
        """Its players and its watchers."""
        self.due_ms: int | None = None
        """When to call `advance`."""
        self._news, self._news_about, self._news_until_ms = "", "", 0

    @abstractmethod
    def admit(self, member: Member) -> None:
        """Take a member in, or raise `Refused`."""

    @abstractmethod
    def release(self, member: Member) -> None:
        """Go on without a member who has left the audience."""

    @abstractmethod
    def part_of(self, member: Member) -> str:
        """Word what one of the audience is doing."""

    @abstractmethod
    def step(self, now: int) -> int | None:
        """Do what has fallen due, and return when there will be more."""

    def advance(self, now: int) -> None:
        """Let time pass."""
        self.due_ms = self.step(now)

    def announce(self, name: str, deed: str) -> None:
        """Tell the others for a few seconds what someone has done."""
        self._news, self._news_about = f"{shortened(name, 14)} {deed}", name
        self._news_until_ms = self.room.clock() + _NEWS_MS
        self.wake_all()

    def news_for(self, member: Member) -> str:
        """Return what has just happened, if anything has."""
        is_fresh = self.room.clock() < self._news_until_ms
        return self._news if is_fresh and member.name != self._news_about else ""

    def wake_all(self) -> None:
        """Have everyone's screen drawn again."""
        for member in self.audience:
            member.wake()


class Room:
    """Call `advance` when `due_ms` comes. `on_due_changed` tells when that has moved.

    If the host has chosen a game, it is the only one that is raced, and with the host's flags.
    """

    def __init__(self, clock: Clock, hosted: type[Game] | None, flags: Options) -> None:
        self.clock, self.hosted, self.flags = clock, hosted, flags
        self.on_due_changed: Callable[[], None] = lambda: None
        self.members: list[Member] = []
        self.contests: list[Contest] = []
        """The newest first."""
        self.wins: Counter[str] = Counter()
        """By name, since the server started."""
        self.unwritten: list[tuple[Member, Callable[[], None]]] = []
        """Players, each with what stores their round. Thirty at once would stall everyone."""
        self._write_ms = 0

    def enter(self, member: Member) -> None:
        """Let a visitor in."""
        self.members.append(member)
        self.tell_menus()

    def leave(self, member: Member) -> None:
        """Let a visitor go, and store their round. The last to go leaves none unwritten."""
        self.withdraw(member)
        self.members.remove(member)
        self.tell_menus()
        for player, write in self.unwritten.copy():
            if player is member or not self.members:
                self._write(player, write)

    def _write(self, member: Member, write: Callable[[], None]) -> None:
        self.unwritten.remove((member, write))
        try:
            write()
        except (Exception, SystemExit):  # One round that crashes must not lose the others.
            member.profile.warn(f"A round could not be stored. {traceback.format_exc()}")

    def join(self, member: Member, contest: Contest) -> None:
        """Move a member to a contest, or raise `Refused`. A new one opens as they join it."""
        contest.admit(member)
        self.withdraw(member)
        member.contest = contest
        contest.audience.append(member)
        if contest not in self.contests:
            self.contests.insert(0, contest)
            self.tell_everyone()
        self.stir(contest)

    def withdraw(self, member: Member) -> None:
        """Take a member out of their contest, if they are in one. The last to go closes it."""
        contest, member.contest = member.contest, None
        if contest:
            contest.audience.remove(member)
            self._guard(contest, partial(contest.release, member))
            self.stir(contest)
            if not contest.audience:
                self._close(contest)

    def stir(self, contest: Contest) -> None:
        """Have a contest and the menus take in that someone has come, gone or got ready."""
        self._guard(contest, partial(contest.advance, self.clock()))
        contest.wake_all()
        self.tell_menus()
        self.on_due_changed()

    def tell_menus(self) -> None:
        """Wake those who can see who is here."""
        for member in self.members:
            if not (member.playing or member.contest):
                member.wake()

    def tell_everyone(self) -> None:
        """Wake everyone, because an invitation has come or gone."""
        for member in self.members:
            member.wake()

    @property
    def due_ms(self) -> int | None:
        """When `advance` next has something to do. An idle room has nothing."""
        write_ms = self._write_ms if self.unwritten else None
        return earliest(write_ms, *(contest.due_ms for contest in self.contests))

    def advance(self) -> None:
        """Do what has fallen due."""
        now = self.clock()
        for contest in self.contests.copy():
            if contest.due_ms is not None and now >= contest.due_ms:
                self._guard(contest, partial(contest.advance, now))
        if self.unwritten and now >= self._write_ms:
            self._write_ms = now + _BETWEEN_WRITES_MS
            self._write(*self.unwritten[0])
        self.on_due_changed()

    def _guard(self, contest: Contest, work: Callable[[], None]) -> None:
        """Do a contest's work, so that a game's crash ends that contest and nothing else."""
        try:
            if not contest.is_broken:
                work()
        except (Exception, SystemExit):
            contest.is_broken = True
            fault = f"{contest.game_class.title} has crashed. {traceback.format_exc()}"
            self.members[0].profile.warn(fault)  # Any visitor's warnings go to the host's log.
            self._close(contest)

    def _close(self, contest: Contest) -> None:
        self.contests = [each for each in self.contests if each is not contest]
        self.tell_everyone()


def next_second(ends_ms: int, now: int) -> tuple[int, int]:
    """Return the seconds that a countdown shows, and when it will show one fewer."""
    seconds = max(0, -((now - ends_ms) // 1000))
    return seconds, ends_ms - (seconds - 1) * 1000
