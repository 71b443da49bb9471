"""The player at this keyboard: their folders, their store and what their locale can show."""

import locale
import os
import sys
from typing import Any

from arcade.play.profile import Profile, WarningLog
from arcade.store.store import Store

_PYTHONS_OWN_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


def local_profile(**flags: Any) -> Profile:
    """Return the player at this keyboard, on the user's own store."""
    if os.environ.get("NO_COLOR"):
        flags["default_theme"] = "mono"
    if not _speaks_utf8():
        flags["ascii"] = True
    warnings = WarningLog()
    store = Store(data_folder(), warnings.add)
    return Profile.at_keyboard(store, config_file(), warnings, **flags)


def _speaks_utf8() -> bool:
    """Whether the terminal takes Unicode. A Windows console does, whatever its code page."""
    if sys.platform == "win32":
        return True
    # In the C locale Python turns its UTF-8 mode on and rewrites LC_CTYPE. LANG keeps the truth.
    is_rewritten = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in _PYTHONS_OWN_LOCALES
    meant = is_rewritten and not os.environ.get("LC_ALL") and os.environ.get("LANG")
    return "utf8" in (meant or locale.getencoding()).lower().replace("-", "")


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
    """Return the folder under an XDG variable, which counts on every system, or the usual one."""
    if os.path.isabs(chosen := os.environ.get(variable, "")):
        return os.path.join(chosen, "arcade")
    if sys.platform == "linux":  # Importing platformdirs to be told this would slow each start.
        return os.path.join(os.path.expanduser(on_linux), "arcade")
    from platformdirs import PlatformDirs

    return str(getattr(PlatformDirs("arcade", appauthor=False), purpose))
