"""When a round is saved, which save is offered, and when one is given up."""

from typing import Self

from arcade import catalog
from arcade.core.deal import Seat
from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.core.session import Session
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.play.seeds import fresh_round_id, fresh_seed
from arcade.store.saves import Saved, Slot

SAVE_AFTER_MS = 2500
RETRY_AFTER_MS = 500


def offers(profile: Profile, game_class: type[Game], flags: Options, day: str) -> list[Slot]:
    """Return the saves that agree with what was asked for: a first try, then the newest."""
    flags = with_full_paths(game_class, flags)
    is_anyone = not profile.name_known and not day
    agreeing = [
        slot
        for slot in profile.store.saves.slots(game_class.name) or []
        if (is_anyone or slot.name == profile.player)
        and slot.day == day
        and (day or profile.seed in (None, slot.seed))
        and settle(game_class.options, slot.options, flags)
        == settle(game_class.options, slot.options)
    ]
    return sorted(agreeing, key=lambda slot: not slot.is_first_try)


def _seat(profile: Profile, game_class: type[Game], slot: Slot, seed: int, number: int) -> Seat:
    return Seat(
        settle(game_class.options, slot.options),
        seed,
        profile.memory(game_class),
        slot.name,
        seed_chosen=slot.seed is not None,
        number=number,
        daily=bool(slot.day),
        data_folder=profile.store.folder,
    )


class KeptRound:
    """One round, and what the store holds of it."""

    def __init__(self, profile: Profile, session: Session, slot: Slot, seat: Seat) -> None:
        self.session = session
        self.slot = slot
        self.seat = seat
        self.save_due_ms: int | None = None
        self._profile = profile
        self._saves = profile.store.saves
        self._stored = ""
        """The state as it was last saved or loaded."""

    @classmethod
    def deal(
        cls,
        profile: Profile,
        game_class: type[Game],
        options: Options,
        chosen_seed: int | None,
        day: str = "",
        number: int = 0,
    ) -> Self:
        """Return a new round. `number` counts the rounds that its series dealt before it."""
        paths = with_full_paths(game_class, options)
        slot = Slot(fresh_round_id(), game_class.name, profile.player, paths, chosen_seed, day)
        seed = fresh_seed() if chosen_seed is None else chosen_seed
        # The options are as given, so that an error names a file as the player did.
        seat = _seat(profile, game_class, slot, seed, number)._replace(options=options)
        with catalog.blaming(game_class):
            return cls(profile, Session.deal(game_class, seat, profile.clock), slot, seat)

    @classmethod
    def load(cls, profile: Profile, game_class: type[Game], slot: Slot) -> Self | None:
        """Return a saved round, paused, unless it has gone or is damaged."""
        saves = profile.store.saves
        try:
            if not (saved := saves.get(slot)):
                return None
            seat = _seat(profile, game_class, slot, saved.deal.seed, saved.number)
            kept = cls(profile, saved.session(game_class, profile.clock), slot, seat)
            kept._stored = kept._state()
        except Exception:  # A game may trip over a damaged snapshot in any way.
            profile.warn(f"A saved round of {game_class.title} is damaged and cannot go on.")
            saves.drop(slot)
            return None
        return kept

    def save_within(self, delay_ms: int) -> None:
        """Make a save fall due, unless one is due already."""
        if self.save_due_ms is None:
            self.save_due_ms = self._profile.clock() + delay_ms

    def save(self) -> None:
        """Save what has changed. A window that only looked must not undo another's moves."""
        self.save_due_ms = None
        state = self._state()
        if state != self._stored and self._saves.put(self.slot, state):
            self._stored = state
        self.let_game_keep()

    def give_up(self) -> None:
        """Drop the save, unless it is another player's."""
        if self._stored and self.slot.name == self._profile.player:
            self._saves.drop(self.slot)

    def let_game_keep(self) -> None:
        """Have the game write what outlives its round."""
        store = self._profile.store
        try:
            self.session.game.keep(self.seat)
        except BadFile as error:
            # One warning will do for all that a full disk or a read-only folder spoils.
            if not (store.database.has_complained and error.path.startswith(store.folder)):
                self._profile.warn(str(error))

    def _state(self) -> str:
        return Saved.of(self.session, self.seat.number).encode()
