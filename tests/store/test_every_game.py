"""Saves and replays with the real games."""

import pytest

from arcade import catalog
from arcade.store import recording
from arcade.ui.host import Host
from arcade.ui.sitting import Sitting
from tests.games.edits import needs_shipped_words


@needs_shipped_words
@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_a_round_saved_after_each_action_is_the_round_played_straight_through(name, tmp_path):
    kind, path = catalog.find(name), str(tmp_path / "r.json")
    straight = Sitting(Host(seed=3, clock=lambda: 0), kind, saves=False)
    straight.deal()
    broken = Sitting(Host(seed=3, record=path, clock=lambda: 0), kind)
    broken.deal()
    bot = kind.bot(straight.session.game.deal.options)
    for _ in range(3):
        action = bot(straight.session.observe())
        straight.act(action)
        broken.act(action)
        broken.close()
        broken = Sitting(broken.host, kind)
        assert broken.resume()
        assert broken.session.observe() == straight.session.observe()
        assert broken.mode == straight.mode
    assert recording.read(path).verify(kind).observe() == straight.session.observe()
