"""An evening with pretend phones, which talk to the hub without sockets."""

import json
from itertools import count
from random import Random

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.phones import pad, reading
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from tests.engine.small_games import card, record
from tests.patience import Patience

_ids = count(1)


class Time:
    def __init__(self):
        self.now = 1000.0
        self.source = TimeSource(lambda: self.now, lambda: self.now)


def secrets(size=20):
    return [{"text": f"secret{serial}!"} for serial in range(size)]


def game(moves="", mode="explain", **setup):
    """Players A to D. A performs first, and D keeps time."""
    return Game(record(moves, **{"hat": secrets(), "cards": [card(mode=mode, seconds=20)] * 6, **setup}))


def at_speed(*stages, **setup):
    """What makes `game` a speed game."""
    return {"version": 2, "game": "speed", "stages": list(stages), "seconds": 20, "skips": 1, **setup}


def device_key(name):
    return name.encode().hex()[:32].rjust(32, "0")


class PretendPhone:
    def __init__(self, party, name):
        self.party = party
        self.device = reading.read(json.dumps({"type": "hello", "key": device_key(name)})).device
        self.inbox = []
        self.reachable = True
        party.phones.append(self)
        self.wake()

    def send(self, message):
        self.inbox.append(json.loads(json.dumps(message)))

    def close(self, code):
        self.close_code = code

    def wake(self):
        self.close_code = None
        self.phone = self.party.hub.connect_phone(self.device, self)

    def sleep(self):
        self.party.hub.disconnect_phone(self.phone)

    def last(self, type_):
        self.party.catch_up()
        return next(message for message in reversed(self.inbox) if message["type"] == type_)

    @property
    def page(self):
        return self.last("page")

    def block(self, name):
        return next((block for block in self.page["blocks"] if block["name"] == name), None)

    @property
    def word(self):
        slip = self.block("slip")
        return slip["text"] if slip and not slip.get("secret") else None

    @property
    def controls(self):
        """Dimmed ones too."""
        shown = [button for block in self.page["blocks"] for button in block.get("buttons", ())]
        return {button["key"]: button for button in shown + [b["together"] for b in shown if "together" in b]}

    @property
    def buttons(self):
        return {key: button for key, button in self.controls.items() if not button.get("off")}

    def aim(self, key):
        """The message that the page would send now."""
        return {"type": "tap", "id": next(_ids), "key": key, "press": self.buttons[key].get("press")}

    def say(self, message):
        self.party.hub.receive(self.phone, reading.read(json.dumps(message)))

    def fire(self, message):
        self.say(message)
        return self.last("done")["refusal"]

    def tap(self, *keys):
        for key in keys:
            self.party.take_aim()
            assert self.fire(self.aim(key)) == ""

    def press(self, key):
        """With no time to take aim."""
        return self.fire(self.aim(key))

    def submit(self, form, *texts):
        entries = [list(text) if isinstance(text, tuple) else [text, False] for text in texts]
        return self.fire({"type": "tap", "id": next(_ids), "key": form, "entries": entries})

    def draw(self, *points, up=True):
        timed = [[x, y, index / 60] for index, (x, y) in enumerate(points)]
        sheet = pad.sheet_id(self.party.session)
        message = {"type": "pen", "sheet": sheet, "line": next(_ids), "down": True, "up": up, "points": timed}
        self.say(message)
        return message


class Party:
    def __init__(self, qapp, path):
        self._qapp, self._path = qapp, path
        self.time = Time()
        self.phones = []
        self._launch()

    def _launch(self):
        self.evening = Evening(Database(self._path), Random(1), self.time.source)
        self.session, self.broadcast, self.planner = self.evening.session, self.evening.broadcast, self.evening.planner
        self._patience = Patience(self.evening, self.time, self._ping)
        self.link = PhoneLink()
        self.hub = Hub(self.evening, self.link)
        self.hub.open()

    def restart(self):
        self.close()
        self._launch()

    def close(self):
        self.hub.close()
        self.evening.close()

    def catch_up(self):
        self._qapp.processEvents()

    def wait(self, seconds):
        self._ping()
        self._patience.wait(seconds)

    def _ping(self):
        self.catch_up()
        for phone in self.phones:
            if phone.reachable:
                phone.say({"type": "ping"})
        self.catch_up()

    def take_aim(self):
        """The only waiting that taps and Space do by themselves."""
        self.wait(0)
        self._patience.take_aim()
        self.catch_up()

    def space(self):
        self.take_aim()
        return self.evening.gate.key("next")

    def open(self, *arguments, **setup):
        self.evening.open(game(*arguments, **setup))
        self.catch_up()

    def phone(self, name):
        return PretendPhone(self, name)

    def answer(self, allow):
        """To whatever the phones have asked."""
        self.catch_up()
        for request in self.link.requests:
            self.link.answer(request.id, allow)

    def seat(self, *names):
        """With the host's consent, where it is needed."""
        phones = [self.phone(name) for name in names]
        for name, phone in zip(names, phones, strict=True):
            if self.broadcast.scene == "over":
                phone.tap("leave")
            phone.tap("shared" if name == "shared" else f"seat:{name}")
            self.answer(True)
        return phones

    @property
    def moves(self):
        return [move["do"] for move in self.session.game.moves if move["do"] != "tell"]

    @property
    def scores(self):
        return {side.name: side.score for side in self.broadcast.game.sides if side.score}

    @property
    def laptop_word(self):
        self.catch_up()
        return self.session.explainer.word and self.session.explainer.word.text
