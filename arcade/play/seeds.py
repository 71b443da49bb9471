"""The seed of a round for which the player chose none."""

import os


def fresh_seed() -> int:
    """Return a random seed that is short enough to type again."""
    return int.from_bytes(os.urandom(4))
