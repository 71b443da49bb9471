import json

from tests.support.command import run
from tests.support.driver import Driver
from tests.support.rounds import sql


def store_sweeps(*rounds):
    """Store Ada's rounds of Minesweeper, each as its status, its 3BV/s and perhaps its place."""
    run("minesweeper", "--name", "Ada", typed="reveal 4 4\nrestart\n")
    sql("DELETE FROM rounds")
    rows = [
        [status, {"three_bv_per_second": rate, "clicks": 10 + n % 3, "efficiency": 0.56}, *place]
        for n, (status, rate, *place) in enumerate(rounds)
    ]
    sql(
        """INSERT INTO rounds
            (game, mode, name, player, score, play_ms, date, unranked,
            status, rank, facts, place, racers, can_be_won)
        SELECT 'minesweeper', 'beginner', 'Ada', 'ada', 0, 9000 + key, '2026-03-14T09:26:53Z', '',
            json_extract(value, '$[0]'),
            CASE json_extract(value, '$[0]') WHEN 'won' THEN 9000 + key END,
            json_extract(value, '$[1]'), json_extract(value, '$[2]'), json_extract(value, '$[3]'), 1
        FROM json_each(?)""",
        json.dumps(rows),
    )
    driver = Driver()
    driver.press("left", "c")
    return driver


def column(driver, heading):
    x, y = driver.find(heading)
    return [
        line[: x + len(heading)].split("  ")[-1].strip() for line in driver.lines[y + 1 : y + 4]
    ]


def test_the_best_3bv_per_second_is_found_among_all_rounds_and_no_loss_beats_it():
    driver = store_sweeps(("won", 3.5), ("lost", 99.0), ("won", 0.5), *[("won", 1.0)] * 300)
    assert column(driver, "3BV/s") == ["1.00"] * 3
    driver.click(*driver.find("3BV/s"))
    assert column(driver, "3BV/s") == ["3.50", "1.00", "1.00"]
    driver.press("z")
    assert column(driver, "3BV/s")[0] == "0.50"
    driver.press(*["pagedown"] * 40)
    assert "99.00" in driver.screen


def test_a_race_shows_its_place_and_a_fact_has_the_form_of_the_result():
    driver = store_sweeps(("won", 1.0, 2, 5), ("lost", 1.0), ("abandoned", 1.0))
    assert column(driver, "Result") == ["gave up", "lost", "2nd of 5"]
    assert column(driver, "Efficiency") == ["56%"] * 3


def test_the_chart_follows_the_sorting_and_its_axis_has_whole_numbers_for_counts():
    driver = store_sweeps(*[("won", 1.0)] * 3)
    driver.click(*driver.find("Clicks"))
    _, y = driver.find("average 11.00")
    assert [driver.lines[y + row][48:52].strip() for row in (1, 5)] == ["12", "10"]


def test_a_damaged_round_does_not_stop_the_sorting():
    driver = store_sweeps(("won", 1.0), ("won", 2.0), ("won", 3.0))
    sql("UPDATE rounds SET facts = '{' WHERE play_ms = 9000")
    driver.click(*driver.find("3BV/s"))
    assert column(driver, "3BV/s")[:2] == ["3.00", "2.00"]


def test_a_mode_has_ones_own_rounds_and_everyones_records(tmp_path):
    (words := tmp_path / "words.txt").write_text("otter\n")
    for name, typed in (("Ada", "x\notter"), ("Ben", "otter")):
        run("hangman", "--words", words, "--name", name, typed=f"{typed}\n")
    (words := tmp_path / "other.txt").write_text("stoat\n")
    run("hangman", "--words", words, "--name", "Ben", typed="stoat\n")
    driver = Driver(name="ADA")
    driver.press("c")
    assert column(driver, "Misses") == ["1", "", ""]
    assert driver.find(" 1 Ada")[1] + 1 == driver.find(" 2 Ben")[1]
    driver.press("enter", "end")
    assert "2/2" in driver.lines[0]
    driver.press("q", "tab", "down", "enter")
    assert "You have not played this." in driver.screen
    driver.press("1", "end")
    assert "Played by Ben" in driver.screen
