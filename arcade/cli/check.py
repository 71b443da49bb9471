"""`arcade check KIND FILE`: what a game's own reader makes of a file."""

from collections.abc import Callable

from arcade import BadFile, BadOption, File, Game, Report, catalog, quoted
from arcade.cli.parser import Parser
from arcade.cli.streams import complain, standard_lines
from arcade.core.text import nearest
from arcade.files import report_on
from arcade.flags import JSON, Given


def _kinds(
    warn: Callable[[str], None] = lambda warning: None,
) -> dict[str, tuple[type[Game], File]]:
    """Return the game and the option that read each kind of file. A built-in game's come first."""
    kinds: dict[str, tuple[type[Game], File]] = {}
    for game_class in catalog.installed(warn):
        for option in game_class.options:
            if isinstance(option, File) and option.check:
                kinds.setdefault(option.name, (game_class, option))
    return kinds


def declare(parser: Parser) -> None:
    """Add the arguments."""
    kinds = _kinds()
    parser.add_word("kind", f"what the file holds: {', '.join(kinds)}", list(kinds).copy)
    parser.add_word("file", "the file to read", None)
    refining = {
        option.name: option
        for game_class, file in reversed(kinds.values())
        for option in game_class.options
        if option.name in file.refined_by
    }
    parser.add_options([JSON, *refining.values()])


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
    if kind not in (kinds := _kinds()):
        cure = nearest(kind, _kinds(complain)) or f" Choose from {', '.join(kinds)}."
        raise BadOption(f"There is no kind of file called {quoted(kind)}.{cure}")
    game_class, option = kinds[kind]
    for name in given.keys() - {"kind", "file", "json", *option.refined_by}:
        raise BadOption(f"'arcade check {kind}' has no option --{name}.")
    with catalog.blaming(game_class):
        return report_on(option, path, given)
