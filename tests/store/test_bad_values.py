"""Change one value of a real store: no command or page may then end in a traceback."""

import json
import os
import random

import pytest

from arcade import catalog
from tests.support.command import run
from tests.support.driver import Driver
from tests.support.rounds import play, sql, use_sample
from tests.support.tally import Tally

EDITS = int(os.environ.get("ARCADE_EDITS", "2"))
"""For each game, sample and kind of row."""
JSON_VALUES = [
    "x",
    "",
    "\x1b[2J",
    5,
    -1,
    10**30,
    1.5,
    None,
    True,
    [],
    [[5, 6]],
    ["x"],
    {},
    {"a": 1},
]
SQL_VALUES = ["x", "", "\x1b[2J", "{}", "[" * 5000, 5, -1, 2**63 - 1, float("inf"), b"\xff", None]
KEYS = ("enter", "right", "down", "space", "e", "f", "up", "space")
ROWS = {
    "saves": ["saves"],
    "memory": ["memory"],
    "scores": ["rounds", "totals", "best_replays", "replays", "modes", "dailies", "players"],
}


def places_in(value, path=()):
    """Yield the path to each part of a JSON value, but only to the ends of a long list."""
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else {0, len(value) - 1} if value else ():
            yield from places_in(value[key], (*path, key))


def replaced(value, path, new):
    if path:
        value[path[0]] = replaced(value[path[0]], path[1:], new)
    return value if path else new


def fields(tables, game):
    """Yield each column of the game's rows, and each place in one that holds JSON."""
    for (table,) in sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        columns = [row[1] for row in sql(f"PRAGMA table_info({table})")]
        for rowid, *row in sql(f"SELECT rowid, * FROM {table}") if table in tables else ():
            named = dict(zip(columns, row, strict=True))
            if (named.get("game") or named.get("owner") or game) == game:
                for column, value in named.items():
                    yield table, rowid, column, None
                    if column in ("state", "setup", "value", "facts"):
                        for path in places_in(json.loads(value)):
                            yield table, rowid, column, path


def edit(chance, table, rowid, column, path):
    value = new = chance.choice(SQL_VALUES if path is None else JSON_VALUES)
    if path is not None:
        ((old,),) = sql(f"SELECT {column} FROM {table} WHERE rowid = ?", rowid)
        value = json.dumps(replaced(json.loads(old), path, new))
    if column not in ("id", "round"):
        sql(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE rowid = ?", value, rowid)
    return new


def use_everything(game):
    menu = Driver()
    menu.press(*["right"] * list(catalog.BUILT_IN).index(game), "c", "enter", "down")
    for is_continued in (True, False):
        driver = Driver(game)
        driver.press(*KEYS if is_continued else ("n", *KEYS))
        driver.wait(0.2)
        driver.press("tab", "r", "r")
        assert "\x1b" not in driver.screen + menu.screen
        driver.close()
    for command in (["scores", game], ["history", "--json"], ["daily", game]):
        ran = run(*command)
        assert (ran.status, "\x1b" in ran.out) == (0, False)


@pytest.mark.parametrize("rows", ROWS)
@pytest.mark.parametrize("sample", ["store-1.db", "store-2.db"])
@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_no_stored_value_causes_a_traceback(game, sample, rows):
    use_sample(sample)
    chance, choices = random.Random(f"{game} {sample} {rows}"), list(fields(ROWS[rows], game))
    faults = []
    for _ in range(EDITS):
        use_sample(sample)
        new = edit(chance, *(field := chance.choice(choices)))
        try:
            use_everything(game)
        except Exception as error:
            faults.append(f"{field} = {str(new)[:20]!r}: {error!r}")
    assert not faults, "\n".join(faults)


def test_a_wrong_type_in_an_old_save_costs_one_warning_and_the_save_stays():
    use_sample("store-1.db")
    sql("""UPDATE saves SET state = replace(state, '[0,"up"]', '[0,7]')""")
    first, second = (run("nibbler", "--name", "Ada") for _ in range(2))
    assert (first.err.count("\n"), second.err, "saved round" in first.out) == (1, "", False)
    assert sql("SELECT count(*) FROM saves") == [(4,)]


def test_a_save_that_has_changed_since_it_was_written_is_set_aside():
    play("add 3").close()
    sql("UPDATE saves SET state = replace(state, 'add 3', 'add 4')")
    series = play()
    assert (series.is_continued, len(series.profile.warnings)) == (False, 1)


def test_a_bad_option_beside_a_sound_save_does_not_reach_the_next_round():
    play("add 3").close()
    sql("""UPDATE saves SET setup = replace(setup, '"motto": null', '"motto": [5]')""")
    series = play("win")
    series.deal()
    assert (series.best.score, len(series.profile.warnings)) == (3, 1)


@pytest.mark.parametrize("value", ["{", b"1"])
def test_a_remembered_value_that_is_not_json_costs_one_warning(value):
    play("add 3", "win")
    sql("UPDATE memory SET value = ?", value)
    first, second = (run("tally", typed="add 1\nwin") for _ in range(2))
    assert (first.status, first.err.count("\n"), second.err) == (0, 1, "")


def test_saves_outlive_a_run_in_which_their_game_cannot_load_them():
    class Lacking(Tally):
        def update(self, action):
            raise ModuleNotFoundError("numpy")

    for score in (1, 2, 3):
        play(f"add {score}", new=True).close()
    assert len(play(game_class=Lacking).profile.warnings) == 1
    assert (play().game.score, len(sql("SELECT 1 FROM saves"))) == (3, 3)
