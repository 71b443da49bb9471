"""A full-screen visitor in the room: the menu's panel, invitations, and the ways into a contest."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import catalog
from arcade.core.canvas import PLAIN, Canvas
from arcade.core.game import Game
from arcade.core.keys import Key
from arcade.core.options import Options, settle
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width
from arcade.menu.page import MenuPage
from arcade.room.arena import USUAL_OPTIONS, SharedArena, asks_for_arena, enter_arena
from arcade.room.pages import ContestPage, show_contest
from arcade.room.race import LiveRace, gathering, gatherings, propose
from arcade.room.room import Contest, Member, Room
from arcade.room.view import stars
from arcade.screen import widgets
from arcade.screen.app import App, News
from arcade.screen.play import PlayPage

_JOIN = Key("room join", ("j",), "join the others")
_WATCH = Key("room watch", ("v",), "watch a race")
_PROPOSE = Key("room race", ("g",), "propose a race")
_NAME = Style(Role.TEXT, bold=True)


class _Entry(NamedTuple):
    """A name in the panel, the words before it, and what a click on it does."""

    before: str
    name: str = ""
    command: str = ""


class Presence:
    """Keeps a member in step with their app's pages. It is the menu's `Panel`."""

    def __init__(self, app: App, room: Room, member: Member) -> None:
        self._app, self._room = app, room
        self.member = member
        member.wake, member.can_be_invited = app.wake, True
        app.news, app.on_turn_page = self._news, self._follow_pages

    def _follow_pages(self) -> None:
        pages, member = self._app.pages, self.member
        if not any(isinstance(page, ContestPage) for page in pages):
            self._room.withdraw(member)
        games = (page.game_class for page in pages if isinstance(page, PlayPage))
        playing = next((each.title for each in games if each), "")
        if playing != member.playing:
            member.playing = playing
            self._room.tell_menus()

    def _news(self) -> News | None:
        """Invite everyone but those who are racing, and those whose menu or podium does it."""
        member, contest = self.member, self.member.contest
        if contest and (news := contest.news_for(member)):
            return News(news)
        is_on_menu = isinstance(self._app.pages[-1], MenuPage)
        if is_on_menu or member.is_racing or (contest and contest.is_over):
            return None
        race = next((each for each in gatherings(self._room) if each is not contest), None)
        return News(f"join {race.title}", lambda: self._join(race)) if race else None

    # Ways in

    def race(self, game_class: type[Game], options: Options | None = None) -> None:
        """Propose a race of a game, or join the one that is gathering."""
        propose(self._room, self.member, game_class, options)
        show_contest(self._app, self.member)

    def return_to_race(self, game_class: type[Game]) -> None:
        """Go back to a race of a game after a dropped connection, if it is still there."""
        races = (each for each in reversed(self._room.contests) if isinstance(each, LiveRace))
        going = [each for each in races if each.game_class is game_class and not each.is_over]
        if own := [each for each in going if each.racer_called(self.member.name)] or going:
            self._join(own[0])
        else:
            self._app.say("The race has ended while you were away.")

    def enters_arena(self, game_class: type[Game], options: Options) -> bool:
        if is_asked := asks_for_arena(game_class, options):
            enter_arena(self._room, self.member, game_class)
            show_contest(self._app, self.member)
        return is_asked

    def _join(self, contest: Contest) -> None:
        self._room.join(self.member, contest)
        show_contest(self._app, self.member)

    def _to_join(self) -> Contest | None:
        """Return a race that is gathering, or else the arena."""
        arenas = (each for each in self._room.contests if each.is_open)
        return gathering(self._room) or next(arenas, None)

    def _to_watch(self) -> Contest | None:
        """Return the newest race that is running."""
        contests = reversed(self._room.contests)
        return next((each for each in contests if not (each.is_open or each.is_over)), None)

    # The panel

    def active_keys(self) -> Sequence[Key]:
        return (_JOIN, _WATCH, _PROPOSE)

    def do(self, command: str, game_class: type[Game], options: Options) -> None:
        if command == _PROPOSE.command:
            if not self.enters_arena(game_class, options):
                self.race(game_class, settle(game_class.options, options))
        elif command == _JOIN.command and (contest := self._to_join() or self._to_watch()):
            self._join(contest)
        elif command == _JOIN.command:
            self.enters_arena(catalog.find("nibbler"), USUAL_OPTIONS)
        elif command == _WATCH.command and (contest := self._to_watch()):
            self._join(contest)
        else:  # a click on a name
            clicked = (each for each in self._room.members if command == f"room visit {each.name}")
            if contest := next((each.contest for each in clicked), None):
                self._join(contest)

    def draw(self, canvas: Canvas, game_class: type[Game], options: Options) -> None:
        rows = self._rows_of_names(canvas.width, canvas.height - 1)
        for y, row in enumerate(rows, canvas.height - 1 - len(rows)):
            x = (canvas.width - _width_of(row)) // 2
            for before, name, command in row:
                start = canvas.text(x, y, before, widgets.MUTED)
                x = canvas.text(start, y, name, _NAME)
                canvas.on_click(start, y, x - start, 1, command)
        self._draw_offers(canvas, game_class, options)

    def _rows_of_names(self, width: int, most: int) -> list[list[_Entry]]:
        """Lay out everyone's name and wins, grouped by what they are doing."""
        wins, own = self._room.wins, self.member
        others = sorted((each for each in self._room.members if each is not own), key=_doing)
        rows = [[_Entry("Here: ", "You" + stars(wins[own.name]))]]
        doing = ""
        for number, each in enumerate(others):
            before, doing = ", " if _doing(each) == doing else f"   {_doing(each)}: ", _doing(each)
            name = shortened(each.name, 12) + stars(wins[each.name])
            entry = _Entry(before, name, f"room visit {each.name}")
            if _width_of([*rows[-1], entry]) > width - len(" +100"):
                if len(rows) == most:
                    rows[-1].append(_Entry(f" +{len(others) - number}"))
                    break
                rows.append([])
                entry = entry._replace(before=f"{doing or 'Here'}: ")
            rows[-1].append(entry)
        if not others:
            rows[0].append(_Entry(", and nobody else yet"))
        return rows

    def _draw_offers(self, canvas: Canvas, game_class: type[Game], options: Options) -> None:
        to_join, to_watch, y = self._to_join(), self._to_watch(), canvas.height - 1
        offers = [(_JOIN, f" join {to_join.title} ", True)] if to_join else []
        if to_watch:
            offers.append(
                (_WATCH, " watch ", False)
                if to_join
                else (_JOIN, f" watch {to_watch.title} ", False)
            )
        offers = offers or [(_JOIN, " enter the arena ", False)]
        if not asks_for_arena(game_class, options):
            offers.append((_PROPOSE, f" race {game_class.title} ", False))
        x = (canvas.width - sum(text_width(text) + 3 for _, text, _ in offers)) // 2
        for key, text, is_lit in offers:
            letter, words = (widgets.SELECTED,) * 2 if is_lit else (widgets.HEADING, PLAIN)
            end = canvas.text(canvas.text(x, y, f" {key.keys[0].upper()}", letter), y, text, words)
            canvas.on_click(x, y, end - x, 1, key.command)
            x = end + 1


def _doing(member: Member) -> str:
    """Word what someone is doing, which is nothing in the menu."""
    match member.contest:
        case SharedArena():
            return "Arena"
        case LiveRace() as race if race.is_open:
            return "Waiting to race"
        case LiveRace() as race if race.is_over:
            return "Podium"
        case LiveRace() as race:
            return f"{race.game_class.title} race" if member in race.racers else "Watching"
    return member.playing


def _width_of(row: Sequence[_Entry]) -> int:
    return sum(text_width(entry.before + entry.name) for entry in row)
