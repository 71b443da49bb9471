"""Flappy Box. Read `shapes`, then `flight`, then `game`."""
