import pytest

from arcade import Canvas, counted, quoted, shortened, wrapped
from arcade.core.text import text_width


def test_shortened_counts_columns():
    assert [shortened("abcd", 4), shortened("abcde", 4), shortened("猫猫猫", 4)] == [
        "abcd",
        "abc…",
        "猫…",
    ]


def test_wrapped_breaks_at_spaces_and_splits_what_cannot_fit():
    assert wrapped("a bb ccc dddddd", 4) == ["a bb", "ccc", "dddd", "dd"]


def test_wrapped_shortens_the_last_line_only_if_more_is_left():
    assert wrapped("a bb ccc dd", 4, most=2) == ["a bb", "ccc…"]
    assert wrapped("a bb ccc", 4, most=2) == ["a bb", "ccc"]


def test_quoted_text_is_safe_and_short():
    assert quoted("\x1b[2J" + "x" * 99) == "'?[2J" + "x" * 36 + "...'"


def test_counted():
    assert [counted(1, "mine"), counted(1200, "mine"), counted(0, "life", "lives")] == [
        "1 mine",
        "1,200 mines",
        "0 lives",
    ]


@pytest.mark.parametrize("emoji", ["👍", "👍🏽", "👨\u200d👩\u200d👧", "🇬🇧", "❤\ufe0f"])
def test_an_emoji_takes_two_columns_and_is_never_cut(emoji):
    canvas = Canvas(9, 1)
    assert canvas.text(0, 0, f"a{emoji}b") == text_width(f"a{emoji}b") == 4
    assert [glyph for glyph, _ in canvas.rows[0][:4]] == ["a", emoji, "", "b"]
    assert shortened(emoji * 3, 4) == f"{emoji}…"
    assert wrapped(emoji * 2, 3) == [emoji, emoji]
