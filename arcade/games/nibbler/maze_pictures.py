"""Mazes as GIF, PNG and BMP pictures. Colours decide what a cell is, never palette indexes.

Every step of reading works on whole channels, since the largest picture has 16 million pixels.
"""

import io
import math
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops

from arcade.files import MAX_SIDE, bad_file
from arcade.games.nibbler.maze import DOT, FLOOR, START, WALL, Maze, named

_COLOURS = {WALL: (0, 0, 0), DOT: (255, 255, 255), START: (255, 0, 0), FLOOR: (0, 200, 0)}
MAX_PIXELS = 4096
_NEAREST = Image.Resampling.NEAREST

SMALLEST_BLOCK = 4
WIDEST_SLIVER = 2
"""Between two bands, this many lines may be partly like one and partly like the other."""
SLACK = 1.5
"""How many pixels a band may be too wide or too narrow."""


def picture_maze(data: bytes, path: str) -> Maze:
    """Return the most literal reading that can be played, or else the loosest, which shows why."""
    cells, maze = _classify(_load(data, path)), None
    for rows in _readings(cells):
        if rows and max(len(rows), len(rows[0])) <= MAX_SIDE:
            maze = Maze(rows)
            if not maze.flaws():
                return maze
    advice = _advice_on_blocks(cells)
    if not maze:
        size = f"{cells.width}x{cells.height} pixels"
        raise bad_file(path, f"its {size} are over the limit of {MAX_SIDE} cells a side. {advice}")
    maze.advice_if_enlarged = advice
    return maze


def _advice_on_blocks(cells: Image.Image) -> str:
    """Say how to enlarge a maze. If a picture is nearly in blocks, name a pixel that spoils one."""
    [(block, _)] = Counter(_runs(*_rows_and_columns(cells))).most_common(1)
    if block >= SMALLEST_BLOCK and math.gcd(*cells.size) % block == 0:
        small = cells.resize((cells.width // block, cells.height // block), _NEAREST)
        strays = ImageChops.difference(cells, small.resize(cells.size, _NEAREST)).tobytes()
        if rest := strays.lstrip(b"\0"):
            y, x = divmod(len(strays) - len(rest), cells.width)
            return f"If it is meant as {block}x{block} blocks, mend the pixel at {named((x, y))}."
    return (
        "Draw one pixel a cell, or enlarge it to even blocks of 4x4 pixels or more, "
        "with smoothing off (nearest neighbour)."
    )


def _runs(rows: Sequence[bytes], columns: Sequence[bytes]) -> list[int]:
    """Return the length of each run of equal rows, and of each run of equal columns."""
    return [len(list(run)) for lines in (rows, columns) for _, run in groupby(lines)]


def _readings(cells: Image.Image) -> Iterator[list[str]]:
    """Yield the picture as pixels or equal blocks, as uneven blocks, and as those in a margin."""
    rows, columns = _rows_and_columns(cells)
    runs = _runs(rows, columns)
    is_blank = len(runs) == 2
    block = 1 if is_blank or math.gcd(*runs) < SMALLEST_BLOCK else math.gcd(*runs)
    yield [row[::block].decode() for row in rows[::block]]
    yield _in_uneven_blocks(rows, columns)
    paper = rows[0][0]
    if paper != ord(WALL) and (box := ImageChops.invert(_equals(cells, paper)).getbbox()):
        yield _in_uneven_blocks(*_rows_and_columns(cells.crop(box)))


def _rows_and_columns(cells: Image.Image) -> Iterator[list[bytes]]:
    for picture in (cells, cells.transpose(Image.Transpose.TRANSPOSE)):
        data, width = picture.tobytes(), picture.width
        yield [data[start : start + width] for start in range(0, len(data), width)]


def _load(data: bytes, path: str) -> Image.Image:
    def opened() -> Image.Image:
        return Image.open(io.BytesIO(data), formats=("GIF", "PNG", "BMP"))

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = opened()
            if max(picture.size) <= MAX_PIXELS:
                opened().verify()  # loading alone passes over a PNG's checksums
                picture.load()
                return _with_eight_bits(picture, data).convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow's decoders raise errors of many kinds for damaged data
        problem = "the picture is damaged or cut short. Save it again from your paint program."
        raise bad_file(path, problem) from None
    problem = f"the picture is over the limit of {MAX_PIXELS} pixels on a side. Make it smaller."
    raise bad_file(path, problem)


def _with_eight_bits(picture: Image.Image, data: bytes) -> Image.Image:
    """Put right the depths and kinds of transparency that a plain conversion gets wrong."""
    clear = picture.info.get("transparency")
    if picture.mode == "I;16":
        samples = picture.tobytes()
        low, high = (Image.frombytes("L", picture.size, samples[n::2]) for n in (0, 1))
        if clear is not None:
            is_clear = ImageChops.darker(_equals(low, clear % 256), _equals(high, clear // 256))
            high.paste(255, mask=is_clear)
        return high
    if picture.format == "PNG" and clear is not None:
        depth = data[24]
        if picture.mode == "RGB" and depth == 16:
            picture.info["transparency"] = tuple(value // 256 for value in clear)
        elif picture.mode == "L" and clear < 2**depth:
            picture.info["transparency"] = clear * 255 // (2**depth - 1)
    if picture.format == "BMP" and picture.mode == "RGBA" and not picture.getbbox():
        return picture.convert("RGB")  # some editors leave the fourth byte at zero
    return picture


def _classify(original: Image.Image) -> Image.Image:
    """Return a picture whose pixels are the character codes of the text form."""
    picture = Image.new("RGB", original.size, "white")
    picture.paste(original, mask=original)
    red, green, blue = picture.split()
    cells = picture.convert("L").point([ord(WALL)] * 128 + [ord(DOT)] * 128)
    cells.paste(ord(START), mask=_is_clear(red, (green, blue), least=170, most=100, lead=100))
    cells.paste(ord(FLOOR), mask=_is_clear(green, (red, blue), least=120, most=130, lead=60))
    return cells


def _is_clear(
    channel: Image.Image, others: tuple[Image.Image, Image.Image], least: int, most: int, lead: int
) -> Image.Image:
    """Mask where a channel is at `least` so strong, and has a `lead` on others at `most` so."""
    rival = ImageChops.lighter(*others)
    ceiling = channel.point([min(most, v - lead) + 1 if v >= least else 0 for v in range(256)])
    return ImageChops.subtract(ceiling, rival).point([0] + [255] * 255)


def _equals(channel: Image.Image, wanted: int) -> Image.Image:
    return channel.point([255 * (value == wanted) for value in range(256)])


class Band(NamedTuple):
    """A run of equal rows or columns of pixels, which is about a whole number of blocks wide.

    The outer wall can be of any width, since a dark margin is part of it.
    """

    line: bytes
    width: float
    is_outer_wall: bool


def _in_uneven_blocks(rows: Sequence[bytes], columns: Sequence[bytes]) -> list[str]:
    """Return a row of symbols for each row of blocks, or none if it is not drawn in blocks."""
    down, across = _bands(rows), _bands(columns)
    if len(down) < 3 or len(across) < 3 or not (block := _block_size(down + across)):
        return []
    middles, left = [], 0.0
    for band in across:
        middles += [int(left + band.width / 2)] * _blocks_in(band, block)
        left += band.width
    return [
        bytes(band.line[x] for x in middles).decode()
        for band in down
        for _ in range(_blocks_in(band, block))
    ]


def _bands(lines: Sequence[bytes]) -> list[Band]:
    """Return the bands, each with half of any sliver beside it; none if there is finer detail."""
    bands: list[Band] = []
    sliver: list[bytes] = []
    for line, run in groupby(lines):
        width = len(list(run))
        if width <= WIDEST_SLIVER:
            sliver += [line] * width
            continue
        if sliver:
            if not (bands and _is_ragged_edge(bands[-1].line, sliver, line)):
                return []
            bands[-1] = bands[-1]._replace(width=bands[-1].width + len(sliver) / 2)
        is_outer_wall = (line is lines[0] or line == lines[-1]) and not line.strip(WALL.encode())
        bands.append(Band(line, width + len(sliver) / 2, is_outer_wall))
        sliver = []
    return [] if sliver else bands


def _is_ragged_edge(before: bytes, sliver: list[bytes], after: bytes) -> bool:
    return len(sliver) <= WIDEST_SLIVER and all(
        pixel in (one, other)
        for line in sliver
        for one, pixel, other in zip(before, line, after, strict=True)
    )


def _block_size(bands: list[Band]) -> float | None:
    """Estimate the side of a block from the narrowest bands, then refine it with wider ones."""
    widths = sorted(band.width for band in bands if not band.is_outer_wall)
    singles = [width for width in widths if width <= min(widths[0] + 2, widths[0] * 1.5)]
    pixels, blocks = sum(singles), len(singles)
    for width in widths[len(singles) :]:
        count = round(width * blocks / pixels)
        if abs(width - count * pixels / blocks) > SLACK + count / 2:
            return None
        pixels, blocks = pixels + width, blocks + count
    return pixels / blocks if pixels >= SMALLEST_BLOCK * blocks > 0 else None


def _blocks_in(band: Band, block: float) -> int:
    return max(1, round(band.width / block))


def picture_bytes(rows: Sequence[str], picture_format: str) -> bytes:
    """Return a picture file with one pixel a cell."""
    indexes = bytes(map(list(_COLOURS).index, "".join(rows)))
    picture = Image.frombytes("P", (len(rows[0]), len(rows)), indexes)
    picture.putpalette([part for colour in _COLOURS.values() for part in colour])
    file = io.BytesIO()
    picture.save(file, picture_format)
    return file.getvalue()


def is_only_cells(data: bytes, maze: Maze) -> bool:
    """Whether a picture is one frame, with a pixel for each cell and a colour for each kind."""
    # Pillow fails in many ways on a damaged later frame.
    with suppress(Exception), Image.open(io.BytesIO(data)) as picture:
        is_plain = picture.convert("RGBA").getcolors(len(set("".join(maze.rows))))
        is_small = picture.size == (maze.width, maze.height)
        return bool(is_plain) and is_small and not getattr(picture, "is_animated", False)
    return False
