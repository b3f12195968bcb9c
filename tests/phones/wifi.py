"""The way between one phone and the app: a relay on loopback that can stall, and that keeps all that it has carried."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Wifi:
    sockets_hang = False  # A new WebSocket gets no answer at all, as is reported of iOS 26.

    def __init__(self, app_url):
        """`app_url` is called for each connection, since a restarted app has another port."""
        self._app_url = app_url
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._flowing = threading.Event()
        self._flowing.set()
        self._sockets = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{urlsplit(app_url()).path}"
        self.received = bytearray()
        self.blocked = None  # A request that has these bytes is cut off.
        self.hung = 0
        self._closed = False
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """Nothing gets through, and neither end is told."""
        self._flowing.clear()

    def flow(self):
        """What was held up arrives."""
        self._flowing.set()

    def come_back(self):
        """What was held up is lost, with its connections."""
        sockets, self._sockets = self._sockets, []
        _end(*sockets)
        self.flow()

    def close(self):
        self._closed = True
        with suppress(OSError):  # A phone's last request may have woken it already.
            socket.create_connection(self._listener.getsockname()).close()  # Wakes the thread that accepts.
        self.come_back()

    def _accept(self):
        with self._listener:
            while True:
                phone, _ = self._listener.accept()
                try:
                    if self._closed:
                        return phone.close()
                    app = socket.create_connection(("127.0.0.1", urlsplit(self._app_url()).port))
                except OSError:
                    phone.close()
                    continue
                for end in (phone, app):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sockets += [phone, app]
                for ends in ((phone, app, bytearray()), (app, phone, self.received)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, log):
        with suppress(OSError):
            while (data := source.recv(65536)) and not (self.blocked and self.blocked in data):
                if self.sockets_hang and b"Upgrade: websocket" in data:
                    self.hung += 1
                    while source.recv(65536):
                        pass
                    break
                self._flowing.wait()
                log += data
                sink.sendall(data)
        self._flowing.wait()
        _end(source, sink)


def _end(*sockets):
    for one in sockets:
        with suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)
        one.close()
