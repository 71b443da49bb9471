"""An editor in plain lines."""

from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.session import TICK
from arcade.lines.streams import Lines
from arcade.play.editing import OpenFile


def edit(file: OpenFile, lines: Lines) -> None:
    """Take actions until `quit` or the end of input. Work that is not saved is kept beside it."""
    lines.say(f"Type {file.session.game.known_actions()}; or save, save as FILE, discard, quit.")
    with lines.conversation(partial(file.close, lines.complain)):
        _show(file, lines)
        while True:
            try:
                _obey(file, lines, lines.ask("> ") if lines.is_interactive else lines.read())
            except ArcadeError as problem:
                lines.say(str(problem))


def _obey(file: OpenFile, lines: Lines, line: str) -> None:
    match line.lower().split():
        case ["quit"] if file.has_changes:
            lines.say("There are unsaved changes. Type save and then quit, or discard.")
        case ["quit" | "discard"]:
            file.discard()
            raise EOFError
        case ["save"]:
            _save(file, lines, file.path, "replace")
        case ["save", "as", _, *_]:
            path = _path_in(file, line, 2)
            _save(file, lines, path, f"replace {path}")
        case ["replace", *named]:
            _save(file, lines, _path_in(file, line, 1) if named else file.path)
        case words:
            if words:
                file.session.act(line)
            _show(file, lines)


def _path_in(file: OpenFile, line: str, words_before: int) -> str:
    return file.option.parse(line.split(maxsplit=words_before)[-1].strip().strip("'\""))


def _save(file: OpenFile, lines: Lines, path: str, to_insist: str = "") -> None:
    """Save, unless that destroys something and the player has yet to type `to_insist`."""
    if to_insist and (warning := file.warning_for(path)):
        lines.say(f"Not saved. {warning} Type save as FILE, or {to_insist}.")
    else:
        file.save(path)
        lines.say(f"Saved {file.path}.")


def _show(file: OpenFile, lines: Lines) -> None:
    while file.session.game.tick_rate:
        file.session.act(TICK)
    lines.say(file.session.game.describe())
