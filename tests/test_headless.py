import pickle
import runpy

import pytest
from gymnasium.utils.env_checker import check_env

from arcade import headless
from arcade.testing import Driver
from tests.support.manual import ROOT


class Whole:
    """A whole number that is no `int`, like numpy's."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize("start", [headless.start, Driver])
def test_any_whole_number_is_a_seed_or_an_option(start):
    deal = start("minesweeper", seed=Whole(3), mines=Whole(5)).game.deal
    assert deal == start("minesweeper", seed=3, mines=5).game.deal


@pytest.mark.parametrize("start", [headless.start, Driver])
def test_no_seed_picks_one_at_random(start):
    assert len({start("flappy", seed=None).game.deal.seed for _ in range(3)}) > 1


@pytest.mark.parametrize(
    ("name", "options", "actions"),
    [
        ("hangman", {}, 2),
        ("flappy", {"goal": 3}, 100),
        ("nibbler", {"level": 12}, 100),
        ("nibbler", {"arena": True, "bots": 2}, 100),
        ("minesweeper", {}, 0),
        ("minesweeper", {"difficulty": "intermediate"}, 5),
        (str(ROOT / "examples/pong.py"), {}, 20),
    ],
)
def test_a_pickled_round_plays_on_as_the_original_does(name, options, actions):
    session = headless.start(name, seed=3, **options)
    bot = session.game.bot(session.game.deal.options) or (
        lambda seen: "tick" if seen["moving"] else "up"
    )
    for _ in range(actions):
        session.act(bot(session.observe()))
    session.game.on_progress = lambda fraction: None  # as a screen does
    twin = pickle.loads(pickle.dumps(session))
    assert not twin.game.is_over
    while not session.game.is_over:
        session.act(action := bot(session.observe()))
        twin.act(action)
        assert twin.observe() == session.observe()


@pytest.mark.filterwarnings("error")
def test_the_example_is_a_gymnasium_environment_that_can_be_won():
    env = runpy.run_path(str(ROOT / "examples/flappy_env.py"))["FlappyEnv"](goal=5)
    check_env(env, skip_render_check=True, skip_close_check=True)
    (seen, _), has_crashed, has_won = env.reset(seed=1), False, False
    while not (has_crashed or has_won):
        seen, _, has_crashed, has_won, info = env.step(int(seen[2] > -0.03 and seen[3] < 0.01))
        assert seen in env.observation_space
    assert (has_won, info) == (True, {"score": 5})
