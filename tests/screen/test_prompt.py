import pytest

from arcade.screen.prompt import PromptPage
from tests.support.driver import Driver

PUPILS = [f"Pupil {number:02}" for number in range(80)]


def asked(names):
    """Return a driver whose only page offers `names`, and the list of what it accepts."""
    driver, picked = Driver(), []
    app = driver._app
    app.pages[:] = [PromptPage(app, "What is your name?", "", "", picked.append, offers=names)]
    driver.wait(0)
    return driver, picked


def test_a_class_fits_the_smallest_window_in_columns():
    driver, picked = asked(PUPILS[:30])
    assert sorted(PUPILS[:30], key=driver.find) == PUPILS[:30]
    driver.press("down", "right", "right", "left", "down", "enter")
    assert picked == ["Pupil 11"]


@pytest.mark.parametrize(("count", "has_logo"), [(2, True), (12, False), (30, False)])
def test_the_logo_gives_way_to_the_question(count, has_logo):
    driver, _ = asked(PUPILS[:count])
    assert "What is your name?" in driver.screen
    assert ("█" in driver.screen) == has_logo


@pytest.mark.parametrize(
    ("count", "arrows", "name"), [(30, "", "Pupil 23"), (80, "▼▼▲", "Pupil 70")]
)
def test_a_name_takes_two_taps_in_one_place_on_any_page(count, arrows, name):
    driver, picked = asked(PUPILS[:count])
    for arrow in arrows:
        driver.click(*driver.find(arrow))
    place = driver.find(name)
    driver.click(*place)
    assert picked == []
    driver.click(*place)
    assert picked == [name]
