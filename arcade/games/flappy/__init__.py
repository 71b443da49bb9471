"""Flappy Box. Read `rules`, then `game`."""
