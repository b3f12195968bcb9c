from collections import Counter

import pytest

from shlyapa_qt.engine.values import MODES, times_for
from shlyapa_qt.records.box import printed_cards, printed_conditions, printed_table


def test_the_24_cards():
    assert Counter((card.mode, card.words) for card in printed_cards()) == {
        **{("show", 1): 5, ("show", 2): 3, ("explain", 2): 2, ("explain", 3): 6},
        **{("draw", 1): 3, ("draw", 2): 4, ("draw", 3): 1},
    }
    assert all(card.seconds == times_for(printed_table(), card)[5] + 10 * card.words for card in printed_cards())


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("mode", MODES)
def test_eight_different_conditions_for_each_mode(language, mode):
    deck = printed_conditions(language)[mode]
    assert len({condition.text for condition in deck}) == len(deck) == 8
    assert {condition.points for condition in deck} == {1, 2, 3}
