"""Players are invited to edit words.txt and testpic.gif. That must not fail the tests of them."""

import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


def unless_edited(name):
    """Mark a test of a file as shipped, to skip while the file has changes that are uncommitted."""
    try:
        command = ["git", "diff", "--name-only", "HEAD", "--", name]
        is_edited = bool(subprocess.run(command, cwd=CHECKOUT, capture_output=True).stdout)
    except FileNotFoundError:  # no git
        is_edited = False
    reason = f"{name} has been edited: commit it to hold it to the standard of the shipped one"
    return pytest.mark.skipif(is_edited, reason=reason)


needs_shipped_words = unless_edited("words.txt")
needs_shipped_maze = unless_edited("testpic.gif")
