"""Finding the cells of a picture whose blocks are a pixel uneven.

A band is a run of equal rows, or of equal columns. Each must be about a whole number of blocks.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

SMALLEST_BLOCK = 4
WIDEST_SLIVER = 2
"""Between two bands, this many lines may be partly like one and partly like the other."""
SLACK = 1.5
"""How many pixels a band may be too wide or too narrow."""


class Band(NamedTuple):
    """Equal lines. The outer wall can be of any width, since a dark margin is part of it."""

    line: bytes
    width: float
    is_outer_wall: bool


def cells_in_blocks(rows: Sequence[bytes], columns: Sequence[bytes]) -> list[str] | None:
    """Return a row of symbols for each row of blocks, or None if it is not drawn in blocks."""
    down, across = _bands(rows), _bands(columns)
    if len(down) < 3 or len(across) < 3 or not (block := _block_size(down + across)):
        return None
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
        is_outer_wall = (line is lines[0] or line == lines[-1]) and not line.strip(b"#")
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
    """Start from the narrowest bands, and let each wider one sharpen the estimate."""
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
