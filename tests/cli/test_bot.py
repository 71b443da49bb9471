import multiprocessing
import os
import shlex
import signal

import pytest

from arcade import Number, headless
from arcade.play import bots
from arcade.play.review import read_replay
from tests.support.command import run, store_file, write_config
from tests.support.manual import ROOT
from tests.support.tally import Tally
from tests.support.terminal import ARCADE, Terminal

EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize("cores", [1, 3])
def test_the_figures_are_those_of_consecutive_seeds_on_any_number_of_cores(mocker, cores):
    mocker.patch("arcade.workers.usable_cores", return_value=cores)
    won = sum(headless.start(Tally, seed).game.roll % 2 == 0 for seed in range(100, 130))
    figures = run("bot", "tally", "--games", 30, "--seed", 100, "--json").json
    assert (figures["games"], figures["won"], figures["mean_score"]) == (30, won, won * 3 / 30)


def test_flags_beat_the_bots_options_and_settings_play_no_part():
    write_config("[tally]\ngoal = 9")
    assert bots.deal_for_bot(Tally, {}, 1)[0].game.deal.options["goal"] == 3
    assert bots.deal_for_bot(Tally, {"goal": 5}, 1)[0].game.deal.options["goal"] == 5


def test_the_report_gives_an_interval_and_stores_only_the_recording(tmp_path):
    out = run("bot", "--games", 1, "tally", "--seed", 4, "--record", tmp_path / "r.json").out
    assert "Tally: 1 round." in out
    assert "95% confidence" in out
    assert run("replay", tmp_path / "r.json", "--json").json["status"] != "playing"
    assert not store_file().exists()


def test_a_watched_round_is_recorded(mocker, tmp_path):
    mocker.patch("arcade.cli.play.has_screen", return_value=True)
    mocker.patch("arcade.cli.play.full_screen")
    watch = mocker.patch("arcade.screen.watch.watch_bot")
    mocker.patch("arcade.cli.bot.fresh_seed", return_value=7)
    assert run("bot", "tally", "--watch", "--record", tmp_path / "r.json").status == 0
    assert read_replay(tmp_path / "r.json").deal.seed == 7
    assert watch.called


def test_a_stuck_bot_is_stopped_and_reported(monkeypatch):
    monkeypatch.setattr(bots, "MOST_ACTIONS", 50)
    ran = run("bot", "tally", "--level", "hard", "--games", 1, "--json")
    assert (ran.status, ran.json["won"], ran.json["stuck"]) == (0, 0, 1)
    assert "stuck in 1 round" in ran.err


@pytest.mark.parametrize(
    ("won", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilsons_interval(won, games, interval):
    assert bots.confidence_interval(won, games) == pytest.approx(interval, abs=1e-4)


def test_a_terminal_shows_progress_and_ctrl_c_stops_every_worker():
    with Terminal(*ARCADE, "bot", "mines", "--games", "100000") as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"of 100,000 played") >= 2)
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 128 + signal.SIGINT
        assert b"Traceback" not in terminal.output
        # From Python 3.14 the workers come from a fork server, which ends just after its parent.
        terminal.wait_until(lambda: is_empty_group(terminal.process.pid), "the workers' end")


def is_empty_group(group):
    try:
        os.killpg(group, 0)
    except ProcessLookupError:
        return True
    return False


def test_several_bots_each_play_the_same_seeds_and_the_best_comes_first(tmp_path, mocker):
    mocker.patch("arcade.workers.usable_cores", return_value=1)
    flags = []
    for name, letters in (("rare.py", "zqxjkvbpyg"), ("common.py", "etaoinshrdlcumwfgypbvkjxqz")):
        source = f"letters = iter({letters!r})\ndef act(seen): return 'guess ' + next(letters)"
        (tmp_path / name).write_text(source)
        flags += ["--bot", tmp_path / name]
    common = ("bot", "hangman", "--games", 12, "--seed", 1, "--json")
    best, worst = run(*common, *flags).json["bots"]
    assert (best["name"], worst["name"]) == ("common.py", "rare.py")
    assert best["mean_score"] == run(*common, *flags[2:]).json["mean_score"]
    assert "give one --bot" in run(*common, *flags, "--record", tmp_path / "r.json").err


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Write a bot's file in the current folder, and return its flag."""
    monkeypatch.chdir(tmp_path)

    def write(name, body, before=""):
        (tmp_path / name).write_text(f"import os, time\n{before}\ndef act(seen):\n    {body}\n")
        return ["--bot", name]

    return write


FAULTS = {
    "1 / 0": "is broken: division by zero (ZeroDivisionError in bad.py",
    "raise KeyboardInterrupt": "is broken: ",
    "exit(0)": "is broken: ",
    "os._exit(0)": "is broken: its process ended",
    "while True: pass": "took more than 0.5 s",
    "sum(range(10**15))": "took more than 0.5 s",
    "time.sleep(1000)": "took more than 0.5 s",
    "os.read(os.pipe()[0], 1)": "took more than 0.5 s",
}


@pytest.mark.parametrize(
    ("fault", "is_at_import"),
    [*((fault, False) for fault in FAULTS), ("1 / 0", True), ("while True: pass", True)],
)
def test_one_bots_fault_does_not_stop_the_others(bot, fault, is_at_import):
    bad = bot("bad.py", fault, before=fault * is_at_import)
    good = bot("good.py", "return 'win'")
    ran = run("bot", "tally", *bad, *good, "--games", 1, "--time-limit", 0.5, "--json")
    table = [(each["name"], each["won"], each["stuck"]) for each in ran.json["bots"]]
    assert (ran.status, table) == (0, [("good.py", 1, 0), ("bad.py", 0, 1)])
    assert f"bad.py {FAULTS[fault]}" in ran.err


@pytest.mark.parametrize("cores", [1, 2])
def test_a_bot_that_hangs_plays_the_next_round(bot, mocker, cores):
    mocker.patch("arcade.workers.usable_cores", return_value=cores)
    roll = headless.start(Tally, 2).game.roll
    slow = bot("slow.py", f"time.sleep(1000 * (seen['roll'] == {roll})); return 'win'")
    before = set(multiprocessing.active_children())
    ran = run("bot", "tally", *slow, "--games", 4, "--seed", 1, "--time-limit", 0.5, "--json")
    assert ran.json["rounds"] == [
        {"seed": seed, "status": "playing" if seed == 2 else "won", "score": 0}
        for seed in (1, 2, 3, 4)
    ]
    assert set(multiprocessing.active_children()) <= before


def test_the_arena_goes_on_without_a_bot_that_hangs(bot):
    flags = [*bot("hangs.py", "while True: pass"), "--bot", EXAMPLES / "bots/arena.py"]
    ran = run("bot", "nibbler", "--arena", *flags, "--games", 1, "--time-limit", 0.5, "--json")
    table = [(each["name"], each["won"], each["stuck"]) for each in ran.json["bots"]]
    assert table == [("arena.py", 1, 0), ("hangs.py", 0, 1)]


def test_each_bot_imports_the_module_beside_it(bot, tmp_path):
    flags = []
    for move in ("lose", "win"):
        (tmp_path / move).mkdir()
        (tmp_path / move / "plan.py").write_text(f"MOVE = {move!r}")
        flags += bot(f"{move}/bot.py", "return plan.MOVE", "import plan")
    each = run("bot", "tally", *flags, "--games", 1, "--json").json["bots"]
    assert [(own["name"], own["won"]) for own in each] == [("2:bot.py", 1), ("1:bot.py", 0)]


def test_a_bots_prints_go_to_standard_error(bot):
    ran = run("bot", "tally", *bot("a.py", "print('hm'); return 'win'"), "--games", 1, "--json")
    assert (ran.json["won"], ran.err) == (1, "hm\n")


def test_the_table(bot):
    flags = [*bot("odd.py", "return 'jump'"), *bot("sure.py", "return 'win'")]
    assert run("bot", "tally", *flags, "--games", 6, "--seed", 1).out.splitlines() == [
        "Tally: 6 rounds. Repeat with --seed 1.",
        "",
        "Bot               Won  Win rate   95% confidence  Mean score  Stuck",
        "sure.py             6    100.0%  61.0% to 100.0%        0.00",
        "the built-in bot    2     33.3%    9.7% to 70.0%        1.00",
        "odd.py              0      0.0%    0.0% to 39.0%        0.00      6",
        "",
        "Seeds that odd.py lost: 1, 2, 3 and 3 more.",
        "To watch the first: arcade bot tally --bot odd.py --seed 1 --watch",
    ]


def test_the_command_in_the_report_shows_the_lost_round(bot):
    mine = bot("my bot.py", "return 'guess ' + next(rare)", "rare = iter('zqxjkvbpyg')")
    out = run(
        "bot", "hangman", "--pack", "animals", "--lives", 1, *mine, "--games", 2, "--seed", 5
    ).out
    assert "Seeds that my bot.py lost: 5, 6." in out
    same = headless.start("hangman", 5, pack="animals", lives=1)
    same.act("guess z")
    with Terminal(*ARCADE, *shlex.split(out.partition("first: arcade")[2])) as terminal:
        terminal.wait_for(f"The word was '{same.observe()['word']}'")


def test_rounds_of_one_deal_have_no_interval(bot):
    command = ("bot", "nibbler", "--level", 12, "--games", 3)
    assert "95%" not in run(*command, *bot("a.py", "return 'jump'")).out
    assert run(*command, "--json").json["interval"] == list(bots.confidence_interval(1, 1))
    assert "95%" in run("bot", "mines", "--games", 3).out
    falls = bot("b.py", "return 'tick' if seen['moving'] else 'flap'")
    assert "95%" in run("bot", "flappy", "--games", 3, *falls).out


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_time_limit_is_a_positive_number(seconds):
    assert "number of seconds" in run("bot", "tally", f"--time-limit={seconds}").err


def test_a_game_keeps_a_time_limit_of_its_own(monkeypatch, bot):
    monkeypatch.setattr(Tally, "options", (*Tally.options, Number("time-limit", "turns", 0, 9)))
    flags = [*bot("a.py", "return 'win'"), "--games", 1, "--time-limit", 0, "--json"]
    assert run("bot", "tally", *flags).json["won"] == 1


@pytest.mark.parametrize(
    ("starter", "game", "least"),
    [
        ("hangman", "hangman --lives 15", 0.1),
        ("flappy", "flappy --goal 10", 2),
        ("minesweeper", "minesweeper", 50),
        ("nibbler", "nibbler --level 12", 1000),
        ("arena", "nibbler --arena --bots 1", 2000),
    ],
)
def test_each_starter_bot_plays_a_fair_round(mocker, starter, game, least):
    mocker.patch("arcade.cli.bot._has_own_bot", return_value=False)
    mine = ("--bot", EXAMPLES / f"bots/{starter}.py")
    figures = run("bot", *game.split(), *mine, "--games", 2, "--seed", 1, "--json").json
    assert figures["stuck"] == 0
    assert figures["mean_score"] >= least
