"""Round after round of one game, with all that the arcade does around them."""

from collections import Counter

from arcade import catalog
from arcade.core.errors import ArcadeError
from arcade.core.game import TEXT_MODE, Game
from arcade.core.options import Options, settle
from arcade.core.session import Session
from arcade.core.text import printable
from arcade.play import daily as daily_round
from arcade.play import offers, scoring
from arcade.play.history import Outcome
from arcade.play.profile import Profile
from arcade.play.saves import SAVE_AFTER_MS, KeptRound
from arcade.store.scores import Ranked


class RoundSeries:
    """Deals, saves, scores and records rounds. The full screen and text mode both play through it.

    It starts on `first` if that is given (see `take`), or on the player's saved round, or else
    deals. An `occasion` tags the rounds, and keeps their saves to itself. `close` it at last.
    """

    def __init__(
        self,
        profile: Profile,
        game_class: type[Game],
        flags: Options | None = None,
        text_mode: bool = False,
        daily: bool = False,
        saves: bool = True,
        *,
        occasion: str = "",
        first: Session | None = None,
        unranked: str = "",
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
        self._occasion, self._unranked = ("", "") if first else (occasion, unranked)
        self._bests: dict[str, Ranked | None] = {}
        saved = self._saved_round() if saves and not first else None
        self.is_continued = self._is_in_play = saved is not None
        """Whether it started on a saved round, paused. Play on, or `decline` or `pass_over` it."""
        self._continued = saved.slot.options if saved else None
        """The options of that round, which hold for the rounds after it."""
        self._dealt = saved.seat.number + 1 if saved else 0
        if saved:
            self._round = saved
            self.match_score.update(saved.match_score)
        elif first:
            self.take(first, unranked, occasion)
        else:
            self._start(self._next_round(None, self.game_class))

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
        is_daily = self._round.slot.day
        return daily_round.mode_for(self.profile) if is_daily else printable(self.game.mode)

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
        score = self.match_score
        match list(dict.fromkeys([*score, *self._match_points()])):
            case [one, other]:
                return f"{one} {score[one]} - {score[other]} {other}"
            case names:
                return ", ".join(f"{name} {score[name]}" for name in names)

    def _match_points(self) -> dict[str, int]:
        """A retry is no part of a match. The class is asked, as a plug-in may use the name."""
        return {} if self._round.is_dealt_elsewhere else self.game_class.match_points(self.game)

    # Starting a round

    def _saved_round(self) -> KeptRound | None:
        profile, game_class = self.profile, self.game_class
        if self._occasion:
            slots = offers.in_occasion(profile, game_class, self._occasion)
        elif profile.new:
            slots = []
        elif self.daily:
            slots = offers.dailies(profile, game_class)
        else:
            slots = offers.ordinary(profile, game_class, self.flags)
        return next(filter(None, (KeptRound.load(profile, game_class, s) for s in slots)), None)

    def deal(self) -> None:
        """Give the present round up for a new one, reading files again. An error keeps it."""
        if catalog.file_of(self.game_class):
            from arcade.catalog.mistakes import try_first_frame

            with catalog.blaming(self.game_class):
                new = self._next_round(self._continued, catalog.reloaded(self.game_class))
                try_first_frame(new.session.game)
        else:
            new = self._next_round(self._continued, self.game_class)
        self.give_up()
        self._start(new)

    def take(self, session: Session, unranked: str = "", occasion: str = "") -> None:
        """Give the present round up for one that was dealt elsewhere: a retry, or a race."""
        self.give_up()
        self._start(KeptRound.around(self.profile, session, occasion, self._dealt))
        if unranked:
            self._round.is_practice = True
            self.game.mark_unranked(unranked)

    def decline(self) -> None:
        """Deal what was asked for. The saved round is given up only for one of its own kind."""
        new, self._continued = self._next_round(None, self.game_class), None
        if new.slot.options == settle(self.game_class.options, self._round.slot.options):
            self.give_up()
        self.match_score.clear()
        self._start(new)

    def pass_over(self) -> None:
        """Deal what was asked for, and leave the saved round to be offered again."""
        new, self._continued = self._next_round(None, self.game_class), None
        self.match_score.clear()
        self._start(new)

    def next_number(self) -> int:
        """Return the `Seat.number` of the next deal."""
        return self._dealt

    def _next_round(self, continued: Options | None, game_class: type[Game]) -> KeptRound:
        profile = self.profile
        if self.daily:
            day = daily_round.utc_day()
            options = settle(game_class.options, game_class.daily_options)
            seed = daily_round.seed_for(profile, game_class, day)
            occasion = daily_round.occasion_for(profile, day)
            new = KeptRound.deal(profile, game_class, options, seed, day=day, occasion=occasion)
        else:
            try:
                new = self._deal_with(
                    game_class, profile.options.of(game_class, self.flags, continued)
                )
            except ArcadeError as fault:
                options = profile.options.without(fault, game_class, self.flags, continued)
                new = self._deal_with(game_class, options)
        return new

    def _deal_with(self, game_class: type[Game], options: Options) -> KeptRound:
        profile, number = self.profile, self.next_number()
        return KeptRound.deal(
            profile, game_class, options, profile.seed, occasion=self._occasion, number=number
        )

    def _start(self, new: KeptRound) -> None:
        self._round, self.outcome, self._is_in_play = new, None, False
        self._dealt, new.match_score = new.seat.number + 1, dict(self.match_score)
        self.game_class = type(new.session.game)
        is_seeded = new.seat.seed_chosen and not new.slot.day
        for reason in (self._unranked, "guest" * self.profile.is_guest, "chosen seed" * is_seeded):
            if reason:
                self.game.mark_unranked(reason)
        if new.slot.day and self._tries().deal(self.game) and self.game.timed:
            self.session.begin()  # It could be studied for free, so seeing it begins the try.
            self._begin()
            self.save()

    def _tries(self) -> daily_round.Tries:
        return daily_round.Tries(self.profile, self.game_class, self._round.slot.day)

    # Playing it

    def act(self, action: str) -> None:
        """Apply an action or raise `Refused`. A round that ends is stored and has an `outcome`."""
        kept, game, is_first = self._round, self.game, not self._is_in_play
        self.session.act(action)
        if self._text_mode and (game.real_time or game.timed):
            game.mark_unranked(TEXT_MODE)
        if is_first:
            self._begin()
        if game.is_over:
            self._finish()
        elif self.is_worth_saving:
            kept.store_mark()
            # To another window, a first try with no save looks given up.
            kept.save_within(0 if is_first and kept.slot.day else SAVE_AFTER_MS)

    def _begin(self) -> None:
        self._is_in_play, kept = True, self._round
        if kept.slot.day:
            kept.slot = kept.slot._replace(is_first_try=self._tries().begin(self.game))

    @property
    def is_worth_saving(self) -> bool:
        """Whether a round has begun and not ended, and can be saved. A race or a retry cannot."""
        is_own_deal = not (self._round.is_dealt_elsewhere or self.game.is_demo)
        return self._is_saving and self._is_in_play and is_own_deal

    @property
    def save_due_ms(self) -> int | None:
        """When `save` must be called, by the profile's clock. None while nothing is unsaved."""
        return self._round.save_due_ms if self.is_worth_saving else None

    def save(self) -> None:
        """Save the round."""
        if self.is_worth_saving:
            self._round.save()

    # Ending it

    def _finish(self) -> None:
        self._is_in_play = False
        self.match_score.update(self._match_points())
        self.outcome = scoring.finish(self.profile, self._round, self.mode)
        self._bests.clear()
        self.profile.recorder.offer(self.session)
        if path := catalog.file_of(self.game_class):
            from arcade.catalog import mistakes

            if not mistakes.replays_alike(self.session):
                self.profile.warn(f"{path}: {mistakes.REPLAYS_DIFFERENTLY}")

    def give_up(self) -> None:
        """Store the round as abandoned, if it has begun."""
        if self._is_in_play:
            if self.save_due_ms is not None:
                self._round.let_game_keep()
            self._is_in_play = False
            scoring.abandon(self.profile, self._round, self.mode)

    def close(self) -> None:
        """Save and record a round that has not ended, and make good any write that is owed."""
        if not self.outcome:
            self.session.pause()
            if self.is_worth_saving and self.profile.recorder.wants(self.session):
                self.game.mark_unranked("recorded")  # The file gives the deal away.
            if self.is_worth_saving:
                self.save()
                scoring.abandon_oldest_save(self.profile, self.game_class)
            else:
                self.give_up()
            self.profile.recorder.offer(self.session)
        self.profile.store.catch_up()
