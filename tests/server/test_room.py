"""The room over SSH. Its rules are tested in tests/room."""

import re
from concurrent.futures import ThreadPoolExecutor


def test_a_race_on_screen_and_in_text_survives_a_dropped_connection(serve):
    with (
        serve(COUNTDOWN_MS=1000) as server,
        server.ssh_terminal("Fast", "race", "sprint") as fast,
        server.visit("Gone") as gone,
        ThreadPoolExecutor() as pool,
    ):
        gone.wait_for("J join Fast's Sprint race")
        gone.press("j")
        in_text = pool.submit(server.run, "Lines", "race", "\nstep\nwin\n")
        fast.wait_for("Lines")
        gone.press("enter")
        fast.press("enter")
        fast.wait_for("0 steps")
        gone.hang_up()
        fast.press("s", "s", "w")
        fast.wait_for("You win the race!")
        assert re.search(r"1\. Fast: 2 .*\n2\. Lines: 1.*\n3\. Gone: left", in_text.result().stdout)
        rounds = server.arcade("history")
    assert sorted((row["place"], row["name"], row["mode"], row["racers"]) for row in rounds) == [
        (1, "Fast", "race", 3),
        (2, "Lines", "race", 3),
        (3, "Gone", "race", 3),
    ]
    assert len({row["race"] for row in rounds} - {None}) == 1


def test_a_loser_in_text_mode_is_told_the_word_only_at_the_end(serve, tmp_path):
    (words := tmp_path / "list.txt").write_text("quiz\n")
    with (
        serve("hangman", "--words", words, COUNTDOWN_MS=1000) as server,
        server.visit("Ada", "race") as ada,
        ThreadPoolExecutor() as pool,
    ):
        in_text = pool.submit(server.run, "Ben", "race", "\n" + "\n".join("abcdef"))
        ada.wait_for("Ben")
        ada.press("enter")
        ada.wait_for("Ben is out")
        ada.press("quiz")
        before, _, after = in_text.result().stdout.partition("Ada has finished!")
    assert "You are out." in before
    assert "quiz" not in before.replace(" ", "")
    assert "The word was 'quiz'" in after


def test_two_visitors_meet_in_the_one_arena(server):
    with (
        server.visit("Asp", "nibbler --arena") as asp,
        server.visit("Boa", "nibbler --arena") as boa,
    ):
        asp.wait_for("Boa")
        boa.wait_for("Asp")


def test_text_mode_hears_of_a_race_that_it_could_join(serve):
    with serve() as server, server.visit("Ada", "--text") as ada:
        ada.wait_for("4. minesweeper")
        with server.visit("Ben", "race hangman"):
            ada.wait_for("Ben's Hangman race is gathering. To join, connect with: race hangman")
