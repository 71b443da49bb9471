"""The world and what happens in it. Read `shapes`, then `flight`."""
