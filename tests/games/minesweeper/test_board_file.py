import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade import BadFile
from arcade.games.minesweeper.board_files import read_board
from arcade.games.minesweeper.rules import checked_shape
from tests.support.player_files import reusing_one_file, through_file

BOARD = ["*...", "..*."]
MINES = [(0, 0), (2, 1)]
RAWVF = "RawVF_Version: Rev5\nWidth: 4\nHeight: 2\nMines: 2\nBoard:\n*000\n00*0\nEvents:\n0.0 lc\n"


@pytest.fixture
def read(tmp_path):
    return through_file(tmp_path / "board", lambda path: read_board(str(path)).layout)


def mbf(width, height, mines):
    return bytes([width, height]) + len(mines).to_bytes(2) + b"".join(map(bytes, mines))


@pytest.mark.parametrize(
    "content",
    [
        "*...\n..*.",
        "\n  x211 \r\n  12X1\r\n\r\n",
        "*…\n..*.\n",
        "* . . .\n. . * .\n",
        "x,0,0,0\n0,0,x,0\n",
        "*...\r\n..*.".encode("utf-16"),
        "*...\r\n..*.".encode("utf-16-be"),
        "1000\n0010\n",
        "2 4\n*...\n..*.\n0 0\n",
        "4x2\n1 0 0 0\n0 0 1 0\n",
        "4 2 2\n*...\n..*.",
        RAWVF.replace("Events:\n", ""),
        RAWVF,
        RAWVF.partition("Events")[0],
        RAWVF.replace("\n", "\r\n").encode("utf-16"),
        f"Player: 张三丰\n{RAWVF}".encode("gbk"),
        mbf(4, 2, MINES),
    ],
)
def test_every_form_gives_the_same_board(read, content):
    assert read(content) == BOARD


@reusing_one_file
@given(st.integers(2, 255), st.integers(2, 255), st.data())
def test_any_board_survives_both_forms(read, width, height, data):
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    mines = data.draw(st.frozensets(cells, max_size=3))
    rows = [["."] * width for _ in range(height)]
    for x, y in mines:
        rows[y][x] = "*"
    board = list(map("".join, rows))
    assert read(mbf(width, height, mines)) == read("\n".join(board)) == board


def test_a_grid_whose_length_fits_mbf_is_still_a_grid(read):
    grid = ("*" + "." * 214 + "\n") * 109
    assert read(grid.ljust(4 + 2 * int.from_bytes(b".."), "\n")) == grid.split()


def test_a_first_row_that_could_be_a_size_is_still_a_row(read):
    assert read("1 2\n* *") == ["..", "**"]


def test_an_mbf_that_looks_like_a_recording_is_still_mbf(read):
    assert "".join(read(mbf(200, 200, [(0, 3), (91, 48), (124, 0)]))).count("*") == 3


def test_an_mbf_that_starts_like_utf16_is_still_mbf(read):
    assert read(mbf(255, 254, [(42, 0)])) == ["." * 42 + "*" + "." * 212] + ["." * 255] * 253


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "nothing is drawn"),
        ("*..\n.?.", "line 2: '\\?' in column 2 is not a cell"),
        ("*..\n.. .", "line 2: ' ' in column 3"),
        ("*..\n..\n...", "line 2: this row has 2 cells and the first has 3"),
        ("*..\n\n...", "line 2: this row has 0 cells"),
        ("012\n001", "numbers but no mine"),
        ("3 4\n*...\n....", "line 1: the size is 3 by 4 here but the grid is 4x2"),
        ("**\n**", "every cell is a mine"),
        ("*" + "." * 255, "limit is 255"),
        ("*.\n" * 256, "limit is 255"),
        (RAWVF.replace("Mines: 2", "Mines: 3"), "line 4: Mines is 3 here but 2 in the grid"),
        (RAWVF.replace("00*0\n", ""), "line 3: Height is 2 here but 1"),
        (RAWVF.replace("00*0", "00?0"), "line 7: .* column 3"),
        (RAWVF.replace("Board:\n", ""), 'no line "Board:"'),
        (b"PK\x03\x04\x14\x00", "not plain text"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_broken_board_is_refused(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (mbf(4, 2, MINES)[:-1], "7 bytes where its mine count needs 8"),
        (mbf(4, 2, [(4, 0)]), "column 4, row 0 is outside"),
        (mbf(4, 2, [(1, 1), (1, 1)]), "listed twice"),
        (mbf(0, 2, []), "its size is 0x2"),
    ],
)
def test_a_damaged_mbf_is_known_by_its_name(tmp_path, content, message):
    (path := tmp_path / "a.mbf").write_bytes(content)
    with pytest.raises(BadFile, match=message):
        read_board(str(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_grid_is_a_grid_whatever_its_name(tmp_path, encoding):
    (path := tmp_path / "a.mbf").write_text("\n".join(BOARD), encoding)
    assert read_board(str(path)).layout == BOARD


PIECES = [*"*x.1 ,\t\n\n", "Board:\n", "Events:\n", "Width: 2\n", "```\n"]


@settings(reusing_one_file, max_examples=200)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_bytes_give_a_board_or_a_refusal(read, content):
    try:
        layout = read(content)
    except BadFile:
        return
    assert checked_shape({"layout": layout})


def test_the_sample_boards(shared_cases):
    for name, case in json.loads((shared_cases / "boards/expected.json").read_bytes()).items():
        shape = checked_shape({"layout": read_board(str(shared_cases / "boards" / name)).layout})
        assert shape == (case["width"], case["height"], case["mines"])
