"""The kinds of series. Each says which round comes next, and what its player may do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial

from arcade import Game, Options
from arcade.core.options import settle
from arcade.core.session import Session
from arcade.play import daily
from arcade.play.option_layers import files_in, with_full_paths
from arcade.play.profile import Profile
from arcade.play.race import Race, against
from arcade.play.saves import SAVE_AFTER_MS, KeptRound
from arcade.store.file import Unavailable
from arcade.store.replay import Replay
from arcade.store.saves import Slot

_GIVING_UP = "Press that again to give this round up."
_LONG_MS, _LONG_IF_HALF_DONE_MS = 120_000, 10_000
"""After this much play, one stray key must not throw a round away."""


class Kind(ABC):
    """One kind of series. The full screen and text mode both ask it, and know no kind by name."""

    is_saved = True
    """Whether an unfinished round is saved, and not given up, when its player leaves."""
    is_single = False
    """Whether text mode stops after one round."""
    is_voluntary = True
    """Whether the player is asked before a saved round, or the next one, is put in play."""
    shows_records = True
    """Whether to show records and totals, and to offer a review."""
    race: Race | None = None
    """The race that the present round is part of."""
    par: float | None = None
    """What there is to beat in the present round; see `Game.par`."""

    how_to_play = ""
    """The help, if not the game's own."""
    restart_label = "restart"

    @property
    def heading(self) -> str:
        """What stands beside the game's title, if not the mode."""
        return ""

    @property
    def again_label(self) -> str:
        """What Enter does on a result."""
        return "play again"

    @abstractmethod
    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound | None:
        """Deal the round after `number` others, or return None if the series is complete.

        `continued` holds the options of the saved round that the series began on, if it did.
        """

    def saved_round(self, profile: Profile, game_class: type[Game]) -> KeptRound | None:
        """Return the saved round to begin on, if there is one."""
        return None

    def start(self, profile: Profile, kept: KeptRound) -> bool:
        """Take note that a new round is about to show. Return whether seeing it begins it."""
        return False

    def begin(self, profile: Profile, kept: KeptRound) -> None:  # noqa: B027
        """Take note that a round has begun, so that leaving it would count."""

    def save_delay_ms(self, kept: KeptRound) -> int:
        """Return how soon after an action the round must be saved."""
        return SAVE_AFTER_MS

    def give_up_warning(self, game: Game, has_begun: bool) -> str:
        """Return what to confirm before an unfinished round is given up, or raise `Refused`."""
        long_ms = _LONG_IF_HALF_DONE_MS if (game.fraction_done or 0) >= 0.5 else _LONG_MS
        return _GIVING_UP if has_begun and game.play_ms > long_ms else ""

    def answer(self) -> str:
        """Return what to tell a player who gives the present round up."""
        return ""

    def opening_notice(self, game: Game) -> str:
        """Return what the full screen tells the player as a round comes up."""
        return ""

    def share_text(self, profile: Profile, game_class: type[Game]) -> str:
        """Return what text mode prints after a result, to be pasted to a friend."""
        return ""


def first_that_loads(
    profile: Profile, game_class: type[Game], slots: Iterable[Slot]
) -> KeptRound | None:
    """Return the round in the first of these saves that loads."""
    return next(filter(None, map(partial(KeptRound.load, profile, game_class), slots)), None)


def saved_in(profile: Profile, game_class: type[Game], occasion: str) -> KeptRound | None:
    """Return the player's newest saved round in one occasion, such as a lesson."""
    slots = profile.store.saves.slots(game_class.name, profile.player)
    return first_that_loads(profile, game_class, (s for s in slots if s.occasion == occasion))


class FreePlay(Kind):
    """Round after round with the player's options, over which `flags` are laid."""

    def __init__(self, flags: Options | None = None, *, is_saved: bool = True) -> None:
        self._flags = flags or {}
        self.is_saved = is_saved

    def saved_round(self, profile: Profile, game_class: type[Game]) -> KeptRound | None:
        """Return the newest ordinary save that agrees with what was asked for."""
        if profile.new or not self.is_saved:
            return None
        flags, declared = with_full_paths(game_class, self._flags), game_class.options
        name = profile.player if profile.name_known else None
        hosted = files_in(game_class, flags)
        slots = [
            slot
            for slot in profile.store.saves.slots(game_class.name, name)
            if not slot.occasion
            and (profile.files or files_in(game_class, slot.options) == hosted)
            and profile.seed in (None, slot.seed)
            and settle(declared, slot.options, flags) == settle(declared, slot.options)
        ]
        return first_that_loads(profile, game_class, slots)

    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound:
        def deal(options: Options) -> KeptRound:
            return KeptRound.deal(profile, game_class, options, profile.seed, number=number)

        kept = profile.options.use(game_class, self._flags, deal, continued)
        if profile.seed is not None:
            kept.game.mark_unranked("chosen seed")
        return kept


class Daily(Kind):
    """Today's round. Only the first try counts."""

    is_single = True

    def saved_round(self, profile: Profile, game_class: type[Game]) -> KeptRound | None:
        """Return a first try, whatever day it began on, or else a later try of today's."""
        if profile.new:
            return None
        slots = [
            slot
            for slot in profile.store.saves.slots(game_class.name, profile.player)
            if slot.occasion == daily.occasion_for(profile, slot.day)
            and (slot.is_first_try or slot.day == daily.utc_day())
        ]
        slots.sort(key=lambda slot: (slot.is_first_try, slot.day), reverse=True)
        if kept := first_that_loads(profile, game_class, slots):
            self.par = daily.par(profile, game_class, kept.slot.day)
        return kept

    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound:
        day = daily.utc_day()
        options = settle(game_class.options, game_class.daily_options)
        seed = daily.seed_of(game_class, day, profile.daily_secret)
        occasion = daily.occasion_for(profile, day)
        self.par = daily.par(profile, game_class, day)
        return KeptRound.deal(profile, game_class, options, seed, day=day, occasion=occasion)

    def start(self, profile: Profile, kept: KeptRound) -> bool:
        """Unrank a later try. A timed first one begins on sight, or it could be studied."""
        return daily.check_try(profile, kept.game, kept.slot) and kept.game.timed

    def begin(self, profile: Profile, kept: KeptRound) -> None:
        """Use the first try up, unless it has begun in another window since the deal."""
        try:
            with profile.store.strict():
                if not daily.check_try(profile, kept.game, kept.slot):
                    return
        except Unavailable:
            kept.game.mark_unranked(daily.UNCHECKED)
        daily.note_first_try(profile, kept.slot)
        kept.slot = kept.slot._replace(is_first_try=True)

    def save_delay_ms(self, kept: KeptRound) -> int:
        """Save the first move at once: to another window, a try with no save looks given up."""
        return SAVE_AFTER_MS if kept.slot.revision else 0

    def give_up_warning(self, game: Game, has_begun: bool) -> str:
        return _GIVING_UP if has_begun else ""

    def opening_notice(self, game: Game) -> str:
        return game.unranked and f"Not ranked: {game.unranked}."

    def share_text(self, profile: Profile, game_class: type[Game]) -> str:
        return daily.latest_share_text(profile, [game_class])


class Retry(Kind):
    """One known deal, as often as the player likes. It is practice, and in no totals."""

    is_saved = False
    is_single = True

    def __init__(self, redeal: Callable[[], Session], reason: str = "retry") -> None:
        self._redeal = redeal
        self._reason = reason

    @property
    def again_label(self) -> str:
        return "same deal again"

    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound:
        kept = KeptRound.around(profile, self._redeal(), "", number)
        kept.game.mark_unranked(self._reason)
        return kept


class ReplayRace(Retry):
    """A retry of a replay's deal, with its player as the rival."""

    race: Race

    def __init__(self, profile: Profile, game_class: type[Game], replay: Replay) -> None:
        def redeal() -> Session:
            self.race = against(replay, game_class, profile.player, profile.clock)
            if profile.is_called((rival := self.race.rivals[0]).name):
                rival.name = "Your replay"
            return self.race.own

        super().__init__(redeal, "raced a replay")
