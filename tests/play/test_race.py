import json

import pytest

from arcade import catalog, headless
from arcade.play.race import Race, Rival, against, placed, verdict
from arcade.store.replay import Replay
from tests.support import tally
from tests.support.command import run
from tests.support.rounds import SAMPLES
from tests.support.tally import Clock, Tally


def finished(game_class, score, ms, end):
    session = headless.start(game_class)
    session.act_at(0, f"add {score}")
    session.act_at(ms, end)
    return session


def places(game_class, own, *others):
    rivals = [Rival(name, finished(game_class, *how)) for name, *how in others]
    race = Race(finished(game_class, *own), rivals)
    return race, [(each.place, each.name) for each in race.placings("Me")]


def test_a_timed_game_places_wins_by_time_and_the_rest_by_score():
    others = ("Quick", 1, 400, "win"), ("Far", 9, 100, "lose"), ("Near", 2, 50, "lose")
    assert places(tally.Race, (5, 900, "win"), *others)[1] == [
        (1, "Quick"), (2, "Me"), (3, "Far"), (4, "Near"),
    ]  # fmt: skip


def test_another_game_places_wins_by_score_then_time_and_ties_share_a_place():
    others = ("Slow", 5, 950, "win"), ("Twin", 5, 900, "win"), ("High", 6, 2000, "win")
    race, order = places(Tally, (5, 900, "win"), *others, ("Lost", 9, 10, "lose"))
    assert order == [(1, "High"), (2, "Me"), (2, "Twin"), (4, "Slow"), (5, "Lost")]
    gone = [each._replace(gone="left" * (each.place < 3)) for each in race.placings("Me")]
    assert [(each.place, each.result) for each in placed(gone)][2:] == [(3, "left")] * 3


def test_time_never_separates_those_who_lost():
    race, order = places(Tally, (5, 900, "lose"), ("Early", 5, 100, "lose"))
    assert (order, verdict(race.placings("Me"))) == ([(1, "Me"), (1, "Early")], "Nobody won")


def raced(game, *players, **options):
    """Return the placings of players who are each a name and timed actions."""
    rivals = []
    for name, *actions in players:
        rivals.append(Rival(name, headless.start(game, seed=1, **options)))
        for play_ms, action in actions:
            rivals[-1].session.act_at(play_ms, action)
    return Race(rivals[0].session, rivals[1:]).placings(rivals[0].name)


def test_a_flight_is_worded_by_its_time_and_not_by_its_distance():
    (flying,) = raced("flappy", ("Ann", (0, "flap"), (250, "tick 15")))
    (fallen,) = raced("flappy", ("Ann", (0, "flap"), (1500, "tick 600")))
    assert (flying.result, fallen.result) == ("score 0 after 0.25 s", "score 0 after 1.50 s")
    (untimed,) = raced("flappy", ("bot", (0, "flap"), (0, "tick 600")))
    assert untimed.result == "score 0"


def test_hangman_places_winners_by_time_and_the_rest_by_the_share_found(tmp_path):
    (words := tmp_path / "words.txt").write_text("otter\n")

    def guessing(name, letters, ms):
        return name, *[(ms, f"guess {letter}") for letter in letters]

    losers = guessing("Wild", "zqxjkw", 10), guessing("Near", "otezqxjkw", 9000)
    placings = raced("hangman", *losers, words=words)
    assert [(each.name, each.result) for each in placings] == [
        ("Near", "80% done"),
        ("Wild", "0% done"),
    ]
    assert verdict(placings) == "Near came closest"
    winners = guessing("Neat", "oter", 5000), guessing("Quick", "zqoter", 2000)
    placings = raced("hangman", *losers, *winners, words=words)
    assert [each.name for each in placings] == ["Quick", "Neat", "Near", "Wild"]


def test_the_box_that_flew_further_wins_on_equal_scores():
    early = "Early", (0, "flap"), (1990, "tick 600")
    late = "Late", (0, "flap"), (500, "tick 30"), (500, "flap"), (2600, "tick 600")
    placings = raced("flappy", early, late)
    assert [(each.name, each.game.score) for each in placings] == [("Late", 0), ("Early", 0)]
    assert verdict(placings) == "Late wins!"


def test_a_rival_keeps_level_by_play_time_and_finishes_when_we_do():
    clock = Clock()
    race = against(Replay.of(finished(Tally, 4, 700, "win")), Tally, "Me", clock)

    def rival():
        (seen,) = race.observe()["rivals"]
        return seen["score"], seen["status"]

    assert rival() == (0, "playing")
    race.own.act("add 1")
    clock.now = 699
    assert rival() == (4, "playing")
    race.own.act("lose")
    assert rival() == (4, "won")


def test_a_real_time_rival_keeps_level_by_ticks(tmp_path):
    path = tmp_path / "bot.replay"
    run("bot", "flappy", "--goal", 2, "--games", 1, "--seed", 3, "--record", path)
    actions = [action for _, action in Replay.decode(path.read_bytes(), "").log]
    replies = run("race", path, "--json", typed="\n".join(actions)).replies
    assert {reply["score"] for reply in replies} == {0, 1, 2}
    assert ["place" in reply for reply in replies] == [r["status"] == "won" for r in replies]
    assert [reply["rivals"] for reply in replies] == [
        [{"name": "bot", "score": reply["score"], "status": reply["status"]}] for reply in replies
    ]


@pytest.mark.parametrize("no_guess", [False, True])
def test_a_minesweeper_race_starts_on_the_rivals_opening(no_guess):
    theirs = headless.start("minesweeper", seed=5, no_guess=no_guess)
    theirs.act("reveal 1 1")
    opening = theirs.observe()["rows"]
    theirs.act("hint")
    race = against(Replay.of(theirs), catalog.find("minesweeper"), "Me", Clock())
    assert (race.observe()["rows"], race.own.game.player) == (opening, "Me")


def test_a_race_in_text_ends_on_the_placings_and_is_not_ranked(tmp_path):
    path, words = tmp_path / "ben.replay", tmp_path / "words.txt"
    words.write_text("otter\n")
    run("hangman", "--words", words, "--name", "Ben", "--record", path, typed="\n".join("ozqxjkw"))
    status, out, _ = run("race", path, "--name", "Ada", typed="o\notter\n")
    assert status == 0
    assert [line[:6] for line in out.splitlines()[-2:]] == ["1. Ada", "2. Ben"]
    kept = [
        (each["unranked"], each["place"], each["racers"]) for each in run("history", "--json").json
    ]
    assert kept == [("", None, None), ("raced a replay", 1, 2)]


@pytest.mark.parametrize("command", ["race", "replay"])
def test_json_wins_over_text(command):
    status, out, _ = run(command, SAMPLES / "flappy.replay.json", "--json", "--text")
    assert (status, "score" in json.loads(out)) == (0, True)
