from itertools import pairwise

import pytest

from arcade import Canvas, Role
from arcade.games.minesweeper.game import Minesweeper
from tests.games.minesweeper.helpers import board, click, drawn, mines, picture, play, press, where
from tests.support.driver import Driver

SMALL = "*.... ..... ...** ....."
TALL = " ".join(["*....", *["....."] * 7, "...**", "*...."])


def test_the_board_is_drawn_in_a_frame_with_a_cursor():
    session = board(TALL)
    play(session, "reveal 4 0", "flag 4 8")
    assert [line[34:46] for line in drawn(session).lines()[5:17]] == [
        "╭──────────╮",
        "│ · 1      │",
        "│ 1 1      │",
        *["│          │"] * 5,
        "│     1 2 2│",
        "│ 1 1 1 ·▸⚑│",
        "│ · · · · ·│",
        "╰──────────╯",
    ]


def test_a_ripple_spreads_outwards_and_never_hides_a_number():
    def ring(at_ms):
        canvas = drawn(session, at_ms=at_ms)
        assert canvas.lines() == drawn(session).lines()
        return [y for y, row in enumerate(canvas.rows) for _, ink in row if ink.paper is Role.BLUE]

    session = board(TALL)
    play(session, "reveal 4 0")
    assert max(ring(30)) < min(ring(280))
    assert not ring(session.game.effect_length_ms)
    play(session, "flag 4 8")
    assert (ring(30), session.game.effect_length_ms) == ([], 0)


def test_mines_go_off_one_after_another():
    session = board(TALL)
    play(session, "reveal 0 0")
    shown = ["".join(picture(session, at_ms=ms)).count("✹") for ms in (0, 300, 600, 900)]
    assert shown == [1, 2, 3, 4]
    assert drawn(session, at_ms=session.game.effect_length_ms).rows == drawn(session).rows


@pytest.mark.parametrize("colours", [0, 8, 256])
def test_a_flag_is_a_solid_tile_and_a_three_is_not(colours):
    session = board(" ".join(["**...", "*....", *["....*"] * 9]))
    play(session, "reveal 1 1", "flag 0 0", "flag 4 9")
    canvas = drawn(session, colours=colours)
    papers = [canvas.rows[y][x][1].paper for x, y in (where(canvas, "⚑"), where(canvas, "3"))]
    assert papers == [Role.RED, Role.PAPER]


def test_plain_ascii_without_colour_loses_no_meaning():
    session = board(SMALL)
    play(session, "reveal 4 0", "flag 3 2", "flag 0 3", "reveal 0 0")
    assert [line.split() for line in picture(session, colours=0, ascii=True)] == [
        ["[@]", "1", ".", ".", "."],
        ["#", "1", "1", "2", "2"],
        ["+", "#", "#", "F", "*"],
        ["X", "#", "#", "#", "#"],
    ]


def test_a_cleared_board_shows_every_mine_flagged():
    session = board(TALL)
    play(session, "reveal 4 0", "reveal 1 9", "reveal 2 9", "reveal 3 9", "reveal 4 9")
    assert "".join(picture(session)).count("⚑") == 4
    assert session.game.headline.startswith("Mines 0")


def test_debug_draws_expert_twice_in_80_columns():
    session = mines(difficulty="expert", debug=True)
    seen = play(session, "reveal 4 4")
    lines = [line.strip() for line in drawn(session, ascii=True).lines()[1:17]]
    shown = zip(seen["rows"], seen["solution"], strict=True)
    as_drawn = str.maketrans("#0", ". ")
    assert lines == [f"│{row}│  │{truth}│".translate(as_drawn) for row, truth in shown]


def test_keys_move_the_cursor_within_the_board_and_act_there():
    session = board(SMALL)
    press(session, *["up"] * 9, "jump-right", "reveal", "down", "down", "flag", "left", "flag")
    press(session, "up", "reveal")
    assert [action for _, action in session.log] == [
        "reveal 4 0",
        "flag 4 2",
        "flag 3 2",
        "chord 3 1",
    ]


@pytest.mark.parametrize("size", [(80, 22), (120, 34)])
@pytest.mark.parametrize(
    ("glyph", "button", "action"),
    [
        ("⚑", "left", "reveal 0 9"),
        ("⚑", "right", "flag 0 9"),
        ("⚑", "middle", "chord 0 9"),
        ("1", "left", "chord 1 0"),
    ],
)
def test_the_mouse_opens_flags_and_chords(size, glyph, button, action):
    session = board(TALL)
    play(session, "reveal 4 0", "flag 0 9")
    canvas = drawn(session, *size)
    assert click(session, canvas, *where(canvas, glyph), button) == action


def test_a_hint_takes_the_cursor_to_its_cell_and_lights_its_numbers():
    session = board(SMALL + " ..... .....")
    press(session, "reveal 4 0", "hint")
    [(x, y)] = session.observe()["hint"]["numbers"]
    canvas = drawn(session)
    lit = [glyph for row in canvas.rows for glyph, style in row if style.paper is Role.TEAL]
    assert "".join(lit).strip("▄ ") == session.observe()["rows"][y][x]
    assert "[!]" in "".join(canvas.lines())
    assert picture(session)[-1] == session.observe()["hint"]["why"]
    assert session.game.interpret("flag") == "flag {x} {y}".format(**session.observe()["hint"])


def test_a_replay_scrolls_to_a_hint():
    session = board(" ".join(["*....", *["....."] * 38, "*.*.."]))
    play(session, "reveal 4 0", "flag 0 0", "hint")
    assert session.observe()["hint"]["y"] == 39
    assert "!" in "".join(picture(session)[:-2])


def test_a_large_board_scrolls_to_the_last_action_and_clicks_follow():
    session = mines(size="255x255")
    play(session, "flag 250 254")
    canvas = drawn(session)
    assert click(session, canvas, *where(canvas, "⚑"), "right") == "flag 250 254"
    assert "216-254, 239-254" in "".join(canvas.lines())


def test_the_mouse_scrolls_by_the_frame_and_never_by_a_move():
    session = mines(size="100x16")
    canvas = drawn(session)
    play(session, click(session, canvas, 1, 1, "right"))
    assert where(drawn(session), "⚑") == (2, 1)
    press(session, canvas.click(*where(canvas, "◀")))
    assert where(drawn(session), "⚑")[0] > 30


def test_walking_across_a_large_board_seldom_redraws_more_than_two_cells():
    session = mines(size="255x255")
    frames = []
    for _ in range(100):
        press(session, "right")
        frames.append(drawn(session).lines())
    changed = [sum(map(str.__ne__, *pair)) for pair in pairwise(frames)]
    assert min(changed) >= 1
    assert changed.count(1) >= 93


@pytest.mark.parametrize(("size", "columns"), [((80, 22), 2), ((160, 46), 4), ((200, 58), 6)])
def test_cells_grow_with_the_window(size, columns):
    session = mines(difficulty="expert")
    play(session, "flag 0 0", "flag 1 0", "flag 9 9")
    line = next(line for line in drawn(session, *size).lines() if "⚑" in line)
    assert line.rindex("⚑") - line.index("⚑") == columns


@pytest.mark.parametrize("size", ["2x5", "9x9", "16x16", "30x16", "1x255", "255x1", "60x60"])
@pytest.mark.parametrize("debug", [False, True])
def test_every_shape_leaves_room_for_the_result(size, debug):
    session = mines(size=size, debug=debug)
    play(session, "odds", "hint", "flag 0 0")
    canvas = drawn(session)
    assert where(canvas, "⚑")[1] < canvas.result_row <= 18


def test_the_result_leaves_the_fatal_cell_in_view_however_far_off_a_safe_one_is():
    session = board(" ".join(["*..", "...", "...", "*.*", *["..*"] * 60]))
    play(session, "reveal 2 0", "reveal 2 63")
    canvas = drawn(session)
    assert session.game.adviser.marked[1] < 10
    assert where(canvas, "▸✹")[1] < canvas.result_row


def test_expert_drops_its_frame_rather_than_scroll():
    assert sum("·" in line for line in drawn(mines(difficulty="expert"), 80, 20).lines()) == 16


def test_the_largest_cells_hold_pictures():
    session = board("*..*")
    play(session, "reveal 1 0", "flag 0 0")
    assert [line.ljust(80)[24:38] for line in drawn(session).lines()[9:12]] == [
        " ▄▄        ▄  ",
        " ████▀    ▀█  ",
        " █        ▄█▄ ",
    ]


@pytest.mark.parametrize(("width", "height"), Minesweeper.icon_sizes)
def test_the_icon_fills_its_canvas(width, height):
    canvas = Canvas(width, height)
    Minesweeper.draw_icon(canvas)
    assert all(len(line) >= width - 2 for line in canvas.lines())


def test_the_result_starts_below_the_whole_of_a_beginner_board():
    canvas = drawn(mines())
    assert max(y for y, line in enumerate(canvas.lines()) if "·   ·" in line) < canvas.result_row


@pytest.mark.parametrize("deal", [mines, lambda: mines(debug=True), lambda: board(SMALL)])
def test_how_to_move_is_said_until_the_first_click(deal):
    session = deal()
    press(session, "left")
    assert "Move with the arrow keys" in "".join(picture(session))
    press(session, "flag")
    assert "Move with" not in "".join(picture(session))


def test_help_explains_the_key_for_an_ordinary_board():
    driver = Driver("minesweeper")
    driver.press("?")
    assert "ordinary board" in driver.screen


def test_drawing_changes_nothing_that_is_saved_or_observed():
    session = board(SMALL + " ..... .....")
    for action in ("reveal 4 0", "hint", "odds", "debug", "flag 0 0"):
        session.act(action)
        before = session.game.snapshot(), session.observe()
        drawn(session)
        assert (session.game.snapshot(), session.observe()) == before


@pytest.mark.parametrize("moves", [[], ["left"] * 4])
def test_among_odds_the_cursor_has_no_colour_of_risk(moves):
    session = board(TALL)
    press(session, "reveal 4 0", "odds", *moves)
    papers = [style.paper for row in drawn(session).rows for _, style in row]
    assert (papers.count(Role.TEXT), papers.count(Role.ACCENT)) == (2, 0)
