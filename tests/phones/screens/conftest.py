from concurrent.futures import ThreadPoolExecutor

import pytest

from shlyapa_qt.model.finale import ceremony
from tests.phones.screens.home import Home


@pytest.fixture
def at_home(qapp, monkeypatch):
    """Runs the decorated script at once, on the `thread` that owns its browser. The options are a `Home`'s."""
    for delays in (ceremony.SUSPENSE_MS, ceremony.NAMED_MS):  # The finale goes on by the real clock.
        for act in delays:
            monkeypatch.setitem(delays, act, 3_600_000)
    with ThreadPoolExecutor(1) as own:
        yield lambda thread=own, **options: lambda script: Home(**options).run(script, thread)
