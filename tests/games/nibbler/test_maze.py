import json
import re

import pytest

from arcade import BadFile, Status
from arcade.games.nibbler.maze_files import check_maze, write_maze
from arcade.headless import start
from tests.games.nibbler.helpers import RING, TWO_DEAD_ENDS, follow, maze, rows_of, saved

WALLED_IN = ["#######", "#@..#.#", "#######"]


@pytest.mark.parametrize(
    ("rows", "start", "dots"),
    [
        pytest.param(["####", "#..#", "#..#", "####"], (1, 1), 3, id="the first dot"),
        pytest.param(["####", "#..#", "#. #", "####"], (2, 2), 3, id="bare floor"),
        pytest.param(["#####", "#..##", "#...#", "#####"], (3, 2), 4, id="a dead end"),
        pytest.param(["####  ", "#..#  ", "#..###", "######"], (1, 1), 3, id="not outside"),
        pytest.param(["######", "#.#..#", "###..#", "######"], (3, 1), 4, id="most dots"),
    ],
)
def test_an_unmarked_start_is_chosen_from_the_maze_alone(rows, start, dots):
    assert (maze(rows).start, len(maze(rows).dots)) == (start, dots)


def test_the_round_starts_where_check_says_whatever_the_seed(tmp_path):
    path = saved(tmp_path, RING.replace("@", "."))
    report = check_maze(path).data
    assert "@" not in "".join(report["rows"])
    for seed in (1, 2):
        seen = start("nibbler", seed, maze=path).observe()
        assert (seen["snake"], seen["dots_left"]) == ([report["start"]], report["dots"])
        assert "".join(seen["rows"]).count(".") == report["dots"]


@pytest.mark.parametrize(
    ("rows", "cause", "drawing"),
    [
        (WALLED_IN, "the dot at column 5, row 1 cannot be reached", "#@..#X#"),
        (["#####", "#@.@#", "#####"], "column 1, row 1 and column 3, row 1", "#X.X#"),
        (["#####", "#@  #", "#####"], "there is no dot", "#@  #"),
        (["###", "#.#", "###"], "there is no dot", "#.#"),
        (["###", "###"], "there is no dot", "###"),
    ],
)
def test_an_unplayable_maze_is_refused_and_check_marks_the_cell(tmp_path, rows, cause, drawing):
    path = saved(tmp_path, rows)
    with pytest.raises(BadFile, match=f"maze.txt: .*{cause}"):
        start("nibbler", maze=path)
    report = check_maze(path)
    assert report.text.splitlines()[1] == drawing
    assert cause in report.problems[0]
    assert cause in report.data["problems"][0]
    assert (report.data["rows"], report.data["solution"]) == (rows, None)


def test_a_walled_in_dot_proves_that_a_maze_cannot_be_won(tmp_path):
    assert check_maze(saved(tmp_path, WALLED_IN)).data["winnable"] is False


def test_check_gives_a_solution_that_wins(tmp_path):
    path = saved(tmp_path, RING)
    report = check_maze(path)
    assert (report.data["rows"], report.data["winnable"]) == (rows_of(RING), True)
    game = start("nibbler", maze=path).game
    follow(game, report.data["solution"])
    assert game.status is Status.WON


def test_a_maze_that_cannot_be_cleared_can_still_be_played(tmp_path):
    path = saved(tmp_path, TWO_DEAD_ENDS)
    report = check_maze(path)
    assert (report.problems, report.data["problems"]) == ([], [])
    assert (report.data["winnable"], report.data["solution"]) == (False, None)
    assert "#X.@.X#" in report.text
    assert "2 dead ends hold dots" in start("nibbler", maze=path).observe()["warning"]


def test_the_sample_mazes(shared_cases):
    folder = shared_cases / "mazes"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        if "refused" in expected:
            with pytest.raises(BadFile, match=expected["refused"].split()[-1]):
                start("nibbler", maze=folder / name)
        else:
            report = check_maze(str(folder / name)).data
            assert (report["rows"], report["winnable"]) == (expected["rows"], True), name


@pytest.mark.parametrize("rows", [WALLED_IN, TWO_DEAD_ENDS, ["#@ #"], ["@.@"], ["@@.", "@@."]])
@pytest.mark.parametrize(("name", "is_picture"), [("maze.txt", False), ("maze.png", True)])
def test_only_advice_on_a_picture_speaks_of_paint(tmp_path, rows, name, is_picture):
    write_maze(path := str(tmp_path / name), rows_of(rows))
    report = check_maze(path).data
    advice = report["why_unwinnable"] or report["problems"][0]
    assert bool(re.search("(?i)paint|pixel", advice)) == is_picture
    if not report["problems"]:
        assert start("nibbler", maze=path).observe()["warning"] == advice
