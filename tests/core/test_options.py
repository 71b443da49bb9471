import pytest

from arcade import BadOption, Choice, Number, Switch
from arcade.core.options import keyword_options, settle

LEVEL = Choice("level", "", ["easy", "hard"], "easy", overrides=["top-speed"])
SPEED = Number("top-speed", "", 1, 9)
SOUND = Switch("sound", "")
DECLARED = [LEVEL, SPEED, SOUND]


def test_later_layers_win():
    assert settle(DECLARED, {"sound": True, "top-speed": 2}, {"top-speed": 3}) == {
        "level": "easy",
        "top-speed": 3,
        "sound": True,
    }


def test_an_option_clears_what_it_overrides_unless_set_in_the_same_breath():
    assert settle(DECLARED, {"top-speed": 2}, {"level": "hard"})["top-speed"] is None
    assert settle(DECLARED, {"top-speed": 2, "level": "hard"})["top-speed"] == 2


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        (SPEED, 10, "from 1 to 9, not '10'"),
        (SPEED, True, "from 1 to 9"),
        (SPEED, [1], "one word or whole number"),
        (LEVEL, "hrad", "Did you mean hard?"),
        (LEVEL, None, "one word"),
        (SOUND, "maybe", "true or false"),
    ],
)
def test_a_wrong_value_is_refused_with_the_cure(option, value, message):
    with pytest.raises(BadOption, match=message):
        option.accept(value)


def test_stepping():
    assert [SPEED.step(None, 1), SPEED.step(1, -1), SPEED.step(9, 1)] == [1, None, 9]
    assert [LEVEL.step("easy", 1), LEVEL.step("hard", 1)] == ["hard", "easy"]


def test_keywords_use_underscores():
    assert keyword_options(DECLARED, {"top_speed": 4}) == {"top-speed": 4}
    with pytest.raises(BadOption, match="Did you mean sound"):
        keyword_options(DECLARED, {"suond": True})


def test_a_choice_keeps_its_declared_spelling():
    assert Choice("side", "", ["X", "O"], "X").parse("o") == "O"


def test_a_number_too_long_to_print_is_refused():
    with pytest.raises(BadOption):
        SPEED.accept(16**4000)
