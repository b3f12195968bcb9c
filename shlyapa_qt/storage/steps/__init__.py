"""How the library came to be what it is: one file for each version, whose `upgrade` leads there from the one before.

To change a table, or the shape of a stored value:

1. Add `to_N.py`, and put its `upgrade` at the end of `STEPS`. A released step never changes.
2. Keep a sample of the new version: `python -m tests.storage.new_sample`.
3. Test in `tests/storage/test_versions.py` what the older samples become.

A step runs inside a transaction, so it must neither commit nor call `executescript`. It passes over a value that is
not as it expects. That may be damaged, or upgraded already: a file that has lost its first page takes every step again.
"""

import sqlite3
from collections.abc import Callable

from shlyapa_qt.storage.steps import to_1, to_2

STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (to_1.upgrade, to_2.upgrade)
