"""Which games exist. A game is imported only when it is needed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from arcade.core.canvas import Canvas
from arcade.core.errors import ArcadeError, BadOption
from arcade.core.game import ICON_SIZE, Game
from arcade.core.options import Option
from arcade.core.text import nearest, printable, quoted
from arcade.flags import COMMANDS, HELP, OWN_FLAGS

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

BUILT_IN = {
    "hangman": "arcade.games.hangman.game:Hangman",
    "flappy": "arcade.games.flappy.game:Flappy",
    "nibbler": "arcade.games.nibbler.game:Nibbler",
    "minesweeper": "arcade.games.minesweeper.game:Minesweeper",
}
ALIASES = {"mines": "minesweeper"}
ENTRY_POINT_GROUP = "arcade.games"

_TAKEN_FLAGS = {*OWN_FLAGS, HELP}
_TAKEN_NAMES = {*BUILT_IN, *ALIASES, *COMMANDS, HELP, "keys"}


class NoSuchGame(BadOption):
    """A name that no installed game has."""


def find(name: str) -> type[Game]:
    """Return the game called `name`. Only a name that is not built in costs a search."""
    wanted = ALIASES.get(name.lower(), name.lower())
    if wanted in BUILT_IN:
        module, _, attribute = BUILT_IN[wanted].partition(":")
        game_class: type[Game] = getattr(import_module(module), attribute)
        return game_class
    entries = _entry_points()
    if wanted not in entries:
        cure = nearest(name, [*BUILT_IN, *ALIASES, *entries]) or " 'arcade list' shows them all."
        raise NoSuchGame(f"There is no game {quoted(name)}.{cure}")
    return _load(entries[wanted])


def built_in() -> list[type[Game]]:
    """Return the games that come with the arcade."""
    return [find(name) for name in BUILT_IN]


def plug_ins(warn: Callable[[str], None]) -> list[type[Game]]:
    """Return the games that other packages add, with one warning for each that is broken."""
    game_classes = []
    for entry in _entry_points(warn).values():
        try:
            game_classes.append(_load(entry))
        except BadOption as error:
            warn(str(error))
    return game_classes


def installed(warn: Callable[[str], None]) -> list[type[Game]]:
    """Return every game that can be played."""
    return built_in() + plug_ins(warn)


def names() -> list[str]:
    """Return the name of every game, without importing any."""
    return [*BUILT_IN, *_entry_points()]


def names_and_aliases() -> list[str]:
    """Return every word that `find` takes."""
    return [*names(), *ALIASES]


@contextmanager
def blaming(game_class: type[Game]) -> Iterator[None]:
    """Turn a plug-in's crash in this block into one line, so that the arcade can go on."""
    try:
        yield
    except ArcadeError:
        raise
    except Exception as error:
        raise blamed(game_class, error) from error


def blamed(game_class: type[Game] | None, error: BaseException) -> BadOption:
    """Return the line for a plug-in's crash. An error that is not a plug-in's is raised again."""
    if not (game_class and isinstance(error, Exception)):
        raise error
    if game_class.name in BUILT_IN or _is_failed_output(error):
        raise error
    return _broken(game_class.name, error)


def _is_failed_output(error: Exception) -> bool:
    """Whether the system refused a write, as it does to a closed pipe. That is no game's fault."""
    return isinstance(error, OSError) and error.errno is not None and error.filename is None


def _entry_points(warn: Callable[[str], None] = lambda warning: None) -> dict[str, "EntryPoint"]:
    """Read each package apart, so that one with a malformed list does not hide the others."""
    from importlib.metadata import distributions

    found: dict[str, EntryPoint] = {}
    malformed = {}
    for package in distributions():
        try:
            if ENTRY_POINT_GROUP in (package.read_text("entry_points.txt") or ""):
                entries = package.entry_points.select(group=ENTRY_POINT_GROUP)
                found = {entry.name: entry for entry in entries} | found
        except (OSError, TypeError, ValueError):
            malformed[package.name] = ValueError("its entry_points.txt cannot be read")
    for name, error in malformed.items():
        warn(str(_broken(name, error)))
    return dict(sorted(found.items()))


def _load(entry: "EntryPoint") -> type[Game]:
    try:
        return _vetted(entry.name, entry.load())
    except (Exception, SystemExit) as error:  # Another package's code may do anything.
        raise _broken(f"{entry.name} ({entry.value})", error) from None


def _broken(plug_in: str, error: BaseException) -> BadOption:
    """Return the one line that a plug-in's fault costs."""
    cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    message = f"The plug-in {plug_in} is broken: {cause}. Update or uninstall it."
    return BadOption(printable(message))


def _vetted(name: str, game_class: object) -> type[Game]:
    """Return the class, if the menu and the command line can take it as the game `name`."""
    if not (isinstance(game_class, type) and issubclass(game_class, Game)):
        raise TypeError("it is not a subclass of arcade.Game")
    if game_class.__abstractmethods__:
        raise TypeError(f"it lacks {', '.join(sorted(game_class.__abstractmethods__))}")
    if not all(
        isinstance(text, str)
        for text in (game_class.title, game_class.blurb, game_class.how_to_play)
    ):
        raise TypeError("its title, blurb and how_to_play must be text")
    if game_class.name != name or name != name.lower():
        raise ValueError("its name must be that of its entry point, in lower case")
    if name in _TAKEN_NAMES:
        raise ValueError(f"the name {name} is taken")
    if not all(key.command and key.keys for key in game_class.keys):
        raise ValueError("each of its keys needs a command and a key")
    _vet_options(game_class.options)
    game_class.draw_icon(Canvas(*ICON_SIZE))  # Better to fail here than in the menu.
    return game_class


def _vet_options(options: Sequence[Option]) -> None:
    """Help and completion show the options of every game, so one bad option would spoil all."""
    names = [option.name for option in options]
    for option in options:
        if option.name in _TAKEN_FLAGS or names.count(option.name) > 1:
            raise ValueError(f"the option --{option.name} is taken")
        texts = (option.name, option.help, option.metavar, option.show(option.default))
        if not (option.name and all(isinstance(text, str) for text in texts)):
            raise TypeError(f"the name and help of the option --{option.name} must be text")
