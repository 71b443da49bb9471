import json
from copy import deepcopy

import pytest

from arcade import BadFile, BadOption, Refused, Rng, Role, Seat, Status
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import DIRECTIONS
from arcade.games.nibbler.rules import Crash
from arcade.headless import Session, start
from arcade.store.replay import Replay
from tests.games.nibbler.helpers import DEFAULTS, drawn, duel, nibbler, play, saved
from tests.support.driver import Driver

ROOM = ["#########", "#@.....@#", *["#.......#"] * 3, "#########"]
LOPSIDED = ["############", "#@.........#", "#.###.####.#", "#.....#....#", "###.###.####"]
LOPSIDED += ["###.....####", "############"]
WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def both(game, first, second):
    """Make a move for each letter. A snake with a space is not steered."""
    for one, other in zip(first, second, strict=True):
        turns = [f"{who}{WAYS[way]}" for who, way in (("", one), ("2 ", other)) if way != " "]
        play(game, *turns, "tick")


def crashes(game):
    return [life.crash for life in game.contest.ending.in_play]


def dealt(number=0, **options):
    options = DEFAULTS | {"two-players": True} | options
    return Session.deal(Nibbler, Seat(options, 1, {}, {}, number=number)).game


def test_a_tick_moves_both_and_each_scores_its_own_dots():
    game = duel(ROOM)
    both(game, " R", "LL")
    seen = game.observe()
    assert [(p["name"], p["score"], p["status"], p["snake"]) for p in seen["players"]] == [
        ("Ada", 10, "playing", [[2, 1]]),
        ("Bo", 20, "playing", [[5, 1]]),
    ]
    assert (game.score, seen["snake"], "winner" in seen) == (10, [[2, 1]], False)


def test_the_clock_waits_until_both_have_steered():
    game = duel(ROOM)
    play(game, "right")
    assert game.tick_rate == 0
    assert "Waiting for Bo" in "".join(drawn(game).lines())
    play(game, "2 left")
    assert game.tick_rate == 7


@pytest.mark.parametrize(
    ("grow_every", "first", "second", "expected"),
    [
        pytest.param(5, "RRR", "LLL", [Crash.HEAD_ON] * 2, id="into one cell"),
        pytest.param(5, " RRR", "LLLL", [Crash.HEAD_ON] * 2, id="through each other"),
        pytest.param(5, "RRRRRR", "      ", [Crash.RAN_INTO_RIVAL, None], id="into one at rest"),
        pytest.param(1, "RRRDD", " DLLL", [None, Crash.RAN_INTO_RIVAL], id="into its side"),
        pytest.param(1, "RRDLU", "DDDLL", [Crash.BITTEN, None], id="into itself"),
    ],
)
def test_a_collision_costs_whoever_caused_it_a_life(grow_every, first, second, expected):
    game = duel(ROOM, grow_every)
    both(game, first, second)
    assert crashes(game) == expected
    players = game.observe()["players"]
    assert [player["lives"] for player in players] == [3 - bool(crash) for crash in expected]
    assert [player["snake"] for player in players] == [[[1, 1]], [[7, 1]]]


def test_nobody_gets_the_dot_of_a_head_on_crash():
    game = duel(ROOM)
    both(game, "RRR", "LLL")
    assert (game.observe()["rows"][1], [player.score for player in game.contest.players]) == (
        "#   .   #",
        [20, 20],
    )


@pytest.mark.parametrize(("grow_every", "lives"), [(0, [3, 3]), (1, [2, 3])])
def test_a_rivals_tail_is_safe_only_if_it_is_leaving(grow_every, lives):
    game = duel(["#######", "#@@...#", "#######"], grow_every)
    both(game, "R", "R")
    assert [player.lives for player in game.contest.players] == lives


def test_the_last_dot_ends_the_round_and_more_points_win():
    game = duel(["########", "#.@#@..#", "########"])
    both(game, " L", "RR")
    seen = game.observe()
    assert (seen["winner"], game.verdict, game.status) == ("Bo", "Bo wins!", Status.LOST)
    assert [player["status"] for player in seen["players"]] == ["lost", "won"]
    assert game.match_points() == {"Ada": 0, "Bo": 1}


def test_a_player_with_no_life_left_loses_whatever_the_score():
    game = duel(ROOM)
    both(game, "RRRRRR" * 3, " " * 18)
    assert ([player.score for player in game.contest.players], game.observe()["winner"]) == (
        [50, 0],
        "Bo",
    )
    assert game.results() == ["Ada's snake ran into the other snake.", "That was its last life."]


def test_equal_points_are_a_draw_when_both_are_out():
    game = duel(ROOM)
    both(game, "RRR" * 3, "LLL" * 3)
    assert (game.observe()["winner"], game.match_points()) == (None, {"Ada": 0, "Bo": 0})


def test_the_second_players_actions_need_two_players():
    with pytest.raises(Refused):
        nibbler(["@."]).update("2 left")
    with pytest.raises(Refused, match="2 left"):
        duel(ROOM).update("2 tick")
    with pytest.raises(BadOption, match="alone"):
        Nibbler.bot(DEFAULTS | {"two-players": True})


def outlook(game, player):
    """Return how many dots lie at each distance from a player, and from the other one."""
    maze, (one, other) = game.contest.level.maze, game.contest.level.starts[:: -1 if player else 1]
    far = {cell: steps for steps, ring in enumerate(maze.rings(other)) for cell in ring}
    rings = enumerate(maze.rings(one))
    return sorted((n, far[x, y]) for n, ring in rings for x, y in ring if maze.rows[y][x] == ".")


@pytest.mark.parametrize("options", [*({"level": n} for n in range(2, 13)), {"random": True}])
def test_both_players_face_the_same_distances_to_the_dots(options):
    game = dealt(**options)
    assert outlook(game, 0) == outlook(game, 1)
    assert game.contest.level.starts[0][0] < game.contest.level.starts[1][0]


def test_in_a_lopsided_maze_each_is_nearer_to_as_many_dots_and_they_change_ends(tmp_path):
    path = saved(tmp_path, LOPSIDED)
    game, second = dealt(maze=path), dealt(1, maze=path)
    assert sum((mine < other) - (mine > other) for mine, other in outlook(game, 0)) == 0
    assert second.contest.level.starts == game.contest.level.starts[::-1]


def test_each_round_moves_on_a_maze_but_opens_no_level():
    game, memory = dealt(2, level=11), {}
    assert (game.contest.level_number, dealt(1, level=11).contest.level.title) == (1, "Labyrinth")
    dealt(level=5).keep(Seat(DEFAULTS, 0, memory, memory))
    assert memory == {}


def test_a_maze_with_no_room_for_two_is_refused(tmp_path):
    with pytest.raises(BadFile, match="too small for two"):
        dealt(maze=saved(tmp_path, ["####", "#@.#", "####"]))


@pytest.mark.parametrize("seed", range(6))
def test_saves_replays_and_the_scene_follow_any_play(seed, tmp_path):
    path = saved(tmp_path, ["@......", *["......."] * 5])
    session, rng = start("nibbler", maze=path, two_players=True, grow_every=seed % 3), Rng(seed)
    game = session.game
    while not game.is_over and len(session.log) < 150:
        twin = Session(Nibbler(game.deal))
        twin.restore(json.loads(json.dumps(session.snapshot())))
        turn = rng.sample(("", "2 "), 1)[0] + rng.sample(DIRECTIONS, 1)[0]
        for each in (session, twin):
            each.act(turn)
            each.act(f"tick {1 + seed % 2}")
        assert twin.observe() == session.observe()
        assert drawn(game).rows == drawn(deepcopy(game)).rows
        assert "".join(drawn(game, ascii=True).lines()).isascii()
    Replay.decode(Replay.of(session).encode(), "duel").verify(Nibbler)


def test_each_snake_has_its_colour_and_name_from_the_start():
    canvas = drawn(duel(["#" * 15, "#@...........@#", *["#" * 15] * 9]))
    assert " ▼ Ada " in (labels := "".join(canvas.lines()))
    assert " Bo ▼" in labels
    faces = [style.paper for row in canvas.rows for glyph, style in row if glyph == "‿"]
    assert faces == [Role.GREEN, Role.PINK]


def test_a_wide_name_is_cut_to_twelve_columns():
    game = dealt(friend="蛇" * 20)
    assert "蛇" * 5 + "…" in (screen := "".join(drawn(game).lines()))
    assert "蛇" * 6 not in screen


def test_the_snakes_differ_without_colour():
    game = duel([*ROOM, *["#########"] * 7], grow_every=1)
    both(game, "RR", "LL")
    assert "░━━─◆ •<•>O ○━━━░" in "".join(drawn(game, colours=0).lines())
    assert "#oo>.2%%#" in game.describe()


def test_wasd_steers_one_and_the_arrows_the_other_and_the_match_is_kept(tmp_path):
    path = saved(tmp_path, ["#######", "#@....#", "#.###.#", "#.....#", "#######"])
    driver = Driver("nibbler", maze=path, two_players=True, friend="Bo")
    assert "WASD Ada  ↑←↓→ Bo" in driver.lines[-1]
    driver.press("d", "left")
    assert [life.steering.turns for life in driver.game.contest.in_play] == [
        ["right"],
        ["left"],
    ]
    driver.wait(9)
    assert "A draw" in driver.screen
    assert "Match: Ada 0 - 0 Bo" in driver.screen
