import pytest

from arcade.ui.screen.terminal import interview
from arcade.ui.screen.terminal.dialect import this_dialect


@pytest.fixture
def asked(mocker, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    return mocker.spy(interview, "ask_blessed")


def test_blessed_is_asked_once_for_each_kind_of_terminal(asked, monkeypatch):
    assert this_dialect() == this_dialect()
    assert asked.call_count == 1
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert this_dialect().colours == 2**24
    assert asked.call_count == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"[1m", b"[2J")]
)
def test_a_damaged_cache_is_never_sent_to_the_terminal(asked, home, damage):
    sound = this_dialect()
    (path,) = (home / "cache" / "arcade").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert this_dialect() == sound
    assert asked.call_count == 2


def test_a_cache_that_cannot_be_written_costs_only_time(asked, home):
    (home / "cache").write_text("a file, not a folder")
    assert this_dialect().move % (2, 3) == "\x1b[2;3H"
