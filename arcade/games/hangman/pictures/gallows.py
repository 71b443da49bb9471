"""A gallows on a hill. Each stage adds a part of the figure, and a win sets it free."""

from arcade import Role
from arcade.games.hangman.pictures.pixels import Painting

_MIDDLE = 23


def paint(painting: Painting, stage: int, is_won: bool) -> None:
    """Paint the scene."""
    _landscape(painting)
    _scaffold(painting)
    if is_won or not stage:
        painting.oval(Role.WHITE, (_MIDDLE, 8.5), 2, 2.6)
        painting.oval(Role.SKY, (_MIDDLE, 8.5), 1.2, 1.7)
    if is_won:
        _figure(painting, top=9, parts=6, hands=-1)
        _face(painting, top=9, mood=1)
    elif stage:
        _figure(painting, top=6, parts=stage, hands=6)
        _face(painting, top=6, mood=0 if stage < 4 else -1, is_awake=stage < 6)


def _landscape(painting: Painting) -> None:
    painting.oval(Role.HERO, (33, 3), 4)
    for x, y in ((32, 12), (1, 9)):
        painting.stroke(Role.CLOUD, 2, (x - 2, y), (x + 4, y))
        painting.oval(Role.CLOUD, (x + 1, y - 1), 2)
    painting.oval(Role.PLANT_SHADE, (35, 28), 11, 7)
    painting.oval(Role.PLANT_SHADE, (0, 28), 15, 8)
    painting.oval(Role.PLANT, (16, 30), 30, 5)


def _scaffold(painting: Painting) -> None:
    painting.box(Role.WHITE, _MIDDLE - 1, 3, 1 + 1 / painting.scale, 4)
    painting.stroke(Role.EARTH_SHADE, 1.6, (9, 9), (15, 3))
    for left, top, width, height in ((7, 1, 3, 24), (5, 2, 21, 2), (4, 24, 9, 2)):
        painting.box(Role.EARTH_SHADE, left, top, width, height)
        painting.box(Role.EARTH, left, top, width - 1, height - (1 if height < 3 else 0))
    painting.box(Role.BLACK, 8, 2, 1, 1)


def _figure(painting: Painting, top: int, parts: int, hands: int) -> None:
    """Paint head, body, two arms and two legs, or the first few of them."""
    neck, hip = top + 7, top + 12
    for side in (-1, 1)[: max(0, parts - 4)]:
        foot = (_MIDDLE + 2 * side, hip + 4)
        painting.stroke(Role.BLUE, 2, (_MIDDLE + side, hip), foot)
        painting.stroke(Role.BLACK, 1.2, (foot[0], hip + 4.5), (foot[0] + side, hip + 4.5))
    for side in (-1, 1)[: max(0, parts - 2)]:
        hand = (_MIDDLE + 5.5 * side, neck + (hands + 1) / 2 + min(0, hands) * 2)
        painting.stroke(Role.PINK, 1.8, (_MIDDLE + 2 * side, neck + 1), hand)
        painting.oval(Role.HERO, hand, 1.1)
    if parts >= 2:
        painting.box(Role.PINK, _MIDDLE - 2, neck - 1, 4, 6)
    painting.oval(Role.HERO, (_MIDDLE, top + 3.5), 4, 3.6)


def _face(painting: Painting, top: int, mood: int, is_awake: bool = True) -> None:
    for side in (-1, 1):
        x = _MIDDLE + 1.5 * side
        if is_awake:
            painting.oval(Role.BLACK, (x, top + 2.5), 0.55, 0.8)
        else:
            painting.stroke(Role.BLACK, 0.5, (x - 0.4 * side, top + 2.5), (x + side, top + 2.5))
    corner, middle = top + 5 - mood / 2, top + 5 + mood / 2
    if not mood:
        corner = middle = top + 5.4
    lips = [(-1.5, corner), (-0.5, middle), (0.5, middle), (1.5, corner)]
    painting.stroke(Role.BLACK, 0.6, *[(_MIDDLE + x, y) for x, y in lips])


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
