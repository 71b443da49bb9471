"""`arcade list`, and the same list in `arcade --help`."""

from collections.abc import Iterable

from arcade import catalog, printable
from arcade.cli.parser import Parser
from arcade.cli.streams import complain, standard_lines
from arcade.flags import COMMANDS, JSON, Given


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_options([JSON])


def run(given: Given) -> None:
    """Print the installed games."""
    game_classes = catalog.installed(complain)
    if given.get("json"):
        standard_lines().show_json(
            [{"name": game_class.name, "title": game_class.title} for game_class in game_classes]
        )
    else:
        print(_columns((each.name, each.blurb or each.title) for each in game_classes))


def overview() -> str:
    """Return the games and commands, for the help."""
    games = [(f"  {each.name}", each.title) for each in catalog.installed(complain)]
    games.append(("  PATH.py", "your own game, from its file"))
    commands = [(f"  {name}", summary) for name, summary in COMMANDS.items()]
    return (
        "With no game or command, arcade opens the menu. Each has a --help of its own.\n\n"
        f"games:\n{_columns(games)}\n\ncommands:\n{_columns(commands)}"
    )


def _columns(rows: Iterable[tuple[str, str]]) -> str:
    return "\n".join(printable(f"{name:<13} {text}").rstrip() for name, text in rows)
