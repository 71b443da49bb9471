"""A live race, as one racer's process sees it: our log goes out, and the rivals' logs come in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from arcade.core.deal import Json, Seat
from arcade.core.errors import Refused
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.session import TICK, Entry, Session, ticks_in
from arcade.core.timestep import earliest
from arcade.play.kinds import Kind
from arcade.play.profile import Profile
from arcade.play.race import Race, Rival
from arcade.play.saves import KeptRound
from arcade.play.series import RoundSeries
from arcade.server.lobby import COUNTDOWN_MS

_SEND_EVERY_MS = 50
_DELAY_MS = 150
"""A moving rival is shown this late, so that moves which arrive in batches play smoothly."""
_FRAME_MS = 33
_MOST_BESIDE = 4


class _RaceKind(Kind):
    """One round with no help. Its clock runs from the start, so it competes only with races."""

    is_saved = False
    is_single = True

    def __init__(self, own: Session, occasion: str, flags: Options) -> None:
        self._own, self._occasion, self._flags = own, occasion, flags

    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound:
        return KeptRound.around(profile, self._own, self._occasion, number)

    def mode(self, profile: Profile, game: Game) -> str:
        return f"race, {super().mode(profile, game)}" if self._flags else "race"

    def check(self, game: Game, action: str) -> None:
        if action.lower().partition(" ")[0] in game.help_actions:
            raise Refused("There is no such help in a race.")

    def give_up_warning(self, game: Game, has_begun: bool) -> str:
        raise Refused("A race cannot be restarted.")


class LiveRace(Race):
    """Made from the server's `start` message. `flags` are the host's."""

    def __init__(
        self,
        profile: Profile,
        game_class: type[Game],
        flags: Options,
        start: Json,
        send: Callable[[Json], None],
        *,
        text_mode: bool = False,
    ) -> None:
        self.starts_ms = profile.clock() + COUNTDOWN_MS
        options = settle(game_class.options, game_class.daily_options, flags)
        seat = Seat(options, start["seed"], {}, {}, profile.player, daily=True)
        own = Session.deal(game_class, seat, profile.clock)
        names = [name for name in start["names"] if name != profile.player]
        super().__init__(own, [_rival(name, own.game) for name in names])
        kind = _RaceKind(own, f"race:{start['race']}", flags)
        self.series = RoundSeries(profile, game_class, kind, text_mode=text_mode)
        self.gone = ""
        """Why we are out, if we are."""
        # The top line shows rivals as they are now. Those in the scene are kept level with us.
        is_drawn = game_class.render_race is not Game.render_race
        self._level = Race(
            own, [_rival(name, own.game) for name in names[:_MOST_BESIDE] if is_drawn]
        )
        self._clock = profile.clock
        self._send = send
        self._sent = (0, 0)
        """The entry of our log to send from, and how many of its ticks have gone already."""
        self._sent_ms = self._followed_ms = 0

    @property
    def has_finished(self) -> bool:
        """Whether our own part is over."""
        return self.own.game.is_over or bool(self.gone)

    @property
    def still_racing(self) -> list[Rival]:
        """The rivals who have neither finished nor dropped out."""
        return [rival for rival in self.rivals if not (rival.game.is_over or rival.gone)]

    @property
    def beside(self) -> list[Game]:
        """The rivals' games for the scene."""
        return [rival.game for rival in self._level.rivals if not rival.gone]

    def leave(self) -> None:
        """Stop racing or watching. A round that has not ended is given up."""
        self._send_moves(self._clock())
        self.withdraw()
        self.series.close()

    def withdraw(self) -> None:
        """Tell the server that we have gone, without touching the game."""
        self._send({"type": "leave"})

    def receive(self, moves: Json) -> None:
        """Take the server's `moves` message."""
        for rival in (*self.rivals, *self._level.rivals):
            entries = moves["entries"].get(rival.name, ())
            if self.has_finished or rival in self._level.rivals:
                rival.extend(entries)
            elif entries:  # Nobody sees it move, and whole entries cost less than each tick.
                with _dropped_if_refused(rival):
                    for entry in entries:
                        rival.session.act_at(*entry)
            rival.gone = moves["out"].get(rival.name, rival.gone)
        if (why := moves["out"].get(self.own.game.player)) and not self.has_finished:
            self.gone = why
            self.own.pause()
            self.series.give_up()
        self.follow()

    def follow(self) -> None:
        """Send what we have done, and play what the rivals have."""
        self._followed_ms = now = self._clock()
        is_moving = self.own.game.real_time and not self.has_finished
        if not is_moving or now >= self._sent_ms + _SEND_EVERY_MS:
            self._send_moves(now)
        if not self.has_finished:
            self._level.follow()
            return
        shown_ms = now - self.starts_ms - _DELAY_MS
        for rival in self.rivals:
            with _dropped_if_refused(rival):
                while (step := rival.next_step) and (step[0] <= shown_ms or step[1] != TICK):
                    rival.step()

    @property
    def next_move_ms(self) -> None:
        return None

    @property
    def due_ms(self) -> int | None:
        """When to `follow` again, unless the round's own ticks see to that."""
        if self.own.game.tick_rate and not self.has_finished:
            return None
        has_steps = any(rival.next_step for rival in self.rivals)
        return earliest(
            self._followed_ms + _FRAME_MS if has_steps else None,
            self._sent_ms + _SEND_EVERY_MS if self._unsent() else None,
        )

    def _send_moves(self, now: int) -> None:
        if entries := self._unsent():
            self._send({"type": "moves", "entries": entries, "is_over": self.own.game.is_over})
            log = self.own.log
            ticks = ticks_in(log[-1][1])
            self._sent, self._sent_ms = (len(log) - bool(ticks), ticks), now

    def _unsent(self) -> list[Entry]:
        """Ticks in a row share an entry, so the last one sent may have grown since."""
        first, ticks_sent = self._sent
        entries = self.own.log[first:]
        if ticks_sent:
            play_ms, action = entries[0]
            more = ticks_in(action) - ticks_sent
            entries[:1] = [(play_ms, f"{TICK} {more}")] if more else []
        return entries


@contextmanager
def _dropped_if_refused(rival: Rival) -> Iterator[None]:
    """That happens if the host's file changed between their deal and ours."""
    try:
        yield
    except Refused:
        rival.gone, rival.steps = "another deal", []


def _rival(name: str, own: Game) -> Rival:
    return Rival(name, Session(type(own)(own.deal._replace(player=name))))
