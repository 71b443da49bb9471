"""Which lesson is which, and the teacher's check of a list."""

import shutil
from pathlib import Path

import pytest

from arcade.cli.system import local_profile
from arcade.lessons.lesson import Lessons
from tests.support.command import run, store_file
from tests.support.driver import Driver
from tests.support.lessons import pupil, said, statuses, write

ANIMALS = ("otter\tSwims", "heron\tWades", "stoat\tHunts", "robin\tSings", "mole\tDigs")


def sheet(*arguments):
    report = run("marks", *arguments, "--json").json
    return report["lesson"], report["words"], [each["name"] for each in report["pupils"]]


def teacher(week, **options):
    return Driver("hangman", name=None, words=week, lesson=True, **options)


def test_half_of_the_words_make_a_new_lesson_and_the_old_list_resumes_its_own():
    pupil("Ada", week := write("week.txt", "ant", "bee"), "ant\nbee\n")
    assert "word 1 of 2" in pupil("Ada", write("week.txt", "ant", "cod"), "ant\n").out
    assert sheet() == (2, ["ant", "cod"], ["Ada"])
    pupil("Ben", write("week.txt", "ant", "bee"), "ant\n")
    assert sheet(week) == (1, ["ant", "bee"], ["Ada", "Ben"])
    assert statuses("--lesson", 2) == {"Ada": {"ant": "won"}}


def test_each_column_has_its_own_lessons_however_it_is_named():
    term = write("term.csv", "Week 1,Week 2,Week 3", "ant,cod,ant", "bee,doe,bee")
    for name, column in ("Ada", "Week 1"), ("Ada", "Week 2"), ("Ada", "Week 3"), ("Ben", "1"):
        pupil(name, term, "z\n", "--word-column", column)
    assert sheet() == (1, ["ant", "bee"], ["Ada", "Ben"])
    assert run("marks").out.startswith("Marks for term.csv, Week 1, lesson 1 of 3")


def test_each_class_has_a_sheet_and_a_class_may_change():
    week = write("week.txt", "ant")
    pupil("Ada", week, "ant\n", "--roster", write("5a.txt", "Ada", "Ben"))
    pupil("Cy", week, "ant\n", "--roster", write("5b.txt", "Cy", "Ben"))
    assert sheet() == (2, ["ant"], ["Cy", "Ben"])
    pupil("Bea", week, "ant\n", "--roster", write("5a.txt", "Ada", "Bea"))
    assert sheet() == (1, ["ant"], ["Ada", "Bea"])


def test_a_lesson_keeps_its_activity_until_another_is_chosen():
    pupil("Ada", week := write("week.txt", "ant"), "", activity="spelling")
    assert "Hangman" not in pupil("Ben", week, "", activity=None).out
    assert "Hangman" in pupil("Ben", week, "", activity="both").out


def test_a_lesson_of_store_2_shows_its_marks_and_stays_hangman_alone():
    store_file().parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "store-2-lessons.db", store_file())
    assert run("marks", "--csv").out.splitlines() == [
        "\ufeffname,otter,February,solved,misses,tried",
        "Ada,1,0,1,2,oter",
        "Ben,1,,1,0,",
        "Cy,,,,,",
    ]
    assert [each["lesson"] for each in run("marks", "--name", "Ada", "--json").json] == [1, 2]
    memory, week = local_profile().store.memory("lessons "), write("week.txt", "otter", "February")
    memory[str(week)] = memory[memory["latest"]]
    for name in "Di", "Ed":
        said = pupil(name, week, "otter\nfebruary\n", activity="both").out
        assert ("You found 2 of 2" in said, "spell" in said.lower()) == (True, False)


def test_a_pupil_who_is_stored_surname_first_keeps_their_marks():
    week, roster = write("week.txt", "ant", "bee"), write("class.txt", "Ashdown, Wren")
    pupil("Ashdown, Wren", week, "ant\n")
    lessons = Lessons(local_profile().store)
    lessons.put(lessons.find()._replace(roster=["Ashdown, Wren"]))  # as store 2 has it
    pupil("Wren Ashdown", week, "bee\n", "--roster", roster)
    assert statuses() == {"Ashdown, Wren": {"ant": "won", "bee": "won"}}
    assert run("marks", "--name", "Wren Ashdown", "--json").json[0]["solved"] == 2


def test_the_teacher_is_told_when_the_columns_are_a_guess():
    week = write("week.csv", "French,German,English", "if,Eibe,yew")
    assert "The columns are a guess. Word column: 1 (French)" in teacher(week).screen


def test_the_teacher_sees_doubts_first_and_a_strike_is_remembered():
    week = write("week.txt", *ANIMALS[:2], "Mammals", *ANIMALS[2:])
    roster = write("class.txt", "Ada", "Ben")
    driver = teacher(week, roster=roster)
    rows = said("\n".join(line[5:75] for line in driver.lines))
    assert rows[1].startswith("? Mammals has no clue")
    assert rows[2] == "otter Swims"
    assert "6 words, 2 names, 1 doubt" in rows[0]
    driver.press("space")
    driver.click(*driver.find("Ben"))
    driver.press("enter")
    assert ("Pick your name" in driver.screen, "Ben" in driver.screen) == (True, False)
    assert "Pick your name" in teacher(week, roster=roster).screen
    assert pupil("Ada", week, "", "--new", "--roster", roster).err == ""
    assert sheet() == (2, ["otter", "heron", "stoat", "robin", "mole"], ["Ada"])
    write("class.txt", "Ada", "Ben", "Cy")
    assert "x Mammals" in teacher(week, roster=roster).screen


def test_the_teacher_can_read_the_whole_of_an_entry_its_doubt_and_its_clue():
    entry, clue = "une très longue expression française déjà vue", "Said of an idea " * 7 + "once"
    week = write("week.txt")
    week.write_bytes(f"{entry} - {clue}\nélève - Pupil\n".encode("cp1252"))
    [doubt, _] = run("check", "words", week, "--json").json["doubts"]
    text = " ".join(said("\n".join(line[5:75] for line in teacher(week).lines)))
    assert "encoding" in doubt["reason"]
    assert f'"{entry}" {doubt["reason"]} - Clue: {clue}' in text


def test_nothing_starts_if_the_teacher_cancels_or_strikes_everything():
    driver = teacher(write("week.txt", "ant"))
    driver.press("space", "enter")
    assert "Keep one word at least" in driver.screen
    driver.press("esc")
    assert "no lesson yet" in run("marks").err


def test_doubts_go_to_standard_error_or_wait_for_the_teacher():
    week = write("week.txt", *ANIMALS, "Mammals")
    assert 'Doubt: "Mammals" has no clue' in pupil("Ada", week, "").err
    named = run("hangman", "--words", week, "--lesson", "--name", "Ada", at_terminal=True)
    assert "Mammals" not in named.out + named.err
    assert "Mammals" in run("marks").err
    assert "word 1 of 6" in Driver("hangman", name="Ada", words=week, lesson=True).screen
    assert "Mammals" in run("marks").err


@pytest.mark.parametrize(("key", "answer", "number"), [("up", "c", 1), ("down", "n", 2)])
@pytest.mark.parametrize("is_text", [False, True])
def test_the_teacher_says_what_a_change_is(key, answer, number, is_text):
    pupil("Ada", write("week.txt", "ant", "bee"), "ant\nbee\n")
    week = write("week.txt", "ant", "cod", "doe")
    if is_text:
        ran = run(
            "hangman", "--words", week, "--lesson", typed=f"3\n\n{answer}\n", at_terminal=True
        )
        assert "1 new, 1 gone, 1 the same" in ran.out
    else:
        driver = teacher(week)
        driver.press("down", "down", "x", "enter")
        assert "A correction, or a new lesson?" in driver.screen
        driver.press(key, "enter")
        assert "What is your name?" in driver.screen
    assert sheet()[:2] == (number, ["ant", "cod", "bee"][: 4 - number])
    assert statuses("--lesson", 1) == {"Ada": {"ant": "won", "bee": "won"}}
