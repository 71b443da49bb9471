"""`arcade scores [GAME]`."""

from collections.abc import Iterator

from arcade import Game, Text, catalog, text_width
from arcade.cli.history import reading_store, score_keys, show_json_list
from arcade.cli.parser import Parser
from arcade.cli.streams import standard_lines
from arcade.core.errors import Broken
from arcade.flags import JSON, Given
from arcade.play.profile import Profile
from arcade.play.results import shown_score, shown_totals
from arcade.store.history import ABANDONED
from arcade.store.preferences import tidy_name

_NAME = Text("name", "only this player's totals", "NAME", tidy_name)


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("game", "only this game", catalog.names_and_aliases, nargs="?")
    parser.add_options([_NAME, JSON])


def run(given: Given) -> None:
    """Print each mode's best scores and one player's totals, or every finished round as JSON."""
    chosen = catalog.find(given["game"]) if "game" in given else None
    with reading_store(given.get("name")) as profile:
        if given.get("json"):
            rounds = profile.store.history.all(chosen.name if chosen else None, given.get("name"))
            show_json_list(score_keys(past) for past in rounds if past.status != ABANDONED)
            return
        game_classes = [chosen] if chosen else profile.games()
        tables = [table for game_class in game_classes for table in _tables(profile, game_class)]
        standard_lines().say("\n\n".join(tables) or "No round has been finished yet.")


def _tables(profile: Profile, game_class: type[Game]) -> Iterator[str]:
    for mode in profile.store.scores.modes(game_class.name):
        yield "\n".join(_table(profile, game_class, mode))
    try:
        with catalog.blaming(game_class):
            if notes := profile.notes(game_class):
                yield "\n".join(notes)
    except Broken as crash:
        profile.warn(str(crash))


def _table(profile: Profile, game_class: type[Game], mode: str) -> Iterator[str]:
    scores, game = profile.store.scores, game_class.name
    yield f"{game_class.title}: {mode}"
    for name in [profile.name_given] if profile.name_given else scores.players_of(game, mode):
        if totals := shown_totals(scores.totals(game, mode, name)):
            yield f"  {name}: {totals}"
    best = scores.best(game, mode)
    widest = max((text_width(ranked.name) for ranked in best), default=0)
    for place, ranked in enumerate(best, 1):
        name = ranked.name + " " * (widest - text_width(ranked.name))
        yield f"  {place:>2}. {name} {shown_score(game_class, ranked):>9}  {ranked.date}"
    if not best:
        yield "  No ranked round yet."
