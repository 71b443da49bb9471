"""`arcade check KIND FILE`: what a game's own reader makes of a file."""

from collections.abc import Callable, Iterable

from arcade import catalog
from arcade.cli.parser import Given, Parser
from arcade.cli.system import complain, standard_lines
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import File, Report
from arcade.core.text import nearest, quoted
from arcade.flags import JSON

Checker = Callable[[str], Report]


def checkers(game_classes: Iterable[type[Game]]) -> dict[str, Checker]:
    """Return the checker of each kind of file, by the name of the option that takes it."""
    return {
        option.name: catalog.blaming(game_class)(option.check)
        for game_class in game_classes
        for option in game_class.options
        if isinstance(option, File) and option.check
    }


def declare(parser: Parser) -> None:
    """Add the arguments."""
    known = ", ".join(checkers(catalog.built_in()))
    parser.add_word("kind", f"what the file holds: {known}", _every_kind)
    parser.add_word("file", "the file to read", None)
    parser.add_options([JSON])


def _every_kind() -> list[str]:
    return list(checkers(catalog.installed(complain)))


def run(given: Given) -> None:
    """Print what was understood, then raise `BadFile` if it cannot be played."""
    path = File("FILE", "").parse(given["file"])
    report = _checker(given["kind"])(path)
    if given.get("json"):
        standard_lines().show_json(report.data)
    else:
        standard_lines().say(report.text)
    if report.problems:
        first, others = report.problems[0], len(report.problems) - 1
        more = f"\nThe report lists {others:,} more." if others else ""
        raise BadFile((first if path in first else f"{path}: {first}") + more)


def _checker(name: str) -> Checker:
    known = checkers(catalog.built_in())
    if name not in known:
        known = checkers(catalog.plug_ins(complain)) | known
    if name not in known:
        cure = nearest(name, known) or f" Choose from {', '.join(known)}."
        raise BadOption(f"There is no kind of file called {quoted(name)}.{cure}")
    return known[name]
