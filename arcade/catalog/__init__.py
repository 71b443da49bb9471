"""Which games exist. A game is imported only when it is needed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from arcade.catalog.blame import broken, is_authors_fault
from arcade.catalog.mistakes import vetted
from arcade.catalog.scripts import load_game
from arcade.core.errors import ArcadeError, BadOption
from arcade.core.errors import Broken as Broken
from arcade.core.game import Game
from arcade.core.text import nearest, quoted
from arcade.flags import COMMANDS, HELP

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

BUILT_IN = ("hangman", "flappy", "nibbler", "minesweeper")
ALIASES = {"mines": "minesweeper"}
ENTRY_POINT_GROUP = "arcade.games"
_TAKEN_NAMES = {*BUILT_IN, *ALIASES, *COMMANDS, HELP, "keys"}
"""The last is a table of the settings file, where each game has a table too."""

_scripts: dict[str, tuple[type[Game], str]] = {}
"""Each game that this process has loaded from a file, by name, with the file's path."""


class NoSuchGame(BadOption):
    """A name that no installed game has."""


def find(name: str, *, allow_file: bool = False) -> type[Game]:
    """Return the game called `name`. Only a name that is not built in costs a search.

    With `allow_file` it may be a `PATH.py`, which is run. Never allow that for a name that came
    from a replay, the store or a visitor.
    """
    wanted = ALIASES.get(name.lower(), name.lower())
    if wanted in BUILT_IN:
        module = import_module(f"arcade.games.{wanted}.game")
        return cast(type[Game], getattr(module, wanted.capitalize()))
    entries, _ = search()
    if wanted not in entries:
        if allow_file and wanted.endswith(".py"):
            return _load_script(name)
        if wanted in _scripts:
            return _scripts[wanted][0]
        cure = nearest(name, [*BUILT_IN, *ALIASES, *entries]) or " 'arcade list' shows them all."
        raise NoSuchGame(f"There is no game {quoted(name)}.{cure}")
    return _load(entries[wanted])


def file_of(game_class: type[Game]) -> str:
    """Return the file that a game was run from, or nothing for an installed game."""
    return _scripts[game_class.name][1] if game_class.name in _scripts else ""


def word_for(game_class: type[Game]) -> str:
    """Return what names a game on the command line."""
    return file_of(game_class) or game_class.name


def reloaded(game_class: type[Game]) -> type[Game]:
    """Return a game from a file as that file is now, and an installed game as it is."""
    return _load_script(path) if (path := file_of(game_class)) else game_class


def built_in() -> list[type[Game]]:
    """Return the games that come with the arcade."""
    return [find(name) for name in BUILT_IN]


def plug_ins(warn: Callable[[str], None]) -> list[type[Game]]:
    """Return the games that other packages add, with one warning for each that is broken."""
    entries, malformed = search()
    for name in malformed:
        warn(str(broken(f"The plug-in {name}", ValueError("its entry_points.txt cannot be read"))))
    game_classes = []
    for entry in entries.values():
        try:
            game_classes.append(_load(entry))
        except BadOption as error:
            warn(str(error))
    return game_classes


def installed(warn: Callable[[str], None]) -> list[type[Game]]:
    """Return every game that can be played."""
    return built_in() + plug_ins(warn)


def keep_plug_ins(kept: list[str]) -> None:
    """Make this process forget every other plug-in. On a server, one that hung would stop all."""
    entries, malformed = search()
    for name in entries.keys() - kept:
        del entries[name]
    malformed.clear()


def names() -> list[str]:
    """Return the name of every game, without importing any."""
    return [*BUILT_IN, *(name for name in search()[0] if name not in _TAKEN_NAMES)]


def names_and_aliases() -> list[str]:
    """Return every word that `find` takes."""
    return [*names(), *ALIASES]


@contextmanager
def blaming(game_class: type[Game] | None) -> Iterator[None]:
    """Turn a plug-in's crash in this block into one line, so that the arcade can go on."""
    try:
        yield
    except ArcadeError:
        raise
    except (Exception, SystemExit) as error:
        raise blamed(game_class, error) from error


def blamed(game_class: type[Game] | None, error: BaseException) -> Broken:
    """Return the line for a plug-in's crash. An error that is not a plug-in's is raised again."""
    if isinstance(error, Broken):  # a bot's
        return error
    if not game_class or game_class.name in BUILT_IN or not is_authors_fault(error):
        raise error
    path = file_of(game_class)
    return broken(f"The game {path}" if path else f"The plug-in {game_class.name}", error)


@cache
def search() -> tuple[dict[str, "EntryPoint"], set[str]]:
    """Return the plug-ins' entry points by name, and the packages whose list cannot be read.

    Each package is read apart, so that one with a malformed list does not hide the others.
    """
    from importlib.metadata import distributions

    found: dict[str, EntryPoint] = {}
    malformed = set()
    for package in distributions():
        try:
            if ENTRY_POINT_GROUP in (package.read_text("entry_points.txt") or ""):
                entries = package.entry_points.select(group=ENTRY_POINT_GROUP)
                found = {entry.name: entry for entry in entries} | found
        except (OSError, TypeError, ValueError):
            malformed.add(package.name)
    return dict(sorted(found.items())), malformed


def _load(entry: "EntryPoint") -> type[Game]:
    try:
        game_class = vetted(entry.load())
        if game_class.name != entry.name or entry.name != entry.name.lower():
            raise ValueError("its name must be that of its entry point, in lower case")
        if entry.name in _TAKEN_NAMES:
            raise ValueError(f"the name {entry.name} is taken, so give it another")
    except (Exception, SystemExit) as error:  # Another package's code may do anything.
        raise broken(f"The plug-in {entry.name} ({entry.value})", error) from None
    return game_class


def _load_script(path: str) -> type[Game]:
    game_class = load_game(path)
    _scripts[game_class.name] = game_class, path
    return game_class
