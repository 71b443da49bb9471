"""`arcade bot GAME`."""

import os
import sys
import time
from collections.abc import Generator, Iterator, Sequence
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
    files = given.get("bot", [""])
    given = {"seed": fresh_seed()} | given
    is_arena = bots.deal_arena(game_class, flags, 0, files) is not None
    if len(files) > 1 and not is_arena and (given.get("watch") or "record" in given):
        raise BadOption("Each bot plays its own rounds, so give one --bot to watch or record.")
    if given.get("watch"):
        _watch(game_class, flags, files, given)
        return
    seeds = range(given["seed"], given["seed"] + given.get("games", BOT_GAMES))
    with redirect_stdout(sys.stderr):
        _record(game_class, flags, files, given)
    each = _figures(game_class, flags, files, seeds)
    figures = dict(each[0])
    if len(files) > 1:
        named = [{"name": name} | own for name, own in zip(bots.names_of(files), each, strict=True)]
        figures["bots"] = sorted(named, key=lambda own: (-own["won"], -own["mean_score"]))
    if files[0]:
        has_own = not is_arena and _has_own_bot(game_class, flags)
        figures["built_in"] = _figures(game_class, flags, [""], seeds)[0] if has_own else None
    if given.get("json"):
        standard_lines().show_json(figures)
    else:
        print(_report(game_class, files[0], figures))


def _watch(game_class: type[Game], flags: Options, files: Sequence[str], given: Given) -> None:
    if given.get("json") or not play.has_screen(given):
        raise BadOption("--watch needs the full screen. Leave it out to get the figures.")
    from arcade.screen.watch import watch_bot

    crashes: list[catalog.Broken] = []
    with play.profile_for(given) as profile, play.full_screen(profile) as app:
        _record(game_class, flags, files, given)  # Now, since the viewer may leave early.
        watch_bot(app, game_class, flags, given.get("games", 1), files, crashes.append)
    if crashes:
        raise crashes[0]


def _record(game_class: type[Game], flags: Options, files: Sequence[str], given: Given) -> None:
    if "record" not in given:
        return
    if session := bots.deal_arena(game_class, flags, given["seed"], files):
        for _ in bots.play_arena(session, files, lambda name, why: None):
            pass
    else:
        session, bot = bots.deal_for_bot(game_class, flags, given["seed"], files[0])
        bots.play(session, bot)
    replay_files.write(given["record"], session)


def _has_own_bot(game_class: type[Game], flags: Options) -> bool:
    try:
        bots.deal_for_bot(game_class, flags, 0)
    except BadOption:
        return False
    return True


class _Tally:
    """One bot's results, added up as they come."""

    def __init__(self, who: str) -> None:
        self.who, self.first_stuck = who, ""
        self.won = self.stuck = self.helped = 0
        self.total = 0.0

    def add(self, seed: int, result: bots.Result) -> None:
        self.won += result.status is Status.WON
        self.helped += result.was_helped
        self.total += result.score
        if result.why_stuck:
            self.stuck += 1
            self.first_stuck = self.first_stuck or f"With --seed {seed}, {result.why_stuck}"

    def figures(self, seeds: range) -> Json:
        return {
            "games": len(seeds),
            "won": self.won,
            "mean_score": self.total / len(seeds),
            "win_rate": self.won / len(seeds),
            "interval": bots.confidence_interval(self.won, len(seeds)),
            "stuck": self.stuck,
            "helped": self.helped,
            "seed": seeds[0],
        }


def _figures(
    game_class: type[Game], flags: Options, files: Sequence[str], seeds: range
) -> list[Json]:
    """Return the figures of each bot. An empty name stands for the game's own."""
    with redirect_stdout(sys.stderr):
        for path in files:  # A bad file fails here, once.
            bots.deal_for_bot(game_class, flags, seeds[0], path)
    task = partial(_results, catalog.file_of(game_class) or game_class, flags, files)
    tallies = [_Tally(path or "The bot") for path in files]
    with (
        closing(on_every_core(task, seeds)) as played,
        closing(_with_progress(played, len(seeds))) as rounds,
    ):
        for seed, results in zip(seeds, rounds, strict=True):
            for tally, result in zip(tallies, results, strict=True):
                tally.add(seed, result)
    for tally in tallies:
        if tally.stuck:
            count = counted(tally.stuck, "round")
            complain(f"{tally.who} got stuck in {count}, counted as not won. {tally.first_stuck}")
    return [tally.figures(seeds) for tally in tallies]


def _results(
    game: type[Game] | str, flags: Options, files: Sequence[str], seed: int
) -> list[bots.Result]:
    with redirect_stdout(sys.stderr):  # what an author prints must not spoil the JSON
        return bots.results(game, flags, files, seed)


def _report(game_class: type[Game], bot_file: str, figures: Json) -> str:
    each = figures.get("bots", [{"name": bot_file or "the bot"} | figures])
    report = f"{game_class.title}: " + "\n".join(_summary(own["name"], own) for own in each)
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
    results: Iterator[list[bots.Result]], games: int
) -> Generator[list[bots.Result], None, None]:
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
