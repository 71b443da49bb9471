from copy import deepcopy
from textwrap import dedent

import pytest

from arcade import Canvas, Look, Rng, block_letters
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import DIRECTIONS
from arcade.games.nibbler.scene import Scene
from arcade.headless import start
from tests.games.nibbler.helpers import (
    RING,
    TWO_DEAD_ENDS,
    drawn,
    follow,
    judged,
    nibbler,
    play,
    saved,
    ticks,
)
from tests.support.driver import Driver

TALL = ["#" * 9, "#@......#", "#.#####.#", "#.#####.#", "#.......#", *["#" * 9] * 8]
HUGE = ["@" + "." * 254, *["." * 255] * 254]


def maze_lines(canvas):
    """Return the lines between the status line and any caption, without their indent."""
    lines = [line for line in canvas.lines() if line.strip(" ░")]
    return dedent("\n".join(lines[1:])).splitlines()


def text(canvas):
    return "\n".join(canvas.lines())


def test_walls_join_up_and_the_snake_shows_its_head_and_bends_without_colour():
    game = nibbler(TALL, grow_every=2)
    follow(game, "RRRRRRDD")
    assert maze_lines(drawn(game)) == [
        "╭───────────────╮",
        "│        ━━─◆─╮▌│",
        "│ • ╭───────╮▐◆▌│",
        "│ • ╰───────╯•^•│",
        "│ • • • • • • • │",
        "╰───────────────╯",
    ]


def test_ascii_loses_only_polish():
    game = nibbler(TALL, grow_every=2)
    follow(game, "RRRRRRDD")
    assert text(drawn(game, ascii=True)).isascii()
    assert text(drawn(game, 160, 46, ascii=True)).isascii()
    assert maze_lines(drawn(game, ascii=True))[1:4] == [
        "|        ~~-@-+ |",
        "| o +-------+ @ |",
        "| o +-------+o^o|",
    ]


def test_cells_are_larger_where_there_is_room():
    game = nibbler(RING, grow_every=2)
    follow(game, "RRRRD")
    assert maze_lines(drawn(game)) == [
        "╭───────────────────────╮",
        "│                 ▂▂▂▂  │",
        "│              ━━━──╮   │",
        "│                 ▆ │   │",
        "│   ●   ╶───────╴  •^•  │",
        "│                 ▝▀▀▀▘ │",
        "│   ●   ●   ●   ●   ●   │",
        "│                       │",
        "╰───────────────────────╯",
    ]


def test_a_tunnel_has_arrows_and_an_edge_that_acts_as_a_wall_is_drawn_as_one():
    game = nibbler(["#####", ".@...", "#.###", "..###", *["#####"] * 9])
    play(game, "left")
    assert maze_lines(drawn(game)) == [
        "─────────────",
        "←━━•‿•• • • →",
        "┬─╴ • ╭──────",
        "│ • • │░░░░░░",
        "╰─────╯░░░░░░",
    ]


def test_the_scene_that_follows_a_snake_matches_one_drawn_afresh():
    rng = Rng(5)
    for grow_every in (0, 1, 2, 5) * 5:
        game = nibbler(["@" + "." * 8, *["." * 9] * 6], grow_every=grow_every)
        for _ in range(60):
            if not game.is_over:
                follow(game, rng.sample(DIRECTIONS, 1))
            if not rng.below(3):
                assert drawn(game).rows == drawn(deepcopy(game)).rows


@pytest.mark.parametrize("grow_every", [1, 1000])
def test_a_huge_maze_scrolls_and_a_step_repaints_only_the_snakes_ends(grow_every, mocker):
    game = nibbler(HUGE, grow_every=grow_every)
    follow(game, ("R" * 200 + "DD" + "L" * 200 + "DD") * 13 + "R" * 100)
    drawn(game)
    paint, row = mocker.spy(Scene, "paint"), mocker.spy(Scene, "row")
    follow(game, "R")
    assert " •<" in text(drawn(game))
    assert paint.call_count <= 4
    assert row.call_count <= 22 + 4


def test_a_maze_of_21_rows_is_whole_in_the_smallest_window():
    game = nibbler(["#####", "#@..#", *["#.#.#"] * 17, "#...#", "#####"])
    play(game, "right")
    lines = maze_lines(drawn(game))
    assert (lines[0], lines[20]) == ("╭───────╮", "╰───────╯")


def test_a_painter_is_told_why_a_maze_cannot_be_cleared_until_play_starts():
    game = nibbler(TWO_DEAD_ENDS)
    assert "│   X  ━━━ •‿•  ●   X   │" in text(drawn(game))
    assert "cannot be cleared in one life (see X): 2 dead ends" in text(drawn(game))
    assert "#X.@.X#" in game.describe()
    follow(game, "R")
    assert "X" not in text(drawn(game)) + game.describe()


def test_a_crash_stays_in_view_for_a_second_and_only_a_later_key_skips_it():
    game = nibbler(TWO_DEAD_ENDS, RING)
    follow(game, "RRR")
    assert "×_×" in text(drawn(game))
    assert "The snake had no way out." in text(drawn(game))
    assert "♥♥♡" in text(drawn(game))
    assert (game.interpret("left"), game.tick_rate) == (None, 1)
    game.play_ms += 500
    play(game, game.interpret("left"))
    assert "Steer to start" in text(drawn(game))
    assert (game.interpret("left"), game.tick_rate, game.effect_length_ms) == ("left", 0, 0)


def test_a_cleared_maze_is_celebrated_and_then_rests():
    game = nibbler(RING, RING)
    play(game, "right")
    ticks(game, 11)
    frames = [text(drawn(game, at=ms)) for ms in range(0, game.effect_length_ms, 33)]
    assert "Test cleared! Speed bonus 44." in frames[0]
    assert len(set(frames)) > 20
    assert drawn(game, at=game.effect_length_ms).rows == drawn(game).rows


def test_the_snake_glides_a_column_at_a_time_and_opens_its_mouth_to_eat():
    game = nibbler(["#########", "#@...  .#", "#########"], grow_every=2)
    follow(game, "RRR")
    period = 1000 // game.tick_rate + 1
    rows = [maze_lines(drawn(game, at=period * n // 4 + 1))[2] for n in range(4)]
    assert [row.index("•<") for row in rows] == [13, 14, 15, 16]
    assert [row.index("━") for row in rows] == [8, 9, 10, 11]
    assert ("+30" in text(drawn(game, at=0)), "+30" in text(drawn(game))) == (True, False)
    follow(game, "R")
    assert "•-" in text(drawn(game))


def test_a_snake_that_waits_at_a_fork_needs_no_frames():
    game = nibbler(["#####", "#...#", "#.#.#", "#.@.#", "##.##", "#...#", "#####"])
    follow(game, "DD")
    assert game.effect_length_ms
    ticks(game, 1)
    assert (game.effect_length_ms, game.tick_rate) == (0, 0)


def test_the_twelfth_maze_ends_in_a_finale_that_comes_to_rest():
    game = nibbler(*[["####", "#@.#", "####"]] * 12)
    follow(game, "R" * 12)
    stars = [text(drawn(game, at=ms)).count("★") for ms in (0, 2500, game.effect_length_ms)]
    assert stars == [0, 6, 12]
    assert block_letters("CHAMPION!")[1] in text(drawn(game))
    assert drawn(game, at=game.effect_length_ms).rows == drawn(game).rows


def test_text_mode_shows_the_maze_and_says_where_the_snake_can_go():
    game = nibbler(RING, RING, grow_every=2)
    follow(game, "RR")
    assert game.describe().splitlines() == [
        "#######",
        "# o>..#",
        "#.###.#",
        "#.....#",
        "#######",
        "Level 1 of 2, Test. 3 lives. Bonus 53.",
        "Score 20. 9 dots left.",
        "Head at column 3, row 1, heading right. Open: right.",
    ]


def test_the_icon_is_a_small_maze():
    canvas = Canvas(16, 5, Look())
    Nibbler.draw_icon(canvas)
    assert canvas.lines()[1] == " │▐╭─◆ •<• • │"


def test_a_click_beside_the_head_steers(tmp_path):
    driver = Driver("nibbler", maze=saved(tmp_path, TALL))
    x, y = driver.find("‿")
    driver.click(x + 4, y - 3)
    assert driver.game.contest.own.life.steering.turns == ["right"]
    driver.click(x + 30, y + 2)
    assert driver.game.contest.own.life.steering.turns == ["right", "down"]


def test_the_first_maze_is_cleared_by_keys_and_the_second_waits():
    driver = Driver("nibbler")
    route = judged(start("nibbler").game.contest.level.maze, 5).route
    for moves, direction in enumerate(route):
        life = driver.game.contest.own.life
        driver.press(direction)
        while life.moves == moves:
            driver.wait(0.1)
    assert "Garden cleared! Speed bonus" in driver.screen
    driver.wait(5)
    assert "Level 2/12" in driver.screen
    assert "Steer to start" in driver.screen


@pytest.mark.parametrize("depth", [1, 8, 15, 17, 40])
def test_the_result_never_hides_the_crash(tmp_path, depth):
    rows = ["#####", "#@..#", *["#.#.#" if y < depth else "###.#" for y in range(max(17, depth))]]
    driver = Driver("nibbler", maze=saved(tmp_path, [*rows, "#####"]))
    driver.press("down")
    driver.wait(20)
    assert "Game over" in driver.screen
    assert "×" in driver.screen


def test_the_ending_says_the_score_and_the_cause_once(tmp_path):
    driver = Driver("nibbler", maze=saved(tmp_path, TWO_DEAD_ENDS))
    driver.press("right")
    driver.wait(9)
    assert [driver.screen.count(words) for words in ("Game over", "Score", "no way out")] == [1] * 3
    assert "no way out" not in text(drawn(driver.game))  # where the result might not cover it


@pytest.mark.parametrize("size", [(80, 22), (20, 9)])
@pytest.mark.parametrize(("ascii", "wall"), [(False, "░"), (True, "#")])
def test_in_monochrome_walls_are_filled(size, ascii, wall):
    game = nibbler(["#######", "#@....#", "#.###.#", "#.....#", "#######"])
    lines = drawn(game, *size, colours=0, ascii=ascii).lines()
    assert sum(wall * 5 in line for line in lines) >= 3
    top = next(line for line in lines if wall * 5 in line)
    assert set(top.strip()) == {wall}


def test_windows_of_two_sizes_scroll_apart():
    alone, watched = nibbler(HUGE), nibbler(HUGE)
    for move in "D" * 24 + "R" * 40 + "U" * 9:
        follow(alone, move)
        follow(watched, move)
        drawn(watched, 200, 60)
        assert drawn(watched).lines() == drawn(alone).lines()
