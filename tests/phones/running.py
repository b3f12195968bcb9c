"""The shared model and the server, wired as in the app."""

import asyncio
from contextlib import asynccontextmanager
from random import Random
from types import SimpleNamespace

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink
from shlyapa_qt.phones.server import PhoneServer
from shlyapa_qt.storage.database import Database
from tests.phones.party import Time


@asynccontextmanager
async def running_app():
    time = Time()
    app = SimpleNamespace(evening=Evening(Database(None), Random(1), time.source), phones=PhoneLink())
    server, switches = PhoneServer(app.evening, app.phones, ("127.0.0.1", 0)), []
    app.phones.switched.connect(
        lambda on: switches.append(asyncio.create_task(server.start() if on else server.stop()))
    )
    app.phones.switch(True)
    await asyncio.gather(*switches)
    try:
        yield app, time
    finally:
        await server.stop()
        app.evening.close()
