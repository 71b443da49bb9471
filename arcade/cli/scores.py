"""`arcade scores [GAME]`."""

from collections.abc import Iterator

from arcade import catalog
from arcade.cli.parser import Given
from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.words import counted, text_width
from arcade.store.scores import Standing
from arcade.ui.host import Host
from arcade.ui.plain import json_mode
from arcade.ui.plain.lines import complain, plain
from arcade.ui.wording import shown_score


def run(given: Given) -> None:
    """Print each mode's best scores and totals, or every finished round as JSON."""
    chosen = catalog.find(given["game"]) if "game" in given else None
    host = Host()
    host.warnings.print_with(complain)
    if given.get("json"):
        rounds = host.scores.rounds(chosen.name if chosen else None)
        json_mode.show([each._asdict() | {"ranked": not each.unranked} for each in rounds])
        return
    kinds = [chosen] if chosen else catalog.installed(host.warn)
    tables = [table for kind in kinds for table in _tables(host, kind)]
    print(plain("\n\n".join(tables) or "No round has been finished yet."))


def _tables(host: Host, kind: type[Game]) -> Iterator[str]:
    for standing in host.scores.standings(kind.name):
        yield "\n".join(_table(kind, standing))
    if notes := _notes(host, kind):
        yield notes


def _notes(host: Host, kind: type[Game]) -> str:
    try:
        with catalog.blaming(kind):
            return "\n".join(kind.notes(host.memory(kind)))
    except ArcadeError as error:
        host.warn(str(error))
        return ""


def _table(kind: type[Game], standing: Standing) -> Iterator[str]:
    mode, played, won, streak, best, _ = standing
    yield f"{kind.title}: {mode}"
    rounds = counted(played, "round")
    yield f"  {rounds} played, {won:,} won ({won / played:.0%}), streak {streak:,}"
    widest = max((text_width(ranked.name) for ranked in best), default=0)
    for place, (name, score, play_ms, date) in enumerate(best, 1):
        gap = " " * (widest - text_width(name))
        yield f"  {place:>2}. {name}{gap} {shown_score(kind, score, play_ms):>9}  {date}"
    if not best:
        yield "  No ranked round yet."
