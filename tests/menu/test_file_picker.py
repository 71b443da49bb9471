import os

import pytest

from arcade.cli.system import local_profile
from arcade.core.options import settle
from arcade.games.hangman.game import Hangman
from arcade.menu.file_picker import FilePage
from arcade.screen.app import App
from arcade.terminal.events import Press
from tests.menu.test_menu import choose_option, menu_at
from tests.support.lessons import said
from tests.support.office import xlsx


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "school"
    folder.mkdir()
    (folder / "trees.csv").write_text("French,English\nif,yew\n", encoding="utf-8")
    monkeypatch.chdir(folder)
    return folder


def picker(title="Hangman", label="Words"):
    driver = menu_at(title)
    choose_option(driver, label)
    driver.press("enter")
    return driver


def pick(driver, name):
    driver.click(*driver.find(name))


def test_a_list_shows_its_words_and_the_columns_can_be_changed():
    driver = picker()
    pick(driver, "trees.csv")
    assert said("\n".join(line[5:75] for line in driver.lines[6:16])) == [
        "Word column ◀ 1 (French) ▶",
        "Clue column ◀ 2 (English) ▶",
        "The columns are a guess.",
        "if - yew",
        "Words: 1. Clues: 1. Skipped: 1.",
    ]
    driver.press("right")
    assert "yew - if" in driver.screen
    driver.press("enter", "space", *"yew")
    assert driver.game.status == "won"


def test_the_columns_are_remembered_for_that_list_and_no_other(folder):
    (folder / "birds.csv").write_text("Word,Clue\nowl,hoots\n")
    driver = picker()
    pick(driver, "trees.csv")
    driver.press("right")
    driver.press("enter")
    driver.close()
    driver = picker()
    pick(driver, "trees.csv")
    assert "yew - if" in driver.screen
    driver.press("esc")
    pick(driver, "birds.csv")
    driver.press("enter", "space", *"owl")
    assert driver.game.status == "won"


def test_columns_that_give_no_words_cannot_be_accepted(folder):
    (folder / "long.csv").write_text(f"Word,Clue\noak,{'tall ' * 20}\n")
    driver = picker()
    pick(driver, "long.csv")
    driver.press("right")
    driver.press("enter")
    assert "the list has no words" in driver.screen
    driver.press("left")
    driver.press("enter", "space", *"oak")
    assert driver.game.status == "won"


def test_a_typed_path_is_previewed_and_a_wrong_one_can_be_corrected():
    driver = picker()
    pick(driver, "Type a path")
    driver.press(*"trees.csvx", "enter")
    assert "there is no such word list" in " ".join(driver.screen.split())
    driver.press("backspace", "enter")
    assert "if - yew" in driver.screen


def test_a_file_is_said_to_be_read_until_its_long_lines_show_whole(folder):
    (folder / "long.txt").write_text("oak - " + "A very old tree. " * 6 + "Acorns\n")
    app, during = App(local_profile()), []
    app.show_now = lambda: during.extend(said("\n".join(app.draw().lines())))
    words = next(option for option in Hangman.options if option.name == "words")
    app.open(FilePage(app, words, settle(Hangman.options), print))
    for key in "down", "enter":
        app.handle(Press(key))
    after = "".join(app.frame().lines())
    assert "Reading long.txt…" in during
    assert ("Reading" in after, "Acorns" in after) == (False, True)


def test_doubts_come_first_and_the_sheet_can_be_chosen(folder):
    (folder / "term.xlsx").write_bytes(xlsx([["oak"], ["yew"], ["page 2"]], [["owl"]]))
    driver = picker()
    pick(driver, "term.xlsx")
    assert driver.find('Doubt: "page 2" has a number in it')[1] < driver.find("oak")[1]
    driver.press("right")
    assert "◀ Tab 2 ▶" in driver.screen
    driver.press("enter", "space", *"owl")
    assert driver.game.status == "won"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="This system has no named pipes.")
def test_a_pipe_is_refused_without_being_opened(folder):
    os.mkfifo(folder / "pipe.txt")
    driver = picker()
    driver.click(*driver.find("pipe.txt"))
    assert "this is a pipe" in " ".join(driver.screen.split())


def test_a_maze_made_from_the_menu_is_the_one_chosen(folder):
    driver = menu_at("Hangman")
    driver.press("m")
    driver.click(*driver.find("Make or edit a maze"))
    driver.press(*"mine.txt", "enter", "s", "esc", "esc")
    assert (folder / "mine.txt").exists()
    assert any("Maze" in line and "mine.txt" in line for line in driver.lines)
