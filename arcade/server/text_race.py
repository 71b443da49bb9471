"""A live race in plain lines, for a game that waits for its player."""

from collections.abc import Callable
from contextlib import suppress

from arcade.core.deal import Json
from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.lines.streams import Lines
from arcade.lines.text_mode import TextMode
from arcade.play.history import Outcome
from arcade.play.profile import Profile
from arcade.server.live_race import LiveRace
from arcade.server.lobby import HURRY, LOBBY_FULL, PUT_OUT
from arcade.server.streams import VisitorStream


def race_in_text(
    profile: Profile,
    game_class: type[Game],
    flags: Options,
    stream: VisitorStream,
    lines: Lines,
    send: Callable[[Json], None],
) -> None:
    """Wait in the lobby, and run one race."""
    if game_class.real_time:
        raise BadOption(f"A race of {game_class.title} needs the full screen. Connect with ssh -t.")
    races: list[LiveRace] = []

    def hear(message: Json) -> None:
        match message["type"]:
            case "full":
                raise BadOption(LOBBY_FULL)
            case "lobby":
                names = (name + " (ready)" * ready for name, ready in message["waiting"].items())
                lines.say(f"In the lobby: {', '.join(names)}.")
            case "start":
                lines.say(f"The race starts in three seconds: {', '.join(message['names'])}.")
                races.append(LiveRace(profile, game_class, flags, message, send, text_mode=True))
            case "moves":
                races[0].receive(message)
            case "hurry":
                lines.say(HURRY)

    stream.on_message = hear
    send({"type": "enter", "game": game_class.name})
    with suppress(EOFError):
        lines.say("Press Enter when you are ready, or type quit.")
        if lines.read().strip().lower() == "quit":
            return
        send({"type": "ready", "is_ready": True})
        stream.wait_until(lambda: bool(races))
        while (left_ms := races[0].starts_ms - profile.clock()) > 0:
            stream.wait(left_ms / 1000)
        races[0].own.begin()
        _Conversation(races[0], stream, lines).run()


class _Conversation(TextMode):
    """Says how the rivals stand after each action, and ends on the placings."""

    def __init__(self, race: LiveRace, stream: VisitorStream, lines: Lines) -> None:
        super().__init__(race.series, lines)
        self._race = race
        self._stream = stream

    def _act(self, line: str) -> None:
        if self._race.gone:
            self._lines.say(PUT_OUT)
            self._place_everyone()
            raise EOFError
        super()._act(line)
        for rival in self._race.observe()["rivals"]:
            self._lines.say("{name}: {status}, score {score}.".format(**rival))

    def _report(self, outcome: Outcome) -> None:
        super()._report(outcome)
        self._place_everyone()

    def _place_everyone(self) -> None:
        race = self._race
        if race.still_racing:
            self._lines.say("Waiting for the others to finish.")
            self._stream.wait_until(lambda: not race.still_racing)
        for each in race.placings(race.own.game.player, race.gone):
            self._lines.say(f"{each.place}. {each.name}: {each.result}")
