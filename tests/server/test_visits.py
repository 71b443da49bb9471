import asyncio
import os
import re
import resource
import signal
import sys
import time

import pytest

from tests.support.server import finished, until


def saved_steps(server, name):
    return int(re.search(r"steps: (\d+)", server.run(name, "sprint", "continue\n").stdout)[1])


def step(visitor, times=1):
    visitor.press("s" * times)
    visitor.wait_for(f" {times} steps")


def test_openssh_plays_from_the_menu_and_gets_its_terminal_back(server):
    with server.ssh_terminal("Ada") as ada:
        ada.wait_for("Minesweeper")
        ada.press("enter")
        ada.wait_for("HANGMAN")
        ada.resize(60, 20)
        ada.wait_for("Now 60x20")
        ada.press("\x03")
        assert ada.wait_for_exit() == 130
        assert ada.is_as_it_was()
    until(lambda: server.events("Ada") == ["joined", "left"])


def test_openssh_without_a_terminal_gets_text_mode(server):
    ran = server.ssh("Pipe", typed="sprint\nstep\nwin\nquit\nquit\n")
    assert ran.returncode == 0
    assert "steps: 1" in ran.stdout
    assert "\x1b" not in ran.stdout
    assert [row["score"] for row in server.arcade("scores") if row["name"] == "Pipe"] == [1]


def test_openssh_is_refused_a_wrong_code(server):
    ran = server.ssh("Wrong", code="wrong", options=["-oNumberOfPasswordPrompts=1"])
    assert ran.returncode == 255
    assert "Permission denied" in ran.stderr


@pytest.mark.parametrize(("term", "command"), [("dumb", "sprint"), ("xterm", "sprint --text")])
def test_text_mode_on_a_terminal_echoes_and_edits(server, term, command):
    with server.visit(f"Text {term}", command, term=term) as visitor:
        visitor.wait_for(">")
        visitor.press("stx\x7fep", "enter")
        visitor.wait_for("> step\nsteps: 1")
        visitor.press("\x04")
        assert visitor.wait_for_exit() == 0


def test_a_line_takes_whole_characters_and_no_escape_sequence(server):
    with server.visit("Editor", "sprint --text") as visitor:
        visitor.wait_for(">")
        visitor.call(visitor.channel.write, b"oops\x15s\xe4\xb8")
        visitor.wait_for("> s")
        visitor.call(visitor.channel.write, b"\xad\x7f\x1b[A\x07tep\r\n")
        visitor.wait_for("> step\nsteps: 1")
        assert "中\b \b\b \btep\r\n".encode() in visitor.output


def test_a_dropped_connection_saves_the_round_for_that_name_alone(server):
    with server.visit("Drop", "sprint") as visitor:
        step(visitor, 3)
    assert saved_steps(server, "drop") == 3
    assert "saved round" not in server.run("Other", "sprint").stdout


def test_a_second_connection_replaces_the_first_which_is_saved_and_told_why(server):
    with server.visit("Twin", "sprint") as first:
        step(first, 2)
        assert saved_steps(server, "TWIN") == 2
        first.wait_for_exit()
        assert first.is_restored()
        assert "Another connection has joined as Twin" in first.text
        assert "\nAny round that you had begun is saved, except a race or a retry." in first.text


def test_the_text_menu_names_no_command_that_a_visitor_cannot_run(server):
    with server.visit("Chooser", "--text") as visitor:
        visitor.press("chess", "enter")
        visitor.wait_for("There is no game 'chess'. Type help to see them all.")
        visitor.press("flapy", "enter")
        visitor.wait_for("Did you mean flappy?")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_closing_the_server_saves_everyone_and_restores_their_terminals(serve, number):
    with serve() as server, server.ssh_terminal("Ada", "sprint") as ada:
        with server.visit("Ben", "sprint --text") as ben:
            ada.wait_for("0 steps")
            server.note_pin("Ada", ada.text)
            step(ada, 2)
            ben.press("step", "enter")
            ben.wait_for("steps: 1")
            assert server.stop(number) == 128 + number
            assert ada.wait_for_exit() == ben.wait_for_exit() == 0
        assert ada.is_as_it_was()
        assert "The host has closed the arcade" in ada.text
        assert server.errors == ""
    with serve() as server:
        assert [saved_steps(server, name) for name in ("Ada", "Ben")] == [2, 1]


def test_a_hosted_game_takes_the_hosts_options_and_no_others(serve):
    with serve("minesweeper", "--size", "7x5", "--most", "3") as server:
        assert "7x5" in server.run("Ada").stdout
        assert "7x5" in server.run("Ada", "mines --ascii").stdout
        for command in ("hangman", "daily", "minesweeper --size 9x9", "--seed 1"):
            assert server.run("Ada", command).exit_status == 2


def test_the_daily_round_is_the_servers_own(serve, server):
    def seed(played):
        return re.search(r"seed: (\d+)", played.stdout)[1]

    ours = seed(server.run("Day", "daily sprint"))
    assert seed(server.run("Night", "daily sprint")) == ours
    assert str(server.arcade("daily", "sprint")["seed"]) != ours
    with serve() as another:
        assert seed(another.run("Day", "daily sprint")) != ours


def test_each_visitor_is_dealt_a_round_of_their_own(server):
    deals = {re.search(r"seed: \d+", server.run(name, "sprint").stdout)[0] for name in "XYZ"}
    assert len(deals) == 3


def test_a_dailys_replay_opens_only_after_your_own_try(server):
    def watch_the_best(visitor):
        visitor.wait_for("Hangman")
        visitor.press("c")
        visitor.wait_for("←→ game  ")
        visitor.press("left")
        visitor.wait_for("Early")
        visitor.press("1")

    server.run("Early", "daily sprint", "step\nwin\n")
    with server.visit("Late") as late:
        watch_the_best(late)
        late.wait_for("That is the daily round")
        assert b"steps" not in late.output
    with server.visit("Late", "daily sprint") as late:
        late.wait_for("0 steps")
        late.press("l", "q")
        late.wait_for_exit()
        assert "Sprint: lost" in late.text
    with server.visit("Late") as late:
        watch_the_best(late)
        late.wait_for("steps")


def test_a_secret_line_is_not_echoed(server):
    with server.visit("Hider", "hangman --two-players --text") as visitor:
        visitor.wait_for("(hidden)")
        visitor.press("zebrs\x7fa", "enter")
        visitor.wait_for("_ _ _ _ _")
        assert b"zebr" not in visitor.output


def test_a_long_script_takes_turns_with_the_others(server):
    async def first_to_end():
        async with await server.connect("Long") as long, await server.connect("Short") as short:
            script = await long.create_process("sprint", input="step\n" * 10_000)
            await script.stdout.readline()
            await short.run("sprint", input="step\n")
            return script.exit_status

    assert finished(first_to_end()) is None


def test_a_crowd_that_starts_the_daily_round_together_is_all_ranked(server):
    async def play(name):
        async with await server.connect(name) as ssh:
            return (await ssh.run("daily sprint", input="step\nwin\n")).stdout

    async def together():
        return await asyncio.gather(*(play(f"Daily {number}") for number in range(30)))

    finished(together())
    rounds = [row for row in server.arcade("history") if row["name"].startswith("Daily ")]
    assert [(row["mode"], bool(row["unranked"])) for row in rounds] == [
        ("server daily", False)
    ] * 30


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_visitor_is_told_of_a_full_disk_and_the_round_is_written_later(serve):
    with serve() as server, server.visit("Ada", "sprint") as ada:
        ada.wait_for("0 steps")
        until(lambda: server.arcade("visitors"))
        _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2000, most))
        ada.press("w")
        ada.wait_for("not on the disk yet")
        assert "not on the disk yet" in server.run("Ben", "sprint", "win\n").stderr
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
        until(lambda: {row["name"] for row in server.arcade("history")} == {"Ada", "Ben"})


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a signal choose its thread")
def test_a_signal_that_does_not_interrupt_an_idle_servers_sleep_is_heard(serve):
    """So it is when one comes just as that sleep begins. Here another thread takes it instead."""
    with serve() as server:
        pid = server.process.pid
        time.sleep(0.3)  # for it to fall asleep
        os.kill(max({*map(int, os.listdir(f"/proc/{pid}/task"))} - {pid}), signal.SIGTERM)
        until(lambda: not server.process.is_alive())
        assert server.process.exitcode == 128 + signal.SIGTERM
