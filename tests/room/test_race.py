"""Live races, as their players see them."""

import re

import pytest

from arcade import catalog
from arcade.core.lettering import block_letters
from arcade.play import review
from arcade.room.race import LINGER_MS, MOMENT_MS, PATIENCE_MS, WARNING_MS, race_options
from arcade.room.room import COUNTDOWN_MS, MOST_PLAYERS
from arcade.terminal.events import Notice
from tests.room.club import Club
from tests.server.sprint import Sprint


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ada", "Ben", "Cy")


@pytest.fixture
def quiz(tmp_path):
    """Three who race to find the word "quiz"."""
    (words := tmp_path / "list.txt").write_text("quiz\n")
    hangman = catalog.find("hangman")
    club = Club(tmp_path, "Ada", "Ben", "Cy", hosted=hangman, flags={"words": str(words)})
    club.start(hangman)
    return club


def choose(club, name, game):
    while club.apps[name].pages[-1].game_class.name != game:
        club.press(name, "right")


def test_the_menu_shows_who_is_here_and_what_they_play(club):
    assert "Here: You, Ben, Cy" in club.text("Ada")
    choose(club, "Ben", "flappy")
    club.press("Ben", "enter")
    assert "Here: You, Cy   Flappy Box: Ben" in club.text("Ada")
    club.hang_up("Ben")
    assert "Ben" not in club.text("Ada")


def test_an_invitation_changes_only_the_footer_of_a_round_and_f2_accepts_it(club):
    choose(club, "Ben", "minesweeper")
    club.press("Ben", "enter", "space")
    before, _ = club.text("Ben").splitlines(), club.text("Cy")
    choose(club, "Ada", "hangman")
    club.press("Ada", "g")
    *after, footer = club.text("Ben").splitlines()
    assert after == before[:-1]
    assert footer.endswith("F2 join Ada's Hangman race")
    assert "J join Ada's Hangman race" in club.text("Cy")
    club.press("Ben", "f2")
    club.press("Cy", "j")
    assert re.search(r"Ada +waiting.*\n.*Ben +waiting.*\n.*Cy +waiting", club.text("Ada"))
    club.press("Ben", "q")
    assert "Paused" in club.text("Ben")


def test_those_who_wait_for_different_races_hear_of_each_other(club):
    club.gather("hangman", "Ada")
    club.gather("flappy", "Ben")
    assert "F2 join Ben's Flappy Box race" in club.text("Ada")
    club.press("Ada", "f2")
    assert club.room.contests == [club.contest("Ben")] == [club.contest("Ada")]
    club.press("Ada", "q")
    assert "J join Ben's Flappy Box race" in club.text("Ada")


def test_a_race_has_the_proposers_options_and_shows_them_first(club):
    club.gather("minesweeper", "Ada", difficulty="expert", debug=True)
    club.press("Ben", "j")
    assert "│ difficulty expert │" in re.sub(" +", " ", club.text("Ben"))
    assert "The first to succeed wins." in club.text("Ben")
    assert club.game("Ada").material == club.game("Ben").material
    assert not club.game("Ben").debug
    assert club.contest("Ben").mode == "race, expert, no guess, opened"


@pytest.mark.parametrize(
    ("game", "chosen", "terms"),
    [
        ("hangman", {}, "The usual options."),
        ("hangman", {"lives": 9}, "lives 9"),
        ("minesweeper", {}, "difficulty intermediate"),
        ("minesweeper", {"difficulty": "beginner"}, "difficulty beginner"),
    ],
)
def test_the_terms_are_only_what_sets_a_race_apart(club, game, chosen, terms):
    club.gather(game, "Ada", **chosen)
    assert f"│ {terms} │" in re.sub(" +", " ", club.text("Ada"))


@pytest.mark.parametrize(
    ("game", "chosen", "raced"),
    [
        ("hangman", {"lives": 0, "practise": True, "two-players": True, "classic": True}, {}),
        ("nibbler", {"arena": True, "bots": 3, "speed": 9}, {"speed": 9}),
        ("hangman", {"lives": 9}, {"lives": 9}),
        ("flappy", {"ghost": True, "demo": "pipes", "goal": 5}, {"goal": 5}),
    ],
)
def test_options_that_would_spoil_a_race_are_left_out(game, chosen, raced):
    game_class = catalog.find(game)
    assert race_options(game_class, chosen) == {**race_options(game_class, {}), **raced}


def test_someone_in_the_room_gets_a_moment_to_join(club):
    club.gather(Sprint, "Ada", "Ben")
    club.press("Ada", "enter")
    club.press("Ben", "enter")
    club.wait(MOMENT_MS - COUNTDOWN_MS - 1)
    assert "Others may still join. The race starts in 4 seconds." in club.text("Ada")
    club.press("Cy", "j", "enter")
    club.wait(COUNTDOWN_MS)
    assert "0 steps" in club.text("Cy")


def test_one_who_is_never_ready_is_left_to_watch(club):
    club.gather(Sprint)
    club.press("Ada", "enter")
    club.press("Ben", "enter")
    assert "The race starts in 30 seconds." in club.text("Cy")
    club.wait(PATIENCE_MS - 1)
    assert "The race starts in 1 second." in club.text("Cy")
    club.wait(1)
    assert "Watching" in club.text("Cy")


def test_the_countdown_hides_the_round_and_goes_back_to_gathering_without_a_rival(club):
    club.hang_up("Cy")
    club.gather(Sprint)
    club.press("Ada", "enter")
    club.press("Ben", "enter")
    club.wait(COUNTDOWN_MS - 1)
    club.press("Ada", "s")
    assert "steps" not in club.text("Ada")
    assert club.game("Ada").score == 0
    club.press("Ben", "q")
    club.wait(PATIENCE_MS)
    assert "Waiting for someone to race" in club.text("Ada")
    assert club.room.due_ms is None


def test_the_thirty_first_is_turned_away(tmp_path):
    names = [f"p{number}" for number in range(MOST_PLAYERS)]
    club = Club(tmp_path, *names, "Late")
    club.gather(Sprint, *names)
    club.press("Late", "j")
    assert "That race is full" in club.text("Late")
    assert all(re.search(rf"{name} +waiting", club.text("p0")) for name in names)


def test_the_clock_runs_from_the_start_and_nothing_stops_it(club):
    club.start(Sprint)
    club.press("Ada", "p", "r", "?")
    club.apps["Ada"].handle(Notice.SUSPENDING)
    club.wait(2000)
    club.press("Ada", "?", "w")
    assert club.game("Ada").play_ms == 2000


def test_places_change_live_and_a_finisher_watches_until_the_podium(club):
    club.start(Sprint)
    club.press("Ada", "s")
    club.text("Cy")
    club.press("Ben", "s", "s")
    club.wait(100)
    assert "1st Ben 2  2nd Ada 1  3rd You 0" in club.text("Cy")
    club.press("Ada", "w")
    assert "Ada has finished!" in club.text("Cy")
    assert "1st of 3 so far" in club.text("Ada")
    club.press("Ada", "right")
    assert "Watching Ben" in club.text("Ada")
    assert "2 steps" in club.text("Ada")
    club.press("Ben", "w")
    club.press("Cy", "s", "s", "s", "q", "q")
    club.wait(LINGER_MS)
    for name in ("Ada", "Ben"):
        assert re.search(
            r"total wins.*\n.*1\. Ben +2 in .* 1 .*\n.*2\. Ada +1.*\n.*3\. Cy +left",
            club.text(name),
        )
    assert "Ben ★1" in club.text("Cy")
    club.press("Ada", "tab")
    assert "2nd of 3" in club.text("Ada")
    assert "You win" not in club.text("Ada")


def test_the_history_and_the_totals_go_by_place(quiz):
    quiz.press("Ada", *"quiz")
    quiz.wait(500)
    quiz.press("Ben", *"quiz")
    quiz.hang_up("Cy")
    assert "Cy" in quiz.rounds()
    quiz.wait(1000)
    rounds = quiz.rounds()
    assert {name: (past.status, past.place, past.racers) for name, past in rounds.items()} == {
        "Ada": ("won", 1, 3),
        "Ben": ("won", 2, 3),
        "Cy": ("abandoned", 3, 3),
    }
    totals = [quiz.store.scores.totals("hangman", rounds["Ada"].mode, n) for n in sorted(rounds)]
    assert [each.won for each in totals] == [1, 0, 0]


def test_all_boxes_set_off_together_and_the_furthest_has_a_win(club):
    club.start("flappy")
    club.wait(300)
    assert len({club.game(name).progress for name in club.apps} - {0}) == 1
    club.press("Ben", "space")
    club.wait(5000)
    assert "Ben wins!" in club.text("Ada")
    assert re.search(r"2\. Ada +score 0 after \d\.\d\d s.*\n.*2\. Cy", club.text("Ada"))
    assert club.room.wins == {"Ben": 1}
    assert club.store.scores.totals("flappy", "race", "Ben").won == 1
    replay = review.replay_of(club.apps["Ben"].profile, club.rounds()["Ben"].id)
    assert replay.verify(catalog.find("flappy")).game.progress == club.game("Ben").progress


def test_every_round_is_stored_when_the_server_stops(quiz):
    quiz.press("Ada", *"quiz")
    for name in ("Ada", "Ben", "Cy"):
        quiz.hang_up(name)
    assert {name: past.place for name, past in quiz.rounds().items()} == {
        "Ada": 1,
        "Ben": 2,
        "Cy": 2,
    }


def test_a_shared_first_place_is_a_win_in_the_tally_as_in_the_totals(club):
    club.start("flappy")
    club.wait(5000)
    assert "A tie!" in club.text("Ada")
    assert club.room.wins["Ada"] == club.store.scores.totals("flappy", "race", "Ada").won == 1


def test_a_crowd_of_rivals_flies_as_initials(tmp_path):
    club = Club(tmp_path, "Ada", "Uma", "Vic", "Wes", "Xia")
    club.start("flappy")
    scene = "".join(club.text("Ada").splitlines()[1:-1])
    assert sorted(re.findall("[U-X][a-z]*", scene)) == [*"UVWX"]


def test_one_key_watches_a_race_while_another_gathers(club):
    club.start("flappy", "Ada", "Ben")
    club.arrive("Di")
    club.gather("hangman", "Di")
    assert "J join Di's Hangman race   V watch" in club.text("Cy")
    club.press("Cy", "v")
    assert "Watching Ada" in club.text("Cy")


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_podium_gives_its_verdict_once(club, size):
    club.apps["Ada"].size = size
    club.start("flappy")
    club.wait(5000)
    is_large = block_letters("A tie!")[1] in club.text("Ada")
    assert (is_large, club.text("Ada").count("A tie!")) == (size[0] > 80, size[0] == 80)


def test_to_come_closest_is_no_win(quiz):
    quiz.press("Ada", *"qabcdef")
    quiz.press("Ben", *"abcdef")
    quiz.press("Cy", *"abcdef")
    quiz.wait(3 * LINGER_MS)
    assert "Ada came closest" in quiz.text("Ben")
    assert "1st" not in quiz.text("Ben")
    assert not quiz.room.wins
    assert quiz.store.scores.totals("hangman", quiz.rounds()["Ada"].mode, "Ada").won == 0


def test_nothing_gives_the_word_away_until_the_race_is_over(quiz):
    def shows_word(name):
        return "quiz" in re.sub(r"\W", "", quiz.text(name).lower())

    _, *before = quiz.text("Cy").splitlines()
    quiz.press("Ben", *"qui")
    quiz.press("Cy", "right", "left")
    quiz.wait(100)
    assert quiz.text("Cy").splitlines()[1:] == before
    quiz.press("Ada", *"abcdef")
    quiz.wait(5000)
    assert "You are out." in quiz.text("Ada")
    assert not shows_word("Ada")
    quiz.press("Ada", "right")
    quiz.arrive("Spy")
    quiz.press("Spy", "v", "right")
    for name in ("Ada", "Spy"):
        assert re.search(r"race  0:05(.*\n)+.*1\. Ben +75% done", quiz.text(name))
    quiz.press("Ben", "z")
    quiz.wait(5000)
    assert not shows_word("Ada")
    assert not shows_word("Spy")
    assert shows_word("Ben")
    assert not quiz.rounds()
    quiz.press("Cy", *"abcdef")
    quiz.wait(3 * LINGER_MS)
    assert shows_word("Ada")


def test_a_racer_gets_no_help_and_a_watched_clock_runs(club):
    club.start("minesweeper", "Ada", "Ben")
    club.press("Ada", "x", "x", "%", "/")
    assert "There is no such help in a race." in club.text("Ada")
    assert not club.game("Ada").unranked
    club.press("Cy", "v")
    club.text("Cy")
    club.wait(2000)
    assert "0:02" in club.text("Cy")
    assert "0:02" in club.text("Ada")


def test_an_idler_is_warned_each_time_and_then_put_out(club):
    club.start(Sprint)
    club.wait(2 * PATIENCE_MS)
    club.press("Ada", "l")
    for _ in range(2):
        club.wait(PATIENCE_MS - WARNING_MS - 1)
        assert "Move within" not in club.text("Ben")
        club.wait(1)
        assert "Move within 10 seconds, or you are out" in club.text("Ben")
        club.press("Ben", "s")
    club.press("Cy", "w")
    assert "You made no move for too long" in club.text("Cy")
    club.press("Ben", "w")
    club.wait(LINGER_MS)
    assert re.search(r"Ben wins!(.*\n)+.*3\. Cy +idle", club.text("Cy"))


def test_one_key_asks_for_a_rematch_on_a_new_deal(club):
    club.start(Sprint)
    seed = club.game("Ada").deal.seed
    for name in club.apps:
        club.press(name, "w", "enter")
    club.wait(LINGER_MS)
    club.press("Ada", "enter")
    assert "Rematch with Ada" in club.text("Ben")
    club.press("Ben", "enter")
    club.press("Cy", "enter")
    club.wait(COUNTDOWN_MS)
    assert "0 steps" in club.text("Cy")
    assert club.game("Ada").deal.seed != seed


def test_the_group_moves_to_another_game_from_the_podium(club):
    club.start("flappy")
    club.wait(5000)
    club.press("Ada", "right", "enter")
    title = club.contest("Ada").game_class.title
    assert f"Next: {title} with Ada" in club.text("Ben")
    club.press("Ben", "enter")
    assert re.search(rf"Ada's {title} race(.*\n)+.*Ben.* waiting", club.text("Ben"))


def test_a_game_that_crashes_in_the_rooms_time_ends_only_its_race(club):
    class Faulty(Sprint):
        tick_rate = 10  # It is not ready for ticks.

    club.gather(Faulty, "Ada", "Ben")
    club.press("Ada", "enter")
    club.press("Ben", "enter")
    club.wait(PATIENCE_MS)
    assert "TypeError" in club.apps["Ada"].profile.warnings[0]
    assert [len(app.pages) for app in club.apps.values()] == [1, 1, 1]
    assert not club.room.contests


def test_a_round_that_crashes_as_it_is_stored_loses_no_other(club):
    class Faulty(Sprint):
        def round_facts(self):
            return {"share": 1 / self.score}

    club.start(Faulty)
    club.press("Ben", "s")
    club.press("Cy", "s")
    for name in ("Ben", "Cy", "Ada"):
        club.hang_up(name)
    assert set(club.rounds()) == {"Ben", "Cy"}


def test_a_racer_whose_connection_drops_can_play_on_and_the_clock_has_run(quiz):
    quiz.press("Ada", *"qu")
    quiz.hang_up("Ada")
    quiz.wait(2000)
    quiz.arrive("Ada")
    quiz.press("Ada", "j")
    assert "Ada is back" in quiz.text("Ben")
    quiz.press("Ada", *"iz")
    for name in ("Ben", "Cy", "Ada"):
        quiz.hang_up(name)
    past = quiz.rounds()["Ada"]
    assert (past.place, past.racers, past.play_ms) == (1, 3, 2000)
