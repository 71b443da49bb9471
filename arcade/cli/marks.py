"""`arcade marks [LIST]`."""

import sys
from collections.abc import Iterator

from arcade.cli import play
from arcade.cli.parser import Parser
from arcade.core.errors import BadOption
from arcade.core.options import Number, Switch
from arcade.core.text import text_width, wrapped
from arcade.flags import JSON, Given
from arcade.lessons.lesson import lesson_to_mark
from arcade.lessons.marks import MarkBook, legend, sign_of
from arcade.lessons.marks_page import MarksPage
from arcade.lessons.text_mode import tell_the_teacher
from arcade.lines.csv_writer import write_csv
from arcade.store.preferences import ASCII, THEME

_FORMS = (
    JSON,
    Switch("csv", "print a table for a spreadsheet"),
    Switch("watch", "follow the marks on the full screen as they come in"),
)
_LESSON = Number("lesson", "an earlier lesson on the same list, counting from 1", 1, 9999, None)
_COLUMNS = 78


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("list", "the lesson's word list (default: the latest)", None, nargs="?")
    parser.add_options([_LESSON, *_FORMS, ASCII, THEME])


def run(given: Given) -> None:
    """Report the marks of one lesson."""
    if sum(form.name in given for form in _FORMS) > 1:
        raise BadOption("Choose one of --json, --csv and --watch.")
    file, number = given.get("list"), given.get("lesson")
    with play.profile_for(given | {"text": "watch" not in given}) as profile:
        tell_the_teacher(profile)
        if "watch" in given and play.has_screen(given):
            with play.full_screen(profile) as app:
                app.open(MarksPage(app, profile.store, file, number))
            return
        with profile.store.strict():
            lines = play.lines_for(profile)
            book = MarkBook(profile.store, lesson_to_mark(profile.store, file, number))
        if "json" in given:
            lines.show_json(book.as_json())
        elif "csv" in given:
            write_csv(sys.stdout.buffer, book.as_rows())
        else:
            lines.say("\n".join(_report(book, ascii=profile.ascii)))


def _report(book: MarkBook, *, ascii: bool) -> Iterator[str]:
    words = book.lesson.words
    yield from (book.title, "")
    if len(book.not_played) < len(book.pupils):
        yield from _grid(book, ascii=ascii)
        yield legend(ascii=ascii)
        yield ""
    numbered = (f"{number}:{written}" for number, written in enumerate(words.values(), 1))
    yield from wrapped(f"Words: {' '.join(numbered)}", _COLUMNS)
    if book.hardest:
        yield from ("", "Hardest first:")
        yield from (f"  {words[each.word]}: {book.trouble_with(each)}" for each in book.hardest)
    if book.not_played:
        yield ""
        yield from wrapped(f"Not played: {', '.join(book.not_played)}", _COLUMNS)
    if book.lesson.number > 1:
        yield from ("", f"For the lesson before this one, add --lesson {book.lesson.number - 1}.")


def _grid(book: MarkBook, *, ascii: bool) -> Iterator[str]:
    """Number the columns, since ten words side by side would not fit."""
    words = book.lesson.words
    rows = [["", *map(str, range(1, len(words) + 1)), "Solved"]]
    for pupil in book.pupils:
        signs = (sign_of(pupil.marks.get(word), ascii=ascii) for word in words)
        rows.append([pupil.name, *signs, f"{pupil.solved} of {len(words)}"])
    widths = [max(map(text_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "  ".join(
            cell + " " * (max(2, width) - text_width(cell)) for cell, width in cells
        ).rstrip()
