"""Make the sample of the newest store again: `python -m tests.samples.make_store`.

It is the sample of version 2, upgraded, with a row for each thing that later versions can hold.
Run it only while the newest version is unreleased. A released sample never changes.
"""

import shutil
import tempfile
from pathlib import Path

from arcade.store.columns import exact_text
from arcade.store.schema import VERSION
from arcade.store.store import Store

SAMPLES = Path(__file__).parent


def make(sample):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        store = Store(folder, print)
        shutil.copy(SAMPLES / "store-2.db", store.database.path)
        query = "SELECT round_id FROM rounds WHERE id = 1"
        ((round_id,),) = store.database.fetch([exact_text], query)
        store.history.set_place(round_id, 2, 3)
        shutil.copyfile(store.database.path, sample)


if __name__ == "__main__":
    make(SAMPLES / f"store-{VERSION}.db")
