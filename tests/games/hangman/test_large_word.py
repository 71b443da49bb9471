"""The word is the largest thing on the screen."""

import pytest

from arcade.games.hangman import font
from tests.games.hangman.helpers import drawn, guesses, hangman, screen


def below_the_card(session, *size, **look):
    """Return the rows between the card and the keys or the result, that have anything in them."""
    canvas = drawn(session, *size, **look)
    lines = canvas.lines()
    first = next(y for y, line in enumerate(lines) if "╯" in line) + 1
    return [line for line in lines[first : canvas.result_row] if line]


def test_accents_apostrophes_and_blanks_are_drawn():
    assert drawn(hangman("l'été à ça va", *guesses("lec"))).lines()[10:18] == [
        "               ▄▀          ▄▀",
        "",
        "  █      █    ████        ████                     ███",
        "  █      █    █           █                       █",
        "  █           ███         ███                     █",
        "  █           █           █                       █",
        "  ████        ████ ▄▄▄▄▄  ████       ▄▄▄▄▄         ███ ▄▄▄▄▄       ▄▄▄▄▄ ▄▄▄▄▄",
        "                                                   ▄█",
    ]


@pytest.mark.parametrize("word", ["cat", "necessary", "extraordinary", "черепаха", "שלום", "熊猫"])
def test_a_word_is_five_rows_tall_in_the_smallest_window(word):
    assert len(below_the_card(hangman(word, f"solve {word}"), colours=0)) == 5


@pytest.mark.parametrize(
    ("word", "least_rows"),
    [
        ("cat", 10),
        ("necessary", 5),
        ("l'éléphant", 7),
        ("straße", 7),
        ("черепаха", 7),
        ("θάλασσα", 7),
        ("rock & roll", 5),
        ("it's raining cats and dogs", 6),
        ("a bird in the hand is worth two in the bush, they say", 9),
        ("ab" * 30, 9),
    ],
)
def test_a_word_is_large_in_a_large_window(word, least_rows):
    rows = below_the_card(hangman(word, f"solve {word}"), 160, 46, motion=False)
    assert len(rows) >= least_rows
    assert not any(character.isalpha() for row in rows for character in row)


def test_ascii_has_large_letters_without_half_blocks():
    rows = below_the_card(hangman("née", "solve née"), 160, 46, ascii=True, motion=False)
    assert set("".join(rows)) == {" ", "█"}


def test_blanks_give_nothing_away():
    assert screen(hangman("çéwß"), 160, 46).count("█") == screen(hangman("iiiß"), 160, 46).count(
        "█"
    )


@pytest.mark.parametrize("letters", ["aàáâãäåāăą", "oóöőơọ", "ийеёьыъшщ", "αάιίϊ", "lłzżźž"])
def test_letters_that_differ_are_drawn_differently(letters):
    assert len({font.pixels_of(letter) for letter in letters} - {None}) == len(letters)


def test_a_script_that_the_font_lacks_stays_as_text():
    assert "熊" in screen(hangman("熊猫", "guess 熊"), 160, 46)


def test_a_lessons_clue_is_large_where_it_fits():
    def shown(clue, *size):
        return screen(hangman("oak", clue=clue, clues=True, lesson=True), *size)

    assert "█▄▄█    █▄▄█ █▄▄█" in shown("A ha", 160, 46)
    assert "Old tree" not in shown("Old tree", 160, 46)
    assert "Old tree" in shown("Old tree", 80, 22)
    assert "Old tree" in shown("Old tree " * 20, 160, 46)
    assert "Old 木" in shown("Old 木", 160, 46)
