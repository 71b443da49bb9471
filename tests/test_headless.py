import pytest

from arcade import headless
from arcade.testing import Driver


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
