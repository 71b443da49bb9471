"""Round after round of one game, with all that the arcade does around them."""

from collections import Counter

from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.session import Session
from arcade.core.text import printable
from arcade.play import daily as daily_round
from arcade.play.history import FINISHED_ELSEWHERE, Outcome, keep_score
from arcade.play.profile import Profile
from arcade.play.saves import RETRY_AFTER_MS, SAVE_AFTER_MS, KeptRound, offers
from arcade.store.scores import Ranked


class RoundSeries:
    """Deals, saves, scores and records rounds. The full screen and text mode both play through it.

    It starts on the player's saved round if there is one, and otherwise deals. `close` it at last.
    """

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
        self.match_score: Counter[str] = Counter()
        """The rounds that each of two players on one keyboard has won."""
        self._text_mode = text_mode
        self._is_saving = saves
        self._bests: dict[str, Ranked | None] = {}
        saved = self._saved_round() if saves and not profile.new else None
        self.is_continued = saved is not None
        """Whether it started on a saved round, paused. Play on, or `decline` or `pass_over` it."""
        self._continued = saved.slot.options if saved else None
        """The options of that round, which hold for the rounds after it."""
        self._dealt = saved.seat.number + 1 if saved else 0
        if saved:
            self._round = saved
        else:
            self._start(self._next_round(None))

    @property
    def session(self) -> Session:
        """The session of the present round."""
        return self._round.session

    @property
    def game(self) -> Game:
        """The present round."""
        return self._round.session.game

    @property
    def mode(self) -> str:
        """The mode that this round is scored under."""
        return daily_round.MODE if self.daily else printable(self.game.mode)

    @property
    def best(self) -> Ranked | None:
        """The record of this mode."""
        mode = self.mode
        if mode not in self._bests:
            self._bests[mode] = self.profile.store.scores.record(self.game_class.name, mode)
        return self._bests[mode]

    @property
    def match_line(self) -> str:
        """The match score of two players on one keyboard, or nothing."""
        names = dict.fromkeys([*self.match_score, *self.game.match_points()])
        return ", ".join(f"{name} {self.match_score[name]}" for name in names)

    # Starting a round

    def _saved_round(self) -> KeptRound | None:
        day = daily_round.utc_day() if self.daily else ""
        for slot in offers(self.profile, self.game_class, self.flags, day):
            if saved := KeptRound.load(self.profile, self.game_class, slot):
                return saved
        return None

    def deal(self) -> None:
        """Give the present round up for a new one, reading files again. An error keeps it."""
        new = self._next_round(self._continued)
        if self.save_due_ms is not None:
            self._round.let_game_keep()
        if not self.outcome:
            self._round.give_up()
        self._start(new)

    def decline(self) -> None:
        """Deal what was asked for. The saved round is given up only for one of its own kind."""
        new, self._continued = self._next_round(None), None
        if new.slot.options == settle(self.game_class.options, self._round.slot.options):
            self._round.give_up()
        self._start(new)

    def pass_over(self) -> None:
        """Deal what was asked for, and leave the saved round to be offered again."""
        self._start(self._next_round(None))
        self._continued = None

    def _next_round(self, continued: Options | None) -> KeptRound:
        profile, game_class = self.profile, self.game_class
        if self.daily:
            day = daily_round.utc_day()
            options = settle(game_class.options, game_class.daily_options)
            seed = daily_round.seed_of(game_class, day)
            return KeptRound.deal(profile, game_class, options, seed, day)
        number = self._dealt
        try:
            options = profile.options.of(game_class, self.flags, continued)
            return KeptRound.deal(profile, game_class, options, profile.seed, number=number)
        except ArcadeError as fault:
            options = profile.options.without(fault, game_class, self.flags, continued)
            return KeptRound.deal(profile, game_class, options, profile.seed, number=number)

    def _start(self, new: KeptRound) -> None:
        self._round, self.outcome = new, None
        self._dealt = new.seat.number + 1
        if self.daily:
            self._tries().deal(self.game)
        elif new.seat.seed_chosen:
            self.game.mark_unranked("chosen seed")

    def _tries(self) -> daily_round.Tries:
        slot = self._round.slot
        return daily_round.Tries(self.profile.store, slot.name, self.game_class, slot.day)

    # Playing it

    def act(self, action: str) -> None:
        """Apply an action or raise `Refused`. A round that ends is stored and has an `outcome`."""
        kept, game = self._round, self.game
        begins_try = self.daily and not self.session.log
        self.session.act(action)
        if self._text_mode and game.real_time:
            game.mark_unranked("text mode")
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
        if not (self._is_saving and self.session.log):
            return False
        return not (self.game.is_over or self.game.is_demo)

    @property
    def save_due_ms(self) -> int | None:
        """When `save` must be called, by the profile's clock. None while nothing is unsaved."""
        return self._round.save_due_ms if self.is_worth_saving else None

    def save(self) -> None:
        """Save the round without keeping the player waiting. If the store is locked, try later."""
        with self.profile.store.database.hurried():
            self.save_patiently()
        if self.profile.store.database.was_locked:
            self._round.save_within(RETRY_AFTER_MS)

    def save_patiently(self) -> None:
        """Save the round, waiting for the store if need be."""
        if self.is_worth_saving:
            self._round.save()

    # Ending it

    def _finish(self) -> None:
        self.match_score.update(self.game.match_points())
        self.outcome = Outcome(unranked="demo") if self.game.is_demo else self._score()
        self.profile.recorder.offer(self.session)

    def _score(self) -> Outcome:
        slot = self._round.slot
        share = self._tries().finish(self.game, slot.is_first_try) if self.daily else ""
        outcome = keep_score(self.profile.store.scores, self.session, self.mode, slot.round_id)
        self._bests.clear()
        if outcome.unranked != FINISHED_ELSEWHERE:
            self._round.let_game_keep()
        return outcome._replace(share=share)

    def close(self) -> None:
        """Save and record a round that has not ended, and make good any write that is owed."""
        if not self.outcome:
            self.session.pause()
            self.save_patiently()
            self.profile.recorder.offer(self.session)
        self.profile.store.database.write()
