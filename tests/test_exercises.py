"""Each answer to the tour's exercises applies, and does what the tour promises.

To refresh an answer, make its change by hand. Then run this, which keeps the explanation at the top
and takes the change back:

    P=examples/answers/NAME.patch; sed -i.old '/^diff/,$d' $P && rm $P.old
    git diff -U1 arcade examples/bots >>$P && git apply -R $P
"""

import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from tests.games.edits import needs_shipped_maze, unless_edited
from tests.support.command import run
from tests.support.manual import ROOT, read
from tests.support.terminal import PATIENCE

ANSWERS = ROOT / "examples/answers"
PRELUDE = """
from arcade import Canvas, Refused
from arcade.headless import start

def play(round, *actions):
    for action in actions:
        round.act(action)
    round.game.render(Canvas(80, 24))
    return round.observe()

def finish(round, bot=None):
    bot = bot or round.game.bot(round.game.deal.options)
    while not round.game.is_over:
        round.act(bot(round.observe()))
    return play(round)
"""
BOARD = """
from arcade.games.minesweeper.rules import Board
board = Board(6, 3, 3)
board.lay([(4, 0), (4, 1), (4, 2)])
"""
PROMISES = {
    "hangman-1": """
assert play(start("hangman"), "solve qq")["lives_left"] == 4
assert play(start("hangman", lives=3), "solve qq", "solve zz")["status"] == "lost"
""",
    "hangman-2": """
round = start("hangman")
seen = play(round, round.game.expand("vowel"))
assert seen["guessed"][0] in set("aeiou") & set(seen["pattern"]) and round.game.unranked
""",
    "hangman-3": """
from examples.bots.hangman import act
assert sum(finish(start("hangman", seed), act)["status"] == "won" for seed in range(10)) >= 8
""",
    "flappy-1": """
round = start("flappy")
box = round.observe()["box"]
rise = play(round, "flap", "tick 34")["box"]["y"] - box["y"]
assert 0.8 < rise / box["size"] < 0.9
""",
    "flappy-2": """
seen = finish(start("flappy", difficulty="narrow", goal=5))
assert seen["status"] == "won" and seen["pipes"][0]["gap_size"] < 2 * seen["box"]["size"]
""",
    "flappy-3": """
round = start("flappy", demo="pipes")
heights = [play(round, "tick 30")["pipes"][-1]["gap_y"] % 3200 for _ in range(4)]
assert len(set(heights)) > 1
""",
    "nibbler-1": """
from arcade.games.nibbler.rules import Steering
steering, ways = Steering("right"), ["right", "up", "left"]
steering.press("up", ways)
steering.press("left", ways)
assert [steering.steer(ways), steering.steer(ways)] == ["up", "up"]
""",
    "nibbler-2": """
for lives, after in (1, 2), (3, 3):
    round = start("nibbler", level=12, grow_every=0)
    round.game.contest.own.lives = lives
    assert finish(round)["lives"] == after
""",
    "nibbler-3": """
from arcade.games.nibbler import rules
snake = rules.Snake([(1, 0), (0, 0)])
snake.add_head((2, 0))
assert (snake.drop_tail(), list(snake), len(snake)) == ((0, 0), [(2, 0), (1, 0)], 2)
assert not hasattr(rules, "deque") and finish(start("nibbler", level=12))["status"] == "won"
""",
    "minesweeper-1": f"""{BOARD}
board.reveal((0, 0))
board.flag((3, 1))
assert board.rows == ["0002F#", "0003F#", "0002F#"]
""",
    "minesweeper-2": f"""{BOARD}
assert len(board.around((0, 0))) == 8
assert all(finish(start("mines", seed, no_guess=True))["status"] == "won" for seed in range(5))
""",
    "minesweeper-3": f"""{BOARD}
order, show = [], board._show
board._show = lambda point, face: (order.append(max(point)), show(point, face))
board.reveal((0, 0))
assert board.rows == ["0002##", "0003##", "0002##"] and order == sorted(order)
""",
}
"""What each answer must make true. Without its answer, each of these fails."""


def test_every_exercise_has_a_hint_an_explained_answer_and_a_promise():
    exercises = re.findall(r"^\d\. .*(?:\n   .*)*", read("docs/tour.md"), re.M)
    linked = [re.search(r"Hint:.*answers/(.*)\.patch", text, re.S)[1] for text in exercises]
    assert linked == list(PROMISES)
    assert {path.stem for path in ANSWERS.iterdir()} == set(PROMISES)
    assert all(path.read_text().partition("diff --git")[0] for path in ANSWERS.iterdir())


def unless_attempted(name):
    """Skip an answer while a learner's own attempt is in its game's folder."""
    return pytest.param(name, marks=unless_edited(f"*/{name.partition('-')[0]}[/.]*"))


@pytest.mark.parametrize("name", [unless_attempted(name) for name in PROMISES])
def test_an_answer_keeps_the_promise(name, tmp_path):
    for folder in ("arcade", "assets/mazes", "assets/packs", "examples/bots"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("words.txt", "testpic.gif"):
        shutil.copy(ROOT / file, tmp_path)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    subprocess.run(["git", "apply", ANSWERS / f"{name}.patch"], cwd=tmp_path, check=True)
    program = [sys.executable, "-c", PRELUDE + PROMISES[name]]
    subprocess.run(program, cwd=tmp_path, check=True, timeout=PATIENCE)


@pytest.mark.parametrize(
    ("is_repainted", "command", "is_told"),
    [
        (True, "nibbler", True),
        (True, "--text", True),
        (True, "nibbler --maze testpic.gif", False),
        (True, "hangman", False),
        (False, "nibbler", False),
    ],
)
def test_a_repainted_maze_that_is_not_in_use_is_pointed_out(
    tmp_path, monkeypatch, is_repainted, command, is_told
):
    picture = "assets/mazes/heart.gif" if is_repainted else "testpic.gif"
    shutil.copy(ROOT / picture, tmp_path / "testpic.gif")
    monkeypatch.chdir(tmp_path)
    assert (f"Level 1 is {ROOT / 'testpic.gif'}" in run(*command.split()).err) == is_told


@needs_shipped_maze
@pytest.mark.parametrize("times", [2, 3, 5])
def test_a_maze_enlarged_with_smoothing_gets_the_right_advice(tmp_path, times):
    picture = Image.open(ROOT / "testpic.gif").convert("RGB")
    picture.resize((29 * times, 15 * times), Image.Resampling.BICUBIC).save(tmp_path / "big.png")
    assert "smoothing off" in run("nibbler", "--maze", tmp_path / "big.png").err
