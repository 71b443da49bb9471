import re

import pytest

from arcade.games.minesweeper import hints
from arcade.games.minesweeper.solver import counting
from tests.games.minesweeper.helpers import board, mines, play, press

REASONS = {
    ("1### 1#3# 12##", 3, (1, 1), "mine"): "The 1 touches just 1 covered cell",
    ("1### 1F3# 12##", 3, (1, 0), "safe"): "The 1 already touches 1 known mine",
    ("12## 1F3# 12##", 3, (2, 0), "mine"): (
        "The 2 touches 1 known mine and just 1 other covered cell"
    ),
    ("0#1#", 1, (1, 0), "safe"): "The blank cell beside it touches no mine",
    ("1### 1#3# ####", 3, (0, 2), "safe"): (
        "The upper 1 needs 1 mine in cells that it shares with the lower 1, which needs only 1"
    ),
    ("1### 2#4# #1##", 5, (2, 2), "safe"): (
        "The 2 needs 2 mines and, with just 1 other cell, must share 1 with the 1, "
        "which needs only 1"
    ),
    ("001## 012## 12F4# #####", 6, (2, 3), "safe"): (
        "The 1 needs 1 mine in cells that it shares with the 2, which needs only 1 more"
    ),
    ("1### 3#4# ####", 5, (0, 2), "mine"): (
        "The 3 needs 3 mines, can share only 1 with the 1 and has just 2 other cells"
    ),
    ("##10 ##21 ####", 3, (1, 2), "safe"): (
        "With a mine here, nothing satisfies the 1, 2 and 1 together"
    ),
    ("#### ##3# ####", 6, (0, 0), "mine"): (
        "Without a mine here, the numbers cannot be met with exactly 6 mines left"
    ),
    ("#FF1 FF31 F310", 5, (0, 0), "safe"): (
        "The numbers already account for every mine on the board"
    ),
}


@pytest.mark.parametrize(("case", "reason"), REASONS.items())
def test_a_hint_gives_the_simplest_reason_with_the_real_counts(case, reason):
    rows, count, place, kind = case
    why = f"{reason}, so this cell is {'safe' if kind == 'safe' else 'a mine'}."
    assert hints.simplest(rows.split(), count)[:3] == (place, kind, why)


def test_a_wrong_flag_comes_before_a_simpler_deduction():
    hint = hints.simplest(["1F##", "1#3#", "12##"], 3)
    assert (hint.point, hint.kind) == ((1, 0), "safe")
    assert hint.why.endswith("so this flag is wrong.")


def test_a_guess_is_called_one_and_is_the_safest():
    hint = hints.simplest(["#####", "1####"], 2)
    assert (hint.kind, hint.point[0] >= 2) == ("guess", True)
    assert hint.why == "Only a guess is left, and this is the best: its chance of a mine is 17%."


def test_a_guess_admits_when_the_position_was_too_big_to_count(mocker):
    mocker.patch.object(counting, "STEPS", 0)
    assert "too big to count" in hints.simplest(["#1#"], 1).why


def test_before_the_first_click_the_hint_is_that_it_is_safe():
    hint = play(mines(), "hint")["hint"]
    assert (hint["x"], hint["y"], hint["kind"]) == (4, 4, "safe")


def test_the_first_click_on_a_loaded_board_is_a_guess():
    assert play(board("*... ...."), "hint")["hint"]["kind"] == "guess"


def test_asking_again_moves_on_from_a_mine_to_a_safe_cell():
    session = board("..*.. ..... *...*")
    play(session, "reveal 0 0", "reveal 2 1", "reveal 1 2", "reveal 2 2")
    assert [play(session, "hint")["hint"]["kind"] for _ in range(3)] == ["mine", "safe", "safe"]


@pytest.mark.parametrize("question", ["hint", "odds"])
def test_only_the_reply_to_a_question_carries_its_key(question):
    session = mines(difficulty="expert")
    assert question not in play(session, "reveal 4 4")
    for action in {"hint", "odds", "flag 29 15", "debug"} - {question}:
        assert question in play(session, question)
        assert question not in play(session, action)


def test_a_hint_unranks_the_round_and_is_worked_out_once(mocker):
    search = mocker.spy(hints, "simplest")
    session = board("*... ....")
    press(session, "hint")
    assert (session.game.unranked, search.call_count) == ("hints", 1)
    assert session.observe() == session.observe()
    assert search.call_count == 1


@pytest.mark.parametrize("flags", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_following_hints_alone_wins_a_no_guess_board(seed, flags):
    session = mines(seed, size="12x10", mines=28, no_guess=True, debug=True)
    while not session.game.is_over:
        seen = play(session, "hint")
        x, y, kind, why, numbers = seen["hint"].values()
        assert kind != "guess"
        assert why.count(".") == 1
        assert set(re.findall(r"The (\d)", why)) <= {seen["rows"][j][i] for i, j in numbers}
        if kind == "safe":
            session.act(f"reveal {x} {y}")
            continue
        assert seen["solution"][y][x] == "*"
        if flags:
            session.act(f"flag {x} {y}")
    assert session.observe()["status"] == "won"


def test_text_mode_gives_the_hint_and_the_numbers_to_look_at():
    session = board("..*..")
    play(session, "reveal 0 0", "hint")
    assert session.game.describe().splitlines()[-2:] == [
        "Hint for 2 0: The 1 touches just 1 covered cell, so this cell is a mine.",
        "Look at 1 0.",
    ]
