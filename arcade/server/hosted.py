"""The game that the host has chosen for everyone, if any."""

import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from arcade import catalog
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import File, Options
from arcade.core.session import Session
from arcade.core.text import quoted
from arcade.lessons.lesson import Lesson, open_lesson
from arcade.play.profile import Profile


class Hosted(NamedTuple):
    """With no game, visitors choose for themselves."""

    game_class: type[Game] | None = None
    flags: Options = {}
    profile_flags: Options = {}
    lesson: Lesson | None = None
    aliases: Sequence[str] = ()
    """The links through which visitors read the host's files."""

    def enrolled(self, name: str) -> str:
        """Return a name as a lesson's roster spells it, or raise `BadOption`."""
        try:
            return self.lesson.enrolled(name) if self.lesson else name
        except BadOption:  # whose nearest match would give a pupil's name to a stranger
            cure = "Type it as your teacher does, without spaces, accents or apostrophes."
            raise BadOption(f"{quoted(name)} is not on the roster. {cure}") from None


def hosted_game(
    host: Profile, game_class: type[Game] | None, flags: Options, profile_flags: Options
) -> Hosted:
    """Check the host's choice, so that a bad file stops the server and not each visitor."""
    if game_class is None:
        return Hosted()
    files = {
        o.name: flags[o.name] for o in game_class.options if isinstance(o, File) and o.name in flags
    }
    for path in files.values():
        if os.path.exists(path) and not os.path.isfile(path):
            raise BadFile(f"{path} is not an ordinary file, and each visitor must read it anew.")
    if lesson := open_lesson(host, game_class, {"lesson": False, **flags}):
        return Hosted(game_class, lesson.options, profile_flags, lesson)
    with catalog.blaming(game_class):
        Session.deal_alone(game_class, flags, 0, host.player)
    aliases = {name: _alias(host.store.folder, name, path) for name, path in files.items()}
    return Hosted(game_class, {**flags, **aliases}, profile_flags, None, [*aliases.values()])


def _alias(data_folder: str, option: str, path: str) -> str:
    """Games show the name of the file in play, and a visitor is not to learn the host's.

    One file always gets the same link, so that a round saved on it is offered after a restart.
    """
    path = os.path.abspath(path)
    folder = os.path.join(data_folder, "hosted", sha256(os.fsencode(path)).hexdigest()[:16])
    alias = os.path.join(folder, f"hosted-{option}{os.path.splitext(path)[1]}")
    os.makedirs(folder, exist_ok=True)
    with suppress(FileExistsError):
        os.symlink(path, alias)
    return alias
