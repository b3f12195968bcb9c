import sys

import pytest

from shlyapa_qt.model.phone_link import Device
from shlyapa_qt.model.public.broadcast import Invitation
from shlyapa_qt.ui.dialogs import firewall
from shlyapa_qt.ui.dialogs.phones import PhonesDialog


@pytest.mark.parametrize(
    ("system", "frozen", "name", "settings"),
    [
        ("win32", False, "“Python”", "Windows Security"),
        ("win32", True, "“Шляпа”", "Windows Security"),
        ("darwin", False, "“Python”", "System Settings"),
        ("darwin", True, "“Shlyapa”", "System Settings"),
    ],
)
def test_the_question_is_foretold_and_a_refusal_can_be_mended(room, monkeypatch, system, frozen, name, settings):
    monkeypatch.setattr(firewall, "SYSTEM", system)
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    PhonesDialog(room.app.context).open()
    room.settle()
    assert name in room.seen and "Allow it" in room.seen and not room.app.phones.on
    room.evening.lobby.invite(Invitation(((True,),), 0))
    room.settle()
    room.click("Play with phones")
    assert name in room.seen and settings in room.seen
    room.app.phones.report_devices((Device("1", "Anna", True),), ())
    room.settle()
    assert name not in room.seen


def test_linux_asks_nothing(room, monkeypatch):
    monkeypatch.setattr(firewall, "SYSTEM", "linux")
    PhonesDialog(room.app.context).open()
    room.settle()
    assert "Play with phones" in room.seen and "Allow it" not in room.seen
