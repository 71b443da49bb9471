"""What each colour role looks like in each theme."""

from typing import NamedTuple

from arcade import Role


class Colour(NamedTuple):
    """An exact colour, and the one of the 16 standard colours that stands in for it."""

    rgb: str
    standard: int


Theme = dict[Role, Colour]

_DEFAULT: Theme = {
    Role.PAPER: Colour("10121C", 0),
    Role.PANEL: Colour("1E2233", 0),
    Role.TILE: Colour("464E6E", 8),
    Role.TILE_SHADE: Colour("3A415D", 8),
    Role.TEXT: Colour("ECEFF8", 15),
    Role.MUTED: Colour("9AA3C0", 7),
    Role.FAINT: Colour("5C6488", 8),
    Role.ACCENT: Colour("FFCC33", 11),
    Role.CARET: Colour("FFCC33", 11),
    Role.GOOD: Colour("5CE084", 10),
    Role.BAD: Colour("FF6470", 9),
    Role.RED: Colour("FF6470", 9),
    Role.ORANGE: Colour("FF9F43", 3),
    Role.YELLOW: Colour("FFE066", 11),
    Role.GREEN: Colour("5CE084", 10),
    Role.TEAL: Colour("3DDBD9", 14),
    Role.BLUE: Colour("64A8FF", 12),
    Role.PURPLE: Colour("B88CFF", 5),
    Role.PINK: Colour("FF8AD0", 13),
    Role.SKY: Colour("78C8F0", 6),
    Role.CLOUD: Colour("D8F0FC", 15),
    Role.HERO: Colour("FFDD00", 11),
    Role.PLANT: Colour("2FA63C", 2),
    Role.PLANT_SHADE: Colour("1C7A2C", 2),
    Role.EARTH: Colour("D9B56A", 3),
    Role.EARTH_SHADE: Colour("A87C3E", 1),
    Role.WHITE: Colour("FFFFFF", 15),
    Role.BLACK: Colour("14161F", 0),
    Role.PLANT_LIGHT: Colour("7FD957", 10),
    Role.SKYLINE: Colour("AEDCF2", 14),
}

_LIGHT: Theme = _DEFAULT | {
    Role.PAPER: Colour("FBF9F3", 15),
    Role.PANEL: Colour("ECE8DD", 15),
    Role.TILE: Colour("C5CAD8", 7),
    Role.TILE_SHADE: Colour("B6BCCD", 7),
    Role.TEXT: Colour("1C2030", 0),
    Role.MUTED: Colour("565D75", 8),
    Role.FAINT: Colour("9297A8", 7),
    Role.ACCENT: Colour("5A35C0", 4),
    Role.CARET: Colour("5A35C0", 4),
    Role.GOOD: Colour("14752F", 2),
    Role.BAD: Colour("C01F2F", 1),
    Role.RED: Colour("C01F2F", 1),
    Role.ORANGE: Colour("B4530A", 1),
    Role.YELLOW: Colour("8F6C00", 3),
    Role.GREEN: Colour("14752F", 2),
    Role.TEAL: Colour("08737A", 6),
    Role.BLUE: Colour("1655C8", 4),
    Role.PURPLE: Colour("7135BE", 5),
    Role.PINK: Colour("B82580", 5),
}

# Blue against orange, and light against dark, wherever the default has green against red.
_COLOUR_BLIND: Theme = _DEFAULT | {
    Role.GOOD: Colour("56B4E9", 14),
    Role.BAD: Colour("FF8A2A", 3),
    Role.RED: Colour("FF8A2A", 3),
    Role.ORANGE: Colour("FFC266", 11),
    Role.YELLOW: Colour("F0E442", 11),
    Role.GREEN: Colour("A6F0E6", 14),
    Role.TEAL: Colour("35BFB0", 6),
    Role.BLUE: Colour("5A9BFF", 12),
    Role.PINK: Colour("E8A5CB", 13),
    Role.SKY: Colour("64AEE8", 6),
    Role.PLANT: Colour("00584A", 4),
    Role.PLANT_SHADE: Colour("003C33", 4),
    Role.PLANT_LIGHT: Colour("1A8270", 12),
}

THEMES = {"default": _DEFAULT, "light": _LIGHT, "colour-blind": _COLOUR_BLIND}
"""Any other theme is monochrome."""

SURFACES = {Role.PAPER, Role.PANEL, Role.TILE, Role.TILE_SHADE}
UNLIT = SURFACES | {Role.FAINT, Role.SKY, Role.CLOUD, Role.SKYLINE, Role.EARTH_SHADE, Role.BLACK}
"""The roles that are dark in monochrome."""
