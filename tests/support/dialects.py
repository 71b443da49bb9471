from tempfile import TemporaryDirectory

import pytest

from arcade.ui.screen.terminal.dialect import this_dialect


def dialect(term="xterm-256color", colour_term=""):
    with pytest.MonkeyPatch.context() as patch, TemporaryDirectory() as cache:
        patch.setenv("TERM", term)
        patch.setenv("COLORTERM", colour_term)
        patch.setenv("XDG_CACHE_HOME", cache)
        return this_dialect()
