"""`arcade bot GAME`."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, redirect_stdout, suppress
from functools import partial

from arcade import (
    BadOption,
    Game,
    Json,
    Option,
    Options,
    Status,
    catalog,
    counted,
    printable,
    quoted,
)
from arcade.cli import play
from arcade.cli.bot_files import BotFile, processes_ended
from arcade.cli.parser import Parser, declare_game
from arcade.cli.streams import complain, standard_lines, table
from arcade.core.errors import Broken
from arcade.core.rng import fresh_seed
from arcade.flags import BOT_GAMES, FOR_BOTS, Given, flags_of
from arcade.play import bots
from arcade.play.bots import Entrants, Result
from arcade.store import replay_files
from arcade.workers import on_every_core

_BAR_CELLS, _REDRAW_S = 30, 0.1
_SEEDS_NAMED = 3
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
    declare_game(parser, game_class)
    parser.add_options(FOR_BOTS if "--time-limit" in parser.flags else [*FOR_BOTS, _TIME_LIMIT])


def run(game_class: type[Game] | None, given: Given) -> None:
    """Let the bots play, in view or for their figures."""
    if not game_class:
        raise BadOption(f"Name the game for the bot to play: {', '.join(catalog.names())}.")
    flags = flags_of(game_class, given)
    given = {"seed": fresh_seed()} | {name: given[name] for name in given.keys() - flags.keys()}
    files = _bot_files(given)
    is_arena = bots.deal_arena(game_class, flags, 0, files) is not None
    if len(files) > 1 and not is_arena and ("watch" in given or "record" in given):
        raise BadOption("Each bot plays its own rounds, so give one --bot to watch or record.")
    if "watch" in given and ("json" in given or not play.has_screen(given)):
        raise BadOption("--watch needs the full screen. Leave it out to get the figures.")
    if "record" in given:
        _record(game_class, flags, files, given)
    if "watch" in given:
        _watch(game_class, flags, files, given)
    else:
        _report(game_class, flags, files, given, is_arena)


def _report(
    game_class: type[Game], flags: Options, files: dict[str, BotFile], given: Given, is_arena: bool
) -> None:
    """Play every round, and print each bot's figures. Best is most wins, and then mean score."""
    seeds = range(given["seed"], given["seed"] + given.get("games", BOT_GAMES))
    played = _play(game_class, flags, files, seeds)
    if files and not is_arena and _has_own_bot(game_class, flags):
        played |= _play(game_class, flags, {}, seeds)
    figures = {name: _figures(results) for name, results in played.items()}
    ranked = sorted(figures, key=lambda name: (-figures[name]["won"], -figures[name]["mean_score"]))
    if "json" in given:
        report = dict(next(iter(figures.values())))
        if files:
            report["built_in"] = figures.get(_BUILT_IN)
        if len(files) > 1:
            report["bots"] = [{"name": name} | figures[name] for name in ranked if name in files]
        standard_lines().show_json(report)
        return
    print(f"{game_class.title}: {counted(len(seeds), 'round')}. Repeat with --seed {seeds[0]}.")
    if any(map(_are_alike, played.values())):
        print("A bot whose rounds all went exactly alike has no confidence interval.")
    rows = [_row(name, figures[name], _are_alike(played[name])) for name in ranked]
    print("\n" + table(rows, words=["Bot"]))
    lost = {name: _lost_seeds(played[name]) for name in files or played}
    if losers := [name for name in lost if lost[name]]:
        print("", *(f"Seeds that {name} lost: {_listed(lost[name])}." for name in losers), sep="\n")
        watched = [each for each in files.values() if is_arena or each.name == losers[0]]
        command = _watch_command(game_class, flags, watched, lost[losers[0]][0])
        print(f"To watch the first: {command}")


def _bot_files(given: Given) -> dict[str, BotFile]:
    """Return the player's bots, each under its file's name. Names that are alike are numbered."""
    paths, limit = given.get("bot", []), given.get(_TIME_LIMIT.name, _TIME_LIMIT.default)
    names = [" ".join(printable(os.path.basename(path)).split()) for path in paths]
    names = [name if names.count(name) == 1 else f"{n}:{name}" for n, name in enumerate(names, 1)]
    return {
        name: BotFile(name, path, limit, len(paths) == 1)
        for name, path in zip(names, paths, strict=True)
    }


@processes_ended()
def _watch(game_class: type[Game], flags: Options, files: Entrants, given: Given) -> None:
    from arcade.screen.watch import watch_bot

    crashes: list[Broken] = []
    with play.profile_for(given) as profile, play.full_screen(profile) as app:
        watch_bot(app, game_class, flags, given.get("games", 1), files, crashes.append)
    if crashes:
        raise crashes[0]


@processes_ended()
def _record(game_class: type[Game], flags: Options, files: Entrants, given: Given) -> None:
    with redirect_stdout(sys.stderr):
        if session := bots.deal_arena(game_class, flags, given["seed"], files):
            list(bots.play_arena(session, files, lambda name, why: None))
        else:
            session, bot = bots.deal_for_bot(game_class, flags, given["seed"], *files.values())
            bots.play(session, bot)
    replay_files.write(given["record"], session)


def _has_own_bot(game_class: type[Game], flags: Options) -> bool:
    with suppress(BadOption):
        return bool(bots.deal_for_bot(game_class, flags, 0))
    return False


@processes_ended()
def _play(
    game_class: type[Game], flags: Options, files: Entrants, seeds: range
) -> dict[str, tuple[Result, ...]]:
    """Return each bot's results, in the order of the seeds, and tell of any that got stuck."""
    task = partial(_results, catalog.file_of(game_class) or game_class, flags, files)
    with closing(on_every_core(task, seeds)) as rounds:
        by_seed = _with_progress(rounds, len(seeds)) if sys.stderr and os.isatty(2) else rounds
        by_bot = zip(*by_seed, strict=True)
    played = dict(zip(files or [_BUILT_IN], by_bot, strict=True))
    for name, results in played.items():
        if stuck := [result for result in results if result.why_stuck]:
            why = f"With --seed {stuck[0].seed}, {stuck[0].why_stuck}"
            count = counted(len(stuck), "round")
            complain(f"{name} got stuck in {count}, counted as not won. {why}")
    return played


def _results(game: type[Game] | str, flags: Options, files: Entrants, seed: int) -> list[Result]:
    with redirect_stdout(sys.stderr):  # What an author prints must not spoil the JSON.
        return bots.results(game, flags, files, seed)


def _with_progress(rounds: Iterator[list[Result]], games: int) -> Iterator[list[Result]]:
    """Pass the results on, with a bar on standard error."""
    line, drawn_at, won = "", 0.0, 0
    try:
        for done, results in enumerate(rounds, 1):
            won += results[0].status is Status.WON
            if time.monotonic() - drawn_at >= _REDRAW_S:
                bar, drawn_at = "#" * (_BAR_CELLS * done // games), time.monotonic()
                line = f"[{bar:.<{_BAR_CELLS}}] {done:,} of {games:,} played, {won:,} won"
                print(line, end="\r", file=sys.stderr, flush=True)
            yield results
    finally:
        print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)


def _are_alike(results: Sequence[Result]) -> bool:
    return len(results) > 1 and len({result.checksum for result in results}) == 1


def _figures(results: Sequence[Result]) -> Json:
    games, won = len(results), sum(result.status is Status.WON for result in results)
    samples = 1 if _are_alike(results) else games  # The JSON always has an interval.
    return {
        "games": games,
        "won": won,
        "mean_score": sum(result.score for result in results) / games,
        "win_rate": won / games,
        "interval": bots.confidence_interval(won * samples / games, samples),
        "stuck": sum(bool(result.why_stuck) for result in results),
        "helped": sum(result.was_helped for result in results),
        "seed": results[0].seed,
        "rounds": [
            {"seed": each.seed, "status": each.status, "score": each.score} for each in results
        ],
    }


def _row(name: str, figures: Json, are_alike: bool) -> dict[str, str]:
    return {
        "Bot": name,
        "Won": f"{figures['won']:,}",
        "Win rate": f"{figures['win_rate']:.1%}",
        "95% confidence": "" if are_alike else "{:.1%} to {:.1%}".format(*figures["interval"]),
        "Mean score": f"{figures['mean_score']:,.2f}",
        "Stuck": str(figures["stuck"] or ""),
        "Helped": str(figures["helped"] or ""),
    }


def _lost_seeds(results: Sequence[Result]) -> list[str]:
    return [str(result.seed) for result in results if result.status is not Status.WON]


def _listed(seeds: Sequence[str]) -> str:
    more = f" and {len(seeds) - _SEEDS_NAMED:,} more" if len(seeds) > _SEEDS_NAMED else ""
    return ", ".join(seeds[:_SEEDS_NAMED]) + more


def _watch_command(
    game_class: type[Game], flags: Options, files: Sequence[BotFile], seed: str
) -> str:
    words = ["arcade", "bot", catalog.word_for(game_class)]
    for name, value in [*flags.items(), *(("bot", each.path) for each in files)]:
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}".replace("no-no-", ""))
        else:
            words += [f"--{name}={value}"] if str(value)[:1] == "-" else [f"--{name}", str(value)]
    if files and files[0].time_limit != _TIME_LIMIT.default:
        words += ["--time-limit", f"{files[0].time_limit:g}"]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return printable(join([*words, "--seed", seed, "--watch"]))
