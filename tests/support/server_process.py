"""Runs the host's commands as forks of one process that has done their imports, for speed."""

import multiprocessing
import os
import signal
import sys

from arcade.cli import main
from arcade.room import race
from arcade.server import limits


def start(arguments, folder, env, label, lowered_limits):
    """Return the process. It writes to LABEL.out and LABEL.err in `folder`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "tests.support.server_imports"])
    process = context.Process(target=_run, args=(arguments, folder, env, label, lowered_limits))
    process.start()
    return process


def _run(arguments, folder, env, label, lowered_limits):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.path.append(str(folder / "site"))
    for descriptor, name in ((1, f"{label}.out"), (2, f"{label}.err")):
        with open(name, "w") as file:
            os.dup2(file.fileno(), descriptor)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name, value in lowered_limits.items():
        (module,) = (each for each in (limits, race) if hasattr(each, name))
        setattr(module, name, value)
    sys.exit(main(arguments))
