"""Paints a terminal's screen as a picture."""

from PIL import Image, ImageDraw, ImageFont

_CELL_WIDTH, _CELL_HEIGHT = 9, 18
_FONT_SIZE = 15

# Left, top, right and bottom in eighths of a cell. Drawn as rectangles, blocks have no seams.
_BLOCKS = {
    **{glyph: (0, 0, size, 8) for size, glyph in enumerate("▏▎▍▌▋▊▉█", 1)},
    **{glyph: (0, 8 - size, 8, 8) for size, glyph in enumerate("▁▂▃▄▅▆▇", 1)},
    "▀": (0, 0, 8, 4),
    "▐": (4, 0, 8, 8),
}


class Painter:
    """Needs the DejaVu Sans Mono font, and a screen that was sent true colour."""

    def __init__(self) -> None:
        try:
            self._fonts = {
                False: ImageFont.truetype("DejaVuSansMono.ttf", _FONT_SIZE),
                True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", _FONT_SIZE),
            }
        except OSError:
            raise SystemExit("Install the DejaVu fonts (Debian: fonts-dejavu-core).") from None
        self._tiles: dict[tuple, Image.Image] = {}

    def paint(self, rows: list[list]) -> Image.Image:
        """Return the picture of some rows of pyte cells."""
        picture = Image.new("RGB", (len(rows[0]) * _CELL_WIDTH, len(rows) * _CELL_HEIGHT))
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell not in self._tiles:
                    self._tiles[cell] = self._tile(cell)
                picture.paste(self._tiles[cell], (x * _CELL_WIDTH, y * _CELL_HEIGHT))
        return picture

    def _tile(self, cell) -> Image.Image:
        tile = Image.new("RGB", (_CELL_WIDTH, _CELL_HEIGHT), f"#{cell.bg}")
        if cell.data in _BLOCKS:
            sizes = (_CELL_WIDTH, _CELL_HEIGHT) * 2
            edges = zip(_BLOCKS[cell.data], sizes, strict=True)
            tile.paste(f"#{cell.fg}", tuple(round(edge * size / 8) for edge, size in edges))
        else:
            ImageDraw.Draw(tile).text((0, 0), cell.data, f"#{cell.fg}", self._fonts[cell.bold])
        return tile
