"""`arcade completion SHELL`: the whole grammar as one parser, for shtab to turn into a script."""

import shtab

from arcade import Choice, catalog
from arcade.cli import bot
from arcade.cli.parser import Parser, command_module, declare_game
from arcade.cli.streams import complain
from arcade.flags import COMMANDS, Given

SHELLS = ("bash", "zsh", "fish", "tcsh")
# shtab registers the zsh function only under `eval`. Under `source` it would call it at once.
_SOURCED_IN_ZSH = ("$zsh_eval_context[-1] == eval", "$zsh_eval_context[-1] == (eval|file)")


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("shell", ", ".join(SHELLS), lambda: SHELLS)


def run(given: Given) -> None:
    """Print the completion script of a shell."""
    shell = Choice("SHELL", "", SHELLS).parse(given["shell"])
    games = {game_class.name: game_class for game_class in catalog.installed(complain)}
    games |= {alias: games[name] for alias, name in catalog.ALIASES.items()}
    declare_game(root := Parser("arcade"), None)
    words = root.add_subparsers()
    bots = words.add_parser("bot", help=COMMANDS["bot"]).add_subparsers()
    for name, game_class in games.items():
        declare_game(words.add_parser(name, help=game_class.title), game_class)
        bot.declare(bots.add_parser(name, help=game_class.title), game_class)
    for name, summary in COMMANDS.items():
        if name != "bot":
            command_module(name).declare(words.add_parser(name, help=summary))
    for parser in (root, *words.choices.values(), *bots.choices.values()):
        for action, values in parser.completions:
            vars(action).update({"choices": values()} if values else {"complete": shtab.FILE})
    print(shtab.complete(root, shell).replace(*_SOURCED_IN_ZSH))
