"""The rules of a live race: gathering, the countdown, the rounds side by side, and the places."""

import secrets
from contextlib import suppress
from functools import partial

from arcade import catalog
from arcade.core.deal import Deal, Seat
from arcade.core.errors import BadOption, Refused
from arcade.core.game import Game, Status
from arcade.core.options import Option, Options, settle
from arcade.core.session import TICK, Clock, Session
from arcade.core.text import printable, shortened
from arcade.core.timestep import RoundTimer, earliest
from arcade.play import scoring
from arcade.play.race import Placing, placed
from arcade.play.saves import KeptRound
from arcade.room.room import Contest, Member, Room, next_second

MOST_RACERS = 30
COUNTDOWN_MS = 3000
MOMENT_MS = 8000
"""How long two who are ready wait for others in the room to join."""
PATIENCE_MS = 30_000
"""How long one idle player can keep the others waiting, before a race or in it."""
WARNING_MS = 10_000
LINGER_MS = 1500
"""The least time for which a round that has ended stays in view."""
HURRY = f"Move within {WARNING_MS // 1000} seconds, or you are out"
HAS_LOST = "You are out. The answer waits until the race is over."
PUT_OUT = "You made no move for too long, and are out of the race."
_MOVING_GAP_MS, _STILL_GAP_MS = 10, 100
"""Whatever happens within one gap is shown together, so more racers do not mean more frames."""


class Racer:
    """One player's round in a race."""

    def __init__(self, member: Member, game: Game, clock: Clock) -> None:
        self.member = member
        self.name = member.name
        self.session = Session(game, lambda: (self.gone and self.ended_ms) or clock())
        """Its time stands still while they are gone, and is made up if they come back."""
        self.timer = RoundTimer(game, clock, has_motion=member.profile.motion)
        self.is_ready = False
        self.gone = ""
        """Why they dropped out: "left" or "idle"."""
        self.moved_ms = 0
        self.is_warned = False
        self.ended_ms: int | None = None
        self.is_stale = False
        """Whether their picture has changed since its viewers were last woken."""

    @property
    def game(self) -> Game:
        """Their round."""
        return self.session.game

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
        self.racers: dict[Member, Racer] = {}
        self.views: dict[Member, Racer] = {}
        """Whose round each of the audience is looking at."""
        self.standings: list[Placing] = []
        self.seconds_left = 0
        """Until the start, once two are ready."""
        self.shows_podium = False
        self._placings: dict[str, Placing] = {}
        self._two_ready_ms: int | None = None
        self._starts_ms: int | None = None
        self._now = self._stepped_ms = room.clock()
        self._shown: object = None

    @property
    def mode(self) -> str:
        """The mode that its rounds are scored under. They compete only with other races."""
        is_usual = self.options == race_options(self.game_class, {})
        return "race" if is_usual else f"race, {printable(self.sample.mode)}"

    @property
    def is_counting_down(self) -> bool:
        """Whether it starts within three seconds."""
        return self.is_open and 0 < self.seconds_left * 1000 <= COUNTDOWN_MS

    @property
    def play_ms(self) -> int:
        """For how long it has run."""
        return 0 if self._starts_ms is None else self._now - self._starts_ms

    def is_racing(self, member: Member) -> bool:
        return not self.is_open and member in self.racers and self.racers[member].is_racing

    def news_for(self, member: Member) -> str:
        if self.is_racing(member) and self.racers[member].is_warned:
            return HURRY
        return "" if self.shows_podium else super().news_for(member)

    def leaders(self, member: Member, count: int) -> list[Placing]:
        """Return the first few as a member sees them, with their own line among them or last."""
        first, own = self.standings[:count], self._placings.get(member.name)
        if own and own not in first:
            first[-1] = own
        return [each._replace(is_own=True) if each is own else each for each in first]

    # Gathering

    def admit(self, member: Member) -> None:
        """Take a racer while it gathers, and after that a watcher, or a racer who comes back."""
        if earlier := self.racer_called(member.name):
            self._take_back(earlier, member)
        elif not self.is_open:
            self.views[member] = self._leader() or next(iter(self.racers.values()))
        elif len(self.racers) >= MOST_RACERS:
            raise Refused(f"That race is full: it takes {MOST_RACERS} players at most.")
        else:
            # All read one clock, so that rounds which end on the same tick take the same time.
            game = self.game_class(self.sample.deal._replace(player=member.name))
            racer = Racer(member, game, lambda: self._now)
            self.racers[member] = self.views[member] = racer

    def racer_called(self, name: str) -> Racer | None:
        """Return a racer, who may have come by another connection."""
        return next((each for each in self.racers.values() if each.name == name), None)

    def _take_back(self, racer: Racer, member: Member) -> None:
        """One who left plays on, if their game waits for its player."""
        if racer.is_racing:
            raise Refused("You are in that race already.")
        self.racers[member] = self.views[member] = self.racers.pop(racer.member)
        racer.member = member
        if racer.gone == "left" and not (self.is_over or self.game_class.real_time):
            racer.gone, racer.ended_ms, racer.moved_ms = "", None, self.room.clock()
            self.announce(racer.name, "is back")

    def release(self, member: Member) -> None:
        """One who has finished keeps their place."""
        del self.views[member]
        if self.is_open:
            del self.racers[member]
        elif self.is_racing(member):
            self._put_out(self.racers[member], "left")

    def set_ready(self, member: Member, is_ready: bool = True) -> None:
        """Say whether a racer is ready."""
        if self.is_open:
            self.racers[member].is_ready = is_ready
            self.room.stir(self)

    def _gather(self, now: int) -> int | None:
        if sum(each.is_ready for each in self.racers.values()) < 2:
            self._two_ready_ms, self._starts_ms, self.seconds_left = None, None, 0
            return None
        if self._two_ready_ms is None:
            self._two_ready_ms = now
        if self._starts_ms is None or now < self._starts_ms - COUNTDOWN_MS:
            self._starts_ms = max(now, self._two_ready_ms + self._wait_ms()) + COUNTDOWN_MS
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
        return MOMENT_MS * any(each.can_be_invited and not each.is_racing for each in others)

    def _start(self, now: int) -> None:
        """Set everyone off. Those who are not ready stay to watch."""
        self.is_open, self._starts_ms = False, now
        self.racers = {member: each for member, each in self.racers.items() if each.is_ready}
        for member in self.views.keys() - self.racers.keys():
            self.views[member] = next(iter(self.racers.values()))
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
        racer, self._now = self.racers[member], self.room.clock()
        if not racer.is_racing:
            return
        racer.is_stale = True
        if self.due_ms is None or self.due_ms > self._stepped_ms + self._gap_ms:
            self.due_ms = self._stepped_ms + self._gap_ms
            self.room.on_due_changed()
        if action:
            if action.lower().split()[0] in self.game_class.help_actions:
                raise Refused("There is no such help in a race.")
            racer.act(action)
            racer.moved_ms, racer.is_warned = self._now, False
        if racer.game.is_over:
            self.room.stir(self)

    @property
    def _gap_ms(self) -> int:
        return _MOVING_GAP_MS if self.game_class.real_time else _STILL_GAP_MS

    def step(self, now: int) -> int | None:
        self._now = self._stepped_ms = now
        return self._gather(now) if self.is_open else self._race(now)

    def _race(self, now: int) -> int | None:
        racers = self.racers.values()
        for racer in racers:
            self._move(racer, now)
        deadlines = [self._mind_idlers(now), *(each.timer.due_ms for each in racers)]
        if not self.is_over:
            self._place_everyone()
        ends = [end for each in racers if (end := each.lingers_until_ms) is not None]
        if self.is_over and not self.shows_podium and now >= max(ends):
            self.shows_podium = True
            self.wake_all()
        self._wake_viewers(now)
        if not self.is_over:
            deadlines.append(now + 1000 - self.play_ms % 1000)
        due_ms = earliest(*deadlines, *(end for end in ends if end > now))
        return None if due_ms is None else max(due_ms, now + _MOVING_GAP_MS)

    def _move(self, racer: Racer, now: int) -> None:
        effect_ms = racer.timer.effect_ms
        for _ in racer.timer.ticks(now):
            racer.act(TICK)
        racer.is_stale |= effect_ms != racer.timer.effect_ms
        racer.session.stamp()
        if racer.game.is_over and racer.ended_ms is None:
            racer.ended_ms = now
            lost = "has crashed" if self.game_class.real_time else "is out"
            how = "has finished!" if racer.game.status is Status.WON else lost
            self.announce(racer.name, how)

    def _mind_idlers(self, now: int) -> int | None:
        """Warn idlers or put them out. Thinking holds nobody up until somebody has finished."""
        racers = self.racers.values()
        if (since := earliest(*(each.ended_ms for each in racers if not each.gone))) is None:
            return None
        deadlines = []
        for racer in (each for each in racers if each.is_racing):
            out_ms = max(racer.moved_ms, since) + PATIENCE_MS
            if now >= out_ms:
                self._put_out(racer, "idle")
                continue
            if now >= out_ms - WARNING_MS and not racer.is_warned:
                racer.is_warned = racer.is_stale = True
            deadlines.append(out_ms if racer.is_warned else out_ms - WARNING_MS)
        return earliest(*deadlines)

    def _put_out(self, racer: Racer, why: str) -> None:
        racer.gone = why
        racer.ended_ms = self._now = self.room.clock()
        racer.timer.stop()
        self.announce(racer.name, "has left" if why == "left" else "has timed out")

    def _place_everyone(self) -> None:
        racers = self.racers.values()
        self.standings = placed(Placing(each.name, each.game, each.gone) for each in racers)
        self._placings = {each.name: each for each in self.standings}
        places = [(p.name, p.place, p.game.score, p.game.fraction_done) for p in self.standings]
        if (shown := (places, self.play_ms // 1000)) != self._shown:
            self._shown = shown
            self.wake_all()
        if not any(each.is_racing for each in racers):
            self._end()

    def _end(self) -> None:
        self.is_over = True
        self.room.wins.update(each.name for each in self.standings if each.is_winner)
        occasion = f"race:{secrets.token_hex(8)}"
        for racer in self.racers.values():
            profile, place = racer.member.profile, self._placings[racer.name].place
            kept = KeptRound.around(profile, racer.session, occasion, 0)
            store = scoring.abandon if racer.gone else scoring.finish
            write = partial(store, profile, kept, self.mode, (place, len(self.racers)))
            self.room.unwritten.append((racer.member, write))
        self.room.tell_menus()

    # Watching

    def _leader(self) -> Racer | None:
        racing = (each for each in self.racers.values() if each.is_racing)
        return min(racing, key=lambda each: self._placings[each.name].place, default=None)

    def _wake_viewers(self, now: int) -> None:
        """Wake those whose picture has changed, and move on those whose racer has ended."""
        leader = self._leader()
        for member, racer in self.views.items():
            has_lingered = (end := racer.lingers_until_ms) is not None and now >= end
            moves_on = self.game_class.real_time or racer.member is not member
            if leader and has_lingered and moves_on:
                self.views[member] = leader
                member.wake()
            elif racer.is_stale:
                member.wake()
        for racer in self.racers.values():
            racer.is_stale = False

    def watch_another(self, member: Member, by: int) -> None:
        """Show the next or the previous of those still racing, to one who is not."""
        if not self.is_racing(member):
            shown = self.views[member]
            ring = [each for each in self.racers.values() if each.is_racing or each is shown]
            self.views[member] = ring[(ring.index(shown) + by) % len(ring)]

    def is_hidden_from(self, member: Member) -> bool:
        """Whether a member sees only the places, as any round would give the answer away."""
        if self.is_over or self.game_class.real_time or self.is_racing(member):
            return False
        own = self.racers.get(member)
        return not (own and own.game.status is Status.WON)


def race_options(game_class: type[Game], chosen: Options) -> Options:
    """Return the daily round's options, under those of a player's choices that a race allows."""
    allowed = {}
    for option in game_class.options:
        if option.name in chosen and option.for_races:
            with suppress(BadOption):
                value, narrower = chosen[option.name], option.for_races
                allowed[option.name] = (
                    narrower.accept(value) if isinstance(narrower, Option) else value
                )
    return settle(game_class.options, game_class.daily_options, allowed)


def gatherings(room: Room) -> list[LiveRace]:
    """Return the races that have not started, the newest first."""
    return [each for each in reversed(room.contests) if isinstance(each, LiveRace) and each.is_open]


def gathering(room: Room, game_class: type[Game] | None = None) -> LiveRace | None:
    """Return the newest of them, of one game or of any."""
    return next((each for each in gatherings(room) if game_class in (None, each.game_class)), None)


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
    return {o.name: values[o.name] for o in game_class.options if values[o.name] != o.default}
