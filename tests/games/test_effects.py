"""The effects that the games share."""

import pytest

from arcade import Canvas, Role, Style
from arcade.games import effects

PARTICLES = [
    lambda canvas, ms: effects.burst(canvas, 20, 10, ms, [Role.RED], length_ms=500),
    lambda canvas, ms: effects.confetti(canvas, ms, 500),
]


def drawn(effect, ms, width=40, height=20):
    canvas = Canvas(width, height)
    canvas.fill(0, 0, width, height, Style(paper=Role.SKY))
    effect(canvas, ms)
    return canvas


def test_a_phase_runs_from_0_to_1():
    assert [effects.phase(ms, 100, 200) for ms in (0, 100, 150, 300, 10**9)] == [0, 0, 0.25, 1, 1]


def test_a_shake_swings_both_ways_and_dies_down():
    assert [effects.shake(ms) for ms in (0, 50, 100, 300, 10**9)] == [2, -2, 1, 0, 0]


@pytest.mark.parametrize("effect", PARTICLES)
def test_particles_move_keep_the_paper_and_are_gone_in_time(effect):
    assert drawn(effect, 100).lines() == drawn(effect, 100).lines() != drawn(effect, 250).lines()
    assert {style.paper for row in drawn(effect, 250).rows for _, style in row} == {Role.SKY}
    assert not any(drawn(effect, -1).lines() + drawn(effect, 500).lines())


@pytest.mark.parametrize("effect", PARTICLES)
def test_particles_stay_within_a_small_canvas(effect):
    assert [len(row) for row in drawn(effect, 250, 19, 9).rows] == [19] * 9
