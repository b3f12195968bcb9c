"""One running app for each data folder. A second launch only calls the first."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QThread

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_PATIENCE_MS = 5000


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name = f"shlyapa-{zlib.crc32(os.fsencode(folder.absolute())):08x}"
        self._lock = QLockFile(str(folder / "running.lock"))
        # The lock of a process that has died is taken over at once; that of a live one, never.
        self._lock.setStaleLockTime(0)
        self._server: QLocalServer | None = None

    def claim(self) -> bool:
        """False only if another app holds the folder. One that cannot be written to does not stop the game."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def listen(self, answer: Callable[[Path | None], object]) -> None:
        """`answer` gets the record that the second launch was asked to open."""
        from PySide6.QtNetwork import QLocalServer

        def accept() -> None:
            def read() -> None:
                if caller.canReadLine():
                    path = os.fsdecode(bytes(caller.readLine().data())[:-1])
                    caller.disconnectFromServer()
                    answer(Path(path) if path else None)

            caller = server.nextPendingConnection()
            caller.readyRead.connect(read)
            caller.disconnected.connect(caller.deleteLater)
            read()

        server = self._server = QLocalServer()
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(accept)
        QLocalServer.removeServer(self._name)
        server.listen(self._name)

    def call_the_first(self, record: Path | None) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        # The first may still be starting.
        for _ in range(_PATIENCE_MS // 100):
            socket.connectToServer(self._name)
            if socket.waitForConnected(100):
                socket.write(os.fsencode(record.absolute() if record else "") + b"\n")
                socket.flush()
                return socket.state() == socket.LocalSocketState.UnconnectedState or socket.waitForDisconnected(
                    _PATIENCE_MS
                )
            QThread.msleep(100)
        return False

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()
