"""Drawing what a flight earns: the large score, the news of a pipe just passed, and the medal."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import Canvas, Ink, Role, Style, block_letters, inked
from arcade.games import effects
from arcade.games.flappy.painting import Camera
from arcade.games.flappy.rules import MEDALS, Flight

SHOW_MS = 600
_FLASH_MS, _NEWS_MS, _DROP_MS = 200, 1200, 250
_METALS = {"bronze": Role.ORANGE, "silver": Role.MUTED, "gold": Role.HERO, "platinum": Role.WHITE}
_SEGMENTS = (
    " _     _  _     _  _  _  _  _ ",
    "| |  | _| _||_||_ |_   ||_||_|",
    "|_|  ||_  _|  | _||_|  ||_| _|",
)
_RIBBON = ("▀██▄    ▄██▀", "▀██▄▄██▀")
_DISC = ("▄▄██████▄▄", "████████████", "████████████", "▀██████████▀", "▀▀▀▀▀▀")


def draw_score(
    canvas: Canvas, camera: Camera, flight: Flight, best: float | None, since_pass_ms: float
) -> None:
    """Draw the score on a board. It flashes at each pipe, and has stars once past the `best`."""
    score, is_best = flight.passed, bool(best and flight.passed > best)
    is_lit = score > 0 and since_pass_ms < _FLASH_MS
    board = _board(score, is_best, is_lit, camera.box_rows > 3, canvas.look.ascii)
    x, top = (canvas.width - len(board[0])) // 2, max(0, camera.ceiling - len(board))
    for y, cells in enumerate(board, top):
        canvas.put(x, y, cells)
    if score and since_pass_ms < _NEWS_MS:
        news = ["NEW BEST!"] if best and score == best + 1 else []
        news += [f"{medal.upper()}!" for medal, needed in MEDALS.items() if score == needed]
        if news:
            y, style = camera.floor + 1, Style(Role.BLACK, Role.HERO, bold=True)  # it hides no pipe
            effects.burst(canvas, canvas.width // 2, y, since_pass_ms, (Role.WHITE,), speed=14)
            canvas.centre(y, f" ★ {' '.join(news)} ★ ", style)


@lru_cache(maxsize=4)
def _board(
    score: int, is_best: bool, is_lit: bool, is_large: bool, plain: bool
) -> list[Sequence[Ink]]:
    halves = [(line, lit) for line in block_letters(str(score)) for lit in ("▀█", "▄█")]
    pixels = [[cell in lit for cell in line] for line, lit in halves[1:] + halves[:1]]
    if is_large:
        lines = ["".join("██" if is_on else "  " for is_on in row) for row in pixels]
    elif plain:
        lines = ["".join(row[3 * int(digit) :][:3] for digit in str(score)) for row in _SEGMENTS]
    else:
        lines = [
            "".join(" ▀▄█"[upper + 2 * lower] for upper, lower in zip(*pair, strict=True))
            for pair in zip(pixels[::2], pixels[1::2], strict=True)
        ]
    style = Style(Role.PANEL, Role.ACCENT) if is_lit else Style(Role.ACCENT, Role.PANEL, bold=True)
    sides = ["★" if is_best and y == (len(lines) - 1) // 2 else " " for y in range(len(lines))]
    return [inked(f"{side} {line} {side}", style) for side, line in zip(sides, lines, strict=True)]


def draw_medal(canvas: Canvas, camera: Camera, medal: str, now_ms: int) -> None:
    """Let a medal down on its ribbon under the score, and make it sparkle."""
    card, metal = Canvas(18, 8, canvas.look), _METALS[medal]
    card.fill(0, 0, card.width, card.height, Style(paper=Role.PANEL))
    for y, line in enumerate((*_RIBBON, *_DISC)):
        card.centre(y, line, Style(Role.RED if line in _RIBBON else metal, Role.PANEL))
    for y, line in enumerate(("★★", medal.upper()), 3):
        card.centre(y, line, Style(Role.BLACK, metal, bold=True))
    x, top = (canvas.width - card.width) // 2, camera.ceiling + 3
    shown = round(card.height * effects.phase(now_ms, 0, _DROP_MS))
    effects.burst(
        canvas, x + 9, top + 4, now_ms - _DROP_MS, (metal,), length_ms=SHOW_MS - _DROP_MS, speed=30
    )
    for y, cells in enumerate(card.rows[card.height - shown :], top):
        canvas.put(x, y, cells)
