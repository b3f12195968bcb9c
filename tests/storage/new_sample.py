"""Keeps a sample of the latest version of the library: the one before, migrated."""

import shutil
import sqlite3
from contextlib import closing

from shlyapa_qt.storage import schema
from tests.storage.disks import VERSIONS

if __name__ == "__main__":
    latest = schema.latest_version()
    sample = shutil.copyfile(VERSIONS / f"{latest - 1}.sqlite3", VERSIONS / f"{latest}.sqlite3")
    with closing(sqlite3.connect(sample)) as connection:
        schema.migrate(connection)
