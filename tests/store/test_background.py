"""One store that writes in the background, shared by many players as on a server."""

import threading
import time

import pytest

from arcade.play.kinds import Daily
from arcade.play.profile import Profile, WarningLog
from arcade.play.series import RoundSeries
from arcade.store import database, file
from arcade.store.store import Store
from tests.support.command import locked_store, store_file
from tests.support.rounds import play, sql
from tests.support.tally import Tally
from tests.support.terminal import PATIENCE


class Disk:
    """A disk that can be slow to sync, or have no room for a round."""

    def __init__(self):
        self.is_full = False
        self.is_syncing, self.may_finish = threading.Event(), threading.Event()
        self.may_finish.set()

    def run(self, statement):
        if statement == "COMMIT":
            self.is_syncing.set()
            self.may_finish.wait(PATIENCE)

    def compress(self, replay):
        if self.is_full:
            raise OSError
        return b""


@pytest.fixture
def disk(monkeypatch):
    play("add 1", "win")
    disk, connect = Disk(), file.connect

    def on_the_disk(path, *arguments, **keywords):
        opened = connect(path, *arguments, **keywords)
        if path:
            opened.set_trace_callback(disk.run)
            opened.create_function("compress", 1, disk.compress)
        return opened

    monkeypatch.setattr(file, "connect", on_the_disk)
    monkeypatch.setattr(database, "RETRY_S", 0.01)
    return disk


@pytest.fixture
def log():
    return WarningLog()


@pytest.fixture
def store(disk, log):
    store = Store(str(store_file().parent), log.add)
    with store.in_background(never_wait=True):
        yield store
        disk.may_finish.set()


def visit(store, name, *actions, daily=False):
    profile = Profile(store, WarningLog(), name=name)
    series = RoundSeries(profile, Tally, Daily() if daily else None)
    for action in actions:
        series.act(action)
    return series


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def stored():
    return sql("SELECT count(*) FROM rounds")[0][0]


def test_thirty_dailies_are_ranked_while_the_disk_syncs(store, disk):
    disk.may_finish.clear()
    visit(store, "first", "add 1").save()
    assert disk.is_syncing.wait(PATIENCE)
    visits = [visit(store, f"pupil {number}", "add 1", daily=True) for number in range(30)]
    for series in visits:
        series.save()
        series.act("win")
        series.close()
    assert {(each.outcome.unranked, each.outcome.totals.won) for each in visits} == {("", 1)}
    assert len(store.database._waiting) > 30
    disk.may_finish.set()
    wait_until(lambda: stored() == 31)
    assert sql("SELECT count(*) FROM rounds WHERE rank IS NOT NULL") == [(31,)]


def test_with_a_full_disk_the_player_is_told_and_the_round_goes_in_later(store, disk, log):
    disk.is_full = True
    idle, series = visit(store, "Bob"), visit(store, "Ann", "add 5", "win")
    wait_until(lambda: series.profile.warnings)
    assert (series.profile.warnings, idle.profile.warnings) == ([database.NOT_WRITTEN], [])
    assert (len(log), stored(), store.scores.record("tally", "standard").name) == (1, 1, "Ann")
    disk.is_full = False
    wait_until(lambda: stored() == 2)


def test_a_lock_hides_nothing_and_its_rounds_go_in_afterwards(store):
    with locked_store():
        series = visit(store, "Ann", "add 5", "win")
        assert (series.outcome.is_record, series.outcome.best.score) == (True, 1)
        wait_until(lambda: list(store_file().parent.glob("*.backlog/*.json")))
    wait_until(lambda: stored() == 2)
    assert [past.score for past in store.history.all()] == [1, 5]


def test_what_another_arcade_stores_is_seen(store):
    visit(store, "Ann", "add 5", "win")
    play("add 7", "win")
    wait_until(lambda: sorted(past.score for past in store.history.all()) == [1, 5, 7])


def test_a_malformed_change_holds_no_other_up(store, log):
    store.database.write("drop save", round_id="any", earlier=2**70)
    visit(store, "Ann", "win")
    wait_until(lambda: stored() == 2)
    assert len(log) == 1


def test_at_the_keyboard_only_a_save_is_left_to_the_thread(monkeypatch, log):
    monkeypatch.setattr(database.Database, "_write_when_asked", lambda self: None)
    store = Store(str(store_file().parent), log.add)
    with store.in_background():
        series = visit(store, "Ann", "add 1")
        series.save()
        assert not store_file().exists()
        series.act("peek")
        assert sql("SELECT unranked FROM saves") == [("peeking",)]
        series.act("win")
        assert stored() == 1
        visit(store, "Ann", "add 2").save()
    assert sql("SELECT count(*) FROM saves") == [(1,)]
