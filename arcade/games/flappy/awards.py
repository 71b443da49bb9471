"""Drawing what a flight earns: the large score, the news of a pipe just passed, and the medal."""

from functools import cache, lru_cache

from arcade import Canvas, Ink, Look, Role, Style, block_letters, inked
from arcade.games import effects
from arcade.games.flappy.painting import Camera
from arcade.games.flappy.rules import MEDALS, Flight

SHOW_MS = 600
_FLASH_MS, _NEWS_MS, _DROP_MS = 200, 1200, 250
_METALS = {"bronze": Role.ORANGE, "silver": Role.MUTED, "gold": Role.HERO, "platinum": Role.WHITE}
_RIBBON = ("▀██▄    ▄██▀", "▀██▄▄██▀")
_DISC = ("▄▄██████▄▄", "████████████", "████████████", "▀██████████▀", "▀▀▀▀▀▀")


def draw_score(
    canvas: Canvas, camera: Camera, flight: Flight, best: float | None, since_pass_ms: float
) -> None:
    """Draw the score over the sky. It flashes at each pipe, and has stars once past the `best`."""
    score, is_best = flight.passed, bool(best and flight.passed > best)
    ink = Role.WHITE if score > 0 and since_pass_ms < _FLASH_MS else Role.BLACK
    for x, y, glyph in _score_cells(score, is_best, camera, canvas.look):
        row = canvas.rows[y]
        row[x] = _over(row[x][1].paper, glyph, ink)
    if score and since_pass_ms < _NEWS_MS:
        news = ["NEW BEST!"] if best and score == best + 1 else []
        news += [f"{medal.upper()}!" for medal, needed in MEDALS.items() if score == needed]
        if news:
            y, style = camera.floor + 1, Style(Role.BLACK, Role.HERO, bold=True)  # it hides no pipe
            effects.burst(canvas, canvas.width // 2, y, since_pass_ms, (Role.WHITE,), speed=14)
            canvas.centre(y, f" ★ {' '.join(news)} ★ ", style)


@lru_cache(maxsize=64)
def _score_cells(
    score: int, is_best: bool, camera: Camera, look: Look
) -> list[tuple[int, int, str]]:
    """Return the column, the row and the glyph of each cell that the score covers."""
    lines = list(block_letters(str(score)))
    if not look.colours or (look.ascii and camera.box_rows <= 3):  # blocks would merge with a pipe
        lines = [f"Score {score}"]
    elif camera.box_rows > 3:  # each half block becomes a square of two cells
        halves = [(line, lit) for line in lines for lit in ("▀█", "▄█")]
        lines = ["".join("██" if cell in lit else "  " for cell in line) for line, lit in halves]
    middle = len(lines) // 2
    lines[middle] = f"★ {lines[middle]} ★" if is_best else lines[middle]
    return [
        (x, y, glyph)
        for y, line in enumerate(lines, camera.ceiling)
        for x, glyph in enumerate(line, (camera.width - len(line)) // 2)
        if glyph != " "
    ]


@cache
def _over(paper: Role, glyph: str, ink: Role) -> Ink:
    return inked(glyph, Style(ink, paper, bold=True))[0]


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
