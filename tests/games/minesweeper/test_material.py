"""Boards from files, no-guess boards, the daily round, saves and replays."""

import json

import ms_toollib
import pytest

from arcade import BadFile, Deal, Refused, Seat
from arcade.games.minesweeper import no_guess
from arcade.games.minesweeper.board_files import check_board
from arcade.games.minesweeper.game import Minesweeper
from arcade.headless import Session
from arcade.store.replay import Replay
from tests.games.minesweeper.helpers import dealt_again, mines, picture, play, press, replayed


@pytest.fixture
def board_file(tmp_path):
    def write(rows):
        path = tmp_path / "mine.txt"
        path.write_text("\n".join(rows))
        return str(path)

    return write


def daily(seed):
    options = mines().game.deal.options | Minesweeper.daily_options
    return Session.deal(Minesweeper, Seat(options, seed, {}, {}, daily=True))


def test_no_mine_of_a_loaded_board_moves_for_the_first_click(board_file):
    assert play(mines(board=board_file(["*..", "..."])), "reveal 0 0")["status"] == "lost"


def test_an_edited_board_is_another_mode(board_file):
    first, second = (mines(board=board_file([row])).game.mode for row in ("*..", ".*."))
    assert first != second
    assert first.startswith("mine.txt ")


def test_check_reports_the_board(board_file):
    report = check_board(board_file(["*...", "....", "...*"]))
    assert report.data == {"width": 4, "height": 3, "mines": 2, "three_bv": 2}
    assert report.text.splitlines() == ["4x3 with 2 mines, 3BV 2", "*1..", "1111", "..1*"]


@pytest.mark.parametrize("seed", range(5))
def test_three_bv_agrees_with_ms_toollib(board_file, seed):
    solution = play(mines(seed, difficulty="expert", debug=True), "reveal 3 3")["solution"]
    theirs = ms_toollib.cal_bbbv([[-1 if c == "*" else int(c) for c in row] for row in solution])
    assert check_board(board_file(solution)).data["three_bv"] == theirs


def test_recorded_games_play_out_move_by_move(shared_cases):
    folder = shared_cases / "boards"
    cases = json.loads((folder / "expected.json").read_text())
    assert len(cases) >= 7
    for name, case in cases.items():
        assert check_board(str(folder / name)).data.items() <= case.items()
        session = mines(board=folder / name)
        moves = (folder / case["moves"]).read_text().splitlines()
        assert [play(session, move)["score"] for move in moves] == case["open_after_each_move"]
        assert session.observe()["status"] == case["status"]


def test_a_failed_no_guess_search_refuses_the_click_and_offers_an_ordinary_board():
    session = mines(size="4x4", mines=12, no_guess=True)
    before = json.dumps(session.snapshot())
    with pytest.raises(Refused, match="ordinary"):
        session.act("reveal 1 1")
    assert json.dumps(session.snapshot()) == before
    assert session.game.active_keys()[0].label == "ordinary board"
    press(session, session.game.active_keys()[0].command)
    assert play(session, "reveal 1 1")["score"] > 0
    assert session.game.mode == "4x4/12"
    assert replayed(session).observe() == session.observe()


def test_a_slow_no_guess_search_reports_progress():
    session, reports = mines(size="30x16", mines=190, no_guess=True), []
    session.game.on_progress = reports.append
    session.act("reveal 9 9")
    assert reports
    assert all(0 < fraction <= 1 for fraction in reports)


def test_a_cancelled_search_leaves_the_round_as_it_was():
    def cancel(fraction):
        raise KeyboardInterrupt

    session, untouched = (mines(size="30x16", mines=190, no_guess=True) for _ in range(2))
    session.game.on_progress = cancel
    with pytest.raises(KeyboardInterrupt):
        session.act("reveal 9 9")
    assert session.snapshot() == untouched.snapshot()
    assert (session.game.material, picture(session)) == ({}, picture(untouched))


def test_a_replay_holds_its_board_and_never_runs_the_generator(mocker):
    session = mines(no_guess=True)
    seen = play(session, "flag 8 8", "hint", "reveal 4 4", "hint", "hint")
    generator = mocker.spy(no_guess, "lay_without_guessing")
    again = replayed(session)
    assert (again.observe(), again.game.mode) == (seen, "beginner, no guess")
    generator.assert_not_called()


def test_a_deal_that_has_been_through_json_plays_the_same_round():
    session = mines(no_guess=True)
    again = Session(Minesweeper(Deal(*json.loads(json.dumps(session.game.deal)))))
    assert play(again, "reveal 4 4") == play(session, "reveal 4 4")
    assert list(again.game.material) == ["layout"]


@pytest.mark.parametrize("material", [{}, {"unsettled": True}])
def test_a_replay_without_its_board_cannot_start_a_search(mocker, material):
    forged = Replay.of(mines(size="255x255", mines=40_000, no_guess=True))
    forged = forged._replace(deal=forged.deal._replace(material=material))
    forged.log.append((0, "reveal 9 9"))
    generator = mocker.spy(no_guess, "lay_without_guessing")
    with pytest.raises(BadFile, match="lacks its board"):
        Replay.decode(forged.encode(), "forged.json").verify(Minesweeper)
    generator.assert_not_called()


def test_a_no_guess_round_saved_before_its_first_click_still_gets_its_board():
    session = mines(no_guess=True)
    restored = Session(Minesweeper(session.game.deal._replace(material={})))  # as version 1 did
    restored.restore(session.snapshot())
    assert play(restored, "reveal 4 4") == play(session, "reveal 4 4")


@pytest.mark.parametrize("moves", [[], ["flag 0 0", "reveal 4 4", "debug", "odds", "flag 0 0"]])
def test_a_save_continues_with_the_cursor_on_the_last_move(moves):
    session = mines(difficulty="expert")
    play(session, *moves)
    on_the_last_move = picture(session)
    press(session, "right")
    restored = dealt_again(session)
    restored.restore(json.loads(json.dumps(session.snapshot())))
    assert picture(restored) == on_the_last_move != picture(session)
    assert play(restored, "reveal 29 15") == play(session, "reveal 29 15")
    assert restored.game.results() == session.game.results()


@pytest.mark.parametrize(
    "material",
    [
        {"file": "no layout"},
        {"layout": "*."},
        {"layout": []},
        {"layout": [""]},
        {"layout": ["*.", "."]},
        {"layout": [["*", "."]]},
        {"layout": ["." * 256]},
        {"layout": ["."] * 256},
        {"layout": ["**"]},
        {"layout": ["*\x1b."]},
        {"layout": ["*."], "file": 3},
        {"layout": ["*."], "start": [0, 0]},
        {"layout": ["*."], "start": [-1, 0]},
        {"layout": ["*."], "start": "10"},
        {"layout": ["*."], "first": [9, 9]},
    ],
)
def test_damaged_material_is_refused(material):
    with pytest.raises(ValueError, match="the board"):
        Minesweeper(mines().game.deal._replace(material=material))


def test_the_daily_round_starts_opened_is_the_same_for_all_and_needs_no_guess():
    session = daily(20261225)
    assert session.observe() == daily(20261225).observe() != daily(20261226).observe()
    assert session.observe()["score"] >= 9
    while not session.game.is_over:
        hint = play(session, "hint", "hint")["hint"]
        assert hint["kind"] == "safe"
        session.act(f"reveal {hint['x']} {hint['y']}")
    assert session.game.share().endswith("in 0.00 s")
    assert replayed(session).observe() == session.observe()
