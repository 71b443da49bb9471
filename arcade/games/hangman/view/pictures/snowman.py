"""A snowman. At each stage the sun grows and he melts a little; a win builds him up again."""

from arcade import Role
from arcade.games.hangman.view.pictures.pixels import Painting

_MIDDLE, _GROUND = 14, 26

# How tall the body is at each stage but the last, when only a puddle is left.
_BODY_HEIGHTS = (13, 12, 10, 8, 6, 3)


def paint(painting: Painting, stage: int, is_won: bool) -> None:
    """Paint the scene."""
    stage = 0 if is_won else stage
    _landscape(painting, stage)
    if stage < len(_BODY_HEIGHTS):
        neck = _GROUND - _BODY_HEIGHTS[stage] + 1
        _body(painting, neck, stage, hands=-5 if is_won else stage - 2)
        _head(painting, neck, mood=1 if stage < 3 else 0 if stage < 5 else -1)
    else:
        _remains(painting)


def _landscape(painting: Painting, stage: int) -> None:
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
        painting.box(Role.BLACK, _MIDDLE, y, 1, 1)


def _head(painting: Painting, neck: int, mood: int) -> None:
    painting.oval(Role.WHITE, (_MIDDLE, neck - 4.5), 5, 4.4)
    painting.stroke(Role.RED, 2, (_MIDDLE - 3.5, neck), (_MIDDLE + 3.5, neck))
    painting.box(Role.RED, _MIDDLE - 4, neck, 2, min(5, _GROUND - neck))
    for side in (-1, 1):
        painting.box(Role.BLACK, _MIDDLE + 1.5 * side - 0.5, neck - 7, 1, 1)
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


_SKETCH = r"""
         ___
       _|___|_
       ( o o )
       (  >  )
   \   =======   /
    \ (   o   ) /
     (    o    )
    (     o     )
    (     o     )
    (           )
     '._______.'
""".strip("\n").splitlines()


def sketch(stage: int, is_won: bool) -> list[str]:
    """Return the scene in plain characters. He melts from the bottom up."""
    if is_won:
        return [line.replace("o o", "^ ^") for line in _SKETCH]
    if not stage:
        return _SKETCH
    left = _SKETCH[: -1 - stage] if stage < len(_BODY_HEIGHTS) else _SKETCH[:2]
    puddle = ("~" * (9 + 2 * stage)).center(21).rstrip()
    return [*[""] * (len(_SKETCH) - len(left) - 1), *left, puddle]
