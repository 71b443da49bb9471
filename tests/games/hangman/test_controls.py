"""Keys, clicks and the lines of text mode."""

import pytest

from tests.games.hangman.helpers import dealt, drawn, hangman, screen, seat


def send(game, *commands):
    return [action for command in commands if (action := game.interpret(command))]


def typing(text):
    return [f"type {character}" for character in text]


def footer(game):
    return [f"{key.keys[0]} {key.label}" for key in game.active_keys() if key.label]


def test_every_letter_is_a_guess_but_help_and_pause_stay_free():
    game = hangman("cat").game
    assert all(map(game.takes, "pqrPяね7"))
    assert not any(map(game.takes, "?\t\x1b"))
    assert send(game, *typing("q ")) == ["guess q"]


def test_letters_are_free_again_once_the_round_is_over():
    assert not hangman("cat", "solve cat").game.takes("q")


def test_enter_starts_and_submits_a_whole_word():
    session = hangman("ice cream")
    assert send(session.game, "word", *typing("ice crex"), "erase", *typing("am")) == []
    assert "> ice cream" in screen(session)
    assert footer(session.game) == ["enter submit", "backspace erase", "esc cancel"]
    assert send(session.game, "word", "type a") == ["solve ice cream", "guess a"]


@pytest.mark.parametrize("way_out", [["type x", "cancel"], ["word"]])
def test_a_cancelled_or_empty_word_is_no_guess(way_out):
    game = hangman("cat").game
    assert send(game, "word", *way_out, "type a") == ["guess a"]
    assert footer(game) == ["enter solve"]


def test_a_large_paste_stops_at_the_longest_word():
    assert send(hangman("cat").game, "word", *typing("a" * 500), "word") == ["solve " + "a" * 60]


def test_the_clue_key_works_while_there_is_a_clue_to_show():
    session = hangman("cat", clue="It purrs")
    assert footer(session.game) == ["enter solve", "/ clue"]
    assert not session.game.takes("/")
    session.act(session.game.interpret("clue"))
    assert "It purrs" in screen(session)
    assert footer(session.game) == ["enter solve"]


@pytest.mark.parametrize("size", [(80, 22), (100, 28), (160, 46), (200, 58), (80, 60), (250, 22)])
@pytest.mark.parametrize("word", ["cat", "кот", "ねこ", "catねこ"])
def test_every_key_of_the_alphabet_can_be_clicked(word, size):
    session = hangman(word)
    canvas = drawn(session, *size)
    cells = [(x, y) for y in range(size[1]) for x in range(0, size[0], 3)]
    commands = {canvas.click(x, y) for x, y in cells} - {None}
    assert commands == set(typing(session.game.puzzle.alphabet))


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("e", "guess e"),
        ("7", "guess 7"),
        ("ice cream", "solve ice cream"),
        ("GUESS e", "GUESS e"),
        ("solve cat", "solve cat"),
        ("clue", "clue"),
        ("guess what", "solve guess what"),
    ],
)
def test_a_bare_letter_or_word_will_do_in_text_mode(line, action):
    assert hangman("guess what").game.expand(line) == action


@pytest.mark.parametrize("line", ["otter", "hide otter"])
def test_a_bare_word_can_be_hidden_in_text_mode(line):
    assert dealt(seat(two_players=True)).game.expand(line) == "hide otter"
