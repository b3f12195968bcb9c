import pytest

from tests.phones.party import Party


@pytest.fixture
def party(qapp, tmp_path):
    party = Party(qapp, tmp_path / "library.sqlite3")
    yield party
    party.close()
