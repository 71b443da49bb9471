"""`arcade check KIND FILE`: what a game's own reader makes of a file."""

from collections.abc import Iterable

from arcade import catalog
from arcade.cli.parser import Given, Parser
from arcade.cli.system import complain, standard_lines
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import File, Option, Report
from arcade.core.text import nearest, quoted
from arcade.files.checking import report_on
from arcade.flags import JSON


def file_kinds(game_classes: Iterable[type[Game]]) -> dict[str, type[Game]]:
    """Return the game that reads each kind of file, by the name of the option that takes it."""
    return {
        option.name: game_class
        for game_class in game_classes
        for option in game_class.options
        if isinstance(option, File) and option.check
    }


def declare(parser: Parser) -> None:
    """Add the arguments."""
    known = file_kinds(catalog.built_in())
    parser.add_word("kind", f"what the file holds: {', '.join(known)}", _every_kind)
    parser.add_word("file", "the file to read", None)
    parser.add_options([JSON, *_refining_options(known)])
    parser.more_options = lambda: _refining_options(file_kinds(catalog.plug_ins(lambda _: None)))


def _every_kind() -> list[str]:
    return list(file_kinds(catalog.installed(complain)))


def _refining_options(kinds: dict[str, type[Game]]) -> list[Option]:
    found = {
        option.name: option
        for kind, game_class in kinds.items()
        for option in game_class.options
        if option.name in _file_option(kind, game_class).refined_by
    }
    return list(found.values())


def _file_option(kind: str, game_class: type[Game]) -> File:
    return next(o for o in game_class.options if isinstance(o, File) and o.name == kind)


def run(given: Given) -> None:
    """Print what was understood, then raise `BadFile` if it cannot be played."""
    path = File("FILE", "").parse(given["file"])
    report = _report(given["kind"], path, given)
    if given.get("json"):
        standard_lines().show_json(report.data)
    else:
        standard_lines().say(report.text)
    if report.problems:
        first, others = report.problems[0], len(report.problems) - 1
        more = f"\nThe report lists {others:,} more." if others else ""
        raise BadFile((first if path in first else f"{path}: {first}") + more)


def _report(kind: str, path: str, given: Given) -> Report:
    game_class = _game_for(kind)
    option = _file_option(kind, game_class)
    for name in given.keys() - {"kind", "file", "json", *option.refined_by}:
        raise BadOption(f"'arcade check {kind}' has no option --{name}.")
    with catalog.blaming(game_class):
        return report_on(option, path, given)


def _game_for(kind: str) -> type[Game]:
    known = file_kinds(catalog.built_in())
    if kind not in known:
        known = file_kinds(catalog.plug_ins(complain)) | known
    if kind not in known:
        cure = nearest(kind, known) or f" Choose from {', '.join(known)}."
        raise BadOption(f"There is no kind of file called {quoted(kind)}.{cure}")
    return known[kind]
