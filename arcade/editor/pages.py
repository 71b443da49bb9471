"""The editor on the full screen, a trial of its maze, and the questions before work is lost."""

import os
from collections.abc import Callable, Sequence

from arcade import BadFile, Canvas, Key
from arcade.core.keys import BACK, HELP, RESTART
from arcade.core.session import TICK, Session
from arcade.core.timestep import RoundTimer
from arcade.editor.open_file import OpenFile, free_name, typed_path
from arcade.games.nibbler.game import MAZE, Nibbler
from arcade.screen import round_view
from arcade.screen.app import App
from arcade.screen.page import Help, Page
from arcade.screen.prompt import PromptPage, QuestionPage

_TRY = Key("try", ("t", "enter"), "try")
_SAVE = Key("save", ("s",), "save")
_SAVE_AS = Key("save as", ("a",), "save as")
_INSIST = "Press Enter again to replace it."
_DISCARD = Key("discard", ("d",), "discard")
_STAY = Key(BACK.command, ("esc", "q"), "keep editing")


def open_editor(app: App, on_saved: Callable[[str], None]) -> None:
    """Ask which file, new or old, and edit it. `on_saved` hears the path at each save."""

    def edit(file: OpenFile | None) -> None:
        if file:
            app.open(EditorPage(app, file, on_saved))

    def read(text: str) -> OpenFile:
        return OpenFile(_full_path(text), {})

    advice = f"Name a file, new or old: {', '.join(MAZE.suffixes)}"
    app.open(PromptPage(app, "Edit a maze", advice, "my-maze.gif", read, edit))


def _full_path(typed: str) -> str:
    return os.path.abspath(os.path.expanduser(typed_path(typed)))


class _SessionPage(Page):
    """Runs a game that is neither stored nor scored."""

    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session, self.game = app, session, session.game
        self._timer = RoundTimer(self.game, app.clock, has_motion=app.profile.motion)

    def _play(self, command: str) -> None:
        if not self.game.is_over and (action := self.game.interpret(command)):
            self._act(action)

    def _act(self, action: str) -> None:
        self.session.act(action)
        self._timer.acted(action)

    @property
    def due_ms(self) -> int | None:
        return self._timer.due_ms

    def advance(self, now: int) -> None:
        for _ in self._timer.ticks(now):
            self._act(TICK)
            break  # a late tick can wait, and a key cannot

    def _draw_game(self, canvas: Canvas, heading: str, corner: str) -> None:
        canvas.effect_ms = self._timer.effect_ms
        round_view.draw_top_line(canvas, self.game, heading, corner)
        row = round_view.draw_scene(canvas, self.game)
        if self.game.is_over and not self._timer.is_ending:
            round_view.draw_result(canvas, self.game, row, "")


class EditorPage(_SessionPage):
    """Adds saving, trying and leaving to the editor's own keys."""

    def __init__(
        self, app: App, file: OpenFile, on_saved: Callable[[str], None] = lambda path: None
    ) -> None:
        super().__init__(app, file.session)
        self.file = file
        self._on_saved = on_saved

    def keys(self) -> Sequence[Key]:
        return (*self.game.active_keys(), _TRY, _SAVE, _SAVE_AS, HELP, BACK)

    def help(self) -> Help:
        keys = (*self.game.keys, _TRY, _SAVE, _SAVE_AS, BACK)
        return Help(self.game.title, self.game.how_to_play, keys)

    def do(self, command: str) -> None:
        if command == _SAVE.command:
            self._save()
        elif command == _SAVE_AS.command:
            self._ask_where("The end of the name chooses the format.", self.file.path)
        elif command == _TRY.command:
            self.app.open(TrialPage(self.app, self.file))
        elif command != BACK.command:
            self._play(command)
            if command in ("next level", "random"):
                self.app.say("That replaced the whole maze. U brings back the one before.")
        elif self.file.has_changes:
            keys = [_SAVE._replace(keys=("s", "enter")), _DISCARD, _STAY]
            name = os.path.basename(self.file.path)
            self.app.open(QuestionPage(self.app, "Save your changes?", [name], keys, self._leave))
        else:
            self.app.back()

    def _leave(self, answer: str) -> None:
        self.app.back()
        if answer == _SAVE.command:
            self._save()
        elif answer == _DISCARD.command:
            self.file.discard()
        if not self.file.has_changes:
            self.app.back()

    def _save(self) -> None:
        """Save under the present name, but offer another if that would destroy something."""
        if warning := self.file.warning_for(self.file.path):
            self._ask_where(warning, free_name(self.file.path, "edited"), self.file.path)
        else:
            self._write(self.file.path)

    def _ask_where(self, advice: str, suggestion: str, *others: str) -> None:
        """Ask for a name. To destroy anything takes two Enters."""

        def accept(text: str) -> None:
            path = _full_path(text)
            warning = self.file.warning_for(path)
            question = _INSIST if warning == advice else f"{warning} {_INSIST}"
            if warning and not self.app.confirms(question):
                raise BadFile(question)  # which keeps the prompt open
            self._write(path)

        offers = (suggestion, *others) if others else ()
        self.app.open(PromptPage(self.app, "Save as", advice, suggestion, accept, offers=offers))

    def _write(self, path: str) -> None:
        self.file.save(path)
        self._on_saved(path)
        self.app.say(f"Saved {path}")

    def close(self) -> None:
        self.file.close(self.app.profile.warn)

    def draw(self, canvas: Canvas) -> None:
        state = "unsaved changes" if self.file.has_changes else ""
        self._draw_game(canvas, os.path.basename(self.file.path), state)


class TrialPage(_SessionPage):
    """A round with the editor's maze as it stands."""

    game_class = Nibbler

    def __init__(self, app: App, file: OpenFile) -> None:
        super().__init__(app, file.trial())
        self._file = file

    def keys(self) -> Sequence[Key]:
        moves = () if self.game.is_over else self.game.active_keys()
        return (*moves, RESTART, Key(BACK.command, (*BACK.keys, *_TRY.keys), "back to the editor"))

    def do(self, command: str) -> None:
        if command == BACK.command:
            self.app.back()
        elif command == RESTART.command:
            self.app.back()
            self.app.open(TrialPage(self.app, self._file))
        else:
            self._play(command)

    def draw(self, canvas: Canvas) -> None:
        self._draw_game(canvas, "trial", "not ranked")
