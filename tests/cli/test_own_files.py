"""`arcade PATH.py` and `arcade bot GAME --bot PATH.py`."""

import multiprocessing
import signal
import sys
from functools import partial
from pathlib import Path

import pytest

from arcade import BadOption, catalog, headless, workers
from arcade.testing import Driver
from tests.support.command import run
from tests.support.manual import ROOT
from tests.support.terminal import arcade

GAME = """\
import json, sys
import arcade

class Mine(arcade.Game):
    name, title = "tally", "Mine"
    keys = (arcade.Key("win", ("w",), "win"),)

    def update(self, action):
        self.status, self.score = arcade.Status.WON, 7

    def render(self, canvas):
        canvas.text(0, 0, "first draft")

    def observe(self):
        return {}
"""
WIN = "self.status, self.score = arcade.Status.WON, 7"


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalog, "_scripts", {})
    monkeypatch.setattr(sys, "path", sys.path.copy())


def game(old="", new=""):
    Path("mine.py").write_text(GAME.replace(old, new))
    return "mine.py"


def bot(body, before=""):
    Path("bot.py").write_text(f"{before}\ndef act(seen):\n    {body}\n")
    return "--bot", "bot.py", "--seed", 1


def test_a_games_scores_stay_apart_from_an_installed_namesakes():
    assert run(game(), typed="win").status == 0
    assert run("scores", "tally", "--json").json == []
    assert [row["score"] for row in run("scores", "mine.py", "--json").json] == [7]
    assert catalog.find("tally").title == "Tally"


def test_a_name_from_a_replay_never_runs_a_file():
    run(game(), "--json", "--record", "r.json", typed="win")
    catalog._scripts.clear()
    Path("tally.py").write_text("open('ran', 'w').close()")
    assert run("replay", "r.json").status == 1
    assert not Path("ran").exists()
    assert run("replay", "r.json", "--game", "mine.py", "--json").json["score"] == 7


def test_a_game_is_read_again_however_soon_it_is_edited():
    first = catalog.find(game(), allow_file=True)
    game("7", "8")
    session = headless.start(catalog.reloaded(first))
    session.act("win")
    assert session.game.score == 8
    game("7", "(")
    with pytest.raises(BadOption, match=r"SyntaxError in mine\.py, line 9"):
        catalog.reloaded(first)


def test_a_game_may_extend_others_and_import_a_file_beside_it():
    Path("own_helper.py").write_text("def fail():\n    return 1 / 0\n")
    Path(game()).write_text(
        f"{GAME}import own_helper\nclass Last(Mine):\n    update = lambda *_: own_helper.fail()"
    )
    assert "ZeroDivisionError in own_helper.py, line 2" in run("mine.py", typed="win").err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (WIN, "1 / 0", "division by zero (ZeroDivisionError in mine.py, line 9)."),
        (WIN, "json.loads('')", "(JSONDecodeError in mine.py, line 9)."),
        (WIN, "self.rng.choice([])", "empty sequence (IndexError in mine.py, line 9)."),
        (WIN, "sys.exit('bye')", "bye (SystemExit in mine.py, line 9)."),
        (WIN, "self.score = float('nan')", "score must be a finite number, not nan."),
        (WIN, "self.status = 'lost'", "LOST or PLAYING, not 'lost' (TypeError in mine.py, line 9)"),
        (WIN, "__import__('os').read(999, 1)", "descriptor (OSError in mine.py, line 9)."),
        ('("w",)', '("up")', "write ('up',) with the comma."),
        ('("w",)', '("w", "Up")', "'Up' is no key for 'win'"),
        ("import arcade", "import nothing_such", "(ModuleNotFoundError in mine.py, line 2)."),
        ("import arcade", "sys.exit()", "(SystemExit in mine.py, line 2)."),
        ("    keys", "    real_time = True\n    keys", "add a line such as 'tick_rate = 30'"),
        ("name, title =", "title, _ =", "it lacks name."),
        ("(arcade.Game)", "", "one subclass of arcade.Game, and has none."),
        ("class Mine", "class Two(arcade.Game): pass\nclass Mine", "and has Mine and Two."),
    ],
)
@pytest.mark.parametrize("way", ["--text", "--json"])
def test_a_fault_in_a_game_is_one_line_with_its_place(old, new, cause, way):
    status, _, err = run(game(old, new), way, typed="win")
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("arcade: The game mine.py is broken: ")
    assert cause in err


def test_the_traceback_comes_on_request(monkeypatch):
    monkeypatch.setenv("ARCADE_TRACEBACK", "1")
    err = run(game(WIN, "1 / 0"), typed="win").err
    assert 'mine.py", line 9, in update' in err
    monkeypatch.delenv("ARCADE_TRACEBACK")
    assert run("mine.py", typed="win").err.endswith("9). ARCADE_TRACEBACK=1 shows the traceback.\n")


@pytest.mark.parametrize(("source", "is_warned"), [("random", True), ("self.rng", False)])
def test_a_round_that_would_replay_differently_says_so(source, is_warned):
    roll = f"import random; print('rolled'); self.score = {source}.choice(range(10**9))"
    ran = run(game(WIN, f"{WIN}; {roll}"), typed="win")
    assert ("Take chance from self.rng" in ran.err, ran.out.count("rolled")) == (is_warned, 1)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("first draft", '"', "SyntaxError"),
        ("canvas.text", "canvas.txet", "AttributeError"),
        ("    keys", "    __init__ = lambda self, deal: 1 / 0\n    keys", "ZeroDivisionError"),
    ],
)
def test_a_restart_takes_up_an_edit_and_outlives_a_mistake(old, new, error):
    driver = Driver(catalog.find(game(), allow_file=True))
    game(old, new)
    driver.press("r")
    assert "first draft" in driver.screen
    assert error in driver.screen
    game("first draft", "second draft")
    driver.press("r")
    assert "second draft" in driver.screen


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('text(3 / 2, 0, "o")', "x must be a whole number, not 1.5: use round() or //"),
        ('text(0, 0, "o", arcade.Style("red"))', "as in Style(Role.RED), not 'red'"),
        ('text(0, 0, "o", arcade.Role.RED)', "such as Style(Role.RED), not Role.RED"),
        ('text(0, 0, "o", "red")', "such as Style(Role.RED), not 'red'"),
        ("fill(0, 0, 2, 2.0, arcade.Style())", "height must be a whole number, not 2.0"),
    ],
)
def test_a_fault_in_drawing_is_named_with_its_place(new, cause):
    with arcade(game('text(0, 0, "first draft")', new)) as terminal:
        assert terminal.wait_for_exit() == 2
        assert cause.encode() in terminal.output
        assert b"(TypeError in mine.py, line 12)" in terminal.output


def test_a_missing_file_is_named():
    assert run("gone.py").status == run("bot", "tally", "--bot", "gone.py").status == 1
    assert "gone.py" in run("gone.py").err


def test_an_exit_in_a_game_on_the_full_screen_is_one_line():
    with arcade(game(WIN, "sys.exit('bye')")) as terminal:
        terminal.wait_for("first draft")
        terminal.press("w")
        assert terminal.wait_for_exit() == 2
        assert b"bye (SystemExit in mine.py, line 9)" in terminal.output


def test_a_signal_in_the_midst_of_a_game_is_not_its_fault():
    ran = run(game(WIN, "__import__('signal').raise_signal(15)"), "--json", typed="win")
    assert (ran.status, ran.err) == (128 + signal.SIGTERM, "")


@pytest.mark.parametrize("cores", [1, 2])
def test_a_bot_starts_clean_each_round_and_stands_beside_the_built_in_one(mocker, cores):
    mocker.patch.object(workers, "usable_cores", return_value=cores)
    mine = bot("print(1); return once.pop()", before="once = ['win']")
    figures = run("bot", "tally", *mine, "--json").json
    assert (figures["games"], figures["won"]) == (10, 10)
    assert figures["built_in"] == run("bot", "tally", "--seed", 1, "--json").json
    rows = [" ".join(line.split()) for line in run("bot", "tally", *mine).out.splitlines()[3:]]
    assert rows[0].startswith("bot.py 10 100.0%")
    assert rows[1].startswith(f"the built-in bot {figures['built_in']['won']} ")


def test_a_game_and_a_bot_from_files_reach_workers_that_start_from_nothing(mocker):
    mocker.patch.object(workers, "usable_cores", return_value=2)
    spawning = partial(workers.ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    mocker.patch.object(workers, "ProcessPoolExecutor", spawning)
    figures = run("bot", *bot("return 'win'"), game(), "--json").json
    assert (figures["mean_score"], figures["built_in"]) == (7, None)


def test_the_seed_repeats_a_bot_that_uses_chance():
    mine = bot("return str(random.random())", before="import random")
    command = ("bot", game("7", "float(action)"), *mine, "--json")
    assert run(*command).json == run(*command).json


@pytest.mark.parametrize(
    ("body", "before", "cause"),
    [
        ("return seen['nope']", "", "'nope' (KeyError in bot.py, line 3)."),
        ("raise SystemExit('bye')", "", "bye (SystemExit in bot.py, line 3)."),
        ("pass", "", "act must return an action as text, and returned None."),
        ("pass", "x = (", "(SyntaxError in bot.py, line 1)."),
        ("pass\ndel act", "", "it lacks the function act(observation)."),
    ],
)
def test_a_fault_in_a_bot_is_its_own_and_not_the_games(body, before, cause):
    status, out, err = run("bot", "flappy", *bot(body, before))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("arcade: The bot bot.py is broken: ")
    assert cause in err


def test_a_refused_action_is_told_with_its_seed():
    ran = run("bot", "flappy", "--goal", 1, *bot("return 'jump'"), "--json")
    assert (ran.status, ran.json["stuck"]) == (0, 10)
    assert "With --seed 1, 'jump' was refused. There is no action" in ran.err


@pytest.mark.parametrize(
    ("name", "answer", "cause"),
    [
        ("flappy", "'tick'", "answering 'tick'. The game may be waiting for a move."),
        ("nibbler", "'tick'", "answering 'tick'. The game may be waiting for a move."),
        ("nibbler", "next(turns)", "answering 'left' and 'up'. Only 'tick' lets time pass."),
        (
            "minesweeper",
            "'flag 0 0'",
            "1,000 actions changed nothing: it kept answering 'flag 0 0'.\n",
        ),
    ],
)
def test_a_bot_that_gets_nowhere_is_soon_told_why(name, answer, cause):
    mine = bot(f"return {answer}", "import itertools; turns = itertools.cycle(['left', 'up'])")
    assert cause in run("bot", name, *mine, "--games", 1).err


@pytest.mark.parametrize(
    ("body", "words", "status"),
    [("return 'tick'", "kept answering", 0), ("return once.pop()", "IndexError in", 2)],
)
def test_a_watched_bot_that_stops_says_why_on_the_screen_and_after_it(body, words, status):
    mine = map(str, bot(body, before="once = ['flap']"))
    with arcade("bot", "flappy", *mine, "--watch") as terminal:
        terminal.wait_for(words)
        shown = len(terminal.output)
        terminal.press("q")
        assert terminal.wait_for_exit() == status
        assert terminal.output[shown:].count(words.encode()) == 1


def test_a_bot_can_be_watched():
    with arcade("bot", game(), *map(str, bot("return 'win'")), "--watch") as terminal:
        terminal.wait_for("You win!")


def test_the_example_pong_can_be_won_by_following_the_ball():
    session = headless.start(str(ROOT / "examples/pong.py"), seed=1, goal=5)
    while not session.game.is_over:
        seen = session.observe()
        session.act("up" if seen["ball"]["y"] < seen["bat"]["y"] + 2 else "down")
        session.act("tick")
    assert (session.game.status, session.game.score) == ("won", 5)


def test_debug_is_refused_to_a_bot():
    cheat = bot("return ' DEBUG'")
    ran = run("bot", "mines", *cheat, "--games", 1, "--json")
    assert (ran.json["stuck"], ran.json["helped"]) == (1, 0)
    assert "A bot may use it only with --debug" in ran.err


@pytest.mark.parametrize(
    ("action", "flags", "helped"), [("hint", [], 2), ("debug", ["--debug"], 2), ("flag 0 0", [], 0)]
)
def test_rounds_with_help_are_counted(action, flags, helped):
    mine = bot("return next(plan, 'stop')", before=f"plan = iter(['reveal 4 4', {action!r}])")
    command = ("bot", "mines", *mine, "--games", 2, *flags)
    ran = run(*command, "--json")
    assert (ran.json["helped"], "'stop' was refused" in ran.err) == (helped, True)
    assert ("Helped" in run(*command).out) == bool(helped)
