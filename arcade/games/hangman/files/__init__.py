"""Where words come from, and what is kept of a round."""

from arcade.games.common import shipped

PACKS = shipped("assets/packs")
NOT_IN_A_LESSON = ("difficulty", "practise", "two-players", "classic")
"""The options that would keep a pupil from playing the whole list."""
