import pytest

from arcade import BadOption, Deal
from arcade.games import two_players

PAIR = ("Ann", "Bo")


def names(**options):
    return two_players.player_names(Deal(options, 1, {}, "Ann"))


def test_a_friend_has_a_name_of_their_own():
    assert names() == names(friend="Bo", **{"two-players": False}) == ("Ann",)
    assert names(friend="Bo", **{"two-players": True}) == PAIR
    assert names(friend="ann", **{"two-players": True}) == ("Ann", "ann 2")


def test_a_friends_name_is_short_plain_text():
    _, friend = two_players.two_player_options("")
    assert friend.parse("  Bo   Peep ") == "Bo Peep"
    assert "\x1b" not in friend.parse("Bo\x1b[2J")
    for name in (" ", "x" * 25):
        with pytest.raises(BadOption, match="1 to 24 characters"):
            friend.parse(name)


def test_only_a_round_for_two_has_a_second_players_actions():
    assert two_players.whose_action("2 Flap", PAIR) == (1, "flap")
    assert two_players.whose_action("flap", PAIR) == (0, "flap")
    assert two_players.whose_action("2 flap", ["Ann"]) == (0, "2 flap")


@pytest.mark.parametrize(
    ("merits", "verdict", "points"),
    [
        ([(2, 0), (1, 9)], "Ann wins!", {"Ann": 1, "Bo": 0}),
        ([(1, 0), (1, 9)], "Bo wins!", {"Ann": 0, "Bo": 1}),
        ([(1, 0), (1, 0)], "A draw", {"Ann": 0, "Bo": 0}),
    ],
)
def test_the_greater_merit_takes_the_point(merits, verdict, points):
    winner = two_players.winner_of(PAIR, merits)
    assert two_players.verdict_for(winner) == verdict
    assert two_players.points_for(PAIR, winner) == points
