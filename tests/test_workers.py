import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from arcade.core.errors import ArcadeError
from arcade.workers import on_every_core
from tests.support.terminal import PATIENCE


@pytest.fixture(autouse=True)
def three_cores(mocker):
    mocker.patch("arcade.workers.usable_cores", return_value=3)


def test_results_come_in_the_order_of_their_seeds():
    assert list(on_every_core(str, range(3, 1000))) == list(map(str, range(3, 1000)))


def test_an_error_in_a_worker_is_raised_with_its_traceback():
    with pytest.raises(ValueError, match="not in range") as raised:
        list(on_every_core(chr, range(-1, 3)))
    assert "Traceback" in str(raised.value.__cause__)


def test_a_killed_worker_ends_the_run_with_a_message():
    others = set(multiprocessing.active_children())  # other tests may have left a server's
    results = on_every_core(str, range(10**5))
    next(results)
    os.kill((set(multiprocessing.active_children()) - others).pop().pid, signal.SIGKILL)
    with pytest.raises(ArcadeError, match="was killed"):
        list(results)
    assert set(multiprocessing.active_children()) <= others


def test_closing_does_not_wait_for_a_task_that_goes_on():
    others = set(multiprocessing.active_children())
    results = on_every_core(time.sleep, range(0, 3000, 1000))
    next(results)
    results.close()
    assert set(multiprocessing.active_children()) <= others


def test_workers_end_when_their_parent_is_killed():
    program = """
import os, time
from arcade import workers
workers.usable_cores = lambda: 3
results = workers.on_every_core(time.sleep, range(0, 180, 60))
next(results)
os._exit(9)"""
    # The workers share the pipe, so it closes only when the last has gone.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=PATIENCE)
    assert ran.returncode == 9
