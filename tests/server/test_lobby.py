from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.server.lobby import BATCH_MS, COUNTDOWN_MS, PATIENCE_MS, Lobby
from arcade.server.messages import MessageReader, encode


class Room:
    """A lobby, its clock, and what each visitor has been sent."""

    def __init__(self):
        self.now = 0
        self.sent = defaultdict(list)
        self.lobby = Lobby(self._send)

    def _send(self, names, message):
        for name in names:
            self.sent[name] += MessageReader().feed(encode(message))

    def tell(self, name, type, **details):
        self.lobby.receive(name, {"type": type, **details}, self.now)

    def enter(self, *names):
        for name in names:
            self.tell(name, "enter")

    def ready(self, *names):
        for name in names:
            self.tell(name, "ready", is_ready=True)

    def move(self, name, action, is_over=False):
        self.tell(name, "moves", entries=[[self.now, action]], is_over=is_over)

    def wait(self, ms):
        end = self.now + ms
        while (due := self.lobby.due_ms) is not None and due <= end:
            self.now = due
            self.lobby.advance(due)
        self.now = end

    def got(self, name, type):
        return [message for message in self.sent[name] if message["type"] == type]

    def out(self, name):
        return {who: why for moves in self.got(name, "moves") for who, why in moves["out"].items()}


@pytest.fixture
def room():
    return Room()


@pytest.fixture
def race(room):
    room.enter("Ada", "Ben", "Cy")
    room.ready("Ada", "Ben", "Cy")
    room.wait(COUNTDOWN_MS)
    return room


def test_everyone_sees_who_is_waiting(room):
    room.enter("Ada", "Ben")
    room.ready("Ben")
    assert room.got("Ada", "lobby")[-1]["waiting"] == {"Ada": False, "Ben": True}
    room.tell("Ben", "leave")
    assert room.got("Ada", "lobby")[-1]["waiting"] == {"Ada": False}


def test_one_player_is_no_race_and_sets_no_timer(room):
    room.enter("Ada", "Ben")
    room.ready("Ada")
    assert not room.got("Ada", "start")
    assert room.lobby.due_ms is None


def test_all_ready_start_on_one_seed_and_the_next_race_has_another(race):
    (start,) = race.got("Ada", "start")
    assert race.got("Ben", "start") == [start]
    assert start["names"] == ["Ada", "Ben", "Cy"]
    race.enter("Di", "Ed")
    assert race.got("Di", "lobby")[-1]["racing"] == ["Ada", "Ben", "Cy"]
    race.ready("Di", "Ed")
    (other,) = race.got("Di", "start")
    assert other["seed"] != start["seed"]
    assert other["race"] != start["race"]


def test_the_last_unready_player_leaving_starts_the_race(room):
    room.enter("Ada", "Ben", "Cy")
    room.ready("Ada", "Ben")
    room.tell("Cy", "leave")
    assert room.got("Ada", "start")[0]["names"] == ["Ada", "Ben"]


def test_an_idler_in_the_lobby_is_left_behind(room):
    room.enter("Ada", "Ben", "Cy")
    room.ready("Ada", "Ben")
    assert room.got("Cy", "lobby")[-1]["starts_in_ms"] == PATIENCE_MS
    room.wait(PATIENCE_MS - 1)
    assert not room.got("Ada", "start")
    room.wait(1)
    assert room.got("Ada", "start")[0]["names"] == ["Ada", "Ben"]
    assert not room.got("Cy", "start")
    assert room.got("Cy", "lobby")[-1]["starts_in_ms"] is None


def test_a_change_of_mind_stops_that_wait(room):
    room.enter("Ada", "Ben", "Cy")
    room.ready("Ada", "Ben")
    room.tell("Ben", "ready", is_ready=False)
    assert room.lobby.due_ms is None


def test_the_thirty_first_is_turned_away(room):
    room.enter(*(f"p{number}" for number in range(1, 32)))
    assert room.sent["p31"] == [{"type": "full"}]
    assert len(room.got("p30", "lobby")[-1]["waiting"]) == 30


def test_moves_reach_the_others_together_and_in_order(race):
    race.move("Ada", "flap")
    race.move("Ben", "tick 3")
    race.move("Ada", "tick 2")
    race.wait(BATCH_MS)
    (moves,) = race.got("Cy", "moves")
    assert moves["entries"] == {
        "Ada": [[3000, "flap"], [3000, "tick 2"]],
        "Ben": [[3000, "tick 3"]],
    }
    assert race.lobby.due_ms is None


def test_a_leaver_is_out_unless_they_had_finished(race):
    race.move("Ada", "solve otter", is_over=True)
    race.tell("Ada", "leave")
    race.tell("Ben", "leave")
    race.wait(BATCH_MS)
    assert race.out("Cy") == {"Ben": "left"}
    assert not race.got("Ben", "moves")


def test_thinking_is_free_until_someone_has_finished(race):
    race.wait(10 * PATIENCE_MS)
    race.move("Ada", "solve otter", is_over=True)
    race.wait(PATIENCE_MS - 1000)
    assert race.out("Ada") == {}
    race.move("Ben", "guess e")
    race.move("Cy", "tick 60")  # time passing is no sign of life
    race.wait(2000)
    assert race.out("Ada") == {"Cy": "idle"}
    race.move("Cy", "guess e")
    race.wait(BATCH_MS)
    assert race.got("Ada", "moves")[-1]["entries"] == {}


@given(st.lists(st.integers(0, 200)))
def test_messages_survive_any_split(cuts):
    messages = [{"type": "log", "text": "é\n\udc80"}, {"type": "leave"}] * 2
    data, reader = b"".join(map(encode, messages)), MessageReader()
    edges = [0, *sorted(cuts), 1000]
    pieces = [data[start:end] for start, end in zip(edges, edges[1:], strict=False)]  # noqa: RUF007
    assert [message for piece in pieces for message in reader.feed(piece)] == messages
