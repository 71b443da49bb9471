"""The marks as a teacher reads them: in lines of text, as JSON, and as rows of a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from arcade import Json, counted, text_width, wrapped
from arcade.lessons.lesson import HANGMAN, SPELLING
from arcade.lessons.marks import Mark, MarkBook, Pupil
from arcade.store.history import ABANDONED

Term = Sequence[tuple[MarkBook, Pupil]]
Rows = list[list[object]]
_TOTALS = {SPELLING: "spelt", HANGMAN: "solved"}
_LEGENDS = {
    SPELLING: "✓ right   ✓g after a glimpse   ✗ misspelt   · not asked",
    HANGMAN: "✓ solved   ✓2 after 2 misses   ✗ lost   · not played",
}
_TAKEN_OFF = "Taken off the list, and not counted"
_COLUMNS = 78


def title_of(book: MarkBook) -> str:
    """Return the lesson's name, and how many have finished it."""
    done = sum(not pupil.activity(book.lesson) for pupil in book.pupils)
    return f"Marks for {book.name}: {done} of {counted(len(book.pupils), 'pupil')} finished"


def score(book: MarkBook, pupil: Pupil, activity: str, of: str = " of ") -> str:
    """Return how many words a pupil had right, out of those on the list."""
    return f"{pupil.right(activity)}{of}{len(book.words)}"


def misspelt(book: MarkBook, pupil: Pupil) -> str:
    """Return each word that a pupil misspelt, after what they typed."""
    wrong = {word: mark for word, mark in pupil.marks.items() if mark.spelt is False}
    return ", ".join(f"{mark.typed} ({book.words[word]})" for word, mark in wrong.items())


def _glimpsed(book: MarkBook, pupil: Pupil) -> str:
    return ", ".join(book.words[word] for word, mark in pupil.marks.items() if mark.glimpsed)


def _taken_off(pupil: Pupil) -> str:
    """Return each word that has left the list, with how a pupil did on it."""

    def outcome(mark: Mark) -> str:
        hangman = {True: "solved", False: "lost", None: ""}[mark.result(HANGMAN)]
        spelling = {True: "spelt", False: f"typed {mark.typed}", None: ""}[mark.spelt]
        return ", ".join(filter(None, [hangman, spelling])) or "seen"

    return ", ".join(f"{word} ({outcome(mark)})" for word, mark in pupil.taken_off.items())


# Text


def class_lines(book: MarkBook) -> Iterator[str]:
    """Yield the grid, what each pupil misspelt, the hardest words and who has not played."""
    if len(book.not_played) < len(book.pupils):
        yield from _grid(book)
        yield ""
    numbered = (f"{number}:{written}" for number, written in enumerate(book.words.values(), 1))
    yield from wrapped(f"Words: {' '.join(numbered)}", _COLUMNS)
    yield from _section("Misspelt:", ((p.name, misspelt(book, p)) for p in book.pupils))
    troubles = ((book.words[word], _trouble(book, word)) for word in book.hardest)
    yield from _section("Hardest first:", troubles)
    yield from _section(f"{_TAKEN_OFF}:", ((p.name, _taken_off(p)) for p in book.pupils))
    if book.not_played:
        yield from ("", *wrapped(f"Not played: {', '.join(book.not_played)}", _COLUMNS))


def _section(heading: str, items: Iterable[tuple[str, str]]) -> list[str]:
    lines = [
        f"{'    ' if number else '  '}{line}"
        for label, text in items
        if text
        for number, line in enumerate(wrapped(f"{label}: {text}", _COLUMNS - 4))
    ]
    return lines and ["", heading, *lines]


def _grid(book: MarkBook) -> Iterator[str]:
    """Yield a row for each pupil. The words are numbered, since ten would not fit side by side."""
    shown = book.activities[0]

    def cell(mark: Mark) -> str:
        note = "g" * mark.glimpsed if shown == SPELLING else str(mark.misses or "")
        return mark.sign(shown) + note * bool(mark.result(shown))

    def total(pupil: Pupil, activity: str) -> str:
        left = len(pupil.left(book.lesson, activity)) if shown == SPELLING else 0
        so_far = score(book, pupil, activity) + " so far" * bool(left)
        return "not yet" if left == len(book.lesson.words) else so_far

    totals = [_TOTALS[activity].capitalize() for activity in book.activities]
    rows = [["", *map(str, range(1, len(book.words) + 1)), *totals]]
    for pupil in book.pupils:
        totals = [total(pupil, activity) for activity in book.activities]
        rows.append([pupil.name, *(cell(pupil.mark(word)) for word in book.words), *totals])
    least = 1 if shown == SPELLING else 2
    widths = [max(least, *map(text_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "  ".join(text + " " * (width - text_width(text)) for text, width in cells).rstrip()
    yield _LEGENDS[shown]


def _trouble(book: MarkBook, word: str) -> str:
    """Word how the class did on a word."""
    parts = []
    if spelt := book.marks_for(word, SPELLING):
        wrong = [mark.typed or "" for mark in spelt if not mark.spelt]
        parts.append(f"misspelt by {len(wrong)} of {len(spelt)}{_commonest(', as ', wrong)}")
    played = book.marks_for(word, HANGMAN)
    if any(mark.misses or not mark.result(HANGMAN) for mark in played):
        lost = f"lost by {sum(not mark.result(HANGMAN) for mark in played)} of {len(played)}"
        if given_up := sum(mark.status == ABANDONED for mark in played):
            lost += f" ({given_up} gave up)"
        if misses := sum(mark.misses for mark in played):
            lost += f", {counted(misses, 'miss', 'misses')}"
        parts.append(lost + _commonest("; tried ", [w for m in played for w in m.wrong_words]))
    return ". In Hangman, ".join(parts)


def _commonest(lead: str, spellings: list[str]) -> str:
    counts = Counter(map(str.lower, spellings)).most_common()
    return lead * bool(counts) + ", ".join(word + f" ({n})" * (n > 1) for word, n in counts)


def term_lines(term: Term) -> Iterator[str]:
    """Yield a pupil's totals in each lesson, and the words that gave them trouble."""
    for book, pupil in term:
        totals = ", ".join(f"{_TOTALS[a]} {score(book, pupil, a)}" for a in book.activities)
        totals += " so far" if pupil.activity(book.lesson) else ""
        lost = (book.words[w] for w, mark in pupil.marks.items() if mark.result(HANGMAN) is False)
        notes = {
            "Misspelt": misspelt(book, pupil),
            "Asked to see": _glimpsed(book, pupil),
            "Lost in Hangman": ", ".join(lost),
            "Tried in Hangman": pupil.tried,
            _TAKEN_OFF: _taken_off(pupil),
        }
        heading = f"{book.name}: {totals if pupil.has_begun else 'not played'}"
        yield from _section(heading, notes.items()) or ("", heading)


# JSON and CSV


def class_json(book: MarkBook) -> Json:
    """Return what `arcade marks --json` prints."""
    return {
        "list": book.lesson.path,
        "lesson": book.lesson.number,
        "words": list(book.headings),
        "written": {word: written for word, written in book.words.items() if written != word},
        "pupils": [{"name": pupil.name, **pupil.as_json()} for pupil in book.pupils],
        "hardest": book.hardest,
        "not_played": book.not_played,
    }


def term_json(term: Term) -> list[Json]:
    """Return what `arcade marks --name NAME --json` prints."""
    return [{"list": b.lesson.path, "lesson": b.lesson.number, **p.as_json()} for b, p in term]


def class_rows(book: MarkBook) -> Rows:
    """Return a header and a row for each pupil. A word is 1, 0 or empty, so that it sums."""

    def totals(pupil: Pupil) -> Json:
        typed, glimpsed = misspelt(book, pupil), _glimpsed(book, pupil)
        spelling = {"spelt": pupil.right(SPELLING), "typed": typed, "glimpsed": glimpsed}
        misses = sum(mark.misses for mark in pupil.marks.values())
        hangman = {"solved": pupil.right(HANGMAN), "misses": misses, "tried": pupil.tried}
        columns: Json = {}
        for activity, sums in (SPELLING, spelling), (HANGMAN, hangman):
            if activity in (*book.activities, HANGMAN):
                has_begun = len(pupil.left(book.lesson, activity)) < len(book.words)
                columns |= sums if has_begun else dict.fromkeys(sums)
        return columns

    rows: Rows = [["name", *book.headings.values(), *totals(Pupil("", {}))]]
    for pupil in book.pupils:
        points = (_point(pupil.mark(word).result(book.activities[0])) for word in book.headings)
        rows.append([pupil.name, *points, *totals(pupil).values()])
    return rows


def term_rows(term: Term) -> Rows:
    """Return a header and a row for each word that a pupil has met."""
    rows: Rows = [["list", "lesson", "word", "spelt", "typed", "glimpsed", "solved", "misses"]]
    for book, pupil in term:
        for word, mark in (pupil.marks | pupil.taken_off).items():
            spelling = _point(mark.spelt), mark.typed, int(mark.glimpsed)
            hangman = _point(mark.result(HANGMAN)), mark.misses
            which = book.lesson.name, book.lesson.number, book.headings[word]
            rows.append([*which, *spelling, *hangman])
    return rows


def _point(result: bool | None) -> int | None:
    return None if result is None else int(result)
