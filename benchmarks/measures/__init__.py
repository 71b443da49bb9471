"""One module for each thing that a player feels. Its `measure` yields rows of the table."""
