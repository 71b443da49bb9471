import multiprocessing
import os
import signal

import pytest

from arcade.cli.workers import on_every_core
from arcade.core.errors import ArcadeError


@pytest.fixture(autouse=True)
def three_cores(mocker):
    mocker.patch("arcade.cli.workers.usable_cores", return_value=3)


def test_results_come_in_the_order_of_their_seeds():
    assert list(on_every_core(str, range(3, 10))) == list("3456789")


def test_an_error_in_a_worker_is_raised_with_its_traceback():
    with pytest.raises(ValueError, match="Traceback"):
        list(on_every_core(chr, range(-1, 3)))


def test_a_killed_worker_ends_the_run_with_a_message():
    others = set(multiprocessing.active_children())  # other tests may have left a server's
    results = on_every_core(str, range(10**5))
    next(results)
    os.kill((set(multiprocessing.active_children()) - others).pop().pid, signal.SIGKILL)
    with pytest.raises(ArcadeError, match="was killed"):
        list(results)
    assert set(multiprocessing.active_children()) <= others
