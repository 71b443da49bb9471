import asyncio
import time
from unittest import mock

from arcade.server import limits
from arcade.server.gate import Link
from tests.support.server import until


def test_a_full_server_says_so_but_lets_a_visitor_replace_themselves(serve):
    with serve("--most", 1) as server, server.visit("Ada") as ada:
        ada.wait_for("Hangman")
        refused = server.run("Ben")
        assert (refused.exit_status, refused.stdout) == (1, "")
        assert "its limit is 1 visitor" in refused.stderr
        assert server.run("Ada").exit_status == 0
        assert server.run("Ben").exit_status == 0


def test_a_store_with_too_many_names_takes_only_those_it_has(serve):
    with serve(MOST_NAMES=2) as server:
        assert [server.run(name).exit_status for name in ("A", "B", "C", "a")] == [0, 0, 1, 0]
        assert "limit of 2 names" in server.run("D").stderr


def test_an_idle_visitor_is_saved_and_dismissed_though_their_terminal_answers(serve):
    with serve(IDLE_S=1.5) as server, server.visit("Ada", "sprint") as ada:
        ada.press("s", "f")
        assert ada.wait_for_exit() == 0
        assert "No key was pressed" in ada.text
        assert "has a saved round" in server.run("Ada", "sprint").stdout


def test_a_window_is_no_larger_than_the_limit(server):
    with server.visit("Wide", "sprint", size=(310, 24)) as wide:
        wide.wait_for("on 300 columns")
        wide.call(wide.channel.change_terminal_size, 0, 0)
        wide.wait_for("on 80 columns")
        wide.call(wide.channel.change_terminal_size, 2**31, 2**31)
        wide.wait_for("on 300 columns")


def test_input_past_the_burst_waits_for_its_turn():
    async def pauses(*sizes):
        transport = mock.MagicMock(**{"get_write_buffer_size.return_value": 0})
        link = Link(transport)
        with mock.patch.object(loop := asyncio.get_running_loop(), "call_at") as call_at:
            for size in sizes:
                link.data_received(bytes(size))
        assert transport.get_protocol().data_received.call_count == len(sizes)
        return [round(call.args[0] - loop.time()) for call in call_at.call_args_list]

    assert asyncio.run(pauses(limits.INPUT_BURST_BYTES - 1)) == []
    assert asyncio.run(pauses(limits.INPUT_BURST_BYTES, 5 * limits.INPUT_BYTES_A_SECOND)) == [5]


def test_a_flood_of_input_cannot_arrive_faster_than_the_limit(serve):
    with serve(INPUT_BYTES_A_SECOND=400_000) as server, server.visit("Flood", "sprint") as flood:
        flood.wait_for("0 steps")
        began = time.monotonic()
        flood.press("\x1b[200~", "." * 800_000, "\x1b[201~", "s")
        flood.wait_for("1 steps")
        # Only the burst and the last read come early. A busy machine can only make this longer.
        assert time.monotonic() - began > 1


def test_a_visitor_who_reads_nothing_is_sent_little_and_plays_on(server):
    with server.visit("Slow", "sprint", size=(300, 100), window=4096) as slow:
        slow.wait_for("0 steps")
        slow.call(slow.channel.pause_reading)
        slow.press("b")
        assert server.run("Other", "sprint").exit_status == 0
        until(lambda: "Slow" in [row["name"] for row in server.arcade("scores")])
        slow.press("\x03")
        slow.call(slow.channel.resume_reading)
        assert slow.skip_to_exit() < 500_000  # of 60 frames of 88 KB each
