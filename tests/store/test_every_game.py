"""Saves and replays with the real games."""

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.play.kinds import FreePlay
from arcade.play.review import read_replay
from arcade.play.series import RoundSeries
from tests.games.edits import needs_shipped_words


@needs_shipped_words
@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_a_round_saved_after_each_action_is_the_round_played_straight_through(name, tmp_path):
    game_class, path = catalog.find(name), str(tmp_path / "r.json")
    straight = RoundSeries(
        local_profile(seed=3, clock=lambda: 0), game_class, FreePlay(is_saved=False)
    )
    broken = RoundSeries(local_profile(seed=3, record=path, clock=lambda: 0), game_class)
    bot = game_class.bot(straight.session.game.deal.options)
    for _ in range(3):
        action = bot(straight.session.observe())
        straight.act(action)
        broken.act(action)
        broken.close()
        broken = RoundSeries(broken.profile, game_class)
        assert broken.is_continued
        assert broken.session.observe() == straight.session.observe()
        assert broken.mode == straight.mode
    assert read_replay(path).verify(game_class).observe() == straight.session.observe()
