"""A gallows on a hill. Each stage adds a part of the figure, and a win sets it free."""

from arcade import Role
from arcade.games.hangman.view.pictures.pixels import Painting

_MIDDLE = 22


def paint(painting: Painting, stage: int, is_won: bool) -> None:
    """Paint the scene."""
    _landscape(painting)
    _scaffold(painting)
    if is_won:
        _figure(painting, top=8, parts=6, hands=-4.5)
        _face(painting, top=8, mood=1)
        return
    painting.box(Role.WHITE, _MIDDLE - 1, 4, 2, 4)
    if stage:
        _figure(painting, top=6, parts=stage, hands=3.5)
        _face(painting, top=6, mood=0 if stage < 4 else -1, is_awake=stage < 6)
    else:
        painting.oval(Role.WHITE, (_MIDDLE, 10.5), 3, 3.4)
        painting.oval(Role.SKY, (_MIDDLE, 10.5), 2, 2.4)


def _landscape(painting: Painting) -> None:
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
        painting.stroke(Role.PURPLE, 2, (_MIDDLE + side, hip), (_MIDDLE + 2 * side, hip + 3))
        painting.box(Role.BLACK, _MIDDLE + 2.5 * side - 1.5, hip + 4, 3, 1)
    for side in (-1, 1)[: max(0, parts - 2)]:
        hand = (_MIDDLE + 7 * side, shoulder + hands)
        painting.stroke(Role.RED, 1.9, (_MIDDLE + 2.5 * side, shoulder), hand)
        painting.oval(Role.HERO, hand, 1.2)
    if parts >= 2:
        painting.box(Role.RED, _MIDDLE - 2, top + 7, 4, 6)
    painting.oval(Role.EARTH_SHADE, (_MIDDLE, top + 3), 4.7, 3.2)
    painting.oval(Role.HERO, (_MIDDLE, top + 5), 4.4, 3.5)


def _face(painting: Painting, top: int, mood: int, is_awake: bool = True) -> None:
    for side in (-1, 1):
        x, y = _MIDDLE + 1.5 * side, top + 3.5
        if is_awake:
            painting.box(Role.BLACK, x - 0.5, y - 0.5, 1, 1)
        else:
            painting.stroke(Role.BLACK, 0.4, (x - 0.3 * side, y + 0.1), (x + side, y + 0.2))
    painting.mouth((_MIDDLE, top + 6), mood)


_SKETCH = r"""
   .==========.
   || /       |
   ||/      .---.
   ||       |o o|
   ||       '-=-'
   ||       / | \
   ||      /  |  \
   ||        / \
   ||       /   \
 __||__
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
   00       5   6
 000000
00000000000000000000
"""

_FREED = r"""
   .==========.
   || /       |
   ||/
   ||       .---.
   ||       |^ ^|
   ||     \ '-v-' /
   ||      '--|--'
   ||         |
   ||        / \
 __||__     /   \
^^^^^^^^^^^^^^^^^^^^
"""


def sketch(stage: int, is_won: bool) -> list[str]:
    """Return the scene in plain characters."""
    shown = "".join(
        " " if due.isdigit() and int(due) > stage else character
        for character, due in zip(_SKETCH, _STAGES, strict=True)
    )
    shown = shown.replace("o o", "x x") if stage == 6 else shown
    return (_FREED if is_won else shown).strip("\n").splitlines()
