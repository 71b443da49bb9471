"""Which saved rounds a player is offered within an occasion."""

from arcade.core.game import Game
from arcade.play.profile import Profile
from arcade.store.saves import Slot


def in_occasion(profile: Profile, game_class: type[Game], occasion: str) -> list[Slot]:
    """Return the player's saves in one occasion, such as a lesson, the newest first."""
    slots = profile.store.saves.slots(game_class.name, profile.player)
    return [slot for slot in slots if slot.occasion == occasion]
