"""`arcade check KIND FILE`: what a game's own reader makes of a file."""

from collections.abc import Callable, Iterable

from arcade import catalog
from arcade.cli.parser import Given
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import File, Report
from arcade.core.text import nearest, quoted
from arcade.lines import json_mode
from arcade.lines.streams import complain, plain

Checker = Callable[[str], Report]


def checkers(game_classes: Iterable[type[Game]]) -> dict[str, Checker]:
    """Return the checker of each kind of file, by the name of the option that takes it."""
    return {
        option.name: catalog.blaming(game_class)(option.check)
        for game_class in game_classes
        for option in game_class.options
        if isinstance(option, File) and option.check
    }


def run(given: Given) -> None:
    """Print what was understood, then raise `BadFile` if it cannot be played."""
    path = File("FILE", "").parse(given["file"])
    report = _checker(given["kind"])(path)
    if given.get("json"):
        json_mode.show(report.data)
    else:
        print(plain(report.text), flush=True)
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
