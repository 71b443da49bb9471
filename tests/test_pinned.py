"""What players and their files rely on, seen only through the commands and the public names."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from arcade import Refused, headless
from arcade.testing import Driver
from tests.support.command import run, store_file
from tests.support.tally import Tally

NOON_ON_14_MARCH_2026 = 1773489600


def recorded(folder, *arguments, typed=""):
    ran = run(*arguments, "--record", folder / "round.json", typed=typed)
    assert (ran.status, ran.err) == (0, "")
    return json.loads((folder / "round.json").read_text())


def test_the_keys_of_a_replay(tmp_path):
    replay = recorded(tmp_path, "flappy", "--json", typed="flap\n")
    assert set(replay) == {
        *("format", "version", "game", "options", "seed", "material", "player"),
        *("log", "wasted_actions", "ending", "checksum"),
    }
    assert (replay["format"], replay["version"]) == ("arcade replay", 2)
    assert replay["log"] == [[0, "flap"]]


def test_the_keys_of_a_save():
    driver = Driver(Tally, seed=5, folder=store_file().parent)
    driver.press("space")
    driver.wait(0.25)
    driver.close()
    with closing(sqlite3.connect(store_file())) as store:
        ((setup, state),) = store.execute("SELECT setup, state FROM saves")
    options = {"level": "easy", "goal": None, "demo": False, "motto": None}
    assert json.loads(setup) == [options, 5, "", False]
    assert json.loads(state) == {
        "deal": {"options": options, "seed": 5, "material": {"motto": ""}, "player": "Ada"},
        "snapshot": {
            "game": None,
            "score": 1,
            "unranked": "chosen seed",
            "wasted_actions": 0,
            "rng": 11400714819323198490,
            "play_ms": 250,
            "log": [[0, "add 1"]],
        },
        "number": 0,
        "match_score": {},
    }


@pytest.fixture
def daily(tmp_path, mocker):
    mocker.patch("time.time", return_value=NOON_ON_14_MARCH_2026)
    return lambda game, typed="": recorded(tmp_path, "daily", game, "--text", typed=typed)


def test_a_daily_round_of_hangman(daily):
    replay = daily("hangman")
    assert (replay["seed"], replay["material"]["word"]) == (2199826917, "error")


def test_a_daily_round_of_flappy(daily):
    assert daily("flappy")["seed"] == 2916001399
    seen = run("daily", "flappy", "--json", typed="flap\ntick 5\n").replies[-1]
    assert seen["pipes"] == [
        {"x": 25700, "width": 4800, "gap_y": 16000, "gap_size": 6400},
        {"x": 57700, "width": 4800, "gap_y": 12800, "gap_size": 6400},
    ]


def test_a_daily_round_of_nibbler(daily):
    replay = daily("nibbler")
    assert replay["seed"] == 2401036541
    assert [level["title"] for level in replay["material"]["levels"]] == [
        "Subway",
        "Castle",
        "Labyrinth",
    ]


def test_a_daily_round_of_minesweeper(daily):
    replay = daily("minesweeper", "reveal 4 4\n")
    layout = replay["material"]["layout"]
    assert (replay["seed"], replay["material"]["start"]) == (4011469608, [2, 11])
    assert layout[:3] == ["..........*.....", "................", "**........*...**"]
    assert zlib.crc32("".join(layout).encode()) == 122066616


class Dice(Tally):
    """Rolls at each move, and leaves its generator to the arcade."""

    def update(self, action):
        super().update(action)
        self.roll = self.rng.below(1000)

    def snapshot(self):
        return {"roll": self.roll}

    def restore(self, snapshot):
        self.roll = snapshot["roll"]


def test_a_continued_round_rolls_as_if_it_had_never_stopped(tmp_path):
    left, unbroken = Driver(Dice, seed=1, folder=tmp_path), Driver(Dice, seed=1)
    left.press("space", "space")
    left.close()
    continued = Driver(Dice, seed=1, folder=tmp_path)
    continued.press("enter", "space")
    unbroken.press("space", "space", "space")
    assert continued.game.score == 3
    assert continued.game.observe() == unbroken.game.observe()


def test_a_restart_lets_the_game_keep_what_it_learnt():
    kept = []

    class Keeper(Tally):
        def keep(self, seat):
            kept.append(self.score)

    driver = Driver(Keeper)
    driver.press("space", "space", "r")
    if driver.game.score:  # It asks first.
        driver.press("r")
    assert (driver.game.score, kept) == (0, [2])


def test_a_click_does_not_pass_through_an_overlay():
    class Pad(Tally):
        def render(self, canvas):
            canvas.on_click(0, 0, canvas.width, canvas.height, "add 1")

    driver = Driver(Pad)
    driver.click(0, 20)
    driver.press("p")
    driver.click(0, 20)
    assert "Paused" in driver.screen
    assert driver.game.score == 1


def test_a_chord_needs_exactly_as_many_flags_as_its_number(tmp_path):
    (tmp_path / "board.txt").write_text("*....\n.....\n.....\n.....\n....*\n")
    session = headless.start("minesweeper", board=str(tmp_path / "board.txt"))
    for action in ("reveal 1 1", "flag 0 0", "flag 1 0"):
        session.act(action)
    before = session.observe()
    with pytest.raises(Refused, match="1 flag"):
        session.act("chord 1 1")
    assert session.observe() == before
    session.act("flag 1 0")
    session.act("chord 1 1")
    assert session.observe()["status"] == "won"


@pytest.mark.parametrize(("keys", "seconds"), [((), 4), (("up",), 2), (("down",), 8)])
def test_a_replay_runs_at_the_chosen_speed(tmp_path, keys, seconds):
    player = Driver("hangman", folder=tmp_path)
    letters = list(dict.fromkeys(filter(str.isalpha, player.game.material["word"])))
    for letter in letters[:-1]:
        player.press(letter)
    misses = [letter for letter in "zqxjkvwyfbghmpdu" if letter not in letters][:3]
    for letter in (*misses, letters[-1]):
        player.wait(1)
        player.press(letter)
    player.close()
    viewer = Driver(folder=tmp_path)
    viewer.press("c", "enter", *keys)
    viewer.wait(seconds - 0.1)
    assert "Played by Ada" not in viewer.screen
    viewer.wait(0.1 + seconds * len(letters) / 40)  # Each hasty letter takes 0.1 s at 1x.
    assert "Played by Ada" in viewer.screen
