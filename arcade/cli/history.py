"""`arcade history [GAME]`, and the exports that `arcade scores` shares with it."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from arcade import Json, Switch, Text, catalog, ordinal, shortened
from arcade.cli.parser import Parser
from arcade.cli.streams import complain, standard_lines, table
from arcade.cli.system import local_profile
from arcade.flags import JSON, Given
from arcade.lines.csv_writer import write_csv
from arcade.play.profile import Profile
from arcade.store.history import ABANDONED, PastRound
from arcade.store.preferences import tidy_name

ROUNDS_LISTED = 20
_WIDEST_CELL = 24
_SCORE_FIELDS = ("game", "mode", "name", "score", "status", "play_ms", "date", "unranked")
_ANY_ROUND = PastRound("", "", "", 0, "", 0, "", "", {})
_NAME = Text("name", "only this player's rounds", "NAME", tidy_name)
_CSV = Switch("csv", "print every round as CSV, for a spreadsheet")


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("game", "only this game", catalog.names_and_aliases, nargs="?")
    parser.add_options([_NAME, JSON, _CSV])


def run(given: Given) -> None:
    """List the latest rounds, or export them all."""
    with reading_store() as profile:
        game = _game_called(given["game"], profile) if "game" in given else None
        history, name = profile.store.history, given.get("name")
        if given.get("json"):
            show_json_list(map(_history_keys, history.all(game, name)))
        elif given.get("csv"):
            write_csv(sys.stdout.buffer, _csv_rows(lambda: history.all(game, name)))
        else:
            standard_lines().say(_listing(history.latest(game, name, ROUNDS_LISTED + 1)))


def _game_called(word: str, profile: Profile) -> str:
    """A game's rounds outlive its installation."""
    is_stored = word.isprintable() and profile.store.scores.modes(word, 1)
    return word if is_stored else catalog.find(word).name


@contextmanager
def reading_store(name: str | None = None) -> Iterator[Profile]:
    """Yield a profile for a report. A store that cannot be read ends it with an error."""
    profile = local_profile(name=name)
    profile.warnings.print_with(complain)
    with profile.store.strict():
        yield profile


def score_keys(past: PastRound) -> Json:
    """Return a round as `scores --json` prints it."""
    is_ranked = not past.unranked and past.status != ABANDONED
    return {field: getattr(past, field) for field in _SCORE_FIELDS} | {"ranked": is_ranked}


def _history_keys(past: PastRound) -> Json:
    kind, _, identity = past.occasion.partition(":")
    return {
        "id": past.id,
        **score_keys(past),
        "has_replay": past.has_replay,
        "race": identity if kind == "race" else None,
        "place": past.place,
        "racers": past.racers,
        "facts": past.facts,
    }


def show_json_list(items: Iterator[Json]) -> None:
    """Print a list on one line, without ever holding all of it."""
    opening = "["
    for item in items:
        print(opening + json.dumps(item), end="")
        opening = ", "
    print("[]" if opening == "[" else "]")


def _csv_rows(rounds: Callable[[], Iterable[PastRound]]) -> Iterator[Sequence[object]]:
    """Go through the rounds twice, since the header must name every fact."""
    facts = list({fact: None for past in rounds() for fact in past.facts})
    keys = [key for key in _history_keys(_ANY_ROUND) if key != "facts"]
    yield [*keys, *(f"fact_{fact}" if fact in keys else fact for fact in facts)]
    for past in rounds():
        item = _history_keys(past)
        yield [*(item[key] for key in keys), *map(past.facts.get, facts)]


def _listing(latest: Sequence[PastRound]) -> str:
    if not latest:
        return "No round has been played yet."
    rows = [_row(past) for past in reversed(latest[:ROUNDS_LISTED])]
    listed = table(rows, words=rows[0].keys() - {"Round", "Score", "Seconds"})
    more = f"These are the last {ROUNDS_LISTED}; --csv and --json print all. "
    hint = "'arcade replay --round N' shows a round."
    return f"{listed}\n\n{more if len(latest) > ROUNDS_LISTED else ''}{hint}"


def _row(past: PastRound) -> dict[str, str]:
    return {
        "Round": str(past.id),
        "Ended (UTC)": past.date[5:16].replace("T", " "),
        "Player": shortened(past.name, _WIDEST_CELL),
        "Game": past.game,
        "Mode": shortened(past.mode, _WIDEST_CELL),
        "Result": f"{ordinal(past.place)} of {past.racers}" if past.place else past.status,
        "Score": str(past.score),
        "Seconds": f"{past.play_ms / 1000:.2f}",
        "": past.unranked and f"({past.unranked})",
    }
