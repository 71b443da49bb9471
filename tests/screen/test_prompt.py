from arcade.screen.prompt import PromptPage
from tests.support.driver import Driver


def test_a_long_roster_is_paged_and_a_name_takes_two_taps_in_one_place():
    driver, picked = Driver(), []
    names = [f"Pupil {number:02}" for number in range(30)]
    driver._app.open(PromptPage(driver._app, "Who?", "", "", picked.append, offers=names))
    driver.wait(0)
    for arrow in "▼▼▲":
        driver.click(*driver.find(arrow))
    place = driver.find("Pupil 23")
    driver.click(*place)
    assert picked == []
    driver.click(*place)
    assert picked == ["Pupil 23"]
