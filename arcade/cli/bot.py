"""`arcade bot GAME`."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, redirect_stdout, suppress
from functools import partial

from arcade import catalog
from arcade.cli import play
from arcade.cli.bot_files import BotFile, processes_ended
from arcade.cli.parser import Parser, declare_game
from arcade.cli.streams import complain, standard_lines
from arcade.cli.tables import table_lines
from arcade.core.deal import Json
from arcade.core.errors import BadOption
from arcade.core.game import Game, Status
from arcade.core.options import Option, Options
from arcade.core.text import counted, printable, quoted
from arcade.flags import BOT_GAMES, FOR_BOTS, Given, flags_of
from arcade.play import bots
from arcade.play.bots import Entrants, Result
from arcade.play.seeds import fresh_seed
from arcade.store import replay_files
from arcade.workers import on_every_core

_BAR_CELLS = 30
_REDRAW_S = 0.1
_SEEDS_NAMED = 5
_LONGEST_LIMIT_S = 86_400
_BUILT_IN = "the built-in bot"


class _Seconds(Option):
    metavar = "SECONDS"

    def parse(self, text: str) -> float:
        with suppress(ValueError):
            if 0 < float(text) <= _LONGEST_LIMIT_S:
                return float(text)
        bounds = f"above 0 and at most {_LONGEST_LIMIT_S}"
        raise BadOption(f"{self.name} must be a number of seconds {bounds}, not {quoted(text)}")


_TIME_LIMIT = _Seconds("time-limit", "how long your bot may take over one action", 10)


def declare(parser: Parser, game_class: type[Game] | None) -> None:
    """Add the arguments. A game that has a time limit of its own keeps that flag."""
    if game_class:
        declare_game(parser, game_class)
    parser.add_options(FOR_BOTS if "--time-limit" in parser.flags else [*FOR_BOTS, _TIME_LIMIT])


def run(game_class: type[Game], given: Given) -> None:
    """Let the bots play, in view or for their figures."""
    flags = flags_of(game_class, given)
    given = {"seed": fresh_seed()} | {name: given[name] for name in given.keys() - flags.keys()}
    files = _bot_files(given)
    is_arena = bots.deal_arena(game_class, flags, 0, files) is not None
    if len(files) > 1 and not is_arena and (given.get("watch") or "record" in given):
        raise BadOption("Each bot plays its own rounds, so give one --bot to watch or record.")
    with processes_ended():
        if given.get("watch"):
            _watch(game_class, flags, files, given)
            return
        with redirect_stdout(sys.stderr):
            _record(game_class, flags, files, given)
    seeds = range(given["seed"], given["seed"] + given.get("games", BOT_GAMES))
    played = _play(game_class, flags, files, seeds)
    if files and not is_arena and _has_own_bot(game_class, flags):
        played |= _play(game_class, flags, {}, seeds)
    has_interval = not all(map(_is_one_deal, played.values()))
    figures = {name: _figures(results, seeds, has_interval) for name, results in played.items()}
    if given.get("json"):
        report = dict(next(iter(figures.values())))
        if len(files) > 1:
            ranked = _best_first(figures).items()
            report["bots"] = [{"name": name} | own for name, own in ranked if name in files]
        standard_lines().show_json(report | ({"built_in": figures.get(_BUILT_IN)} if files else {}))
        return
    print(f"{game_class.title}: {_report(figures, len(files) > 1, has_interval)}")
    if name := next((name for name in files or figures if _lost_seeds(figures[name])), ""):
        lost = _lost_seeds(figures[name])
        watched = [each for each in files.values() if is_arena or each.name == name]
        print(f"\nSeeds that {name} lost: {_listed(lost)}. To watch the first:")
        print(f"  {_watch_command(game_class, flags, watched, lost[0])}")


def _bot_files(given: Given) -> dict[str, BotFile]:
    """Return the player's bots, each under its file's name. Names that are alike are numbered."""
    paths, limit = given.get("bot", []), given.get(_TIME_LIMIT.name, _TIME_LIMIT.default)
    names = [" ".join(printable(os.path.basename(path)).split()) for path in paths]
    names = [name if names.count(name) == 1 else f"{n}:{name}" for n, name in enumerate(names, 1)]
    return {
        name: BotFile(name, path, limit, len(paths) == 1)
        for name, path in zip(names, paths, strict=True)
    }


def _watch(game_class: type[Game], flags: Options, files: Entrants, given: Given) -> None:
    if given.get("json") or not play.has_screen(given):
        raise BadOption("--watch needs the full screen. Leave it out to get the figures.")
    from arcade.screen.watch import watch_bot

    crashes: list[catalog.Broken] = []
    with play.profile_for(given) as profile, play.full_screen(profile) as app:
        _record(game_class, flags, files, given)  # Now, since the viewer may leave early.
        watch_bot(app, game_class, flags, given.get("games", 1), files, crashes.append)
    if crashes:
        raise crashes[0]


def _record(game_class: type[Game], flags: Options, files: Entrants, given: Given) -> None:
    if "record" not in given:
        return
    if session := bots.deal_arena(game_class, flags, given["seed"], files):
        for _ in bots.play_arena(session, files, lambda name, why: None):
            pass
    else:
        session, bot = bots.deal_for_bot(game_class, flags, given["seed"], *files.values())
        bots.play(session, bot)
    replay_files.write(given["record"], session)


def _has_own_bot(game_class: type[Game], flags: Options) -> bool:
    try:
        bots.deal_for_bot(game_class, flags, 0)
    except BadOption:
        return False
    return True


def _play(
    game_class: type[Game], flags: Options, files: Entrants, seeds: range
) -> dict[str, Sequence[Result]]:
    """Return each bot's results, in the order of the seeds, and tell of any that got stuck."""
    task = partial(_results, catalog.file_of(game_class) or game_class, flags, files)
    with (
        processes_ended(),
        closing(on_every_core(task, seeds)) as rounds,
        closing(_with_progress(rounds, len(seeds))) as shown,
    ):
        by_bot = zip(*shown, strict=True)
    played: dict[str, Sequence[Result]] = dict(zip(files or [_BUILT_IN], by_bot, strict=True))
    for name, results in played.items():
        whys = zip(seeds, (result.why_stuck for result in results), strict=True)
        if stuck := [f"With --seed {seed}, {why}" for seed, why in whys if why]:
            count = counted(len(stuck), "round")
            complain(f"{name} got stuck in {count}, counted as not won. {stuck[0]}")
    return played


def _results(game: type[Game] | str, flags: Options, files: Entrants, seed: int) -> list[Result]:
    with redirect_stdout(sys.stderr):  # what an author prints must not spoil the JSON
        return bots.results(game, flags, files, seed)


def _is_one_deal(results: Sequence[Result]) -> bool:
    return len(results) > 1 and len({result.deal_checksum for result in results}) == 1


def _figures(results: Sequence[Result], seeds: range, has_interval: bool) -> Json:
    won = sum(result.status is Status.WON for result in results)
    samples = len(seeds) if has_interval else 1  # The JSON always has an interval.
    return {
        "games": len(seeds),
        "won": won,
        "mean_score": sum(result.score for result in results) / len(seeds),
        "win_rate": won / len(seeds),
        "interval": bots.confidence_interval(won * samples / len(seeds), samples),
        "stuck": sum(bool(result.why_stuck) for result in results),
        "helped": sum(result.was_helped for result in results),
        "seed": seeds[0],
        "rounds": [
            {"seed": seed, "status": result.status.value, "score": result.score}
            for seed, result in zip(seeds, results, strict=True)
        ],
    }


def _best_first(figures: dict[str, Json]) -> dict[str, Json]:
    return dict(sorted(figures.items(), key=lambda each: (-each[1]["won"], -each[1]["mean_score"])))


def _report(figures: dict[str, Json], is_table: bool, has_interval: bool) -> str:
    first = next(iter(figures.values()))
    ending = f"Repeat this run with --seed {first['seed']}."
    if not has_interval:
        ending += "\nEvery round began alike, so there is no confidence interval."
    if is_table:
        table = _table(_best_first(figures), has_interval)
        return f"{counted(first['games'], 'round')} each, best first. {ending}\n\n{table}"
    summaries = [_summary(name, own, has_interval) for name, own in figures.items()]
    return "\nOn the same seeds ".join(summaries) + f" {ending}"


def _summary(name: str, figures: Json, has_interval: bool) -> str:
    interval = f" (95% confidence: {_interval(figures)})" if has_interval else ""
    help = f" It had help in {counted(figures['helped'], 'round')}." if figures["helped"] else ""
    return (
        f"{name} won {figures['won']:,} of {counted(figures['games'], 'round')}, "
        f"{figures['win_rate']:.1%}{interval}.\nMean score {figures['mean_score']:,.2f}.{help}"
    )


def _table(figures: dict[str, Json], has_interval: bool) -> str:
    """Return a row for each bot. A column that would be empty is left out."""
    each = figures.values()
    cells = {
        "Bot": list(figures),
        "Won": [f"{own['won']:,}" for own in each],
        "95% confidence": [_interval(own) if has_interval else "" for own in each],
        "Mean score": [f"{own['mean_score']:,.2f}" for own in each],
        "Stuck": [str(own["stuck"] or "") for own in each],
        "Helped": [str(own["helped"] or "") for own in each],
        "Seeds lost": [_listed(_lost_seeds(own)) for own in each],
    }
    columns = [[heading, *column] for heading, column in cells.items() if any(column)]
    return "\n".join(table_lines(columns, numeric=cells.keys() - {"Bot", "Seeds lost"}))


def _interval(figures: Json) -> str:
    return "{:.1%} to {:.1%}".format(*figures["interval"])


def _lost_seeds(figures: Json) -> list[int]:
    return [each["seed"] for each in figures["rounds"] if each["status"] != Status.WON]


def _listed(seeds: Sequence[int]) -> str:
    more = f" and {len(seeds) - _SEEDS_NAMED:,} more" if len(seeds) > _SEEDS_NAMED else ""
    return ", ".join(map(str, seeds[:_SEEDS_NAMED])) + more


def _watch_command(
    game_class: type[Game], flags: Options, files: Sequence[BotFile], seed: int
) -> str:
    words = ["arcade", "bot", catalog.file_of(game_class) or game_class.name]
    for name, value in [*flags.items(), *(("bot", each.path) for each in files)]:
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}".replace("no-no-", ""))
        else:
            words += [f"--{name}={value}"] if str(value)[:1] == "-" else [f"--{name}", str(value)]
    if files and files[0].time_limit != _TIME_LIMIT.default:
        words += ["--time-limit", f"{files[0].time_limit:g}"]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return printable(join([*words, "--seed", str(seed), "--watch"]))


def _with_progress(
    results: Iterator[list[Result]], games: int
) -> Generator[list[Result], None, None]:
    """Pass the results on, with a bar on standard error if that is a terminal."""
    if not (sys.stderr and os.isatty(2)):
        yield from results
        return
    shown, drawn_at, won = _draw(0, games, 0), time.monotonic(), 0
    try:
        for done, result in enumerate(results, 1):
            won += result[0].status is Status.WON
            if time.monotonic() - drawn_at >= _REDRAW_S:
                shown, drawn_at = _draw(done, games, won), time.monotonic()
            yield result
    finally:
        print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)


def _draw(done: int, games: int, won: int) -> str:
    bar = "#" * (_BAR_CELLS * done // games)
    line = f"[{bar:.<{_BAR_CELLS}}] {done:,} of {games:,} played, {won:,} won"
    print("\r" + line, end="", file=sys.stderr, flush=True)
    return line
