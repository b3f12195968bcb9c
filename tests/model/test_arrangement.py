import time

import pytest

from shlyapa_qt.model.arrangement import PARTY_SECONDS, Arrangement, Connections
from shlyapa_qt.model.public_address import AddressError, public_url


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Hat.Example.com:443 ", "https://hat.example.com/"),
        ("hat.example.com", "https://hat.example.com/"),
        ("https://example.com:8443/games/hat", "https://example.com:8443/games/hat/"),
        ("https://шляпа.example/", "https://xn--80avm8ayb.example/"),
        ("https://[::1]:8443/", "https://[::1]:8443/"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(typed, url):
    assert public_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "http://a.example",
        "https://",
        "a b",
        "a.example:x",
        "a.example/?q",
        "me@a.example",
        "a.example/../b",
        "a" * 300,
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(AddressError):
        public_url(typed)


def test_the_arrangement_outlives_a_restart_but_not_the_party(party, monkeypatch):
    library, now = party.evening.library, time.time()
    Arrangement(library)
    assert library.preferences.get("arrangement") is None
    Arrangement(library).update(over_a_call=True, public_url="https://hat.example.com/")
    monkeypatch.setattr(time, "time", lambda: now + PARTY_SECONDS - 60)
    assert Arrangement(library).value.over_a_call
    monkeypatch.setattr(time, "time", lambda: now + 2 * PARTY_SECONDS)
    assert Arrangement(library).value == Connections()
