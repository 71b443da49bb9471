"""Runs the command that the first word names, and imports no other."""

import os
from collections.abc import Collection
from contextlib import suppress

from arcade import BadOption, Game, catalog, quoted
from arcade.cli import json_mode
from arcade.cli.parser import Parser, command_module, declare_game
from arcade.core.text import nearest
from arcade.flags import COMMANDS, HELP, OWN_FLAGS, Given, flags_of
from arcade.store import replay_files


def dispatch(arguments: list[str]) -> None:
    """Run the command that `arguments` spell."""
    word, rest = _first_word(arguments)
    if word == HELP:
        dispatch([*rest[:1], "--help"])
    elif word == "bot":
        game_class, rest = _game_among(rest, "arcade bot")
        game = catalog.word_for(game_class) if game_class else "GAME"
        command, parser = command_module(word), Parser(f"arcade bot {game}", COMMANDS[word])
        command.declare(parser, game_class)
        with catalog.blaming(game_class):
            command.run(game_class, _read(parser, rest))
    elif word in COMMANDS:
        command, parser = command_module(word), Parser(f"arcade {word}", COMMANDS[word])
        command.declare(parser)
        given = _read(parser, rest)
        if given.get("game", "").lower().endswith(".py"):  # once loaded, it is found by its name
            given["game"] = catalog.find(given["game"], allow_file=True).name
        command.run(given)
    else:
        _play(*_game_among(arguments, "arcade", COMMANDS))


def _play(game_class: type[Game] | None, arguments: list[str]) -> None:
    if game_class:
        parser = Parser(f"arcade {catalog.word_for(game_class)}", game_class.blurb)
    else:
        parser = Parser("arcade", usage="arcade [GAME | COMMAND] [options]")
        if {"-h", "--help"} & set(arguments):
            parser.description = command_module("list").overview()
    declare_game(parser, game_class)
    with catalog.blaming(game_class):
        given = _read(parser, arguments)
        if not given.get("json"):
            command_module("play").run(game_class, given)
        elif game_class:
            json_mode.deal_and_play(game_class, flags_of(game_class, given), given)
        else:
            raise BadOption("--json needs a game or a command, as in 'arcade list --json'.")


def _read(parser: Parser, arguments: list[str]) -> Given:
    """Parse the arguments, and refuse a `--record` file before the round and not after it."""
    given = parser.read(arguments)
    if "json" in given and "csv" in given:
        raise BadOption("--csv and --json are two ways to print. Choose one.")
    if record := given.get("record"):
        replay_files.check_writable(record)
        # A friend's replay may be what is raced, or where the board comes from.
        files = {action.dest for action, words in parser.completions if words is None}
        for name in (given.keys() & files) - {"record", "bot"}:
            with suppress(OSError):
                if os.path.samefile(record, given[name]):
                    raise replay_files.cannot_record(record, "the round reads that file")
    return given


def _first_word(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Return the first argument that is neither a flag nor a flag's value, and all the others."""
    valued = [f"--{name}" for name, option in OWN_FLAGS.items() if option.metavar]
    for place, word in enumerate(arguments):
        if not word.startswith("-") and (place == 0 or arguments[place - 1] not in valued):
            return word, arguments[:place] + arguments[place + 1 :]
    return None, arguments


def _game_among(
    arguments: list[str], prog: str, commands: Collection[str] = ()
) -> tuple[type[Game] | None, list[str]]:
    """Take out the game, if one is named. One of `commands` would have done in its place."""
    word, rest = _first_word(arguments)
    if word is None:
        return None, rest
    try:
        return catalog.find(word, allow_file=True), rest
    except catalog.NoSuchGame:
        place = arguments.index(word)
        flag = arguments[place - 1] if place else ""
        if flag.startswith("--") and "=" not in flag and flag[2:] not in OWN_FLAGS:
            example = quoted(f"{flag} {word}")
            raise BadOption(f"The game comes first: put '{prog} GAME' before {example}.") from None
        cure = nearest(word, [*catalog.names_and_aliases(), *commands]) or " See 'arcade --help'."
        what = "game or command" if commands else "game"
        raise BadOption(f"There is no {what} {quoted(word)}.{cure}") from None
