"""An editor in plain lines."""

from contextlib import suppress

from arcade.core.errors import ArcadeError
from arcade.core.session import TICK
from arcade.lines.streams import Lines
from arcade.play.editing import OpenFile


def edit(file: OpenFile, lines: Lines) -> None:
    """Take actions until `quit` or the end of input. Work that is not saved is kept beside it."""
    lines.say(f"Type {file.editor.known_actions()}; or save, discard, quit.")
    try:
        with suppress(EOFError):
            _show(file, lines)
            while _obey(file, lines, lines.ask("> ") if lines.is_interactive else lines.read()):
                pass
    finally:
        with lines.signals_held():
            file.close(lines.complain)


def _obey(file: OpenFile, lines: Lines, line: str) -> bool:
    """Carry out a line, and return whether to go on."""
    try:
        match line.strip().lower():
            case "quit" if file.has_changes:
                lines.say("There are unsaved changes. Type save and then quit, or discard.")
            case "quit" | "discard":
                file.discard()
                return False
            case "save":
                file.save()
                lines.say(f"Saved {file.path}.")
            case "":
                _show(file, lines)
            case _:
                file.session.act(line)
                _show(file, lines)
    except ArcadeError as problem:
        lines.say(str(problem))
    return True


def _show(file: OpenFile, lines: Lines) -> None:
    while file.editor.tick_rate:
        file.session.act(TICK)
    lines.say(file.editor.describe())
