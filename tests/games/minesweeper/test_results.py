import pytest

from arcade import Refused
from tests.games.minesweeper.helpers import board, drawn, mines, play


def test_a_win_gives_time_three_bv_its_rate_clicks_and_efficiency():
    now = [0]
    session = board("*... .... ...*", clock=lambda: now[0])
    play(session, "reveal 3 0", "flag 0 0", "flag 3 2")
    now[0] = 2500
    play(session, "reveal 0 2")
    assert session.game.results() == ["2.50 s  3BV 2  3BV/s 0.80  clicks 4  efficiency 50%"]
    assert session.game.share() == "🟩" * 10 + " cleared in 2.50 s"
    assert session.game.headline == "Mines 0"


def test_wasted_clicks_count_against_efficiency():
    session = board(".*.*.*.*.*.")
    play(session, "reveal 0 0")
    for refused in ("reveal 0 0", "chord 0 0", "reveal 99 0", "dig 1 0"):
        with pytest.raises(Refused):
            session.act(refused)
    for x in (2, 4, 6, 8, 10):
        session.act_at(200 * x, f"reveal {x} 0")
    assert list(session.game.round_facts().items()) == [
        ("three_bv_per_second", 3.0),
        ("three_bv", 6),
        ("three_bv_solved", 6),
        ("clicks", 8),
        ("efficiency", 0.75),
    ]
    assert session.game.results()[0].endswith("clicks 8 (2 wasted)  efficiency 75%")


def test_an_unfinished_round_has_facts_that_follow_play():
    session = mines(seed=2)
    play(session, "flag 0 0")
    assert session.game.round_facts().items() >= {"three_bv": 0, "clicks": 1}.items()
    play(session, "reveal 2 2")
    solved = session.game.round_facts()["three_bv_solved"]
    play(session, "reveal 2 0")
    assert session.game.round_facts()["three_bv_solved"] == solved + 1


def test_the_clock_runs_without_a_key_and_stops_in_a_pause():
    now = [0]
    session = board("*... .... ...*", clock=lambda: now[0])
    play(session, "reveal 3 0", "flag 0 0")
    now[0] = 61_000
    session.pause()
    now[0] = 99_000
    session.stamp()
    assert session.game.headline == "Mines 1   Time 1:01"


def test_a_loss_counts_only_the_part_that_was_cleared():
    session = board("*... .... ...*")
    play(session, "reveal 3 0", "reveal 0 0")
    assert session.game.results()[0] == "0.00 s  3BV 1/2  3BV/s -  clicks 2  efficiency 50%"
    assert session.game.share() == "🟩🟩🟩🟩🟩🟩🟥⬛⬛⬛ boom, 60% cleared"


@pytest.mark.parametrize(
    ("layout", "first", "verdict"),
    [
        ("*. ..", "1 1", "A forced guess, at 33% risk; none was safer."),
        ("*.... ...*.", "0 1", "A forced guess, at 33% risk; the safest was 17%."),
        ("*.*.*", "1 0", "A known mine. A guess was forced, at 50% risk at best."),
        ("*....", "1 0", "No need to guess: the marked cell was known to be safe."),
    ],
)
def test_a_loss_says_whether_the_guess_was_forced(layout, first, verdict):
    session = board(layout)
    play(session, f"reveal {first}", "reveal 0 0")
    assert session.game.results()[1] == verdict
    assert ("✓" in "".join(drawn(session).lines())) == verdict.startswith("No need")


def test_a_loss_estimates_the_time_and_a_chord_that_opens_nothing_is_wasted():
    session = board("*... .... ...* *.*.")
    session.act_at(0, "reveal 3 0")
    play(session, "flag 0 0", "reveal 0 1", "chord 1 0", "chord 1 0")
    session.act_at(6000, "reveal 3 2")
    facts = session.game.round_facts()
    assert (facts["three_bv_solved"], facts["three_bv"]) == (2, 7)
    assert session.game.verdict == "Boom! At that pace the board would have taken 0:21"
    assert "clicks 6 (2 wasted)" in session.game.results()[0]


def test_par_allows_a_second_and_a_half_for_each_reveal_that_is_needed():
    game = board("*... .... ...*").game
    assert game.par(game.deal) == 3000
    assert game.par(mines().game.deal) is None
