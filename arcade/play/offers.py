"""Which saved rounds a player is offered, the first choice first."""

from arcade.core.game import Game
from arcade.core.options import Options, settle
from arcade.play import daily
from arcade.play.option_layers import files_in, with_full_paths
from arcade.play.profile import Profile
from arcade.store.saves import Slot


def ordinary(profile: Profile, game_class: type[Game], flags: Options) -> list[Slot]:
    """Return the ordinary saves that agree with what was asked for, the newest first."""
    flags, declared = with_full_paths(game_class, flags), game_class.options
    name = profile.player if profile.name_known else None
    hosted = files_in(game_class, flags)
    return [
        slot
        for slot in profile.store.saves.slots(game_class.name, name)
        if not (slot.day or slot.occasion)
        and (profile.files or files_in(game_class, slot.options) == hosted)
        and profile.seed in (None, slot.seed)
        and settle(declared, slot.options, flags) == settle(declared, slot.options)
    ]


def in_occasion(profile: Profile, game_class: type[Game], occasion: str) -> list[Slot]:
    """Return the player's saves in one occasion, such as a lesson, the newest first."""
    slots = profile.store.saves.slots(game_class.name, profile.player)
    return [slot for slot in slots if slot.occasion == occasion]


def dailies(profile: Profile, game_class: type[Game]) -> list[Slot]:
    """Return the player's first tries, whatever day they began on, and then today's later tries."""
    slots = [
        slot._replace(
            occasion=slot.occasion or f"{daily.MODE}:{slot.day}"
        )  # Schema 1 had no occasions.
        for slot in profile.store.saves.slots(game_class.name, profile.player)
        if slot.day and (slot.is_first_try or slot.day == daily.utc_day())
    ]
    own = [slot for slot in slots if slot.occasion == daily.occasion_for(profile, slot.day)]
    return sorted(own, key=lambda slot: (slot.is_first_try, slot.day), reverse=True)
