import pytest

from arcade.cli.system import cache_folder
from arcade.terminal import from_blessed
from arcade.terminal.capabilities import local_capabilities


@pytest.fixture
def asked(mocker, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    return mocker.spy(from_blessed, "ask_blessed")


def test_blessed_is_asked_once_for_each_kind_of_terminal(asked, monkeypatch):
    assert local_capabilities(cache_folder()) == local_capabilities(cache_folder())
    assert asked.call_count == 1
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert local_capabilities(cache_folder()).colours == 2**24
    assert asked.call_count == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"[1m", b"[2J")]
)
def test_a_damaged_cache_is_never_sent_to_the_terminal(asked, home, damage):
    sound = local_capabilities(cache_folder())
    (path,) = (home / "cache" / "arcade").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert local_capabilities(cache_folder()) == sound
    assert asked.call_count == 2


def test_a_cache_that_cannot_be_written_costs_only_time(asked, home):
    (home / "cache").write_text("a file, not a folder")
    assert local_capabilities(cache_folder()).move % (2, 3) == "\x1b[2;3H"
