"""A live race in plain lines, for a game that waits for its player."""

from collections.abc import Callable
from weakref import WeakSet

from arcade import BadOption, Game, Refused, ordinal
from arcade.core.hooks import TEXT_MODE
from arcade.lines.streams import Lines
from arcade.play.race import verdict
from arcade.room.race import HAS_LOST, PUT_OUT, LiveRace, propose, races
from arcade.room.room import BROKEN, Member, Room
from arcade.room.view import terms


def invite_in_text(room: Room, member: Member, lines: Lines) -> None:
    """Tell a member once of each race that gathers, if it can be played in plain lines."""
    told: WeakSet[LiveRace] = WeakSet()

    def invite() -> None:
        for race in races(room):
            if race.is_open and race not in told and not race.game_class.real_time:
                told.add(race)
                command = f"race {race.game_class.name}"
                lines.say(f"\n{race.title} is gathering. To join, connect with: {command}")

    member.wake = invite
    invite()


class TextRace:
    """One race. News is printed as it comes, even while a line is awaited."""

    def __init__(self, room: Room, member: Member, game_class: type[Game], lines: Lines) -> None:
        if game_class.real_time:
            title = game_class.title
            raise BadOption(f"A race of {title} needs the full screen. Connect with ssh -t.")
        self._race = propose(room, member, game_class)
        self._member, self._racer, self._lines = member, self._race.racers[member.name], lines
        self._told = ""
        self._end_sleep, member.wake = member.wake, self._hear

    def run(self, sleep: Callable[[], None]) -> None:
        """Race, or raise `EOFError` if they quit. `sleep` returns when the member is woken."""
        race, game, say = self._race, self._racer.game, self._lines.say

        def wait_while(condition: Callable[[], bool]) -> None:
            while condition():
                if race.is_broken:
                    raise Refused(BROKEN)
                sleep()

        say("\n".join(filter(None, [f"{race.title}.", *terms(race)])))
        self._hear()
        say("Press Enter when you are ready, or type quit.")
        self._read()
        race.set_ready(self._member)
        wait_while(lambda: race.is_open)
        if self._racer.is_ready:
            self._play()
        else:
            say("The race has started without you.")
        if race.is_running:
            if game.is_over:
                say(HAS_LOST if race.is_hidden_from(self._member) else "You did it!")
            say("Waiting for the others to finish.")
            wait_while(lambda: race.is_running)
        if game.is_over:
            say("\n".join(game.results()))
        say(verdict(race.leaders(self._member)))
        for each in race.standings.values():
            say(f"{each.place}. {each.name}: {each.result}")

    def _play(self) -> None:
        game, say = self._racer.game, self._lines.say
        if game.timed:
            game.mark_unranked(TEXT_MODE)
        say(f"Type {game.known_actions()}; or quit.")
        while self._racer.is_racing:
            say(game.describe())
            line = self._read()
            try:
                self._race.act(self._member, line and game.expand(line))
            except Refused as refusal:
                say(str(refusal))
            for each in self._race.leaders(self._member):
                if not each.is_own:
                    say(f"{each.name}: {ordinal(each.place)}, {each.gone or each.game.status}.")

    def _read(self) -> str:
        line = self._lines.read().strip()
        if line.lower() == "quit":
            raise EOFError
        return line

    def _hear(self) -> None:
        race = self._race
        news = PUT_OUT if self._racer.gone == "idle" else race.news_for(self._member)
        if race.is_open:
            names = ", ".join(e.name + " (ready)" * e.is_ready for e in race.racers.values())
            state = "The race starts in three seconds" if race.is_counting_down else "Gathering"
            news = f"{state}: {names}."
        if news and news != self._told:
            self._lines.say(news)
        self._told = news
        self._end_sleep()
