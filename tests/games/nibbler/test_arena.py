import json
from copy import deepcopy

import pytest

from arcade import BadOption, Refused, Rng, Role, Status
from arcade.cli.bot_files import BotFile, processes_ended
from arcade.cli.system import local_profile
from arcade.core.options import settle
from arcade.core.session import Session
from arcade.games.nibbler.arena import AWAY_TICKS, REGROWTH_TICKS, TICKS, Arena, maze_for
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import DIRECTIONS
from arcade.games.nibbler.rules import Crash, Life, Snake
from arcade.headless import start
from arcade.screen.watch import watch_bot
from arcade.store.replay import Replay
from tests.games.nibbler.helpers import drawn
from tests.support.command import run
from tests.support.driver import Driver


def shared(*names, seed=1, has_bots=True, **options):
    return Session.deal_shared(Nibbler, {"arena": True, **options}, seed, names, has_bots=has_bots)


def laid_out(*snakes):
    """Return an arena without bots or growth, with each (heading, cells) as a snake."""
    session = shared(*["Ada", "Bo", "Cy"][: len(snakes)], has_bots=False, **{"grow-every": 0})
    arena = session.game.contest
    for entrant in arena.players:
        arena._turn_to_dots(entrant)
    for entrant, (heading, cells) in zip(arena.players, snakes, strict=True):
        entrant.life, entrant.is_away = Life(arena.board.maze, cells[0], 0), False
        entrant.life.snake, entrant.life.steering.heading = Snake(cells), heading
        entrant.life.moves = 1
        for cell in cells:
            arena.board.put(cell, " ")
            arena._cover(entrant, cell)
    return session


def screen(game, *size, **look):
    return "\n".join(drawn(game, *size, **look).lines())


@pytest.mark.parametrize("seed", range(6))
def test_every_street_has_two_lanes_and_a_larger_maze_keeps_the_smaller(seed):
    smaller = {}
    for snakes in (6, 14, 24, 30):
        maze = maze_for(snakes, seed)
        cells = set(maze.ways)
        assert maze.region((1, 1)) == cells >= set(smaller)
        assert len(cells) > 50 * snakes
        squares = {(x, y) for x, y in cells if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= cells}
        assert {(x + i, y + j) for x, y in squares for i in (0, 1) for j in (0, 1)} == cells
        smaller = cells


@pytest.mark.parametrize(
    ("ada", "bo", "crashes", "scores"),
    [
        (("right", [(3, 1)]), ("left", [(5, 1)]), [Crash.HEAD_ON] * 2, [0, 0]),
        (("right", [(3, 1)]), ("left", [(4, 1)]), [Crash.HEAD_ON] * 2, [0, 0]),
        (
            ("up", [(4, 2)]),
            ("right", [(5, 1), (4, 1), (3, 1)]),
            [Crash.RAN_INTO_RIVAL, None],
            [0, 110],
        ),
        (("up", [(3, 2)]), ("right", [(5, 1), (4, 1), (3, 1)]), [None, None], [0, 10]),
    ],
    ids=["into one cell", "through each other", "into its side", "behind its tail"],
)
def test_who_crashes_follows_the_table_and_only_a_forced_crash_scores(ada, bo, crashes, scores):
    session = laid_out(ada, bo)
    session.act("tick")
    players = session.game.contest.players
    assert [player.life.crash for player in players] == crashes
    assert [player.score for player in players] == scores


def test_a_crashed_snake_turns_to_dots_and_comes_back_short():
    session = laid_out(("right", [(3, 1), (2, 1), (1, 1)]), ("left", [(5, 1)]))
    session.act("tick")
    seen = session.observe()
    assert (seen["snake"], seen["players"][1]["snake"], seen["rows"][1][:7]) == ([], [], "#......")
    assert "You met Bo head on." in screen(session.game)
    session.act("1 left")
    session.act(f"tick {AWAY_TICKS - 1}")
    assert "( )" in screen(session.game)
    session.act("tick")
    assert [len(player["snake"]) for player in session.observe()["players"]] == [1, 1]


def test_an_eaten_dot_comes_back():
    session = laid_out(("down", [(2, 1)]))
    session.act("tick")
    session.act("1 left")
    session.act(f"tick {REGROWTH_TICKS - 1}")
    assert session.observe()["rows"][2][2] == " "
    session.act("tick")
    assert session.observe()["rows"][2][2] == "."


def test_whatever_people_do_no_snake_waits_overlaps_or_comes_back_beside_a_head():
    session, rng, names = shared("Ada"), Rng(3), [f"P{number}" for number in range(12)]
    before = {}
    for _ in range(500):
        seen = session.game.seen_by(name := rng.choice(names))
        if action := seen.interpret(rng.choice(DIRECTIONS)):
            session.act(action if rng.below(8) else f"leave {name}")
        else:
            session.act(f"join {name}")
        session.act("tick")
        view = session.observe()
        snakes = {each["name"]: each["snake"] for each in view["players"] if each["snake"]}
        cells = [(x, y) for snake in snakes.values() for x, y in snake]
        assert len(set(cells)) == len(cells)
        assert {view["rows"][y][x] for x, y in cells} == {" "}
        assert view["dots_left"] == "".join(view["rows"]).count(".")
        heads = {name: snake[0] for name, snake in snakes.items()}
        assert all(heads[name] != before[name] for name in heads.keys() & before.keys())
        for new in heads.keys() - before.keys():
            (x, y), others = heads[new], [head for name, head in heads.items() if name != new]
            assert all(abs(x - other_x) + abs(y - other_y) >= 4 for other_x, other_y in others)
        before = heads


def test_bots_make_a_small_group_up_to_six_and_the_maze_grows_with_the_crowd():
    session = shared("Ada")

    def crowd():
        bots = [standing.is_bot for standing in session.game.standings()]
        return bots.count(False), bots.count(True), len(session.observe()["rows"][0])

    assert crowd() == (1, 5, 29)
    session.act("join Bo Peep")
    assert crowd() == (2, 4, 29)
    assert len(session.game.seen_by("Bo Peep").observe()["snake"]) == 1
    for number in range(28):
        session.act(f"join P{number}")
    assert crowd() == (30, 0, 79)
    with pytest.raises(Refused, match="full"):
        session.act("join Late")
    for number in range(28):
        session.act(f"leave P{number}")
    assert crowd() == (2, 4, 79)


def test_someone_who_comes_back_keeps_their_score():
    session = shared("Ada", "Bo")
    session.act("tick 30")
    score = session.game.seen_by("Bo").score
    session.act("leave Bo")
    assert (session.game.seen_by("Bo").place, session.game.seen_by("Bo").interpret("up")) == (
        (7, 7),
        None,
    )
    session.act("join Bo")
    assert session.game.seen_by("Bo").score == score > 0


@pytest.mark.parametrize(
    "action", ["join Ada", "join", "leave Bo", "2 left", "9 up", "1 tick", "up"]
)
def test_a_shared_arena_refuses_what_makes_no_sense(action):
    session = shared("Ada")
    with pytest.raises(Refused):
        session.act(action)


@pytest.mark.parametrize("action", ["join Bo", "leave player", "2 left"])
def test_a_lone_player_can_only_steer(action):
    with pytest.raises(Refused, match="There is no action"):
        start("nibbler", arena=True).act(action)


@pytest.mark.parametrize("other", [{"random": True}, {"two_players": True}, {"level": 3}])
def test_the_arena_goes_with_no_other_kind_of_round(other):
    with pytest.raises(BadOption, match="cannot go with"):
        start("nibbler", arena=True, **other)


@pytest.mark.parametrize("bots", [0, 3])
def test_bots_are_refused_outside_the_arena(bots):
    with pytest.raises(BadOption, match="add --arena"):
        start("nibbler", bots=bots)


@pytest.mark.parametrize("kind", ["level", "random", "maze", "two-players"])
def test_another_kind_of_round_takes_the_place_of_the_arena_and_its_bots(kind):
    options = settle(Nibbler.options, {"arena": True, "bots": 9}, {kind: 1})
    assert (options["arena"], options["bots"]) == (False, None)


def test_one_log_is_everyones_replay():
    session = shared("Ada")
    for action in ("tick 100", "join Bo", "tick 20", "7 left", "1 up", f"tick {TICKS}"):
        session.act(action)
    for name in ("Ada", "Bo"):
        seen = session.seen_by(name)
        again = Replay.decode(Replay.of(seen).encode(), name).verify(Nibbler)
        assert again.observe() == seen.observe()
        assert again.observe()["players"][0]["name"] == name
        assert again.observe()["place"] == again.game.place[0]


def test_a_saved_round_goes_on_alike():
    session = start("nibbler", arena=True, bots=8, seed=4)
    session.act("left")
    session.act("tick 90")
    twin = Session(Nibbler(session.game.deal))
    twin.restore(json.loads(json.dumps(session.snapshot())))
    copied = deepcopy(twin)
    for each in (session, twin, copied):
        each.act("tick 50")
    assert twin.observe() == copied.observe() == session.observe()
    assert session.game.mode == "arena, bots 8"


def test_each_person_sees_their_own_snake_alone_solid_and_pointed_out():
    session = laid_out(("right", [(5, 2), (4, 2), (3, 2)]), ("right", [(15, 2), (14, 2), (13, 2)]))
    for name, rival, column in (("Ada", "Bo", 9), ("Bo", "Ada", 29)):
        canvas = drawn(session.game.seen_by(name), colours=0)
        assert canvas.lines()[3].index("◆") == column
        assert [glyph for glyph, style in canvas.rows[3][:59] if style.paper is Role.GREEN] == [
            *"─◆ •-"
        ]
        assert "▼ YOU" in canvas.lines()[2][column:]
        assert rival in canvas.lines()[2]
    assert "◆" not in screen(session.game.seen_by("Onlooker"))


def test_the_view_follows_each_person_and_their_line_stays_in_the_table():
    session = shared(*[f"P{number}" for number in range(30)])
    session.act("tick 5")
    for standing in session.game.standings():
        seen = session.game.seen_by(standing.name)
        assert f"{standing.place:>2} {standing.name} " in screen(seen)
        assert ("YOU" in screen(seen)) == bool(seen.observe()["snake"])
        assert screen(seen, ascii=True).replace("·", "").isascii()


def test_a_local_round_waits_for_a_key_and_its_result_and_history_give_the_place():
    driver = Driver("nibbler", arena=True, bots=2, speed=60)
    driver.wait(3)
    assert "Steer to start" in driver.screen
    driver.press("left")
    driver.wait(20)
    assert (driver.game.status, driver.game.observe()["ticks_left"]) == (Status.LOST, 0)
    assert "3rd of 3" in "".join(driver.lines[1:])
    [past] = local_profile().store.history.all("nibbler")
    assert (past.place, past.racers) == (3, 3)


BOTS = {
    "good.py": "from arcade.games.nibbler.bot import ArenaBot\nact = ArenaBot()",
    "never_ticks.py": "def act(observation): return 'left'",
    "sleepy.py": "def act(observation): return 'tick 100'",
    "crashes.py": "def act(seen): return 1/0 if seen['ticks_left'] % 240 == 230 else 'tick'",
    "refused.py": "def act(observation): return 'leave good.py'",
}


@pytest.fixture
def bot_files(tmp_path):
    for name, source in BOTS.items():
        (tmp_path / name).write_text(source)
    return [str(tmp_path / name) for name in reversed(BOTS)]


def test_bots_meet_in_one_round_and_one_that_fails_does_not_stop_the_rest(
    bot_files, tmp_path, mocker
):
    mocker.patch("arcade.games.nibbler.arena.TICKS", 240)
    flags = [word for path in bot_files for word in ("--bot", path)]
    flags += ["--games", 1, "--seed", 1, "--json", "--record", tmp_path / "r.json"]
    ran = run("bot", "nibbler", "--arena", *flags)
    figures = {bot["name"]: bot for bot in ran.json["bots"]}
    assert (ran.status, next(iter(figures)), figures["good.py"]["won"]) == (0, "good.py", 1)
    assert {name for name in figures if figures[name]["stuck"]} == {"crashes.py", "refused.py"}
    assert "crashes.py, line 1" in ran.err
    assert "'leave good.py' was refused" in ran.err
    players = run("replay", tmp_path / "r.json", "--json").json["players"]
    assert {each["name"]: each["score"] for each in players} == {
        name: bot["mean_score"] for name, bot in figures.items() if name != "crashes.py"
    }


def test_bots_are_watched_in_the_arena(bot_files):
    driver = Driver()
    files = {
        name: BotFile(name, path, 10, False)
        for name, path in zip(reversed(BOTS), bot_files, strict=True)
    }
    with processes_ended():
        watch_bot(driver._app, Nibbler, {"arena": True}, 1, files)
        driver.wait(3)
    table = [line.split()[-2] for line in driver.lines[5:20] if line[-3:].strip().isdigit()]
    assert sorted(table) == ["good.py", "never_tick…", "sleepy.py"]


def test_six_snakes_have_six_colours_however_people_come_and_go():
    arena = Arena(["Ben"], 6, 5, seed=1)
    for action in ("join Ada", "join Zoë", "leave Ben"):
        arena.act(action)
        assert sorted(each.colour for each in arena.present) == list(range(6))
