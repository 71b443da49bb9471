"""Opens what a visitor has asked for: the menu, a game, the daily round or a race."""

import asyncio
from contextlib import suppress
from functools import partial

from arcade import catalog
from arcade.core.errors import ArcadeError, BadOption
from arcade.lessons.lesson import is_lesson
from arcade.lines.streams import Lines
from arcade.menu import text_menu
from arcade.menu.daily import DailyPage
from arcade.menu.page import MenuPage
from arcade.menu.start import start_playing
from arcade.play.daily import latest_share_text
from arcade.play.kinds import Daily, FreePlay
from arcade.room.arena import USUAL_OPTIONS
from arcade.room.pages import ArenaPage, ContestPage
from arcade.room.presence import Presence
from arcade.room.race import gathering
from arcade.room.room import Member, Room
from arcade.room.text_race import invite_in_text, race_in_text
from arcade.screen.app import App
from arcade.screen.loop import run_loop
from arcade.screen.play import PlayPage
from arcade.server.hosted import Hosted
from arcade.server.visit import Visit


def open_room(hosted: Hosted) -> Room:
    """Return the server's room. It has a timer only while something is due, so it can sleep."""
    clock, timer = hosted.host.clock, None
    room = Room(clock) if hosted.lesson else Room(clock, hosted.game_class, hosted.flags)

    def set_timer() -> None:
        nonlocal timer
        if timer:
            timer.cancel()
        if (due_ms := room.due_ms) is not None:
            timer = asyncio.get_running_loop().call_later((due_ms - clock()) / 1000, advance)

    def advance() -> None:
        try:
            room.advance(clock())
        finally:
            set_timer()

    room.on_due_changed = set_timer
    return room


def play(visit: Visit, room: Room) -> None:
    """Play until the visitor leaves. A dismissal raises `SystemExit`, once their round is saved."""
    request, member = visit.request, Member(visit.profile, visit.connection.wake)
    if request.action == "race" and not request.game_class and (race := gathering(room)):
        visit.request = request._replace(game_class=race.game_class)
    room.enter(member)
    try:
        if visit.screen and not (visit.lines and _is_dialog(visit)):
            app = visit.app()
            _open_first_page(app, visit, room, member)
            run_loop(app, visit.screen)
            if request.action == "daily" and visit.lines:
                _show_share_text(visit, visit.lines)
        elif visit.lines:
            _play_in_lines(visit, visit.lines, room, member)
    finally:
        room.leave(member)


def _is_dialog(visit: Visit) -> bool:
    request = visit.request
    if request.action != "play" or not (game_class := request.game_class):
        return False
    return game_class.dialog(visit.profile.options.of(game_class, request.flags)) is not None


def _open_first_page(app: App, visit: Visit, room: Room, member: Member) -> None:
    action, game_class, flags = visit.request[:3]
    if game_class and is_lesson(game_class, flags):  # A pupil at work gets no invitation.
        member.playing = "Lesson"
        start_playing(app, game_class, flags)
        return
    presence = Presence(app, room, member)
    if game_class and action == "race":
        presence.race(game_class)
    elif game_class:
        if action == "daily" or not presence.enters_arena(game_class, flags):
            start_playing(app, game_class, flags, is_daily=action == "daily")
    elif action == "daily":
        app.open(DailyPage(app, app.profile.games()))
    else:
        app.open(MenuPage(app, presence))
        _open_bookmark(app, presence, visit.connection.bookmark)
        visit.connection.keep_place(partial(_bookmark_of, app))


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
    kind, _, name = bookmark.partition(" ")
    if name in catalog.names():
        with suppress(ArcadeError):  # The menu will say why, if they choose that game.
            game_class = catalog.find(name)
            if kind == "race":
                presence.return_to_race(game_class)
            elif not (kind == "arena" and presence.enters_arena(game_class, USUAL_OPTIONS)):
                start_playing(app, game_class, {}, is_daily=kind == "daily")


def _show_share_text(visit: Visit, lines: Lines) -> None:
    profile, game_class = visit.profile, visit.request.game_class
    game_classes = [game_class] if game_class else profile.games()
    if text := latest_share_text(profile, game_classes):
        lines.say(text)


def _play_in_lines(visit: Visit, lines: Lines, room: Room, member: Member) -> None:
    profile, request = visit.profile, visit.request
    is_pupil = request.game_class and is_lesson(request.game_class, request.flags)
    member.playing = request.game_class.title if request.game_class else "Text mode"
    room.tell_menus()
    if lines.is_interactive and request.action != "race" and not is_pupil:
        invite_in_text(room, member, lines)
    if request.action == "race":
        if not request.game_class:
            raise BadOption("Nobody has proposed a race. Name a game, as in: race hangman")
        race_in_text(room, member, request.game_class, lines, partial(visit.connection.sleep, None))
    elif request.game_class:
        text_menu.play_in_text(
            profile, request.game_class, request.flags, lines, request.action == "daily"
        )
    elif request.action == "daily":
        text_menu.run_daily(profile, lines)
    else:
        text_menu.run(profile, lines)
