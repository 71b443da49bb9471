from tests.support.driver import Driver
from tests.support.plug_ins import install

__all__ = ["install"]


def test_the_menu_says_how_many_games_lie_off_screen():
    driver = Driver()
    driver.wait(1)
    assert "2 more ▶" in driver.screen
    driver.press("left")
    assert ("◀ 2 more" in driver.screen, "▶" in driver.lines[10]) == (True, False)


def test_the_cards_grow_with_the_window():
    driver = Driver()
    assert f"╭{'─' * 16}╮" in driver.screen
    driver.resize(160, 48)
    assert driver.screen.count(f"╭{'─' * 32}╮") == 4
