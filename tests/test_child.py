"""Calls made in a child process."""

import os
import sys
import time
from functools import partial

import pytest

from arcade import BadFile
from arcade.files import read_bytes
from arcade.files.child import MOST_MEMORY, Crashed, OverLimit, call_in_child


def test_what_the_call_prints_stays_out_of_its_answer(capfd):
    assert call_in_child(partial(os.write, 1, b"noise"), 60) == 5
    assert capfd.readouterr() == ("", "")


def test_a_bad_file_is_raised_in_the_parent_with_its_path(tmp_path):
    with pytest.raises(BadFile, match="no such list") as problem:
        call_in_child(partial(read_bytes, "pyproject.toml", 9, "list"), 60, str(tmp_path))
    assert problem.value.path == "pyproject.toml"


def test_an_abort_ends_only_the_child():
    with pytest.raises(Crashed) as crash:
        call_in_child(os.abort, 60)
    assert crash.type is Crashed


def test_time_is_limited():
    with pytest.raises(OverLimit):
        call_in_child(partial(time.sleep, 60), 0.1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not hold to the limit")
def test_memory_is_limited():
    with pytest.raises(OverLimit):
        call_in_child(partial(bytes, MOST_MEMORY), 60)
