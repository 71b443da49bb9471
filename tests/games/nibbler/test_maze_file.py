import io
import json
import struct
import subprocess
import sys
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from arcade import BadFile
from arcade.games.nibbler.maze_files import read_maze
from arcade.headless import start
from tests.support.player_files import reusing_one_file, through_file

MAZE = ["#####", "#@. #", "..#..", "#####"]
PURE = {"#": (0, 0, 0), ".": (255, 255, 255), "@": (255, 0, 0), " ": (0, 255, 0)}


def read_rows(path):
    return list(read_maze(path).rows)


@pytest.fixture
def read(tmp_path):
    return through_file(tmp_path / "maze.gif", read_rows)  # the name must not matter


def drawn(rows=MAZE, colours=PURE, block=1):
    picture = Image.new("RGBA", (len(rows[0]), len(rows)))
    picture.putdata([colours[cell] for row in rows for cell in row])
    return picture.resize((picture.width * block, picture.height * block), Image.Resampling.NEAREST)


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def png(size, depth, colour_type, row, clear=None):
    """Build a PNG of a kind that Pillow cannot write."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBxxx", *size, depth, colour_type),
        *([b"tRNS" + clear] if clear else []),
        b"IDAT" + zlib.compress(b"\0" + row),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


@pytest.mark.parametrize("kind", ["GIF", "PNG", "BMP"])
@pytest.mark.parametrize("block", [1, 4, 7, 60])
def test_a_picture_is_read_a_pixel_or_a_block_a_cell(read, kind, block):
    assert read(saved(drawn(block=block), kind)) == MAZE


@pytest.mark.parametrize(
    ("cell", "colours"),
    [
        ("@", [(237, 28, 36), (255, 43, 51), (204, 0, 0), (204, 43, 51)]),
        (" ", [(34, 177, 76), (0, 170, 102), (51, 170, 102), (0, 128, 0)]),
        ("#", [(0, 43, 0), (0, 0, 255), (127, 127, 127), (136, 0, 21), (0, 128, 128)]),
        (".", [(255, 255, 204), (255, 242, 0), (255, 127, 39), (255, 174, 201), (0, 255, 255)]),
        (".", [(0, 0, 0, 0), (255, 0, 0, 0), (0, 0, 0, 60)]),
    ],
)
def test_only_clear_red_and_green_are_special(read, cell, colours):
    picture = drawn([range(len(colours))], colours)
    assert read(saved(picture)) == [cell * len(colours)]


@pytest.mark.parametrize(
    ("depth", "colour_type", "row", "clear"),
    [
        (16, 0, struct.pack(">3H", 9000, 60000, 9001), (9001).to_bytes(2)),
        (16, 2, struct.pack(">9H", *[0] * 3, *[60000] * 3, *[9001] * 3), (9001).to_bytes(2) * 3),
        (16, 4, struct.pack(">6H", 9000, 65535, 60000, 65535, 0, 0), None),
        (2, 0, bytes([0b00_11_01_00]), (1).to_bytes(2)),
        (4, 0, bytes([0x0F, 0x30]), (3).to_bytes(2)),
    ],
)
def test_dark_light_and_transparent_at_every_depth(read, depth, colour_type, row, clear):
    assert read(png((3, 1), depth, colour_type, row, clear)) == ["#.."]


def test_dithering_does_not_spoil_blocks(read):
    picture = drawn(block=5)
    picture.putpixel((1, 1), (0, 43, 0))
    picture.putpixel((11, 6), (255, 255, 204))
    assert read(saved(picture)) == MAZE


def test_thick_walls_and_empty_rooms_are_not_blocks(read):
    assert len(read(saved(drawn(block=3)))) == 12
    assert read(saved(drawn(["."], block=8))) == ["." * 8] * 8
    thick = drawn(["###", "#.#", "###"], block=4)
    thick.putpixel((5, 5), PURE["@"])
    assert read(saved(thick))[5] == "####.@..####"


@pytest.mark.parametrize("more_rows", [4, 30])  # within the limit as pixels, and over it
def test_the_pixel_that_spoils_a_picture_in_blocks_is_named(tmp_path, more_rows):
    picture = drawn(MAZE + ["#.#.#", "#...#"] * more_rows, block=10)
    picture.putpixel((12, 3), PURE["."])
    picture.save(tmp_path / "maze.png")
    with pytest.raises(BadFile, match=r"10x10 blocks.* pixel at column 12, row 3"):
        start("nibbler", maze=tmp_path / "maze.png")


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(MAZE).encode("utf-16"),
        "\n\n" + "\r".join(MAZE) + "\n \n",
        "  \n".join(MAZE) + "  \n",
        "\n\n".join(MAZE),
        "```\n" + "\n".join(MAZE).replace(" ", "\xa0") + "\n```\n",
    ],
)
def test_ordinary_text_reads_like_clean_text(read, text):
    assert read(text) == MAZE


def test_short_rows_are_padded_with_floor(read):
    assert read(" ###\n@.\n\n#…") == [" ###", "@.  ", "    ", "#..."]
    assert read("@. \n.. ") == ["@. ", ".. "]


def test_the_largest_maze_is_read(read):
    rows = ["#." * 127 + "@"] * 255
    assert read("\n".join(rows)) == read(saved(drawn(rows))) == rows


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "nothing is drawn"),
        ("\n###\n#k#", "line 3: 'k' in column 2 is not a cell"),
        ("#\t#", "line 1: a tab in column 2"),
        ("#" * 256, "too wide: the limit is 255"),
        ("#\n" * 256, "too tall: the limit is 255"),
        ("#\n\n" * 900, "too tall: the limit is 255"),
        (saved(drawn(["#." * 128])), "256x1 pixels are over the limit of 255"),
        (png((4097, 1), 8, 0, b""), "limit of 4096 pixels"),
        (png((90_000, 90_000), 8, 0, b""), "limit of 4096 pixels"),
        (saved(drawn(), "GIF")[:-8], "damaged"),
        (saved(drawn())[:-20], "damaged"),
        (saved(drawn(), "BMP")[:-8], "damaged"),
        (saved(drawn().convert("RGB"), "JPEG"), "JPEG picture. Save the maze as PNG"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_broken_or_oversized_maze_is_refused(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)


def test_a_text_maze_does_not_import_pillow(tmp_path):
    (tmp_path / "maze").write_text("@.")
    code = f"import sys, {read_maze.__module__} as m; m.read_maze('maze'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert "PIL" not in modules.split()


@st.composite
def damaged_pictures(draw):
    data = bytearray(saved(drawn(), draw(st.sampled_from(["GIF", "PNG", "BMP"]))))
    start = draw(st.integers(0, len(data)))
    data[start : start + draw(st.integers(0, 3))] = draw(st.binary(max_size=3))
    return bytes(data)


@settings(reusing_one_file, max_examples=200)
@given(st.binary() | st.text("#.@ \n\r\t`") | damaged_pictures())
def test_any_bytes_give_a_rectangle_or_a_refusal(read, content):
    try:
        rows = read(content)
    except BadFile:
        return
    assert {len(row) for row in rows} == {len(rows[0])} != {0}
    assert set("".join(rows)) <= set(PURE)


@pytest.mark.parametrize("name", ["mazes", "gif-suite"])
def test_the_sample_mazes(shared_cases, name):
    cases = json.loads((shared_cases / name / "expected.json").read_bytes())
    expected = {file: case["rows"] for file, case in cases.items() if "rows" in case}
    assert {file: read_rows(shared_cases / name / file) for file in expected} == expected


@pytest.mark.parametrize("block", [2, 3])
def test_a_picture_enlarged_too_little_is_told_what_blocks_will_do(tmp_path, block):
    drawn(block=block).save(tmp_path / "maze.png")
    with pytest.raises(BadFile, match=f"start at column {block}, row {block}.*enlarged.*4x4"):
        start("nibbler", maze=tmp_path / "maze.png")


@pytest.mark.parametrize("times", [3, 4, 7, 60])
@pytest.mark.parametrize("how", [Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
def test_a_picture_enlarged_with_smoothing_is_told_to_turn_that_off(tmp_path, times, how):
    small = drawn().convert("RGB")
    small.resize((small.width * times, small.height * times), how).save(tmp_path / "maze.png")
    with pytest.raises(BadFile, match="with smoothing off"):
        start("nibbler", maze=tmp_path / "maze.png")


@pytest.mark.parametrize("pellet", "◉◎○⦿")
def test_a_power_pellet_is_a_dot(read, pellet):
    assert read(f"╔═══╗\n║<.{pellet}║\n╚═══╝".encode()) == ["#####", "#@..#", "#####"]


RING = ["#######", "#@....#", "#.###.#", "#... .#", "#######"]


@pytest.mark.parametrize(
    "text",
    [
        "%%%%%%%\n%P...o%\n%.%%%.%\n%o..G.%\n%%%%%%%",
        "+-----+\n|@..PP|\n|.+-+.|\n|...G.|\n+-----+",
        "╔═════╗\n║C··•·║\n║·███·║\n║··· ·║\n╚═════╝",
        "XXXXXXX\nXS...*X\nX.X-X.X\nX..._.X\nXXXXXXX",
        "*******\n*P....*\n*.***.*\n*... .*\n*******",
        "1111111\n1P00001\n1011101\n1000201\n1111111",
    ],
)
def test_pac_man_layouts_are_read(read, text):
    assert read(text) == RING


def in_blocks(rows, widths, heights, margin=(0, 0, 0, 0), paper="white"):
    """Draw each column and row as wide as given, inside a left, top, right and bottom margin."""
    pixels = [
        "".join(cell * width for cell, width in zip(row, widths, strict=True))
        for row, height in zip(rows, heights, strict=True)
        for _ in range(height)
    ]
    return ImageOps.expand(drawn(pixels), margin, paper)


@pytest.mark.parametrize("paper", ["white", "black", (0, 0, 0, 0), "lime"])
@pytest.mark.parametrize(("block", "margin"), [(10, (3, 3, 4, 4)), (41, (10, 9, 10, 0)), (4, 1)])
def test_a_margin_round_blocks_is_no_part_of_the_maze(read, paper, block, margin):
    assert read(saved(in_blocks(RING, [block] * 7, [block] * 5, margin, paper))) == RING


@pytest.mark.parametrize("scale", [4.5, 6.3, 10.5, 17.9, 41.2])
@pytest.mark.parametrize("smoothing", [Image.Resampling.NEAREST, Image.Resampling.BOX])
def test_a_picture_enlarged_by_a_fraction_is_read(read, scale, smoothing):
    rows = start("nibbler", level=12).game.material["levels"][11]["rows"]
    picture = drawn(rows, block=10).resize((round(37 * scale), round(19 * scale)), smoothing)
    assert read(saved(picture)) == rows


def test_blocks_drawn_by_hand_are_read(read):
    picture = in_blocks(RING, [12, 11, 13, 12, 12, 13, 11], [11, 12, 13, 11, 12], 20)
    picture.paste("black", (56, 42, 68, 44))  # one block sticks out by a pixel
    assert read(saved(picture)) == RING


def test_a_picture_that_can_be_played_pixel_by_pixel_still_is(read):
    unmarked = [row.replace("@", ".") for row in RING]
    assert len(read(saved(in_blocks(unmarked, [5, 6] * 3 + [5], [5] * 5)))) == 25
    assert len(read(saved(in_blocks(MAZE, [8] * 5, [8] * 4, 8)))) == 4 + 2


def test_a_flaw_inside_a_margin_is_named_by_its_cell(tmp_path):
    in_blocks(["#######", "#@..#.#", "#######"], [9] * 7, [9] * 3, 4).save(tmp_path / "maze.png")
    with pytest.raises(BadFile, match="the dot at column 5, row 1"):
        start("nibbler", maze=tmp_path / "maze.png")


def test_the_reported_mazes(shared_cases):
    cases = json.loads((shared_cases / "reported" / "expected.json").read_bytes())["maze"]
    for name, case in cases.items():
        assert read_rows(shared_cases / "reported" / name) == case["rows"], name
