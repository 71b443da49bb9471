"""A lesson and its marks on the full screen."""

import pytest

from arcade import BadOption, catalog
from arcade.cli.system import local_profile
from arcade.lessons.draft import lesson_asked_for
from arcade.lessons.marks_page import MarksPage
from arcade.menu.page import MenuPage
from arcade.menu.scores import ScoresPage
from arcade.menu.start import start_playing
from arcade.screen.app import App
from arcade.terminal.events import Press
from tests.support.command import run
from tests.support.driver import Driver
from tests.support.lessons import LOSE, WORDS, pupil, said, speller, statuses, write
from tests.support.rounds import visitor


@pytest.fixture
def week():
    return write("week.txt", "ox", "February")


def lesson(week, name=None, **options):
    options = {"activity": "hangman"} | options
    driver = Driver("hangman", name=name, words=week, lesson=True, **options)
    if not name:
        driver.press("enter")  # the teacher's check
    return driver


def finish_word(driver, letters):
    driver.press(*letters)
    driver.wait(2)
    driver.press("enter")


def test_pupils_take_turns_from_a_roster(week):
    driver = lesson(week, roster=write("class.txt", "Ada", "Ben", "Bo"))
    driver.press("b", "down", "down", "enter")
    assert said(driver.screen)[0] == "HANGMAN word 1 of 2 6 lives left Bo"
    driver.press(*"ox")
    driver.wait(2)
    assert said("\n".join(line[11:69] for line in driver.lines))[-4:] == [
        "Well done!",
        "The word was 'ox'",
        "You found 2 letters by trying 2",
        "Enter next word ? help Q back",
    ]
    driver.press("enter")
    finish_word(driver, "zqxjkw")
    driver.wait(0.8)
    assert "✦" in driver.screen
    driver.wait(2)
    assert said(driver.screen)[3:] == [
        "Bo: You found 1 of 2 words.",
        "✓ ✗",
        "Words to practise",
        "February (not found)",
        "Enter next pupil Q close",
    ]
    driver.press("enter")
    assert "February" not in driver.screen
    driver.click(*driver.find("Bo "))
    assert "has finished" not in driver.screen
    driver.click(*driver.find("tap again"))
    assert "Bo has finished this lesson." in driver.screen
    driver.click(*driver.find("Ada"))
    driver.press("enter")
    assert said(driver.screen)[0] == "HANGMAN word 1 of 2 6 lives left Ada"


def test_a_roster_is_offered_in_alphabetical_order_whatever_its_capitals_and_accents(week):
    driver = lesson(week, roster=write("class.txt", "Zoe", "Élodie", "ada"))
    assert sorted(["Zoe", "Élodie", "ada"], key=driver.find) == ["ada", "Élodie", "Zoe"]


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
    driver.press("enter", "enter", *"Ben", "enter")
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
    start_playing(app, hangman, lesson_asked_for(local_profile(), hangman, flags).begin().flags)
    assert said("\n".join(app.frame().lines()))[3:] == [
        "Ben: You found 2 of 2 words.",
        "✓ ✓",
        "Enter go on Q close",
    ]


@pytest.mark.parametrize("is_visitor", [False, True])
def test_the_marks_are_not_offered_to_a_visitor(week, is_visitor):
    pupil("Ada", week, "ox\n")
    app = App(visitor("Ben") if is_visitor else local_profile())
    app.open(MenuPage(app))
    app.handle(Press("m"))
    assert ("Marks" in "".join(app.frame().lines())) is not is_visitor


def marks_page(**details):
    app = App(local_profile(clock=details.pop("clock", lambda: 0)))
    app.open(MarksPage(app, app.profile.marks, **details))
    return app


def shown(app, *keys):
    for key in keys:
        app.handle(Press(key))
    return said("\n".join(app.frame().lines()))


def test_the_marks_page_follows_the_class():
    week, now = write("week.txt", *WORDS), [0]
    roster = write("class.txt", "Ada", "Ben", "Cy", "Di")
    pupil("Ada", week, f"otter\n{LOSE}eleve\noter\n", "--roster", roster, activity=None)
    app = marks_page(clock=lambda: now[0], present=lambda: ["ada", "Cy"])
    pupil("Ben", week, "otter\n", activity=None)
    now[0] = app.due_ms
    app.advance()
    assert shown(app)[:-1] == [
        "Marks for week.txt: 0 of 4 pupils finished",
        "● Ada ✗ · · spelling 2",
        "Ben · · · hangman 2",
        "● Cy · · · hangman 1",
        "Di · · · absent",
        "Ada typed oter (otter)",
        "Hardest: otter, February",
        "Spelling: ✓ right ✗ wrong ● here: 2",
    ]
    assert "February: lost by 1 of 1, 6 misses" in shown(app, "tab")


def test_thirty_pupils_fit_the_smallest_window_and_more_are_paged():
    week = write("week.txt", *(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    names = [f"Pupil {first}{second}" for first in "ABCDEFGHIJ" for second in "abcde"]
    pupil(names[0], week, "", "--roster", write("class.txt", *names[:30]))
    assert all(name in " ".join(shown(marks_page())) for name in names[:30])
    pupil(names[0], week, "", "--roster", write("class.txt", *names))
    assert names[-1] in " ".join(shown(marks_page(), "right", "right"))


@pytest.mark.parametrize("height", [1, 7])
def test_the_marks_page_closes_in_a_window_that_is_too_small(week, height):
    pupil("Ada", week, "ox\n")
    app = marks_page()
    app.size = 80, height
    app.handle(Press("q"))
    assert app.pages == []


def test_long_names_are_told_apart_and_are_whole_where_there_is_room():
    names = ["Muhammad Abdul Rahman", "Muhammad Abdullah Rahman"]
    names += [f"Pupil {first}{second}" for first in "ABCD" for second in "abcdefg"]
    pupil(names[0], write("week.txt", *WORDS), "", "--roster", write("class.txt", *names))
    app = marks_page()
    first, second = shown(app)[1:3]
    assert first.partition("·")[0] != second.partition("·")[0]
    app.size = 160, 48
    assert shown(app)[2] == "Muhammad Abdullah Rahman · · · absent"


def test_the_marks_page_shows_a_term_saves_the_sheet_and_resets(week):
    speller("Ada", week, "ox\nfebuary\n")
    app, sheet = marks_page(), run("marks", "--csv").out
    assert "Misspelt: febuary (February)" in shown(app, "enter")
    shown(app, "esc", "e", "e")
    for name in "week marks.csv", "week marks 2.csv":
        assert week.with_name(name).read_bytes().decode() == sheet
    shown(app, "x")
    assert list(statuses()) == ["Ada"]
    shown(app, "x")
    assert statuses() == {}


def test_a_term_has_the_wrong_words_tried_in_hangman(week):
    pupil("Ada", week, "ox\nfebuary\nfebruary\n")
    assert "Tried in Hangman: febuary" in shown(marks_page(), "enter")


def test_the_marks_page_strikes_a_word_and_takes_that_back(week):
    speller("Ada", week, "ox\nfebuary\n")
    app = marks_page()
    for row in "Ada ✓ done 1/1", "Ada ✓ ✗ done 1/2":
        assert shown(app, "w", "down", "space", "enter")[1] == row


def test_spelling_follows_hangman(week):
    driver = lesson(week, "Ada", activity="both")
    finish_word(driver, "ox")
    finish_word(driver, "februay")
    assert "Your first try counts" in driver.screen
    driver.press(
        "enter", *"ox", "enter", "enter", *"febuary", "enter", *"february", "enter", "enter"
    )
    driver.wait(3)
    assert said(driver.screen)[3:9] == [
        "Ada: You found 2 of 2 words.",
        "✓ ✓",
        "You spelt 1 of 2 words right.",
        "✓ ✗",
        "Words to practise",
        "February (misspelt)",
    ]


@pytest.mark.parametrize("solved", ["", "ox"])
def test_a_pupil_who_is_reset_in_hangman_starts_afresh_at_their_next_key(week, solved):
    driver = lesson(week, "Ada")
    if solved:
        finish_word(driver, solved)
    driver.press("z")
    driver.wait(1)
    run("marks", "--reset", "Ada")
    driver.press("j")
    assert said(driver.screen)[0] == "HANGMAN word 1 of 2 6 lives left Ada"
    assert "started your lesson again" in driver.screen
    assert run("marks", "--json").json["pupils"] == []
    finish_word(driver, "ox")
    assert "word 2 of 2 6 lives" in said(driver.screen)[0]


def test_giving_up_from_the_pause_card_after_a_reset_loses_no_word(week):
    driver = lesson(week, "Ada")
    driver.press("z", "tab", "r")
    assert "Paused" in driver.screen
    run("marks", "--reset", "Ada")
    driver.press("r")
    assert run("marks", "--json").json["pupils"] == []
    assert said(driver.screen)[0] == "HANGMAN word 1 of 2 6 lives left Ada"


def test_the_check_repeats_only_an_entry_that_its_row_cuts_short():
    clue = "It swims " + "and swims " * 8 + "all day"
    week = write("week.txt", "ox\tIt pulls", f"otter\t{clue}")
    driver = Driver("hangman", name=None, words=week, lesson=True)
    assert (driver.screen.count("It pulls"), "all day" in driver.screen) == (1, False)
    driver.press("down")
    assert "all day" in driver.screen


def test_the_scores_say_in_words_whether_a_clue_was_used(week):
    pupil("Ada", week, "ox\n")
    app = App(local_profile(name="Ada"))
    app.open(ScoresPage(app, [catalog.find("hangman")], 0))
    assert any(line.endswith(" ox 0 no") for line in shown(app))


@pytest.mark.parametrize("keys", [["?"], ["tab", "?"]])
def test_help_speaks_of_the_lesson(week, keys):
    driver = lesson(week, "Ada")
    driver.press(*keys)
    assert "You play each word once." in driver.screen
    assert not {"stat", "restart"} & set(driver.screen.split())


def test_a_wrong_pick_from_the_roster_leaves_no_trace(week):
    driver = lesson(week, roster=write("class.txt", "Ada", "Ben", "Chloé"))
    driver.press("enter")
    assert "Give your name first." in driver.screen
    driver.click(*driver.find("Ben"))
    driver.press("enter")
    driver.press("esc", *"Cy", "enter")
    assert "not on the roster" in driver.screen
    driver.press("backspace", *"hloe", "enter", "z")
    assert run("marks", "--json").json["not_played"] == ["Ada", "Ben"]


def test_the_marks_page_goes_back_through_the_lessons_on_a_file(week):
    pupil("Ada", week, "ox\n")
    pupil("Ben", week, "ox\n", "--new")
    app = marks_page()
    for keys, name in ("", "Ben"), ("<", "Ada"), ("<", "Ada"), ("q", "Ben"):
        assert shown(app, *keys)[1].startswith(name)


def test_a_lesson_goes_on_when_its_list_is_removed_or_replaced(week):
    driver = lesson(week, roster=write("class.txt", "Ada", "Ben"))
    driver.press(*"Ada", "enter", "z")
    week.unlink()
    driver.press("esc", *"Ben", "enter", "z")
    write("week.txt", "ant", "bee")
    driver.press("esc", *"Ada", "enter", *"ox")
    assert statuses() == {"Ada": {"ox": "won"}, "Ben": {}}


def test_the_menu_shows_the_picture_that_the_lesson_will_have():
    local_profile().options.remember(catalog.find("hangman"), {"pack": "food", "lesson": True})
    driver = Driver(name="Teacher")
    driver.press(*["down"] * 7)
    assert "snowman" in next(line for line in driver.lines if "Picture" in line).split()[:4]
    driver.press("right", "esc", "enter", "enter", *"Ben", "enter")
    assert driver.game.deal.options["picture"] == "gallows"
