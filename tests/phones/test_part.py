"""The laptop's real buttons beside the performer's phone."""

from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.model.terms import Intent, Spot
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.ui.controls.actions import Actions
from tests.engine.small_games import card, in_teams, on
from tests.phones.party import PretendPhone, game, secrets
from tests.ui.room import Room

# The ways to a word on the laptop's own screen are no moves.
LOOKS = {Intent.PEEK, Intent.LOOK_AWAY, Intent.COVER}
IN_TEAMS = (Variant.STEAL, Variant.TEAM_PENALTIES)
SETUPS = {str(v): (in_teams if v in IN_TEAMS else on)(str(v)) for v in Variant}
SETUPS |= {"teams": in_teams(), "paper": on("colour_bonus", paper=True, hat=[]), "child": {"children": ["A"]}}


@pytest.mark.parametrize("kind", SETUPS)
def test_the_laptop_and_the_performers_phone_are_offered_the_same_moves(qtbot, kind):
    room, rng = Room(), Random(kind)
    hub, actions = Hub(room.evening, room.app.phones), Actions(room.app.context)
    room.app.manager.close()  # Nothing needs painting.
    hub.open()
    room.evening.open(game(**{"cards": [card(2, mode, 20) for mode in MODES * 9], "hat": secrets(99), **SETUPS[kind]}))
    party = SimpleNamespace(hub=hub, phones=[], catch_up=QApplication.processEvents)
    phones = {name: PretendPhone(party, name) for name in "ABCD"}
    for name, phone in phones.items():
        hub.seating.sit(phone.device, name)
    hub.publish()
    room.meanwhile(lambda: [phone.say({"type": "ping"}) for phone in phones.values()])
    seen = set()
    try:
        for step in count():
            status, offers = room.broadcast.status, room.broadcast.offers
            seen.add("buzzer" if status.late_guess else "paused" if status.paused else room.scene)
            if step > 60 and len(seen) == 6:
                break
            assert room.scene != "over", seen
            # A group is one button on the laptop, and the summary's marks lie beside their words.
            laptop = {
                offer.key
                for offer in offers.every
                if (offer.intent, offer.spot) != (Intent.REPLACE, Spot.SLIP)  # A phone never shows a word ahead.
                if offer.intent not in LOOKS
                and offer.enabled
                and (offer.spot == Spot.SUMMARY or actions[str(offer.intent) if offer.group else offer.key].isEnabled())
            }
            if room.scene == "ready":
                laptop -= {"undo", "redo"}  # A confirmed turn is another performer's, so only the host reopens it.
            if room.broadcast.shown_scene == "review":  # On a phone, a word's own marks name its guesser.
                laptop = {key for key in laptop if not key.startswith("guess:")}
            phone = phones[room.broadcast.game.performer]
            assert {key for key, b in phone.buttons.items() if "press" in b and key not in LOOKS} == laptop
            room.take_aim()
            if rng.random() < 0.15:
                room.wait(21)
            else:
                room.evening.gate.key(rng.choice([rng.choice(sorted(laptop)), "next"]))
    finally:
        hub.close()
        room.close()
