"""What each colour role looks like in each theme."""

from typing import NamedTuple

from arcade.core.style import Role


class Colour(NamedTuple):
    """An exact colour, and the one of the 16 standard colours that stands in for it."""

    rgb: int
    standard: int


Theme = dict[Role, Colour]

_DEFAULT: Theme = {
    Role.PAPER: Colour(0x10121C, 0),
    Role.PANEL: Colour(0x1E2233, 0),
    Role.TILE: Colour(0x464E6E, 8),
    Role.TILE_SHADE: Colour(0x3A415D, 8),
    Role.TEXT: Colour(0xECEFF8, 15),
    Role.MUTED: Colour(0x9AA3C0, 7),
    Role.FAINT: Colour(0x5C6488, 8),
    Role.ACCENT: Colour(0xFFCC33, 11),
    Role.GOOD: Colour(0x5CE084, 10),
    Role.BAD: Colour(0xFF6470, 9),
    Role.RED: Colour(0xFF6470, 9),
    Role.ORANGE: Colour(0xFF9F43, 3),
    Role.YELLOW: Colour(0xFFE066, 11),
    Role.GREEN: Colour(0x5CE084, 10),
    Role.TEAL: Colour(0x3DDBD9, 14),
    Role.BLUE: Colour(0x64A8FF, 12),
    Role.PURPLE: Colour(0xB88CFF, 5),
    Role.PINK: Colour(0xFF8AD0, 13),
    Role.SKY: Colour(0x78C8F0, 6),
    Role.CLOUD: Colour(0xD8F0FC, 15),
    Role.HERO: Colour(0xFFDD00, 11),
    Role.PLANT: Colour(0x2FA63C, 2),
    Role.PLANT_SHADE: Colour(0x1C7A2C, 2),
    Role.EARTH: Colour(0xD9B56A, 3),
    Role.EARTH_SHADE: Colour(0xA87C3E, 1),
    Role.WHITE: Colour(0xFFFFFF, 15),
    Role.BLACK: Colour(0x14161F, 0),
}

_LIGHT: Theme = _DEFAULT | {
    Role.PAPER: Colour(0xFBF9F3, 15),
    Role.PANEL: Colour(0xECE8DD, 15),
    Role.TILE: Colour(0xC5CAD8, 7),
    Role.TILE_SHADE: Colour(0xB6BCCD, 7),
    Role.TEXT: Colour(0x1C2030, 0),
    Role.MUTED: Colour(0x565D75, 8),
    Role.FAINT: Colour(0x9297A8, 7),
    Role.ACCENT: Colour(0x5A35C0, 4),
    Role.GOOD: Colour(0x14752F, 2),
    Role.BAD: Colour(0xC01F2F, 1),
    Role.RED: Colour(0xC01F2F, 1),
    Role.ORANGE: Colour(0xB4530A, 1),
    Role.YELLOW: Colour(0x8F6C00, 3),
    Role.GREEN: Colour(0x14752F, 2),
    Role.TEAL: Colour(0x08737A, 6),
    Role.BLUE: Colour(0x1655C8, 4),
    Role.PURPLE: Colour(0x7135BE, 5),
    Role.PINK: Colour(0xB82580, 5),
}

# Blue against orange, and light against dark, wherever the default has green against red.
_COLOUR_BLIND: Theme = _DEFAULT | {
    Role.GOOD: Colour(0x56B4E9, 14),
    Role.BAD: Colour(0xFF8A2A, 3),
    Role.RED: Colour(0xFF8A2A, 3),
    Role.ORANGE: Colour(0xFFC266, 11),
    Role.YELLOW: Colour(0xF0E442, 11),
    Role.GREEN: Colour(0xA6F0E6, 14),
    Role.TEAL: Colour(0x35BFB0, 6),
    Role.BLUE: Colour(0x5A9BFF, 12),
    Role.PINK: Colour(0xE8A5CB, 13),
    Role.SKY: Colour(0x64AEE8, 6),
    Role.PLANT: Colour(0x00584A, 4),
    Role.PLANT_SHADE: Colour(0x003C33, 4),
}

THEMES = {"default": _DEFAULT, "light": _LIGHT, "colour-blind": _COLOUR_BLIND}
"""Any other theme is monochrome."""

SURFACES = {Role.PAPER, Role.PANEL, Role.TILE, Role.TILE_SHADE}
UNLIT = SURFACES | {Role.FAINT, Role.SKY, Role.CLOUD, Role.EARTH_SHADE, Role.BLACK}
"""The roles that are dark in monochrome."""
