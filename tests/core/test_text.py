from arcade import counted, quoted, shortened, wrapped


def test_shortened_counts_columns():
    assert [shortened("abcd", 4), shortened("abcde", 4), shortened("猫猫猫", 4)] == [
        "abcd",
        "abc…",
        "猫…",
    ]


def test_wrapped_breaks_at_spaces_and_splits_what_cannot_fit():
    assert wrapped("a bb ccc dddddd", 4) == ["a bb", "ccc", "dddd", "dd"]


def test_quoted_text_is_safe_and_short():
    assert quoted("\x1b[2J" + "x" * 99) == "'?[2J" + "x" * 36 + "...'"


def test_counted():
    assert [counted(1, "mine"), counted(1200, "mine"), counted(0, "life", "lives")] == [
        "1 mine",
        "1,200 mines",
        "0 lives",
    ]
