"""The server's one arena: round after round of one session, while people come and go."""

import secrets
from collections import Counter
from functools import partial

from arcade import Game, Options, Refused, Standing, printable
from arcade.core.options import settle
from arcade.core.session import TICK, Session
from arcade.core.timestep import RoundTimer
from arcade.room.race import race_options
from arcade.room.room import COUNTDOWN_MS, MOST_PLAYERS, Contest, Member, Room, next_second

PODIUM_MS = 8000
USUAL_OPTIONS = {"arena": True}
_MOST_WITH_EFFECTS = 12
"""A larger audience gets no frames between ticks, as drawing them would hold keys up."""
_MOST_ACTIONS_A_TICK = 4
"""For each player. More would steer no better, and would only swell everyone's replay."""


class SharedArena(Contest):
    """Everyone who has a snake in a round gets that round in their history, from their side."""

    def __init__(self, room: Room, game_class: type[Game]) -> None:
        super().__init__(room, game_class)
        self.players: list[Member] = []
        """Those of the audience who are not just watching."""
        self.steps = 0
        """How many times its picture has changed."""
        self._deal(room.clock())

    def _deal(self, now: int) -> None:
        room, names = self.room, [each.name for each in self.players]
        options = {**race_options(self.game_class, room.flags), **USUAL_OPTIONS}
        seed = secrets.randbits(63)
        session = Session.deal_shared(self.game_class, options, seed, names, room.clock)
        assert session, "these options ask for an arena"
        self.session = session
        self.timer: RoundTimer | None = None
        """None until the round starts."""
        self.standings: list[Standing] = []
        """Empty until it ends."""
        self.seconds_left = COUNTDOWN_MS // 1000
        """Of the countdown, or of the podium."""
        self._wait_ends_ms = now + COUNTDOWN_MS
        self._occasion = f"race:{secrets.token_hex(8)}"
        self._have_steered: set[Member] = set()
        self._actions: Counter[Member] = Counter()

    def part_of(self, member: Member) -> str:
        return "Arena"

    def news_for(self, member: Member) -> str:
        return super().news_for(member) if member in self.players else "Watching. Steer to play"

    def admit(self, member: Member) -> None:
        """Take a player, or a watcher if it is full."""
        if len(self.players) < MOST_PLAYERS:
            self.play(member)

    def release(self, member: Member) -> None:
        self.sit_out(member)
        if member in self._have_steered and not self.standings:
            _store(member, self.session, self._occasion)
        self._have_steered.discard(member)

    def play(self, member: Member) -> None:
        """Give a member a snake, in this round or else the next, or raise `Refused`."""
        if len(self.players) >= MOST_PLAYERS:
            raise Refused(f"The arena is full: it takes {MOST_PLAYERS} players at most.")
        if not self.standings:
            self.session.act(f"join {member.name}")
        self.players.append(member)
        self.announce(member.name, "has joined")

    def sit_out(self, member: Member) -> None:
        """Take a member's snake away."""
        if member in self.players:
            self.players.remove(member)
            if not self.standings:
                self.session.act(f"leave {member.name}")

    def steer(self, member: Member, command: str) -> None:
        """Carry out a command of the game's. From a watcher, it asks to play."""
        self._actions[member] += 1
        if self._actions[member] > _MOST_ACTIONS_A_TICK:
            return
        if member not in self.players:
            self.play(member)
        elif action := self.session.game.seen_by(member.name).interpret(command):
            self.session.act(action)
            self._have_steered.add(member)

    def step(self, now: int) -> int | None:
        self.steps += 1
        self.wake_all()
        if self.timer and not self.standings:
            for _ in self.timer.ticks(now):
                self.session.act(TICK)
                self.timer.acted(TICK)
                self._actions.clear()
            if len(self.audience) > _MOST_WITH_EFFECTS:
                self.timer.skip_effect()
            if not self.session.game.is_over:
                return self.timer.due_ms
            self._end(now)
        self._actions.clear()
        self.seconds_left, due_ms = next_second(self._wait_ends_ms, now)
        if self.seconds_left:
            return due_ms
        if self.standings:
            self._deal(now)
        else:
            self.timer = RoundTimer(self.session.game, self.room.clock, has_motion=True)
        return self.step(now)

    def _end(self, now: int) -> None:
        """Store the round. Whoever never steered has gone off, and only watches the next."""
        self.standings, self._wait_ends_ms = self.session.game.standings(), now + PODIUM_MS
        if len(self.players) > 1:
            first = (each for each in self.standings if each.place == 1 and not each.is_bot)
            self.room.wins.update(each.name for each in first)
        for member in {*self.players, *self._have_steered}:
            write = partial(_store, member, self.session, self._occasion)
            self.room.unwritten.append((member, write))
        self.players = [each for each in self.players if each in self._have_steered]
        self.room.tell_menus()


def _store(member: Member, shared: Session, occasion: str) -> None:
    session = shared.seen_by(member.name)
    member.store(session, occasion, printable(session.game.mode), session.game.place)


def asks_for_arena(game_class: type[Game], options: Options) -> bool:
    """Whether a game with these options is an arena."""
    return game_class.shared_material(settle(game_class.options, options), [], True) is not None


def enter_arena(room: Room, member: Member, game_class: type[Game]) -> None:
    """Join a game's arena, and open it if nobody is there."""
    arenas = (each for each in room.contests if isinstance(each, SharedArena))
    arena = next((each for each in arenas if each.game_class is game_class), None)
    room.join(member, arena or SharedArena(room, game_class))
