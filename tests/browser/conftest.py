"""A real Chromium, whose tabs visit a real server on loopback."""

import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server
from tests.support.terminal import PATIENCE

LAPTOP = {"viewport": {"width": 960, "height": 576}}
PHONE = {"viewport": {"width": 704, "height": 384}, "has_touch": True, "is_mobile": True}
"""Both have room for 80 columns and 24 rows."""


@pytest.fixture(scope="module")
def chromium():
    """Playwright keeps an event loop running, so it must stop before other modules' tests."""
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web"), "--web") as running:
        yield running
        assert running.errors == ""


@pytest.fixture
def device(chromium):
    """Return a function that gives a tab on a new device. No page may complain in its console."""
    contexts, complaints = [], []

    def new_device(*, touch=False, **details):
        context = chromium.new_context(**(PHONE if touch else LAPTOP) | details)
        contexts.append(context)
        context.on("weberror", lambda error: complaints.append(error.error))
        context.on("console", lambda message: complaints.append(message.text))
        return Tab(context)

    yield new_device
    for context in contexts:
        context.close()
    assert complaints == []


class Tab:
    def __init__(self, context):
        self.page = context.new_page()
        self.screen = self.page.locator("#screen")
        self.devtools = context.new_cdp_session(self.page)

    def another(self):
        return Tab(self.page.context)

    def join(self, server, name):
        self.page.goto(server.hello["url"])
        self.wait_for("What is your name?")
        self.page.keyboard.insert_text(name)
        self.press("Enter")
        self.wait_for("Your PIN")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in (shown := self.screen.text_content()):
            assert time.monotonic() < deadline, f"waited in vain for {text!r}:\n{shown}"
            time.sleep(0.03)

    def wait_for_keyboard(self, mode):
        field = self.page.locator("textarea")
        expect(field).to_have_attribute("inputmode", mode, timeout=PATIENCE * 1000)
        expect(field).to_be_focused()

    @property
    def lines(self):
        return self.screen.text_content().split("\n")

    def place_of(self, text, across=0, down=0):
        """Return the middle of the cell where `text` last stands, or of one so far from it."""
        self.wait_for(text)
        y, line = [(y, line) for y, line in enumerate(self.lines) if text in line][-1]
        box = self.screen.bounding_box()
        x, y = line.rindex(text) + across + 0.5, y + down + 0.5
        return box["x"] + x * box["width"] / 80, box["y"] + y * box["height"] / 24

    def finger(self, kind, *place):
        points = [{"x": place[0], "y": place[1]}] if place else []
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, text, *offset):
        self.page.touchscreen.tap(*self.place_of(text, *offset))

    def swipe(self, across, down):
        self.finger("touchStart", 300, 200)
        self.finger("touchMove", 300 + 40 * across, 200 + 40 * down)
        self.finger("touchEnd")

    def compose(self, *steps):
        """Type as a dead key or an input method does: each step replaces the last."""
        for text in steps[:-1]:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            self.devtools.send("Input.imeSetComposition", {"text": text, **caret})
        self.page.keyboard.insert_text(steps[-1])
