"""`arcade bot GAME`."""

import os
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial

from arcade.cli import play
from arcade.cli.parser import Given, Parser
from arcade.cli.system import complain, standard_lines
from arcade.cli.workers import on_every_core
from arcade.core.deal import Json
from arcade.core.errors import BadOption
from arcade.core.game import Game, Status
from arcade.core.options import Options
from arcade.core.text import counted
from arcade.flags import BOT_GAMES, FOR_BOTS
from arcade.play import bots
from arcade.play.seeds import fresh_seed
from arcade.store import recording

_BAR_CELLS = 30
_REDRAW_S = 0.1


def declare(parser: Parser, game_class: type[Game] | None) -> None:
    """Add the arguments."""
    parser.add_options(FOR_BOTS)
    if game_class:
        play.declare_game(parser, game_class)


def run(game_class: type[Game], given: Given) -> None:
    """Let the bot play, in view or for its figures."""
    flags = play.flags_of(game_class, given)
    first = given["seed"] if "seed" in given else fresh_seed()
    if given.get("watch"):
        _watch(game_class, flags, given | {"seed": first})
        return
    play.check_record(given)
    seeds = range(first, first + given.get("games", BOT_GAMES))
    bots.deal_for_bot(game_class, flags, first)  # A bad option or file fails here, once.
    played = on_every_core(partial(bots.result, game_class, flags), seeds)
    with closing(_with_progress(played, len(seeds))) as results:
        figures = _figures(results, seeds)
    _record(game_class, flags, given, first)
    if figures["stuck"]:
        complain(f"The bot got stuck in {counted(figures['stuck'], 'round')}, counted as not won.")
    if given.get("json"):
        standard_lines().show_json(figures)
    else:
        print(_report(game_class, figures))


def _watch(game_class: type[Game], flags: Options, given: Given) -> None:
    if given.get("json") or not play.has_screen(given):
        raise BadOption("--watch needs the full screen. Leave it out to get the figures.")
    from arcade.screen.pages.watch import watch_bot

    with play.profile_for(given) as profile, play.full_screen(profile) as app:
        _record(game_class, flags, given, given["seed"])  # Now, since the viewer may leave early.
        watch_bot(app, game_class, flags, given.get("games", 1))


def _record(game_class: type[Game], flags: Options, given: Given, seed: int) -> None:
    if "record" in given:
        recording.write(given["record"], bots.play(game_class, flags, seed))


def _figures(results: Iterator[bots.Result], seeds: range) -> Json:
    games, won, stuck, total = len(seeds), 0, 0, 0.0
    for status, score in results:
        won += status is Status.WON
        stuck += status is Status.PLAYING
        total += score
    return {
        "games": games,
        "won": won,
        "mean_score": total / games,
        "win_rate": won / games,
        "interval": bots.confidence_interval(won, games),
        "stuck": stuck,
        "seed": seeds[0],
    }


def _report(game_class: type[Game], figures: Json) -> str:
    (low, high), rounds = figures["interval"], counted(figures["games"], "round")
    return (
        f"{game_class.title}: the bot won {figures['won']:,} of {rounds}, "
        f"{figures['win_rate']:.1%} (95% confidence: {low:.1%} to {high:.1%}).\n"
        f"Mean score {figures['mean_score']:,.2f}. Repeat this run with --seed {figures['seed']}."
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
