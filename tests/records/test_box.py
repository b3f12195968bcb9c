from collections import Counter

import pytest

from shlyapa_qt.engine.values import MODES, times_for
from shlyapa_qt.i18n import INTERFACE_LANGUAGES
from shlyapa_qt.records.box import (
    condition_id,
    condition_ids,
    printed_cards,
    printed_conditions,
    printed_table,
)
from shlyapa_qt.words.languages import word_languages


def test_the_24_cards():
    assert Counter((card.mode, card.words) for card in printed_cards()) == {
        **{("show", 1): 5, ("show", 2): 3, ("explain", 2): 2, ("explain", 3): 6},
        **{("draw", 1): 3, ("draw", 2): 4, ("draw", 3): 1},
    }
    assert all(card.seconds == times_for(printed_table(), card)[5] + 10 * card.words for card in printed_cards())


@pytest.mark.parametrize("words", word_languages())
@pytest.mark.parametrize("language", INTERFACE_LANGUAGES)
@pytest.mark.parametrize("mode", MODES)
def test_twenty_short_conditions_for_each_mode_each_known_by_its_text(mode, language, words):
    deck = printed_conditions(mode, language, words)
    assert Counter(condition.points for condition in deck.values()) == {1: 7, 2: 7, 3: 6}
    assert [condition_id(mode, condition.text) for condition in deck.values()] == list(deck)
    assert max(len(condition.text) for condition in deck.values()) <= 48


def test_no_two_conditions_share_an_id():
    assert len({id_ for mode in MODES for id_ in condition_ids(mode)}) == 60
