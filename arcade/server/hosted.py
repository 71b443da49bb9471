"""What the host has chosen for everyone, and what a visitor asks for within that."""

import filecmp
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from arcade import BadFile, File, Game, Options, catalog
from arcade.core.errors import ArcadeError
from arcade.core.session import Session
from arcade.lessons.draft import Draft, lesson_asked_for, refreshed, refuse_lesson_flags
from arcade.lessons.lesson import Lesson
from arcade.lessons.pupil import progress_of
from arcade.play.profile import Profile


class Request(NamedTuple):
    """What a visitor's command asks for, once it has been checked."""

    action: Literal["play", "daily", "race", "help"] = "play"
    game_class: type[Game] | None = None
    flags: Options = {}
    """The game's own options."""
    profile_flags: Options = {}
    is_text: bool = False
    pin: str = ""
    is_after_lesson: bool = False
    """Whether only a pupil who has finished the hosted lesson may have this."""
    help: str = ""


class Hosted:
    """The host's game or lesson, if any. A bad file stops the server here, and not each visitor."""

    def __init__(
        self,
        host: Profile,
        game_class: type[Game] | None,
        flags: Options,
        profile_flags: Options,
        is_lesson_only: bool,
        begin_lesson: Callable[[Draft], Lesson],
    ) -> None:
        self.host, self.game_class, self.flags = host, game_class, flags
        self.profile_flags, self.is_lesson_only = profile_flags, is_lesson_only
        self.real_paths: dict[str, str] = {}
        """The host's file behind each copy. Games show the name of the file that they play."""
        self.lesson: Lesson | None = None
        if not game_class:
            return
        options = (each.name for each in game_class.options if isinstance(each, File))
        files = {name: os.path.abspath(flags[name]) for name in options if name in flags}
        for path in files.values():
            if os.path.exists(path) and not os.path.isfile(path):
                raise BadFile(f"{path} is not an ordinary file, and it must be read again later.")
        refuse_lesson_flags(game_class, flags)
        draft = lesson_asked_for(host, game_class, {"lesson": False, **flags})
        if isinstance(draft, Draft):
            self.lesson = begin_lesson(draft)
            self.flags = self.lesson.flags
            return
        with catalog.blaming(game_class):
            Session.deal_alone(game_class, flags, 0, host.player)
        copies = {name: _copy_path(host.store.folder, name, path) for name, path in files.items()}
        self.flags = {**flags, **copies}
        self.real_paths = {copies[name]: path for name, path in files.items()}
        self.refresh()
        if copies:  # A game keeps what it has read, and so no visitor's round reads a long list.
            Session.deal_alone(game_class, self.flags, 0, host.player)

    def refresh(self) -> None:
        """Take up what the host has changed in their files, such as a name on the roster."""
        if self.lesson:
            try:
                self.lesson = refreshed(self.host, self.lesson)
            except ArcadeError as problem:
                self.host.warn(str(problem))
        for copy, path in self.real_paths.items():
            with suppress(OSError):  # If theirs has gone, the copy goes on.
                if not (os.path.exists(copy) and filecmp.cmp(copy, path)):
                    Path(copy).parent.mkdir(parents=True, exist_ok=True)
                    Path(copy).unlink(missing_ok=True)
                    shutil.copy2(path, copy)

    @property
    def roster(self) -> list[str]:
        """The only names that may join, if there are any."""
        return self.lesson.only_names if self.lesson else []

    def frees(self, pupil: Profile) -> bool:
        """Whether a pupil has finished the lesson, and so may play anything."""
        if not self.lesson or self.is_lesson_only:
            return False
        return not progress_of(pupil, self.lesson).activity(self.lesson)


def _copy_path(data_folder: str, option: str, path: str) -> str:
    """A file always gets the same copy, so that a round saved on it outlasts a restart."""
    folder = os.path.join(data_folder, "hosted", sha256(os.fsencode(path)).hexdigest()[:16])
    return os.path.join(folder, f"hosted-{option}{os.path.splitext(path)[1]}")
