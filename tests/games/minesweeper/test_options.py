import pytest

from arcade import BadOption
from arcade.core.options import settle, visitor_options
from arcade.games.minesweeper.options import OPTIONS, shape_of
from tests.games.minesweeper.helpers import mines


@pytest.mark.parametrize(
    ("options", "shape", "mode"),
    [
        ({}, (9, 9, 10), "beginner"),
        ({"difficulty": "intermediate"}, (16, 16, 40), "intermediate"),
        ({"difficulty": "expert", "no_guess": True}, (30, 16, 99), "expert, no guess"),
        ({"size": "30X16", "mines": 99}, (30, 16, 99), "expert"),
        ({"mines": 20, "first_click": "safe"}, (9, 9, 20), "9x9/20, safe click"),
        ({"size": "18x9"}, (18, 9, 20), "18x9/20"),
        ({"size": "2x1"}, (2, 1, 1), "2x1/1"),
    ],
)
def test_options_give_a_shape_and_a_mode(options, shape, mode):
    session = mines(**options)
    seen = session.observe()
    assert (len(seen["rows"][0]), len(seen["rows"]), seen["mines_left"]) == shape
    assert session.game.mode == mode


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": "5x5", "mines": 25}, "from 1 to 24 on a 5x5 board"),
        ({"mines": 1000}, "from 1 to 80 on a 9x9 board"),
        ({"mines": 0}, "a whole number from 1 to"),
        ({"mines": "lots"}, "a whole number from 1 to 65024, not 'lots'"),
        ({"board": "b.txt", "mines": 1}, "either board or mines"),
        ({"size": "256x9"}, "from 1 to 255"),
        ({"size": "0x9"}, "from 1 to 255"),
        ({"size": "1x1"}, "at least 2 cells"),
        ({"size": "big"}, "such as 20x12"),
        ({"board": "b.txt", "no_guess": True}, "either board or no-guess"),
    ],
)
def test_impossible_options_are_refused_with_the_cure(options, message):
    with pytest.raises(BadOption, match=message):
        mines(**options)


def test_a_difficulty_beats_a_remembered_size_or_board():
    options = settle(OPTIONS, {"size": "5x5", "mines": 3, "board": "b"}, {"difficulty": "expert"})
    assert (shape_of(options), options["board"]) == ((30, 16, 99), None)


def test_a_visitor_gets_a_smaller_largest_size():
    [size] = (option for option in visitor_options(OPTIONS) if option.name == "size")
    assert size.parse("50X50") == "50x50"
    with pytest.raises(BadOption, match="from 1 to 50"):
        size.parse("51x9")
