import io

from PIL import Image
from playwright.sync_api import expect

from arcade.screen.play import LOCK_MS
from tests.support.server import CODE, Server, until

MENU = "Options"
SAVED_ROUND = "Continue your saved round?"


def open_by_keys(tab, number, sign):
    tab.press(*["ArrowRight"] * number, "Enter")
    tab.wait_for(sign)


def open_by_taps(tab, title, sign):
    """The first tap chooses a game, and the second plays it."""
    place = tab.place_of(f"─ {title}", 2)
    tab.page.touchscreen.tap(*place)
    tab.page.touchscreen.tap(*place)
    tab.wait_for(sign)


def leave(tab):
    tab.page.get_by_role("button", name="Back").tap()
    tab.wait_for(MENU)


def flags(tab):
    return "".join(tab.lines).count("⚑")


def score(tab):
    return int(tab.lines[0].partition("Score ")[2].split()[0])


def test_all_four_games_by_keyboard_and_mouse(device, server):
    tab = device().join(server, "Ada")
    assert "#" not in tab.page.url
    open_by_keys(tab, 0, "HANGMAN")
    tab.press("q")
    tab.wait_for("'q'")
    tab.press("Escape")

    open_by_keys(tab, 1, "GET READY")
    tab.press("Space")
    tab.wait_for("play again")
    tab.press("Escape")

    open_by_keys(tab, 1, "NIBBLER")
    tab.press("ArrowLeft")
    until(lambda: score(tab) > 0)
    tab.press("Escape")

    open_by_keys(tab, 1, "MINESWEEPER")
    tab.page.mouse.click(*tab.place_of("·"), button="right")
    tab.wait_for("Mines 9")
    tab.page.mouse.move(*tab.place_of("⚑", -4))
    tab.wait_for("[·]")
    tab.page.mouse.down()
    tab.page.mouse.up()
    until(lambda: "[·]" not in "".join(tab.lines))


def test_all_four_games_by_touch(device, server):
    tab = device(touch=True).join(server, "Ben")
    tab.wait_for_keyboard("none")
    tab.tap("─ Hangman", 2)
    tab.wait_for("HANGMAN")
    tab.tap(" Q ", 1)
    tab.wait_for("'q'")
    tab.wait_for_keyboard("none")
    tab.tap("solve")
    tab.wait_for_keyboard("text")
    tab.tap("cancel")
    leave(tab)

    open_by_taps(tab, "Flappy Box", "GET READY")
    tab.finger("touchStart", 300, 200)
    until(lambda: "GET READY" not in "".join(tab.lines))
    tab.finger("touchEnd")
    leave(tab)

    tab.swipe(1, 0)
    tab.page.get_by_role("button", name="Enter").tap()
    tab.wait_for("NIBBLER")
    tab.swipe(-1, 0)
    until(lambda: score(tab) > 0)
    tab.page.get_by_role("button", name="Pause").tap()
    tab.wait_for("Paused")
    leave(tab)

    open_by_taps(tab, "Minesweeper", "MINESWEEPER")
    tab.finger("touchStart", *tab.place_of("·"))
    tab.wait_for("Mines 9")
    tab.finger("touchEnd")
    tab.tap("⚑", -4)
    tab.wait_for("Time 0:01")
    assert flags(tab) == 1
    tab.page.set_viewport_size({"width": 384, "height": 704})
    expect(tab.page.get_by_text("Turn your phone")).to_be_visible()
    tab.wait_for("Paused")


def test_a_lesson_by_touch(device, tmp_path):
    (tmp_path / "week.txt").write_text("cat\n")
    (tmp_path / "class.txt").write_text("Zoë\nÉmile\nBen\nada\n")
    lesson = ("hangman", "--words", "week.txt", "--lesson", "--roster", "class.txt")
    with Server(tmp_path, "--web", *lesson) as server:
        tab = device(touch=True)
        tab.page.goto(server.hello["url"])
        places = [tab.place_of(name) for name in ("ada", "Ben", "Émile", "Zoë")]
        assert places == sorted(places)
        tab.wait_for_keyboard("none")
        tab.tap("_")
        tab.wait_for_keyboard("text")
        tab.tap("Ben")
        tab.tap("tap again")
        tab.wait_for("HANGMAN")
        for place in [tab.place_of(f" {letter} ", 1) for letter in "CAT"]:
            tab.page.touchscreen.tap(*place)
        enter = tab.page.get_by_role("button", name="Enter")
        tab.wait_for("Well done!")
        tab.page.wait_for_timeout(LOCK_MS)
        enter.tap()
        tab.tap("Enter to start")
        tab.wait_for_keyboard("text")
        tab.compose("c", "ca", "cot", "cat")
        enter.tap()
        tab.wait_for("Enter to go on")
        marks = [(each["solved"], each["spelt"]) for each in server.arcade("marks")["pupils"]]
    assert marks == [(0, 0), (0, 0), (1, 1), (0, 0)]


def test_text_arrives_as_typed_and_stays_text(device, server):
    tab = device()
    tab.page.goto(server.hello["url"])
    tab.wait_for("What is your name?")
    tab.compose("´", "é")
    tab.compose("n", "に", "にほん", "日本")
    tab.press("x", "Backspace", "Control+b", "Space")
    alt_gr = {"key": "ł", "text": "ł", "code": "KeyL"}
    tab.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **alt_gr})
    tab.page.evaluate("import('./input.js').then(input => input.copy('<b>א\\n</b>'))")
    tab.press("Control+v")
    tab.wait_for(" é日本 ł<b>א</b>_")
    assert tab.screen.locator("*").count() == 0


def test_a_dead_key_is_one_guess_and_the_daily_card_is_copied(device, server):
    tab = device().join(server, "Cy")
    tab.press("y", "Enter")
    tab.wait_for("HANGMAN")
    tab.compose("q", "z")
    tab.wait_for("'z'")
    assert " Q " in "".join(tab.lines)
    tab.page.keyboard.type("qxjvkwfybhgmpducl")
    tab.wait_for("review")
    tab.press("Escape", "ArrowUp", "Enter")
    tab.wait_for("Copied")
    tab.page.context.grant_permissions(["clipboard-read"])
    assert "🟥" in tab.page.evaluate("navigator.clipboard.readText()")


def test_coming_back(device, server):
    tab = device()
    tab.page.goto(server.hello["url"].partition("#")[0])
    tab.page.get_by_label("Join code").fill(CODE.upper())
    tab.press("Enter")
    tab.wait_for("What is your name?")
    tab.page.keyboard.type("Di\n")
    tab.wait_for("Your PIN")
    open_by_keys(tab, 3, "MINESWEEPER")
    covered = "".join(tab.lines).count("·")
    tab.press("Space")
    until(lambda: "".join(tab.lines).count("·") < covered)

    tab.page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(to) { window.link = super(to); } }"
    )
    tab.page.reload()
    tab.wait_for(SAVED_ROUND)
    tab.press("Enter")
    until(lambda: SAVED_ROUND not in "".join(tab.lines))
    tab.page.evaluate("link.close()")
    tab.wait_for(SAVED_ROUND)

    other = tab.another()
    other.page.goto(server.hello["url"])
    other.wait_for("Di, or someone else?")
    other.press("Enter")
    other.wait_for(MENU)
    expect(tab.page.get_by_role("status")).to_contain_text("in your place")
    tab.page.wait_for_timeout(500)  # twice the wait before a page tries again
    assert server.events("Di").count("joined") == 4


def test_blocks_and_lines_have_no_seams_at_an_awkward_pixel_ratio(device, server):
    tab = device(device_scale_factor=1.25)
    tab.page.goto(server.hello["url"])
    left, right = tab.place_of("╰", 1), tab.place_of("╯", -1)
    picture = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    strip = picture.crop([round(1.25 * at) for at in (left[0], left[1] - 9, right[0], left[1] + 9)])
    rows = [{strip.getpixel((x, y)) for x in range(strip.width)} for y in range(strip.height)]
    assert {len(row) for row in rows} == {1}
    assert set().union(*rows) == {(0x1E, 0x22, 0x33), (0xFF, 0xCC, 0x33)}


def test_two_servers_on_one_machine_each_keep_their_cookie(device, server, tmp_path):
    tab = device().join(server, "Eve")
    with Server(tmp_path, "--web") as other:
        tab.join(other, "Fay")
    tab = tab.another()
    tab.page.goto(server.hello["url"])
    tab.wait_for("Eve, or someone else?")


def test_the_page_stays_sharp_on_a_monitor_with_finer_pixels(device, server):
    tab = device().join(server, "Mover")
    finer = {"width": 960, "height": 576, "deviceScaleFactor": 2, "mobile": False}
    tab.devtools.send("Emulation.setDeviceMetricsOverride", finer)
    tab.devtools.send("Emulation.setEmulatedMedia", {"media": "screen"})  # has queries rerun
    expect(tab.page.locator("canvas")).to_have_attribute("width", "1920")
