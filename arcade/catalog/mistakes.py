"""Finds the mistakes that the author of a game can make, and says what to change."""

from collections.abc import Sequence
from contextlib import redirect_stdout
from io import StringIO

from arcade import BadFile, Canvas, Game, Key, Option, Status
from arcade.core.hooks import ICON_SIZE
from arcade.core.keys import NAMED_KEYS
from arcade.core.session import Session
from arcade.flags import HELP, OWN_FLAGS
from arcade.store.replay import Replay

NEVER_TICKS = "it is real_time but never ticks; add a line such as 'tick_rate = 30'"
REPLAYS_DIFFERENTLY = (
    "this round ends differently when replayed, so reviews and saves will be wrong. "
    "Take chance from self.rng, not from random, and use no clock or global in the rules."
)
_LEAST_CANVAS = (80, 22)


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
    """Refuse a bad option. Help and completion show those of every game, so it would spoil all."""
    names = [option.name for option in options]
    for option in options:
        if option.name in {HELP, *OWN_FLAGS} or names.count(option.name) > 1:
            raise ValueError(f"the option --{option.name} is taken")
        texts = (option.name, option.help, option.metavar, option.show(option.default))
        if not (option.name and all(isinstance(text, str) for text in texts)):
            raise TypeError(f"the name and help of the option --{option.name} must be text")


class _CheckedStatus:
    """Fails on the line that sets a wrong status. With no `__get__`, reading is as usual."""

    def __set__(self, game: Game, status: object) -> None:
        if not isinstance(status, Status):
            raise TypeError(f"status must be arcade.Status.WON, LOST or PLAYING, not {status!r}")
        vars(game)["status"] = status


def check_draft(game_class: type[Game]) -> None:
    """Raise an error for a mistake in a game from a file, and make it check each status it sets.

    An installed game is spared these checks, since the last one slows every round.
    """
    if never_ticks(game_class):
        raise TypeError(NEVER_TICKS)
    for key in game_class.keys:
        _check_key(key)
    if not hasattr(game_class, "status"):
        game_class.status = _CheckedStatus()  # type: ignore[assignment]


def _check_key(key: Key) -> None:
    keys: object = key.keys
    if isinstance(keys, str) and len(keys) > 1:
        raise ValueError(
            f"the keys of {key.command!r} must be a tuple: write ({keys!r},) with the comma"
        )
    for name in key.keys:
        is_character = isinstance(name, str) and len(name) == 1 and name == name.lower().strip()
        if not (is_character or name in NAMED_KEYS):
            cure = "give a lower-case character, or a name such as 'space'"
            raise ValueError(f"{name!r} is no key for {key.command!r}: {cure}")


def try_first_frame(game: Game) -> None:
    """Ask a new round for all that its first frame needs, so that it fails now if it is to."""
    with redirect_stdout(StringIO()):
        game.render(Canvas(*_LEAST_CANVAS))
        _ = game.headline, game.mode, game.active_keys(), game.tick_rate


def replays_alike(session: Session) -> bool:
    """Whether the round's deal and actions lead to the same end a second time."""
    try:
        with redirect_stdout(StringIO()):  # the author has had these prints once
            Replay.of(session).verify(type(session.game))
    except BadFile:
        return False
    return True
