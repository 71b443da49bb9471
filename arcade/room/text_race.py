"""A live race in plain lines, for a game that waits for its player."""

from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from arcade.core.errors import BadOption, Refused
from arcade.core.game import Game
from arcade.core.hooks import TEXT_MODE
from arcade.core.text import ordinal
from arcade.lines.streams import Lines
from arcade.play.race import verdict
from arcade.room.race import HAS_LOST, PUT_OUT, LiveRace, gatherings, propose
from arcade.room.room import BROKEN, Member, Room
from arcade.room.view import terms


def invite_in_text(room: Room, member: Member, lines: Lines) -> None:
    """Tell a member once of each race that gathers, if it can be played in plain lines."""
    told: WeakSet[LiveRace] = WeakSet()

    def invite() -> None:
        for race in gatherings(room):
            if race not in told and not race.game_class.real_time:
                told.add(race)
                command = f"race {race.game_class.name}"
                lines.say(f"\n{race.title} is gathering. To join, connect with: {command}")

    member.wake = invite
    invite()


def race_in_text(
    room: Room, member: Member, game_class: type[Game], lines: Lines, sleep: Callable[[], None]
) -> None:
    """Run one race. `sleep` returns when the member has been woken."""
    if game_class.real_time:
        raise BadOption(f"A race of {game_class.title} needs the full screen. Connect with ssh -t.")
    with suppress(EOFError):
        _TextRace(propose(room, member, game_class), member, lines, sleep).run()


class _TextRace:
    """The conversation. News is printed as it comes, even while a line is awaited."""

    def __init__(
        self, race: LiveRace, member: Member, lines: Lines, sleep: Callable[[], None]
    ) -> None:
        self._race, self._member, self._lines, self._sleep = race, member, lines, sleep
        self._racer = race.racers[member]
        self._told = ""
        self._end_sleep, member.wake = member.wake, self._hear

    def run(self) -> None:
        race, say = self._race, self._lines.say
        say("\n".join(filter(None, [f"{race.title}.", *terms(race)])))
        self._hear()
        say("Press Enter when you are ready, or type quit.")
        self._read()
        race.set_ready(self._member)
        self._wait_until(lambda: not race.is_open)
        if self._member in race.racers:
            self._play()
        else:
            say("The race has started without you.")
        if not race.is_over:
            if self._racer.game.is_over:
                say(HAS_LOST if race.is_hidden_from(self._member) else "You did it!")
            say("Waiting for the others to finish.")
            self._wait_until(lambda: race.is_over)
        if self._racer.game.is_over:
            say("\n".join(self._racer.game.results()))
        say(verdict(race.leaders(self._member, len(race.standings))))
        for each in race.standings:
            say(f"{each.place}. {each.name}: {each.result}")

    def _play(self) -> None:
        racer, game, say = self._racer, self._racer.game, self._lines.say
        if game.timed:
            game.mark_unranked(TEXT_MODE)
        say(f"Type {game.known_actions()}; or quit.")
        while racer.is_racing:
            say(game.describe())
            line = self._read()
            try:
                self._race.act(self._member, line and game.expand(line))
            except Refused as refusal:
                say(str(refusal))
            for each in self._race.leaders(self._member, len(self._race.standings)):
                if not each.is_own:
                    say(f"{each.name}: {ordinal(each.place)}, {each.gone or each.game.status}.")

    def _read(self) -> str:
        line = self._lines.read().strip()
        if line.lower() == "quit":
            raise EOFError
        return line

    def _wait_until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._race.is_broken:
                raise Refused(BROKEN)
            self._sleep()

    def _hear(self) -> None:
        if (news := self._news()) != self._told:
            self._told = news
            if news:
                self._lines.say(news)
        self._end_sleep()

    def _news(self) -> str:
        race, racer = self._race, self._racer
        if race.is_open:
            names = ", ".join(e.name + " (ready)" * e.is_ready for e in race.racers.values())
            is_near = race.is_counting_down
            return f"{'The race starts in three seconds' if is_near else 'Gathering'}: {names}."
        if racer.gone == "idle":
            return PUT_OUT
        return race.news_for(self._member)
