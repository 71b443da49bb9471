"""How the benchmarks judge a figure."""

from benchmarks.table import Row, Target, markdown


def test_the_table_says_which_targets_are_met():
    rows = [
        Row("Start", 110, "ms", Target(1.1, "peer"), {"peer": 200, "C": 5}),
        Row("Key", 0.6, "ms", Target(0.5, "peer"), {"peer": 1}),
        Row("Key, no peer", 0.6, "ms", Target(0.5, "peer")),
        Row("Frames", 59, "", Target(60, is_floor=True)),
        Row("Wake-ups", 0, "", Target(0)),
    ]
    assert markdown(rows).splitlines()[2:] == [
        "| Start | 110 ms | peer 200 ms; C 5 ms | 0.55 | ≤ 1.1 × peer | met |",
        "| Key | 0.6 ms | peer 1 ms | 0.60 | ≤ 0.5 × peer | **missed** |",
        "| Key, no peer | 0.6 ms |  |  | ≤ 0.5 × peer | skipped |",
        "| Frames | 59 |  |  | ≥ 60 | **missed** |",
        "| Wake-ups | 0 |  |  | ≤ 0 | met |",
    ]
