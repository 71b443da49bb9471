import copy
import json
import pickle
import weakref

import pytest
from PIL import Image

from arcade import BadFile, BadOption, Deal, Rng, Seat, Status
from arcade.games.nibbler.bot import play_by_eye
from arcade.games.nibbler.campaign import CAMPAIGN, CHECKSUM, checksum_of, reach, reached
from arcade.games.nibbler.contest import Solo
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import DIRECTIONS
from arcade.games.nibbler.scene import Scene
from arcade.headless import Session, start
from tests.games.edits import needs_shipped_maze
from tests.games.nibbler.helpers import (
    DEFAULTS,
    RING,
    TWO_DEAD_ENDS,
    drawn,
    follow,
    judged,
    level,
    nibbler,
    play,
    saved,
    ticks,
)

SHORT = ["#####", "#@..#", "#####"]


def played_by_the_bot(session):
    bot = Nibbler.bot(session.game.deal.options)
    while not session.game.is_over:
        session.act(bot(session.observe()))
    return session.game


def daily(seed):
    return Session.deal(Nibbler, Seat(DEFAULTS, seed, {}, {}, daily=True))


@needs_shipped_maze
def test_the_solvers_route_clears_every_shipped_maze():
    game = start("nibbler").game
    for number, stage in enumerate(game.contest.levels, 1):
        assert game.contest.level_number == number
        follow(game, judged(stage.maze, 5).route)
    assert (game.status, game.contest.own.lives) == (Status.WON, 3)


@needs_shipped_maze
def test_the_shipped_mazes_differ_fit_the_window_and_speed_up():
    levels = start("nibbler").game.contest.levels
    scenes = [Scene(stage.maze.rows) for stage in levels]
    assert len({stage.maze.rows for stage in levels}) == len(levels) >= 10
    assert len({(stage.walls, stage.dots) for stage in levels}) == len(levels)
    assert all(scene.width < 40 and scene.height < 20 for scene in scenes)
    assert sum(bool(scene.left or scene.top) for scene in scenes) >= 3
    assert all(len(exits) > 1 for stage in levels for exits in stage.maze.ways.values())
    assert [stage.speed for stage in levels] == sorted(stage.speed for stage in levels)
    assert checksum_of(levels) == CHECKSUM, "a picture changed: update CHECKSUM in campaign.py"


def a_novice_clears(stage, rng):
    solo = Solo([stage], 1, 5, is_own_maze=True)
    play_by_eye(solo, rng)
    return solo.has_won(solo.own)


def test_the_daily_par_is_the_same_each_time_and_under_the_solvers_score():
    session = daily(3)
    par = Nibbler.par(session.game.deal)
    assert par == Nibbler.par(daily(3).game.deal) != Nibbler.par(daily(4).game.deal)
    assert 0.75 < par / played_by_the_bot(session).score < 0.97


def test_a_lucky_run_of_random_keys_falls_short_of_the_daily_par():
    game, rng = daily(16).game, Rng(1618)  # the luckiest of 600 runs
    while not game.is_over:
        game.update(rng.choice(list(DIRECTIONS)))
        game.update("tick")
    assert 6400 < game.score < Nibbler.par(game.deal)


@needs_shipped_maze
def test_a_novice_clears_the_first_maze_in_one_life_but_not_the_last():
    levels, rng = start("nibbler").game.contest.levels, Rng(1)
    first, last = (sum(a_novice_clears(levels[n], rng) for _ in range(40)) for n in (0, -1))
    assert first >= 34
    assert last <= 8


def test_after_a_death_eaten_dots_stay_eaten_and_the_snake_waits_short_again():
    game = nibbler(TWO_DEAD_ENDS, RING, grow_every=1)
    follow(game, "RRR")
    ticks(game, 60)
    seen = game.observe()
    assert (seen["lives"], seen["snake"], seen["rows"][1]) == (2, [[3, 1]], "#..   #")
    follow(game, "LL")
    assert game.observe()["level"] == 2


def test_the_third_death_ends_the_round():
    game = nibbler(TWO_DEAD_ENDS, RING)
    follow(game, "RRR" * 3)
    assert (game.status, game.contest.own.lives) == (Status.LOST, 0)
    assert game.results() == ["The snake had no way out. It was 1 cell long."]


def test_a_new_level_holds_still_and_the_last_one_wins():
    game = nibbler(SHORT, SHORT)
    play(game, "right")
    ticks(game, 100)
    assert (game.status, game.contest.level_number, game.tick_rate) == (Status.PLAYING, 2, 0)
    follow(game, "RR")
    assert game.status is Status.WON
    assert game.share() == "🟩🟩 2 of 2 mazes, 56 points, 3 lives left"


@pytest.mark.parametrize(("waited", "bonus"), [(0, 8), (3, 5), (50, 0)])
def test_the_bonus_falls_with_every_tick_once_the_snake_has_set_off(waited, bonus):
    game = nibbler(["####", "##.#", "#@.#", "## #", "####"], RING)
    ticks(game, 20)
    follow(game, "R")
    ticks(game, waited)
    follow(game, "U")
    assert game.score == 20 + bonus


def test_levels_that_were_reached_stay_open():
    memory, option = {}, Nibbler.options[0]
    assert Nibbler.menu_option(option, memory).high == 1
    game = nibbler(SHORT, SHORT, SHORT)
    follow(game, "RR")
    game.keep(Seat(DEFAULTS, 0, memory, memory))
    nibbler(SHORT, SHORT).keep(Seat(DEFAULTS, 0, memory, memory))
    assert Nibbler.menu_option(option, memory).high == 2


def test_options_choose_the_level_and_the_speed(tmp_path):
    game = start("nibbler", level=5, speed=20).game
    play(game, "left")
    assert (game.contest.level.title, game.tick_rate) == (CAMPAIGN[4].title, 20)
    with pytest.raises(BadOption, match="cannot go with maze"):
        start("nibbler", level=5, maze=saved(tmp_path, RING))


@needs_shipped_maze
def test_unlike_rounds_have_unlike_modes(tmp_path):
    modes = [start("nibbler", **options).game.mode for options in ({}, {"level": 2}, {"speed": 9})]
    assert modes == ["campaign", "campaign, level 2", "campaign, speed 9"]
    one, other = (start("nibbler", maze=saved(tmp_path, rows)).game.mode for rows in (RING, SHORT))
    assert one != other
    assert one.startswith("maze.txt ")


def test_repainting_the_first_picture_changes_the_next_round(tmp_path, monkeypatch):
    picture = Image.new("L", (5, 3))
    picture.paste(255, (1, 1, 4, 2))
    picture.save(tmp_path / "testpic.gif")
    repainted = CAMPAIGN[0]._replace(picture=str(tmp_path / "testpic.gif"))
    monkeypatch.setattr("arcade.games.nibbler.dealing.CAMPAIGN", (repainted, *CAMPAIGN[1:]))
    game = start("nibbler").game
    assert game.observe()["rows"] == ["#####", "# ..#", "#####"]
    assert game.mode != "campaign"


def test_a_daily_round_of_repainted_mazes_is_not_ranked():
    assert {daily(seed).game.unranked for seed in range(12)} == {""}
    deal = daily(1).game.deal
    rows = deal.material["levels"][2]["rows"]
    rows[:] = "/".join(rows).replace(".", " ", 1).split("/")
    assert Nibbler(deal).unranked == "repainted mazes"


def test_the_daily_round_follows_its_seed_and_can_be_won():
    assert daily(1).game.material == daily(1).game.material
    assert len({json.dumps(daily(seed).game.material) for seed in range(6)}) == 6
    game = played_by_the_bot(daily(1))
    assert game.share().startswith("🟩🟩🟩 3 of 3 mazes")


@needs_shipped_maze
def test_the_bot_clears_the_campaign_without_losing_a_life():
    game = played_by_the_bot(start("nibbler"))
    assert (game.status, game.contest.own.lives) == (Status.WON, 3)


@pytest.mark.parametrize("grow_every", [0, 5])
def test_the_bot_finishes_a_maze_that_cannot_be_won(tmp_path, monkeypatch, grow_every):
    monkeypatch.setattr("arcade.games.nibbler.solver.BEAM_STEPS", 100)
    session = start("nibbler", maze=saved(tmp_path, TWO_DEAD_ENDS), grow_every=grow_every)
    game = played_by_the_bot(session)
    assert (game.status, game.score) == (Status.LOST, 20)


def test_the_bot_can_take_over_in_mid_life():
    session = start("nibbler", level=12)
    follow(session.game, judged(session.game.contest.level.maze, 5).route[:203])
    assert played_by_the_bot(session).contest.own.lives == 3


def test_a_restored_round_goes_on_exactly_as_the_saved_one():
    session = Session(nibbler(SHORT, RING, grow_every=2))
    for action in ("right", "tick 2", "right", "tick", "up", "tick"):
        session.act(action)
    twin = Session(Nibbler(session.game.deal))
    twin.restore(json.loads(json.dumps(session.snapshot())))
    for action in ["down", *["tick"] * 9]:
        assert twin.observe() == session.observe()
        session.act(action)
        twin.act(action)
    assert (twin.game.status, twin.game.score) == (Status.WON, session.game.score)


@pytest.mark.parametrize(
    "material",
    [
        {},
        {"kind": "maze", "levels": []},
        {"kind": "maze", "levels": [level(RING)] * 13},
        {"kind": [], "levels": [level(RING)]},
        *(
            {"kind": "maze", "levels": [level(RING) | change]}
            for change in (
                {"rows": ["@.", "."]},
                {"rows": ["@" + "." * 255]},
                {"rows": ["@."] + [".."] * 255},
                {"rows": ["@.\x1b."]},
                {"rows": ["@.@"]},
                {"rows": ["@ "]},
                {"rows": [1]},
                {"rows": "@."},
                {"speed": 0},
                {"colours": ["BLUE", "__class__"]},
                {"title": None},
            )
        ),
    ],
)
def test_bad_material_from_a_replay_is_rejected(material):
    with pytest.raises(ValueError, match=r"maze|level"):
        Nibbler(Deal(DEFAULTS, 0, material))


def test_the_levels_reached_belong_to_the_player():
    shared, game = {"reached": 1}, nibbler(SHORT, SHORT, SHORT)
    follow(game, "RR")
    seat = Seat(DEFAULTS, 0, shared, {})
    game.keep(seat)
    assert (reached(shared), reached(seat.own_memory)) == (1, 2)


def test_the_facts_the_progress_and_the_squares_of_a_round():
    game = nibbler(SHORT, TWO_DEAD_ENDS, RING, RING, grow_every=1)
    follow(game, "RR" + "RR")
    assert (game.round_facts(), game.fraction_done) == ({"level": 2, "length": 3}, 1.5 / 4)
    follow(game, "R" + "RRR" * 2)
    assert game.share().startswith("🟩🟥⬜⬜ 1 of 4 mazes")


def test_a_turn_into_a_trap_is_remarked_on_even_if_it_is_pressed_early():
    game = nibbler(["########", "#@.....#", "#.## #.#", "#.####.#", "#......#", "########"])
    assert game.remark_on("right") is None
    follow(game, "R")
    before = pickle.dumps(game.contest.own.life.steering), game.observe()
    remark = game.remark_on("down")
    assert (remark.text, remark.is_fatal) == ("Turning down leaves the snake no way out.", True)
    assert (pickle.dumps(game.contest.own.life.steering), game.observe()) == before
    follow(game, "RRR")
    assert game.remark_on("down") is None


def test_a_round_is_copied_whole_and_freed_without_the_collector():
    game = nibbler(RING)
    follow(game, "R")
    drawn(game)
    twin = copy.deepcopy(game)
    follow(twin, "R")
    assert (game.score, twin.score, twin.contest.board.maze is game.contest.board.maze) == (
        10,
        20,
        True,
    )
    gone = weakref.ref(game)
    del game
    assert gone() is None


def test_two_arcades_that_open_levels_at_one_moment_keep_the_higher():
    ahead, behind = {"reached": 2}, {"reached": 2}  # what each has read
    reach(ahead, 5)
    reach(behind, 3)
    assert reached(ahead | behind) == reached(behind | ahead) == 5


@pytest.mark.parametrize(
    ("memory", "level"),
    [
        ({"reached": 4}, 4),
        ({"reached": 4, "reached 2": True}, 4),
        ({"reached": 99}, 12),
        ({"reached": "9", "reached 3": True}, 3),
        ({"reached": [9], "reached 7": "no"}, 1),
    ],
)
def test_a_stored_level_of_the_wrong_shape_is_passed_over(memory, level):
    assert reached(memory) == level


def test_looking_changes_nothing_and_a_round_can_be_pickled_at_any_point(mocker):
    game = nibbler(TWO_DEAD_ENDS, RING, grow_every=1)
    solver = mocker.patch("arcade.games.nibbler.solver.why_unwinnable", return_value=None)
    assert "2 dead ends" in game.observe()["warning"]
    for action in ["right", *["tick"] * 30]:
        play(game, action)
        before = pickle.dumps(game)
        seen = game.observe(), drawn(game).lines(), drawn(game, 160, 46).lines()
        assert pickle.dumps(game) == before
        twin = pickle.loads(before)
        assert (twin.observe(), drawn(twin).lines(), drawn(twin, 160, 46).lines()) == seen
    solver.assert_not_called()


def test_a_refusal_names_the_options_or_the_file_at_fault(tmp_path):
    with pytest.raises(BadOption) as refusal:
        start("nibbler", level=5, random=True)
    assert refusal.value.about == ["level", "random"]
    path = saved(tmp_path, ["####", "#@.#", "####"])
    with pytest.raises(BadFile) as bad_file:
        start("nibbler", maze=path, two_players=True)
    assert bad_file.value.path == path
