"""What a game must be like before the menu and the command line can take it."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.hooks import ICON_SIZE
from arcade.core.options import Option
from arcade.flags import RESERVED_FLAGS

NEVER_TICKS = "it is real_time but never ticks; add a line such as 'tick_rate = 30'"


def never_ticks(game_class: type[Game]) -> bool:
    """Whether a game would stand frozen on the full screen. In text it may still be played."""
    return game_class.real_time and game_class.tick_rate is Game.tick_rate


def vetted(game_class: object) -> type[Game]:
    """Return the class, or raise an error that tells its author what to change."""
    if not (isinstance(game_class, type) and issubclass(game_class, Game)):
        raise TypeError("it is not a subclass of arcade.Game")
    unnamed = [name for name in ("name", "title") if not hasattr(game_class, name)]
    if lacking := sorted(game_class.__abstractmethods__) or unnamed:
        raise TypeError(f"it lacks {', '.join(lacking)}")
    texts = (game_class.name, game_class.title, game_class.blurb, game_class.how_to_play)
    if not all(isinstance(text, str) for text in texts):
        raise TypeError("its name, title, blurb and how_to_play must be text")
    if not all(key.command and key.keys for key in game_class.keys):
        raise ValueError("each of its keys needs a command and a key")
    _vet_options(game_class.options)
    game_class.draw_icon(Canvas(*ICON_SIZE))  # Better to fail here than in the menu.
    return game_class


def _vet_options(options: Sequence[Option]) -> None:
    """Help and completion show the options of every game, so one bad option would spoil all."""
    names = [option.name for option in options]
    for option in options:
        if option.name in RESERVED_FLAGS or names.count(option.name) > 1:
            raise ValueError(f"the option --{option.name} is taken")
        texts = (option.name, option.help, option.metavar, option.show(option.default))
        if not (option.name and all(isinstance(text, str) for text in texts)):
            raise TypeError(f"the name and help of the option --{option.name} must be text")
