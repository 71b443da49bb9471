import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade import Refused
from tests.games.minesweeper.helpers import board, mines, play

CORNERS = """
    *...
    ....
    ...*"""


def test_a_number_opens_alone():
    assert play(board(CORNERS), "reveal 1 0")["rows"] == ["#1##", "####", "####"]


def test_a_blank_cell_opens_its_region():
    seen = play(board("..*. ..*. ..*."), "reveal 0 0")
    assert seen["rows"] == ["02##", "03##", "02##"]
    assert (seen["status"], seen["score"]) == ("playing", 6)


def test_a_flood_leaves_flags_alone():
    assert play(board("....*."), "flag 2 0", "reveal 0 0")["rows"] == ["00F###"]


def test_a_huge_board_with_one_mine_floods_without_recursion():
    assert play(mines(size="255x255", mines=1), "reveal 0 0")["score"] > 65_000


def test_opening_every_safe_cell_wins_without_flags():
    seen = play(board(CORNERS), "reveal 3 0", "reveal 0 2")
    assert (seen["status"], seen["score"]) == ("won", 10)
    assert seen["rows"] == ["*100", "1111", "001*"]


def test_flagging_every_mine_does_not_win():
    assert play(board(CORNERS), "flag 0 0", "flag 3 2")["status"] == "playing"


def test_a_flag_toggles_and_the_counter_believes_it():
    session = board("*...")
    assert play(session, "flag 1 0", "flag 2 0")["mines_left"] == -1
    assert play(session, "flag 1 0")["rows"] == ["##F#"]


def test_a_loss_shows_the_mines_and_the_wrong_flags():
    seen = play(board("*.*.*"), "flag 0 0", "flag 1 0", "reveal 2 0")
    assert (seen["status"], seen["score"]) == ("lost", 0)
    assert (seen["rows"], seen["wrong_flags"]) == (["FF*#*"], [[1, 0]])


def test_a_chord_opens_all_round_a_satisfied_number():
    seen = play(board("*.* ... ..*"), "reveal 0 1", "flag 0 0", "chord 0 1")
    assert seen["rows"] == ["F2#", "13#", "01#"]


def test_a_chord_with_too_many_flags_is_refused():
    session = board("*.. ... ...")
    play(session, "reveal 1 1", "flag 0 0", "flag 1 0")
    with pytest.raises(Refused, match="needs 1 flag beside it to chord, not 2"):
        session.act("chord 1 1")


def test_a_chord_on_a_wrong_flag_loses_even_as_it_opens_the_other_cells():
    seen = play(board("*. .."), "reveal 1 1", "flag 1 0", "chord 1 1")
    assert (seen["status"], seen["rows"]) == ("lost", ["*F", "11"])


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("reveal 1 0", "open already"),
        ("reveal 3 2", "flagged"),
        ("flag 1 0", "Only a covered cell"),
        ("chord 1 0", "needs 1 flag beside it to chord, not 0"),
        ("chord 2 2", "Only an open number"),
        ("reveal 4 0", "off the board"),
        ("reveal -1 0", "off the board"),
        ("reveal 1", "a column and a row"),
        ("hint 1 1", "no action"),
        ("tick", "no action"),
        ("ordinary", "Only a no-guess round"),
    ],
)
def test_a_refused_action_says_why_and_changes_nothing(action, cause):
    session = board(CORNERS)
    play(session, "reveal 1 0", "flag 3 2")
    before = session.game.snapshot(), session.observe(), [*session.log]
    with pytest.raises(Refused, match=cause):
        session.act(action)
    assert (session.game.snapshot(), session.observe(), session.log) == before


@given(st.integers(0, 2**32), st.integers(0, 4), st.integers(0, 4), st.integers(1, 24))
def test_the_first_click_is_safe_and_opens_a_region_where_there_is_room(seed, x, y, count):
    seen = play(mines(seed, size="5x5", mines=count, debug=True), f"reveal {x} {y}")
    area = (3 if 0 < x < 4 else 2) * (3 if 0 < y < 4 else 2)
    assert seen["status"] != "lost"
    assert "".join(seen["solution"]).count("*") == count
    assert (seen["rows"][y][x] == "0") == (count <= 25 - area)


def test_a_merely_safe_first_click_may_be_a_number():
    shown = {
        play(mines(seed, first_click="safe"), "reveal 4 4")["rows"][4][4] for seed in range(40)
    }
    assert {"0", "1", "2"} <= shown
    assert "*" not in shown


def test_a_refused_first_click_lays_no_mines():
    session = mines(debug=True)
    session.act("flag 0 0")
    with pytest.raises(Refused):
        session.act("reveal 0 0")
    assert session.observe()["solution"] is None


def test_a_seed_always_gives_the_same_board():
    seen = play(mines(7, size="6x3", mines=4, debug=True), "reveal 0 0")
    assert seen["solution"] == ["002*20", "113*31", "1*22*1"]


def test_debug_shows_the_solution_and_unranks_the_round_for_good():
    session = board("*..")
    assert "solution" not in session.observe()
    assert play(session, "debug")["solution"] == ["*10"]
    assert "solution" not in play(session, "debug")
    assert session.game.unranked == mines(debug=True).game.unranked == "debug"


def test_text_mode_numbers_the_columns_and_rows():
    session = board(CORNERS)
    play(session, "reveal 3 0", "flag 0 2", "reveal 0 0")
    assert session.game.describe().splitlines() == [
        "   0 1 2 3",
        "0  * 1 0 0",
        "1  # 1 1 1",
        "2  + # # *",
        "Mines left: 1",
        "Wrong flags: 0 2",
        "Marked with +: 0 2",
    ]


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("3 4", "reveal 3 4"),
        (" F 3  4", "flag 3 4"),
        ("c 3 4", "chord 3 4"),
        *((line, line) for line in ("flag 3 4", "f 3", "3", "3 4 5", "x 3 4", "hint", "")),
    ],
)
def test_text_mode_takes_short_moves(line, action):
    assert board(CORNERS).game.expand(line) == action
