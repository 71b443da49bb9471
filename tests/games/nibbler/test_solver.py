from copy import deepcopy

import pytest

from arcade import Rng, Status
from arcade.games.nibbler.maze import START, Maze, marked
from arcade.games.nibbler.searches import GreedySearch, Trail, finish
from arcade.games.nibbler.solver import find_route, why_unwinnable
from tests.games.nibbler.helpers import follow, judged, maze, nibbler


def wins(rows, route, grow_every=5):
    game = nibbler(marked(rows, [Maze(rows).start], START), grow_every=grow_every)
    follow(game, route[:-1])
    assert not game.is_over
    follow(game, route[-1:])
    return game.status is Status.WON


def can_be_won(maze, grow_every):
    """Try every turn in every position, with the game's own rules and none of the solver's."""
    first = nibbler(marked(maze.rows, [maze.start], START), grow_every=grow_every).contest
    untried, seen = [first], set()
    while untried:
        before = untried.pop()
        for turn in before.own.life.open_ways():
            run = deepcopy(before, {id(first.level): first.level})  # the level never changes
            run.act(turn)
            run.tick()
            if not run.board.dots_left:
                return True
            position = (*run.board.rows, *run.own.life.snake, turn, run.own.life.grows_in)
            if not run.is_over and position not in seen:
                seen.add(position)
                untried.append(run)
    return False


def random_mazes(count, seed):
    """Yield small playable mazes, with tunnels, bare floor and sides as short as one cell."""
    rng = Rng(seed)
    while count:
        width, height = rng.between(1, 5), rng.between(1, 4)
        rows = ["".join("####..... "[rng.below(10)] for _ in range(width)) for _ in range(height)]
        if rng.below(2):
            rows = [row + "#" for row in [*rows, "#" * width]]
        if rng.below(4):
            rows = marked(rows, [(rng.below(width), rng.below(height))], START)
        if not Maze(rows).flaws():
            count -= 1
            yield Maze(rows)


def pillars(side):
    inside = ["." * (side - 2), ".#" * (side // 2 - 1) + "."] * (side // 2)
    return ["#" * side, *(f"#{row}#" for row in inside[:-1]), "#" * side]


@pytest.mark.parametrize("grow_every", [0, 1, 2, 5])
def test_the_verdict_agrees_with_trying_every_turn(grow_every):
    answers = set()
    for small in random_mazes(40, seed=grow_every):
        verdict = judged(small, grow_every)
        if verdict.route:
            assert wins(small.rows, verdict.route, grow_every), small.rows
        else:
            assert verdict.proof, small.rows
            assert not can_be_won(small, grow_every), small.rows
        assert why_unwinnable(small, grow_every) == verdict.proof
        answers.add(verdict.winnable)
    assert answers == {True, False}


def test_every_route_of_the_beam_search_obeys_the_rules(mocker):
    mocker.patch.multiple("arcade.games.nibbler.solver", GLANCE_STEPS=0, BEAM_STEPS=300)
    outcomes = []
    for small in random_mazes(60, 9):
        finish(find_route(trail := Trail(small, 3)))
        outcomes += [] if trail.dots else [wins(small.rows, trail.route, 3)]
    assert len(outcomes) > 30
    assert all(outcomes)


def test_one_dead_end_is_left_for_last_and_the_start_may_be_in_another():
    rows = ["#########", "#@.....##", "###.#...#", "###...###", "#########"]
    assert judged(Maze(rows), 5).route[-1] == "right"


def test_a_dead_end_without_dots_is_no_obstacle():
    assert judged(maze(["#######", "#  @..#", "#######"]), 5).winnable


def test_a_dead_end_that_forks_is_two():
    proof = judged(maze(["#####", "#@..#", "##.##", "#####"]), 5).proof
    assert proof.cells == [(3, 1), (2, 2)]


def test_loops_too_small_to_turn_round_in_are_proved_so():
    corridor = "." * 30
    rows = ["#" * 67, f"#..{corridor}@{corridor}..#", "#.." + "#" * 61 + "..#", "#" * 67]
    assert "the best of all routes leaves 34 dots" in judged(Maze(rows), 5).proof.message
    assert judged(Maze(rows), 0).winnable


def test_a_tight_maze_needs_the_beam_search_after_one_greedy_one(mocker):
    greedy = mocker.spy(GreedySearch, "run")
    route = judged(Maze(pillars(15)), 5).route
    assert greedy.call_count == 1
    assert wins(pillars(15), route)


def test_a_large_open_maze_is_solved():
    rows = ["." * 60] * 60
    assert wins(rows, judged(Maze(rows), 5).route)


def test_a_search_that_gives_up_claims_nothing(monkeypatch):
    monkeypatch.setattr("arcade.games.nibbler.solver.GREEDY_STEPS", 1000)
    assert judged(Maze(pillars(61)), 5).winnable is None


def test_a_round_does_not_wait_for_a_search_that_could_never_end(mocker):
    mocker.patch("arcade.games.nibbler.solver.GLANCE_STEPS", 0)
    moves = mocker.spy(Trail, "bit")
    assert why_unwinnable(Maze(pillars(21)), 5) is None
    assert 0 < moves.call_count < 20_000
