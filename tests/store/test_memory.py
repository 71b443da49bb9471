import pytest

from arcade.cli.system import local_profile
from arcade.store import database
from tests.support.command import locked_store
from tests.support.tally import Tally


@pytest.fixture
def memory(monkeypatch, mocker):
    monkeypatch.setattr(database, "WAIT_S", 0)
    mocker.patch("arcade.store.file.StoreFile.copy_past_lock", side_effect=OSError)
    local_profile().memory(Tally).shared["count"] = 9
    return local_profile().memory(Tally).shared


def test_a_value_worked_out_from_a_failed_read_is_never_stored(memory):
    with locked_store():
        count = memory.get("count", 0)
    memory["count"] = count + 1
    memory["other"] = 0
    assert local_profile().memory(Tally).shared["count"] == 9
    memory["count"] += 1
    assert local_profile().memory(Tally).shared["count"] == 10


def test_such_a_value_stands_in_while_the_store_cannot_be_read(memory):
    with locked_store():
        memory["count"] = memory.get("count", 0) + 1
        assert dict(memory) == {"count": 1}
    assert dict(memory) == {"count": 9}


def test_a_write_that_was_owed_does_not_hide_later_ones(memory):
    with locked_store("IMMEDIATE"):
        memory["count"] += 1
        assert memory["count"] == 10
    memory["other"] = 0
    local_profile().memory(Tally).shared["count"] += 1
    assert memory["count"] == 11
