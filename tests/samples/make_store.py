"""Make the sample of the newest store again: `python -m tests.samples.make_store`.

It is the sample of version 2, upgraded, with a row for each thing that later versions can hold.
Run it only while the newest version is unreleased. A released sample never changes.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from arcade.store.schema import VERSION
from arcade.store.store import Store

SAMPLES = Path(__file__).parent


def make(sample):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        store = Store(folder, print)
        shutil.copy(SAMPLES / "store-2.db", store.database.path)
        store.history.get(1)  # which upgrades it
        with closing(sqlite3.connect(store.database.path)) as connection, connection:
            connection.execute("UPDATE rounds SET place = 2, racers = 3 WHERE id = 1")
        shutil.copyfile(store.database.path, sample)


if __name__ == "__main__":
    make(SAMPLES / f"store-{VERSION}.db")
