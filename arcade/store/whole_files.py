"""Writing a file so that it is either all there or as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def write_whole(path: str, content: bytes) -> None:
    """Replace a file, and return once the content is on the disk."""
    with draft_beside(path) as draft:
        with open(draft, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)


@contextmanager
def draft_beside(path: str) -> Iterator[str]:
    """Make an empty file in the folder of `path`, and delete it afterwards if it is still there."""
    draft = os.path.join(os.path.dirname(path), f".arcade-{os.urandom(6).hex()}.new")
    try:
        open(draft, "x").close()
        yield draft
    finally:
        with suppress(OSError):
            os.remove(draft)
