"""What is left to chance before a round: its id, and its seed if the player chose none."""

import os


def fresh_seed() -> int:
    """Return a random seed that is short enough to type again."""
    return int.from_bytes(os.urandom(4))


def fresh_round_id() -> str:
    """Return a name that no other round has."""
    return os.urandom(8).hex()
