"""Where words come from, and what is kept of a round."""

from arcade.games.common.shipped import shipped

PACKS = shipped("assets/packs")
