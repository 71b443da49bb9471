"""Running `arcade` on pipes: in this process for speed, or as a real one."""

import gc
import io
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from arcade.cli import main
from tests.support.terminal import ARCADE, ON_WINDOWS, PATIENCE


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(*arguments, typed="", at_terminal=False):
    """Run a command in this process. `at_terminal` makes only its input seem a terminal."""
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode() if isinstance(typed, str) else typed))
    stdin.isatty = lambda: at_terminal
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", newline=""), io.StringIO()
    with mock.patch.object(sys, "stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    if ON_WINDOWS:  # There a store cannot be replaced while an ended run's connection lingers.
        gc.collect()
    return Ran(status, out.detach().getvalue().decode(), err.getvalue())


def spawn(*arguments, **details):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*ARCADE, *map(str, arguments)], text=True, **pipes | details)


def finish(process, typed=""):
    out, err = process.communicate(typed, timeout=PATIENCE)
    return Ran(process.returncode, out, err)


def converse(process, line, until):
    """Send a line, and read up to one that holds `until`."""
    process.stdin.write(line)
    process.stdin.flush()
    while until not in (answer := process.stdout.readline()):
        assert answer, f"the output ended before {until!r}"


def disk_with(room):
    """A `preexec_fn` after which no file can grow past `room` bytes, as on a full disk."""
    resource = pytest.importorskip("resource")
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))


def store_file():
    return Path(os.environ["XDG_DATA_HOME"], "arcade", "arcade.db")


def write_config(text, encoding="utf-8"):
    path = Path(os.environ["XDG_CONFIG_HOME"], "arcade", "config.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding) if isinstance(text, str) else text)
    return path


@contextmanager
def locked_store(lock="EXCLUSIVE"):
    """Hold the store as another program might. An IMMEDIATE lock still lets others read."""
    with closing(sqlite3.connect(store_file(), isolation_level=None)) as other:
        other.execute(f"BEGIN {lock}")
        yield
