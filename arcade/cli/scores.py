"""`arcade scores [GAME]`."""

from collections.abc import Iterator

from arcade import catalog
from arcade.cli.parser import Given, Parser
from arcade.cli.system import complain, local_profile, standard_lines
from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.text import counted, text_width
from arcade.flags import JSON
from arcade.play.history import shown_score
from arcade.play.profile import Profile
from arcade.store.scores import Standing


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("game", "only this game", catalog.names_and_aliases, nargs="?")
    parser.add_options([JSON])


def run(given: Given) -> None:
    """Print each mode's best scores and totals, or every finished round as JSON."""
    chosen = catalog.find(given["game"]) if "game" in given else None
    profile = local_profile()
    profile.warnings.print_with(complain)
    if given.get("json"):
        rounds = profile.store.scores.rounds(chosen.name if chosen else None)
        standard_lines().show_json(
            [each._asdict() | {"ranked": not each.unranked} for each in rounds]
        )
        return
    game_classes = [chosen] if chosen else catalog.installed(profile.warn)
    tables = [table for game_class in game_classes for table in _tables(profile, game_class)]
    standard_lines().say("\n\n".join(tables) or "No round has been finished yet.")


def _tables(profile: Profile, game_class: type[Game]) -> Iterator[str]:
    for standing in profile.store.scores.standings(game_class.name):
        yield "\n".join(_table(game_class, standing))
    if notes := _notes(profile, game_class):
        yield notes


def _notes(profile: Profile, game_class: type[Game]) -> str:
    try:
        with catalog.blaming(game_class):
            return "\n".join(game_class.notes(profile.memory(game_class)))
    except ArcadeError as error:
        profile.warn(str(error))
        return ""


def _table(game_class: type[Game], standing: Standing) -> Iterator[str]:
    mode, played, won, streak, best, _ = standing
    yield f"{game_class.title}: {mode}"
    rounds = counted(played, "round")
    yield f"  {rounds} played, {won:,} won ({won / played:.0%}), streak {streak:,}"
    widest = max((text_width(ranked.name) for ranked in best), default=0)
    for place, ranked in enumerate(best, 1):
        name = ranked.name + " " * (widest - text_width(ranked.name))
        yield f"  {place:>2}. {name} {shown_score(game_class, ranked):>9}  {ranked.date}"
    if not best:
        yield "  No ranked round yet."
