import itertools
import signal

import pytest

from tests.support.command import run, write_config
from tests.support.tally import Tally


def names():
    return [kept["name"] for kept in run("scores", "--json").json]


def test_a_pipe_plays_round_after_round():
    assert run("tally", typed="add 2\nadd\nwin\nquit\nadd 9\n").out.splitlines() == [
        "Tally (standard).",
        "Type add N, win, lose; or help, restart, quit.",
        "Tally is 0",
        "Tally is 2",
        "Add a number.",
        "Tally is 2",
        "You win!",
        "Score 2",
        "New record! 1 round played, 1 won (100%).",
        "",
        "Tally (standard). Best: 2 by player.",
        "Tally is 0",
    ]


def test_help_restart_and_an_empty_line():
    out = run("tally", typed="add 2\n\nhelp\nrestart\n").out
    assert out.count("Tally is 2") == 2
    assert "Add numbers." in out
    assert out.endswith("Tally is 0\n")


def test_a_person_is_asked_before_the_next_round():
    out = run("tally", typed="win\n\nlose\nadd 4\nwin\nquit\n", at_terminal=True).out
    assert out.count("Press Enter for a new round") == 3
    assert [kept["score"] for kept in run("scores", "--json").json] == [0, 0, 4]


def test_the_name_is_asked_once_and_only_at_a_terminal():
    run("dash", typed="win")
    assert names() == ["player"]
    run("dash", typed="Ann\nwin\n\nwin", at_terminal=True)
    run("dash", "--name", "Bob", typed="win", at_terminal=True)
    run("dash", typed="win", at_terminal=True)
    assert names() == ["Ann", "Ann", "Ann", "Bob", "Ann"]


@pytest.mark.parametrize(
    ("typed", "at_terminal", "score", "is_still_saved"),
    [
        ("continue\n", False, 2, True),
        ("new\n", False, 0, False),
        ("add 5\nwin\n", False, 5, True),
        ("what\ny\n", True, 2, True),
        ("n\n", True, 0, False),
    ],
)
def test_a_saved_round_is_offered(typed, at_terminal, score, is_still_saved):
    assert "to continue this round" in run("tally", typed="add 2").out
    assert f"Tally is {score}" in run("tally", typed=typed, at_terminal=at_terminal).out
    assert ("has a saved round" in run("tally").out) is is_still_saved


def test_a_script_that_ignores_the_offer_leaves_another_modes_save():
    run("tally", "--goal", 9, typed="add 2")
    run("tally", typed="win")
    assert "saved round: goal 9, Score 2" in run("tally").out
    assert "saved round" not in run("tally", "--new").out


def test_a_demo_plays_once():
    assert run("tally", "--demo", typed="win\nwin").out.count("You win!") == 1


def test_output_is_only_text(tmp_path):
    (tmp_path / "motto").write_text(" \x1b[2J · café…")
    assert "0 ?[2J · café…" in run("tally", "--motto", tmp_path / "motto").out
    assert "0 ?[2J - café..." in run("tally", "--motto", tmp_path / "motto", "--ascii").out


def test_a_switch_from_the_settings_can_be_turned_off():
    write_config("[tally]\ndemo = true")
    assert "(demo on)" in run("tally").out
    assert "(standard)" in run("tally", "--no-demo").out


def test_a_signal_waits_for_the_move_to_be_whole(monkeypatch):
    def update(game, action):
        game.score += 1
        if not update.has_signalled:
            update.has_signalled = True
            signal.raise_signal(signal.SIGTERM)
        game.score += 1

    update.has_signalled = False
    monkeypatch.setattr(Tally, "update", update)
    assert run("tally", typed="add\nadd").status == 128 + signal.SIGTERM
    assert "Tally is 2" in run("tally", typed="continue").out


def test_a_second_ctrl_c_ends_a_move_that_is_stuck(monkeypatch):
    def update(game, action):
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        print("the move went on")

    monkeypatch.setattr(Tally, "update", update)
    ran = run("tally", typed="add")
    assert (ran.status, "went on" in ran.out) == (128 + signal.SIGINT, False)


def test_a_slow_move_shows_its_progress_and_can_be_stopped(monkeypatch):
    def update(game, action):
        game.on_progress(0.25)
        signal.raise_signal(signal.SIGTERM)
        game.on_progress(0.5)
        print("the search went on")

    monkeypatch.setattr(Tally, "update", update)
    monkeypatch.setattr("time.perf_counter_ns", itertools.count(step=2 * 10**9).__next__)
    status, out, _ = run("tally", typed="add")
    assert (status, out.splitlines()[-1]) == (128 + signal.SIGTERM, "Working: 25%")


def test_without_a_terminal_the_menu_is_text():
    out = run(typed="taly\ntally\nadd 3\nquit\n2\n").out
    assert "tally: Count to 100%." in out
    assert "Did you mean tally?" in out
    assert out.index("Tally is 3") < out.index("Flappy Box (normal)")


def test_the_daily_round_prints_its_result_to_share():
    assert run("daily", "tally", typed="win\nwin").out.endswith("won, score 0\n")
    out = run("daily").out
    assert "tally: won, score 0" in out
    assert "dash: not played yet" in out
    assert run("daily", "tally", "--json").out == run("daily", "tally", "--json").out


def test_a_games_own_dialog_stores_finished_rounds_and_saves_no_other(monkeypatch):
    def dialog(console):
        console.say(f"Hello, {console.ask_name()}")
        while True:
            game = console.start()
            while not game.is_over:
                console.act(console.ask("Well?"))

    monkeypatch.setattr(Tally, "dialog", lambda options: dialog)
    ran = run("tally", typed="Ann\nwin\nadd 1")
    assert (ran.status, ran.out.splitlines()[1:3]) == (0, ["Hello, Ann", "Well?"])
    assert run("tally", "--name", "Bob").out.startswith("Hello, Bob")
    monkeypatch.setattr(Tally, "dialog", lambda options: None)
    assert (names(), "saved round" in run("tally").out) == (["Ann"], False)


def test_a_script_that_ignores_the_offer_costs_no_save_and_no_first_try():
    for command in (["tally"], ["daily", "tally"]):
        run(*command, typed="add 2")
        run(*command, typed="help\nadd 5\nlose")
        assert "Tally is 2" in run(*command, typed="continue").out
    assert "won, score 2" in run("daily", "tally", typed="continue\nwin").out


def test_a_bare_number_is_that_many_ticks_in_real_time():
    assert "from 1 to 3600" in run("dash", typed="0").out
    assert (
        run("dash", "--seed", 1, typed="3").out
        == run("dash", "--seed", 1, "--new", typed="tick 3").out
    )
    assert "to continue" not in run("tally", typed="3").out


def test_help_at_the_text_menu_lists_the_games_again():
    assert run(typed="help").out.count("tally: Count") == 2


@pytest.mark.parametrize(("first", "ending"), [("add 2\nwin", "won"), ("add 2", "playing")])
def test_a_later_game_from_the_menu_does_not_empty_the_recording(tmp_path, first, ending):
    run("--record", tmp_path / "r.json", typed=f"tally\n{first}\nquit\ndash\nquit")
    recorded = run("replay", tmp_path / "r.json", "--json").json
    assert (recorded["status"], recorded["score"]) == (ending, 2)


@pytest.mark.parametrize("way", ["--text", "--json"])
def test_a_recording_that_fails_is_one_line_and_status_1(mocker, tmp_path, way):
    run("tally", typed="win")  # so that the store exists, and only the replay fails
    mocker.patch("os.replace", side_effect=OSError(28, "No space left on device"))
    status, _, err = run("tally", way, "--record", tmp_path / "r.json", typed="win")
    assert (status, err.count("\n")) == (1, 1)
