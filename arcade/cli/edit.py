"""`arcade edit KIND FILE`: a game's own editor for one kind of file."""

from arcade import catalog
from arcade.cli import play
from arcade.cli.parser import Parser
from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.options import File, Number, Switch
from arcade.core.rng import fresh_seed
from arcade.core.text import nearest, quoted
from arcade.flags import SEED, TEXT, Given
from arcade.lines.editor import edit
from arcade.play.editing import OpenFile, editable
from arcade.screen.editor import EditorPage
from arcade.store.preferences import ASCII, THEME

_STARTS = (
    Number("level", "start from this level of the game", 1, 12),
    Switch("random", "start from one that is made at random"),
)


def _kinds() -> dict[str, tuple[type[Game], File]]:
    return {option.name: (each, option) for each in catalog.built_in() for option in editable(each)}


def declare(parser: Parser) -> None:
    """Add the arguments."""
    known = list(_kinds())
    parser.add_word("kind", f"what the file holds: {', '.join(known)}", known.copy)
    parser.add_word("file", "a new or existing file", None)
    parser.add_options([*_STARTS, SEED, TEXT, ASCII, THEME])


def run(given: Given) -> None:
    """Edit the file on the full screen, or else in lines."""
    known, name = _kinds(), given["kind"]
    if name not in known:
        cure = nearest(name, known) or f" Choose from {', '.join(known)}."
        raise BadOption(f"There is no editor for {quoted(name)}.{cure}")
    if all(option.name in given for option in _STARTS):
        raise BadOption("--level and --random are two ways to start. Choose one.")
    game_class, option = known[name]
    start = {"seed": fresh_seed(), **given}
    file = OpenFile(game_class, option, option.parse(given["file"]), start)
    with play.profile_for(given) as profile:
        if play.has_screen(given):
            with play.full_screen(profile) as app:
                app.open(EditorPage(app, file))
        else:
            edit(file, play.lines_for(profile))
