"""`arcade marks [LIST]`."""

import sys
from collections.abc import Iterable

from arcade import BadOption, Number, Switch, Text, quoted
from arcade.cli import play
from arcade.cli.parser import Parser
from arcade.core.text import nearest
from arcade.flags import JSON, Given
from arcade.lessons import reports
from arcade.lessons.lesson import Lessons, full_path, name_meant
from arcade.lessons.marks import MarkBook, reset, terms_in
from arcade.lessons.marks_page import MarksPage
from arcade.lessons.text_mode import tell_the_teacher
from arcade.lines.csv_writer import write_csv
from arcade.lines.streams import Lines
from arcade.store.preferences import ASCII, THEME, tidy_name

_FORMS = (
    JSON,
    Switch("csv", "print a table for a spreadsheet"),
    Switch("watch", "follow the marks on the full screen as they come in"),
    Text("reset", "let this pupil start the lesson again", "NAME", tidy_name),
)
_LESSON = Number("lesson", "another lesson on the same list, counting from 1", 1, 9999, None)
_ASCII_SIGNS = str.maketrans("✓✗·", "+x.")
_NAME = Text("name", "one pupil, in every lesson", "NAME", tidy_name)


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("list", "the lesson's word list (default: the latest)", None, nargs="?")
    parser.add_options([_LESSON, _NAME, *_FORMS, ASCII, THEME])


def run(given: Given) -> None:
    """Report the marks of one lesson or of one pupil, or reset a pupil."""
    if sum(form.name in given for form in _FORMS) > 1:
        raise BadOption("Choose one of --json, --csv, --watch and --reset.")
    if "name" in given and {"watch", "reset", "lesson"} & set(given):
        raise BadOption("--name reports every lesson, and goes only with --json or --csv.")
    file, number = given.get("list"), given.get("lesson")
    with play.profile_for(given | {"text": "watch" not in given}) as profile:
        store = profile.store
        tell_the_teacher(profile)
        if "watch" in given and play.has_screen(given):
            with play.full_screen(profile) as app:
                app.open(MarksPage(app, store, file, number))
            return
        with store.strict():
            lines = play.lines_for(profile)
            if "name" in given:
                _report_term(
                    terms_in(store, full_path(file) if file else "").values(), given, lines
                )
                return
            book = MarkBook(store, Lessons(store).find(file, number))
            if "reset" not in given:
                _report_class(book, given, lines)
                return
            reset(store, book.lesson, name := book.pupil(given["reset"]).name)
        if not store.database.flush():  # A warning has said why.
            raise SystemExit(1)
        lines.say(f"{name} can start {book.name} again.")


def _report_class(book: MarkBook, given: Given, lines: Lines) -> None:
    if "json" in given:
        lines.show_json(reports.class_json(book))
    elif "csv" in given:
        write_csv(sys.stdout.buffer, reports.class_rows(book))
    else:
        report = [reports.title_of(book), "", *reports.class_lines(book)]
        if (number := book.lesson.number) > 1:
            report += ["", f"For the lesson before this one, add --lesson {number - 1}."]
        lines.say("\n".join(report).translate(_ASCII_SIGNS if lines.ascii else {}))


def _report_term(terms: Iterable[reports.Term], given: Given, lines: Lines) -> None:
    by_name = {term[0][1].name: term for term in terms}
    name = name_meant(by_name, typed := given["name"])
    term = by_name[name] if name else []
    if "json" in given:
        lines.show_json(reports.term_json(term))
    elif "csv" in given:
        write_csv(sys.stdout.buffer, reports.term_rows(term))
    elif term:
        lines.say("\n".join([f"Marks for {name}", *reports.term_lines(term)]))
    else:
        lines.say(f"No lesson has a pupil {quoted(typed)}.{nearest(typed, by_name)}")
