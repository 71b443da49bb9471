"""A round and its save, and what happens when two windows have it open."""

import os
from collections.abc import Mapping
from typing import Self

from arcade import catalog
from arcade.core.deal import DEFAULT_NAME, Json, Seat
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import Choice, File, Number, Option, Options, Switch, Text, settle
from arcade.core.session import Clock, Session
from arcade.play.option_layers import with_full_paths
from arcade.play.profile import Profile
from arcade.play.seeds import fresh_seed
from arcade.store.saves import Saved, Slot

SAVE_AFTER_MS = 2500
TWO_WINDOWS = "played in two windows"


def _fresh_id() -> str:
    """Return a name that no other round or save has."""
    return os.urandom(8).hex()


def _new_slot(
    profile: Profile,
    game_class: type[Game],
    options: Options,
    seed: int | None,
    day: str,
    occasion: str,
) -> Slot:
    paths = with_full_paths(game_class, options)
    return Slot(_fresh_id(), game_class.name, profile.player, paths, seed, day, occasion=occasion)


def _seat(profile: Profile, game_class: type[Game], slot: Slot, seed: int, number: int) -> Seat:
    memory = profile.memory(game_class, slot.name)
    return Seat(
        settle(game_class.options, slot.options),
        seed,
        memory.shared,
        memory.own,
        slot.name,
        seed_chosen=slot.seed is not None,
        number=number,
        daily=bool(slot.day),
        data_folder=profile.files.data_folder if profile.files else "",
    )


class KeptRound:
    """One round, and what the store holds of it."""

    def __init__(self, profile: Profile, session: Session, slot: Slot, seat: Seat) -> None:
        self.session = session
        self.slot = slot
        self.seat = seat
        self.save_due_ms: int | None = None
        self.match_score: Mapping[str, int] = {}
        """How a match of two players stood before this round."""
        self.is_dealt_elsewhere = False
        self.is_practice = False
        """Whether its deal was known beforehand, as in a retry, so that it is in no totals."""
        self._profile = profile
        self._saves = profile.store.saves
        self._stored = ""
        """The state as it was last saved or loaded."""
        self._stored_reason = ""

    @classmethod
    def deal(
        cls,
        profile: Profile,
        game_class: type[Game],
        options: Options,
        chosen_seed: int | None,
        *,
        day: str = "",
        occasion: str = "",
        number: int = 0,
        material: Json | None = None,
    ) -> Self:
        """Return a new round. `number` counts the rounds that its series dealt before it."""
        slot = _new_slot(profile, game_class, options, chosen_seed, day, occasion)
        seed = fresh_seed() if chosen_seed is None else chosen_seed
        # The options are as given, so that an error names a file as the player did.
        seat = _seat(profile, game_class, slot, seed, number)._replace(options=options)
        with catalog.blaming(game_class):
            session = Session.deal(game_class, seat, profile.clock, material)
        return cls(profile, session, slot, seat)

    @classmethod
    def around(cls, profile: Profile, session: Session, occasion: str, number: int) -> Self:
        """Return a round that was dealt elsewhere, as a retry or a race is."""
        game_class, deal = type(session.game), session.game.deal
        slot = _new_slot(profile, game_class, deal.options, None, "", occasion)
        kept = cls(profile, session, slot, _seat(profile, game_class, slot, deal.seed, number))
        kept.is_dealt_elsewhere = True
        return kept

    @classmethod
    def load(cls, profile: Profile, game_class: type[Game], slot: Slot) -> Self | None:
        """Return a saved round, paused. One that does not load is told of once, and left."""
        saves = profile.store.saves
        try:
            if not (saved := saves.get(slot)):
                return None
            if unsound := _unsound_options(game_class, slot.options):
                profile.store.report_bad_value()
                slot = slot._replace(
                    options={key: slot.options[key] for key in slot.options.keys() - unsound}
                )
            if saved.deal.player == DEFAULT_NAME:  # A name may have taken the round over.
                saved = saved._replace(deal=saved.deal._replace(player=slot.name))
            seat = _seat(profile, game_class, slot, saved.deal.seed, saved.number)
            kept = cls(profile, _restored(saved, game_class, profile.clock), slot, seat)
            kept.match_score = saved.match_score
            kept._take_stored_reasons()
            kept._stored, kept._stored_reason = kept._state(), kept.session.game.unranked
        except Exception:  # A game may trip over a snapshot in any way, or lack a module today.
            if not slot.has_failed:
                profile.warn(
                    f"A saved round of {game_class.title} does not load, and is set aside."
                )
                saves.set_aside(slot)
            return None
        return kept

    @property
    def is_storable(self) -> bool:
        """Whether the round may be stored: it is no demo, and under a name this player may use."""
        profile, game = self._profile, self.session.game
        return not game.is_demo and bool(profile.players or profile.is_called(game.player))

    def save_within(self, delay_ms: int) -> None:
        """Make a save fall due, unless one is due already."""
        if self.save_due_ms is None:
            self.save_due_ms = self._profile.clock() + delay_ms

    def save(self) -> None:
        """Save what has changed. A window that only looked leaves the save alone."""
        self.save_due_ms = None
        try:
            self.let_game_keep()  # It reads, which is cheapest while no change waits.
        finally:
            self._save_state()

    def _save_state(self) -> None:
        if (state := self._state()) != self._stored:
            if self.heed_other_windows():
                self._profile.warn(
                    "This round has also gone on in another window. "
                    "Both are saved, and the first to end is kept."
                )
            self.unrank_saves()
            self._saves.put(self.slot, revision := _fresh_id(), state)
            self.slot = self.slot._replace(revision=revision)
            self._stored, self._stored_reason = state, self.session.game.unranked
            self._profile.store.tell_if_unwritten(self._profile.warn)

    def unrank_saves(self) -> None:
        """Unrank the round's saves at once, so that no window and no crash can undo that."""
        reason = self.session.game.unranked
        if reason and self.slot.revision and not self._stored_reason:
            self._saves.unrank(self.slot, reason)
            self._stored_reason = reason

    def heed_other_windows(self) -> bool:
        """Unrank the round if another window has, and return whether one has played on.

        Then neither is ranked: a board could be solved in one and finished quickly in the other.
        """
        if self._take_stored_reasons().keys() <= {self.slot.revision}:
            return False
        self.session.game.mark_unranked(TWO_WINDOWS)
        self.unrank_saves()
        return True

    def _take_stored_reasons(self) -> dict[str, str]:
        reasons = self._saves.reasons_unranked(self.slot) if self.slot.revision else {}
        for reason in filter(None, reasons.values()):
            self.session.game.mark_unranked(reason)
        return reasons

    def drop(self) -> None:
        """Delete this window's save."""
        if self.slot.revision:
            self._saves.drop(self.slot)

    def let_game_keep(self) -> None:
        """Have the game write what outlives its round, in the memory of whoever played it."""
        game, store = self.session.game, self._profile.store
        if self.is_dealt_elsewhere or not self.is_storable:
            return
        memory = self._profile.memory(type(game), game.player)
        try:
            game.keep(self.seat._replace(own_memory=memory.own))
        except BadFile as error:
            if not store.has_warned_of(error.path):
                self._profile.warn(str(error))

    def _state(self) -> str:
        return Saved.of(self.session, self.seat.number, self.match_score).encode()


def _restored(saved: Saved, game_class: type[Game], clock: Clock) -> Session:
    """Return a saved round, paused. The game checks its own snapshot, and may raise anything."""
    if not saved.is_intact and _unsound_options(game_class, saved.deal.options):
        raise ValueError("an option in it is of the wrong type")
    defaults = {option.name: option.default for option in game_class.options}
    options = {**defaults, **saved.deal.options}  # An option may be newer than the save.
    session = Session(game_class(saved.deal._replace(options=options)), clock)
    session.restore(saved.snapshot)
    return session


def _unsound_options(game_class: type[Game], options: Options) -> list[str]:
    """Return the names of the stored options that could not have been chosen."""
    return [
        option.name
        for option in game_class.options
        if option.name in options and not _is_sound(option, options[option.name])
    ]


def _is_sound(option: Option, value: object) -> bool:
    try:
        accepted = option.accept(value)
    except BadOption:
        # An option of a plug-in's own making may hold a list or a fraction.
        is_stock = isinstance(option, Choice | File | Number | Switch | Text)
        return not is_stock and isinstance(value, list | dict | float)
    return value is None or type(value) is type(accepted)
