import os
import pkgutil

import jinxed.terminfo
import pytest

from arcade.cli.system import cache_folder
from arcade.terminal import capabilities as module
from arcade.terminal.capabilities import (
    capabilities_for,
    has_full_screen,
    local_capabilities,
    preload,
)
from tests.support.ports import capabilities


def local():
    return local_capabilities(cache_folder(), "xterm-256color")


@pytest.fixture
def asked(mocker):
    return mocker.spy(module, "ask_blessed")


def test_blessed_is_asked_once_for_each_kind_of_terminal(asked, monkeypatch):
    assert local() == local()
    assert asked.call_count == 1
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert local().colours == 2**24
    assert asked.call_count == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"[1m", b"[2J")]
)
def test_a_damaged_cache_is_never_sent_to_the_terminal(asked, home, damage):
    sound = local()
    (path,) = (home / "cache" / "arcade").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert local() == sound
    assert asked.call_count == 2


def test_a_cache_that_cannot_be_written_costs_only_time(asked, home):
    (home / "cache").write_text("a file, not a folder")
    assert local().move % (2, 3) == "\x1b[2;3H"


def test_a_new_release_asks_again(asked, monkeypatch):
    local()
    monkeypatch.setattr(module, "__version__", "later")
    local()
    assert asked.call_count == 2


@pytest.mark.parametrize("name", ["ANSICON", "WT_SESSION", "NO_COLOR", "FORCE_COLOR", "TERM"])
def test_what_the_cache_key_leaves_out_changes_no_answer(name, monkeypatch):
    before = capabilities()
    monkeypatch.setenv(name, "1")
    assert capabilities() == before


def test_the_full_screen_is_for_the_terminals_that_move_their_cursor_the_ansi_way():
    modules = pkgutil.iter_modules(jinxed.terminfo.__path__)
    for term in (each.name.replace("_", "-") for each in modules if each.name[0] != "_"):
        fields = module.ask_blessed(term, None)
        assert has_full_screen(term) == (fields.move == "\x1b[%d;%dH"), term


@pytest.mark.parametrize(
    ("term", "colours"),
    [
        *(("xterm-kitty", 2**24), ("foot", 2**24), ("tmux-256color", 256), ("../../x", 256)),
        *(("xterm", 8), ("linux", 8), ("VT100", 0), ("dumb", None), ("", None), ("wy50", None)),
    ],
)
def test_a_visitor_gets_one_of_a_few_kinds_whatever_the_host_has(term, colours, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    preload()
    monkeypatch.setattr(module, "ask_blessed", None)
    assert getattr(capabilities_for(term), "colours", None) == colours
    assert not os.path.exists(cache_folder())
