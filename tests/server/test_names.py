"""A name belongs to whoever first used it."""

import re
import shutil
from pathlib import Path

import asyncssh
import pytest

from arcade.core.errors import BadOption
from arcade.server.names import Names
from arcade.store.preferences import tidy_name
from arcade.store.store import Store
from tests.support.server import until


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def pin_of(server, name):
    return next(each["pin"] for each in server.arcade("visitors") if each["name"] == name)


def wrong(pin):
    return f"{(int(pin) + 1) % 10_000:04}"


@pytest.fixture
def names(tmp_path):
    return Names(Store(str(tmp_path), pytest.fail).players)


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
        assert first.text.endswith(f"PIN {pin_of(server, 'Sam')}")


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


def test_three_wrong_pins_are_free_and_then_guessing_takes_months(names, mocker):
    clock = mocker.patch("arcade.server.names.time").monotonic
    claim, clock.return_value, tries = names.grant("Ada"), 0, []
    while clock.return_value < 30 * 24 * 3600:
        with pytest.raises(BadOption) as refusal:
            names.check_pin(claim, wrong(claim.pin))
        if "Too many" in str(refusal.value):
            with pytest.raises(BadOption, match="Too many"):
                names.check_pin(claim, claim.pin)
            clock.return_value += 600
        else:
            tries.append(clock.return_value)
    assert tries[:5] == [0, 0, 0, 0, 600]
    assert len(tries) < 10_000 / 12
    assert names.is_proved(claim, claim.token, "")


def test_a_new_pin_ends_the_old_one_and_the_token_and_the_key(names):
    old = names.grant("Ada", "her key")
    assert names.holder_of(old.token) == "Ada"
    names.renew("ada")
    new = names.claim_on("Ada")
    assert names.holder_of(old.token) == names.holder_of("") == ""
    assert not any(names.is_proved(new, *each) for each in ((old.token, "her key"), ("", "")))
    with pytest.raises(BadOption):
        names.check_pin(new, old.pin)


@pytest.mark.parametrize("unseen", ["\u3164", "\u200d", "\u2800", "\ufe0f", " \uffa0\u034f"])
def test_what_cannot_be_seen_makes_no_new_name(names, unseen):
    names.grant("Ada")
    assert names.claim_on(tidy_name(f"ada{unseen}")).name == "Ada"
    with pytest.raises(BadOption, match="can be seen"):
        tidy_name(unseen)
