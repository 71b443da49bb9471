"""Runs the command that the first word names, and imports no other."""

import os
from collections.abc import Collection

from arcade import catalog
from arcade.cli import json_mode
from arcade.cli.parser import Parser, command_module, declare_game, declare_menu
from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.text import nearest, quoted
from arcade.flags import COMMANDS, HELP, OWN_FLAGS, Given, flags_of
from arcade.store import replay_files


def dispatch(arguments: list[str]) -> None:
    """Run the command that `arguments` spell."""
    word, rest = _first_word(arguments)
    if word == HELP:
        dispatch([*rest[:1], "--help"])
    elif word is None:
        _menu(rest)
    elif word == "bot":
        _bot(rest)
    elif word in COMMANDS:
        _command(word, rest)
    else:
        _game(_game_called(word, arguments, "arcade", COMMANDS), rest)


def _menu(arguments: list[str]) -> None:
    parser = Parser("arcade", usage="arcade [GAME | COMMAND] [options]")
    declare_menu(parser)
    if {"-h", "--help"} & set(arguments):
        parser.description = command_module("list").overview()
    given = _read(parser, arguments)
    from arcade.cli import play

    play.menu(given)


def _game(game_class: type[Game], arguments: list[str]) -> None:
    parser = Parser(f"arcade {catalog.file_of(game_class) or game_class.name}", game_class.blurb)
    declare_game(parser, game_class)
    with catalog.blaming(game_class):
        given = _read(parser, arguments)
        if given.get("json"):
            flags = flags_of(game_class, given)
            json_mode.deal_and_play(game_class, flags, given, given.get("seed"))
        else:
            from arcade.cli import play

            play.game(game_class, given)


def _command(name: str, arguments: list[str]) -> None:
    command, parser = command_module(name), Parser(f"arcade {name}", COMMANDS[name])
    command.declare(parser)
    given = _read(parser, arguments)
    if given.get("game", "").lower().endswith(".py"):  # once loaded, it is found by its name
        given["game"] = catalog.find(given["game"], allow_file=True).name
    command.run(given)


def _read(parser: Parser, arguments: list[str]) -> Given:
    """Parse the arguments, and refuse a `--record` file before the round and not after it."""
    given = parser.read(arguments)
    if record := given.get("record"):
        replay_files.check_writable(record)
        # A friend's replay may be what is raced, or where the board comes from.
        inputs = [given[name] for name in parser.files if name in given and name != "record"]
        if os.path.isfile(record) and any(_is_same_file(record, each) for each in inputs):
            raise replay_files.cannot_record(record, "the round reads that file")
    return given


def _is_same_file(path: str, other: str) -> bool:
    return os.path.exists(other) and os.path.samefile(path, other)


def _first_word(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Return the first argument that is neither a flag nor a flag's value, and all the others."""
    valued = [f"--{name}" for name, option in OWN_FLAGS.items() if option.metavar]
    for place, word in enumerate(arguments):
        if not word.startswith("-") and (place == 0 or arguments[place - 1] not in valued):
            return word, arguments[:place] + arguments[place + 1 :]
    return None, arguments


def _game_called(
    word: str, arguments: list[str], prog: str, commands: Collection[str] = ()
) -> type[Game]:
    """Return the game that `word` names, where one of `commands` would have done as well."""
    try:
        return catalog.find(word, allow_file=True)
    except catalog.NoSuchGame:
        flag = ["", *arguments][arguments.index(word)]
        if flag.startswith("--") and "=" not in flag and flag[2:] not in OWN_FLAGS:
            example = quoted(f"{flag} {word}")
            raise BadOption(f"The game comes first: put '{prog} GAME' before {example}.") from None
        if not commands:
            raise
        known = [*catalog.names_and_aliases(), *commands]
        cure = nearest(word, known) or " See 'arcade --help'."
        raise BadOption(f"There is no game or command {quoted(word)}.{cure}") from None


def _bot(arguments: list[str]) -> None:
    from arcade.cli import bot

    word, rest = _first_word(arguments)
    game_class = None if word is None else _game_called(word, arguments, "arcade bot")
    parser = Parser(f"arcade bot {word or 'GAME'}", COMMANDS["bot"])
    bot.declare(parser, game_class)
    if game_class is None:
        parser.read(rest)  # It may ask for help.
        raise BadOption(f"Name the game for the bot to play: {', '.join(catalog.names())}.")
    with catalog.blaming(game_class):
        bot.run(game_class, _read(parser, rest))
