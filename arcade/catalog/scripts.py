"""A game or a bot from one Python file, which is read anew each time that it is asked for."""

import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from types import ModuleType

from arcade.catalog.blame import broken, is_authors_fault
from arcade.catalog.mistakes import check_draft, vetted
from arcade.core.game import Game
from arcade.files import MB, read_bytes


def load_game(path: str) -> type[Game]:
    """Return the file's game. Its name gains `.py`, which keeps its scores and saves apart."""
    module = run_file(path, "game", f"The game {path}")
    own = {
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Game)
        and value.__module__ == module.__name__
    }
    games = own - {base for each in own for base in each.__mro__[1:]}
    try:
        if len(games) != 1:
            found = " and ".join(sorted(each.__name__ for each in games)) or "none"
            raise TypeError(f"it needs one subclass of arcade.Game, and has {found}")
        game_class = vetted(games.pop())
        check_draft(game_class)
    except (Exception, SystemExit) as error:
        raise broken(f"The game {path}", error) from None
    game_class.name = game_class.name.lower() + ".py"
    return game_class


def run_file(path: str, kind: str, what: str) -> ModuleType:
    """Run a file as a module, from its source: Python's cache misses an edit within a second."""
    source, full_path = read_bytes(path, MB, kind), os.path.abspath(os.path.expanduser(path))
    name = f"_arcade_{kind}"
    module = module_from_spec(ModuleSpec(name, SourceFileLoader(name, full_path)))
    module.__file__ = full_path
    sys.modules[module.__name__] = module  # dataclasses and pickle look it up
    if (folder := os.path.dirname(full_path)) not in sys.path:
        sys.path.append(folder)  # last, so that a file beside it cannot replace a module of ours
    try:
        exec(compile(source, full_path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        if isinstance(error, SystemExit) and not is_authors_fault(error):
            raise
        raise broken(what, error) from None
    return module
