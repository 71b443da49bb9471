"""The line above the maze."""

from arcade import Canvas, Role, Style, shortened, text_width
from arcade.games.nibbler.rules.duel import Duel
from arcade.games.nibbler.rules.round import Round
from arcade.games.nibbler.rules.run import Run
from arcade.games.nibbler.view.symbols import LEFT, RIGHT, SNAKES
from arcade.games.nibbler.view.tiles import SKINS

BAR_WIDTH = 12
LONGEST_NAME = 12
GAP = ("   ", Style())

Parts = list[tuple[str, Style]]


def draw_status(canvas: Canvas, y: int, round: Round) -> None:
    """Draw the level, the lives and the dots that are left, in the middle of a row."""
    shown, ascii = round.ending or round, canvas.look.ascii
    title = (shown.level.title, Style(shown.level.walls, bold=True))
    board = shown.board
    left = (f" {board.dots_left:>{len(str(board.all_dots))}} left", Style())
    if isinstance(round, Duel):
        parts = [*_player(round, 0, ascii), GAP, title, left, GAP, *_player(round, 1, ascii)]
    else:
        full, empty = "=." if ascii else "━─"
        eaten = BAR_WIDTH * (board.all_dots - board.dots_left) // board.all_dots
        bar = [(full * eaten, Style(Role.GREEN)), (empty * (BAR_WIDTH - eaten), Style(Role.FAINT))]
        parts = [title, GAP, *_hearts(round, 0, ascii), GAP, *bar, left]
    if isinstance(round, Run) and len(round.levels) > 1:
        parts.insert(0, (f"Level {shown.level_number}/{len(round.levels)} ", Style(Role.MUTED)))
    if isinstance(round, Run) and not round.is_single:
        parts += [GAP, (f"Bonus {shown.bonus:<4}", Style(Role.MUTED))]
    x = (canvas.width - sum(text_width(text) for text, _ in parts)) // 2
    for text, style in parts:
        x = canvas.text(x, y, text, style)


def _player(duel: Duel, player: int, ascii: bool) -> Parts:
    """Return a piece of the player's snake, so that colour is not all that tells them apart."""
    piece = ("==", "%%")[player] if ascii else SNAKES[player].bodies[LEFT + RIGHT] * 2
    colour = SKINS[player].body
    name = f" {shortened(duel.names[player], LONGEST_NAME)} "
    return [
        (piece, Style(Role.PAPER, colour)),
        (name, Style(colour, bold=True)),
        *_hearts(duel, player, ascii),
    ]


def _hearts(round: Round, player: int, ascii: bool) -> Parts:
    (heart, spent), lives = "*-" if ascii else "♥♡", round.lives[player]
    return [
        (heart * lives, Style(Role.RED)),
        (spent * (round.all_lives - lives), Style(Role.MUTED)),
    ]
