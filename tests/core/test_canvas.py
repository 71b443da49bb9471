import pytest

from arcade import Canvas, Look, Style, banner, scrolled


def test_drawing_is_clipped_at_every_edge():
    canvas = Canvas(5, 2)
    canvas.text(-2, 0, "abcdefghi")
    canvas.text(3, 1, "xyz")
    for x, y in [(9, 0), (-9, 0), (0, -1), (0, 2)]:
        canvas.text(x, y, "no")
    assert canvas.lines() == ["cdefg", "   xy"]
    assert [len(row) for row in canvas.rows] == [5, 5]


def test_wide_and_combining_characters_take_their_own_width():
    canvas = Canvas(8, 1)
    assert canvas.text(0, 0, "猫e\u0301x") == 4
    assert canvas.lines() == ["猫e\u0301x"]


@pytest.mark.parametrize("control", ["\x1b", "\x9b", "\n", "\x00", "\u202e", "\udc80"])
def test_text_never_becomes_an_escape_sequence(control):
    canvas = Canvas(8, 1)
    canvas.text(0, 0, f"a{control}[2J")
    assert canvas.lines() == ["a?[2J"]


def test_a_click_finds_what_was_drawn_last_even_after_pasting():
    inner = Canvas(4, 2)
    inner.on_click(0, 0, 4, 2, lambda x, y, button: f"{button} {x} {y}")
    inner.on_click(0, 0, 1, 1, "corner")
    canvas = Canvas(10, 5)
    canvas.paste(3, 2, inner)
    assert canvas.click(3, 2) == "corner"
    assert canvas.click(3, 2, "right") is None
    assert canvas.click(5, 3, "right") == "right 2 1"
    assert canvas.click(7, 3) is None


def test_frame():
    canvas = Canvas(5, 3)
    canvas.frame(0, 0, 4, 3, Style())
    assert canvas.lines() == ["╭──╮", "│  │", "╰──╯"]


def test_banner_is_block_letters_or_else_spaced_capitals():
    blocks, plain = Canvas(8, 3), Canvas(8, 3, Look(ascii=True))
    banner(blocks, 0, "hi", Style())
    banner(plain, 0, "hi", Style())
    assert blocks.lines() == ["▄  ▄ ▄▄▄", "█▄▄█  █", "█  █ ▄█▄"]
    assert plain.lines() == ["", "  H I", ""]


@pytest.mark.parametrize(
    ("start", "focus", "total", "expected"),
    [(0, 5, 100, 0), (0, 7, 100, 1), (50, 51, 100, 48), (0, 99, 100, 90), (7, 3, 8, 0)],
)
def test_scrolling_moves_no_further_than_it_must(start, focus, total, expected):
    assert scrolled(start, focus, 10, total) == expected
