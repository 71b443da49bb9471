"""Where the server listens, and how visitors are told to find it."""

import ipaddress
import os
import re
import shlex
import socket
import sys
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote

from arcade import quoted
from arcade.core.errors import ArcadeError

LOCAL_ADVICE = "Only this machine can join. To open it to the network, run:"
_FAR_AWAY = ("192.0.2.1", 9)
"""An address that is reserved for examples, and so is on no local network."""


class Invitation(NamedTuple):
    """What a visitor needs to know."""

    address: str
    """Where the server listens, which may be everywhere."""
    host: str
    """Where other devices find it."""
    port: int
    web_port: int | None
    code: str | None
    fingerprint: str

    @property
    def ssh_command(self) -> str:
        """What a visitor types, with their own name for NAME."""
        return f"ssh -t -p {self.port} NAME@{self.host}"

    @property
    def url(self) -> str | None:
        """The link, which carries the join code. Browsers do not send what follows its `#`."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        code = f"#{quote(self.code, safe='')}" if self.code else ""
        return f"http://{host}:{self.web_port}/{code}" if self.web_port else None

    @property
    def is_local(self) -> bool:
        """Whether only this machine can join."""
        return ipaddress.ip_address(self.address).is_loopback

    def as_json(self) -> dict[str, object]:
        """Return the first line of `--json`."""
        keys = ("address", "port", "code", "fingerprint", "url")
        return {key: getattr(self, key) for key in keys}

    def as_text(self) -> str:
        """Return the lines to share."""
        parts = ["The arcade is open. To join, with your own name for NAME:"]
        parts.append(f"    {self.ssh_command}")
        if self.url:
            parts += ["Or open this link in a browser:", f"    {self.url}"]
        parts.append(f"Join code:    {self.code or 'none'}\nFingerprint:  {self.fingerprint}")
        if self.is_local:
            parts += [LOCAL_ADVICE, f"    {wider_command()}"]
        return "\n\n".join([*parts, "Ctrl-C saves everyone's round and closes the arcade."])


def wider_command() -> str:
    """Return the host's command for the whole network, less `--new`, which would end a lesson."""
    words = sys.argv[1:]
    if "--listen" in words:
        del words[words.index("--listen") : words.index("--listen") + 2]
    others = [word for word in words if not re.fullmatch("serve|--new|--listen=.*", word)]
    return shlex.join(["arcade", "serve", "--listen", "0.0.0.0", *others])


def reachable(address: str) -> str:
    """Return the address at which other devices find a server that listens on `address`."""
    if not ipaddress.ip_address(address).is_unspecified:
        return address
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)  # This sends nothing. It has the system choose its way out.
        return str(probe.getsockname()[0])
    return socket.gethostname()


def listen_on(address: str, port: int, flag: str) -> socket.socket:
    """Return a listening socket. `flag` is the one that chose the port."""
    try:
        family, *_, place = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(place, family=family, dualstack_ipv6=place[0] == "::")
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        is_unknown = number <= 0 or isinstance(error, socket.gaierror)
        cause = "there is no such address" if is_unknown else os.strerror(number)
        raise ArcadeError(
            f"Cannot listen on {quoted(address)}, port {port}: {cause.lower()}."
            f" Choose another --listen or {flag}."
        ) from None
