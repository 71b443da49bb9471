import pickle
from collections import Counter

import pytest

from arcade import Canvas, Role
from arcade.games.flappy.boxes import BOX, HEIGHT
from arcade.games.flappy.game import Flappy
from arcade.games.flappy.painting import Camera
from arcade.games.flappy.view import CRASH_FRAMES
from arcade.testing import Driver
from tests.games.flappy.helpers import crash_at, drawn, flappy, shown

SIZES = [(80, 22), (81, 58), (119, 31), (132, 41), (160, 46), (200, 58)]
PIPE = {Role.PLANT_LIGHT, Role.PLANT, Role.PLANT_SHADE}
LEFT_PART, LOWER_PART = "▏▎▍▌▋▊▉", "▁▂▃▄▅▆▇"


def covered(canvas, roles):
    """Return how many eighths of each cell of the sky show these roles."""
    camera, eighths = Camera.fitting(canvas.width, canvas.height), Counter()
    for y in range(camera.ceiling, camera.floor):
        for x, (glyph, style) in enumerate(canvas.rows[y]):
            ink = max(LEFT_PART.find(glyph), LOWER_PART.find(glyph)) + 1
            eighths[x, y] = ink * (style.ink in roles) + (8 - ink) * (style.paper in roles)
    return +eighths


def picture(canvas):
    """Return the canvas with a letter for the background of each blank cell."""
    letters = {Role.HERO: "B", Role.PLANT: "p", Role.PLANT_SHADE: "P", Role.CLOUD: "~"}
    letters |= {Role.PLANT_LIGHT: "l", Role.SKYLINE: "#"}
    return [
        "".join(letters.get(style.paper, " ") if glyph == " " else glyph for glyph, style in row)
        for row in canvas.rows
    ]


def test_the_start_shows_the_box_two_pipes_and_a_prompt():
    assert [line.rstrip() for line in picture(drawn(flappy().game))[:20]] == [
        "                                  llpppp                                  llpppp",
        "                                  llpppp                                  llpppp",
        "        ~~~~~~~~                  llpppp                                  llpppp",
        "    ~~~~~~~~~~~~~~~~              llpppp                                  PPPPPP",
        "                                  llpppp",
        "                                  PPPPPP",
        "                                                    ~~~~~~~~",
        "                                                ~~~~~~~~~~~~~~~~",
        "                                                                          PPPPPP",
        "          B•‿•                                                            llpppp",
        "          BBBB                    PPPPPP                                  llpppp",
        "                                  llpppp                                  llpppp",
        "                                  llpppp                                  llpppp",
        "        GET READY                 llpppp                                  llpppp",
        "  flap or click to fly            llpppp                                  llpppp",
        "                                  llpppp                                  llpppp",
        "     #▪#▪#▪#       #▪#▪#       #▪#llpppp             #▪#▪#▪#       #▪#▪#  llpppp",
        "     #▪#▪#▪#       #▪#▪#       #▪#llpppp             #▪#▪#▪#       #▪#▪#  llpppp",
        "#▪#▪##▪#▪#▪####▪#▪##▪#▪##▪#▪#▪##▪#llpppp#▪#▪##▪##▪#▪##▪#▪#▪####▪#▪##▪#▪##▪llpppp",
        "#▪#▪##▪#▪#▪####▪#▪##▪#▪##▪#▪#▪##▪#llpppp#▪#▪##▪##▪#▪##▪#▪#▪####▪#▪##▪#▪##▪llpppp",
    ]


def test_the_prompt_goes_with_the_first_flap():
    assert "GET READY" not in shown(flappy("flap").game)


@pytest.mark.parametrize("size", SIZES)
def test_any_window_shows_a_square_box_and_two_whole_pipes_on_row_boundaries(size):
    canvas = drawn(flappy().game, *size)
    box_rows = Camera.fitting(*size).box_rows
    box, pipes = covered(canvas, {Role.HERO}), covered(canvas, PIPE)
    assert len({x for x, _ in box}) == 2 * box_rows
    assert sum(box.values()) == 8 * 2 * box_rows**2
    columns = Counter(x for x, _ in pipes)
    assert len(columns) >= 2 * 3 * box_rows
    assert set(columns.values()) == {8 * box_rows}


def test_a_window_wider_than_the_world_has_it_in_the_middle():
    row = drawn(flappy().game, 300, 22).rows[0]
    assert [x for x, (_, style) in enumerate(row) if style.paper != Role.PAPER] == [*range(50, 250)]


def test_a_tall_window_shows_the_score_in_block_letters():
    assert [line.strip() for line in drawn(flappy().game, 120, 29).lines()[:3]] == [
        "▄▄▄",
        "█ █",
        "█▄█",
    ]


@pytest.mark.parametrize("size", SIZES[::2])
@pytest.mark.parametrize("depth", [-1, 0, 1])
@pytest.mark.parametrize("side", ["front", "back", "lower end", "upper end"])
def test_what_is_drawn_is_what_collides_to_the_last_unit(size, side, depth):
    game = flappy("flap").game
    box, pipe = game.scene.box, game.scene.next_pipe
    x, y = {
        "front": (box.right - depth, BOX),
        "back": (box.x - pipe.width + depth, BOX),
        "lower end": (box.x, pipe.gap_y - depth),
        "upper end": (box.x, pipe.gap_top - BOX + depth),
    }[side]
    box.y = y
    box_cells = covered(drawn(game, *size), {Role.HERO})
    pipe.x, box.x = x, -BOX
    pipe_cells = covered(drawn(game, *size), PIPE)
    box.x = flappy().game.scene.box.x
    assert bool(box_cells & pipe_cells) is box.intersects(pipe) is (depth > 0)


def test_the_box_moves_by_eighths_of_a_row():
    game, tops = flappy("flap").game, ""
    for eighth in range(1, 8):
        game.scene.box.y = BOX + eighth * BOX // 16
        tops += drawn(game).lines()[15][10]
    assert tops == LOWER_PART


def test_clouds_pass_behind_the_pipes():
    session = flappy(demo="pipes")
    for _ in range(30):
        session.act("tick 11")
        assert covered(drawn(session.game), PIPE) == covered(drawn(session.game, colours=0), PIPE)


@pytest.mark.parametrize("motion", [True, False])
def test_clouds_and_ground_move_unless_motion_is_off(motion):
    game = flappy(demo="pipes").game
    game.scene.pipes = ()
    before = drawn(game, motion=motion).rows
    game.scene.distance += HEIGHT + BOX
    after = drawn(game, motion=motion).rows
    assert (before[:20] != after[:20], before[20:] != after[20:]) == (motion, motion)


def test_a_crash_throws_sparks_for_half_a_second_and_none_lands_on_a_pipe():
    game = crash_at(flappy(), 1).game
    still = drawn(game, motion=False)
    frames = [drawn(game)]
    while game.animate():
        frames.append(drawn(game))
    assert len(frames) == CRASH_FRAMES
    assert len({tuple(frame.lines()) for frame in frames}) > 5
    assert all(covered(frame, PIPE) == covered(still, PIPE) for frame in frames)
    assert not any(
        frame.rows[y][x][0] in "*+·" for frame in frames for x, y in covered(still, PIPE)
    )


def test_with_motion_off_a_crash_has_no_animation():
    game = crash_at(flappy(), 0).game
    assert "*" not in shown(game, motion=False)


def test_drawing_changes_nothing():
    game = crash_at(flappy(), 0).game
    before = pickle.dumps(game)
    drawn(game, motion=False)
    assert pickle.dumps(game) == before


def test_ascii_marks_the_edges_with_plain_glyphs():
    screen = shown(flappy("flap", "tick 7").game, ascii=True)
    assert screen.isascii()
    assert "|" in screen


def test_a_click_anywhere_flaps():
    canvas = drawn(flappy().game)
    assert canvas.click(0, 0) == canvas.click(79, 21) == "flap"
    assert drawn(flappy(demo="pipes").game).click(0, 0) is None


def test_the_icon_shows_a_box_and_pipes():
    canvas = Canvas(16, 5)
    Flappy.draw_icon(canvas)
    assert picture(canvas)[:4] == [
        "        lpP     ",
        "  B•‿•          ",
        "  BBBB       lpP",
        "#     ##lpP# lpP",
    ]


def test_a_hit_on_its_side_cuts_no_notch_in_a_pipe():
    session = flappy("flap", "tick 600")
    assert session.game.scene.hit == "a pipe"
    canvas = drawn(session.game, motion=False)
    edge = max(x for x, _ in covered(canvas, {Role.HERO}))
    solid = covered(canvas, {Role.HERO, *PIPE})
    rows = [y for y in range(20) if solid[edge + 1, y]]
    assert {solid[edge, y] for y in rows} == {8}


@pytest.mark.parametrize("size", SIZES)
def test_the_face_stays_within_the_box_at_any_height(size):
    game = flappy("flap").game
    for game.scene.box.y in range(0, BOX + 1, 150):
        canvas = drawn(game, *size)
        assert sum(glyph in "•●" for row in canvas.rows for glyph, _ in row) == 2
        area = 16 * Camera.fitting(*size).box_rows ** 2
        assert area <= sum(covered(canvas, {Role.HERO}).values()) <= area + canvas.width // 20 + 8


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("height", [0, 2 * BOX, 4 * BOX, 9 * BOX])
def test_the_result_never_hides_the_crash_and_says_game_over_once(size, height):
    driver = Driver("flappy", seed=1)
    driver.resize(*size)
    driver.press("space")
    box = driver.game.scene.box
    box.y, driver.game.scene.next_pipe.x = height, box.right
    driver.wait(3)
    assert driver.screen.count("×") == 2
    assert driver.screen.lower().count("game over") == 1
