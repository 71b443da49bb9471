import os
import signal

import pytest

from arcade import headless
from arcade.play import bots
from arcade.play.review import read_replay
from tests.support.command import run, store_file, write_config
from tests.support.tally import Tally
from tests.support.terminal import ARCADE, Terminal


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
    assert "of 1 round" in out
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
