import pytest
from hypothesis import given
from hypothesis import strategies as st

from shlyapa_qt.words.text import tidy, word_key


@pytest.mark.parametrize(
    ("raw", "tidied"),
    [
        ("  белая \xa0\tворона\n", "белая ворона"),
        ("\ufeffсамо\xadвар\u200b\x00", "самовар"),
        ("\u202eмаяк\ud800", "маяк"),
        ("е\u0308жик", "ёжик"),
        ("DVD-плеер", "DVD-плеер"),
        ("врач 👩\u200d⚕\ufe0f 🏳\ufe0f\u200d🌈", "врач 👩\u200d⚕\ufe0f 🏳\ufe0f\u200d🌈"),
        ("ма\u200dяк\ufe0f\u200d", "маяк"),
    ],
)
def test_tidy(raw, tidied):
    assert tidy(raw) == tidied


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ЁЖИК", "ежик"),
        ("е\u0308жик", "ежик"),
        ("белая\xa0 ворона ", "Белая ворона"),
        ("за\u0301мок", "замок"),
        ("жар\u2011птица", "жар-птица"),
        ("д’Артаньян", "д'артаньян"),
    ],
)
def test_spellings_of_one_word_share_a_key(one, other):
    assert word_key(one) == word_key(other)


def test_short_i_is_a_letter_of_its_own():
    assert word_key("вои\u0306н") != word_key("воин")


@given(st.text())
def test_tidy_text_is_one_line_and_stays_as_it_is(text):
    tidied = tidy(text)
    assert tidy(tidied) == tidied
    assert len(tidied.splitlines()) <= 1
