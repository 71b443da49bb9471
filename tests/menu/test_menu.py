import re

import pytest

from arcade import Key, catalog
from arcade.menu.page import MenuPage
from tests.support.driver import Driver

TITLES = ["Hangman", "Flappy Box", "Nibbler", "Minesweeper"]


def menu_at(title, **details):
    driver = Driver(**details)
    driver.press(*["right"] * TITLES.index(title))
    return driver


def choose_option(driver, label):
    """Move down to an option, which then has arrows around its value."""
    for _ in range(12):
        driver.press("down")
        if any(line.strip(" │").startswith(label) and "◀" in line for line in driver.lines):
            return
    raise AssertionError(f"no option {label}:\n{driver.screen}")


def configure(home, text):
    path = home / "data" / "arcade" / "config.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)


def test_the_menu_at_80_by_24():
    lines = Driver().lines
    assert (
        lines[11] == "  ╰─── Hangman ────╯ ╰── Flappy Box ──╯ ╰─── Nibbler ────╯ ╰─ Minesweeper ──╯"
    )
    assert [line[38:] for line in lines[15:20]] == [
        " Daily set ────────────────────── Y open",
        " · · · ·  0 of 4 done",
        "",
        " Scores ───────────────────────── C open",
        " No record yet",
    ]
    assert lines[20:] == [
        *[""] * 3,
        "         ←→ game  ↓ options  Enter play  M more  N Ada  ? help  Q quit",
    ]


@pytest.mark.parametrize("title", TITLES)
def test_each_game_starts_from_the_menu_and_returns_to_it(title):
    driver = menu_at(title)
    driver.press("enter")
    assert driver.lines[0].startswith(f" {title.upper()}")
    driver.press("esc")
    assert "Enter play" in driver.lines[-1]
    driver.press("q")
    assert driver.lines == []


@pytest.mark.parametrize("title", TITLES)
def test_the_menu_shows_each_games_line_rules_and_help_whole(title):
    driver = menu_at(title)
    shown = driver.screen
    driver.press("?")
    words = " ".join(line.strip(" │") for line in driver.lines).split()
    driver.press("esc", "enter")
    assert driver.game.blurb in shown
    assert "…" not in shown
    assert set(driver.game.how_to_play.split()) <= set(words)


def test_the_mouse_chooses_changes_and_starts():
    driver = Driver()
    driver.click(*driver.find("Minesweeper"))
    driver.click(*driver.find("Difficulty"))
    _, row = driver.find("Difficulty")
    driver.click(driver.lines[row].index("▶"), row)
    driver.click(*driver.find("Space play"))
    assert driver.game.mode == "expert"


def test_a_typed_size_and_mine_count_are_played_and_remembered():
    driver = menu_at("Minesweeper")
    choose_option(driver, "Size")
    driver.press("enter", *"12x7", "enter")
    choose_option(driver, "Mines")
    driver.press("enter", *"20", "enter")
    driver.close()
    seen = Driver("minesweeper").game.observe()
    assert (seen["rows"], seen["mines_left"]) == (["#" * 12] * 7, 20)
    assert Driver("minesweeper", difficulty="expert").game.mode == "expert"


def test_a_wrong_value_says_why_and_keeps_the_prompt():
    driver = menu_at("Hangman")
    choose_option(driver, "Lives")
    driver.press("enter", *"lots", "enter")
    assert "must be a whole number" in driver.screen
    assert "Enter accept" in driver.lines[-1]


def test_options_that_cannot_be_played_leave_the_menu_up():
    driver = menu_at("Minesweeper")
    choose_option(driver, "Mines")
    driver.press("enter", *"500", "enter", "space")
    assert "80" in driver.screen
    assert "Space play" in driver.lines[-1]


def test_a_file_is_picked_from_a_folder_and_a_broken_one_is_refused(tmp_path, monkeypatch):
    folder = tmp_path / "school"
    (folder / "lists").mkdir(parents=True)
    (folder / "lists" / "empty.txt").write_text("")
    (folder / "lists" / "week1.txt").write_text("otter\n")
    (folder / "lists" / "photo.jpg").write_text("")
    monkeypatch.chdir(folder)
    driver = menu_at("Hangman")
    choose_option(driver, "Words")
    driver.press("enter")
    driver.click(*driver.find("lists/"))
    assert "photo.jpg" not in driver.screen
    driver.click(*driver.find("empty.txt"))
    driver.wait(30)
    assert "Choose a file" in driver.screen
    driver.click(*driver.find("week1.txt"))
    driver.wait(30)
    driver.press("enter")
    driver.press("space", *"oter")
    assert driver.game.status == "won"


def test_the_name_is_changed_in_the_menu():
    driver = Driver()
    driver.press("n", *"Grace H", "enter", "enter")
    assert driver.lines[0].endswith("Grace H")


def test_settings_are_remembered():
    driver = Driver()
    driver.press("m", *["down"] * 9, "enter", "up", "enter")
    driver.close()
    driver = Driver()
    driver.press("m")
    rows = [line[5:75].split() for line in driver.lines]
    assert ["Theme", "light"] in rows
    assert ["Decorative", "motion", "off"] in rows


def test_each_player_has_their_own_options():
    driver = menu_at("Minesweeper")
    driver.press("down", "right", "esc")
    assert "intermediate" in driver.screen
    driver.press("n", *"Ben", "enter")
    assert "intermediate" not in driver.screen


def test_the_footer_and_help_follow_rebound_keys_and_arrows_still_work(home):
    configure(home, '[keys]\npause = "z"\nleft = "m"\n[keys.minesweeper]\nflag = "g"\n')
    driver = Driver("minesweeper")
    assert "G flag" in driver.lines[-1]
    assert "Z pause" in driver.lines[-1]
    driver.press("f", "m", "left", "G")
    assert driver.game.observe()["rows"][4] == "##F######"
    driver.press("?")
    assert "Z Tab" in driver.screen


def test_a_mistake_in_the_settings_is_shown_and_the_rest_applies(home):
    configure(home, 'name = "Grace"\ntheme = "pink"\n')
    driver = Driver(name=None)
    assert "pink" in driver.screen
    driver.wait(15)
    assert "N Grace" in driver.screen


@pytest.mark.parametrize("title", TITLES)
def test_the_bot_can_be_watched_from_the_menu(title):
    driver = menu_at(title, seed=1)
    driver.press("b")
    before = driver.lines[:-1]
    driver.wait(2)
    assert driver.lines[0].endswith("bot · 1x")
    assert driver.lines[:-1] != before


def test_an_idle_menu_sleeps():
    driver = Driver()
    driver.wait(1)
    assert driver._app.due_ms is None


@pytest.mark.parametrize("game_class", catalog.built_in())
def test_four_options_show_at_first_and_a_click_shows_all(game_class):
    offered = [option for option in game_class.options if option.in_menu]
    labels = [option.name.replace("-", " ").capitalize()[:11] for option in offered]
    driver = menu_at(game_class.title)
    first = [line[3:14].strip() for line in driver.lines[16:21]]
    assert first == [*labels[:4], ""]
    if len(offered) > 4:
        driver.click(*driver.find("show all"))
        seen = ""
        for key in ["down"] * len(offered):
            driver.press(key)
            seen += driver.screen
        assert all(label in seen for label in labels)


def test_teaching_is_gathered_and_a_change_out_of_sight_is_named():
    driver = Driver()
    driver.press("o")
    assert "◀" in driver.lines[driver.find("Pack")[1]]
    assert driver.find("Lives")[1] < driver.find("Teaching")[1] < driver.find("Strict")[1]
    driver.click(*driver.find("Strict"))
    driver.press("esc")
    assert driver.lines[20] == "   Strict: on"
    driver.click(*driver.find("Strict"))
    assert "Hangman options" in driver.screen


def test_esc_never_leaves_the_arcade():
    driver = Driver()
    driver.press("c", *["esc"] * 5)
    assert "Press Q to leave the arcade." in driver.screen


def test_the_help_for_hangman_lists_no_letter_as_a_command():
    driver = Driver()
    driver.press("?")
    assert re.search(r" Tab +pause", driver.screen)
    assert not re.search(r" [PRQ] .*(pause|restart|back)", driver.screen)


@pytest.mark.parametrize("keys", ["c", "y", "m", "o", "n"])
def test_every_page_has_help(keys):
    driver = Driver()
    driver.press(*keys)
    before = driver.lines
    driver.press("f1")
    assert "close" in driver.lines[-1]
    assert "Esc" in "".join(driver.lines[:-1])
    driver.press("esc")
    assert driver.lines == before


def test_each_of_a_pair_of_keys_in_the_footer_can_be_clicked():
    driver = Driver()
    driver.click(*driver.find("→"))
    assert catalog.find("flappy").blurb in driver.screen
    driver.click(*driver.find("←"))
    assert catalog.find("hangman").blurb in driver.screen


@pytest.mark.parametrize(("size", "rows"), [((80, 24), 2), ((160, 48), 10)])
def test_a_servers_panel_is_drawn_and_gets_its_keys_and_clicks(size, rows):
    heard = []

    class Room:
        def active_keys(self):
            return [Key("join", ("j",), "join")]

        def do(self, command, game_class, options):
            heard.append((command, game_class.name, options))

        def draw(self, canvas, game_class, options):
            canvas.text(0, canvas.height - 1, f"{canvas.height} rows")
            canvas.on_click(0, 0, canvas.width, canvas.height, "tap")

    driver = Driver()
    driver._app.pages[:] = [MenuPage(driver._app, Room())]
    driver.resize(*size)
    driver.press("left", "down", "right", "j")
    driver.click(*driver.find(f"{rows} rows"))
    assert heard == [
        (each, "minesweeper", {"difficulty": "intermediate"}) for each in ("join", "tap")
    ]


def test_the_menu_shows_the_record_of_the_mode_that_the_scores_open_on():
    won = Driver("hangman", lives=9)
    won.press(*dict.fromkeys(filter(str.isalpha, won.game.material["word"])))
    assert f"★ {won.game.score} by Ada" in Driver().screen
    lost = Driver("hangman", lives=2)
    lost.press(*sorted(set("zqxjkvwfbyg") - set(lost.game.material["word"]))[:2])
    driver = Driver()
    assert f"No record yet · {lost.game.mode}" in driver.screen
    driver.press("c")
    assert (lost.game.mode in driver.lines[2], driver.lines[0][-3:]) == (True, "Ada")
