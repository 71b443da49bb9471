"""The stack of pages, with the footer and messages that all of them share. No terminal here."""

from collections.abc import Callable
from typing import NamedTuple

from arcade import Button, Canvas, Game, Key, Look, text_width
from arcade.catalog import Broken
from arcade.core.canvas import follower_at
from arcade.core.errors import ArcadeError
from arcade.core.keys import HELP
from arcade.core.timestep import earliest
from arcade.play.profile import Profile
from arcade.screen import widgets
from arcade.screen.keymap import Keymap, relabelled
from arcade.screen.page import HelpPage, Page
from arcade.terminal.events import Event, Mouse, Notice, Paste, Press, by_position

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
_PROGRESS_AFTER_MS, _PROGRESS_EVERY_MS = 150, 30
_MESSAGE_MS = 1500
_MESSAGE_MS_PER_CHARACTER = 50

_FOLLOW_NEWS = Key("follow news", ("f2",), "F2")


class News(NamedTuple):
    """A few words at the end of the footer, where they hide nothing and take no key of a game's."""

    text: str
    follow: Callable[[], None] | None = None
    """What F2 or a click on them does."""


class App:
    """Takes events, and gives canvases and deadlines."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.clock = profile.clock
        self.pages: list[Page] = []
        self.colours = 256
        self.show_now: Callable[[], None] = lambda: None
        """Draws at once, for a page that is in the middle of something slow."""
        self.on_wake: Callable[[], None] = lambda: None
        """Ends the loop's sleep. Only on a server can anything happen during one."""
        self.news: Callable[[], News | None] = lambda: None
        self.on_turn_page: Callable[[], None] = lambda: None
        """Called when a page has opened or closed."""
        self.copy: Callable[[str], None] = lambda text: None
        """Puts text on the player's clipboard."""
        self.needs_ascii = False
        """Whether the terminal has shown that it cannot draw our glyphs."""
        self.is_stale = True
        """Whether the last canvas drawn is out of date."""
        self.size = (LEAST_WIDTH, LEAST_HEIGHT)
        self._canvas = Canvas(0, 0)
        """The last frame, which knows what a click on it means."""
        self._mouse = MouseTracker()
        self._help: HelpPage | None = None
        self._last_said = ""
        """The message that was on show when the present command was given."""
        self.message = ""
        self._message_until: int | None = None
        self._progress: float | None = None
        self._warnings_shown = 0
        # These two seldom change, so they are not worked out anew for each key and frame.
        self._keymap: tuple[object, Keymap] = (None, Keymap((), {}))
        self._footer: tuple[object, Canvas] = (None, self._canvas)

    def open(self, page: Page) -> None:
        """Put a page on top."""
        self._help = None
        self.pages.append(page)
        self.on_turn_page()

    def back(self, levels: int = 1) -> None:
        """Close the top page, or several."""
        self._help = None
        for _ in range(levels):
            self.pages.pop().close()
        if self.pages:
            self.pages[-1].uncover()
        self.on_turn_page()

    def back_from(self, page: Page) -> None:
        """Close a page, and any that lie over it."""
        self.back(len(self.pages) - self.pages.index(page))

    def close(self) -> None:
        """Close every page."""
        self.back(len(self.pages))

    def shut_out(self, game_class: type[Game] | None, problem: Broken) -> None:
        """Close, unsaved, the pages of a game that has crashed. With no menu left, give up."""
        self._help = None
        del self.pages[1:]
        if not (game_class and self.pages[0].forget(game_class)):
            self.pages.clear()
            raise problem
        self.on_turn_page()
        self.profile.warn(str(problem))
        self.say(self.profile.worded(problem))

    def wake(self) -> None:
        """Draw again soon, because someone else has changed what a page shows."""
        self.is_stale = True
        self.on_wake()

    def say(self, message: str) -> None:
        """Show a message until the next key, or for long enough to read it."""
        self.message, self.is_stale = message, True
        reading_ms = _MESSAGE_MS + _MESSAGE_MS_PER_CHARACTER * len(message)
        self._message_until = self.clock() + reading_ms

    def progress_reporter(self) -> Callable[[float], None]:
        """Return what slow work that starts now should call. It raises `Refused` if cancelled."""
        show_from = self.clock() + _PROGRESS_AFTER_MS

        def report(fraction: float) -> None:
            nonlocal show_from
            if (now := self.clock()) > show_from:
                self._progress, show_from = fraction, now + _PROGRESS_EVERY_MS
                try:
                    self.show_now()
                finally:
                    self._progress, self.is_stale = None, True

        return report

    def keymap(self, page: Page) -> Keymap:
        """Return the bindings of a page's present keys."""
        state = (page, page.game_class, page.keys(), page.takes("p"), page.takes("?"))
        if state != self._keymap[0]:
            rebound = self.profile.config.bindings(page.game_class)
            self._keymap = state, Keymap((*page.keys(), relabelled(HELP, "")), rebound, page.takes)
        return self._keymap[1]

    def handle(self, event: Event) -> None:
        """Pass an event to the top page. A problem that it raises becomes a message."""
        if not self.pages:
            return
        page = self._help or self.pages[-1]
        try:
            if isinstance(event, Mouse):
                self._point(page, event)
            else:
                self.is_stale = True
                if isinstance(event, Press):
                    self._obey(page, self._command(page, event))
                elif isinstance(event, Paste):
                    page.paste(event.text)
                elif event is not Notice.RESIZED:
                    self.pages[-1].interrupt()
        except ArcadeError as problem:
            self.say(self.profile.worded(problem))

    def _command(self, page: Page, press: Press) -> str | None:
        key = press.key.lower()
        command = self.keymap(page).commands.get(key)
        is_text = press.character and page.takes(press.character)
        if is_text and (command is None or key == "space"):
            return f"type {press.character}"
        command = command or self.keymap(page).commands.get(by_position(key))
        if command is None and key in _FOLLOW_NEWS.keys:
            return _FOLLOW_NEWS.command
        return None if page.ignores(key, command) else command

    def _point(self, page: Page, mouse: Mouse) -> None:
        if self.is_stale and mouse.kind != "move":  # what is under the mouse may have changed
            self.frame()
            self.is_stale = True
        command = self._mouse.command(mouse, self._canvas)
        if command and not page.ignores("click", command):
            is_deliberate = mouse.kind == "press" or not follower_at(self._canvas, *mouse[:2])
            self._obey(page, command, clears_message=is_deliberate)

    def _obey(self, page: Page, command: str | None, *, clears_message: bool = True) -> None:
        if command and (self._fits() or command == "back"):
            self.is_stale = True
            if clears_message:
                self._last_said, self.message, self._message_until = self.message, "", None
            if command == _FOLLOW_NEWS.command:
                if (news := self.news()) and news.follow:
                    self.pages[-1].interrupt()
                    news.follow()
            elif command == HELP.command and not self._help:
                self._help = HelpPage(page.help(), self.profile.config.bindings(page.game_class))
            else:
                self._help = None  # Each of its keys closes it.
                page.do(command)

    def confirms(self, warning: str) -> bool:
        """Whether the present command repeats one that got this warning. If not, give it."""
        if self._last_said != warning:
            self.say(warning)
        return self._last_said == warning

    @property
    def due_ms(self) -> int | None:
        """When to call `advance` even if no event has come."""
        return earliest(self.pages[-1].due_ms, self._message_until)

    def advance(self) -> None:
        """Let time pass. Call this before each frame."""
        now = self.clock()
        if self._message_until is not None and now >= self._message_until:
            self.message, self._message_until, self.is_stale = "", None, True
        if self.pages and (due := self.pages[-1].due_ms) is not None and now >= due:
            self.is_stale = True
            try:
                self.pages[-1].advance(now)
            except ArcadeError as problem:
                self.say(self.profile.worded(problem))
        if self.pages and not self._fits():
            self.pages[-1].interrupt()
        if unseen := self.profile.warnings[self._warnings_shown :]:
            self._warnings_shown += len(unseen)
            if self.pages and all(page.shows_warnings for page in self.pages):
                self.say(" ".join(unseen))

    def frame(self) -> Canvas:
        """Return the picture to show now."""
        self._canvas, self.is_stale = self.draw(), False
        return self._canvas

    def draw(self) -> Canvas:
        """Return the whole picture. Drawing changes nothing."""
        profile = self.profile
        colours = 0 if profile.theme == "mono" else self.colours
        canvas = Canvas(
            *self.size, Look(profile.ascii or self.needs_ascii, colours, profile.motion)
        )
        if not self._fits():
            _ask_for_room(canvas)
            return canvas
        self._draw_pages(canvas, len(self.pages) - 1)
        if self._help:
            self._help.draw(canvas)
        if self._progress is not None:
            widgets.progress_bar(canvas, self._progress)
        if self.message:
            widgets.message(canvas, self.message)
        self._draw_footer(canvas, self._help or self.pages[-1])
        return canvas

    def _fits(self) -> bool:
        return self.size[0] >= LEAST_WIDTH and self.size[1] >= LEAST_HEIGHT

    def _draw_pages(self, canvas: Canvas, top: int) -> None:
        if self.pages[top].is_overlay and top:
            self._draw_pages(canvas, top - 1)
            if self.pages[top].dims:
                widgets.dim(canvas)
            canvas.on_click(0, 0, canvas.width, canvas.height, "")  # shields what is beneath
        self.pages[top].draw(canvas)

    def _draw_footer(self, canvas: Canvas, page: Page) -> None:
        keymap, width = self.keymap(page), canvas.width
        if news := self.news():
            text = f" {_FOLLOW_NEWS.label} {news.text} " if news.follow else f" {news.text} "
            width -= text_width(text)
            canvas.text(width, canvas.height - 1, text, widgets.SELECTED)
            canvas.on_click(width, canvas.height - 1, canvas.width, 1, _FOLLOW_NEWS.command)
        if self._footer[0] != (keymap, width):
            self._footer = (keymap, width), widgets.footer(width, keymap.hints())
        canvas.paste(0, canvas.height - 1, self._footer[1])


def _ask_for_room(canvas: Canvas) -> None:
    sizes = f"Needs {LEAST_WIDTH}x{LEAST_HEIGHT}", f"Now {canvas.width}x{canvas.height}"
    for y, line in enumerate(["Window too small", *sizes], max(0, canvas.height // 2 - 2)):
        canvas.centre(y, line, widgets.HEADING)


class MouseTracker:
    """A drag belongs to the place where it began, until every button is up."""

    def __init__(self) -> None:
        self._held: set[Button | None] = set()
        self._followed_from: tuple[int, int] | None = None

    def command(self, mouse: Mouse, canvas: Canvas) -> str | None:
        """Return the command that the mouse sends on the canvas on show."""
        here = mouse.x, mouse.y
        if mouse.button is None or (mouse.kind == "press" and mouse.button in self._held):
            self._held.clear()  # a release was lost, perhaps outside the window
        if not self._held:
            self._followed_from = here if follower_at(canvas, *here) else None
        if mouse.kind == "press":
            self._held.add(mouse.button)
        elif mouse.kind == "release":
            self._held.discard(mouse.button)
        if self._followed_from:
            follower = follower_at(canvas, *self._followed_from)
            return follower(mouse) if follower else None
        # A click acts on release: tmux drops the press of a second button soon after a click.
        is_click = mouse.kind == "release"
        return canvas.click(*here, mouse.button) if is_click and mouse.button else None
