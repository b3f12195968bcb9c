"""Own words on phones, when some are left over from the game before."""

import pytest

from shlyapa_qt.model.planning.forms import Form
from shlyapa_qt.phones.hub import Hub
from tests.phones.pretend_guest import PretendGuest

PLAYERS = ["Anna", "Boris", "Vera", "Gleb"]


@pytest.fixture
def vera(room):
    """Her phone, in the second set-up."""
    written = {name: [(f"{name.lower()}saurus", False)] for name in PLAYERS}
    room.evening.planner.update(players=PLAYERS, owner="Anna", own_words=True, own_count=1, written=written)
    hub = Hub(room.evening, room.app.phones)
    hub.open()
    vera = PretendGuest(hub, "vera")
    vera.tap("seat:Vera")
    room.settle()
    room.clicks("Start the game", "Menu", "New game")
    yield vera
    hub.close()


def own_words(room):
    return {word.text for word in room.session.state.hat if word.authors == ("Vera",)}


@pytest.mark.parametrize("form", [Form.BOXED, Form.THREE_ROUNDS])
@pytest.mark.parametrize("locked", [False, True])
def test_start_asks_about_a_player_who_is_typing_and_her_form_outlasts_it(room, vera, form, locked):
    room.evening.planner.choose_form(form)
    room.settle()
    if locked:
        vera.lock()
    assert [guest.name for guest in room.broadcast.lobby if not guest.ready] == ["Vera"]
    room.click("Start the game")
    assert "still writing\nVera" in room.seen
    room.click("Start without their words")
    room.wait(10)
    vera.reconnect()
    assert (room.scene, vera.scene) == ("ready", "words")
    vera.tap("words:Vera", "quokka")
    assert (own_words(room), vera.scene) == ({"verasaurus", "quokka"}, "ready")
    assert room.evening.late_words.writers() == []


@pytest.mark.parametrize(("tap", "new"), [(("enough",), set()), (("words:Vera", "quokka"), {"quokka"})])
def test_start_asks_nothing_once_she_has_done(room, vera, tap, new):
    vera.tap(*tap)
    room.settle()
    room.click("Start the game")
    assert (own_words(room), vera.scene) == ({"verasaurus", *new}, "ready")
