"""A lesson in text mode, and what becomes of it as its list changes."""

import pytest

from tests.support.command import converse, run, spawn
from tests.support.lessons import LOSE, WORDS, pupil, statuses, write

ALL_WON = dict.fromkeys(("otter", "february", "élève"), "won")
SOLVE_ALL = "otter\nfebruary\neleve\n"


@pytest.fixture
def week():
    return write("week.txt", *WORDS)


def test_a_pupil_plays_each_word_once_and_gets_a_summary(week):
    ran = pupil("Ada", week, f"oter\notter\n{LOSE}eleve\nthis line is never read\n")
    assert [line for line in ran.out.splitlines() if line.startswith("Hangman")] == [
        f"Hangman, word {number} of 3." for number in (1, 2, 3)
    ]
    assert ran.out.endswith(
        "Well done, Ada! You found 2 of 3 words.\nWords to practise: otter, February\n"
    )
    assert (ran.status, ran.err) == (0, "")


def test_a_pupil_hears_of_no_stat_checksum_skipped_entry_or_other_pupil():
    week = write("week.txt", "otter\tSwims", "a" * 70, "heron")
    pupil("Ben", week, "oter\notter\nheron\n")
    said = pupil("Ada", week, "help\nclue\notter\nheron\n").out.lower()
    assert [
        word for word in ("stat", "week", "skipped", "ben", "oter", "rank") if word in said
    ] == []


def test_a_pupil_who_leaves_carries_on_with_the_same_misses_whatever_the_flags(week):
    pupil("Ada", week, "otter\nz\n")
    said = pupil("ADA", week, "", "--lives", "9", "--seed", "4").out
    assert "word 2 of 3" in said
    assert "5 lives left. Missed: z." in said


def test_killing_the_arcade_takes_no_miss_back(week):
    with spawn("hangman", "--words", week, "--lesson", "--name", "Ada") as process:
        converse(process, "z\n", "5 lives left")
        process.kill()
    assert "Missed: z." in pupil("Ada", week, "").out


def test_restarting_loses_a_word_that_was_begun_and_no_other(week):
    ran = pupil("Ada", week, "restart\nz\nrestart\nrestart\nfebruary\nz\nrestart\n")
    assert statuses() == {"Ada": ALL_WON | {"otter": "lost", "élève": "lost"}}
    assert "The word was 'élève'. It is marked as lost." in ran.out
    assert "You found 1 of 3" in ran.out
    assert "word" not in pupil("Ada", week, "").out.partition("You found")[0]


def test_a_word_that_was_given_up_is_practised_but_one_in_play_is_not_shown(week):
    pupil("Ada", week, "z\nrestart\nz\n")
    assert "You missed: otter\n" in run("scores", "hangman", "--name", "Ada").out
    practice = run("hangman", "--practise", "--name", "Ada", typed="otter\n").out
    assert "1 missed word to practise" in practice
    assert "The word was 'otter'" in practice


def test_ordinary_play_neither_offers_nor_marks_a_word_of_the_lesson(week):
    pupil("Ada", week, "z\n")
    said = run("hangman", "--words", week, "--name", "Ada", typed=LOSE).out
    assert "saved round" not in said
    assert statuses() == {"Ada": {}}


def test_correcting_a_word_keeps_the_other_marks(week):
    pupil("Ada", week, SOLVE_ALL)
    pupil("Ben", week, "otter\nz\n")
    write("week.txt", "otter", "January", "élève")
    assert "word 3 of 3" in pupil("Ada", week, "january\n").out
    assert statuses()["Ada"] == ALL_WON | {"january": "won"}
    assert "not counted:\n  Ada: february (solved)" in run("marks").out
    assert "_ _ _ _ _ _ _\n6 lives left" in pupil("Ben", week, "").out


@pytest.mark.parametrize(
    ("words", "flags", "is_fresh"),
    [
        (WORDS, ["--new"], True),
        (["otter", "heron", "stoat"], [], True),
        (["otter"], [], False),
        ([*WORDS, "ant", "bee", "cod", "doe", "eel"], [], False),
    ],
)
def test_what_starts_a_fresh_lesson(week, words, flags, is_fresh):
    pupil("Ada", week, SOLVE_ALL)
    pupil("Ben", write("week.txt", *words), "otter\n", *flags)
    assert list(statuses()) == (["Ben"] if is_fresh else ["Ada", "Ben"])
    assert len(run("history", "--name", "Ada", "--json").json) == 3


def test_a_fresh_lesson_forgets_a_word_that_was_begun(week):
    pupil("Ada", week, "z\n")
    assert "Missed" not in pupil("Ada", week, "", "--new").out


def test_only_the_names_of_a_roster_play(week):
    roster = write("class.txt", "Ada", "Ben")
    refused = pupil("Benn", week, SOLVE_ALL, "--roster", roster)
    assert (refused.status, refused.out) == (2, "")
    assert "'Benn' is not on the roster" in refused.err
    arguments = ("hangman", "--words", week, "--lesson", "--roster", roster)
    run(*arguments, typed=f"\nCy\n\nben\n{SOLVE_ALL}", at_terminal=True)
    assert statuses() == {"Ada": {}, "Ben": ALL_WON}


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        (["--lesson"], "--words FILE"),
        (["--lesson", "--pack", "food", "--two-players"], "drop --two-players"),
        (["--lesson", "--pack", "food", "--classic"], "drop --classic"),
        (["--roster", "class.txt"], "--lesson"),
        (["--activity", "spelling"], "--lesson"),
        (["--lesson", "--pack", "food", "--json"], "--text"),
    ],
)
def test_options_that_make_no_lesson(flags, cure):
    ran = run("hangman", *flags)
    assert ran.status == 2
    assert cure in ran.err


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("seanobrien", "Seán O’Brien"),
        ("Chloe", "Chloé"),
        ("Mary_Jane", "Mary Jane"),
        ("lukasz", "Łukasz"),
        ("zoe", "Zoe"),
        ("zoë", "Zoë"),
        ("z.o.e", None),
        ("mary", None),
    ],
)
def test_a_name_needs_no_accents_or_punctuation_if_only_one_fits(week, typed, name):
    roster = write("class.txt", "Seán O’Brien", "Chloé", "Mary Jane", "Łukasz", "Zoë", "Zoe")
    pupil("Zoe", week, "", "--roster", roster)
    pupil(typed, week, "otter\n", "--roster", roster)
    assert [pupil for pupil, marks in statuses().items() if marks] == ([name] if name else [])


def test_a_command_that_is_refused_ends_no_lesson(week):
    pupil("Ada", week, SOLVE_ALL)
    assert pupil("Anne", week, "", "--new", "--roster", write("class.txt", "Ada")).status == 2
    assert statuses() == {"Ada": ALL_WON}


def test_warnings_wait_for_the_teacher(week):
    assert pupil("Ada", week, SOLVE_ALL, "--stats", week / "nowhere").err == ""
    assert run("marks").err.count("During a lesson") == 1
    assert run("marks").err == ""


def test_a_pupil_is_told_if_nothing_can_be_kept(week, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(week))
    assert "Tell your teacher" in pupil("Ada", week, SOLVE_ALL).err


@pytest.mark.parametrize(("typed", "marks"), [("j\nox\n", {"Ada": {"ox": "won"}}), ("quit\n", {})])
def test_a_pupil_who_is_reset_in_mid_round_keeps_none_of_its_misses(typed, marks):
    flags = ("--lesson", "--activity", "hangman", "--name", "Ada")
    with spawn("hangman", "--words", write("week.txt", "ox"), *flags) as process:
        converse(process, "z\nq\nw\nk\nv\n", "1 life")
        run("marks", "--reset", "Ada")
        process.communicate(typed)
    assert statuses() == marks
