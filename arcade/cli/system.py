"""This process's own streams, folders and environment, to give to the layers below."""

import errno
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from arcade.terminal import signals

if TYPE_CHECKING:
    from arcade.lines.streams import Lines
    from arcade.play.profile import Profile

_PYTHONS_OWN_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


@contextmanager
def starting_up() -> Iterator[None]:
    """Imports make many lasting objects and no garbage, so look for none in them, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def standard_lines() -> "Lines":
    """Return standard input, output and error."""
    from arcade.lines.streams import Lines

    return Lines(sys.stdin, sys.stdout, sys.stderr, signals.held)


def complain(message: str) -> None:
    """Print an error or a warning."""
    standard_lines().complain(message)


def prepare_streams() -> None:
    """Let any text be printed. Windows would give a pipe its ANSI code page."""
    is_code_page = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream, errors in (sys.stdout, "replace"), (sys.stderr, "backslashreplace"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if is_code_page else None, errors=errors)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has gone. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def local_profile(**flags: Any) -> "Profile":
    """Return the player at this keyboard, on the user's own store."""
    from arcade.play.profile import Profile, WarningLog
    from arcade.store.store import Store

    if os.environ.get("NO_COLOR"):
        flags["default_theme"] = "mono"
    if not _speaks_utf8():
        flags["ascii"] = True
    warnings = WarningLog()
    store = Store(data_folder(), warnings.add)
    return Profile.at_keyboard(store, config_file(), warnings, **flags)


def _speaks_utf8() -> bool:
    """Windows consoles take Unicode whatever their code page; elsewhere the locale decides."""
    if sys.platform == "win32":
        return True
    # In the C locale Python turns its UTF-8 mode on and rewrites LC_CTYPE. LANG keeps the truth.
    is_rewritten = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in _PYTHONS_OWN_LOCALES
    meant = is_rewritten and not os.environ.get("LC_ALL") and os.environ.get("LANG")
    return "utf8" in (meant or _locale_encoding()).lower().replace("-", "")


def _locale_encoding() -> str:
    """As `locale.getencoding`, without the cost of importing that module."""
    return io.TextIOWrapper(io.BytesIO(), "locale").encoding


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
