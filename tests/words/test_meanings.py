"""The built-in meanings. What the dictionaries lack is listed in `allowed/`."""

import re
from collections import Counter
from functools import cache

import pytest

from shlyapa_qt.resources import resource
from shlyapa_qt.words.giveaways import FUNCTION_WORDS
from shlyapa_qt.words.languages import word_languages
from shlyapa_qt.words.meanings import written_meanings
from shlyapa_qt.words.text import tidy, word_key
from tests.words.test_packs_language import WORD, assert_only_allowed, misspelled, texts, words

each_language = pytest.mark.parametrize("language", word_languages())

ENDING = re.compile(
    "(?:[аяыи]ми|[ое](?:го|му)|[аяоеыи][мх]|[ое]в|[аяеиы]ть(?:ся)?|[аеиоуыюяйь]{1,2}|ies|ing|e[ds]|[esy])$"
)
IGNORED = FUNCTION_WORDS | {"than"}
ENOUGH_LETTERS = 6
SHORTEST_ROOT = 4


@cache
def meanings(language):
    return list(written_meanings(language))


def stems(text):
    found = [word for word in re.findall(r"[^\W\d_]{3,}", word_key(text)) if word not in IGNORED]
    return {stem if len(stem := ENDING.sub("", word)) >= 3 else word for word in found}


def share_a_root(entry, meaning):
    """The same stem, one stem at the start of another, or a long start in common. A root that changes is missed."""
    for one in stems(entry):
        for other in stems(meaning):
            shorter, longer = sorted((one[:ENOUGH_LETTERS], other[:ENOUGH_LETTERS]), key=len)
            if shorter == longer or (len(shorter) >= SHORTEST_ROOT and longer.startswith(shorter)):
                return True
    return False


@pytest.mark.parametrize(("language", "least"), [("ru", 3_500), ("en", 1_300)])
def test_there_are_enough(language, least):
    assert len(meanings(language)) >= least


@each_language
def test_each_is_for_an_entry_as_its_pack_spells_it_and_only_once(language):
    keys = Counter(text for text, _ in meanings(language))
    assert sorted(keys.keys() - texts(language)) == []
    assert [text for text, count in keys.items() if count > 1] == []


@each_language
def test_each_is_one_tidy_line_of_at_most_80_characters(language):
    assert [
        text for text, meaning in meanings(language) if not 0 < len(meaning) <= 80 or meaning != tidy(meaning)
    ] == []
    assert {file.suffix for file in resource("meanings", language).iterdir()} == {".tsv"}


@each_language
def test_none_has_a_word_of_its_entrys_root(language):
    assert [(text, meaning) for text, meaning in meanings(language) if share_a_root(text, meaning)] == []


@pytest.mark.parametrize(
    ("entry", "meaning", "is_alike"),
    [
        ("гитарист", "играет на гитаре", True),
        ("бить баклуши", "тот, кто бьёт баклуши", True),
        ("locksmith", "mends locks", True),
        ("выдра", "речной зверь", False),
        ("in a pickle", "in a fix", False),
    ],
)
def test_the_root_check_finds_a_slip(entry, meaning, is_alike):
    assert share_a_root(entry, meaning) == is_alike


@each_language
def test_spelling(language):
    """The words of the entries are checked with the packs. Names are not: the dictionaries lack most of them."""
    used = {word for _, meaning in meanings(language) for word in WORD.findall(meaning) if word.islower()}
    assert_only_allowed(misspelled(language, used - words(language)), f"{language}-meaning-spelling.txt")
