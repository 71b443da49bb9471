"""The few pieces that pages share: cards, rows of key hints and messages."""

from collections.abc import Sequence

from arcade import Canvas, Role, Style, shortened, text_width, wrapped
from arcade.play.daily import Sign
from arcade.screen.keymap import Hint

MUTED = Style(Role.MUTED)
FAINT = Style(Role.FAINT)
HEADING = Style(Role.ACCENT, bold=True)
SELECTED = Style(Role.PAPER, Role.ACCENT, bold=True)
ON_CARD = Style(Role.TEXT, Role.PANEL)
BOLD_ON_CARD = Style(Role.TEXT, Role.PANEL, bold=True)
MUTED_ON_CARD = Style(Role.MUTED, Role.PANEL)
HEADING_ON_CARD = Style(Role.ACCENT, Role.PANEL, bold=True)

_GAP = 2
_SIGN_INKS = {
    Sign.AT_PAR: Role.YELLOW,
    Sign.WON: Role.GOOD,
    Sign.LOST: Role.BAD,
    Sign.PLAYED: Role.TEXT,
}


def card(
    canvas: Canvas, width: int, height: int, title: str, top: int | None = None
) -> tuple[int, int]:
    """Draw a titled panel, in the middle unless `top` is given. Return where its content starts."""
    x = (canvas.width - width) // 2
    y = (canvas.height - 1 - height) // 2 if top is None else top
    canvas.frame(x, y, width, height, Style(Role.ACCENT, Role.PANEL))
    canvas.centre(y, f" {shortened(title, width - 6)} ", HEADING_ON_CARD)
    return x + 3, y + 1


def dim(canvas: Canvas) -> None:
    """Fade all that has been drawn, so that a card stands out from it."""
    for y, line in enumerate(canvas.lines()):
        canvas.fill(0, y, canvas.width, 1, FAINT)
        if canvas.look.colours >= 256:  # fewer colours have nothing faint enough
            canvas.text(0, y, line, Style(Role.TILE_SHADE))


def hints_width(hints: Sequence[Hint]) -> int:
    """Return the columns that a row of hints takes."""
    return sum(text_width(f"{hint.keys} {hint.label}") + _GAP for hint in hints) - _GAP


def hint_row(canvas: Canvas, y: int, hints: Sequence[Hint]) -> None:
    """Write clickable key hints in the middle of a row."""
    x = (canvas.width - hints_width(hints)) // 2
    for keys, label, command, second_command in hints:
        after_keys = canvas.text(x, y, keys, HEADING_ON_CARD)
        end = canvas.text(after_keys + 1, y, label, MUTED_ON_CARD)
        if command:
            canvas.on_click(x - 1, y, end - x + 1, 1, command)
        if second_command:
            canvas.on_click(after_keys - 1, y, end - after_keys + 1, 1, second_command)
        x = end + _GAP


def footer(width: int, hints: Sequence[Hint]) -> Canvas:
    """Return the bottom line. If it is too full, hints give way; help still lists them all."""
    shown = list(hints)
    while hints_width(shown) > width and len(shown) > 2:
        obvious = [hint for hint in shown if hint.label == "move"]
        shown.remove(obvious[0] if obvious else shown[-3])
    line = Canvas(width, 1)
    line.fill(0, 0, width, 1, ON_CARD)
    hint_row(line, 0, shown)
    return line


def message(canvas: Canvas, text: str) -> None:
    """Show a message just above the footer."""
    lines = wrapped(text, canvas.width - 4)[:4]
    width = max(map(text_width, lines), default=0) + 2
    for y, line in enumerate(lines, canvas.height - 1 - len(lines)):
        canvas.fill((canvas.width - width) // 2, y, width, 1, SELECTED)
        canvas.centre(y, line, SELECTED)


def right_aligned(canvas: Canvas, end: int, y: int, text: str, style: Style) -> None:
    """Write `text` so that it stops just before column `end`."""
    canvas.text(end - text_width(text), y, text, style)


def paragraphs(text: str, columns: int) -> list[str]:
    """Wrap each line of `text` as a paragraph, with a blank line between them."""
    lines = [line for part in text.splitlines() if part for line in ["", *wrapped(part, columns)]]
    return lines[1:]


def progress_bar(canvas: Canvas, fraction: float) -> None:
    """Show how far slow work has come."""
    length = 40
    x, y = card(canvas, length + 6, 4, "Working")
    done = round(length * min(1, fraction))
    canvas.text(x, y, "█" * done + "░" * (length - done), HEADING_ON_CARD)
    hint_row(canvas, y + 1, [Hint("Esc", "cancel", None)])


def list_row(
    canvas: Canvas,
    x: int,
    y: int,
    width: int,
    texts: tuple[str, str],
    is_chosen: bool,
    ink: Role = Role.TEXT,
) -> None:
    """Draw a row of a list, with text at its left and right ends."""
    style = SELECTED if is_chosen else Style(ink, Role.PANEL)
    right = shortened(texts[1], width - 16)
    canvas.fill(x, y, width, 1, style)
    canvas.text(x + 1, y, shortened(texts[0], width - text_width(right) - 2 - bool(right)), style)
    right_aligned(canvas, x + width - 1, y, right, style)


def heading(
    canvas: Canvas, x: int, y: int, width: int, text: str, paper: Role = Role.PAPER, key: str = ""
) -> None:
    """Draw a ruled heading. `key` stands at its end, with its first word picked out."""
    canvas.text(x, y, "─" * width, Style(Role.FAINT, paper))
    canvas.text(x, y, f" {text} ", Style(Role.TEXT, paper, bold=True))
    if key:
        left = x + width - text_width(key)
        canvas.text(left - 1, y, f" {key}", Style(Role.MUTED, paper))
        canvas.text(left, y, key.split()[0], Style(Role.ACCENT, paper, bold=True))


def scroll_arrows(
    canvas: Canvas, y: int, top: int, visible: int, total: int, commands: tuple[str, str]
) -> None:
    """Mark the ends of a card's list, which starts in row `y`, where it goes on out of sight."""
    ends = (y - 1, "▲", top > 0), (y + visible, "▼", top + visible < total)
    for (row, arrow, has_more), command in zip(ends, commands, strict=True):
        if has_more:
            canvas.centre(row, arrow, MUTED_ON_CARD)
            canvas.on_click(0, row, canvas.width, 1, command)


def draw_sign(canvas: Canvas, x: int, y: int, sign: Sign, paper: Role = Role.PAPER) -> None:
    """Draw how a daily round went."""
    canvas.text(x, y, sign.value, Style(_SIGN_INKS.get(sign, Role.MUTED), paper, bold=True))
