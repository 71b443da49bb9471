"""What a visitor may type after `ssh HOST`: the arcade's own grammar, less all but play."""

import shlex

from arcade import BadOption, Game, Text, catalog, quoted
from arcade.cli.parser import Parser
from arcade.core.options import settle, visitor_options
from arcade.core.text import nearest
from arcade.flags import HELP, NEW, SEED, TEXT, flags_of
from arcade.server.hosted import Hosted, Request
from arcade.server.limits import LONGEST_COMMAND
from arcade.store.preferences import ASCII, THEME

_PIN = Text("pin", "the PIN of your name", "PIN", str.strip)
_FOR_ANY_COMMAND = (TEXT, ASCII, THEME, _PIN)
_USAGE = "[GAME [options] | race [GAME] | daily [GAME]]"
_ASKS_FOR_HELP = {HELP, "--help", "-h"}


def read_command(hosted: Hosted, command: str) -> Request:
    """Return what `command` asks for. A `hosted` game is played with the host's options alone."""
    words = _words_of(command)
    wants_help = not _ASKS_FOR_HELP.isdisjoint(words)
    words = [word for word in words if word not in _ASKS_FOR_HELP]
    request = _with_game(hosted, words)
    game_class = request.game_class
    is_hosted = hosted.game_class and not request.is_after_lesson
    is_free = request.action == "play" and not is_hosted
    own = visitor_options(game_class.options) if game_class and is_free else []
    shared = (*_FOR_ANY_COMMAND, SEED, NEW) if is_free else _FOR_ANY_COMMAND
    about = game_class.blurb if game_class else "With no command, you get the menu."
    parser = Parser("ssh -t HOST", about, usage=f"ssh -t HOST {_USAGE}")
    parser.add_options(own, game_class.title if game_class else "")
    parser.add_options(shared)
    parser.add_opposites(own)
    if wants_help:
        return Request("help", is_text=True, help=parser.format_help().rstrip())
    given = parser.read(words)
    chosen = {flag.name: given[flag.name] for flag in shared if flag.name in given}
    flags = hosted.flags if is_hosted else {}
    if game_class and request.action == "play":
        # A hosted game gets every option, so that nobody's earlier choices in the menu apply.
        every = settle(game_class.options, flags)
        flags = flags_of(game_class, given) if is_free else {**flags, **every}
    return request._replace(
        flags=flags,
        is_text=chosen.pop(TEXT.name, False),
        pin=chosen.pop(_PIN.name, ""),
        profile_flags={**hosted.profile_flags, **chosen},
    )


def _words_of(command: str) -> list[str]:
    if len(command) > LONGEST_COMMAND:
        raise BadOption(f"A command can be {LONGEST_COMMAND:,} characters long at most.")
    try:
        return shlex.split(command)
    except ValueError:
        raise BadOption("That command has a quote that is never closed.") from None


def _with_game(hosted: Hosted, words: list[str]) -> Request:
    """Take the action and the game from the front of `words`."""
    request = Request()
    if words and words[0] in ("daily", "race"):
        request = Request("daily" if words.pop(0) == "daily" else "race")
    if words and not words[0].startswith("-"):
        request = request._replace(game_class=_game_called(words.pop(0), hosted))
    if not (game := hosted.game_class):
        return request
    actions = ["play"] if hosted.lesson else ["play", "race"]
    if request.action in actions and request.game_class in (None, game):
        return request._replace(game_class=game)
    if hosted.lesson and not hosted.is_lesson_only:
        return request._replace(is_after_lesson=True)
    raise BadOption(f"The host has chosen {game.title}. Connect with no command to play it.")


def _game_called(word: str, hosted: Hosted) -> type[Game]:
    if hosted.game_class and word.lower() == hosted.game_class.name:  # It may be from a file.
        return hosted.game_class
    names = catalog.names_and_aliases()
    if word.lower() not in names:
        cure = nearest(word, names) or f" You can only play here: {_USAGE}"
        raise BadOption(f"There is no game {quoted(word)}.{cure}")
    return catalog.find(word)
