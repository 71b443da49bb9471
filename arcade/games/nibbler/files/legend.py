"""What the characters of a typed maze mean: our own four, and those of Pac-Man layouts."""

from collections import Counter
from collections.abc import Sequence

from arcade.games.nibbler.rules.maze import DOT, FLOOR, START, VISIBLE_FLOOR, WALL

_LINES_AND_BLOCKS = "".join(map(chr, range(ord("─"), ord("■") + 1)))
_GHOSTS = "Gg1234"
_PLAYERS = "PpSC<>"
_USUAL = {
    **dict.fromkeys(WALL + "%|-+=" + _LINES_AND_BLOCKS, WALL),
    **dict.fromkeys(DOT + "·•●oO0*", DOT),
    **dict.fromkeys(FLOOR + VISIBLE_FLOOR + _GHOSTS, FLOOR),
    START: START,
}


def legend_for(rows: Sequence[str]) -> dict[str, str]:
    """Return our symbol for each character that can stand in these rows."""
    legend, counts = dict(_USUAL), Counter("".join(rows))
    # A letter is the player only if it stands once, with no @. Several of P are power pills.
    legend["P"] = DOT
    player = next((letter for letter in _PLAYERS if counts[letter] == 1), None)
    if player and not counts[START]:
        legend[player] = START
    if wall := _outer_wall(rows):
        legend[wall] = WALL
    return legend


def _outer_wall(rows: Sequence[str]) -> str | None:
    """Return the character that makes most of the border, if that can be a wall: X, W, * or 1."""
    border = rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows[1:-1])
    for character, count in Counter(border).most_common(1):
        is_taken = character in DOT + FLOOR + START + VISIBLE_FLOOR or not character.isprintable()
        if 2 * count > len(border) and len(rows) > 2 and not is_taken:
            return character
    return None
