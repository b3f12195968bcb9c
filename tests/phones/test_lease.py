import pytest

from shlyapa_qt.phones.lease import TRUST_SECONDS
from tests.phones.party import at_speed


def seconds_left(phone):
    phone.say({"type": "ping"})
    lease = phone.last("lease")
    return lease["until"] - lease["now"]


@pytest.mark.parametrize(("setup", "count_in", "last_try"), [({"moves": "reveal"}, 0, 0), (at_speed("explain"), 3, 3)])
def test_a_lease_ends_with_the_turn_and_its_last_try(party, setup, count_in, last_try):
    party.open(**setup)
    a, b = party.seat("A", "B")
    a.tap("start")
    party.wait(count_in)
    assert seconds_left(a) == pytest.approx(TRUST_SECONDS, abs=0.3)
    party.wait(19.9 - party.session.game.time_used)
    assert seconds_left(a) == pytest.approx(0.1 + last_try, abs=0.01)
    assert "lease" not in [message["type"] for message in b.inbox]
