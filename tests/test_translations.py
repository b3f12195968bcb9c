"""The Russian catalogue is complete, current and well formed."""

import io
import re
import runpy
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from shlyapa_qt import i18n
from shlyapa_qt.i18n import trn

TOOL = runpy.run_path(Path(__file__).parents[1] / "packaging" / "tools" / "translations.py")
ADVICE = "run packaging/tools/translations.py"


@pytest.fixture(scope="module")
def catalogue():
    return TOOL["catalogue"]()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_string_of_the_source_is_translated(catalogue):
    assert TOOL["untranslated"](catalogue) == []


def test_the_files_are_up_to_date(catalogue):
    written = read_po(io.BytesIO(TOOL["PO"].read_bytes()))
    assert {message.id for message in written} == {message.id for message in catalogue}, ADVICE
    assert TOOL["PO"].with_suffix(".mo").read_bytes() == TOOL["compiled"](catalogue), ADVICE


def test_a_translation_has_the_fields_of_its_original_in_every_form(catalogue):
    messages = [message for message in catalogue if message.id]
    assert [m.id for m in messages if any(fields(text) != fields(forms(m.id)[-1]) for text in forms(m.string))] == []
    assert [m.id for m in messages if m.pluralizable and len(forms(m.string)) != 3] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("ru", "0 слов, 1 слово, 2 слова, 5 слов, 11 слов, 21 слово, −2 слова"),
        ("en", "0 words, 1 word, 2 words, 5 words, 11 words, 21 words, −2 words"),
    ],
)
def test_plural_forms(language, expected):
    i18n.set_language(language)
    assert ", ".join(trn("{n} word", "{n} words", n) for n in (0, 1, 2, 5, 11, 21, -2)) == expected


def test_nothing_advises_pressing_again(catalogue):
    """By the time that a refusal has been read, its control may mean something else."""
    advice = re.compile(
        r"(press|tap|click)\b[^.,]*\b(again|once more)|(жм|кликн|щёлкн)ите[^.,]*(ещё раз|снова|опять)", re.I
    )
    texts = [text for message in catalogue for text in (*forms(message.id), *forms(message.string))]
    assert list(filter(advice.search, texts)) == ["Click to put the pen down, click again to lift it"]
