"""A lesson and its marks on the full screen."""

import pytest

from arcade import BadOption, catalog
from arcade.cli.system import local_profile
from arcade.lessons.lesson import open_lesson
from arcade.lessons.marks_page import MarksPage
from arcade.menu.page import MenuPage
from arcade.menu.start import start_playing
from arcade.screen.app import App
from arcade.terminal.events import Press
from tests.support.driver import Driver
from tests.support.lessons import LOSE, WORDS, pupil, statuses, write
from tests.support.rounds import visitor


@pytest.fixture
def week():
    return write("week.txt", "ox", "February")


def lesson(week, name=None, **options):
    return Driver("hangman", name=name, words=week, lesson=True, **options)


def finish_word(driver, letters):
    driver.press(*letters)
    driver.wait(2)
    driver.press("enter")


def said(screen):
    return [" ".join(line.split()) for line in screen.splitlines() if line.strip()]


def test_pupils_take_turns_from_a_roster(week):
    driver = lesson(week, roster=write("class.txt", "Ada", "Ben", "Bo"))
    driver.press("b", "b", "enter")
    assert said(driver.screen)[0] == "HANGMAN word 1 of 2 6 lives left Bo"
    driver.press(*"ox")
    driver.wait(2)
    assert said("\n".join(line[11:69] for line in driver.lines))[-4:] == [
        "Well done!",
        "The word was 'ox'",
        "Press Enter for the next word.",
        "Enter next word ? help Q back",
    ]
    driver.press("enter")
    finish_word(driver, "zqxjkw")
    assert said(driver.screen)[3:] == [
        "Bo: You found 1 of 2 words.",
        "✓ ✗",
        "Words to practise",
        "February",
        "Enter next pupil Q leave",
    ]
    driver.press("enter")
    assert "February" not in driver.screen
    driver.click(*driver.find("Bo "))
    assert "Bo has finished this lesson." in driver.screen
    driver.click(*driver.find("Ada"))
    assert said(driver.screen)[0] == "HANGMAN word 1 of 2 6 lives left Ada"


def test_a_pupil_who_leaves_makes_way_and_later_carries_on(week):
    driver = lesson(week)
    driver.press(*"Ben", "enter", "z", "esc")
    assert "What is your name?" in driver.screen
    driver.press(*"Ada", "enter")
    assert "6 lives left" in driver.screen
    driver.press("esc", *"ben", "enter")
    assert "5 lives left" in driver.screen
    driver.press("esc", "esc")
    assert driver.lines == []
    assert not local_profile().name_known


def test_restarting_warns_and_then_loses_the_word(week):
    driver = lesson(week, "Ada")
    driver.press("tab", "r", "r")
    assert "Make a guess before you give up." in driver.screen
    driver.press("enter", "z", "tab")
    assert "R give up" in driver.screen
    driver.press("r")
    assert "It is marked as lost" in driver.screen
    driver.press("r")
    assert "The word was 'ox'" in driver.screen
    driver.press("enter")
    assert "word 2 of 2" in driver.screen
    driver.press("z", "tab", "r", "r")
    assert "You found 0 of 2 words." in driver.screen
    driver.close()
    assert statuses() == {"Ada": {"ox": "lost", "february": "lost"}}


def test_a_lesson_has_the_snowman_unless_told_otherwise(week):
    games = lesson(week, "Ada").game, lesson(week, "Ada", picture="gallows").game
    assert [game.deal.options["picture"] for game in games] == ["snowman", "gallows"]


def test_a_lesson_from_the_menu_asks_each_pupil_and_gives_the_name_back():
    profile = local_profile(name="Teacher")
    profile.options.remember(catalog.find("hangman"), {"pack": "food", "lesson": True})
    driver = Driver(name="Teacher")
    driver.press("enter", *"Ben", "enter")
    assert said(driver.screen)[0].endswith("6 lives left Ben")
    driver.press("esc", "esc")
    assert "Teacher" in driver.screen


def test_pupils_see_no_warning(week):
    driver = lesson(week, "Ada", stats=week / "nowhere")
    driver.press(*"ox")
    driver.wait(0.1)
    assert "not saved" not in driver.screen


def test_a_visitor_plays_the_hosts_lesson_and_no_further(week):
    hangman, flags = catalog.find("hangman"), {"words": str(week), "lesson": True}
    app = App(visitor("Ben", new=True))
    with pytest.raises(BadOption, match="Only the host"):
        start_playing(app, hangman, flags)
    pupil("Ben", week, "ox\nfebruary\n")
    start_playing(app, hangman, open_lesson(local_profile(), hangman, flags).options)
    app.handle(Press("enter"))
    assert said("\n".join(app.frame().lines()))[3:] == [
        "Ben: You found 2 of 2 words.",
        "✓ ✓",
        "Q leave",
    ]


@pytest.mark.parametrize("is_visitor", [False, True])
def test_the_marks_are_not_offered_to_a_visitor(week, is_visitor):
    pupil("Ada", week, "ox\n")
    app = App(visitor("Ben") if is_visitor else local_profile())
    app.open(MenuPage(app))
    app.handle(Press("m"))
    assert ("Marks" in "".join(app.frame().lines())) is not is_visitor


def test_the_marks_page_follows_the_class():
    week, now = write("week.txt", *WORDS), [0]
    pupil("Ada", week, f"oter\notter\n{LOSE}", "--roster", write("class.txt", "Ada", "Ben"))
    app = App(local_profile(clock=lambda: now[0]))
    app.open(MarksPage(app, app.profile.marks))
    assert said("\n".join(app.frame().lines()))[:-1] == [
        "Marks for week.txt: 0 of 2 pupils finished",
        "otter February élève Solved",
        "Ada ✓1 ✗ · 1/3",
        "Ben · · · 0/3",
        "Ada, otter: won, 1 miss; tried oter",
        "Hardest: February, otter",
        "Not played: Ben",
        "✓ solved ✓2 after 2 misses ✗ lost · not played",
    ]
    pupil("Ben", week, "ottre\notter\n")
    now[0] = app.due_ms
    app.advance()
    app.handle(Press("tab"))
    assert "lost by 0 of 2, 2 misses; tried oter, ottre" in said("\n".join(app.frame().lines()))


def test_a_large_class_and_a_long_list_scroll():
    week = write("week.txt", *(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    roster = write("class.txt", *(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    pupil("Pupil Z", week, "", "--roster", roster)
    app = App(local_profile())
    app.open(MarksPage(app, app.profile.marks))
    for key in ["right", "down"] * 30:
        app.handle(Press(key))
    lines = said("\n".join(app.frame().lines()))
    assert "Pupil Z, wordz: not played" in lines
    assert any(line.startswith("Pupil Z ·") for line in lines)


@pytest.mark.parametrize("keys", [["?"], ["tab", "?"]])
def test_help_speaks_of_the_lesson(week, keys):
    driver = lesson(week, "Ada")
    driver.press(*keys)
    assert "You play each word once." in driver.screen
    assert not {"stat", "restart"} & set(driver.screen.split())


def test_a_tall_window_shows_the_whole_class(week):
    names = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    driver = lesson(week, roster=write("class.txt", *names))
    driver.resize(160, 48)
    assert all(name in driver.screen for name in names)


def test_the_marks_page_goes_back_through_the_lessons_on_a_file(week):
    pupil("Ada", week, "ox\n")
    pupil("Ben", week, "ox\n", "--new")
    app = App(local_profile())
    app.open(MarksPage(app, app.profile.marks))
    for name in "Ben", "Ada", "Ben":
        assert f"{name}, ox: won" in said("\n".join(app.frame().lines()))
        app.handle(Press("e"))


def test_a_list_that_is_removed_leaves_the_names_and_says_so(week):
    driver = lesson(week, roster=write("class.txt", "Ada", "Ben"))
    driver.press("enter", "z")
    week.unlink()
    driver.press("esc", "enter")
    assert "Who are you?" in driver.screen
    assert "no such word list" in " ".join(said(driver.screen))


def test_the_menu_shows_the_picture_that_the_lesson_will_have():
    local_profile().options.remember(catalog.find("hangman"), {"pack": "food", "lesson": True})
    driver = Driver(name="Teacher")
    driver.press(*["down"] * 7)
    assert "snowman" in next(line for line in driver.lines if "Picture" in line).split()[:4]
    driver.press("right", "esc", "enter", *"Ben", "enter")
    assert driver.game.deal.options["picture"] == "gallows"
