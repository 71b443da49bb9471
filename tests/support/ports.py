from contextlib import nullcontext
from tempfile import TemporaryDirectory

import pytest

from arcade.terminal.capabilities import local_capabilities


def capabilities(term="xterm-256color", colour_term=""):
    with pytest.MonkeyPatch.context() as patch, TemporaryDirectory() as cache:
        patch.setenv("COLORTERM", colour_term)
        return local_capabilities(cache, term)


class FakePort:
    """A terminal with its own clock. Each read gives the next of `typed`; then it hangs up."""

    encoding = "utf-8"
    signals_caught = keys_unbuffered = staticmethod(nullcontext)

    def __init__(self, *typed, colour_term="truecolor"):
        self.capabilities = capabilities(colour_term=colour_term)
        self.typed = list(typed)
        self.output = b""
        self.now = 0

    def clock(self):
        return self.now

    def size(self):
        return 80, 24

    def read(self, timeout, *, until_writable=False):
        self.now += 10
        if not self.typed:
            raise SystemExit(129)
        return self.typed.pop(0)

    def write(self, data):
        self.output += data
        return len(data)

    def notices(self):
        return []


class NarrowPort(FakePort):
    """A port that may have little room. With nothing typed, a read takes its whole timeout."""

    room = 10**9
    news = ()

    def notices(self):
        news, self.news = self.news, ()
        return news

    def read(self, timeout, *, until_writable=False):
        self.timeout = timeout
        if not self.typed:
            self.now += round((timeout or 0) * 1000)
        return self.typed.pop(0) if self.typed else b""

    def write(self, data):
        size = min(len(data), self.room)
        self.room -= size
        return super().write(data[:size])
