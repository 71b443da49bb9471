"""`arcade list`, and the same list in `arcade --help`."""

from collections.abc import Iterable

from arcade import catalog
from arcade.cli.parser import Given
from arcade.flags import COMMANDS
from arcade.lines import json_mode
from arcade.lines.streams import complain, plain


def run(given: Given) -> None:
    """Print the installed games."""
    game_classes = catalog.installed(complain)
    if given.get("json"):
        json_mode.show(
            [{"name": game_class.name, "title": game_class.title} for game_class in game_classes]
        )
    else:
        print(
            _columns(
                (game_class.name, game_class.blurb or game_class.title)
                for game_class in game_classes
            )
        )


def overview() -> str:
    """Return the games and commands, for the help."""
    games = _columns(
        (f"  {game_class.name}", game_class.title) for game_class in catalog.installed(complain)
    )
    commands = _columns((f"  {name}", summary) for name, summary in COMMANDS.items())
    return (
        "With no game or command, arcade opens the menu. Each has a --help of its own.\n\n"
        f"games:\n{games}\n\ncommands:\n{commands}"
    )


def _columns(rows: Iterable[tuple[str, str]]) -> str:
    return plain("\n".join(f"{name:<13} {text}".rstrip() for name, text in rows))
