"""Editing a file: the editor itself, a trial of its content, and the question on leaving."""

import os
from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.keys import BACK, HELP, RESTART, Key
from arcade.core.options import File
from arcade.core.session import TICK, Session
from arcade.core.text import shortened
from arcade.play.editing import OpenFile
from arcade.play.seeds import fresh_seed
from arcade.screen import round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import Keymap, relabelled
from arcade.screen.page import Page
from arcade.screen.pages.help import HelpPage
from arcade.screen.pages.prompt import PromptPage
from arcade.screen.round_timer import RoundTimer

_TRY = Key("try", ("t", "enter"), "try")
_SAVE = Key("save", ("s",), "save")
_SAVE_AS = Key("save as", ("a",), "save as")
_EXISTS = "That file exists. Press Enter again to replace it."
_CARD_WIDTH = 56


def open_editor(
    app: App,
    game_class: type[Game],
    option: File,
    present: str | None = None,
    on_saved: Callable[[str], None] = lambda path: None,
) -> None:
    """Ask which file, new or old, and edit it. `on_saved` hears the path at each save."""
    files: list[OpenFile] = []

    def accept(text: str) -> None:
        files.append(OpenFile(game_class, option, _path(option, text), {"seed": fresh_seed()}))

    def start() -> None:
        for file in files:
            app.open(EditorPage(app, file, on_saved))

    advice = f"Name a file, new or old: {', '.join(option.suffixes)}"
    suggestion = present or f"my-{option.name}{''.join(option.suffixes[:1])}"
    app.open(PromptPage(app, f"Edit a {option.name}", advice, suggestion, accept, start))


def _path(option: File, typed: str) -> str:
    return os.path.abspath(os.path.expanduser(option.parse(typed.strip("'\""))))


class _SessionPage(Page):
    """Runs a game that is neither stored nor scored."""

    def __init__(self, app: App, session: Session) -> None:
        self.app = app
        self._start(session)

    def _start(self, session: Session) -> None:
        self.session, self.game = session, session.game
        self._timer = RoundTimer(self.game, self.app.clock, has_motion=self.app.profile.motion)

    def _play(self, command: str) -> None:
        if not self.game.is_over and (action := self.game.interpret(command)):
            self._act(action)

    def _act(self, action: str) -> None:
        self.session.act(action)
        self._timer.acted()

    @property
    def due_ms(self) -> int | None:
        return self._timer.due_ms

    def advance(self, now: int) -> None:
        for _ in self._timer.ticks(now):
            self._act(TICK)
            break  # a late tick can wait, and a key cannot


class EditorPage(_SessionPage):
    """Adds saving, trying and leaving to the editor's own keys."""

    def __init__(
        self, app: App, file: OpenFile, on_saved: Callable[[str], None] = lambda path: None
    ) -> None:
        super().__init__(app, file.session)
        self.file = file
        self._on_saved = on_saved

    def keys(self) -> Sequence[Key]:
        return (*self.game.active_keys(), _TRY, _SAVE, relabelled(_SAVE_AS, ""), HELP, BACK)

    def do(self, command: str) -> None:
        if command == _SAVE.command:
            self.save()
        elif command == _SAVE_AS.command:
            self._ask_where()
        elif command == _TRY.command:
            self.app.open(TrialPage(self.app, self.file))
        elif command == HELP.command:
            keys = (*self.game.keys, _TRY, _SAVE, _SAVE_AS, BACK)
            title, text = self.game.title, self.game.how_to_play
            self.app.open(HelpPage(self.app, title, text, Keymap(keys, {})))
        elif command != BACK.command:
            self._play(command)
        elif self.file.has_changes:
            self.app.open(LeavePage(self.app, self))
        else:
            self.app.back()

    def save(self, path: str | None = None) -> None:
        """Write the file, or raise `BadFile`."""
        try:
            self.file.save(path)
        except BadFile:
            if not path:
                self._ask_where()
            raise
        self._on_saved(self.file.path)
        self.app.say(f"Saved {self.file.path}")

    def _ask_where(self) -> None:
        def accept(text: str) -> None:
            path = _path(self.file.option, text)
            is_another = os.path.exists(path) and path != os.path.abspath(self.file.path)
            if is_another and not self.app.confirms(_EXISTS):
                raise BadFile(_EXISTS)
            self.save(path)

        advice = "The end of the name chooses the format."
        self.app.open(PromptPage(self.app, "Save as", advice, self.file.path, accept))

    def close(self) -> None:
        self.file.close(self.app.profile.warn)

    def draw(self, canvas: Canvas) -> None:
        state = "unsaved changes" if self.file.has_changes else ""
        round_view.draw_round(canvas, self.game, os.path.basename(self.file.path), state)


class TrialPage(_SessionPage):
    """A round with the editor's content as it stands."""

    def __init__(self, app: App, file: OpenFile) -> None:
        super().__init__(app, file.trial())
        self.game_class = file.game_class
        self._file = file

    def keys(self) -> Sequence[Key]:
        moves = () if self.game.is_over else self.game.active_keys()
        return (*moves, RESTART, Key(BACK.command, (*BACK.keys, *_TRY.keys), "back to the editor"))

    def do(self, command: str) -> None:
        if command == BACK.command:
            self.app.back()
        elif command == RESTART.command:
            self._start(self._file.trial())
        else:
            self._play(command)

    def draw(self, canvas: Canvas) -> None:
        row = round_view.draw_round(canvas, self.game, "trial", "not ranked")
        if self.game.is_over and not self._timer.is_ending:
            round_view.draw_result(canvas, self.game, row, "")


class LeavePage(Page):
    """Asks what is to become of unsaved changes."""

    is_overlay = True

    def __init__(self, app: App, editor: EditorPage) -> None:
        self.app = app
        self._editor = editor

    def keys(self) -> Sequence[Key]:
        return (
            Key("save", ("s", "y", "enter"), "save"),
            Key("discard", ("d", "n"), "discard"),
            Key(BACK.command, ("esc", "q"), "keep editing"),
        )

    def do(self, command: str) -> None:
        self.app.back()
        if command == "save":
            self._editor.save()
        elif command == "discard":
            self._editor.file.discard()
        if command != BACK.command:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        _, y = widgets.card(canvas, _CARD_WIDTH, 7, "Save your changes?")
        name = shortened(os.path.basename(self._editor.file.path), _CARD_WIDTH - 4)
        canvas.centre(y + 1, name, widgets.ON_CARD)
        widgets.hint_row(canvas, y + 3, self.app.keymap(self).hints())
