"""The spelling activity, in text mode and on the full screen."""

import pytest

from arcade import Canvas, Role, Style, banner
from arcade.lessons.pupil import difference
from tests.support.command import converse, run, spawn
from tests.support.driver import Driver
from tests.support.lessons import marks_of, pupil, said, speller, write


@pytest.mark.parametrize(
    ("word", "typed", "is_right"),
    [
        ("February", "  fEBRUARY ", True),
        ("we’re", "we're", True),
        ("we're", "were", False),
        ("año", "ano", False),
        ("año", "an\u0303o", True),
        ("well-known", "well known", False),
        ("straße", "STRASSE", True),
        ("straße", "strasse", False),
        ("woman/women", "women", True),
        ("woman / women", "woman/women", True),
        ("woman/women", "woman / women", True),
        ("forward(s)", "forward", True),
        ("amigo/a", "a", False),
        ("quit", "quit", True),
        ("quiet", "quit", False),
        ("help", "help", True),
        ("restart", "restart", True),
    ],
)
def test_what_is_spelt_right(word, typed, is_right):
    speller("Ada", write("week.txt", f"{word}\tA clue"), f"\n{typed}\n")
    [mark] = marks_of("Ada").values()
    assert (mark["spelt"], mark["status"]) == (is_right, None)


def test_finding_every_letter_is_not_perfect_and_practice_has_the_words():
    week = write("week.txt", "accident\tA mishap", "ox\tIt pulls")
    said = pupil("Ada", week, "\n".join([*"acident", *"ox", "acident", "ox"]), activity=None).out
    assert said.endswith(
        "Well done, Ada! You found 2 of 2 words.\n"
        "You spelt 1 of 2 words right.\nWords to practise: accident\n"
    )
    assert "1 missed word" in run("hangman", "--practise", "--name", "Ada").out
    assert "Perfect" in pupil("Ben", week, "accident\nox\n" * 2, activity=None).out
    assert "Perfect" not in pupil("Cy", week, "accident\nox\n").out
    for command in ("history",), ("scores",), ("replay", "--round", "last"):
        assert run(*command).status == 0


def test_a_word_that_was_misspelt_in_hangman_is_practised():
    pupil("Ada", write("week.txt", "otter"), "oter\notter\n")
    assert "1 missed word" in run("hangman", "--practise", "--name", "Ada").out


def test_the_end_of_the_input_prints_the_summary_and_the_pupil_carries_on():
    week = write("week.txt", "otter", "heron")
    said = pupil("Ada", week, "otter\nheron\n", activity=None).out
    assert said.endswith("You found 2 of 2 words.\nCome back to spell 2 words.\n")
    pupil("Ada", week, "otter\nquit\nheron\n", activity=None)
    assert [mark["spelt"] for mark in marks_of("Ada").values()] == [True, None]


def test_only_a_word_with_no_clue_of_its_own_is_shown():
    week = write("week.txt", "otter\tAn otter swims", "heron\tBird", "robin\tBird", "stoat")
    lines = speller("Ada", week, "a\n" * 4).out.splitlines()
    assert "Clue: An ___ swims" in lines
    assert [line[6:] for line in lines if line.startswith("Look")] == ["heron", "robin", "stoat"]
    assert not any(mark["glimpsed"] for mark in marks_of("Ada").values())


def test_the_longer_form_that_a_clue_has_is_no_try():
    week = write("week.txt", "separate\tShe separated the piles.", "ball\tAs in football")
    speller("Ada", week, "Separated\nseparate\nfootball\nball\n")
    speller("Ben", week, "seperated\nballl\n")
    assert [mark["spelt"] for mark in marks_of("Ada").values()] == [True, True]
    assert [mark["spelt"] for mark in marks_of("Ben").values()] == [False, False]


@pytest.mark.parametrize(
    ("word", "clue", "typed"),
    [
        ("develop", "It developed slowly.", "develope"),
        ("begin", "It is beginning to rain.", "beginn"),
        ("of", "Take off one of your shoes.", "off"),
        ("él", "Él es el jefe.", "el"),
    ],
)
def test_any_other_part_of_a_clue_is_a_try(word, clue, typed):
    speller("Ada", write("week.txt", f"{word}\t{clue}"), f"{typed}\n{word}\n")
    assert marks_of("Ada")[word]["typed"] == typed


def test_at_a_terminal_a_glimpse_scrolls_away_and_copying_is_recorded():
    flags = ("--lesson", "--activity", "spelling", "--name", "Ada")
    week = write("week.txt", "otter", "heron")
    out = run("hangman", "--words", week, *flags, typed="\notter\nheron\n", at_terminal=True).out
    assert "otter" not in "".join(out.partition("Spell it")[0].splitlines()[-100:])
    assert [mark["glimpsed"] for mark in marks_of("Ada").values()] == [False, True]


def test_killing_the_arcade_takes_no_try_back():
    flags = ("--lesson", "--activity", "spelling", "--name", "Ada")
    with spawn("hangman", "--words", write("week.txt", "otter", "heron"), *flags) as process:
        converse(process, "oter\n", "Not quite")
        process.kill()
    assert marks_of("Ada")["otter"]["typed"] == "oter"


def test_each_pupil_has_an_order_of_their_own_that_stays():
    week = write("week.txt", *(f"word{letter}" for letter in "abcdefghijkl"))

    def order(name, answers):
        lines = speller(name, week, "x\n" * answers, "--shuffle").out.splitlines()
        return [line for line in lines if line.startswith("Look")]

    begun, rest, other = order("Ada", 3), order("ada", 9), order("Ben", 12)
    assert begun[-1] == rest[0]
    assert sorted(begun + rest[1:]) == sorted(other)
    assert begun + rest[1:] != other


@pytest.mark.parametrize(
    ("typed", "written", "lines"),
    [
        ("febuary", "February", ["feb_uary", "February", "   ^    "]),
        ("beleive", "believe", ["beleive", "believe", "   ^^  "]),
        ("untill", "until", ["untill", "until ", "     ^"]),
        ("wimen", "woman/women", ["wimen", "women", " ^   "]),
    ],
)
def test_where_a_try_differs(typed, written, lines):
    assert [line[11:] for line in difference(typed, written).lines] == lines


def on_screen(*entries):
    week = write("week.txt", *entries)
    driver = Driver("hangman", name="Ada", words=week, lesson=True, activity="spelling")
    driver.press("enter")
    return driver


def test_spelling_alone_is_not_called_the_last_level():
    week, title = write("week.txt", "ox"), Canvas(80, 3)
    driver = Driver("hangman", name="Ada", words=week, lesson=True, activity="spelling")
    driver.wait(2)
    banner(title, 0, "Spelling", Style())
    assert said(driver.screen)[1:4] == said("\n".join(title.lines()))


def test_the_first_try_is_the_mark_and_the_word_is_then_typed_rightly():
    driver = on_screen("año\tA year", "qué\tWhat")
    assert "año" not in driver.screen
    driver.press(*"ano", "enter")
    assert marks_of("Ada")["año"]["typed"] == "ano"
    assert said(driver.screen)[2:4] == ["You typed ano", "The word año"]
    driver.press(*"anno", "enter", "enter")
    assert "word 1 of 2" in driver.screen
    for key in "A ", "Ñ", "O ":
        row = max(y for y, line in enumerate(driver.lines[:-1]) if f" {key}" in line)
        driver.click(driver.lines[row].index(f" {key}") + 1, row)
    driver.press("enter")
    driver.click(*driver.find("Press Enter to go on"))
    driver.press(*"qué", "enter", "enter")
    assert "Ada: You spelt 1 of 2 words right." in driver.screen
    assert marks_of("Ada")["año"]["typed"] == "ano"


def test_a_glimpse_is_covered_by_time_or_by_typing_and_only_a_request_is_recorded():
    driver = on_screen("otter", "heron\tA bird")
    driver.press("enter")  # a double press
    assert "otter" in driver.screen
    driver.wait(3)
    assert "otter" not in driver.screen
    assert any(style.paper is Role.CARET for row in driver._app.frame().rows for _, style in row)
    driver.press(*"otter", "enter", "enter", "/")
    assert "heron" in driver.screen
    driver.press("h")
    assert ("heron" in driver.screen, "> h" in driver.screen) == (False, True)
    assert [mark["glimpsed"] for mark in marks_of("Ada").values()] == [False, True]


def test_one_stray_tap_does_not_end_the_spelling():
    driver = on_screen("otter\tSwims")
    driver.press("esc")
    assert ("Swims" in driver.screen, "not finished" in driver.screen) == (True, True)


def test_coming_back_buys_no_second_glimpse():
    assert "otter" in on_screen("otter").screen
    assert "otter" not in on_screen("otter").screen


def test_a_pupil_who_is_reset_while_spelling_starts_afresh():
    driver = on_screen("año\tA year", "qué\tWhat")
    driver.press(*"año", "enter", "enter")
    run("marks", "--reset", "Ada")
    driver.press("q")
    assert ("started your lesson again" in driver.screen, "word 1" in driver.screen) == (True, True)
    assert run("marks", "--json").json["pupils"] == []


@pytest.mark.parametrize("word", ["图书馆", "किताब", "a" * 60, "the long way round the hill " * 2])
def test_any_word_fits_the_smallest_window(word):
    driver = on_screen(f"{word}\tA clue")
    driver.press(*"x" * 70, "enter")
    assert "Not quite" in driver.screen
    driver.press(*word.strip(), "enter")
    assert "Press Enter to go on" in driver.screen
