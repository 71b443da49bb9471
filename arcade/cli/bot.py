"""`arcade bot GAME`."""

import os
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import closing, redirect_stdout
from functools import partial

from arcade import catalog
from arcade.cli import play
from arcade.cli.parser import Parser, declare_game
from arcade.cli.streams import complain, standard_lines
from arcade.core.deal import Json
from arcade.core.errors import BadOption
from arcade.core.game import Game, Status
from arcade.core.options import Options
from arcade.core.text import counted, printable
from arcade.flags import BOT_GAMES, FOR_BOTS, Given, flags_of
from arcade.play import bots
from arcade.play.seeds import fresh_seed
from arcade.store import replay_files
from arcade.workers import on_every_core

_BAR_CELLS = 30
_REDRAW_S = 0.1


def declare(parser: Parser, game_class: type[Game] | None) -> None:
    """Add the arguments."""
    if game_class:
        declare_game(parser, game_class)
    parser.add_options(FOR_BOTS)


def run(game_class: type[Game], given: Given) -> None:
    """Let the bot play, in view or for its figures."""
    flags = flags_of(game_class, given)
    bot_file = given.get("bot", "")
    given = {"seed": fresh_seed()} | given
    if given.get("watch"):
        _watch(game_class, flags, bot_file, given)
        return
    seeds = range(given["seed"], given["seed"] + given.get("games", BOT_GAMES))
    with redirect_stdout(sys.stderr):
        _record(game_class, flags, bot_file, given)
    figures = _figures(game_class, flags, bot_file, seeds)
    if bot_file:
        has_own = _has_own_bot(game_class, flags)
        figures["built_in"] = _figures(game_class, flags, "", seeds) if has_own else None
    if given.get("json"):
        standard_lines().show_json(figures)
    else:
        print(_report(game_class, bot_file, figures))


def _watch(game_class: type[Game], flags: Options, bot_file: str, given: Given) -> None:
    if given.get("json") or not play.has_screen(given):
        raise BadOption("--watch needs the full screen. Leave it out to get the figures.")
    from arcade.screen.watch import watch_bot

    crashes: list[catalog.Broken] = []
    with play.profile_for(given) as profile, play.full_screen(profile) as app:
        _record(game_class, flags, bot_file, given)  # Now, since the viewer may leave early.
        watch_bot(app, game_class, flags, given.get("games", 1), bot_file, crashes.append)
    if crashes:
        raise crashes[0]


def _record(game_class: type[Game], flags: Options, bot_file: str, given: Given) -> None:
    if "record" in given:
        session, bot = bots.deal_for_bot(game_class, flags, given["seed"], bot_file)
        bots.play(session, bot)
        replay_files.write(given["record"], session)


def _has_own_bot(game_class: type[Game], flags: Options) -> bool:
    try:
        bots.deal_for_bot(game_class, flags, 0)
    except BadOption:
        return False
    return True


def _figures(game_class: type[Game], flags: Options, bot_file: str, seeds: range) -> Json:
    with redirect_stdout(sys.stderr):
        bots.deal_for_bot(game_class, flags, seeds[0], bot_file)  # A bad file fails here, once.
    task = partial(_result, catalog.file_of(game_class) or game_class, flags, bot_file)
    games, won, stuck, helped, total, first_stuck = len(seeds), 0, 0, 0, 0.0, ""
    with (
        closing(on_every_core(task, seeds)) as played,
        closing(_with_progress(played, games)) as results,
    ):
        for seed, (status, score, why_stuck, was_helped) in zip(seeds, results, strict=True):
            won += status is Status.WON
            helped += was_helped
            total += score
            if why_stuck:
                stuck += 1
                first_stuck = first_stuck or f"With --seed {seed}, {why_stuck}"
    if stuck:
        who, rounds = bot_file or "The bot", counted(stuck, "round")
        complain(f"{who} got stuck in {rounds}, counted as not won. {first_stuck}")
    return {
        "games": games,
        "won": won,
        "mean_score": total / games,
        "win_rate": won / games,
        "interval": bots.confidence_interval(won, games),
        "stuck": stuck,
        "helped": helped,
        "seed": seeds[0],
    }


def _result(game: type[Game] | str, flags: Options, bot_file: str, seed: int) -> bots.Result:
    with redirect_stdout(sys.stderr):  # what an author prints must not spoil the JSON
        return bots.result(game, flags, bot_file, seed)


def _report(game_class: type[Game], bot_file: str, figures: Json) -> str:
    report = f"{game_class.title}: {_summary(bot_file or 'the bot', figures)}"
    if built_in := figures.get("built_in"):
        report += f"\nOn the same seeds {_summary('the built-in bot', built_in)}"
    return f"{report} Repeat this run with --seed {figures['seed']}."


def _summary(who: str, figures: Json) -> str:
    (low, high), rounds = figures["interval"], counted(figures["games"], "round")
    help = f" It had help in {counted(figures['helped'], 'round')}." if figures["helped"] else ""
    return (
        f"{printable(who)} won {figures['won']:,} of {rounds}, "
        f"{figures['win_rate']:.1%} (95% confidence: {low:.1%} to {high:.1%}).\n"
        f"Mean score {figures['mean_score']:,.2f}.{help}"
    )


def _with_progress(
    results: Iterator[bots.Result], games: int
) -> Generator[bots.Result, None, None]:
    """Pass the results on, with a bar on standard error if that is a terminal."""
    if not (sys.stderr and os.isatty(2)):
        yield from results
        return
    shown, drawn_at, won = _draw(0, games, 0), time.monotonic(), 0
    try:
        for done, result in enumerate(results, 1):
            won += result.status is Status.WON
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
