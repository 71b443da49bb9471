import pickle
from collections import Counter

import pytest

from arcade import Canvas, Look, Role
from arcade.games.flappy.game import Flappy
from arcade.games.flappy.rules.shapes import BOX, HEIGHT
from arcade.games.flappy.scenery import camera_for
from arcade.testing import Driver
from tests.games.flappy.helpers import crash_at, drawn, flappy, fly_to, shown

SIZES = [(80, 22), (81, 58), (119, 31), (132, 41), (160, 46), (200, 58)]
PIPE = {Role.PLANT_LIGHT, Role.PLANT, Role.PLANT_SHADE}
LEFT_PART, LOWER_PART = "▏▎▍▌▋▊▉", "▁▂▃▄▅▆▇"


def covered(canvas, roles):
    """Return how many eighths of each cell of the sky show these roles."""
    camera, eighths = camera_for(canvas.width, canvas.height, canvas.look), Counter()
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
        "                                  llp █▀█                                 llpppp",
        "        ~~~~~~~~                  llp █ █           ~~~~~~~~              llpppp",
        "    ~~~~~~~~~~~~~~~~              llp ▀▀▀       ~~~~~~~~~~~~~~~~          llpppp",
        "                                  llpppp                                  PPPPPP",
        "                                  llpppp",
        "                                  PPPPPP",
        "",
        "",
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
def test_any_window_shows_a_square_box_and_two_whole_pipes_on_row_boundaries(size, monkeypatch):
    monkeypatch.setattr("arcade.games.flappy.view._draw_score", lambda *_: None)
    canvas = drawn(flappy().game, *size)
    box_rows = camera_for(*size, Look()).box_rows
    box, pipes = covered(canvas, {Role.HERO}), covered(canvas, PIPE)
    assert len({x for x, _ in box}) == 2 * box_rows
    assert sum(box.values()) == 8 * 2 * box_rows**2
    columns = Counter(x for x, _ in pipes)
    assert len(columns) >= 2 * 3 * box_rows
    assert set(columns.values()) == {8 * box_rows}


def test_a_window_wider_than_the_world_has_it_in_the_middle():
    row = drawn(flappy().game, 300, 22).rows[0]
    assert [x for x, (_, style) in enumerate(row) if style.paper != Role.PAPER] == [*range(50, 250)]


def test_the_score_is_large_in_every_look():
    def digits(**look):
        return [line.ljust(80)[38:41] for line in drawn(flappy().game, **look).lines()[:3]]

    assert digits() == ["█▀█", "█ █", "▀▀▀"]
    assert digits(colours=0) == digits()
    assert digits(ascii=True) == ["███", "█ █", "█ █"]


def test_a_pipe_flashes_the_score_and_a_new_best_is_announced_and_starred():
    session = fly_to(flappy(), 3)
    game = session.game
    assert drawn(game).rows[0][40][1].paper is Role.ACCENT
    assert drawn(game, motion=False).rows[0][40][1].paper is Role.PANEL
    game.own_best = 3
    assert "★" not in shown(game)
    game.own_best = 2
    assert "NEW BEST!" in shown(game)
    assert "NEW BEST!" in shown(game, motion=False)
    fly_to(session, 4)
    assert "NEW BEST!" not in shown(game)
    assert "★" in drawn(game).lines()[1]


def test_a_flap_gets_a_face_and_a_puff_for_a_moment():
    assert all(mark in shown(flappy("flap", "tick").game) for mark in ("^‿^", "≈"))
    for later in (shown(flappy("flap", "tick 12").game), shown(flappy("flap").game, motion=False)):
        assert "•‿•" in later
        assert "≈" not in later


@pytest.mark.parametrize("look", [{}, {"colours": 0}, {"motion": False}])
def test_a_medal_is_shown_at_the_end(look):
    assert "▀██▄▄██▀" not in shown(crash_at(flappy(), 9).game, **look)
    assert "███BRONZE███" in shown(crash_at(flappy(), 10).game, **look)


@pytest.mark.parametrize("size", SIZES[::2])
@pytest.mark.parametrize("depth", [-1, 0, 1])
@pytest.mark.parametrize("side", ["front", "back", "lower end", "upper end"])
def test_what_is_drawn_is_what_collides_to_the_last_unit(size, side, depth):
    game = flappy("flap", "tick 10").game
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
    game.scene.distance += HEIGHT + 3 * BOX
    after = drawn(game, motion=motion).rows
    assert (before[:20] != after[:20], before[20:] != after[20:]) == (motion, motion)


def test_a_crashed_box_tumbles_to_the_ground_unless_motion_is_off():
    def top(**how):
        return min(y for _, y in covered(drawn(game, **how), {Role.HERO}))

    game = flappy(*["flap"] * 29).game
    assert top(at_ms=0) == top(motion=False) == 0
    assert 0 < top(at_ms=450) < top() == 18
    assert "*" in shown(game, at_ms=150)


@pytest.mark.parametrize("goal", [None, 10])
@pytest.mark.parametrize("score", [0, 10])
def test_an_ending_has_settled_when_its_time_is_up(goal, score):
    session = fly_to(flappy(goal=goal), score)
    game = session.game if session.game.is_over else crash_at(session, score).game
    assert drawn(game, at_ms=400).rows != drawn(game).rows
    assert drawn(game, at_ms=game.effect_length_ms).rows == drawn(game).rows


def test_the_verdict_waits_until_the_box_has_tumbled():
    driver = Driver("flappy", seed=1)
    driver.press("space")
    while not driver.game.is_over:
        driver.wait(0.01)
    for _ in range(20):
        assert any(face in driver.screen for face in ("×_×", "×‾×", "):", ":("))
        driver.wait(0.05)


def test_writing_on_a_hue_takes_the_ink_that_reads_on_it_in_every_theme():
    games = [flappy(two_players=True).game, *(crash_at(flappy(), n).game for n in (10, 25))]
    cells = [cell for game in games for row in drawn(game).rows for cell in row]
    hues = {Role.PINK, Role.ORANGE, Role.MUTED}
    written = {(style.paper, style.ink) for glyph, style in cells if glyph.isalnum()}
    assert {pair for pair in written if pair[0] in hues} == {(hue, Role.PAPER) for hue in hues}


def test_drawing_changes_nothing():
    game = crash_at(flappy(), 0).game
    before = pickle.dumps(game)
    drawn(game, motion=False)
    assert pickle.dumps(game) == before


def test_ascii_marks_the_edges_with_plain_glyphs():
    screen = shown(flappy("flap", "tick 11").game, ascii=True)
    assert screen.replace("█", " ").isascii()  # a full block is sent as a coloured space
    assert ":" in screen.splitlines()[4]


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
    game = flappy("flap", "tick 10").game
    for game.scene.box.y in range(0, BOX + 1, 150):
        canvas = drawn(game, *size)
        assert sum(glyph in "•●" for row in canvas.rows for glyph, _ in row) == 2
        area = 16 * camera_for(*size, Look()).box_rows ** 2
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
