"""Round after round of one game, with all that the arcade does around them."""

from arcade import catalog
from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.rounds import Seat
from arcade.core.session import Session
from arcade.core.words import printable
from arcade.store import recording
from arcade.store.saves import Saved, Saves, Slot, dropping
from arcade.store.scores import Ranked
from arcade.ui import daily as daily_round
from arcade.ui.host import DEFAULT_NAME, Host, with_full_paths
from arcade.ui.scoring import Outcome, keep_score

__all__ = ["Outcome", "Sitting"]

SAVE_AFTER_MS = 2500


class Sitting:
    """Deals, saves, scores and records rounds. The full screen and text mode both play through it.

    Call `resume` or `deal` first, and `close` at the end.
    """

    session: Session
    _slot: Slot
    _seat: Seat

    def __init__(
        self,
        host: Host,
        kind: type[Game],
        flags: Options | None = None,
        text_mode: bool = False,
        daily: bool = False,
        saves: bool = True,
    ) -> None:
        self.host = host
        self.kind = kind
        self.flags = flags or {}
        self.daily = daily
        self.outcome: Outcome | None = None
        self.save_due_ms: int | None = None
        """When `save` must be called, by the host's clock. None while nothing is unsaved."""
        self._text_mode = text_mode
        self._is_saving = saves
        self._saves = Saves(host.database)
        self._dealt = 0
        self._try: daily_round.Try | None = None
        self._has_save = False
        self._has_recorded = False
        self._bests: dict[str, Ranked | None] = {}

    @property
    def mode(self) -> str:
        """The mode that this round is scored under."""
        return daily_round.MODE if self.daily else printable(self.session.game.mode)

    @property
    def best(self) -> Ranked | None:
        """The record of this mode."""
        mode = self.mode
        if mode not in self._bests:
            self._bests[mode] = self.host.best(self.kind.name, mode)
        return self._bests[mode]

    # Starting a round

    def resume(self) -> bool:
        """Load the newest saved round that agrees with what was asked for. It is paused."""
        if self.host.new:
            return False
        slots = filter(self._agrees, self._saves.slots(self.kind.name))
        return any(map(self._load, slots))

    def _agrees(self, slot: Slot) -> bool:
        host, declared = self.host, self.kind.options
        is_anyone = host.player == DEFAULT_NAME and not host.name_known and not self.daily
        flags = with_full_paths(self.kind, self.flags)
        return (
            (is_anyone or slot.name == host.player)
            and slot.day == (daily_round.utc_day() if self.daily else "")
            and (self.daily or host.seed in (None, slot.seed))
            and settle(declared, slot.options, flags) == settle(declared, slot.options)
        )

    def _load(self, slot: Slot) -> bool:
        try:
            if not (saved := self._saves.get(slot)):
                return False
            session = saved.session(self.kind, self.host.clock)
        except Exception:  # A game may trip over a damaged snapshot in any way.
            self.host.warn(f"A saved round of {self.kind.title} is damaged and cannot go on.")
            self._saves.drop(slot)
            return False
        options = settle(self.kind.options, slot.options)
        self._take_up(session, slot, self._seat_for(slot, options, saved.deal.seed, saved.number))
        self._has_save = True
        if self._try:
            self._try.is_first = saved.is_first_try
        return True

    def deal(self) -> None:
        """Start a new round, reading its files again. After an error the present round stays."""
        host, kind = self.host, self.kind
        if self.daily:
            options, day = settle(kind.options, kind.daily_options), daily_round.utc_day()
            chosen: int | None = daily_round.seed_of(kind, day)
        else:
            options, day, chosen = host.options(kind, self.flags), "", host.seed
        slot = Slot(kind.name, host.player, with_full_paths(kind, options), chosen, day)
        seed = host.fresh_seed() if chosen is None else chosen
        seat = self._seat_for(slot, options, seed, 0 if self.daily else self._dealt)
        with catalog.blaming(kind):
            session = Session.deal(kind, seat, host.clock)
        self._abandon()
        self._take_up(session, slot, seat)
        if self._try:
            self._try.deal(session.game)
        elif chosen is not None:
            self._unrank("chosen seed")

    def _seat_for(self, slot: Slot, options: Options, seed: int, number: int) -> Seat:
        memory, folder = self.host.memory(self.kind), self.host.data_folder
        is_chosen = slot.seed is not None
        return Seat(options, seed, memory, slot.name, is_chosen, number, self.daily, folder)

    def _take_up(self, session: Session, slot: Slot, seat: Seat) -> None:
        self.session, self._slot, self._seat = session, slot, seat
        self._dealt = seat.number + 1
        self.outcome = self.save_due_ms = None
        self._has_save = False
        if self.daily:
            self._try = daily_round.Try(self.host, slot.name, self.kind, slot.day)

    def _abandon(self) -> None:
        """Give up the present round for a new one. Another player's save stays theirs."""
        if self.save_due_ms is not None:
            self._keep()
        # A name that is only remembered, and about to be asked, may be the last pupil's.
        host = self.host
        is_sure = host.name_known or not self.kind.asks_name or host.player == DEFAULT_NAME
        if self._has_save and is_sure and self._slot.name == host.player:
            self._saves.drop(self._slot)

    def leave_saved(self) -> None:
        """Let the next `deal` leave this round in the store, to be offered again."""
        self._has_save = False

    def _unrank(self, reason: str) -> None:
        self.session.game.unranked = self.session.game.unranked or reason

    # Playing it

    def act(self, action: str) -> None:
        """Apply an action or raise `Refused`. A round that ends is stored and has an `outcome`."""
        game, is_first_action = self.session.game, not self.session.log
        self.session.act(action)
        if self._text_mode and game.real_time:
            self._unrank("text mode")
        if is_first_action and self._try:
            self._try.begin()
        if game.is_over:
            self._finish()
        elif self.save_due_ms is None and self.is_worth_saving:
            self.save_due_ms = self.host.clock() + SAVE_AFTER_MS

    @property
    def is_worth_saving(self) -> bool:
        """Whether a round has begun and not ended, and is more than a demo."""
        if not (self._is_saving and self._dealt and self.session.log):
            return False
        return not (self.session.game.is_over or self.session.game.is_demo)

    def save(self) -> None:
        """Save the round without keeping the player waiting. If the store is locked, try later."""
        with self.host.database.hurried():
            self.save_patiently()
        if self.host.database.was_locked:
            self.save_due_ms = self.host.clock() + SAVE_AFTER_MS // 5

    def save_patiently(self) -> None:
        """Save the round, waiting for the store if need be."""
        self.save_due_ms = None
        if self.is_worth_saving:
            snapshot, number = self.session.snapshot(), self._seat.number
            deal = self.session.game.deal._replace(material=self.session.game.material)
            is_first_try = bool(self._try and self._try.is_first)
            self._saves.put(self._slot, Saved(deal, snapshot, number, is_first_try))
            self._has_save = True
            self._keep()

    def _keep(self) -> None:
        try:
            self.session.game.keep(self._seat)
        except BadFile as error:
            # One warning will do for all that a full disk or a read-only folder spoils.
            if not (self.host.database.has_complained and self.host.data_folder in str(error)):
                self.host.warn(str(error))

    # Ending it

    def _finish(self) -> None:
        if self.session.game.is_demo:
            self.outcome = Outcome(unranked="demo")
        else:
            share = self._try.finish(self.session.game) if self._try else ""
            outcome = keep_score(self.host, self.session, self.mode, dropping(self._slot))
            self.outcome = outcome._replace(share=share)
            self._bests.clear()
            self._keep()
        self.save_due_ms, self._has_save = None, False
        self._record()

    def _record(self) -> None:
        if self.host.record:
            try:
                recording.write(self.host.record, self.session)
            except BadFile as error:
                self.host.warn(str(error))
            self._has_recorded = True

    def close(self) -> None:
        """Save a round that has begun. Record it too, unless that would replace a finished one."""
        if self._dealt:
            self.session.pause()
            self.save_patiently()
            if not self._has_recorded:
                self._record()
        self.host.database.write()
