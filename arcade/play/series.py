"""Round after round of one game, with all that the arcade does around them."""

from arcade import Game, catalog, printable
from arcade.catalog import mistakes
from arcade.core.hooks import TEXT_MODE
from arcade.core.options import settle
from arcade.play import daily
from arcade.play.kinds import FreePlay, Kind
from arcade.play.profile import Profile
from arcade.play.results import Outcome, shown_standing
from arcade.play.saves import KeptRound, abandon_oldest_save
from arcade.store.file import make_private
from arcade.store.history import PastRound


class RoundSeries:
    """Deals, saves, scores and records rounds. The full screen and text mode both play through it.

    It starts on the player's saved round, or else deals one. Its `kind` says which rounds those
    are. `close` it at last.
    """

    def __init__(
        self,
        profile: Profile,
        game_class: type[Game],
        kind: Kind | None = None,
        *,
        text_mode: bool = False,
    ) -> None:
        self.profile = profile
        self.game_class = game_class
        self.kind = kind or FreePlay()
        self.outcome: Outcome | None = None
        self._text_mode = text_mode
        self._bests: dict[str, PastRound | None] = {}
        saved = self.kind.saved_round(profile, game_class)
        self.is_continued = self._is_in_play = saved is not None
        """Whether it started on a saved round, paused. Play on, or `decline` or `pass_over` it."""
        self._continued = saved.slot.options if saved else None
        """The options of that round, which hold for the rounds after it."""
        if saved:
            self._take_up(saved)
        else:
            self._start(self._as_asked(0))

    def _take_up(self, kept: KeptRound) -> None:
        self._round = kept
        self.session = kept.session
        """The session of the present round."""
        self.game = kept.game
        """The present round."""

    @property
    def mode(self) -> str:
        """The mode that this round is scored under."""
        return daily.mode_for(self.profile) if self._round.slot.day else printable(self.game.mode)

    @property
    def best(self) -> PastRound | None:
        """The record of this mode."""
        mode = self.mode
        if mode not in self._bests:
            self._bests[mode] = self.profile.store.scores.record(self.game_class.name, mode)
        return self._bests[mode]

    def standing(self, outcome: Outcome) -> list[str]:
        """Return the phrases that say how the finished round compares, the most telling first."""
        game, par = self.game, self.kind.par
        if match := self.match_line:
            return [f"Match: {match}"]
        said = shown_standing(self.game_class, outcome)
        if par is not None and not game.unranked:
            verb = "Reached" if self.is_at_par else "Short of"
            among_others = said[:1] if outcome.best else []
            said = [f"{verb} {daily.shown_par(self.game_class, par)}", *among_others]
        return said

    @property
    def is_at_par(self) -> bool:
        """Whether the finished round is ranked, and as good as its par."""
        return daily.reaches_par(self.game_class, self.game, self.kind.par)

    @property
    def match_line(self) -> str:
        """The match score of two players on one keyboard, or nothing."""
        score = self._round.match_score
        match list(dict.fromkeys([*score, *self._match_points()])):
            case [one, other]:
                return f"{one} {score[one]} - {score[other]} {other}"
            case names:
                return ", ".join(f"{name} {score[name]}" for name in names)

    def _match_points(self) -> dict[str, int]:
        """Return the match points of this round. A retry earns none."""
        return {} if self._round.is_dealt_elsewhere else self.game.match_points()

    # Starting a round

    def deal(self) -> bool:
        """Give the present round up for the next, and return whether there is one.

        Files are read again, and so is a game that was run from a file. An error keeps the round.
        """
        with catalog.blaming(self.game_class):
            game_class, number = catalog.reloaded(self.game_class), self._round.number + 1
            new = self.kind.next_round(self.profile, game_class, number, self._continued)
            if new and catalog.file_of(game_class):
                mistakes.try_first_frame(new.game)
        self.give_up()
        if new:
            new.match_score.update(self._round.match_score)
            self._start(new)
        return new is not None

    def decline(self) -> None:
        """Deal what was asked for. The saved round is given up only if it has the same options."""
        new = self._as_asked(self._round.number + 1)
        if new.slot.options == settle(self.game_class.options, self._round.slot.options):
            self.give_up()
        self._start(new)

    def pass_over(self) -> None:
        """Deal what was asked for, and leave any saved round to be offered again."""
        self._start(self._as_asked(self._round.number + 1))

    def _as_asked(self, number: int) -> KeptRound:
        """Deal a first round, which owes nothing to a saved one."""
        new = self.kind.next_round(self.profile, self.game_class, number, None)
        assert new, "a series has at least one round"
        self._continued = None
        return new

    def _start(self, new: KeptRound) -> None:
        self._take_up(new)
        self.outcome, self._is_in_play = None, False
        self.game_class = type(new.game)
        if self.kind.start(self.profile, new):
            self.session.begin()
            self._begin()
            self.save()

    # Playing it

    def act(self, action: str) -> None:
        """Apply an action or raise `Refused`. A round that ends is stored and has an `outcome`."""
        kept, game = self._round, self.game
        self.session.act(action)
        if self._text_mode and (game.real_time or game.timed):
            game.mark_unranked(TEXT_MODE)
        if not self._is_in_play:
            self._begin()
        if game.is_over:
            self._finish()
        elif self.is_worth_saving:
            kept.unrank_saves()
            if kept.save_due_ms is None:
                kept.save_due_ms = self.profile.clock() + self.kind.save_delay_ms(kept)

    def _begin(self) -> None:
        self._is_in_play = True
        self.kind.begin(self.profile, self._round)

    def give_up_warning(self) -> str:
        """Return what to confirm before dealing another round, or raise `Refused`."""
        return "" if self.outcome else self.kind.give_up_warning(self.game, self.is_worth_saving)

    @property
    def is_worth_saving(self) -> bool:
        """Whether a round has begun and not ended, and can be saved. A race or a retry cannot."""
        return self.kind.is_saved and self._is_in_play and not self.game.is_demo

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
        self._round.match_score.update(self._match_points())
        place = self.kind.race.final_place() if self.kind.race else self.game.place
        self.outcome = self._round.finish(self.mode, place)
        self._bests.clear()
        self.profile.recorder.offer(self.session)
        if (path := catalog.file_of(self.game_class)) and not mistakes.replays_alike(self.session):
            self.profile.warn(f"{path}: {mistakes.REPLAYS_DIFFERENTLY}")

    def give_up(self) -> None:
        """Store the round as abandoned, if it has begun."""
        if self._is_in_play:
            if self.save_due_ms is not None:
                self._round.let_game_keep()
            self._is_in_play = False
            self._round.abandon(self.mode)

    def close(self) -> None:
        """Save and record a round that has not ended, and make good any write that is owed."""
        if not self.outcome:
            self.session.pause()
            if self.is_worth_saving:
                if self.profile.recorder.wants(self.session):
                    self.game.mark_unranked("recorded")  # The file gives the deal away.
                self.save()
                abandon_oldest_save(self.profile, self.game_class)
            else:
                self.give_up()
            self.profile.recorder.offer(self.session)
        self.profile.store.database.catch_up()
        make_private(self.profile.store.folder)  # A game may have added a file.
