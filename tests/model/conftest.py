import pytest

from tests.model.party import Party


@pytest.fixture
def make_party(qapp):
    made = []

    def make(*arguments, **options):
        made.append(Party(*arguments, **options))
        return made[-1]

    yield make
    for party in made:
        party.evening.close()


@pytest.fixture
def party(make_party):
    return make_party()
