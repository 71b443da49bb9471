"""`arcade list`, and the same list in `arcade --help`."""

from collections.abc import Iterable

from arcade import catalog
from arcade.cli.parser import Given
from arcade.ui.plain import json_mode
from arcade.ui.plain.lines import complain, plain
from arcade.vocabulary import COMMANDS


def run(given: Given) -> None:
    """Print the installed games."""
    kinds = catalog.installed(complain)
    if given.get("json"):
        json_mode.show([{"name": kind.name, "title": kind.title} for kind in kinds])
    else:
        print(_columns((kind.name, kind.blurb or kind.title) for kind in kinds))


def overview() -> str:
    """Return the games and commands, for the help."""
    games = _columns((f"  {kind.name}", kind.title) for kind in catalog.installed(complain))
    commands = _columns((f"  {name}", summary) for name, summary in COMMANDS.items())
    return (
        "With no game or command, arcade opens the menu. Each has a --help of its own.\n\n"
        f"games:\n{games}\n\ncommands:\n{commands}"
    )


def _columns(rows: Iterable[tuple[str, str]]) -> str:
    return plain("\n".join(f"{name:<13} {text}".rstrip() for name, text in rows))
