import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.flappy.rules.shapes import (
    BOX,
    FASTEST_FALL,
    FLAP_LIFT,
    HEIGHT,
    Block,
    Box,
    FallingBox,
    FlappyBox,
    Pipe,
    Sprite,
)


def test_each_class_extends_the_one_before():
    assert FlappyBox.__mro__[:5] == (FlappyBox, FallingBox, Box, Sprite, Block)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        pytest.param(Block(5, 5, 10, 10), True, id="partial overlap"),
        pytest.param(Block(2, 2, 3, 3), True, id="containment"),
        pytest.param(Block(4, -5, 2, 20), True, id="crossing"),
        pytest.param(Block(10, 0, 5, 5), False, id="touching"),
        pytest.param(Block(0, 11, 5, 5), False, id="apart"),
    ],
)
def test_intersects_either_way_round(other, expected):
    block = Block(0, 0, 10, 10)
    assert block.intersects(other) is other.intersects(block) is expected


blocks = st.builds(Block, *[st.integers(-4, 4)] * 2, *[st.integers(1, 6)] * 2)


@given(blocks, blocks)
def test_blocks_intersect_when_they_share_a_unit_square(one, other):
    def squares(block):
        return {(x, y) for x in range(block.x, block.right) for y in range(block.y, block.top)}

    assert one.intersects(other) == bool(squares(one) & squares(other))


@pytest.mark.parametrize("gap_y", range(BOX, 8 * BOX, BOX))
def test_a_pipe_is_boxes_that_are_solid_everywhere_but_the_opening(gap_y):
    pipe = Pipe(0, gap_y, 2 * BOX, speed=1)
    assert all(isinstance(part, Box) for part in pipe.parts())
    for y in [*range(0, HEIGHT - BOX + 1, BOX // 4), gap_y - 1, gap_y + BOX + 1]:
        box, in_opening = Box(0, y), gap_y <= y <= gap_y + BOX
        assert box.intersects(pipe) is pipe.intersects(box) is not in_opening


def test_a_falling_box_speeds_up_and_never_goes_through_the_floor():
    box = FallingBox(0, HEIGHT - BOX)
    drops = []
    while not box.on_floor:
        before = box.y
        box.move()
        drops.append(before - box.y)
    assert drops[0] < drops[1] < drops[2] < max(drops) == FASTEST_FALL
    box.move()
    assert box.y == 0


def test_a_flap_lifts_at_once_and_resets_speed_and_acceleration():
    box, fresh = FlappyBox(0, HEIGHT - 2 * BOX), FlappyBox(0, 0)
    while box.acceleration == fresh.acceleration:
        box.move()
    before = box.y
    box.flap()
    assert box.y == before + FLAP_LIFT
    assert (box.speed_y, box.acceleration) == (fresh.speed_y, fresh.acceleration)


def test_a_flap_arcs_up_about_half_a_box():
    box = FlappyBox(0, BOX)
    box.flap()
    while box.speed_y > 0:
        box.move()
    assert box.y - BOX == pytest.approx(BOX / 2, rel=0.05)
