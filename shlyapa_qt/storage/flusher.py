"""Pushes a file out to the disk on a thread of its own, because a busy disk can take a tenth of a second to answer."""

import os
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

if sys.platform == "darwin":
    import fcntl

    def _flush(file: int) -> None:
        os.fsync(file)  # It stops at the drive's own cache, but is all that some network disks can do.
        fcntl.fcntl(file, fcntl.F_FULLFSYNC)
else:

    def _flush(file: int) -> None:
        os.fsync(file)


class Flusher:
    def __init__(self, path: Path) -> None:
        self._path = os.fspath(path)
        self._wishes: SimpleQueue[bool] = SimpleQueue()
        self._worker: threading.Thread | None = None

    def flush_soon(self) -> None:
        if self._worker is None:
            self._worker = threading.Thread(target=self._serve, name="flusher", daemon=True)
            self._worker.start()
        if self._wishes.empty():
            self._wishes.put(True)

    def finish(self) -> None:
        """Wait for what was asked. Windows cannot delete or rename a file while it is open."""
        if self._worker is not None:
            self._wishes.put(False)
            self._worker.join()
            self._worker = None

    def _serve(self) -> None:
        """It makes no objects, which could start the garbage collector and free Qt's on this thread."""
        while self._wishes.get():
            try:
                file = os.open(self._path, os.O_RDWR)
                try:
                    _flush(file)
                finally:
                    os.close(file)
            except OSError:
                continue  # A disk that is failing is reported by the commits.
