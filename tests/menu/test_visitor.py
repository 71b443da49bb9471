"""A visitor tries every key on every page, on a store that is full of other people's things."""

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.menu.page import MenuPage
from arcade.screen.app import App
from arcade.terminal.events import Press
from tests.support.command import run
from tests.support.lessons import LOSE, pupil, write
from tests.support.rounds import visitor

SECRETS = ("hush", "zebra", "zebro", "antelope", "Marks", "E export", "Choose a file", "Make or")
DEEPEST = 4


@pytest.fixture
def hosts_things(tmp_path, monkeypatch):
    """A lesson with marks, a round on a private list, and that list chosen under Ben's name."""
    monkeypatch.chdir(tmp_path)
    pupil("Ada", write("hush-lesson.txt", "zebra"), "zebro\nzebra\n")
    private = write("hush-list.txt", "antelope")
    run("hangman", "--words", private, "--name", "Ada", typed="antelope\n")
    run("hangman", "--words", write("hush-too.txt", "otter"), "--name", "Ben", typed=f"{LOSE}o\n")
    run("hangman", "--pack", "food", "--seed", 1, "--name", "Ben", typed="\n".join("zqxjkwvf"))
    local_profile(name="Ben").options.remember(catalog.find("hangman"), {"words": str(private)})
    return tmp_path


class Walk:
    """Presses each key of each page that it reaches, and Enter on each row."""

    def __init__(self, profile):
        self.app = App(profile)
        self.screens, self.pages = set(), set()

    def from_menu(self, game):
        self.app.open(MenuPage(self.app))
        self.press(*["right"] * game)
        self.explore()
        self.app.close()

    def press(self, *keys):
        for key in keys:
            self.app.handle(Press(key))
            self.screens.add("\n".join(self.app.frame().lines()))

    def explore(self):
        app, stack = self.app, self.app.pages[:]
        keys = {command: key for key, command in app.keymap(stack[-1]).commands.items()}
        tries = [[key] for command, key in keys.items() if command not in ("back", "left", "right")]
        for keys in [*tries, *[["down", "enter"]] * 8, ["down"] * 12]:
            self.press(*keys)
            if app.pages[: len(stack)] != stack:
                return
            path = (app.pages[0].game_class, *map(type, app.pages))
            if len(stack) < len(app.pages) <= DEEPEST and path not in self.pages:
                self.pages.add(path)
                self.explore()
            app.back(max(0, len(app.pages) - len(stack)))

    def secrets_seen(self):
        return {secret for secret in SECRETS for screen in self.screens if secret in screen}


def test_a_visitor_finds_no_file_no_marks_and_nobody_elses_history(hosts_things):
    before = set(hosts_things.iterdir())
    walk = Walk(visitor("Ben"))
    for game in range(4):
        walk.from_menu(game)
    assert walk.secrets_seen() == set()
    assert set(hosts_things.iterdir()) == before
    reached = {path[-1].__name__ for path in walk.pages}
    assert {
        "PlayPage",
        "OptionsPage",
        "DailyPage",
        "ScoresPage",
        "MorePage",
        "ViewerPage",
    } <= reached


def test_the_same_walk_at_the_keyboard_finds_them(hosts_things):
    walk = Walk(local_profile(name="Ben"))
    walk.from_menu(0)
    assert {"hush", "antelope", "Marks", "E export", "Make or"} <= walk.secrets_seen()
