"""The password that everyone shares, and the pace at which it can be guessed."""

import asyncio
import secrets
import unicodedata

from arcade.server import limits

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without i, l, o, 0 and 1, which look alike on a whiteboard."""
_GROUPS, _GROUP_LENGTH = 3, 3


class JoinCode:
    """A chosen code, or else a random one."""

    def __init__(self, chosen: str = "") -> None:
        self.text = chosen or "-".join(
            "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
        )
        self.length = len(_normalised(self.text))
        self._turn = asyncio.Lock()

    async def accepts(self, typed: str) -> bool:
        """Check a code. No address is ever locked out, since a whole class may share one."""
        # Right codes queue too. Otherwise a guesser need not wait to be told that one is wrong.
        async with self._turn:
            await asyncio.sleep(1 / limits.CODES_A_SECOND)
        if secrets.compare_digest(_normalised(typed), _normalised(self.text)):
            return True
        await asyncio.sleep(limits.WRONG_CODE_DELAY_S)
        return False


def _normalised(code: str) -> bytes:
    """Return a code without capitals, spaces or dashes, and in the form that SSH gives it."""
    characters = unicodedata.normalize("NFKC", code).casefold()
    kept = (each for each in characters if unicodedata.category(each) != "Pd")
    return "".join("".join(kept).split()).encode(errors="replace")
