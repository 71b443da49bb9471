"""Cuts a terminal's bytes into escape sequences and the text between them.

It works on bytes, because an old-style mouse report is not valid UTF-8.
"""

import re

ESC = b"\x1b"

_USUAL = re.compile(rb"[^\x1b]+|\x1b(?:\[[0-9;]{0,64}|O)[A-DR]")
"""Text, arrows and the cursor's position. The rest is compiled if it comes, as that is slow."""
_SEQUENCE = (
    rb"\x1b(?:\[M[^\x1b]{3}"  # an old-style mouse report
    rb"|\[<[-0-9;]{0,64}[Mm]"  # a mouse report, which outside the window may be negative
    rb"|\[\[[A-E]"  # a function key on the Linux console
    rb"|\[O[A-DFH]"  # an arrow on some old terminals
    rb"|\[[0-9]{1,2}\$"  # Shift with a key in rxvt
    rb"|\[(?![M\[])[0-?]{0,64}[ -/]{0,4}[@-~]"
    rb"|O[0-9;]{0,4}[@-~]"
    rb"|(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x07|\x1b\\))"  # another program's answer
)
_START_OF_SEQUENCE = (
    rb"\x1b(?:\[M[^\x1b]{0,2}"
    rb"|\[<[-0-9;]{0,64}"
    rb"|\[[\[O]"
    rb"|\[(?![0-9]{1,2}\$)[0-?]{0,64}[ -/]{0,4}"
    rb"|O[0-9;]{0,4}"
    rb"|(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x1b\Z)?"
    rb"|[\]P_]|)"
)
_WITH_ALT = rb"\x1b[^\x1b][\x80-\xbf]{0,3}"


def split(data: bytes) -> tuple[list[bytes], bytes]:
    """Return each sequence and run of text, and the unfinished sequence at the end, if any."""
    tokens = []
    place = 0
    while place < len(data) and (token := _token_at(data, place)):
        tokens.append(token)
        place += len(token)
    return tokens, data[place:]


def _token_at(data: bytes, place: int) -> bytes | None:
    """Return None if the rest of the data is an unfinished sequence."""
    if usual := _USUAL.match(data, place):
        return usual[0]
    if re.compile(_START_OF_SEQUENCE).fullmatch(data, place):
        return None
    if whole := re.compile(_SEQUENCE).match(data, place):
        return whole[0]
    # A sequence that breaks off, and Alt with a character, are each one token that names no key.
    others = (re.compile(each).match(data, place) for each in (_START_OF_SEQUENCE, _WITH_ALT))
    return max((other[0] for other in others if other), key=len)
