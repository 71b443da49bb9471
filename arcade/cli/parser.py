"""argparse with short errors, and flags made from declared options."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from arcade import BadOption, Choice, File, Game, Option, Switch, __version__, quoted
from arcade.core.text import nearest
from arcade.flags import BOT, PLAYING, Given

Words = Callable[[], Sequence[str]]
"""What a shell may offer. Only completion asks, since finding the plug-ins is slow."""

# A fixed width spares each start the import that measures the terminal.
_FORMATTER = partial(argparse.RawDescriptionHelpFormatter, width=80, max_help_position=26)


class Parser(argparse.ArgumentParser):
    """Reads a command's arguments. It raises `BadOption` where argparse would exit."""

    def __init__(self, prog: str, description: str = "", **details: Any) -> None:
        self.flags = ["--help"]
        self.completions: list[tuple[argparse.Action, Words | None]] = []
        """What a shell can offer for an argument: some words, or with None the names of files."""
        super().__init__(
            prog,
            description=description,
            formatter_class=_FORMATTER,
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
            **details,
        )

    def error(self, message: str) -> NoReturn:
        raise BadOption(f"{message[:200]}. See '{self.prog} --help'.")

    def add_options(self, options: Sequence[Option], game: str = "") -> None:
        """Add a flag for each option. A `game`'s own have a heading in the help."""
        group = self.add_argument_group(f"options of {game}") if game else self
        for option in options:
            flag, name, help = f"--{option.name}", option.name, _explanation(option)
            if flag in self.flags:
                raise BadOption(f"The game's option {flag} clashes with that of '{self.prog}'.")
            self.flags.append(flag)
            if isinstance(option, Switch):
                group.add_argument(flag, dest=name, action="store_true", help=help)
                continue
            kind = "append" if option is BOT else "store"
            action = group.add_argument(
                flag, action=kind, dest=name, type=option.parse, metavar=option.metavar, help=help
            )
            if isinstance(option, Choice):
                self.completions.append((action, partial(list, option.choices)))
            elif isinstance(option, File):
                self.completions.append((action, None))

    def add_opposites(self, options: Sequence[Option]) -> None:
        """Add `--no-NAME` for each switch, since the settings or the menu may have turned it on."""
        for name in (option.name for option in options if isinstance(option, Switch)):
            flag = "--" + (name.removeprefix("no-") if name.startswith("no-") else f"no-{name}")
            if flag not in self.flags:
                self.add_argument(flag, dest=name, action="store_false", help=argparse.SUPPRESS)

    def add_word(self, name: str, help: str, words: Words | None, **details: Any) -> None:
        """Add a positional argument: one of `words`, or with None a file."""
        action = self.add_argument(name, metavar=name.upper(), help=help, **details)
        self.completions.append((action, words))

    def read(self, arguments: Sequence[str]) -> Given:
        """Return what was typed, or raise `BadOption` with the nearest flag."""
        given, unknown = self.parse_known_args(arguments)
        if unknown:
            word = unknown[0].partition("=")[0]
            what = "has no option" if word.startswith("-") else "did not expect"
            cure = nearest("--" + word.lstrip("-"), self.flags) or f" See '{self.prog} --help'."
            raise BadOption(f"'{self.prog}' {what} {quoted(word)}.{cure}")
        for name, value in vars(given).items():
            if value == []:  # What argparse makes of a value that is two hyphens.
                self.error(f"{name} needs a value other than '--'")
        return vars(given)


def declare_game(
    parser: Parser, game_class: type[Game] | None, shared: Sequence[Option] = PLAYING
) -> None:
    """Add a game's options, or with None the menu's, and the `shared` flags of its command."""
    if game_class:
        parser.add_options(game_class.options, game_class.title)
    else:
        parser.add_argument("--version", action="version", version=f"arcade {__version__}")
        parser.flags.append("--version")
    parser.add_options(shared)
    parser.add_opposites(game_class.options if game_class else ())


def command_module(name: str) -> ModuleType:
    """Import a command's module, which has its `declare` and `run`."""
    return import_module("arcade.cli." + ("listing" if name == "list" else name))


def _explanation(option: Option) -> str:
    is_worth_saying = option.default not in (None, False, "default")
    default = f" (default: {option.show(option.default)})" if is_worth_saying else ""
    return (option.help.rstrip(".") + default).replace("%", "%%")
