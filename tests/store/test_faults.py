"""Real processes, signals and limits."""

import os
import signal
import time

import pytest

from arcade.cli.system import local_profile
from tests.support.command import converse, disk_with, finish, run, spawn, store_file
from tests.support.terminal import ON_WINDOWS, PATIENCE


@pytest.fixture
def hangman(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("cat\n")
    return "hangman", "--words", tmp_path / "words.txt"


def statuses():
    return [kept["status"] for kept in run("scores", "--json").json]


def stats(folder):
    return (folder / "gamestats.txt").read_text().splitlines()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
def test_a_signal_saves_and_records_the_round(hangman, tmp_path, name):
    number = signal.Signals[name]
    process = spawn(
        *hangman,
        *("--record", tmp_path / "r.json"),
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    converse(process, "a\n", until="_ a _")
    process.send_signal(number)
    process.wait(PATIENCE)
    assert finish(process)[::2] == (128 + number, "")
    assert "_ a _" in run(*hangman, typed="continue").out
    assert run("replay", tmp_path / "r.json", "--json").json["pattern"] == "_a_"


def test_sigkill_costs_neither_a_finished_round_nor_the_one_in_play(hangman):
    process = spawn(*hangman)
    converse(process, "cat\nt\n", until="_ _ t")
    deadline = time.monotonic() + PATIENCE
    while not local_profile().store.saves.slots("hangman") and time.monotonic() < deadline:
        time.sleep(0.01)
    process.kill()
    finish(process)
    assert statuses() == ["won"]
    assert "_ _ t" in run(*hangman, typed="continue").out


@pytest.mark.parametrize("is_damaged", [False, True])
def test_eight_arcades_that_finish_together_lose_nothing(hangman, tmp_path, is_damaged):
    processes = [spawn(*hangman, "--classic") for _ in range(8)]
    for process in processes:
        converse(process, "", until="name")
    if is_damaged:
        store_file().parent.mkdir(parents=True)
        store_file().write_text("damaged")
    for number, process in enumerate(processes):
        process.stdin.write(f"pupil {number}\n" + "1\ncat\n" * 3)
        process.stdin.flush()
    warnings = "".join(finish(process).err for process in processes)
    if not (ON_WINDOWS and is_damaged):  # There, an arcade that has it open delays the repair.
        assert warnings.count("\n") == is_damaged
    assert statuses() == ["won"] * 24
    assert len(local_profile().store.players.names()) == 8
    assert len(stats(tmp_path)) == 24


@pytest.mark.parametrize("room", [0, 10_000])
@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
def test_a_full_disk_costs_one_warning_and_no_old_data(hangman, room):
    run(*hangman, typed="cat")
    before = stats(store_file().parent)
    process = spawn(*hangman, preexec_fn=disk_with(room))
    status, out, err = finish(process, "cat\ncat\na\n")
    assert (status, out.count("You win"), err.count("\n")) == (0, 2, 1)
    assert "not being saved" in err
    assert (statuses(), stats(store_file().parent)[:1]) == (["won"], before)


@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
def test_a_full_disk_leaves_an_old_recording_whole(tmp_path):
    path = tmp_path / "r.json"
    path.write_text(old := '{"format": "arcade replay"}')
    process = spawn(*("flappy", "--json", "--record", path), preexec_fn=disk_with(0))
    status, _, err = finish(process, "flap\n")
    assert (status, err.count("\n"), path.read_text()) == (1, 1, old)
    assert not list(tmp_path.glob(".arcade*"))


@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
def test_a_read_only_folder_costs_one_warning_and_still_shows_its_scores(hangman):
    run(*hangman, typed="cat")
    folder = store_file().parent
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    if os.access(folder, os.W_OK):
        pytest.skip("no folder is read-only for root")
    status, out, err = finish(spawn(*hangman), "cat\ncat\na\n")
    folder.chmod(0o755)
    assert (status, err.count("\n"), statuses()) == (0, 1, ["won"])
    assert "Best: 3.0" in out
