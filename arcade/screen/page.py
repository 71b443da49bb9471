"""What the app asks of a page, and the help that every page has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from arcade import Canvas, Game, Key, shortened, text_width
from arcade.core.keys import BACK, HELP, SELECT
from arcade.screen import widgets
from arcade.screen.keymap import Hint, Keymap, relabelled

_HELP_WIDTH, _HELP_ROOM, _GAP = 78, 72, 3


class Help(NamedTuple):
    """What the help says of a page."""

    title: str
    text: str
    keys: Sequence[Key]
    takes: Callable[[str], bool] = lambda character: False
    """Keys whose character is taken as text are left out."""
    afterwards: Callable[[], None] = lambda: None
    """Called when the help closes."""


class Page(ABC):
    """One level of the full screen. The page on top of the app's stack gets the keys."""

    is_overlay = False
    """If so, the page beneath is drawn first."""
    dims = True
    """Whether an overlay fades the page beneath."""
    shows_warnings = True
    """If not, warnings wait until the arcade closes."""
    game_class: type[Game] | None = None
    """The game that this page is about: its rebound keys apply, and a crash is blamed on it."""

    @abstractmethod
    def keys(self) -> Sequence[Key]:
        """Return the keys that work now. One with no label stays out of the footer."""

    @abstractmethod
    def do(self, command: str) -> None:
        """Carry out the command of a key or a click."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw on all rows but the last, which is the footer's."""

    def help(self) -> Help:
        """Return the help, which is about to show. Every page has it, listed in `keys` or not."""
        return Help("Keys", "", self.keys(), self.takes)

    def takes(self, character: str) -> bool:
        """Whether a typed character is text here. It then arrives as the command `type C`."""
        return False

    def ignores(self, key: str, command: str | None) -> bool:
        """Whether to let a press pass unheeded."""
        return False

    def paste(self, text: str) -> None:  # noqa: B027
        """Take pasted text, if there is a use for it."""

    @property
    def due_ms(self) -> int | None:
        """When `advance` next has something to do; None if only a key can change this page."""
        return None

    def advance(self, now: int) -> None:  # noqa: B027
        """Do what has fallen due."""

    def interrupt(self) -> None:  # noqa: B027
        """Pause, because the player cannot see the page."""

    def uncover(self) -> None:  # noqa: B027
        """Go on, because the page above has closed."""

    def forget(self, game_class: type[Game]) -> bool:
        """Stop offering a broken game, and return whether this page can go on without it."""
        return False

    def close(self) -> None:  # noqa: B027
        """Save what must not be lost."""


class HelpPage(Page):
    """Explains a page. The app keeps it off the stack, so that a race goes on beneath it."""

    def __init__(self, help: Help, rebound: Mapping[str, Sequence[str]]) -> None:
        self._help = help
        self._hints = Keymap(help.keys, rebound, help.takes).hints(every_key=True)

    def keys(self) -> Sequence[Key]:
        return (relabelled(BACK, "close"), relabelled(HELP, ""), relabelled(SELECT, ""))

    def do(self, command: str) -> None:
        self._help.afterwards()

    def draw(self, canvas: Canvas) -> None:
        key_rows = (len(self._hints) + 1) // 2
        lines = widgets.paragraphs(self._help.text, _HELP_ROOM)
        lines = [*lines[: max(0, canvas.height - key_rows - 6)], ""] if lines else []
        widgets.dim(canvas)
        x, y = widgets.card(canvas, _HELP_WIDTH, len(lines) + key_rows + 4, self._help.title)
        canvas.on_click(0, 0, canvas.width, canvas.height, BACK.command)
        for row, line in enumerate(lines, y + 1):
            canvas.text(x, row, line, widgets.ON_CARD)
        y += len(lines) + 1
        end = _draw_column(canvas, x, y, _HELP_ROOM * 3 // 5, self._hints[:key_rows])
        left = max(end + _GAP, x + _HELP_ROOM // 2)
        _draw_column(canvas, left, y, x + _HELP_ROOM - left, self._hints[key_rows:])


def _draw_column(canvas: Canvas, x: int, y: int, width: int, hints: Sequence[Hint]) -> int:
    """Draw keys and their labels, and return the column after the longest."""
    indent, end = max((text_width(hint.keys) for hint in hints), default=0) + 2, x
    for row, hint in enumerate(hints, y):
        canvas.text(x, row, hint.keys, widgets.HEADING_ON_CARD)
        label = shortened(hint.label, width - indent)
        end = max(end, canvas.text(x + indent, row, label, widgets.MUTED_ON_CARD))
    return end
