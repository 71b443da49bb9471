"""Live races: the pages on a clock of our own, then the whole thing over SSH."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade import catalog
from arcade.play.profile import Profile, WarningLog
from arcade.screen.app import App
from arcade.server.lobby import COUNTDOWN_MS, PATIENCE_MS, WARNING_MS, Lobby
from arcade.server.pages.lobby import LobbyPage
from arcade.store.store import Store
from arcade.terminal.events import Message, Notice, Press
from tests.server.sprint import Sprint


class Club:
    """An app for each name, all in one game's lobby."""

    def __init__(self, folder, game_class, *names, flags=None):
        self.now = 0
        self.store = Store(str(folder), pytest.fail)
        self.apps = {}
        self._mail = []
        self._lobby = Lobby(lambda to, message: self._mail.append((list(to), json.dumps(message))))
        for name in names:
            details = {"name": name, "clock": lambda: self.now}
            self.apps[name] = app = App(Profile(self.store, WarningLog(), **details))
            app.open(LobbyPage(app, self._sender(name), game_class, flags or {}))
        self.wait(0)

    def _sender(self, name):
        return lambda message: self._lobby.receive(name, json.loads(json.dumps(message)), self.now)

    def press(self, name, *keys):
        for key in keys:
            self.apps[name].handle(Press(key))
            self.wait(0)

    def start(self):
        for name in self.apps:
            self.press(name, "enter")
        self.wait(COUNTDOWN_MS)

    def wait(self, ms):
        """Wake each app and the lobby only when they ask for it."""
        end = self.now + ms
        for _ in range(100_000):
            self._lobby.advance(self.now)
            while self._mail:
                names, text = self._mail.pop(0)
                for name in names:
                    self.apps[name].handle(Message(json.loads(text)))
            for app in self.apps.values():
                app.advance()
            dues = [self._lobby.due_ms, *(app.due_ms for app in self.apps.values())]
            dues = [max(due, self.now) for due in dues if due is not None and due <= end]
            if not dues:
                self.now = end
                return
            self.now = min(dues)
        pytest.fail("something never stops falling due")

    def text(self, name):
        return "\n".join(self.apps[name].frame().lines())

    def page(self, name):
        return self.apps[name].pages[-1]


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, Sprint, "Ada", "Ben", "Cy")


def test_the_lobby_shows_who_is_ready_and_counts_down_on_an_idler(club):
    club.press("Ada", "enter")
    assert re.search(r"Ada +ready.*\n.*Ben +waiting.*\n.*Cy +waiting", club.text("Cy"))
    club.press("Ben", "enter")
    club.wait(1500)
    assert "Those who are ready start in 29 seconds." in club.text("Cy")
    club.wait(PATIENCE_MS)
    assert "Racing now: Ada, Ben" in club.text("Cy")


def test_the_countdown_hides_the_round_and_takes_no_move(club):
    for name in club.apps:
        club.press(name, "enter")
    club.wait(COUNTDOWN_MS - 1)
    club.press("Ada", "s")
    assert "Against Ben, Cy" in club.text("Ada")
    assert "steps" not in club.text("Ada")
    club.wait(1)
    assert "0 steps" in club.text("Ada")
    assert len({re.search(r"seed \d+", club.text(name))[0] for name in club.apps}) == 1


def test_the_clock_runs_from_the_start_and_nothing_stops_it(club):
    club.start()
    club.press("Ada", "p", "?", "r")
    club.apps["Ada"].handle(Notice.SUSPENDING)
    club.wait(2000)
    club.press("Ada", "w")
    assert club.page("Ada").game.play_ms == 2000


def test_a_finisher_watches_the_others_and_then_sees_the_podium(club):
    club.start()
    club.press("Ada", "s", "w")
    club.press("Ben", "s", "s")
    club.wait(3000)
    assert "Ben 2  You 1 ✓  Cy 0" in club.text("Ada")
    assert "Waiting for 2 players" in club.text("Ada")
    club.press("Ada", "right")
    assert "Watching Ben" in club.text("Ada")
    assert "2 steps" in club.text("Ada")
    club.press("Ben", "w")
    club.press("Cy", "s", "s", "s", "q", "q")
    club.wait(3000)
    for name in ("Ada", "Ben"):
        assert re.search(r"1\. Ben +2 in 3.00 s.*\n.*2\. Ada +1.*\n.*3\. Cy +left", club.text(name))
    club.press("Ada", "enter")
    assert re.search(r"Cy +waiting.*\n.*Ada +waiting", club.text("Ada"))


def test_an_idler_is_put_out_and_can_play_no_further(club):
    club.start()
    club.press("Ada", "w")
    club.press("Ben", "l")
    club.press("Cy", "s")
    club.wait(PATIENCE_MS + 100)
    assert re.search(r"3\. Cy +idle", club.text("Ada"))
    club.press("Cy", "w")
    assert "You made no move for too long" in club.text("Cy")
    assert not club.page("Cy").game.is_over


def test_an_idler_is_warned_each_time_and_shown_no_winner_while_others_race(club):
    club.start()
    club.press("Ada", "l")
    for _ in range(2):
        club.wait(PATIENCE_MS - WARNING_MS - 1)
        assert "Make a move within" not in club.text("Ben")
        club.wait(1)
        assert "Make a move within 10 seconds, or you are out." in club.text("Ben")
        club.press("Ben", "s")
    assert "You made no move for too long" in club.text("Cy")
    assert "wins!" not in club.text("Cy")
    club.press("Ben", "w")
    club.wait(100)
    assert "Ben wins!" in club.text("Cy")


def test_those_who_are_out_share_the_last_place_on_every_screen(club):
    club.start()
    club.press("Ada", "w")
    club.wait(PATIENCE_MS + 100)
    for name in club.apps:
        assert re.search(r"2\. Ben +idle", club.text(name))
        assert re.search(r"2\. Cy +idle", club.text(name))


def test_a_racer_whose_game_has_crashed_is_not_waited_for(club):
    club.start()
    del club.apps["Cy"].pages[1:]  # as `App.shut_out` does
    club.press("Ada", "w")
    club.press("Ben", "w")
    club.wait(3000)
    assert re.search(r"3\. Cy +left", club.text("Ada"))


def test_tab_puts_the_podium_aside_and_brings_it_back(club):
    club.start()
    for name in club.apps:
        club.press(name, "w")
    club.wait(3000)
    assert "1. Ben" in club.text("Ada")
    assert "Tab see your round" in club.text("Ada")
    club.press("Ada", "tab")
    assert "1. Ben" not in club.text("Ada")
    club.press("Ada", "tab")
    assert "1. Ben" in club.text("Ada")


def test_a_rival_whose_moves_do_not_fit_our_deal_is_dropped(club):
    club.start()
    for name in ("Ben", "Cy"):  # while we play, and while we watch
        club.page("Ada").race.receive({"entries": {name: [[5, "fly"]]}, "out": {}})
        club.press("Ada", "w")
    club.wait(3000)
    assert re.search(r"Ben +another deal.*\n.*Cy +another deal", club.text("Ada"))


def test_a_rivals_round_is_played_out_tick_for_tick(tmp_path):
    club = Club(tmp_path, catalog.find("flappy"), "Ada", "Ben")
    club.start()
    for _ in range(3):
        club.press("Ada", "space")
        club.wait(330)
    club.wait(3000)
    own, (rival,) = club.page("Ada").race.own, club.page("Ben").race.rivals
    assert own.game.is_over
    assert rival.session.log == own.log


def test_a_rivals_round_stays_whole_when_we_finish_in_the_middle_of_it(tmp_path):
    club = Club(tmp_path, catalog.find("flappy"), "Ada", "Ben")
    club.start()
    club.press("Ben", "space")
    club.wait(600)
    for _ in range(3):
        club.press("Ada", "space")
        club.wait(330)
    assert club.page("Ben").game.is_over
    club.wait(3000)
    own, (rival,) = club.page("Ada").race.own, club.page("Ben").race.rivals
    assert rival.game.is_over
    assert rival.session.log == own.log


def test_rivals_fly_beside_us_level_with_our_own_ticks(tmp_path):
    club = Club(tmp_path, catalog.find("flappy"), "Ada", "Ben")
    club.start()
    club.press("Ben", "space")
    club.wait(2000)
    club.press("Ada", "space")
    club.wait(300)
    race = club.page("Ada").race
    assert race.beside[0].observe()["box"] == race.own.observe()["box"]
    assert race.rivals[0].game.is_over


def test_minesweeper_is_one_opened_board_that_needs_no_guess_under_the_hosts_size(tmp_path):
    flags = {"difficulty": "beginner"}
    club = Club(tmp_path, catalog.find("minesweeper"), "Ada", "Ben", flags=flags)
    club.start()
    ada, ben = (club.page(name).series for name in club.apps)
    assert ada.game.material == ben.game.material
    assert ada.mode == "race, beginner, no guess, opened"


def test_no_racer_can_take_a_hint_or_see_the_mines(tmp_path):
    club = Club(tmp_path, catalog.find("minesweeper"), "Ada", "Ben")
    club.start()
    assert club.text("Ada").splitlines()[-1].strip() == "←↑↓→ move  Space open  F flag  Q leave"
    club.press("Ada", "x", "x", "o", "t")
    assert "There is no such help in a race." in club.text("Ada")
    assert club.page("Ada").series.session.log == []


def test_a_hangman_rival_gives_no_letter_away(tmp_path):
    (tmp_path / "list.txt").write_text("quiz\n")
    flags = {"words": str(tmp_path / "list.txt")}
    club = Club(tmp_path, catalog.find("hangman"), "Ada", "Ben", flags=flags)
    club.start()
    top, *rest = club.text("Ada").splitlines()
    club.press("Ben", "q", "z")
    club.wait(100)
    top_now, *rest_now = club.text("Ada").splitlines()
    assert rest_now == rest
    assert "Ben ······" in top
    assert "Ben ■■■···" in top_now


def test_a_race_over_ssh_on_screen_and_in_text_survives_a_dropped_connection(server):
    with (
        server.ssh_terminal("Fast", "race", "sprint") as fast,
        server.visit("Gone", "race sprint") as gone,
        ThreadPoolExecutor() as pool,
    ):
        fast.wait_for("Gone")
        in_text = pool.submit(server.run, "Lines", "race sprint", "\nstep\nwin\n")
        fast.wait_for("Lines")
        gone.press("enter")
        fast.press("enter")
        fast.wait_for("0 steps")
        gone.hang_up()
        fast.press("s", "s", "w")
        fast.wait_for("You win the race!")
        assert re.search(r"1\. Fast: 2 .*\n2\. Lines: 1.*\n3\. Gone: left", in_text.result().stdout)
    rounds = [row for row in server.arcade("history") if row["name"] in ("Fast", "Lines")]
    assert [(row["mode"], row["unranked"]) for row in rounds] == [("race", "")] * 2
    assert rounds[0]["race"] == rounds[1]["race"] is not None
