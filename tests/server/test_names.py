"""A name belongs to whoever first used it."""

import re
import shutil
from pathlib import Path
from unittest import mock

import asyncssh
import pytest

from arcade.core.errors import BadOption, Refused
from arcade.server.door import Door
from arcade.store.store import Store
from tests.support.server import until


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def pin_of(server, name):
    return next(each["pin"] for each in server.arcade("visitors") if each["name"] == name)


def wrong(pin):
    return f"{(int(pin) + 1) % 10_000:04}"


@pytest.fixture
def door(tmp_path):
    hosted = mock.Mock(lesson=None, roster=[])
    hosted.host.store = Store(str(tmp_path), pytest.fail)
    return Door(hosted, mock.Mock())


def test_a_script_needs_the_pin_and_changes_nothing_without_it(server):
    first = server.run("Owner", "sprint", "step\n")
    pin = pin_of(server, "Owner")
    assert first.stdout.startswith(f"Your PIN is {pin}.")
    for command in ("sprint", f"sprint --pin {wrong(pin)}"):
        refused = server.run("owner", command, f"{pin}\nnew\nlose\n", is_owner=False)
        assert (refused.exit_status, refused.stdout) == (1, "")
        assert "PIN" in refused.stderr
    again = server.run("OWNER", f"sprint --pin {pin}", "continue\n").stdout
    assert ("steps: 1" in again, pin in again.partition("seed")[0]) == (True, False)


@pytest.mark.parametrize("command", ["sprint", "sprint --text"])
def test_a_terminal_is_asked_for_the_pin(server, command):
    name = f"Asked {len(command)}"
    server.run(name, "sprint", "step\n")
    with server.visit(name, command, is_owner=False) as visitor:
        visitor.wait_for(f"The name {name} is taken")
        visitor.press(wrong(pin_of(server, name)), "enter")
        visitor.wait_for("That is not the PIN")
        visitor.press(pin_of(server, name), "enter")
        visitor.wait_for("saved round")


def test_a_second_sam_chooses_another_name_and_the_first_plays_on(server):
    with server.visit("Sam", "sprint") as first:
        first.wait_for("Your PIN is")
        with server.visit("Sam", "sprint", is_owner=False) as second:
            second.wait_for("is taken")
            second.press("esc")
            second.wait_for("What is your name?")
            second.press("Sam ש2", "enter")
            second.wait_for("to come back as Sam ש2")
        first.press("s")
        first.wait_for("1 steps")
        assert first.text.endswith(f"Your PIN: {pin_of(server, 'Sam')}")


def test_the_maker_of_a_name_can_call_its_pin_up_again(server):
    with server.visit("Maker") as maker:
        maker.wait_for("Your PIN is")
    with server.visit("Maker") as maker:
        maker.wait_for("N Maker")
        assert "PIN" not in maker.text
        maker.press("n")
        maker.wait_for(f"Your PIN is {pin_of(server, 'Maker')}")


def test_the_hosts_unnamed_player_is_never_free(server):
    assert "is taken" in server.run("Player").stderr


def test_every_name_of_an_earlier_release_gets_a_pin_that_only_the_host_sees(serve, tmp_path):
    (tmp_path / "data" / "arcade").mkdir(parents=True)
    sample = Path(__file__).parents[1] / "samples" / "store-2.db"
    shutil.copyfile(sample, tmp_path / "data" / "arcade" / "arcade.db")
    with serve() as server:
        known = server.arcade("visitors")
        assert all(re.fullmatch(r"\d{4}", each["pin"]) for each in known)
        assert server.arcade("visitors") == known
        name, pin = known[0].values()
        assert server.run(name).exit_status == 1
        ran = server.run(name, f"--pin {pin}")
        assert (ran.exit_status, "PIN" in ran.stdout) == (0, False)
        with server.visit(name, f"--pin {pin}") as owner:
            owner.press("n")
            owner.wait_for("The host can tell you your PIN")


def test_on_an_open_server_a_key_stands_in_for_the_pin(serve):
    ada, ben, others = new_key(), new_key(), [new_key() for _ in range(8)]
    with serve("--open") as server:
        assert server.hello["code"] is None
        server.run("Ada", "sprint", "step\n", keys=[ada])
        assert server.run("ADA", keys=others, is_owner=False).exit_status == 1
        assert (
            "saved round" in server.run("Ada", "sprint", keys=[*others, ada], is_owner=False).stdout
        )
        assert "Not ranked" not in server.ssh("Ben", "sprint", typed="win\n", code="").stdout
        assert server.run("Ben", keys=[ben], is_owner=False).exit_status == 1
        assert server.run("Ben", keys=[ben]).exit_status == 0
        assert server.run("Ben", keys=[ben], is_owner=False).exit_status == 0


def test_asking_about_a_key_without_holding_it_proves_nothing(serve, tmp_path):
    (key := new_key()).write_public_key(tmp_path / "id.pub")
    with serve("--open") as server:
        server.run("Ada", keys=[key])
        ran = server.ssh("Ada", "--pin", "none", options=["-i", str(tmp_path / "id.pub")])
        assert ran.returncode == 1
        until(lambda: server.events("'Ada'") == ["was refused"])


def test_three_wrong_pins_are_free_and_then_guessing_takes_months(door, mocker):
    clock = mocker.patch("arcade.server.door.time").monotonic
    claim, clock.return_value, tries = door.players.claim("Ada"), 0, []
    while clock.return_value < 30 * 24 * 3600:
        if "Too many" in door.fault_in_pin("Ada", wrong(claim.pin)):
            assert "Too many" in door.fault_in_pin("Ada", claim.pin)
            clock.return_value += 600
        else:
            tries.append(clock.return_value)
    assert tries[:5] == [0, 0, 0, 0, 600]
    assert len(tries) < 10_000 / 12
    assert door.identify(arrival("Ada", token=claim.token)) == ("Ada", False)
    door.fault_in_pin("Ada", wrong(claim.pin))
    door.renew("ADA")  # as a roster may spell it
    assert not door.fault_in_pin("Ada", door.players.claim("Ada").pin)


def arrival(name, token="", key="", pin=""):
    """Return the visit of someone who cannot be asked anything."""
    visit = mock.Mock(can_ask=False, request=mock.Mock(pin=pin))
    visit.connection.configure_mock(name=name, token=token, key=key)
    return visit


def test_a_new_pin_ends_the_old_one_and_the_token_and_the_key(door):
    old = door.players.claim("Ada", "her key")
    proofs = [{"token": old.token}, {"key": old.key}, {"pin": old.pin}]
    assert all(door.identify(arrival("ada", **proof)) == ("Ada", False) for proof in proofs)
    door.renew("ada")
    for proof in [*proofs, {}]:
        with pytest.raises(Refused, match="PIN"):
            door.identify(arrival("Ada", **proof))


def test_a_pin_in_the_command_is_tried_on_one_name_only(door):
    door.players.claim("Ada")
    pin = door.players.claim("Ben").pin
    door.fault_in_pin = mock.Mock(return_value="That is not the PIN.")
    visit = arrival("Ada", pin=pin)
    visit.can_ask, visit.connection.is_let_in = True, False
    visit.ask.side_effect = [None, "Ben", None, "", "Cy"]
    assert door.identify(visit) == ("Cy", True)
    door.fault_in_pin.assert_called_once_with("Ada", pin)


def test_one_who_is_removed_stays_out_under_any_name(door):
    token = door.players.claim("Ada").token
    door.set_removed("ada", True)
    for name in ("Ada", "Eve"):
        with pytest.raises(Refused, match="removed"):
            door.identify(arrival(name, token=token))


@pytest.mark.parametrize("unseen", ["\u3164", "\u200d", "\u2800", "\ufe0f", " \uffa0\u034f"])
def test_what_cannot_be_seen_makes_no_new_name(door, unseen):
    claim = door.players.claim("Ada")
    assert door.look_up(f"ada{unseen}") == ("Ada", claim)
    with pytest.raises(BadOption, match="can be seen"):
        door.look_up(unseen)
