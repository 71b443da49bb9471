"""`arcade completion SHELL`: the whole grammar as one parser, for shtab to turn into a script."""

import argparse

import shtab

from arcade import catalog
from arcade.cli import bot
from arcade.cli.parser import Parser, command_module, declare_game, declare_menu
from arcade.cli.streams import complain
from arcade.core.options import Choice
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
    root, *others = _parsers()
    for parser in (root, *others):
        for action, values in parser.completions:
            if values is None:
                vars(action)["complete"] = shtab.FILE
            else:
                action.choices = values()
    print(shtab.complete(root, shell).replace(*_SOURCED_IN_ZSH))


def _parsers() -> list[Parser]:
    """Return the top parser, then all those beneath it."""
    game_classes = catalog.installed(complain)
    games = {game_class.name: game_class for game_class in game_classes}
    games |= {alias: games[name] for alias, name in catalog.ALIASES.items()}
    parsers = [Parser("arcade")]

    def add(under: "argparse._SubParsersAction[Parser]", name: str, summary: str) -> Parser:
        parsers.append(under.add_parser(name, help=summary))
        return parsers[-1]

    declare_menu(parsers[0])
    words = parsers[0].add_subparsers()
    bots = add(words, "bot", COMMANDS["bot"]).add_subparsers()
    for name, game_class in games.items():
        declare_game(add(words, name, game_class.title), game_class)
        bot.declare(add(bots, name, game_class.title), game_class)
    for name, summary in COMMANDS.items():
        if name != "bot":
            command_module(name).declare(add(words, name, summary))
    return parsers
