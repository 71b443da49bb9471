"""What a round looks like, and playing it on the full screen."""

import pytest

from arcade import Look
from arcade.core.canvas import SETTLED
from arcade.games.hangman.pictures import LAST_STAGE, RESCUED, picture, stage_of
from tests.games.hangman.helpers import drawn, guesses, hangman, screen, word_file
from tests.support.driver import Driver

LOOKS = [Look(), Look(colours=0), Look(ascii=True)]
each_picture = pytest.mark.parametrize("name", ["gallows", "snowman"])


def test_a_round_in_progress():
    session = hangman("polymorphism", "clue", *guesses("pmeaz"), clue="Many shapes")
    assert drawn(session, ascii=True).lines() == [
        "       .==========.           ╭───────────────────────────────────────────────╮",
        "       || /       |           │                                               │",
        "       ||/      .---.         │                  * * * . . .                  │",
        "       ||       |o o|         │                                               │",
        "       ||       '-=-'         │                  Many shapes                  │",
        "       ||       / |           │                                               │",
        "       ||      /  |           │             No, there is no 'z'.              │",
        "       ||                     │                                               │",
        "     __||__                   │                                               │",
        "    ^^^^^^^^^^^^^^^^^^^^      ╰───────────────────────────────────────────────╯",
        "",
        "",
        "     ███  ╭───╮ ╭───╮ ╭───╮ █   █ ╭───╮ ╭───╮  ███  ╭───╮ ╭───╮ ╭───╮ █   █",
        "     █  █ │   │ │   │ │   │ ██ ██ │   │ │   │  █  █ │   │ │   │ │   │ ██ ██",
        "     ███  │   │ │   │ │   │ █ █ █ │   │ │   │  ███  │   │ │   │ │   │ █ █ █",
        "     █    │   │ │   │ │   │ █   █ │   │ │   │  █    │   │ │   │ │   │ █   █",
        "     █    ╰───╯ ╰───╯ ╰───╯ █   █ ╰───╯ ╰───╯  █    ╰───╯ ╰───╯ ╰───╯ █   █",
        "",
        "   A-    B     C     D     E-    F     G     H     I     J     K     L     M+",
        "",
        "   N     O     P+    Q     R     S     T     U     V     W     X     Y     Z-",
        "",
    ]


def test_hits_and_misses_differ_by_more_than_colour():
    shown = screen(hangman("cat", *guesses("az")))
    assert all(mark in shown for mark in ("A✓", "Z✗", " B ", "♥ ♥ ♥ ♥ ♥ ♡"))


@each_picture
@pytest.mark.parametrize("look", LOOKS)
def test_each_life_and_a_win_has_its_own_picture(name, look):
    stages = [RESCUED, *range(LAST_STAGE + 1)]
    assert len({str(picture(name, stage, 15, look)) for stage in stages}) == len(stages)


@each_picture
@pytest.mark.parametrize("rows", [10, 15, 20, 25, 30])
def test_a_picture_keeps_its_size_however_the_figure_moves(name, rows):
    moved = [
        picture(name, stage, rows, Look(), *move)
        for stage in (RESCUED, 0, LAST_STAGE)
        for move in ((-2, 0), (2, 0), (0, 2))
    ]
    assert {len(cells) for cells in moved} == {rows}
    assert len({len(row) for cells in moved for row in cells}) == 1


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


@pytest.mark.parametrize("look", LOOKS)
def test_the_gallows_grows_with_the_window_in_every_look(look):
    assert len(picture("gallows", 0, 20, look)[0]) == 2 * len(picture("gallows", 0, 10, look)[0])


@each_picture
@pytest.mark.parametrize("look", LOOKS)
def test_a_rescued_figure_jumps_in_every_look(name, look):
    assert picture(name, RESCUED, 10, look, jump=2) != picture(name, RESCUED, 10, look)


def test_many_lives_are_a_number():
    session = hangman("cat", "guess z", lives=999)
    assert session.game.headline == "998 lives left"
    assert "♥" not in screen(session)


@pytest.mark.parametrize("size", [(80, 22), (100, 24)])
@pytest.mark.parametrize(
    "word",
    ["ab" * 30, "abababababab " * 4 + "ab", "a bababababababababa " * 2 + "ba", "熊猫" * 30],
    ids=["word", "phrase", "awkward", "wide"],
)
def test_the_longest_entries_show_whole_beside_a_long_clue(word, size):
    session = hangman(word, "clue", f"guess {word[0]}", clue="Long ago " * 30)
    text = "".join(screen(session, *size).split())
    assert all(part in text for part in (session.observe()["pattern"].replace(" ", ""), "Longago"))
    assert "appears" in text


def test_a_blank_is_as_wide_as_the_letter_that_it_hides():
    assert "_  _  _" in screen(hangman("ねaこ" * 20))


def test_a_loss_shows_the_answer_and_leaves_room_for_the_result():
    lost, won = drawn(hangman("cat", "guess z", lives=1)), drawn(hangman("cat", "solve cat"))
    assert lost.lines()[10:] == won.lines()[10:]
    assert "Found: _ _ _" in "".join(lost.lines())  # so what was missed shows without colour
    assert lost.lines()[lost.result_row :] == [""] * 4


def test_a_found_letter_turns_over_and_the_others_stay():
    def word(*actions, at_ms=SETTLED):
        return drawn(hangman("cat", *actions), at_ms=at_ms, colours=0).lines()[10:18]

    frames = [word("guess c", "guess a", at_ms=ms) for ms in (0, 80, 180, SETTLED)]
    assert frames[0] == word("guess c")
    assert len(set(map(tuple, frames))) == 4
    assert len({tuple(line[:34].rstrip() for line in frame) for frame in frames}) == 1


def test_a_miss_shakes_the_word():
    session = hangman("cat", "guess a", "guess z")
    assert drawn(session, at_ms=0).lines()[14] == "  " + drawn(session).lines()[14]


def test_a_win_throws_confetti():
    assert "✦" in screen(hangman("cat", "solve cat"), at_ms=900)


@each_picture
@pytest.mark.parametrize("action", ["guess a", "guess z", "solve banana", "solve pear"])
def test_an_effect_has_settled_when_its_time_is_up(name, action):
    session = hangman("banana", "guess q", action, lives=2 + ("guess" in action), picture=name)
    assert drawn(session, at_ms=10).rows != drawn(session).rows
    assert drawn(session, at_ms=session.game.effect_length_ms).rows == drawn(session).rows


@pytest.mark.parametrize(
    ("letters", "verdict", "detail"),
    [
        ("cat", "You win without a miss!", "You found 3 letters by trying 3 (stat 1.0)"),
        ("zcat", "You win on your last life!", "You found 3 letters by trying 4 (stat 0.75)"),
        ("cazq", "So close!", "The packs in the menu have clues"),
    ],
)
def test_the_result_speaks_to_the_player(letters, verdict, detail):
    game = hangman("cat", *guesses(letters), lives=2).game
    assert (game.verdict, game.results()[-1]) == (verdict, detail)


def test_a_round_is_played_with_keys_and_clicks(tmp_path):
    stats = tmp_path / "stats.txt"
    driver = Driver("hangman", words=word_file(tmp_path, "parquet"), stats=stats)
    driver.press("p", "Q", "r")
    driver.click(*driver.find(" T "))
    assert driver.game.observe()["pattern"] == "p_rq__t"
    driver.press("q")
    assert "You have already tried 'q'." in driver.screen
    driver.press("enter", "x", "esc", "tab")
    assert "Paused" in driver.screen
    driver.press("tab", "enter", *"parquet", "enter")
    driver.wait(2)
    assert "7 letters by trying 4 (stat 1.75)" in driver.screen
    assert stats.read_text() == "Ada\t1.75\n"
    driver.press("enter")
    assert "Type or click a letter." in driver.screen


def test_two_players_swap_on_the_full_screen():
    driver = Driver("hangman", two_players=True, friend="Bo")
    assert "Ada, type a secret word." in driver.screen
    driver.press(*"ox", "enter", *"xo")
    driver.wait(2)
    driver.press("enter")
    assert "Bo, type a secret word." in driver.screen


def test_help_says_that_escape_also_leaves():
    driver = Driver("hangman")
    driver.press("?")
    assert "cancel a word, or else leave" in driver.screen
