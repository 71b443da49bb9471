"""Where the arcade keeps its files."""

import os
import sys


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
