import pytest

from arcade import Refused, Status
from arcade.games.nibbler.rules import Crash
from tests.games.nibbler.helpers import RING, follow, nibbler, play, ticks

ROOM = """
    ########
    #......#
    #.@....#
    #......#
    #......#
    ########"""
FORK = """
    #######
    ####..#
    #@...##
    ####..#
    #######"""
SIDE_STREETS = """
    #########
    ####.####
    #@......#
    #####.###
    #########"""
SMALL_LOOP = """
    ######
    #@ #.#
    #  ###
    ######"""


def head(game):
    return game.contest.own.life.snake.head


def test_the_snake_starts_one_cell_long_and_holds_still_until_a_turn():
    game = nibbler(RING)
    before = game.observe()
    ticks(game, 9)
    assert game.observe() == before
    assert (before["snake"], before["rows"][1], game.tick_rate) == ([[1, 1]], "# ....#", 0)
    play(game, "right")
    assert (head(game), game.tick_rate) == ((1, 1), 7)


@pytest.mark.parametrize(
    ("grow_every", "lengths"),
    [(5, [1, 1, 1, 1, 2, 2, 2, 2, 2, 3]), (3, [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]), (0, [1] * 10)],
)
@pytest.mark.parametrize("floor", [".", " "])
def test_the_snake_grows_on_every_nth_move_whether_it_eats_or_not(grow_every, lengths, floor):
    game = nibbler(["#@" + floor * 10 + ".#"], grow_every=grow_every)
    play(game, "right")
    for length in lengths:
        play(game, "tick")
        assert len(game.contest.own.life.snake) == length


def test_each_dot_scores_ten_and_the_last_one_wins():
    game = nibbler(RING)
    follow(game, "RR")
    assert (game.score, game.observe()["dots_left"]) == (20, 9)
    assert game.observe()["rows"][1] == "#   ..#"
    ticks(game, 9)
    assert (game.status, game.score) == (Status.WON, 110)


def test_the_snake_follows_a_bend_by_itself():
    game = nibbler(RING)
    play(game, "right")
    ticks(game, 5)
    assert game.observe()["snake"] == [[5, 2], [5, 1]]


def test_the_snake_waits_at_a_fork_and_waiting_is_not_a_move():
    game = nibbler(FORK)
    play(game, "right")
    ticks(game, 30)
    assert (game.status, game.observe()["snake"]) == (Status.PLAYING, [[4, 2]])
    assert game.tick_rate == 0
    play(game, "up")
    assert game.tick_rate == 7
    play(game, "tick")
    assert game.observe()["snake"] == [[4, 1]]


def test_a_dead_end_is_lost_on_the_next_tick_even_at_one_cell_long():
    game = nibbler(["#####", "#.@.#", "#####"])
    follow(game, "R")
    assert game.status is Status.PLAYING
    follow(game, "L")
    assert (game.status, game.contest.own.life.crash, game.contest.own.lives) == (
        Status.LOST,
        Crash.TRAPPED,
        0,
    )


def test_biting_itself_loses():
    game = nibbler(ROOM, grow_every=1)
    follow(game, "RRDLU")
    assert (game.status, game.contest.own.life.crash) == (Status.LOST, Crash.BITTEN)


def test_the_cell_that_the_tail_is_leaving_is_safe_until_the_snake_grows():
    game = nibbler(SMALL_LOOP)
    play(game, "right")
    ticks(game, 19)
    assert (game.status, len(game.contest.own.life.snake)) == (Status.PLAYING, 4)
    play(game, "tick")
    assert game.contest.own.life.crash is Crash.TRAPPED


def test_a_fork_with_the_body_on_one_side_still_waits():
    game = nibbler(ROOM, grow_every=1)
    follow(game, "URDRU")
    ticks(game, 3)
    assert (game.status, head(game)) == (Status.PLAYING, (4, 1))


def test_a_tick_that_finds_the_body_in_every_open_way_is_lost():
    game = nibbler(["#######", "#.###.#", "#@..###", "#...###", "#######"], grow_every=1)
    follow(game, "DRRUL")
    assert game.contest.own.life.open_ways().keys() == {"left", "down"}
    play(game, "tick")
    assert (game.status, game.contest.own.life.crash) == (Status.LOST, Crash.TRAPPED)


def test_two_quick_turns_both_happen_one_a_step():
    game = nibbler(ROOM)
    follow(game, "R")
    play(game, "up", "left", "tick")
    assert head(game) == (3, 1)
    play(game, "tick")
    assert head(game) == (2, 1)


def test_a_third_turn_does_not_queue():
    game = nibbler(ROOM)
    follow(game, "R")
    play(game, "up", "left", "down")
    ticks(game, 3)
    assert head(game) == (1, 1)


@pytest.mark.parametrize("ignored", ["left", "right"])
def test_the_present_direction_and_its_opposite_are_ignored(ignored):
    game = nibbler(ROOM)
    follow(game, "R")
    play(game, ignored, "down", "tick")
    assert head(game) == (3, 3)


@pytest.mark.parametrize("ignored", ["up", "down"])
def test_the_last_queued_direction_and_its_opposite_are_ignored(ignored):
    game = nibbler(ROOM)
    follow(game, "R")
    play(game, "down", ignored, "left", "tick", "tick")
    assert head(game) == (2, 3)


def test_an_early_turn_is_kept_until_it_is_possible():
    game = nibbler(SIDE_STREETS)
    play(game, "right", "down")
    ticks(game, 5)
    assert head(game) == (5, 3)


def test_a_new_turn_replaces_one_that_has_waited_a_tick():
    game = nibbler(SIDE_STREETS)
    follow(game, "RU")
    play(game, "down")
    ticks(game, 3)
    assert head(game) == (5, 3)


@pytest.mark.parametrize("ignored", ["left", "right", "up"])
def test_an_ignored_press_leaves_a_waiting_turn_alone(ignored):
    game = nibbler(SIDE_STREETS)
    follow(game, "RU")
    play(game, ignored, "tick", "tick")
    assert head(game) == (4, 1)


def test_a_kept_turn_never_reverses_the_snake_after_a_bend():
    game = nibbler(RING)
    follow(game, "RU")
    ticks(game, 4)
    assert (head(game), game.contest.own.life.steering.turns) == ((5, 3), [])


def test_a_turn_into_a_wall_is_ignored_while_standing_still():
    game = nibbler(RING)
    play(game, "up", "left", "tick")
    assert game.contest.own.life.is_holding
    follow(game, "D")
    assert head(game) == (1, 2)


def test_an_open_edge_is_a_tunnel_unless_a_wall_is_opposite():
    game = nibbler(["#.###", ".@#..", "#####"])
    follow(game, "LL")
    assert head(game) == (4, 1)
    game = nibbler(["#.###", ".@#..", "#####"])
    follow(game, "UU")
    assert (head(game), game.contest.own.life.crash) == ((1, 0), Crash.TRAPPED)


def test_an_unknown_action_is_refused():
    with pytest.raises(Refused, match="up, down, left, right, tick"):
        nibbler(RING).update("jump")
