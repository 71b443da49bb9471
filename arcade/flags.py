"""The command line's own flags and commands."""

from typing import Any

from arcade import BadOption, File, Game, Number, Option, Options, Switch, quoted
from arcade.store.preferences import ASCII, NAME, THEME

Given = dict[str, Any]
"""The arguments that were typed, by name. One that was not typed is absent."""

BOT_GAMES = 10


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
GAMES = Number("games", f"how many rounds to play (default: {BOT_GAMES})", 1, 100_000_000)
BOT = File("bot", "play with your own Python file's function act(observation); repeat for rivals")
WATCH = Switch("watch", "show the bot playing")

FOR_A_RUN = (SEED, NAME, ASCII, THEME, RECORD, NEW)
"""The flags that hold for a whole run, however many games it plays."""
PLAYING = (TEXT, JSON, *FOR_A_RUN)
"""The flags that every game takes."""
FOR_BOTS = (GAMES, WATCH, BOT)
OWN_FLAGS = {option.name: option for option in (*PLAYING, *FOR_BOTS)}

HELP = "help"
COMMANDS = {
    "list": "the installed games",
    "check": "what the arcade reads from a word list, roster, maze or board",
    "scores": "best scores, rounds played, win rate and streak",
    "history": "the last 20 rounds, or every round as JSON or CSV",
    "marks": "a lesson's marks: pupils, words and wrong spellings",
    "replay": "watch a replay, or verify it",
    "race": "race a friend's replay",
    "bot": "let a bot play, and report how it did",
    "edit": "make or change a maze",
    "daily": "the same round for everyone on one UTC date",
    "serve": "host the arcade for anyone who has a browser or ssh",
    "visitors": "every name that has played here, with its PIN",
    "completion": "print a completion script for a shell",
}


def flags_of(game_class: type[Game], given: Given) -> Options:
    """Return the game's own options among the arguments."""
    return {each.name: given[each.name] for each in game_class.options if each.name in given}
