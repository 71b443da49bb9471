"""Which games exist. A game is imported only when it is needed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from arcade.core.canvas import Canvas
from arcade.core.errors import ArcadeError, BadOption
from arcade.core.game import Game
from arcade.core.words import nearest, printable, quoted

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

# The command line has its own use for these words, so no plug-in may take them.
COMMANDS = ("list", "check", "scores", "replay", "bot", "daily", "completion")
FLAGS = ("seed", "name", "text", "json", "ascii", "theme", "record", "new")
_TAKEN_FLAGS = {*FLAGS, "help", "games", "watch"}
_TAKEN_NAMES = {*BUILT_IN, *ALIASES, *COMMANDS, "keys"}


class NoSuchGame(BadOption):
    """A name that no installed game has."""


def find(name: str) -> type[Game]:
    """Return the game called `name`. Only a name that is not built in costs a search."""
    wanted = ALIASES.get(name.lower(), name.lower())
    if wanted in BUILT_IN:
        module, _, attribute = BUILT_IN[wanted].partition(":")
        kind: type[Game] = getattr(import_module(module), attribute)
        return kind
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
    kinds = []
    for entry in _entry_points().values():
        try:
            kinds.append(_load(entry))
        except BadOption as error:
            warn(str(error))
    return kinds


def installed(warn: Callable[[str], None]) -> list[type[Game]]:
    """Return every game that can be played."""
    return built_in() + plug_ins(warn)


def names() -> list[str]:
    """Return the name of every game, without importing any."""
    return [*BUILT_IN, *_entry_points()]


@contextmanager
def blaming(kind: type[Game]) -> Iterator[None]:
    """Turn a plug-in's crash in this block into one line, so that the arcade can go on."""
    try:
        yield
    except Exception as error:
        if isinstance(error, ArcadeError) or kind.name in BUILT_IN:
            raise
        raise broken(kind.name, error) from error


def _entry_points() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    found = {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}
    return dict(sorted(found.items()))


def _load(entry: "EntryPoint") -> type[Game]:
    try:
        return _vetted(entry.name, entry.load())
    except (Exception, SystemExit) as error:  # Another package's code may do anything.
        raise broken(f"{entry.name} ({entry.value})", error) from None


def broken(plug_in: str, error: BaseException) -> BadOption:
    cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    message = f"The plug-in {plug_in} is broken: {cause}. Update or uninstall it."
    return BadOption(printable(message))


def _vetted(name: str, kind: object) -> type[Game]:
    """Return `kind` if the menu and the command line can take it as the game `name`."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise TypeError("it is not a subclass of arcade.Game")
    if kind.__abstractmethods__:
        raise TypeError(f"it lacks {', '.join(sorted(kind.__abstractmethods__))}")
    if not all(isinstance(text, str) for text in (kind.title, kind.blurb, kind.how_to_play)):
        raise TypeError("its title, blurb and how_to_play must be text")
    if kind.name != name or name != name.lower():
        raise ValueError("its name must be that of its entry point, in lower case")
    if name in _TAKEN_NAMES:
        raise ValueError(f"the name {name} is taken")
    if not all(key.command and key.keys for key in kind.keys):
        raise ValueError("each of its keys needs a command and a key")
    options = [option.name for option in kind.options]
    for option in options:
        if option in _TAKEN_FLAGS or options.count(option) > 1:
            raise ValueError(f"the option --{option} is taken")
    kind.draw_icon(Canvas(16, 5))  # Better to fail here than in the menu.
    return kind
