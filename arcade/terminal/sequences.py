"""Cuts a terminal's bytes into escape sequences and the text between them.

It works on bytes, because an old-style mouse report is not valid UTF-8.
"""

import re

ESC = b"\x1b"

_SEQUENCE = re.compile(
    rb"\x1b(?:\[M[^\x1b]{3}"  # an old-style mouse report
    rb"|\[<[-0-9;]{0,64}[Mm]"  # a mouse report, which outside the window may be negative
    rb"|\[\[[A-E]"  # a function key on the Linux console
    rb"|\[O[A-DFH]"  # an arrow on some old terminals
    rb"|\[[0-9]{1,2}\$"  # Shift with a key in rxvt
    rb"|\[(?![M\[])[0-?]{0,64}[ -/]{0,4}[@-~]"
    rb"|O[0-9;]{0,4}[@-~]"
    rb"|(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x07|\x1b\\))"  # another program's answer
)
_START_OF_SEQUENCE = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}"
    rb"|\[<[-0-9;]{0,64}"
    rb"|\[[\[O]"
    rb"|\[(?![0-9]{1,2}\$)[0-?]{0,64}[ -/]{0,4}"
    rb"|O[0-9;]{0,4}"
    rb"|(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x1b\Z)?"
    rb"|[\]P_]|)"
)
_TEXT = re.compile(rb"[^\x1b]+")
_WITH_ALT = re.compile(rb"\x1b[^\x1b][\x80-\xbf]{0,3}")


def split(data: bytes) -> tuple[list[bytes], bytes]:
    """Return each sequence and run of text, and the unfinished sequence at the end, if any."""
    tokens = []
    place = 0
    while place < len(data) and not _START_OF_SEQUENCE.fullmatch(data, place):
        tokens.append(_token_at(data, place))
        place += len(tokens[-1])
    return tokens, data[place:]


def _token_at(data: bytes, place: int) -> bytes:
    if whole := _TEXT.match(data, place) or _SEQUENCE.match(data, place):
        return whole[0]
    # A sequence that breaks off, and Alt with a character, are each one token that names no key.
    others = _START_OF_SEQUENCE.match(data, place), _WITH_ALT.match(data, place)
    return max((other[0] for other in others if other), key=len)
