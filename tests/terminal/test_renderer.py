import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade import Canvas, Role, Style
from arcade.terminal.renderer import CellEncoder, Renderer
from arcade.terminal.themes import SURFACES, THEMES
from tests.support.ports import capabilities


@pytest.fixture(scope="module")
def xterm():
    return capabilities()


def renderer(xterm, theme="default", ascii=False):
    return Renderer(xterm, CellEncoder(xterm, theme, ascii=ascii), 12, 5)


def canvas_of(*rectangles):
    canvas = Canvas(12, 5)
    for x, y, width, height, glyph, role in rectangles:
        canvas.fill(x, y, width, height, Style(role, Role(1 + x)), glyph)
    return canvas


def shown(*frames):
    screen = pyte.Screen(12, 5)
    pyte.Stream(screen).feed("".join(frames).replace("\x1b(B", ""))
    return screen


def test_only_changed_cells_are_sent(xterm):
    drawing = renderer(xterm)
    drawing.changes(canvas_of((0, 0, 12, 5, "a", Role.TEXT)))
    assert drawing.changes(canvas_of((0, 0, 12, 5, "a", Role.TEXT))) == ""
    changes = drawing.changes(
        canvas_of((0, 0, 12, 5, "a", Role.TEXT), (3, 1, 1, 1, "b", Role.TEXT))
    )
    assert changes.endswith("m\x1b[2;4Hb")
    assert "a" not in changes


small = st.integers(0, 11)
rectangles = st.lists(
    st.tuples(
        small,
        small.map(lambda y: y % 5),
        small,
        small,
        st.sampled_from("ab▌"),
        st.sampled_from(Role),
    ),
    max_size=4,
)


@given(st.lists(rectangles, min_size=1, max_size=4))
def test_changes_add_up_to_the_last_frame(xterm, frames):
    drawing = renderer(xterm)
    stepwise = shown(*(drawing.changes(canvas_of(*frame)) for frame in frames))
    at_once = shown(renderer(xterm).changes(canvas_of(*frames[-1])))
    assert [line.rstrip() for line in stepwise.display] == canvas_of(*frames[-1]).lines()
    assert stepwise.buffer == at_once.buffer


texts = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2), st.text("ab猫", max_size=3)))


@given(texts, texts)
def test_changes_add_up_with_wide_glyphs_too(xterm, first, second):
    drawing, frames = renderer(xterm), [Canvas(12, 5), Canvas(12, 5)]
    for canvas, pieces in zip(frames, (first, second), strict=True):
        for x, y, text in pieces:
            canvas.text(2 * x, y, text.replace("a", "aa").replace("b", "bb"))
    screen = shown(*map(drawing.changes, frames))
    assert [line.rstrip() for line in screen.display] == frames[1].lines()


def test_an_upright_edge_costs_one_move_whatever_lies_beside_it(xterm):
    drawing, stairs = renderer(xterm), [(0, y, y, 1, "a", Role.TEXT) for y in range(5)]
    drawing.changes(canvas_of(*stairs))
    assert drawing.changes(canvas_of(*stairs, (8, 0, 1, 5, "b", Role.TEXT))).count("H") == 1


def test_half_a_wide_glyph_is_a_blank_and_the_whole_comes_back(xterm):
    drawing = renderer(xterm)
    whole, covered = Canvas(12, 5), Canvas(12, 5)
    for canvas in whole, covered:
        canvas.text(0, 0, "猫犬x")
    covered.text(1, 0, "ab")
    frames = [drawing.changes(covered)]
    assert shown(*frames).display[0].rstrip() == " ab x"
    frames.append(drawing.changes(whole))
    assert shown(*frames).display[0].rstrip() == "猫犬x"


def test_ascii_swaps_symbols_and_keeps_letters(xterm):
    canvas = Canvas(12, 5)
    canvas.text(0, 0, "╭─│▶█★é")
    assert shown(renderer(xterm, ascii=True).changes(canvas)).display[0].rstrip() == "+-|> *é"


@pytest.mark.parametrize(
    ("term", "colour_term", "theme", "paper"),
    [
        ("xterm-256color", "truecolor", "default", "\x1b[48;2;16;18;28m"),
        ("xterm-256color", "", "light", "\x1b[48;5;231m"),
        ("xterm-16color", "", "light", "\x1b[107m"),
        ("xterm", "", "light", "\x1b[47m"),
    ],
)
def test_every_cell_sets_its_background_within_the_terminals_colours(
    term, colour_term, theme, paper
):
    encoder = CellEncoder(capabilities(term, colour_term), theme, ascii=False)
    assert encoder[" ", Style()][0].endswith(paper)


def test_monochrome_sends_no_colour(xterm):
    encoder = CellEncoder(xterm, "mono", ascii=False)
    assert encoder["a", Style(Role.RED)][0] == xterm.normal
    assert encoder["a", Style(Role.PAPER, Role.RED)][0] == xterm.normal + xterm.reverse


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("term", ["xterm", "xterm-16color", "xterm-256color"])
def test_text_shows_on_every_surface(term, theme):
    encoder = CellEncoder(capabilities(term), theme, ascii=False)
    for paper in SURFACES:
        for ink in (role for role in Role if Role.TEXT <= role <= Role.PINK):
            cell = shown(encoder["a", Style(ink, paper)][0], "a").buffer[0][0]
            assert cell.fg != cell.bg, (ink, paper)


def test_every_theme_has_every_role():
    assert all(set(theme) == set(Role) for theme in THEMES.values())
