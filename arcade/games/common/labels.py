"""How a mode names a player's file: by name and checksum, so that an edited one ranks apart."""

import os
import zlib
from collections.abc import Iterable

from arcade import printable, shortened

_LONGEST_NAME = 24


def file_name(path: str) -> str:
    """Return the last part of a path, made safe and short."""
    return shortened(printable(os.path.basename(path)[: 4 * _LONGEST_NAME]), _LONGEST_NAME)


def checksum(lines: Iterable[str]) -> str:
    """Return six characters that tell these lines from others."""
    content = "\n".join(lines).encode(errors="replace")
    return f"{zlib.crc32(content):08x}"[:6]
