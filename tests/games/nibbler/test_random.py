import zlib

import pytest

from arcade import BadOption, Rng, Status
from arcade.games.nibbler import random_maze
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import Maze
from arcade.games.nibbler.searches import Trail
from arcade.headless import start
from tests.games.nibbler.helpers import follow, nibbler


def test_a_seed_deals_the_same_maze_everywhere():
    rows = start("nibbler", 7, random=True).observe()["rows"]
    assert zlib.crc32("".join(rows).encode()) == 2129690149


def test_each_seed_deals_another_symmetrical_maze_with_no_dead_end():
    mazes = [Maze(random_maze.random_rows(Rng(seed), 5)) for seed in range(20)]
    assert len({maze.rows for maze in mazes}) == 20
    for maze in mazes:
        assert not maze.flaws()
        assert all(row == row[::-1] for row in maze.rows)
        assert all(len(exits) > 1 for exits in maze.ways.values())


@pytest.mark.parametrize("seed", range(4))
def test_the_bot_clears_it_in_one_life(seed):
    session = start("nibbler", seed, random=True)
    bot = Nibbler.bot(session.game.deal.options)
    while not session.game.is_over:
        session.act(bot(session.observe()))
    assert (session.game.status, session.observe()["lives"]) == (Status.WON, 3)
    assert session.game.mode == "random"


def test_a_snake_that_grows_on_every_move_can_clear_its_maze_too(mocker):
    advance = mocker.spy(Trail, "advance")
    rows = random_maze.random_rows(Rng(1), 1)
    route = advance.call_args.args[1]
    game = nibbler(rows, grow_every=1)
    follow(game, route)
    assert game.status is Status.WON


@pytest.mark.parametrize("other", [{"level": 2}, {"maze": "mine.txt"}])
def test_it_cannot_go_with_another_maze(other):
    with pytest.raises(BadOption, match="cannot go with"):
        start("nibbler", random=True, **other)
