"""This process's own streams, folders and environment, to give to the layers below."""

import locale
import os
import sys
from typing import TYPE_CHECKING, Any

from arcade.lines.streams import Lines
from arcade.terminal import signals

if TYPE_CHECKING:
    from arcade.play.profile import Profile
    from arcade.terminal.port import Port


def standard_lines() -> Lines:
    """Return standard input, output and error."""
    return Lines(sys.stdin, sys.stdout, sys.stderr, signals.held)


def complain(message: str) -> None:
    """Print an error or a warning."""
    standard_lines().complain(message)


def has_terminal() -> bool:
    """Whether there is a terminal at both ends that can move its cursor."""
    if not all(end and end.isatty() for end in (sys.stdin, sys.stdout)):
        return False
    return os.environ.get("TERM", "console" if os.name == "nt" else "") not in ("", "dumb")


def local_profile(**flags: Any) -> "Profile":
    """Return the player at this keyboard, on the user's own store."""
    from arcade.play.profile import Profile, WarningLog
    from arcade.store.store import Store

    if os.environ.get("NO_COLOR"):
        flags.setdefault("theme", "mono")
    if not _speaks_utf8():
        flags["ascii"] = True
    warnings = WarningLog()
    store = Store(data_folder(), warnings.add, signals.is_leaving)
    return Profile(store, config_file(), warnings, **flags)


def local_port() -> "Port":
    """Return the terminal of this process."""
    from arcade.terminal.capabilities import local_capabilities

    if sys.platform == "win32":
        from arcade.terminal.windows import WindowsPort as LocalPort
    else:
        from arcade.terminal.posix import PosixPort as LocalPort
    return LocalPort(local_capabilities(cache_folder()))


def _speaks_utf8() -> bool:
    """Windows consoles take Unicode whatever their code page; elsewhere the locale decides."""
    return sys.platform == "win32" or locale.getencoding().lower().replace("-", "") == "utf8"


def data_folder() -> str:
    """Return the folder of the store. It may not exist yet."""
    return _folder("XDG_DATA_HOME", "~/.local/share", "user_data_dir")


def config_file() -> str:
    """Return the path of the settings file. It may not exist."""
    return os.path.join(_folder("XDG_CONFIG_HOME", "~/.config", "user_config_dir"), "config.toml")


def cache_folder() -> str:
    """Return the folder for what can be deleted at no loss. It may not exist yet."""
    return _folder("XDG_CACHE_HOME", "~/.cache", "user_cache_dir")


def _folder(variable: str, on_linux: str, purpose: str) -> str:
    """Honour the XDG variable on every system, and otherwise follow the platform's custom."""
    if os.path.isabs(chosen := os.environ.get(variable, "")):
        return os.path.join(chosen, "arcade")
    if sys.platform == "linux":  # Importing platformdirs to be told this would slow each start.
        return os.path.join(os.path.expanduser(on_linux), "arcade")
    from platformdirs import PlatformDirs

    return str(getattr(PlatformDirs("arcade", appauthor=False), purpose))
