"""Warnings that arise while a pupil plays in text mode. They wait in a file for the teacher."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arcade.play.profile import Profile
from arcade.store.file import make_folder

_FILE = "lesson-warnings.txt"


def keep_for_the_teacher(profile: Profile, complain: Callable[[str], None]) -> None:
    """Show a warning only if it cannot be kept, for then the marks cannot be kept either."""

    def keep(warning: str) -> None:
        try:
            make_folder(profile.store.folder)
            with Path(profile.store.folder, _FILE).open("a", encoding="utf-8") as file:
                print(warning, file=file)
        except OSError:
            complain(f"Tell your teacher: {warning}")

    if profile.files:  # A visitor's go to the server's log.
        profile.warnings.divert(keep)


def tell_the_teacher(profile: Profile) -> None:
    """Give the warnings that have waited, once."""
    path = Path(profile.store.folder, _FILE)
    with suppress(OSError):
        for warning in path.read_text(encoding="utf-8", errors="replace").splitlines():
            profile.warn(f"During a lesson: {warning}")
        path.unlink()
