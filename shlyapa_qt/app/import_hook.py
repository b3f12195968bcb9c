"""Importing this takes PySide's hook off Python's `import`, so it comes before the rest of the app.

The hook reads the source of every module that is imported, and keeps it, for the sake of `from __feature__ import`.
The app never uses that. Without the hook the first frame takes 0.59 s of CPU time instead of 0.64 s, and 4.5 MB less
memory: the medians of 31 alternating starts, offscreen, with Python 3.11 and PySide 6.12.
"""

import builtins

import PySide6.QtCore  # noqa: F401  It puts the hook on.

builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
