"""One visitor's stay, on the full screen or in plain lines: what they are asked, told and shown."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from arcade import BadOption, catalog, wrapped
from arcade.core.errors import ArcadeError
from arcade.lessons.lesson import is_lesson
from arcade.lines.streams import Lines
from arcade.lines.text_mode import COLUMNS
from arcade.menu import text_menu
from arcade.menu.daily import DailyPage
from arcade.menu.page import MenuPage
from arcade.menu.start import start_playing
from arcade.play.daily import latest_share_text
from arcade.play.kinds import Daily, FreePlay
from arcade.play.profile import Profile
from arcade.room.arena import USUAL_OPTIONS
from arcade.room.pages import ArenaPage, ContestPage
from arcade.room.presence import Presence
from arcade.room.race import gathering
from arcade.room.room import Member, Room
from arcade.room.text_race import TextRace, invite_in_text
from arcade.screen.app import App, News
from arcade.screen.loop import run_loop
from arcade.screen.play import PlayPage
from arcade.screen.prompt import PromptPage
from arcade.server import limits
from arcade.server.connection import Connection
from arcade.server.hosted import Request
from arcade.terminal.events import Screen


class Visit:
    """A visitor has a `screen`, `lines` or both."""

    def __init__(self, connection: Connection, request: Request, profile: Profile) -> None:
        self.connection, self.request, self.profile = connection, request, profile
        self.screen = None if request.is_text else connection.screen(profile.clock)
        self.lines = connection.lines()
        self.can_ask = bool(self.screen or (self.lines and self.lines.is_interactive))
        """A script cannot be asked, for its lines are moves."""
        self.first_pin: Callable[[], str | None] = lambda: None
        """Returns their PIN, if they may see it."""
        self._app: App | None = None
        self._unshown = ""
        """News that waits for their next app."""
        self._hiding_pin: asyncio.TimerHandle | None = None
        """Set while their PIN stands in the footer."""

    def _new_app(self) -> App:
        self._app = App(self.profile)
        self._app.on_wake = self.connection.wake
        if self._unshown:
            self._app.say(self._unshown)
        self._unshown = ""
        return self._app

    def ask(
        self, title: str, advice: str, suggestion: str = "", offers: Sequence[str] = ()
    ) -> str | None:
        """Return the line that they type, or None if they back out."""
        answers: list[str] = []
        if self.screen:
            app = self._new_app()
            app.open(PromptPage(app, title, advice, suggestion, answers.append, offers=offers))
            run_loop(app, self.screen)
        elif self.lines:
            self.lines.say("\n".join([title, *wrapped(", ".join(offers), COLUMNS), advice]))
            with suppress(EOFError):
                answers.append(self.lines.ask("> ").strip())
        return answers[0] if answers else None

    def tell(self, news: str) -> None:
        """Show something that must not be missed. A terminal keeps what comes before its screen."""
        if self._app and self._app.pages:
            self._app.say(news)
            self._app.wake()
            return
        self._unshown = news
        if self.lines:
            self.lines.say(news)

    def show_pin(self) -> None:
        """Tell them their PIN, or who can."""
        name = self.profile.player
        if pin := self.first_pin():
            self.tell(f"Your PIN is {pin}. Note it, to come back as {name}.")
            if self._hiding_pin:
                self._hiding_pin.cancel()
            self._hiding_pin = asyncio.get_running_loop().call_later(
                limits.PIN_SHOWN_S, self._hide_pin
            )
        else:
            self.tell(f"You are {name}. The host can tell you your PIN.")

    def _hide_pin(self) -> None:
        self._hiding_pin = None
        if self._app:
            self._app.wake()

    def _pin_in_footer(self, app: App) -> News | None:
        """Return their PIN for a while. After that, a browser with no menu needs a way to it."""
        if not (pin := self.first_pin()) or pin in app.message:
            return None
        if self._hiding_pin:
            return News(f"Your PIN: {pin}")
        has_other_way = self.lines or isinstance(app.pages[0], MenuPage)
        return None if has_other_way else News("PIN", self.show_pin)

    def play(self, room: Room) -> None:
        """Play until they leave. A dismissal raises `SystemExit`, once their round is saved."""
        request, lines = self.request, self.lines
        if request.action == "race" and not request.game_class and (race := gathering(room)):
            self.request = request._replace(game_class=race.game_class)
        member = Member(self.profile, self.connection.wake)
        room.enter(member)
        try:
            if self.screen and not (lines and self._is_dialog()):
                self._play_on_screen(self.screen, room, member)
            elif lines:
                self._play_in_lines(lines, room, member)
        finally:
            room.leave(member)

    def _is_dialog(self) -> bool:
        game_class, flags = self.request.game_class, self.request.flags
        if self.request.action != "play" or not game_class:
            return False
        return game_class.dialog(self.profile.options.of(game_class, flags)) is not None

    def _play_on_screen(self, screen: Screen, room: Room, member: Member) -> None:
        app, game_class = self._new_app(), self.request.game_class
        self._open_first_page(app, room, member)
        room_news = app.news
        app.news = lambda: room_news() or self._pin_in_footer(app)
        run_loop(app, screen)
        if self.request.action == "daily" and self.lines:
            games = [game_class] if game_class else self.profile.games()
            if text := latest_share_text(self.profile, games):
                self.lines.say(text)

    def _open_first_page(self, app: App, room: Room, member: Member) -> None:
        action, game_class, flags = self.request.action, self.request.game_class, self.request.flags
        if game_class and is_lesson(game_class, flags):  # A pupil at work gets no invitation.
            member.playing = "Lesson"
            start_playing(app, game_class, flags)
            return
        presence = Presence(app, room, member, self.show_pin)
        if game_class and action == "race":
            presence.race(game_class)
        elif game_class:
            if action == "daily" or not presence.enters_arena(game_class, flags):
                start_playing(app, game_class, flags, is_daily=action == "daily")
        elif action == "daily":
            app.open(DailyPage(app, app.profile.games()))
        else:
            app.open(MenuPage(app, presence))
            with suppress(ArcadeError):  # The menu will say why, if they choose that game.
                _open_bookmark(app, presence, self.connection.bookmark())
            self.connection.bookmark = partial(_bookmark_of, app)

    def _play_in_lines(self, lines: Lines, room: Room, member: Member) -> None:
        action, game_class, flags = self.request.action, self.request.game_class, self.request.flags
        lines.ascii = self.profile.ascii
        member.playing = game_class.title if game_class else "Text mode"
        if action == "race":
            if not game_class:
                raise BadOption("Nobody has proposed a race. Name a game, as in: race hangman")
            with suppress(EOFError):
                TextRace(room, member, game_class, lines).run(self.connection.sleep)
            return
        if lines.is_interactive and not (game_class and is_lesson(game_class, flags)):
            invite_in_text(room, member, lines)
        if game_class:
            text_menu.play_in_text(self.profile, game_class, flags, lines, action == "daily")
        elif action == "daily":
            text_menu.run_daily(self.profile, lines)
        else:
            text_menu.run(self.profile, lines)


def _bookmark_of(app: App) -> str:
    """Return the kind and game of a contest, or of a round that would be saved."""
    for page in app.pages:
        if isinstance(page, ContestPage):
            return f"{'arena' if isinstance(page, ArenaPage) else 'race'} {page.game_class.name}"
        if isinstance(page, PlayPage) and page.series.kind.is_saved and not page.game.is_over:
            kind = {FreePlay: "play", Daily: "daily"}.get(type(page.series.kind))
            return f"{kind} {page.game.name}" if kind else ""
    return ""


def _open_bookmark(app: App, presence: Presence, bookmark: str) -> None:
    match bookmark.split():
        case ["race", _] if race := presence.race_to_join():
            presence.join(race)
        case ["arena", name] if name in catalog.names():
            presence.enters_arena(catalog.find(name), USUAL_OPTIONS)
        case ["play" | "daily" as kind, name] if name in catalog.names():
            start_playing(app, catalog.find(name), {}, is_daily=kind == "daily")
