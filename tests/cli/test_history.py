import csv
import io
import tracemalloc

import pytest

from arcade.cli.system import local_profile
from arcade.lines.csv_writer import write_csv
from tests.support.command import finish, run, spawn
from tests.support.rounds import play, sql
from tests.support.tally import Tally


class Wordy(Tally):
    def round_facts(self):
        return {"word": "=otter", "tried": ["a", "b"], "score": 1.5}


@pytest.fixture(autouse=True)
def rounds():
    play("add 3", "win", name="Ann", game_class=Wordy, occasion="race:7f", clock=lambda: 0)
    sql("UPDATE rounds SET place = 2, racers = 3")
    play("add 12", "peek", name="小明", clock=lambda: 0).deal()
    sql("UPDATE rounds SET date = '2026-03-14T09:26:53Z'")


def test_json_has_the_keys_of_the_scores_and_more():
    (score,) = run("scores", "--json").json
    won, abandoned = run("history", "--json").json
    facts = {"word": "=otter", "tried": ["a", "b"], "score": 1.5}
    race = {"race": "7f", "place": 2, "racers": 3}
    assert won == score | {"id": 1, "facts": facts, "has_replay": True} | race
    assert (abandoned["place"], abandoned["racers"]) == (None, None)
    assert [abandoned[key] for key in ("status", "ranked", "race")] == ["abandoned", False, None]


def test_a_game_or_a_name_narrows_it():
    assert [past["id"] for past in run("history", "tally", "--name", "aNN", "--json").json] == [1]
    assert run("history", "flappy", "--json").json == []
    sql("UPDATE rounds SET game = 'gone'")
    sql("UPDATE modes SET game = 'gone'")
    assert len(run("history", "gone", "--json").json) == 2
    assert run("history", "--json", "--csv").status == 2


def test_the_table():
    assert run("history").out.splitlines()[:3] == [
        "Round  Ended (UTC)  Player  Game   Mode      Result     Score  Seconds",
        "    1  03-14 09:26  Ann     tally  standard  2nd of 3       3     0.00",
        "    2  03-14 09:26  小明    tally  standard  abandoned     12     0.00  (peeking)",
    ]


def test_csv_has_a_column_for_each_fact():
    out = finish(spawn("history", "--csv", encoding="utf-8")).out
    assert out.splitlines() == [
        "\ufeffid,game,mode,name,score,status,play_ms,date,unranked,ranked,has_replay,race,"
        "place,racers,"
        "word,tried,fact_score",
        '1,tally,standard,Ann,3,won,0,2026-03-14T09:26:53Z,,true,true,7f,2,3,\'=otter,"a, b",1.5',
        "2,tally,standard,小明,12,abandoned,0,2026-03-14T09:26:53Z,peeking,false,true,,,,,,",
    ]


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+1", "-1", "@A1", " =1", "＝1")),
        ("\t=1", "' =1"),
        ("a;=1", "a;'=1"),
        ("a\r\n=1", "a??=1"),
        (-1, "-1"),
        ("well-known", "well-known"),
    ],
)
def test_no_cell_is_a_formula(value, cell):
    write_csv(stream := io.BytesIO(), [[value]])
    assert list(csv.reader([stream.getvalue().decode("utf-8-sig")])) == [[cell]]


def test_an_export_holds_only_a_few_rounds_at_once(monkeypatch):
    monkeypatch.setattr("arcade.store.history._IDS_AT_ONCE", 50)
    columns = "game, mode, name, score, status, play_ms, date, unranked, player"
    for _ in range(10):
        sql(f"INSERT INTO rounds ({columns}) SELECT {columns} FROM rounds")
    assert [past["id"] for past in run("history", "--json").json] == list(range(1, 2049))
    rounds = local_profile().store.history.all()
    tracemalloc.start()
    assert sum(1 for _ in rounds) == 2048
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000
