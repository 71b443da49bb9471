"""`arcade edit maze FILE`: the maze editor, on the full screen or in plain lines."""

from functools import partial

from arcade import BadOption, Number, Switch, quoted
from arcade.cli import play
from arcade.cli.parser import Parser
from arcade.core.errors import ArcadeError
from arcade.core.session import TICK
from arcade.editor.open_file import OpenFile, typed_path
from arcade.editor.pages import EditorPage
from arcade.flags import SEED, TEXT, Given
from arcade.games.nibbler.campaign import CAMPAIGN
from arcade.games.nibbler.game import MAZE
from arcade.lines.streams import Lines
from arcade.store.preferences import ASCII, THEME

_STARTS = (
    Number("level", "start from this level of the game", 1, len(CAMPAIGN)),
    Switch("random", "start from one that is made at random"),
)


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("kind", "what the file holds: maze", lambda: [MAZE.name])
    parser.add_word("file", "a new or existing file", None)
    parser.add_options([*_STARTS, SEED, TEXT, ASCII, THEME])


def run(given: Given) -> None:
    """Edit the file on the full screen, or else in lines."""
    if given["kind"] != MAZE.name:
        raise BadOption(f"There is no editor for {quoted(given['kind'])}. Did you mean maze?")
    if all(option.name in given for option in _STARTS):
        raise BadOption("--level and --random are two ways to start. Choose one.")
    file = OpenFile(MAZE.parse(given["file"]), given)
    with play.profile_for(given) as profile:
        if play.has_screen(given):
            with play.full_screen(profile) as app:
                app.open(EditorPage(app, file))
        else:
            _edit_in_lines(file, play.lines_for(profile))


def _edit_in_lines(file: OpenFile, lines: Lines) -> None:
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
            path = typed_path(line.split(maxsplit=2)[2])
            _save(file, lines, path, f"replace {path}")
        case ["replace", *named]:
            _save(file, lines, typed_path(line.split(maxsplit=1)[1]) if named else file.path)
        case words:
            if words:
                file.session.act(line)
            _show(file, lines)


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
