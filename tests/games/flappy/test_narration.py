import re

from tests.games.flappy.helpers import flappy


def test_the_start_is_described():
    assert flappy().game.describe().splitlines() == [
        "Score 0. The box is at height 4.50.",
        "Pipe in 54 ticks: pass at a height from 5.00 to 6.00.",
        "Pipe in 161 ticks: pass at a height from 6.00 to 7.00.",
        "Flap to start. A flap gains about 0.5; the floor is 0 and the ceiling 9.00.",
    ]


def test_a_pipe_arrives_when_it_was_said_to():
    assert not flappy("flap", "tick 53").game.is_over
    assert flappy("flap", "tick 54").game.is_over


def test_the_description_is_enough_to_play_by():
    session = flappy("flap", goal=5)
    while not session.game.is_over:
        words = session.game.describe()
        safe = re.search(r"stays above the lower pipe for (\d+)", words)
        session.act("tick" if safe and int(safe[1]) else "flap")
    assert session.game.score == 5


def test_the_pipes_demo_has_no_box_to_describe():
    assert "The box" not in flappy(demo="pipes").game.describe()


def test_text_mode_has_short_forms():
    expand = flappy().game.expand
    assert [*map(expand, ("F", "t", "12", "tick 3"))] == ["flap", "tick", "tick 12", "tick 3"]
