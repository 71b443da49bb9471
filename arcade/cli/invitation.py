"""What `arcade serve` tells the host as it starts."""

import ipaddress
import re
import shlex
import socket
from collections.abc import Sequence

from arcade.server.server import Listening


def invitation(listening: Listening, arguments: Sequence[str], *, is_lesson: bool) -> str:
    """Return the lines to share. `arguments` are those that the server was started with."""
    address = ipaddress.ip_address(listening.address)
    host = socket.gethostname() if address.is_unspecified else listening.address
    no_code = "none; a name belongs to the first SSH key that uses it"
    lines = [
        "The arcade is open. To join, with your own name for NAME:",
        "",
        f"    ssh -t -p {listening.port} NAME@{host}",
        "",
        f"Join code:    {listening.code or no_code}",
        f"Fingerprint:  {listening.fingerprint}",
        "",
    ]
    if address.is_loopback:
        wider = shlex.join(["arcade", "serve", "--listen", "0.0.0.0", *_others(arguments)])
        lines += [
            "Only this machine can join. To open it to the network, run:",
            "",
            f"    {wider}",
            "",
        ]
    if is_lesson:
        lines.append("Names on a roster can be typed without spaces, accents or apostrophes.")
        lines.append("Follow the marks in another window with: arcade marks --watch")
    return "\n".join([*lines, "Ctrl-C saves everyone's round and closes the arcade."])


def _others(arguments: Sequence[str]) -> list[str]:
    """Leave out the command, the address, and `--new`, which would start yet another lesson."""
    words = list(arguments)
    if "--listen" in words:
        del words[words.index("--listen") : words.index("--listen") + 2]
    return [word for word in words if not re.fullmatch("serve|--new|--listen=.*", word)]
