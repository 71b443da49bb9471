"""`arcade visitors`: every name in the store, with its PIN."""

from arcade.cli import system
from arcade.cli.parser import Parser
from arcade.cli.streams import complain, standard_lines
from arcade.flags import JSON, Given


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_options([JSON])


def run(given: Given) -> None:
    """Print the names. One that has never needed a PIN gets it here."""
    profile, lines = system.local_profile(), standard_lines()
    profile.warnings.print_with(complain)
    players = profile.store.players
    claims = [claim if claim.pin else players.claim(claim.name) for claim in players.claims()]
    if (problem := profile.store.database.problem) and not problem.is_lock:
        raise problem  # A PIN that is not stored would not work.
    if given.get("json"):
        lines.show_json([{"name": claim.name, "pin": claim.pin} for claim in claims])
    else:
        rows = [f"{claim.pin}  {claim.name}" for claim in claims]
        lines.say("\n".join(["PIN   Name", *rows]) if rows else "Nobody has played here yet.")
