"""Flappy Box. Read `boxes`, then `rules` and `game`."""
