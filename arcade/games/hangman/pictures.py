"""The gallows and the snowman, which show how near the round is to being lost, and the icon."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, floor, hypot

from arcade import Canvas, Ink, Look, Role, Style, block_letters, inked

# Pictures are drawn in these units, which are pixels at a height of 14 rows.
WIDTH, HEIGHT = 36, 28

LAST_STAGE = 6
HEIGHTS = (10, 14, 21, 28, 35)
"""In rows. Other sizes make a face lopsided."""


def height_in(rows: int) -> int:
    """Return the tallest picture that fits in so many rows, or else the smallest."""
    return max((height for height in HEIGHTS if height <= rows), default=HEIGHTS[0])


def columns_for(rows: int) -> int:
    """Return how wide a picture of this height is."""
    return int(WIDTH * _scale(rows))


def _scale(rows: int) -> float:
    return ceil(8 * rows / HEIGHT) / 4


def stage_of(misses: int, lives: int) -> int:
    """Spread the stages over any number of lives. The first miss shows; only a loss ends them."""
    if lives and misses >= lives:
        return LAST_STAGE
    spread = -(-misses * (LAST_STAGE - 1) // (lives - 1)) if lives > 1 else misses
    return min(spread, LAST_STAGE - 1)


@lru_cache(maxsize=8)
def picture(
    name: str, stage: int, is_won: bool, rows: int, look: Look, shift: tuple[int, int] = (0, 0)
) -> Sequence[Sequence[Ink]]:
    """Return the cells of the gallows or the snowman, with the figure moved by `shift` pixels."""
    paint, sketch = _paint_gallows, _sketch_gallows
    if name == "snowman":
        paint, sketch = _paint_snowman, _sketch_snowman
    if look.ascii or (name == "snowman" and not look.colours):  # in one colour he is a blob
        return _centred(sketch(stage, is_won), rows)
    painting = Painting(columns_for(rows), rows, in_colour=look.colours > 0)
    paint(painting, stage, is_won, shift)
    return painting.cells()


def _centred(lines: Sequence[str], rows: int) -> list[list[Ink]]:
    canvas = Canvas(columns_for(rows), rows)
    left = (canvas.width - max(map(len, lines))) // 2
    for y, line in enumerate(lines, (rows - len(lines)) // 2):
        canvas.text(left, y, line, Style(bold=True))
    return canvas.rows


# Painting with shapes at any size, in square pixels that are half a cell each

Point = tuple[float, float]

_BACKDROP = {Role.SKY, Role.CLOUD, Role.PLANT_SHADE}
_SMALL_MOUTHS = {
    1: ((-2, -1), (-1, 0), (0, 0), (1, 0), (2, -1)),
    0: ((-1, 0), (0, 0), (1, 0)),
    -1: ((0, 0),),
}


class Painting:
    """A grid of pixels. What is painted later covers what was there."""

    def __init__(self, columns: int, rows: int, in_colour: bool) -> None:
        self.in_colour = in_colour
        self.scale = _scale(rows)
        self.shift = (0, 0)
        """How many pixels to move whatever is painted next."""
        self.pixels = [[Role.SKY] * columns for _ in range(2 * rows)]

    def box(self, colour: Role, left: float, top: float, width: float, height: float) -> None:
        """Paint a rectangle."""
        self._paint(colour, (left, top), (left + width, top + height), lambda x, y: True)

    def dot(self, colour: Role, x: float, y: float) -> None:
        """Paint a small square, such as an eye, that no size is too small to show."""
        side = max(1, 0.99 / self.scale)
        self.box(colour, x - side / 2, y - side / 2, side, side)

    def oval(self, colour: Role, centre: Point, across: float, down: float = 0) -> None:
        """Paint an ellipse with these two radii, or a circle with one."""
        (mid_x, mid_y), down = centre, down or across
        self._paint(
            colour,
            (mid_x - across, mid_y - down),
            (mid_x + across, mid_y + down),
            lambda x, y: hypot((x - mid_x) / across, (y - mid_y) / down) < 0.999,
        )

    def stroke(self, colour: Role, thickness: float, *points: Point) -> None:
        """Paint a line with round ends through the points."""
        reach = max(thickness, 1.01 / self.scale) / 2
        xs, ys = zip(*points, strict=True)
        self._paint(
            colour,
            (min(xs) - reach, min(ys) - reach),
            (max(xs) + reach, max(ys) + reach),
            lambda x, y: any(_distance((x, y), *leg) <= reach for leg in pairwise(points)),
        )

    def mouth(self, centre: Point, mood: int) -> None:
        """Paint a smile (1), a straight mouth (0) or a frown (-1)."""
        x, y = centre
        if self.scale < 1:  # too few pixels for a curve
            for across, down in _SMALL_MOUTHS[mood]:
                self.dot(Role.BLACK, x + across / self.scale, y + 0.5 + down / self.scale)
            return
        corners, middle = (y - mood / 2, y + mood / 2) if mood else (y - 0.5, y - 0.5)
        lips = (x - 1.5, corners), (x - 0.6, middle), (x + 0.6, middle), (x + 1.5, corners)
        self.stroke(Role.BLACK, 0.55, *lips)

    def _paint(
        self, colour: Role, first: Point, last: Point, covers: Callable[[float, float], bool]
    ) -> None:
        """Paint each pixel between two corners whose middle the shape covers."""
        across, down = self.shift
        for row in self._between(first[1], last[1]):
            for column in self._between(first[0], last[0]):
                x, y = column + across, row + down
                is_inside = 0 <= y < len(self.pixels) and 0 <= x < len(self.pixels[0])
                if is_inside and covers((column + 0.5) / self.scale, (row + 0.5) / self.scale):
                    line = self.pixels[y]
                    line[x] = colour if self.in_colour else _in_monochrome(colour, line[x])

    def _between(self, low: float, high: float) -> range:
        return range(ceil(low * self.scale - 0.5), floor(high * self.scale - 0.5) + 1)

    def cells(self) -> list[list[Ink]]:
        """Return the rows of cells that show the painting."""
        cell = _cell if self.in_colour else _plain_cell
        return [
            list(map(cell, upper, lower))
            for upper, lower in zip(self.pixels[::2], self.pixels[1::2], strict=True)
        ]


def _distance(point: Point, start: Point, end: Point) -> float:
    """Return how far a point is from the straight line between two others."""
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along = max(0, min(1, (x * across + y * down) / (across * across + down * down)))
    return hypot(x - along * across, y - along * down)


def _in_monochrome(colour: Role, under: Role) -> Role:
    """Leave the backdrop out, and let a detail stand out from whatever it is on."""
    is_lit = under is not Role.TEXT if colour is Role.BLACK else colour not in _BACKDROP
    return Role.TEXT if is_lit else Role.PAPER


@cache
def _cell(upper: Role, lower: Role) -> Ink:
    return inked(" " if upper is lower else "▄", Style(lower, upper))[0]


@cache
def _plain_cell(upper: Role, lower: Role) -> Ink:
    return inked(" ▀▄█"[(upper is Role.TEXT) + 2 * (lower is Role.TEXT)])[0]


# The gallows

_ROPE = 22  # how far across it hangs


def _paint_gallows(painting: Painting, stage: int, is_won: bool, shift: tuple[int, int]) -> None:
    """Paint a gallows on a hill. Each stage adds a part of the figure, and a win frees it."""
    _hill(painting)
    _scaffold(painting)
    painting.shift = shift
    if is_won:
        _figure(painting, top=8, parts=6, hands=-4.5)
        _face(painting, top=8, mood=1)
        return
    painting.stroke(Role.WHITE, 1.5, (_ROPE - shift[0] / painting.scale, 4.7), (_ROPE, 7.5))
    if stage:
        _figure(painting, top=6, parts=stage, hands=3.5)
        _face(painting, top=6, mood=0 if stage < 4 else -1, is_awake=stage < 6)
    else:
        painting.oval(Role.WHITE, (_ROPE, 10.5), 3, 3.4)
        painting.oval(Role.SKY, (_ROPE, 10.5), 2, 2.4)


def _hill(painting: Painting) -> None:
    painting.oval(Role.HERO, (32, 4), 3)
    for x, y in ((31, 12), (0, 9)):
        painting.stroke(Role.CLOUD, 2, (x - 1, y), (x + 4, y))
        painting.oval(Role.CLOUD, (x + 2, y - 1), 2)
    painting.oval(Role.PLANT_SHADE, (35, 28), 11, 7)
    painting.oval(Role.PLANT_SHADE, (0, 28), 15, 8)
    painting.oval(Role.PLANT, (16, 30), 30, 5)
    for x, y, petals in ((1, 26, Role.HERO), (15, 27, Role.WHITE), (30, 26, Role.PINK)):
        painting.box(petals, x, y, 1, 1)


def _scaffold(painting: Painting) -> None:
    painting.stroke(Role.EARTH_SHADE, 1.6, (9, 9), (15, 3))
    for left, top, width, height in ((7, 1, 3, 24), (5, 2, 21, 2), (4, 24, 9, 2)):
        painting.box(Role.EARTH_SHADE, left, top, width, height)
        painting.box(Role.EARTH, left, top, width - 1, height - 1)
    painting.box(Role.BLACK, 8, 2, 1, 1)


def _figure(painting: Painting, top: int, parts: int, hands: float) -> None:
    """Paint head, body, two arms and two legs, or the first few of them."""
    shoulder, hip = top + 9.5, top + 13
    for side in (-1, 1)[: max(0, parts - 4)]:
        painting.stroke(Role.PURPLE, 2, (_ROPE + side, hip), (_ROPE + 2 * side, hip + 3))
        painting.box(Role.BLACK, _ROPE + 2.5 * side - 1.5, hip + 4, 3, 1)
    for side in (-1, 1)[: max(0, parts - 2)]:
        hand = (_ROPE + 7 * side, shoulder + hands)
        painting.stroke(Role.RED, 1.9, (_ROPE + 2.5 * side, shoulder), hand)
        painting.oval(Role.HERO, hand, 1.2)
    if parts >= 2:
        painting.box(Role.RED, _ROPE - 2, top + 7, 4, 6)
    painting.oval(Role.EARTH_SHADE, (_ROPE, top + 3), 4.7, 3.2)
    painting.oval(Role.HERO, (_ROPE, top + 5), 4.7, 3.6)


def _face(painting: Painting, top: int, mood: int, is_awake: bool = True) -> None:
    for side in (-1, 1):
        x, y = _ROPE + 1.5 * side, top + 3.4
        if is_awake:
            painting.dot(Role.BLACK, x, y)
        else:
            painting.stroke(Role.BLACK, 0.4, (x - 0.3 * side, y + 0.1), (x + side, y + 0.2))
    painting.mouth((_ROPE, top + 6), mood)


_GALLOWS = r"""
   .==========.
   || /       |
   ||/      .---.
   ||       |o o|
   ||       '-=-'
   ||       / | \
   ||      /  |  \
   ||        / \
 __||__     /   \
^^^^^^^^^^^^^^^^^^^^
"""

# The stage at which each character of the sketch appears.
_STAGES = """
   000000000000
   00 0       0
   000      11111
   00       11 11
   00       11111
   00       3 2 4
   00      3  2  4
   00        5 6
 000000     5   6
00000000000000000000
"""

_FREED = r"""
   .==========.
   || /       |
   ||/      .---.
   ||       |^ ^|
   ||     \ '-v-' /
   ||      '--|--'
   ||         |
   ||        / \
 __||__     /   \
^^^^^^^^^^^^^^^^^^^^
"""


def _sketch_gallows(stage: int, is_won: bool) -> list[str]:
    """Return the gallows in plain characters."""
    shown = "".join(
        " " if due.isdigit() and int(due) > stage else character
        for character, due in zip(_GALLOWS, _STAGES, strict=True)
    )
    shown = shown.replace("o o", "x x") if stage == 6 else shown
    return (_FREED if is_won else shown).strip("\n").splitlines()


# The snowman

_MIDDLE, _GROUND = 14, 26

# How tall the body is at each stage but the last, when only a puddle is left.
_BODY_HEIGHTS = (13, 12, 10, 8, 6, 3)


def _paint_snowman(painting: Painting, stage: int, is_won: bool, shift: tuple[int, int]) -> None:
    """Paint a snowman. At each stage the sun grows and he melts; a win builds him up again."""
    stage = 0 if is_won else stage
    _snowfield(painting, stage)
    if stage < len(_BODY_HEIGHTS):
        painting.shift = shift
        neck = _GROUND - _BODY_HEIGHTS[stage] + 1
        _body(painting, neck, stage, hands=-5 if is_won else stage - 2)
        _head(painting, neck, mood=1 if stage < 3 else 0 if stage < 5 else -1)
    else:
        _remains(painting)


def _snowfield(painting: Painting, stage: int) -> None:
    painting.oval(Role.HERO, (32, 3), 3 + stage * 0.8)
    flakes = ((3, 3), (25, 6), (7, 8), (28, 12), (2, 13), (22, 1), (34, 9), (8, 1), (24, 10))
    for x, y in flakes[3 * stage :]:
        painting.box(Role.WHITE, x, y, 1, 1)
    for tier in range(3):
        for row in range(8):
            half = 0.5 + row * 0.3 + tier * 0.6
            painting.box(Role.PLANT_SHADE, 31 - half, 13 + 3 * tier + row / 2, 2 * half, 0.5)
    painting.box(Role.PLANT_SHADE, 30, 23, 2, 2)
    painting.oval(Role.PLANT if stage >= 3 else Role.CLOUD, (17, 29), 30, 5.5)
    if stage >= 3:
        painting.oval(Role.CLOUD, (_MIDDLE, _GROUND), 5 + 1.5 * stage, 1.9)


def _body(painting: Painting, neck: int, stage: int, hands: int) -> None:
    height = _GROUND - neck + 1
    for side in (-1, 1):
        x, y = _MIDDLE + 10.5 * side, min(neck + 2.5 + hands, _GROUND - 0.5)
        painting.stroke(Role.EARTH_SHADE, 0.9, (_MIDDLE + 4 * side, neck + 3.5), (x, y))
        painting.stroke(Role.EARTH_SHADE, 0.7, (x - side, y), (x - side, y - 2))
    centre = _GROUND - height / 2
    painting.oval(Role.WHITE, (_MIDDLE, centre), 6.6 + stage * 0.3, height / 2 + 0.3)
    for y in range(neck + 3, _GROUND - 1, 3):
        painting.dot(Role.BLACK, _MIDDLE + 0.4, y + 0.5)


def _head(painting: Painting, neck: int, mood: int) -> None:
    painting.oval(Role.WHITE, (_MIDDLE, neck - 4.5), 5, 4.4)
    painting.stroke(Role.RED, 2, (_MIDDLE - 3.5, neck), (_MIDDLE + 3.5, neck))
    painting.box(Role.RED, _MIDDLE - 4, neck, 2, min(5, _GROUND - neck))
    for side in (-1, 1):
        painting.dot(Role.BLACK, _MIDDLE + 1.5 * side, neck - 6.5)
    painting.mouth((_MIDDLE, neck - 3), mood)
    _carrot(painting, _MIDDLE, neck - 4.5)
    _hat(painting, neck - 9)


def _hat(painting: Painting, brim: int) -> None:
    painting.box(Role.BLACK, _MIDDLE - 3, brim - 4, 6, 4)
    painting.box(Role.BLACK, _MIDDLE - 5, brim, 10, 1)
    painting.box(Role.RED, _MIDDLE - 3, brim - 1, 6, 1)


def _carrot(painting: Painting, x: float, y: float) -> None:
    painting.stroke(Role.ORANGE, 1.2, (x, y), (x + 1.5, y))
    painting.stroke(Role.ORANGE, 0.6, (x, y), (x + 3.5, y + 0.2))


def _remains(painting: Painting) -> None:
    painting.oval(Role.WHITE, (_MIDDLE, _GROUND - 0.5), 8, 1.8)
    _hat(painting, _GROUND - 3)
    _carrot(painting, _MIDDLE + 6, _GROUND - 0.5)
    painting.stroke(Role.RED, 1.2, (_MIDDLE - 10, _GROUND + 0.5), (_MIDDLE - 4, _GROUND - 0.5))


_SNOWMAN = r"""
         ___
       _|___|_
       ( o o )
       (  >  )
   \   =======   /
    \ (   o   ) /
     (    o    )
    (     o     )
    (           )
     '._______.'
""".strip("\n").splitlines()


def _sketch_snowman(stage: int, is_won: bool) -> list[str]:
    """Return the snowman in plain characters. He melts from the bottom up."""
    if is_won:
        return [line.replace("o o", "^ ^") for line in _SNOWMAN]
    if not stage:
        return _SNOWMAN
    left = _SNOWMAN[: -1 - stage] if stage < len(_BODY_HEIGHTS) else _SNOWMAN[:2]
    puddle = ("~" * (9 + 2 * stage)).center(21).rstrip()
    return [*[""] * (len(_SNOWMAN) - len(left) - 1), *left, puddle]


# The menu's icon

SMALL_ICON, LARGE_ICON = (16, 5), (32, 10)

_COLOURS = {"=": Role.ORANGE, "|": Role.MUTED, "o": Role.YELLOW, "s": Role.RED, "t": Role.PURPLE}
_COLOURS |= {"g": Role.GREEN, "k": Role.BLACK}
# Two rows of pixels share a line of text.
_ICON = """
    .==========..  .==..=...|...  .==.=....|...  .===...ooooo.  .==....okoko.
    .==....ooooo.  .==....ookoo.  .==......o...  .==....sssss.  .==...s.sss.s
    .==...s.sss.s  .==...o.sss.o  .==.....ttt..  .==.....t.t..  .==.....t.t..
    .==.....t.t..  .==..........  .==..........  ====.........  ggggggggggggg
"""


def draw_icon(canvas: Canvas) -> None:
    """Draw a gallows, some lives and a word."""
    paper = canvas.rows[0][0][1].paper
    if canvas.width >= LARGE_ICON[0] and canvas.look.colours and not canvas.look.ascii:
        _draw_large_icon(canvas, paper)
        return
    x, top = (canvas.width - SMALL_ICON[0]) // 2, (canvas.height - SMALL_ICON[1]) // 2
    for y, line in enumerate(("┏━━━┓", "┃", "┃", "┃", "┻━"), top):
        canvas.text(x, y, line, Style(Role.ORANGE, paper))
    for y, line in enumerate((" O", "/|\\", "/ \\"), top + 1):
        canvas.text(x + 3, y, line, Style(Role.TEXT, paper, bold=True))
    canvas.text(x + 8, top + 1, "♥ ♥ ♥ ♡", Style(Role.RED, paper))
    canvas.text(x + 8, top + 3, "W _ R D", Style(Role.ACCENT, paper, bold=True))


def _draw_large_icon(canvas: Canvas, paper: Role) -> None:
    pixels = [[_COLOURS.get(pixel, paper) for pixel in row] for row in _ICON.split()]
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        canvas.put(0, y, list(map(_cell, upper, lower)))
    canvas.text(18, 1, "♥ ♥ ♥ ♥ ♡ ♡", Style(Role.RED, paper))
    for y, line in enumerate(block_letters("F  N"), 3):
        canvas.text(16, y, line, Style(Role.ACCENT, paper))
    canvas.text(21, 5, "▄▄▄▄▄", Style(Role.TEXT, paper))
    keys = (("A✗", Role.BAD), ("F✓", Role.GOOD), ("N✓", Role.GOOD), ("O✗", Role.BAD))
    for place, (key, ink) in enumerate(keys):
        canvas.text(16 + 4 * place, 8, key, Style(ink, paper, bold=True))
