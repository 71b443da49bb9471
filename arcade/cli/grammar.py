"""What can be typed after `arcade`. Running a command and completing it in a shell share this."""

from collections.abc import Sequence

import arcade
from arcade import catalog
from arcade.cli.parser import Parser
from arcade.core.game import Game
from arcade.flags import FOR_BOTS, JSON, PLAYING, SEED, TEXT, VERIFY
from arcade.store.preferences import ASCII, THEME

SHELLS = ("bash", "zsh", "fish", "tcsh")


def top(parser: Parser) -> None:
    """`arcade [options]`"""
    parser.add_argument("--version", action="version", version=f"arcade {arcade.__version__}")
    parser.flags.append("--version")
    parser.add_options(PLAYING)


def game(parser: Parser, game_class: type[Game]) -> None:
    """`arcade GAME [options]`"""
    parser.add_options(game_class.options, game_class.title)
    parser.add_options(PLAYING)
    parser.add_opposites(game_class.options)


def bot(parser: Parser, game_class: type[Game] | None) -> None:
    """`arcade bot GAME [options]`"""
    parser.add_options(FOR_BOTS)
    if game_class:
        game(parser, game_class)


def command(
    parser: Parser, name: str, games: Sequence[str] = (), files: Sequence[str] = ()
) -> None:
    """Every other command. `games` and the kinds of `files` are there for a shell to complete."""
    games = games or list(catalog.BUILT_IN)
    match name:
        case "list":
            parser.add_options([JSON])
        case "check":
            parser.add_word("kind", "what the file holds: " + ", ".join(files), files)
            parser.add_word("file", "the file to read", None)
            parser.add_options([JSON])
        case "scores":
            parser.add_word("game", "only this game", games, nargs="?")
            parser.add_options([JSON])
        case "replay":
            parser.add_word("file", "a file that --record wrote", None)
            parser.add_options([VERIFY, JSON, TEXT, ASCII, THEME])
        case "daily":
            parser.add_word("game", "the game to play", games, nargs="?")
            parser.add_options([option for option in PLAYING if option is not SEED])
        case "completion":
            parser.add_word("shell", ", ".join(SHELLS), SHELLS)
