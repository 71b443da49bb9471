"""The gallows and the snowman, which show how near the round is to being lost, and the icon.

Each is a figure on a backdrop. A sheet has its frames side by side: the rescued figure, and then
one for each stage. Letters are `pixels.COLOURS`, and a sketch stands in where pixels fail.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from arcade import Canvas, Ink, Look, Role, Style, inked
from arcade.games import pixels

RESCUED, LAST_STAGE = -1, 6
_WIDTH = 27
_STRETCHES = {10: (1, 1), 15: (1, 2), 20: (2, 2), 25: (2, 3), 30: (3, 3)}
"""By the picture's rows, the two sizes that its pixels take in turn. A face stays symmetrical."""
SMALLEST = min(_STRETCHES)
_SILHOUETTE = str.maketrans(dict.fromkeys("eEgprwy", "#"))
"""The colours that are ink in monochrome."""

_BACKDROPS = """
......................yyy..  ..w.....w..............yyy.  .....................yyyyyy
..eeeeeeeeeeeeeeee...yyyyy.  ..................w...yyyyy  ....................yyyyyyy
..EEkEEEEEEEEEEEEE...yyyyy.  ......................yyyyy  ....................yyyyyyy
....eE..EE...........yyyyy.  w......................yyy.  ....................yyyyyyy
....eE.EE.............yyy..  ...................w.......  .....................yyyyyy
....eEEE...................  .w.......................w.  .......................yyyy
.cc.eEE....................  .....................w.....  ...........................
cccceE.....................  ...........................  ...........................
....eE..................cc.  .......................G...  .......................G...
....eE................ccccc  ......................GGG..  ......................GGG..
....eE.....................  ......................GGG..  ......................GGG..
....eE.....................  .....................GGGGG.  .....................GGGGG.
....eE.....................  ......................GGG..  ......................GGG..
....eE.....................  .....................GGGGG.  .....................GGGGG.
GG..eE.....................  ....................GGGGGGG  ....................GGGGGGG
GGG.eE...................GG  .......................E...  .......................E...
GGGGeEG................GGGG  .......................E...  .......................E...
GGeeeeeeGG...........GGGGGG  bbb..............bbbbbbbbbb  GGG..............GGGGGGGGGG
ggEEEEEEggggggggggggggggggg  ccccccccccccccccccccccccccc  gggccccccccccccccccgggggggg
gyggggggggwgggggggggggrgggg  ccccccccccccccccccccccccccc  gggggccccccccccccgggggccggg
"""
_FIGURE = """
                 w           w           w           w           w           w           w
                 w         EEEEE       EEEEE       EEEEE       EEEEE       EEEEE       EEEEE
   EEEEE         w        EEyyyEE     EEyyyEE     EEyyyEE     EEyyyEE     EEyyyEE     EEyyyEE
  EEyyyEE       www       yykykyy     yykykyy     yykykyy     yykykyy     yykykyy     ykkykky
  yykykyy      w   w      yyyyyyy     yyyyyyy     yyyyyyy     yyyyyyy     yyyyyyy     yyyyyyy
y yyyyyyy y    w   w      yykkkyy     yykkkyy     yyykyyy     yyykyyy     yykkkyy     yykkkyy
r ykyyyky r    w   w      yyyyyyy     yyyyyyy     yyyyyyy     yyykyyy     ykyyyky     ykyyyky
r yykkkyy r     www         yyy         yyy         yyy         yyy        yyyyy       yyyyy
rr yyyyy rr                             rrr       rrrrr       rrrrrrr     rrrrrrr     rrrrrrr
 rrrrrrrrr                              rrr      rr rrr      rr rrr rr   rr rrr rr   rr rrr rr
    rrr                                 rrr      y  rrr      y  rrr  y   y  rrr  y   y  rrr  y
    rrr                                                                     pp          ppp
    ppp                                                                     p           p p
   pp pp                                                                   EE          EE EE
   p   p
  EE   EE
"""
_SNOWMAN = """
      kkkkk              kkkkk
      kkkkk              kkkkk
      rrrrr              rrrrr              kkkkk
    kkkkkkkkk          kkkkkkkkk            kkkkk              kkkkk
     wwwwwww            wwwwwww             rrrrr              kkkkk
     wwkwkww            wwkwkww           kkkkkkkkk            rrrrr
E E  wwwoooo  E E       wwwoooo            wwwwwww           kkkkkkkkk
 E   wkwwwkw   E        wkwwwkw            wwkwkww            wwwwwww
 E   wwkkkww   E        wwkkkww            wwwoooo            wwkwkww
  E  rrrrrrr  E    E    rrrrrrr    E       wkwwwkw            wwwoooo
  E wrrwwwwww E     EE wrrwwwwww EE        wwkkkww            wwkkkww
   EwrrwkwwwwE        EwrrwkwwwwE          rrrrrrr             wwwww
   wwrwwwwwwww        wwrwwwwwwww         wrrwwwwww           rrrrrrr
   wwwwwkwwwww        wwwwwkwwwww     EEEEwrrwkwwwwEEEE      wrrwwwwww
   wwwwwwwwwww        wwwwwwwwwww      E wwrwwwwwwww E     EEwrrwkwwwwEE
   wwwwwkwwwww        wwwwwkwwwww        wwwwwkwwwww     EE wwrwwwwwwww EE
    wwwwwwwww          wwwwwwwww         wwwwwwwwwww        wwwwwkwwwww
     wwwwwww            wwwwwww           wwwwwwwww        wwwwwwwwwwwww

      kkkkk
      kkkkk
      rrrrr              kkkkk
    kkkkkkkkk            kkkkk
     wwwwwww             rrrrr
     wwkwkww           kkkkkkkkk
     wwwoooo            wwwwwww             kkkkk
     wwwwwww            wwkwkww             kkkkk
      wwkww             wwwoooo             rrrrr
     rrrrrrr            wwwwwww           kkkkkkkkk            kkkkk
  E wrrwwwwww E          wwkww             wwwwwww             kkkkk
   EwrrwkwwwwE        wwrrrrrrrww          wwkwkww             rrrrr
   wwwwwwwwwww      EEwwrrwwwwwwwEE       wwwwoooow          kkkkkkkkk
 ccwwwwwwwwwwwcc   cccwwwwwwwwwwwccc   ccrrrrwwwwwwwcc   rrrccwwwwwcc oooo
"""
_GALLOWS_SKETCH = """
   .==========.
   || /
   ||/
   ||
   ||
   ||
   ||
   ||
 __||__
^^^^^^^^^^^^^^^^^^^^
"""
_FIGURE_SKETCH = r"""
                 |           |           |           |           |           |           |
   .---.                   .---.       .---.       .---.       .---.       .---.       .---.
   |^ ^|                   |o o|       |o o|       |o o|       |o o|       |o o|       |x x|
 \ '-v-' /                 '-=-'       '-=-'       '-=-'       '-=-'       '-=-'       '-=-'
  '--|--'                                |         / |         / | \       / | \       / | \
     |                                   |        /  |        /  |  \     /  |  \     /  |  \
    / \                                                                     /           / \
   /   \                                                                   /           /   \
"""
_SNOWMAN_SKETCH = r"""
    ___         ___
  _|___|_     _|___|_       ___
  ( ^ ^ )     ( o o )     _|___|_       ___
  (  >  )     (  >  )     ( o o )     _|___|_       ___
\ ======= / \ ======= /   (  >  )     ( o o )     _|___|_       ___
 (   o   )   (   o   )  \ ======= /   (  >  )     ( o o )     _|___|_       ___
(    o    ) (    o    )  (   o   )  \ ======= /   (  >  )     ( o o )     _|___|_       ___
(    o    ) (    o    ) (    o    )  (   o   )  \ ======= /   (  >  )     ( o o )     _|___|_
 '._____.'   '._____.'    ~~~~~~~    ~~~~~~~~~   ~~~~~~~~~  ~~~~~~~~~~~ ~~~~~~~~~~~ ~~~~~~~~~~~
"""


def height_in(rows: int) -> int:
    """Return the tallest picture that fits in so many rows, or else the smallest."""
    return max((height for height in _STRETCHES if height <= rows), default=SMALLEST)


def stage_of(misses: int, lives: int) -> int:
    """Spread the stages over any number of lives. The first miss shows; only a loss ends them."""
    if lives and misses >= lives:
        return LAST_STAGE
    spread = -(-misses * (LAST_STAGE - 1) // (lives - 1)) if lives > 1 else misses
    return min(spread, LAST_STAGE - 1)


@lru_cache(maxsize=16)
def picture(
    name: str, stage: int, rows: int, look: Look, swing: int = 0, jump: int = 0
) -> list[Sequence[Ink]]:
    """Return the cells of the gallows or the snowman, with the figure moved by some pixels."""
    # Without colour or half blocks, a pixel needs a whole row. A white snowman would be a blob.
    is_too_fine = (look.ascii or not look.colours) and 1 in _STRETCHES[rows]
    if is_too_fine or (not look.colours and (name == "snowman" or look.ascii)):
        return _sketch(name, stage, rows, swing, jump)
    backdrop, winter, thaw = _frames(_BACKDROPS, 29)
    figure, left = _frames(_FIGURE, 12)[1 + stage], 10 + swing
    if name == "snowman":
        backdrop = thaw if 2 * stage >= LAST_STAGE else winter
        figure, left = _frames(_SNOWMAN, 19)[1 + stage], 2
    art = pixels.laid_on(backdrop, figure, left, 19 - jump - len(figure))
    art = pixels.stretched(art, _STRETCHES[rows], _STRETCHES[rows])
    if not look.colours:
        lines = pixels.half_blocks([row.translate(_SILHOUETTE) for row in art])
        return [inked(line, Style()) for line in lines]
    uppers = art[::2]
    lowers = uppers if look.ascii else art[1::2]
    return [list(map(_cell, *pair)) for pair in zip(uppers, lowers, strict=True)]


def _sketch(name: str, stage: int, rows: int, swing: int, jump: int) -> list[Sequence[Ink]]:
    is_snowman = name == "snowman"
    backdrop = [""] * SMALLEST if is_snowman else _GALLOWS_SKETCH.strip("\n").splitlines()
    figure = _frames(_SNOWMAN_SKETCH if is_snowman else _FIGURE_SKETCH, 12)[1 + stage]
    left = 5 if is_snowman else 9 + swing
    top = 9 - jump // 2 - len(figure)
    art = pixels.laid_on([line.ljust(20) for line in backdrop], figure, left, top)
    above = [""] * ((rows - len(art)) // 2)
    return [inked(f"   {line}".ljust(_WIDTH), Style(bold=True)) for line in above + art]


def _frames(sheet: str, width: int) -> list[list[str]]:
    """Cut a sheet into frames. A blank line starts another row of them."""
    frames = []
    for band in sheet.strip("\n").split("\n\n"):
        lines = band.splitlines()
        for x in range(0, max(map(len, lines)), width):
            frames.append([line[x : x + width].rstrip() for line in lines])
    return frames


@cache
def _cell(upper: str, lower: str) -> Ink:
    style = Style(pixels.COLOURS[lower], pixels.COLOURS[upper])
    return inked(" " if upper == lower else "▄", style)[0]


def draw_icon(canvas: Canvas) -> None:
    """Draw the gallows on a canvas of 32 by 10, or with some lives and a word on one of 16 by 5."""
    if canvas.height >= SMALLEST:
        for y, cells in enumerate(picture("gallows", RESCUED, SMALLEST, canvas.look)):
            canvas.put(0, y, [*[cells[0]] * 3, *cells, *[cells[-1]] * 2])
        return
    paper = canvas.rows[0][0][1].paper
    for y, line in enumerate(("┏━━━┓", "┃", "┃", "┃", "┻━")):
        canvas.text(0, y, line, Style(Role.ORANGE, paper))
    for y, line in enumerate((" O", "/|\\", "/ \\"), 1):
        canvas.text(3, y, line, Style(Role.TEXT, paper, bold=True))
    canvas.text(8, 1, "♥ ♥ ♥ ♡", Style(Role.RED, paper))
    canvas.text(8, 3, "W _ R D", Style(Role.ACCENT, paper, bold=True))
