"""A program that prints the AVF, EVF, RMV or MVF recording on its standard input as JSON.

It is run in a process of its own, because ms_toollib aborts on a file that it cannot read.
"""

import json
import sys

import ms_toollib

if __name__ == "__main__":
    video = getattr(ms_toollib, f"{sys.argv[1].title()}Video")(raw_data=sys.stdin.buffer.read())
    video.parse()
    size = video.pix_size
    events = [
        (round(1000 * step.time), mouse.mouse, mouse.x // size, mouse.y // size)
        for step in video.events
        if step.event.is_mouse() and (mouse := step.event.unwrap_mouse()).mouse != "mv"
    ]
    layout = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    found = {"layout": layout, "events": events, "player": video.player_identifier}
    json.dump(found | {"play_ms": video.rtime_ms}, sys.stdout)
