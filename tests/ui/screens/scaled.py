"""Run as a program, since Qt reads its screens once: drags the secret window about, and prints what came of it."""

import json
import sys

from PySide6.QtCore import QPoint

from shlyapa_qt.displays import Displays
from shlyapa_qt.ui.application import application
from tests.ui.room import Room, record

STARTED = [{"do": "reveal"}, {"do": "start"}]


def called_back(room, moves, shift):
    """`shift` is in real pixels, from where the window just touches the laptop's edge."""
    room.open(record(moves=moves))
    room.app.manager._truce.stop()
    window, laptop = room.app.explainer, room.app.screens.laptop
    window.showNormal()
    room.settle()
    window.resize(window.minimumSize())
    edge = laptop.geometry().width() - window.width() if shift > 0 else 0
    place = laptop.geometry().topLeft() + QPoint(edge + round(shift / laptop.devicePixelRatio()), 20)
    recalls = []
    room.app.screens.unsettled.connect(lambda: recalls.append(True))
    window.move(place)
    room.settle()
    room.session.resume()
    room.settle()
    room.settle()
    return bool(recalls)


if __name__ == "__main__":
    app, room = application(), Room()
    towards_the_tv = int(sys.argv[1])
    found = {
        "scales": [screen.devicePixelRatio() for screen in app.screens()],
        "mirrored": [Displays().mirrored(), room.alone],
    }
    if not room.alone:
        summary = [*STARTED, {"do": "give_up"}]
        found["stays"] = [not called_back(room, moves, 4 * towards_the_tv) for moves in (STARTED, summary)]
        found["called back"] = [called_back(room, moves, 300 * towards_the_tv) for moves in (STARTED, summary)]
    room.close()
    print(json.dumps(found))
