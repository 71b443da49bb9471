"""What can be typed after `arcade`. Running a command and completing it in a shell share this."""

from collections.abc import Sequence

import arcade
from arcade import catalog
from arcade.cli.parser import Parser
from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.options import File, Number, Option, Switch
from arcade.core.words import quoted
from arcade.store.preferences import ASCII, NAME, THEME

SHELLS = ("bash", "zsh", "fish", "tcsh")
BOT_GAMES = 20


class _Seed(Option):
    metavar = "N"

    def parse(self, text: str) -> int:
        try:
            return int(text)
        except ValueError:
            raise BadOption(f"seed must be a whole number, not {quoted(text)}") from None


SEED = _Seed("seed", "the same seed deals the same round; it is not ranked")
TEXT = Switch("text", "play in plain lines, with no escape sequences")
JSON = Switch("json", "print JSON, for programs")
RECORD = File("record", "write a replay of the round")
NEW = Switch("new", "skip the offer of a saved round")
VERIFY = Switch("verify", "re-run it without showing it; exit 1 if it does not end as recorded")
GAMES = Number("games", f"how many rounds to play (default: {BOT_GAMES})", 1, 100_000_000)
WATCH = Switch("watch", "show the bot playing")

PLAYING = (SEED, NAME, TEXT, JSON, ASCII, THEME, RECORD, NEW)
"""The flags that every game takes."""

SUMMARIES = {
    "list": "the installed games",
    "check": "what the arcade reads from a word list, maze or board",
    "scores": "best scores, rounds played, win rate and streak",
    "replay": "watch a replay, or verify it",
    "bot": "let a bot play, and report how it did",
    "daily": "the same round for everyone on one UTC date",
    "completion": "print a completion script for a shell",
}


def top(parser: Parser) -> None:
    """`arcade [options]`"""
    parser.add_argument("--version", action="version", version=f"arcade {arcade.__version__}")
    parser.flags.append("--version")
    parser.add_options(PLAYING)


def game(parser: Parser, kind: type[Game]) -> None:
    """`arcade GAME [options]`"""
    parser.add_options(kind.options, kind.title)
    parser.add_options(PLAYING)
    parser.add_opposites(kind.options)


def bot(parser: Parser, kind: type[Game] | None) -> None:
    """`arcade bot GAME [options]`"""
    parser.add_options([GAMES, WATCH])
    if kind:
        game(parser, kind)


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
