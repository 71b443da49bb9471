"""Round after round of one game, with all that the arcade does around them."""

from arcade import catalog
from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.session import Session
from arcade.core.text import printable
from arcade.play import daily as daily_round
from arcade.play.history import FINISHED_ELSEWHERE, Outcome, keep_score
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.play.saves import RETRY_AFTER_MS, SAVE_AFTER_MS, KeptRound, offers, seat_for
from arcade.play.seeds import fresh_round_id, fresh_seed
from arcade.store.saves import Slot
from arcade.store.scores import Ranked


class RoundSeries:
    """Deals, saves, scores and records rounds. The full screen and text mode both play through it.

    Call `resume` or `deal` first, and `close` at the end.
    """

    session: Session
    _round: KeptRound

    def __init__(
        self,
        profile: Profile,
        game_class: type[Game],
        flags: Options | None = None,
        text_mode: bool = False,
        daily: bool = False,
        saves: bool = True,
    ) -> None:
        self.profile = profile
        self.game_class = game_class
        self.flags = flags or {}
        self.daily = daily
        self.outcome: Outcome | None = None
        self._text_mode = text_mode
        self._is_saving = saves
        self._dealt = 0
        self._continued: Options | None = None
        """The options of the saved round that was taken up, which hold for the rounds after it."""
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
            self._bests[mode] = self.profile.scores.record(self.game_class.name, mode)
        return self._bests[mode]

    # Starting a round

    def resume(self) -> bool:
        """Load the saved round to offer, paused. Then play on, or `decline` or `pass_over` it."""
        day = daily_round.utc_day() if self.daily else ""
        for slot in (
            [] if self.profile.new else offers(self.profile, self.game_class, self.flags, day)
        ):
            if saved := KeptRound.load(self.profile, self.game_class, slot):
                self._take_up(saved)
                self._continued = slot.options
                return True
        return False

    def deal(self) -> None:
        """Give the present round up for a new one, reading files again. An error keeps it."""
        new = self._new_round(self._continued)
        if self.save_due_ms is not None:
            self._round.let_game_keep()
        if self._dealt and not self.outcome:
            self._round.give_up()
        self._start(new)

    def decline(self) -> None:
        """Deal what was asked for. The saved round is given up only for one of its own kind."""
        new = self._new_round(None)
        if new.slot.options == settle(self.game_class.options, self._round.slot.options):
            self._round.give_up()
        self._continued = None
        self._start(new)

    def pass_over(self) -> None:
        """Deal what was asked for, and leave the saved round to be offered again."""
        self._start(self._new_round(None))
        self._continued = None

    def _new_round(self, continued: Options | None) -> KeptRound:
        profile, game_class = self.profile, self.game_class
        if self.daily:
            day = daily_round.utc_day()
            options = settle(game_class.options, game_class.daily_options)
            return self._round_with(options, daily_round.seed_of(game_class, day), day)
        try:
            return self._round_with(
                profile.options.of(game_class, self.flags, continued), profile.seed
            )
        except ArcadeError as fault:
            options = profile.options.without(fault, game_class, self.flags, continued)
            return self._round_with(options, profile.seed)

    def _round_with(self, options: Options, chosen_seed: int | None, day: str = "") -> KeptRound:
        profile, game_class = self.profile, self.game_class
        name, found_anywhere = profile.settings.player, with_full_paths(game_class, options)
        slot = Slot(fresh_round_id(), game_class.name, name, found_anywhere, chosen_seed, day)
        seed = fresh_seed() if chosen_seed is None else chosen_seed
        seat = seat_for(profile, game_class, slot, seed, 0 if day else self._dealt)
        seat = seat._replace(options=options)  # An error names a file as the player did.
        with catalog.blaming(game_class):
            return KeptRound(profile, Session.deal(game_class, seat, profile.clock), slot, seat)

    def _start(self, new: KeptRound) -> None:
        self._take_up(new)
        if self.daily:
            self._tries().deal(self.session.game)
        elif new.seat.seed_chosen:
            self._unrank("chosen seed")

    def _take_up(self, kept: KeptRound) -> None:
        self._round, self.session, self.outcome = kept, kept.session, None
        self._dealt = kept.seat.number + 1

    def _tries(self) -> daily_round.Tries:
        slot = self._round.slot
        return daily_round.Tries(self.profile, slot.name, self.game_class, slot.day)

    def _unrank(self, reason: str) -> None:
        self.session.game.unranked = self.session.game.unranked or reason

    # Playing it

    def act(self, action: str) -> None:
        """Apply an action or raise `Refused`. A round that ends is stored and has an `outcome`."""
        kept, game = self._round, self.session.game
        begins_try = self.daily and not self.session.log
        self.session.act(action)
        if self._text_mode and game.real_time:
            self._unrank("text mode")
        if begins_try:
            kept.slot = kept.slot._replace(is_first_try=self._tries().begin(game))
        if game.is_over:
            self._finish()
        elif self.is_worth_saving:
            # To another window, a first try with no save looks given up.
            kept.save_within(0 if begins_try else SAVE_AFTER_MS)

    @property
    def is_worth_saving(self) -> bool:
        """Whether a round has begun and not ended, and is more than a demo."""
        if not (self._is_saving and self._dealt and self.session.log):
            return False
        return not (self.session.game.is_over or self.session.game.is_demo)

    @property
    def save_due_ms(self) -> int | None:
        """When `save` must be called, by the host's clock. None while nothing is unsaved."""
        return self._round.save_due_ms if self.is_worth_saving else None

    def save(self) -> None:
        """Save the round without keeping the player waiting. If the store is locked, try later."""
        with self.profile.database.hurried():
            self.save_patiently()
        if self.profile.database.was_locked:
            self._round.save_within(RETRY_AFTER_MS)

    def save_patiently(self) -> None:
        """Save the round, waiting for the store if need be."""
        if self.is_worth_saving:
            self._round.save()

    # Ending it

    def _finish(self) -> None:
        self.outcome = Outcome(unranked="demo") if self.session.game.is_demo else self._score()
        self.profile.recorder.offer(self.session)

    def _score(self) -> Outcome:
        slot = self._round.slot
        share = self._tries().finish(self.session.game, slot.is_first_try) if self.daily else ""
        outcome = keep_score(self.profile, self.session, self.mode, slot.round_id)
        self._bests.clear()
        if outcome.unranked != FINISHED_ELSEWHERE:
            self._round.let_game_keep()
        return outcome._replace(share=share)

    def close(self) -> None:
        """Save and record a round that has not ended, and make good any write that is owed."""
        if self._dealt and not self.outcome:
            self.session.pause()
            self.save_patiently()
            self.profile.recorder.offer(self.session)
        self.profile.database.write()
