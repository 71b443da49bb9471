"""A quick share of benchmarks/flappy_fairness.py, and the worst case from opening to opening."""

from statistics import median

import pytest

from arcade import BadOption, Status
from arcade.games.flappy.bot import Pilot
from arcade.games.flappy.game import Flappy
from arcade.games.flappy.rules.course import BIGGEST_STEP, DIFFICULTIES, PIPE_SPACING, START_X
from arcade.games.flappy.rules.shapes import BOX, FASTEST_FALL, FLAP_SPEED, PIPE_WIDTH
from benchmarks.flappy_fairness import FAIR_MEDIAN, fastest_tapping, fly, late_scores
from tests.games.flappy.helpers import flappy, seat, shown


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("step", range(-BIGGEST_STEP, BIGGEST_STEP + 1, BOX))
@pytest.mark.parametrize("leaving", ["low and diving", "high and rising"])
def test_each_opening_is_in_reach_of_the_last_at_six_taps_a_second(difficulty, step, leaving):
    session = flappy("flap", difficulty=difficulty, goal=1)
    box, pipe = session.game.scene.box, session.game.scene.next_pipe
    last_gap_y = 3 * BOX
    pipe.x, pipe.gap_y = START_X - PIPE_WIDTH + PIPE_SPACING, last_gap_y + step
    if leaving == "low and diving":
        box.y, box.speed_y = last_gap_y, -FASTEST_FALL
    else:
        box.y, box.speed_y = last_gap_y + pipe.gap_size - BOX, FLAP_SPEED
    pilot = Pilot()
    while not session.game.is_over:
        session.act(pilot(session.observe()))
    assert session.game.status is Status.WON


def test_the_bot_wins_by_passing_500_pipes():
    options = seat({}, **Flappy.bot_options).options
    game = fly(Flappy.bot(options), 0, "hard", options["goal"])
    assert (game.status, game.score) == (Status.WON, 500)
    assert fastest_tapping(game) <= 6


def test_a_late_and_imprecise_player_does_well_on_normal():
    assert median(late_scores(range(41), "normal", goal=FAIR_MEDIAN)) >= FAIR_MEDIAN


def test_par_is_a_few_pipes_and_the_same_each_time():
    deal = flappy(seed=3).game.deal
    assert 5 <= Flappy.par(deal) == Flappy.par(deal) <= 20


def test_a_demo_has_no_bot():
    with pytest.raises(BadOption, match="Turn the demo off"):
        Flappy.bot(seat({}, demo="pipes").options)


@pytest.mark.parametrize("gravity", [4, 8 / 2, 4.5])
def test_a_student_can_change_gravity_and_still_see_and_measure_the_game(gravity, monkeypatch):
    monkeypatch.setattr("arcade.games.flappy.rules.shapes.GRAVITY", gravity)
    assert "•‿•" in shown(flappy("flap", "tick 10").game)
    game = fly(Pilot(), 0, "normal", goal=3)
    assert fastest_tapping(game) <= 6
    assert fastest_tapping(flappy("flap").game) == 0
