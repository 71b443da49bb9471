"""Runs each bot file in a process of its own, since only a process can be stopped in any state."""

import io
import multiprocessing
import random
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from arcade import Bot, Json, printable
from arcade.catalog import run_file
from arcade.catalog.blame import broken
from arcade.core.errors import ArcadeError, Broken
from arcade.play.bots import Stuck
from arcade.workers import start_worker

_running: dict["BotFile", tuple[multiprocessing.Process, Connection]] = {}
"""A process serves round after round, since starting one takes longer than most rounds."""


@dataclass(frozen=True)
class BotFile:
    """A player's bot. A crash ends the run if it `is_alone`, and otherwise only its own round."""

    name: str
    path: str
    time_limit: float
    is_alone: bool

    def __call__(self, seed: int) -> Bot:
        """Return the bot for one round. Its first action loads the file afresh."""
        is_loaded = False

        def act(observation: Json) -> str:
            nonlocal is_loaded
            try:
                if not is_loaded:
                    self._ask(seed, "to load")
                    is_loaded = True
                return self._ask(observation, "over one action")
            except Broken as crash:
                if self.is_alone:
                    raise
                raise Stuck(str(crash).removeprefix("The bot ")) from None

        return act

    def _ask(self, question: int | Json, task: str) -> str:
        try:
            pipe = self._pipe()
            pipe.send(question)
            deadline = time.monotonic() + self.time_limit
            while (left := deadline - time.monotonic()) > 0 and pipe.poll(left):
                match pipe.recv():
                    case str(answer):
                        return answer
                    case ArcadeError() as error:
                        raise error
                    case [printed]:
                        print(printed, end="")
        except (EOFError, ConnectionError):
            self._stop()
            raise Broken(f"The bot {printable(self.path)} is broken: its process ended.") from None
        self._stop()
        raise Stuck(f"{self.name} took more than {self.time_limit:g} s {task}.")

    def _pipe(self) -> Connection:
        if self not in _running:
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(self.path, theirs), daemon=True)
            with theirs:
                process.start()
            _running[self] = process, ours
            ours.recv()  # Python's own start is not the bot's time.
        return _running[self][1]

    def _stop(self) -> None:
        process, pipe = _running.pop(self)
        process.kill()
        process.join()
        pipe.close()


@contextmanager
def processes_ended() -> Iterator[None]:
    """End the bots that this process starts in the block. A worker's bots end with the worker."""
    try:
        yield
    finally:
        for bot in list(_running):
            bot._stop()


class _Printed(io.TextIOBase):
    """A bot's standard output. The arcade prints it where it spoils no picture and no JSON."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def write(self, text: str) -> int:
        self._pipe.send([text])
        return len(text)


def _serve(path: str, pipe: Connection) -> None:
    """Answer a seed by loading the file, and an observation with an action."""
    start_worker()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so that Ctrl-C ends even a loop in C
    multiprocessing.current_process().daemon = False  # so that a bot may start processes
    sys.stdout, answer = _Printed(pipe), ""
    with suppress(EOFError, ConnectionError):
        pipe.send(answer)
        while True:
            try:
                if isinstance(question := pipe.recv(), int):
                    random.seed(f"bot {question}")  # so that --seed repeats a bot that uses chance
                    act = getattr(run_file(path, "bot"), "act", None)
                else:
                    answer = _action(act, question, path)
                pipe.send(answer)
            except ArcadeError as error:
                pipe.send(error)


def _action(act: Bot | None, observation: Json, path: str) -> str:
    try:
        if not callable(act):
            raise TypeError("it lacks the function act(observation)")
        if not isinstance(action := act(observation), str):
            raise TypeError(f"act must return an action as text, and returned {action!r}")
    except BaseException as error:  # No signal raises one in a bot's process.
        raise broken(f"The bot {path}", error) from None
    return str.__str__(action)  # plain text, even from an enum of the bot's own
