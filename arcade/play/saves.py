"""A round as the store keeps it: saved while it lasts, and in the history once it has ended.

Two windows may have one round open, so each looks at what the other has stored.
"""

import json
import os
import time
import zlib
from collections import Counter
from typing import Self

from arcade import BadFile, File, Game, Json, Options, Seat, Status, catalog, printable
from arcade.core.deal import DEFAULT_NAME
from arcade.core.options import settle
from arcade.core.rng import fresh_seed
from arcade.core.session import Session
from arcade.play import daily
from arcade.play.option_layers import files_in, with_full_paths
from arcade.play.profile import Profile
from arcade.play.results import Outcome
from arcade.store.columns import is_fact, number, text, whole
from arcade.store.history import ABANDONED, PastRound
from arcade.store.preferences import still_valid
from arcade.store.replay import Replay, accepted_options, deal_in, log_in, present_deal
from arcade.store.saves import Slot

SAVE_AFTER_MS = 2500
TWO_WINDOWS = "played in two windows"
FINISHED_ELSEWHERE = "finished in another window"
MOST_SAVES = 100
"""For one player in one game, besides those of lessons and daily rounds."""
_SNAPSHOT = {"score": number, "play_ms": whole, "unranked": text, "log": log_in}

Place = tuple[int, int]
"""Where a round came in its race, and out of how many."""


class KeptRound:
    """One round, and what the store holds of it."""

    def __init__(self, profile: Profile, session: Session, slot: Slot, number: int) -> None:
        self.session = session
        self.game = session.game
        self.slot = slot
        self.number = number
        """How many rounds its series dealt before it."""
        self.save_due_ms: int | None = None
        self.match_score: Counter[str] = Counter()
        """The rounds that each of two players on one keyboard has won in this series."""
        self.is_dealt_elsewhere = False
        self._profile = profile
        self._saves = profile.store.saves
        self._stored = self._stored_reason = ""
        """The state as it was last saved or loaded, and why it was unranked."""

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
        """Return a new round."""
        whose = _fresh_id(), game_class.name, profile.player
        slot = Slot(*whose, options, chosen_seed, day, occasion=occasion)
        seed = fresh_seed() if chosen_seed is None else chosen_seed
        seat = _seat(profile, game_class, slot, seed, number)  # An error names a file as given.
        with catalog.blaming(game_class):
            session = Session.deal(game_class, seat, profile.clock, material)
        slot = slot._replace(options=with_full_paths(game_class, options))
        return cls(profile, session, slot, number)

    @classmethod
    def around(cls, profile: Profile, session: Session, occasion: str, number: int) -> Self:
        """Return a round that was dealt elsewhere, as a retry or a race is."""
        game = session.game
        slot = Slot(_fresh_id(), game.name, profile.player, game.deal.options, occasion=occasion)
        kept = cls(profile, session, slot, number)
        kept.is_dealt_elsewhere = True
        return kept

    @classmethod
    def load(cls, profile: Profile, game_class: type[Game], slot: Slot) -> Self | None:
        """Return a saved round, paused. One that does not load is told of once, and left."""
        try:
            saved = profile.store.saves.state(slot)
            return cls._restored(profile, game_class, slot, *saved) if saved else None
        except Exception:  # A game may trip over a snapshot in any way, or lack a module today.
            if not slot.has_failed:
                title = game_class.title
                profile.warn(f"A saved round of {title} does not load, and is set aside.")
                profile.store.saves.set_aside(slot)
            return None

    @classmethod
    def _restored(
        cls, profile: Profile, game_class: type[Game], slot: Slot, saved: str, checksum: int | None
    ) -> Self:
        """Check all but the game's own part of a save, which the game checks."""
        state, declared = json.loads(saved), game_class.options
        deal, snapshot = deal_in(state["deal"]), state["snapshot"]
        options = {**settle(declared), **deal.options}  # An option may be newer than the save.
        if checksum is None:  # Store 1 kept none.
            options |= accepted_options(game_class, options)
            snapshot |= {key: check(snapshot[key]) for key, check in _SNAPSHOT.items()}
        elif checksum != zlib.crc32(saved.encode()):
            raise ValueError("the checksum is wrong")
        # A name may have taken the round over.
        player = slot.name if deal.player == DEFAULT_NAME else deal.player
        session = Session(game_class(deal._replace(options=options, player=player)), profile.clock)
        session.restore(snapshot)
        if session.game.is_over:
            raise ValueError("the rules have changed, so that its moves end it")
        # The slot's options have no checksum, so only its files, which a deal lacks, are taken.
        files = still_valid([each for each in declared if isinstance(each, File)], slot.options)
        if not slot.options.items() <= (options | files).items():
            profile.store.database.report_bad_value()
        kept = cls(profile, session, slot._replace(options=options | files), whole(state["number"]))
        kept.match_score.update(state.get("match_score", {}))
        kept._take_stored_reasons()
        kept._stored, kept._stored_reason = kept._state(), kept.game.unranked
        return kept

    @property
    def _is_storable(self) -> bool:
        """Whether the round may be stored: it is no demo, and under a name this player may use."""
        profile, game = self._profile, self.game
        return not game.is_demo and bool(profile.players or profile.is_called(game.player))

    def save(self) -> None:
        """Save what has changed. A window that only looked leaves the save alone."""
        self.save_due_ms = None
        try:
            self.let_game_keep()  # It reads, which is cheapest while no change waits.
        finally:
            self._save_state()

    def _save_state(self) -> None:
        if (state := self._state()) != self._stored:
            if self._heed_other_windows():
                self._profile.warn(
                    "This round has also gone on in another window. "
                    "Both are saved, and the first to end is kept."
                )
            self.unrank_saves()
            earlier, self.slot = self.slot.revision, self.slot._replace(revision=_fresh_id())
            self._saves.put(self.slot, earlier, state)
            self._stored, self._stored_reason = state, self.game.unranked
            self._saves.database.tell_if_unwritten(self._profile.warn)

    def unrank_saves(self) -> None:
        """Unrank the round's saves at once, so that no window and no crash can undo that."""
        if self.game.unranked and self.slot.revision and not self._stored_reason:
            self._saves.unrank(self.slot, self.game.unranked)
            self._stored_reason = self.game.unranked

    def _heed_other_windows(self) -> bool:
        """Unrank the round if another window has, and return whether one has played on.

        Then neither is ranked: a board could be solved in one and finished quickly in the other.
        """
        if self._take_stored_reasons().keys() <= {self.slot.revision}:
            return False
        self.game.mark_unranked(TWO_WINDOWS)
        self.unrank_saves()
        return True

    def _take_stored_reasons(self) -> dict[str, str]:
        reasons = self._saves.reasons_unranked(self.slot) if self.slot.revision else {}
        for reason in filter(None, reasons.values()):
            self.game.mark_unranked(reason)
        return reasons

    def drop(self) -> None:
        """Delete this window's save."""
        self._saves.drop(self.slot)

    def finish(self, mode: str, place: Place | None = None) -> Outcome:
        """Store a round that is over, and return how it compares."""
        game, slot, profile = self.game, self.slot, self._profile
        if not self._is_storable:
            self.drop()
            return Outcome(unranked="demo" if game.is_demo else "another's round")
        if self._heed_other_windows():
            profile.warn("This round had also gone on in another window. It ends there too.")
        if slot.day:
            daily.finish(profile, game, slot)
        outcome = self._add_to_history(mode, place)
        if outcome.unranked != FINISHED_ELSEWHERE:
            self.let_game_keep()
        return outcome

    def abandon(self, mode: str, place: Place | None = None) -> None:
        """Store a round that is given up. Another player's save, or another window's, is left."""
        slot, profile = self.slot, self._profile
        if slot.revision and not profile.is_called(slot.name):
            return
        if not self._is_storable or self._heed_other_windows():
            self.drop()
            return
        self.session.pause()
        self._add_to_history(mode, place)
        if slot.is_first_try:
            daily.note_first_try(profile, slot, daily.GAVE_UP)

    def _add_to_history(self, mode: str, place: Place | None) -> Outcome:
        """Put a round in the history, once, with its facts and its replay."""
        game, slot, profile, store = self.game, self.slot, self._profile, self._profile.store
        whose = game.name, mode, printable(game.player)
        best, own_best = store.scores.record(game.name, mode), store.scores.own_best(*whose)
        is_over_elsewhere = store.history.id_of(slot.round_id) is not None
        rank = _rank(game, game) if _competes(game) and not is_over_elsewhere else None
        may_be_from_a_file = self.is_dealt_elsewhere or files_in(type(game), slot.options)
        store.history.add(
            Replay.of(self.session).encode(),
            _facts_of(game),
            game=game.name,
            mode=mode,
            name=printable(game.player),
            score=game.score if abs(game.score) < 2**63 else float(game.score),
            status=game.status.value if game.is_over else ABANDONED,
            play_ms=game.play_ms,
            date=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            unranked=printable(game.unranked),
            rank=rank,
            round_id=slot.round_id,
            occasion=slot.occasion,
            can_be_won=game.can_be_won,
            is_public=not (profile.files and may_be_from_a_file),
            is_practice=self.is_dealt_elsewhere and not slot.occasion,  # a retry, and not a race
            place=place and place[0],
            racers=place and place[1],
        )
        store.database.tell_if_unwritten(profile.warn)
        record = None if rank is None else store.scores.record(game.name, mode)
        is_record = record is not None and record.id == store.history.id_of(slot.round_id)
        totals = store.scores.totals(*whose)
        unranked = FINISHED_ELSEWHERE if is_over_elsewhere else game.unranked
        own_place = None if rank is None else store.scores.own_place(*whose, rank)
        is_own_best = bool(own_best and rank is not None and rank < _rank(game, own_best))
        return Outcome(is_record, best, unranked, totals, own_best, own_place, is_own_best)

    def let_game_keep(self) -> None:
        """Have the game write what outlives its round, in the memory of whoever played it."""
        game, profile, store = self.game, self._profile, self._profile.store
        if self.is_dealt_elsewhere or not self._is_storable:
            return
        slot = self.slot._replace(name=game.player)
        try:
            game.keep(_seat(profile, type(game), slot, game.deal.seed, self.number))
        except BadFile as error:
            # A fault of the data folder, such as a full disk, is told only once.
            if not (store.database.problem and error.path.startswith(store.folder)):
                profile.warn(str(error))

    def _state(self) -> str:
        state = {"deal": present_deal(self.game)._asdict(), "snapshot": self.session.snapshot()}
        state_of_series = {"number": self.number, "match_score": self.match_score}
        return json.dumps(state | state_of_series, separators=(",", ":"))


def abandon_oldest_save(profile: Profile, game_class: type[Game]) -> None:
    """Give one round up, if the player has too many saved."""
    slots = profile.store.saves.slots(game_class.name, profile.player)
    slots = [slot for slot in slots if not (slot.occasion or slot.has_failed)]
    if len(slots) > MOST_SAVES and (kept := KeptRound.load(profile, game_class, slots[-1])):
        kept.abandon(printable(kept.game.mode))


def _facts_of(game: Game) -> Json:
    """Return a round's facts. One that cannot be stored, such as an infinite rate, becomes None."""
    return {name: value if is_fact(value) else None for name, value in game.round_facts().items()}


def _competes(game: Game) -> bool:
    """Whether a round can set a record: a win, or unless it is timed, a loss that scored."""
    has_scored = game.status is Status.LOST and game.score > 0 and not game.timed
    return not game.unranked and (game.status is Status.WON or has_scored)


def _rank(game: Game, result: Game | PastRound) -> float:
    """Return what rounds are sorted by, the best first."""
    return float(result.play_ms if game.timed else -result.score)


def _fresh_id() -> str:
    """Return a name that no other round or save has."""
    return os.urandom(8).hex()


def _seat(profile: Profile, game_class: type[Game], slot: Slot, seed: int, number: int) -> Seat:
    return Seat(
        settle(game_class.options, slot.options),
        seed,
        *profile.memory(game_class, slot.name),
        slot.name,
        seed_chosen=slot.seed is not None,
        number=number,
        daily=bool(slot.day),
        data_folder=profile.store.folder if profile.files else "",
    )
