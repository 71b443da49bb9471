"""The rules of a live race: gathering, the countdown, the rounds side by side, and the places."""

import secrets
from contextlib import suppress
from functools import partial

from arcade import (
    BadOption,
    Deal,
    Game,
    Option,
    Options,
    Refused,
    Seat,
    Status,
    catalog,
    printable,
    shortened,
)
from arcade.core.options import settle
from arcade.core.session import TICK, Clock, Session
from arcade.core.timestep import RoundTimer, earliest
from arcade.play.race import Placing, placed
from arcade.room.room import COUNTDOWN_MS, MOST_PLAYERS, Contest, Member, Room, next_second

MOMENT_MS = 8000
"""How long two who are ready wait for others in the room to join."""
PATIENCE_MS = 30_000
"""How long one idle player can keep the others waiting, before a race or in it."""
WARNING_MS = 10_000
LINGER_MS = 1500
"""The least time for which a round that has ended stays in view."""
HAS_LOST = "You are out. The answer waits until the race is over."
PUT_OUT = "You made no move for too long, and are out of the race."
_MOVING_GAP_MS, _STILL_GAP_MS = 10, 100
"""Whatever happens within one gap is shown together, so more racers do not mean more frames."""


class Racer:
    """One player's round in a race."""

    def __init__(self, member: Member, game: Game, clock: Clock) -> None:
        self.member, self.name, self.game = member, member.name, game
        self.session = Session(game, lambda: (self.gone and self.ended_ms) or clock())
        """Its time stands still while they are gone, and is made up if they come back."""
        self.timer = RoundTimer(game, clock, has_motion=member.profile.motion)
        self.is_ready = False
        self.gone = ""
        """Why they dropped out: "left" or "idle"."""
        self.moved_ms = 0
        self.ended_ms: int | None = None
        self.is_stale = False
        """Whether their picture has changed since its viewers were last woken."""

    @property
    def is_racing(self) -> bool:
        """Whether they have neither finished nor dropped out."""
        return not (self.gone or self.game.is_over)

    @property
    def lingers_until_ms(self) -> int | None:
        """When a round that has ended has been seen for long enough, its last effect included."""
        if self.ended_ms is None:
            return None
        return self.ended_ms + max(LINGER_MS, self.game.effect_length_ms + LINGER_MS // 2)

    def act(self, action: str) -> None:
        """Apply an action, or raise `Refused`."""
        self.session.act(action)
        self.timer.acted(action)
        self.is_stale = True


class LiveRace(Contest):
    """One deal, and a session for each racer. Nothing is stored until the whole race is over.

    So the history, the records and their replays have nothing to give away.
    """

    def __init__(
        self, room: Room, proposer: Member, game_class: type[Game], options: Options, deal: Deal
    ) -> None:
        super().__init__(room, game_class)
        self.title = f"{shortened(proposer.name, 12)}'s {game_class.title} race"
        self.options = options
        self.sample = game_class(deal)
        """The round as it was dealt."""
        is_usual = options == race_options(game_class, {})
        self.mode = "race" if is_usual else f"race, {printable(self.sample.mode)}"
        """The mode that its rounds are scored under. They compete only with other races."""
        self.racers: dict[str, Racer] = {}
        self.views: dict[Member, Racer] = {}
        """Whose round each of the audience is looking at."""
        self.standings: dict[str, Placing] = {}
        """By name, the best first."""
        self.is_open = True
        """Whether it is still gathering."""
        self.seconds_left = 0
        """Until the start, once two are ready."""
        self.shows_podium = False
        self._two_ready_ms: int | None = None
        self._first_end_ms: int | None = None
        self._now = self._stepped_ms = self._starts_ms = room.clock()
        self._shown: object = None

    @property
    def is_counting_down(self) -> bool:
        """Whether it starts within three seconds."""
        return 0 < self.seconds_left * 1000 <= COUNTDOWN_MS

    @property
    def is_running(self) -> bool:
        """Whether it has started, and is not over."""
        return not (self.is_open or self.is_over)

    @property
    def play_ms(self) -> int:
        """For how long it has run."""
        return self._now - self._starts_ms

    def is_racing(self, member: Member) -> bool:
        """Whether a member's round here has begun, and has not ended."""
        racer = self.racers.get(member.name)
        return bool(racer and racer.is_racing and not self.is_open)

    def waits_for(self, name: str) -> bool:
        """Whether one who has left can play on. A moving game cannot wait for its player."""
        racer = self.racers.get(name)
        return bool(racer and racer.gone == "left" and self.is_running and not racer.game.real_time)

    def part_of(self, member: Member) -> str:
        if not self.is_running:
            return "Podium" if self.is_over else "Waiting to race"
        return f"{self.game_class.title} race" if member.name in self.racers else "Watching"

    def news_for(self, member: Member) -> str:
        is_racing = self.is_racing(member)
        if is_racing and self._idle_ms(self.racers[member.name]) >= PATIENCE_MS - WARNING_MS:
            return f"Move within {WARNING_MS // 1000} seconds, or you are out"
        return "" if self.shows_podium else super().news_for(member)

    def leaders(self, member: Member, count: int = MOST_PLAYERS) -> list[Placing]:
        """Return the first few as a member sees them, with their own line among them or last."""
        first, own = [*self.standings.values()][:count], self.standings.get(member.name)
        if own and own not in first:
            first[-1] = own
        return [each._replace(is_own=True) if each is own else each for each in first]

    # Gathering

    def admit(self, member: Member) -> None:
        """Take a racer while it gathers, and after that a watcher, or a racer who comes back."""
        if racer := self.racers.get(member.name):
            if racer.is_racing:
                raise Refused("You are in that race already.")
            racer.member = member
            if self.waits_for(racer.name):
                racer.gone, racer.ended_ms, racer.moved_ms = "", None, self.room.clock()
                self.announce(racer.name, "is back")
        elif not self.is_open:
            racer = self._leader() or next(iter(self.racers.values()))
        elif len(self.racers) < MOST_PLAYERS:
            # All read one clock, so that rounds which end on the same tick take the same time.
            game = self.game_class(self.sample.deal._replace(player=member.name))
            racer = self.racers[member.name] = Racer(member, game, lambda: self._now)
        else:
            raise Refused(f"That race is full: it takes {MOST_PLAYERS} players at most.")
        self.views[member] = racer

    def release(self, member: Member) -> None:
        """One who has finished keeps their place."""
        del self.views[member]
        if self.is_open:
            del self.racers[member.name]
        elif self.is_racing(member):
            self._put_out(self.racers[member.name], "left")

    def set_ready(self, member: Member) -> None:
        """Note that a racer is ready."""
        if self.is_open:
            self.racers[member.name].is_ready = True
            self.room.stir(self)

    def _gather(self, now: int) -> int | None:
        if sum(each.is_ready for each in self.racers.values()) < 2:
            self._two_ready_ms, self.seconds_left = None, 0
            return None
        if self._two_ready_ms is None:
            self._two_ready_ms = now
        if not self.is_counting_down:
            self._starts_ms = max(now + COUNTDOWN_MS, self._two_ready_ms + self._wait_ms())
        self.seconds_left, due_ms = next_second(self._starts_ms, now)
        self.wake_all()
        if self.seconds_left:
            return due_ms
        self._start(now)
        return self._race(now)

    def _wait_ms(self) -> int:
        if not all(each.is_ready for each in self.racers.values()):
            return PATIENCE_MS
        others = (each for each in self.room.members if each.contest is not self)
        return MOMENT_MS if any(map(sees_invitations, others)) else 0

    def _start(self, now: int) -> None:
        """Set everyone off. Those who are not ready stay to watch."""
        self.is_open, self._starts_ms = False, now
        self.racers = {name: each for name, each in self.racers.items() if each.is_ready}
        for member in self.views:
            self.views[member] = self.racers.get(member.name) or next(iter(self.racers.values()))
        for racer in self.racers.values():
            racer.timer.stop()
            racer.session.begin()
            racer.timer.acted(TICK)
            if action := self.game_class.opening_action:
                racer.act(action)
        self.room.tell_everyone()

    # Racing

    def act(self, member: Member, action: str | None) -> None:
        """Apply a racer's action, or raise `Refused`. With None, they have only moved a cursor."""
        racer, self._now = self.racers[member.name], self.room.clock()
        if not racer.is_racing:
            return
        racer.is_stale = True
        shown_ms = self._stepped_ms + (_MOVING_GAP_MS if racer.game.real_time else _STILL_GAP_MS)
        if self.due_ms is None or self.due_ms > shown_ms:
            self.due_ms = shown_ms
            self.room.on_due_changed()
        if action:
            if action.lower().split()[0] in self.game_class.help_actions:
                raise Refused("There is no such help in a race.")
            racer.act(action)
            racer.moved_ms = self._now
        if racer.game.is_over:
            self.room.stir(self)

    def step(self, now: int) -> int | None:
        self._now = self._stepped_ms = now
        return self._gather(now) if self.is_open else self._race(now)

    def _race(self, now: int) -> int | None:
        racers = self.racers.values()
        for racer in racers:
            self._move(racer, now)
        if not self.is_over:
            self._place_everyone()
        ends = [end for each in racers if (end := each.lingers_until_ms) and end > now]
        if self.is_over and not (ends or self.shows_podium):
            self.shows_podium = True
            self.wake_all()
        self._wake_viewers(now)
        clock_ms = None if self.is_over else now + 1000 - self.play_ms % 1000
        due_ms = earliest(clock_ms, *ends, *(each.timer.due_ms for each in racers))
        return None if due_ms is None else max(due_ms, now + _MOVING_GAP_MS)

    def _move(self, racer: Racer, now: int) -> None:
        effect_ms = racer.timer.effect_ms
        for _ in racer.timer.ticks(now):
            racer.act(TICK)
        racer.is_stale |= effect_ms != racer.timer.effect_ms
        racer.session.stamp()
        if racer.game.is_over and racer.ended_ms is None:
            racer.ended_ms, self._first_end_ms = now, earliest(self._first_end_ms, now)
            lost = "has crashed" if racer.game.real_time else "is out"
            self.announce(racer.name, "has finished!" if racer.game.status is Status.WON else lost)
        elif racer.is_racing and self._idle_ms(racer) >= PATIENCE_MS:
            self._put_out(racer, "idle")

    def _idle_ms(self, racer: Racer) -> int:
        """Return how long a racer has kept others waiting. Nobody waits until one has finished."""
        since = self._first_end_ms
        return 0 if since is None else self._now - max(racer.moved_ms, since)

    def _put_out(self, racer: Racer, why: str) -> None:
        racer.gone = why
        racer.ended_ms = self._now = self.room.clock()
        racer.timer.stop()
        self.announce(racer.name, "has left" if why == "left" else "has timed out")

    def _place_everyone(self) -> None:
        racers = self.racers.values()
        placings = placed(Placing(each.name, each.game, each.gone) for each in racers)
        self.standings = {each.name: each for each in placings}
        places = [(p.name, p.place, p.game.score, p.game.fraction_done) for p in placings]
        if (shown := (places, self.play_ms // 1000)) != self._shown:
            self._shown = shown
            self.wake_all()
        if not any(each.is_racing for each in racers):
            self._end()

    def _end(self) -> None:
        self.is_over = True
        self.room.wins.update(name for name, each in self.standings.items() if each.is_winner)
        occasion = f"race:{secrets.token_hex(8)}"
        for name, racer in self.racers.items():
            place = self.standings[name].place, len(self.racers)
            write = partial(racer.member.store, racer.session, occasion, self.mode, place)
            self.room.unwritten.append((racer.member, write))
        self.room.tell_menus()

    # Watching

    def _leader(self) -> Racer | None:
        racers = (self.racers[name] for name in self.standings)
        return next((each for each in racers if each.is_racing), None)

    def _wake_viewers(self, now: int) -> None:
        """Wake those whose picture has changed, and move on those whose racer has ended."""
        leader = self._leader()
        for member, racer in self.views.items():
            has_lingered = (end := racer.lingers_until_ms) is not None and now >= end
            if leader and has_lingered and (racer.game.real_time or racer.member is not member):
                self.views[member] = leader
            if racer.is_stale or self.views[member] is not racer:
                member.wake()
        for racer in self.racers.values():
            racer.is_stale = False

    def watch_another(self, member: Member, by: int) -> None:
        """Show the next or the previous of those still racing."""
        shown = self.views[member]
        ring = [each for each in self.racers.values() if each.is_racing or each is shown]
        self.views[member] = ring[(ring.index(shown) + by) % len(ring)]

    def is_hidden_from(self, member: Member) -> bool:
        """Whether a member sees only the places, as any round would give the answer away."""
        if self.is_over or self.game_class.real_time or self.is_racing(member):
            return False
        own = self.racers.get(member.name)
        return not (own and own.game.status is Status.WON)


def race_options(game_class: type[Game], chosen: Options) -> Options:
    """Return the daily round's options, under those of a player's choices that a race allows."""
    allowed = {}
    for option in game_class.options:
        if option.name in chosen and (rule := option.for_races):
            with suppress(BadOption):
                value = chosen[option.name]
                allowed[option.name] = rule.accept(value) if isinstance(rule, Option) else value
    return settle(game_class.options, game_class.daily_options, allowed)


def sees_invitations(member: Member) -> bool:
    """Whether a member has a screen that shows them, and is not in the middle of a race."""
    race = member.contest
    return member.can_be_invited and not (isinstance(race, LiveRace) and race.is_racing(member))


def races(room: Room) -> list[LiveRace]:
    """Return a room's races, the newest first."""
    return [each for each in room.contests if isinstance(each, LiveRace)]


def gathering(room: Room, game_class: type[Game] | None = None) -> LiveRace | None:
    """Return the newest race that has not started, of one game or of any."""
    fitting = (each for each in races(room) if game_class in (None, each.game_class))
    return next((each for each in fitting if each.is_open), None)


def propose(
    room: Room, member: Member, game_class: type[Game], chosen: Options | None = None
) -> LiveRace:
    """Join the race of a game that is gathering, or deal one. By default it has their options."""
    if not (race := gathering(room, game_class)):
        if chosen is None:
            chosen = room.flags if room.hosted else _changed_by(member, game_class)
        options = race_options(game_class, chosen)
        with catalog.blaming(game_class):
            seat = Seat(options, secrets.randbits(63), {}, {}, member.name, daily=True)
            deal = Session.deal(game_class, seat).game.deal
            # Others play on during a slow deal, and one of them may have proposed the same.
            race = gathering(room, game_class) or LiveRace(room, member, game_class, options, deal)
    room.join(member, race)
    return race


def _changed_by(member: Member, game_class: type[Game]) -> Options:
    values = member.profile.options.of(game_class)
    usual = settle(game_class.options)
    return {name: values[name] for name in usual if values[name] != usual[name]}
