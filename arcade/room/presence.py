"""A full-screen visitor in the room: the menu's panel, invitations, and the ways into a contest."""

from collections.abc import Callable, Sequence

from arcade import Canvas, Game, Ink, Key, Options, Style, catalog, inked, shortened
from arcade.core.canvas import PLAIN
from arcade.core.options import settle
from arcade.menu.page import MenuPage
from arcade.room.arena import USUAL_OPTIONS, asks_for_arena, enter_arena
from arcade.room.pages import ContestPage, show_contest
from arcade.room.race import LiveRace, gathering, propose, races, sees_invitations
from arcade.room.room import Member, Room
from arcade.room.view import with_wins
from arcade.screen import widgets
from arcade.screen.app import App, News
from arcade.screen.play import PlayPage

_JOIN = Key("room join", ("j",), "")
_WATCH = Key("room watch", ("v",), "")
_PROPOSE = Key("room race", ("g",), "")
_NAME = Key("room name", ("n",), "")
_BOLD = Style(bold=True)


class Presence:
    """Keeps a member in step with their app's pages. It is the menu's `Panel`."""

    def __init__(self, app: App, room: Room, member: Member, show_pin: Callable[[], None]) -> None:
        self._app, self._room, self._show_pin = app, room, show_pin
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
        if is_on_menu or (contest and contest.is_over) or not sees_invitations(member):
            return None
        invitations = (each for each in races(self._room) if each.is_open and each is not contest)
        race = next(invitations, None)
        return News(f"join {race.title}", lambda: self.join(race)) if race else None

    def race(self, game_class: type[Game], options: Options | None = None) -> None:
        """Propose a race of a game, or join the one that is gathering."""
        propose(self._room, self.member, game_class, options)
        show_contest(self._app, self.member)

    def join(self, race: LiveRace) -> None:
        """Enter a race, or watch it if it has started."""
        self._room.join(self.member, race)
        show_contest(self._app, self.member)

    def enters_arena(self, game_class: type[Game], options: Options) -> bool:
        if is_asked := asks_for_arena(game_class, options):
            enter_arena(self._room, self.member, game_class)
            show_contest(self._app, self.member)
        return is_asked

    def race_to_join(self) -> LiveRace | None:
        """Return a race in which their round waits for them, or else one that is gathering."""
        own = (each for each in races(self._room) if each.waits_for(self.member.name))
        return next(own, None) or gathering(self._room)

    def _race_to_watch(self) -> LiveRace | None:
        return next((each for each in races(self._room) if each.is_running), None)

    def active_keys(self) -> Sequence[Key]:
        """At the host's keyboard, N is the menu's own key, which changes the name."""
        return (_JOIN, _WATCH, _PROPOSE, *([] if self._app.profile.players else [_NAME]))

    def do(self, command: str, game_class: type[Game], options: Options) -> None:
        if command == _NAME.command:
            self._show_pin()
        elif command == _PROPOSE.command:
            if not self.enters_arena(game_class, options):
                self.race(game_class, settle(game_class.options, options))
        elif command == _WATCH.command:
            if race := self._race_to_watch():
                self.join(race)
        elif race := self.race_to_join():
            self.join(race)
        else:
            self.enters_arena(catalog.find("nibbler"), USUAL_OPTIONS)

    def draw(self, canvas: Canvas, game_class: type[Game], options: Options) -> None:
        rows = self._rows_of_names(canvas.width - len(" +300"), canvas.height - 1)
        for y, row in enumerate(rows, canvas.height - 1 - len(rows)):
            canvas.put((canvas.width - len(row)) // 2, y, row)
        to_join = self.race_to_join()
        is_offered = asks_for_arena(game_class, options) or gathering(self._room, game_class)
        offers = {
            _JOIN: f"join {to_join.title}" if to_join else "enter the arena",
            _WATCH: "watch a race" if self._race_to_watch() else "",
            _PROPOSE: "" if is_offered else f"race {game_class.title}",
            _NAME: "" if self._app.profile.players else shortened(self.member.name, 12),
        }
        _draw_offers(canvas, offers, _JOIN if to_join else None)

    def _rows_of_names(self, width: int, most: int) -> list[list[Ink]]:
        """Lay out everyone's name and wins, grouped by what they are doing."""
        wins = self._room.wins
        others = [(each.doing, each.name) for each in self._room.members if each is not self.member]
        you = with_wins("You", wins[self.member.name])
        rows, group = [[*inked("Here: ", widgets.MUTED), *inked(you, _BOLD)]], ""
        for number, (doing, name) in enumerate(sorted(others)):
            before, group = ", " if doing == group else f"   {doing}: ", doing
            label = inked(with_wins(name, wins[name]), _BOLD)
            if len(rows[-1]) + len(before) + len(label) > width:
                if len(rows) == most:
                    rows[-1] += inked(f" +{len(others) - number}", widgets.MUTED)
                    break
                rows.append([])
                before = f"{doing or 'Here'}: "
            rows[-1] += inked(before, widgets.MUTED) + label
        return rows


def _draw_offers(canvas: Canvas, offers: dict[Key, str], lit: Key | None) -> None:
    """Draw in the last row as many keys as fit, of those that have words."""
    row, x = Canvas(canvas.width, 1), 0
    for key, words in offers.items():
        letter, plain = (widgets.SELECTED,) * 2 if key is lit else (widgets.HEADING, PLAIN)
        cells = inked(f" {key.keys[0].upper()}", letter) + inked(f" {words} ", plain)
        if words and x + len(cells) <= row.width:
            row.put(x, 0, cells)
            row.on_click(x, 0, len(cells), 1, key.command)
            x += len(cells) + 1
    canvas.paste((canvas.width - x + 1) // 2, canvas.height - 1, row)
