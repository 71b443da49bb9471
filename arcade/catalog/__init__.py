"""Finds the games: built in, installed as plug-ins, or in a file. Each is imported when needed."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from types import ModuleType
from typing import TYPE_CHECKING, cast

from arcade import BadOption, Game, quoted
from arcade.catalog.blame import broken, is_authors_fault, loading
from arcade.catalog.mistakes import check_draft, vetted
from arcade.core.errors import ArcadeError
from arcade.core.errors import Broken as Broken
from arcade.core.text import nearest
from arcade.files import MB, read_bytes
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
    if wanted in entries:
        return _load_plug_in(entries[wanted])
    if allow_file and wanted.endswith(".py"):
        return _load_script(name)
    if wanted in _scripts:
        return _scripts[wanted][0]
    cure = nearest(name, names_and_aliases()) or " 'arcade list' shows them all."
    raise NoSuchGame(f"There is no game {quoted(name)}.{cure}")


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
        warn(f"The plug-in {name} is broken: its entry_points.txt cannot be read.")
    game_classes = []
    for entry in entries.values():
        try:
            game_classes.append(_load_plug_in(entry))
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


def _load_plug_in(entry: "EntryPoint") -> type[Game]:
    with loading(f"The plug-in {entry.name} ({entry.value})"):
        game_class = vetted(entry.load())
        if game_class.name != entry.name or entry.name != entry.name.lower():
            raise ValueError("its name must be that of its entry point, in lower case")
        if entry.name in _TAKEN_NAMES:
            raise ValueError(f"the name {entry.name} is taken, so give it another")
    return game_class


def _load_script(path: str) -> type[Game]:
    """Return the file's game. Its name gains `.py`, which keeps its scores and saves apart."""
    module = run_file(path, "game")
    classes = [each for each in vars(module).values() if isinstance(each, type)]
    own = {each for each in classes if Game in each.__mro__ and each.__module__ == module.__name__}
    games = own - {base for each in own for base in each.__mro__[1:]}
    with loading(f"The game {path}"):
        if len(games) != 1:
            found = " and ".join(sorted(each.__name__ for each in games)) or "none"
            raise TypeError(f"it needs one subclass of arcade.Game, and has {found}")
        game_class = vetted(games.pop())
        check_draft(game_class)
    game_class.name = game_class.name.lower() + ".py"
    _scripts[game_class.name] = game_class, path
    return game_class


def run_file(path: str, kind: str) -> ModuleType:
    """Run a game or a bot from its source, since Python's cache misses an edit within a second."""
    source, full_path = read_bytes(path, MB, kind), os.path.abspath(os.path.expanduser(path))
    name = f"_arcade_{kind}"
    module = module_from_spec(ModuleSpec(name, SourceFileLoader(name, full_path)))
    module.__file__ = full_path
    sys.modules[name] = module  # dataclasses and pickle look it up
    if (folder := os.path.dirname(full_path)) not in sys.path:
        sys.path.append(folder)  # last, so that a file beside it cannot replace a module of ours
    with loading(f"The {kind} {path}"):
        exec(compile(source, full_path, "exec"), vars(module))
    return module
