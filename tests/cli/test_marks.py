"""`arcade marks`."""

import csv
import io

import pytest

from arcade.cli.system import local_profile
from tests.support.command import finish, run, spawn
from tests.support.driver import Driver
from tests.support.lessons import LOSE, WORDS, pupil, speller, statuses, write


@pytest.fixture
def week():
    """Ada has finished, Ben has begun, and Cy has not."""
    week, roster = write("week.txt", *WORDS), write("class.txt", "Cy", "Ben", "Ada")
    pupil("Ada", week, f"oter\notter\n{LOSE}eleve\n", "--roster", roster)
    pupil("ben", week, "Oter\nottre\notter\n")
    return week


def test_the_report(week):
    assert run("marks").out.splitlines() == [
        "Marks for week.txt: 1 of 3 pupils finished",
        "",
        "     1   2   3   Solved",
        "Cy   ·   ·   ·   0 of 3",
        "Ben  ✓2  ·   ·   1 of 3",
        "Ada  ✓1  ✗   ✓   2 of 3",
        "✓ solved   ✓2 after 2 misses   ✗ lost   · not played",
        "",
        "Words: 1:otter 2:February 3:élève",
        "",
        "Hardest first:",
        "  February: lost by 1 of 1, 6 misses",
        "  otter: lost by 0 of 2, 3 misses; tried oter (2), ottre",
        "",
        "Not played: Cy",
    ]


def test_the_hardest_word_is_the_one_that_the_largest_share_lost():
    week = write("week.txt", "otter", "heron")
    pupil("Ada", week, f"otter\n{LOSE}")
    pupil("Ben", week, LOSE)
    pupil("Cy", week, LOSE)
    assert run("marks", "--json").json["hardest"] == ["heron", "otter"]


def test_a_words_first_round_counts_though_two_windows_played_it():
    week = write("week.txt", "otter", "heron")
    windows = [Driver("hangman", words=week, lesson=True, name="Ada") for _ in range(2)]
    windows[0].press(*"zqxjkw")
    windows[1].press(*"oter")
    assert [each["status"] for each in run("history", "--json").json] == ["lost", "won"]
    assert statuses() == {"Ada": {"otter": "lost"}}


def test_the_report_in_ascii(week):
    assert "Ada  +1  x   +   2 of 3" in run("marks", "--ascii").out


def test_the_json(week):
    report = run("marks", week, "--json").json
    assert (report["list"], report["words"]) == (str(week), ["otter", "february", "élève"])
    otter = {"status": "won", "misses": 2, "wrong_words": ["Oter", "ottre"], "clue_used": False}
    otter |= {"spelt": None, "typed": None, "glimpsed": False}
    assert report["pupils"][1] == {
        "name": "Ben",
        "solved": 1,
        "spelt": 0,
        "marks": {"otter": otter},
    }
    assert (report["written"], report["not_played"]) == ({"february": "February"}, ["Cy"])


def test_the_csv_opens_in_a_spreadsheet_and_runs_nothing(week):
    pupil("=1+1", week, "otter\n")
    mark, text = (printed := finish(spawn("marks", "--csv", encoding="utf-8")).out)[0], printed[1:]
    assert mark == "\ufeff"
    assert list(csv.reader(io.StringIO(text))) == [
        ["name", "otter", "February", "élève", "solved", "misses", "tried"],
        ["Cy", "", "", "", "", "", ""],
        ["Ben", "1", "", "", "1", "2", "Oter, ottre"],
        ["Ada", "1", "0", "1", "2", "7", "oter"],
        ["'=1+1", "1", "", "", "1", "0", ""],
    ]


def test_the_latest_lesson_unless_a_list_is_named(week, monkeypatch):
    pupil("Di", write("other.txt", "heron"), "heron\n")
    monkeypatch.chdir(week.parent)
    assert (list(statuses()), list(statuses("week.txt"))) == (["Di"], ["Cy", "Ben", "Ada"])


def test_the_marks_outlive_the_list(week):
    before = statuses()
    write("week.txt", "ant", "bee", "cod")
    assert statuses() == before
    week.unlink()
    assert statuses(week) == before


def test_an_earlier_lesson_on_the_same_file_keeps_its_grid(week):
    before = run("marks", "--json").json
    pupil("Di", write("week.txt", "ant", "bee", "cod"), "ant\n")
    report = run("marks").out.splitlines()
    assert report[0] == "Marks for week.txt, lesson 2 of 2: 0 of 1 pupil finished"
    assert report[-1] == "For the lesson before this one, add --lesson 1."
    assert run("marks", "--lesson", "1", "--json").json == before
    assert "no lesson 3 on that list. Its latest is 2." in run("marks", "--lesson", "3").err


def test_a_pupil_who_is_on_their_first_word_has_played(week):
    pupil("Cy", week, "o\n")
    assert run("marks", "--json").json["not_played"] == []


def test_a_word_that_was_given_up_is_told_from_one_that_was_missed(week):
    pupil("Ada", week, "otter\nfebruary\ne\nrestart\n", "--new")
    assert "  élève: lost by 1 of 1 (1 gave up)" in run("marks").out.splitlines()


def test_no_lesson_is_said_plainly():
    assert "no lesson yet" in run("marks").err
    assert "no lesson on week.txt" in run("marks", "week.txt").err


@pytest.mark.parametrize(
    "damage",
    [
        *({"game": name} for name in (5, "flappy", "gone")),
        *({"options": options} for options in ("x", {"words": 5})),
        *({"words": words} for words in ({}, {"otter": 5})),
        {"number": "x"},
        {"clues": {"otter": 5}},
        {"roster": [5]},
    ],
)
def test_a_damaged_record_causes_no_traceback(damage):
    week = write("week.txt", "otter")
    pupil("Ada", week, "")
    memory = local_profile().store.memory("lessons ")
    memory[str(week)] = memory[str(week)] | damage
    assert run("marks").status in (0, 1, 2)
    assert "word 1 of 1" in pupil("Ada", week, "").out


@pytest.fixture
def spelt():
    """Ada has done both activities, and Ben has found one word."""
    week = write("week.txt", "otter\tSwims", "February\tA month")
    roster = write("class.txt", "Ada", "Ben", "Cy")
    typed = "clue\notter\nfebruary\n?\notter\n=Febuary\n"
    pupil("Ada", week, typed, "--roster", roster, activity=None)
    pupil("Ben", week, "otter\n", activity=None)
    return week


def test_spelling_comes_first_with_what_was_typed(spelt):
    assert run("marks").out.splitlines()[2:] == [
        "     1   2  Spelt    Solved",
        "Ada  ✓g  ✗  1 of 2   2 of 2",
        "Ben  ·   ·  not yet  1 of 2 so far",
        "Cy   ·   ·  not yet  not yet",
        "✓ right   ✓g after a glimpse   ✗ misspelt   · not asked",
        "",
        "Words: 1:otter 2:February",
        "",
        "Misspelt:",
        "  Ada: =Febuary (February)",
        "",
        "Hardest first:",
        "  February: misspelt by 1 of 1, as =febuary",
        "",
        "Not played: Cy",
    ]
    assert run("marks", "--csv").out.splitlines() == [
        "\ufeffname,otter,February,spelt,typed,glimpsed,solved,misses,tried",
        "Ada,1,0,1,'=Febuary (February),otter,2,0,",
        "Ben,,,,,,1,0,",
        "Cy,,,,,,,,",
    ]
    assert run("marks", "--json").json["pupils"][0]["marks"]["otter"] == {
        "status": "won",
        "misses": 0,
        "wrong_words": [],
        "clue_used": True,
        "spelt": True,
        "typed": "otter",
        "glimpsed": True,
    }


def test_a_word_that_has_left_the_list_keeps_its_marks_and_counts_in_no_total():
    speller("Ada", write("week.txt", "freind", "otter", "ox"), "friend\notter\nox\n")
    speller("Ada", write("week.txt", "friend", "otter", "ox"), "friend\n")
    for report in run("marks").out, run("marks", "--name", "Ada").out:
        assert ("3 of 3" in report, report.count("freind")) == (True, 1)
        assert report.endswith(": freind (typed friend)\n")
    header, row = run("marks", "--csv").out.splitlines()
    assert (header.split(",")[4], row) == ("freind (taken off the list)", "Ada,1,1,1,0,3,,,,,")
    assert ",freind (taken off the list),0,friend" in run("marks", "--name", "Ada", "--csv").out
    marks = run("marks", "--json").json["pupils"][0]["marks"]
    assert [word for word, mark in marks.items() if mark.get("taken_off")] == ["freind"]


def test_a_first_name_will_do_if_it_fits_one_pupil():
    roster = write("class.txt", "Ada Lovelace", "Adam Bede", "Sam Taylor", "Sam Wu")
    pupil("Sam Wu", write("week.txt", "ox"), "ox\n", "--roster", roster)
    assert run("marks", "--name", "ada").out.startswith("Marks for Ada Lovelace")
    assert run("marks", "--reset", "Ada").out.startswith("Ada Lovelace can start")
    for flag in "--name", "--reset":
        assert "'Sam' could be Sam Taylor or Sam Wu." in run("marks", flag, "Sam").err
    assert "Did you mean Sam Taylor?" in run("marks", "--name", "Sam Tailor").out


def test_one_pupils_term_is_oldest_first(spelt):
    other = write("another.txt", "heron")
    speller("ADA", other, "herron\n")
    pupil("Ben", spelt, "february\n", activity=None)
    term = run("marks", "--name", "ada", "--json").json
    assert [list(each) for each in term] == [["list", "lesson", "solved", "spelt", "marks"]] * 2
    assert [tuple(each.values())[:4] for each in term] == [
        (str(spelt), 1, 2, 1),
        (str(other), 1, 0, 0),
    ]
    assert (
        "another.txt: spelt 0 of 1\n  Misspelt: herron (heron)" in run("marks", "--name", "Ada").out
    )
    assert "another.txt,1,heron,0,herron,0,,0" in run("marks", "--name", "Ada", "--csv").out
    assert run("marks", "--name", "Di", "--json").json == []


def test_a_reset_starts_one_pupil_again_and_keeps_the_history(spelt):
    pupil("Ben", spelt, "z\n", activity=None)
    assert run("marks", "--reset", "Bem").status == 2
    assert run("marks", spelt, "--reset", "ben").out == "Ben can start week.txt again.\n"
    assert run("marks", "--json").json["not_played"] == ["Ben", "Cy"]
    assert "Missed" not in pupil("Ben", spelt, "otter\n", activity=None).out
    run("marks", "--reset", "Ada")
    pupil("Ada", spelt, LOSE, activity=None)
    assert statuses() == {"Ada": {"otter": "lost"}, "Ben": {"otter": "won"}, "Cy": {}}
    assert len(run("history", "--name", "Ada", "--json").json) == 3
