import pytest

from arcade import catalog
from arcade.menu.daily import play_daily
from arcade.play import daily
from tests.support.command import run
from tests.support.driver import Driver
from tests.support.tally import Tally


class Second(Tally):
    name, title = "second", "Second"
    par = classmethod(lambda cls, deal: 4)


@pytest.fixture
def driver(mocker):
    """The menu of an arcade that has two quick games."""
    mocker.patch.object(catalog, "built_in", side_effect=lambda: [Tally, Second])
    mocker.patch.object(catalog, "plug_ins", return_value=[])
    return Driver()


def finish(driver, *actions):
    for action in actions:
        driver._app.pages[-1].do(action)
    driver._app.is_stale = True
    driver.wait(2)


def test_the_rounds_lead_into_one_another_and_end_on_a_card_to_share(driver):
    driver._app.copy = (copied := []).append
    driver.press("y")
    driver.wait(1)
    assert "par 4" in driver.screen
    assert driver._app.due_ms is None
    driver.press("enter")
    finish(driver, "lose")
    assert "Enter next: Second" in driver.lines[-1]
    driver.press("enter")
    assert driver.lines[0].endswith("Ada · par 4")
    finish(driver, "add 5", "win")
    assert "Reached par 4" in driver.screen
    driver.press("enter", "enter")
    assert driver.find("✗  Tally") < driver.find("★  Second")
    assert copied == [
        f"Arcade daily {daily.utc_day()}\n"
        "Tally: lost, score 0\nSecond: won, score 5 (par 4 reached)"
    ]
    driver.press("q")
    assert "✗ ★  2 of 2 done" in driver.screen


def test_a_round_that_was_started_by_itself_leads_on_too(driver):
    driver._app.back()
    play_daily(driver._app, Second)
    for _ in range(2):
        finish(driver, "lose")
        driver.press("enter")
    assert "to make it 2 days in a row" in driver.screen
    driver.press("q")
    assert driver.lines == []


def test_the_others_results_are_shown():
    run("daily", "hangman", "--name", "Ben", typed="\n".join(f"solve no{c}" for c in "abcdef"))
    driver = Driver()
    driver.press("y")
    assert "Ben: lost with 6 misses" in driver.screen


def test_the_help_says_what_each_par_measures():
    driver = Driver()
    driver.press("y", "?")
    for unit in ("letter guessed", "pipes", "points", "seconds"):
        assert unit in driver.screen
