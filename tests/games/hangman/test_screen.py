"""What a round looks like, and playing it on the full screen."""

import pytest

from arcade import Look
from arcade.games.hangman.pictures import LAST_STAGE, picture, stage_of
from tests.games.hangman.helpers import drawn, guesses, hangman, screen, word_file
from tests.support.driver import Driver

LOOKS = [Look(), Look(colours=0), Look(ascii=True)]
each_picture = pytest.mark.parametrize("name", ["gallows", "snowman"])


def card_text(session, *size):
    """Return what is inside the card's frame, without spaces."""
    inside = [line.split("│")[1] for line in drawn(session, *size).lines() if "│" in line]
    return "".join(inside).replace(" ", "")


def test_a_round_in_progress():
    session = hangman("polymorphism", "clue", *guesses("pmeaz"), clue="Many shapes")
    assert drawn(session, ascii=True).lines() == [
        "",
        " ╭──────────────────────────────────╮  ╭──────────────────────────────────────╮",
        " │          .==========.            │  │                                      │",
        " │          || /       |            │  │             * * * . . .              │",
        " │          ||/      .---.          │  │                                      │",
        " │          ||       |o o|          │  │                                      │",
        " │          ||       '-=-'          │  │       p _ _ _ m _ _ p _ _ _ m        │",
        " │          ||       / |            │  │                                      │",
        " │          ||      /  |            │  │                                      │",
        " │          ||                      │  │             Many shapes              │",
        " │          ||                      │  │                                      │",
        " │        __||__                    │  │         No, there is no 'z'.         │",
        " │       ^^^^^^^^^^^^^^^^^^^^       │  │               - e a z                │",
        " │                                  │  │                                      │",
        " ╰──────────────────────────────────╯  ╰──────────────────────────────────────╯",
        "       ╭───╮ ╭───╮ ╭───╮       ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮",
        "   A-  │ B │ │ C │ │ D │   E-  │ F │ │ G │ │ H │ │ I │ │ J │ │ K │ │ L │ │ M+│",
        "       ╰───╯ ╰───╯ ╰───╯       ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯",
        " ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮",
        " │ N │ │ O │ │ P+│ │ Q │ │ R │ │ S │ │ T │ │ U │ │ V │ │ W │ │ X │ │ Y │   Z-",
        " ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯",
        "",
    ]


def test_hits_and_misses_differ_by_more_than_colour():
    shown = screen(hangman("cat", *guesses("az")))
    assert all(mark in shown for mark in ("A✓", "Z✗", " B ", "♥ ♥ ♥ ♥ ♥ ♡"))


@each_picture
@pytest.mark.parametrize("look", LOOKS)
def test_each_life_and_a_win_has_its_own_picture(name, look):
    states = [*((stage, False) for stage in range(LAST_STAGE + 1)), (0, True)]
    assert len({str(picture(name, *state, 14, look)) for state in states}) == len(states)


@pytest.mark.parametrize(
    ("lives", "stages"),
    [
        (6, [0, 1, 2, 3, 4, 5, 6]),
        (1, [0, 6]),
        (3, [0, 3, 5, 6]),
        (11, [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]),
        (0, [0, 1, 2, 3, 4, 5, 5, 5]),
    ],
)
def test_the_picture_is_complete_only_when_the_round_is_lost(lives, stages):
    assert [stage_of(misses, lives) for misses in range(len(stages))] == stages


@pytest.mark.parametrize("look", [{"ascii": True}, {"colours": 0}])
def test_the_snowman_takes_the_place_of_the_gallows(look):
    shown = screen(hangman("cat", picture="snowman"), **look)
    assert "( o o )" in shown
    assert "||" not in shown


def test_many_lives_are_a_number():
    assert "♥ 998 of 999" in screen(hangman("cat", "guess z", lives=999))


@pytest.mark.parametrize("size", [(80, 22), (100, 24)])
@pytest.mark.parametrize(
    "word",
    ["ab" * 30, "abababababab " * 4 + "ab", "a bababababababababa " * 2 + "ba", "熊猫" * 30],
    ids=["word", "phrase", "awkward", "wide"],
)
def test_the_longest_entries_show_whole_beside_a_long_clue(word, size):
    session = hangman(word, "clue", f"guess {word[0]}", clue="Long ago " * 30)
    text = card_text(session, *size)
    assert session.observe()["pattern"].replace(" ", "") + "Longago" in text
    assert "appears" in text


def test_a_blank_is_as_wide_as_the_letter_that_it_hides():
    assert "_  _  _" in screen(hangman("ねaこ"))


def test_a_loss_shows_the_answer_and_leaves_room_for_the_result():
    canvas = drawn(hangman("cat", "guess z", lives=1))
    assert "c a t" in "\n".join(canvas.lines())
    assert canvas.lines()[canvas.result_row :] == [""] * 6


def test_a_win_throws_confetti_unless_motion_is_off():
    session = hangman("cat", "solve cat")
    assert all(session.game.animate() for _ in range(10))
    assert "✦" in screen(session)
    assert "✦" not in screen(session, motion=False)
    assert not all(session.game.animate() for _ in range(30))
    assert "✦" not in screen(session)


def test_a_round_is_played_with_keys_and_clicks(tmp_path):
    stats = tmp_path / "stats.txt"
    driver = Driver("hangman", words=word_file(tmp_path, "parquet"), stats=stats)
    driver.press("p", "Q", "r")
    driver.click(*driver.find(" T "))
    assert "p _ r q _ _ t" in driver.screen
    driver.press("q")
    assert "You have already tried 'q'." in driver.screen
    driver.press("enter", "x", "esc", "tab")
    assert "Paused" in driver.screen
    driver.press("tab", "enter", *"parquet", "enter")
    driver.wait(1)
    assert "7 letters, 4 guessed: stat 1.75" in driver.screen
    assert stats.read_text() == "Ada\t1.75\n"
    driver.press("enter")
    assert "_ _ _ _ _ _ _" in driver.screen


def test_two_players_swap_on_the_full_screen():
    driver = Driver("hangman", two_players=True, friend="Bo")
    assert "Ada, type a secret word." in driver.screen
    driver.press(*"ox", "enter", *"xo")
    driver.wait(1)
    driver.press("enter")
    assert "Bo, type a secret word." in driver.screen


def test_help_says_that_escape_also_leaves():
    driver = Driver("hangman")
    driver.press("?")
    assert "cancel a word, or else leave" in driver.screen
