"""The size and form of the built-in packs."""

from collections import Counter

import pytest

from shlyapa_qt.engine.values import MODES
from shlyapa_qt.resources import resource
from shlyapa_qt.words.languages import word_languages
from shlyapa_qt.words.pack_format import ALSO, parse_header, parse_pack, split_also
from shlyapa_qt.words.packs import built_in_packs
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy, word_key

THEMES = [
    "biology",
    "celebrities",
    "children",
    "cinema",
    "cooking",
    "esoterica",
    "fantasy",
    "history",
    "literature",
    "new-year",
    "science",
    "sport",
    "travel",
]
# Themes of names or specialist terms, which need not be rich in simple words or in ones to draw and mime.
NARROW_THEMES = {"celebrities", "esoterica"}
LEVEL_PACKS = {"simple": "simple", "hard": "hard", "phrase": "phrases"}

each_language = pytest.mark.parametrize("language", word_languages())


def pack(language, name):
    [found] = (pack for pack in built_in_packs(language) if pack.name == name)
    return list(found.entries.values())


def distinct(language):
    return list({key: entry for pack in built_in_packs(language) for key, entry in pack.entries.items()}.values())


def written(pack):
    """What a pack defines and what it also holds. From the text, because its entries have lost their repeats."""
    text, also = split_also(pack.text)
    return [entry.text for entry in parse_pack(text)], also


def repeats(texts):
    return [key for key, count in Counter(map(word_key, texts)).items() if count > 1]


@pytest.mark.parametrize(("language", "least"), [("ru", 12_000), ("en", 6_500)])
def test_a_language_has_enough_distinct_entries(language, least):
    assert len(distinct(language)) >= least


@pytest.mark.parametrize(
    ("language", "level", "least"),
    [
        ("ru", "simple", 4_500),
        ("ru", "hard", 3_500),
        ("ru", "phrase", 1_200),
        ("en", "simple", 3_000),
        ("en", "hard", 1_400),
        ("en", "phrase", 1_000),
    ],
)
def test_a_level_pack_is_large_enough_and_of_one_level(language, level, least):
    entries = pack(language, LEVEL_PACKS[level])
    assert len(entries) >= least
    assert [entry.text for entry in entries if entry.level != level] == []


@pytest.mark.parametrize("theme", THEMES)
def test_a_russian_theme_is_large_enough(theme):
    assert len(pack("ru", theme)) >= 200


@pytest.mark.parametrize(
    ("theme", "first"),
    [
        ("biology", "клетка"),
        ("celebrities", "Юрий Гагарин"),
        ("children", "мама"),
        ("cinema", "режиссёр"),
        ("cooking", "борщ"),
        ("esoterica", "гороскоп"),
        ("fantasy", "дракон"),
        ("history", "царь"),
        ("literature", "книга"),
        ("new-year", "Дед Мороз"),
        ("new-year", "ёлка"),
        ("science", "атом"),
        ("sport", "футбол"),
        ("travel", "чемодан"),
    ],
)
def test_a_russian_theme_holds_what_comes_to_mind_first(theme, first):
    assert first in [entry.text for entry in pack("ru", theme)]


@pytest.mark.parametrize(
    ("theme", "first"),
    [
        ("celebrities", "Albert Einstein"),
        ("cinema", "Star Wars"),
        ("cooking", "pizza"),
        ("learners", "mother"),
        ("literature", "Harry Potter"),
        ("new-year", "Santa"),
        ("science", "atom"),
        ("sport", "soccer"),
        ("travel", "suitcase"),
    ],
)
def test_an_english_theme_is_large_enough_and_holds_what_comes_to_mind_first(theme, first):
    texts = [entry.text for entry in pack("en", theme)]
    assert len(texts) >= 200 and first in texts


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("language", "level", "least"),
    [
        ("ru", "simple", 1_500),
        ("ru", "hard", 300),
        ("ru", "phrase", 300),
        ("en", "simple", 600),
        ("en", "hard", 75),
        ("en", "phrase", 150),
    ],
)
def test_a_mode_has_enough_entries(mode, language, level, least):
    assert sum(entry.level == level and mode in entry.modes for entry in distinct(language)) >= least


@each_language
def test_children_get_no_hard_words_and_enough_for_each_mode(language):
    entries = pack(language, "children")
    assert [entry.text for entry in entries if entry.level == "hard"] == []
    assert min(sum(mode in entry.modes for entry in entries) for mode in MODES) >= 100


@each_language
def test_a_theme_has_enough_simple_words_and_enough_for_each_mode(language):
    for theme in {pack.name for pack in built_in_packs(language)} - {*LEVEL_PACKS.values(), *NARROW_THEMES, "cheeky"}:
        entries = pack(language, theme)
        assert sum(entry.level == "simple" for entry in entries) >= 80, theme
        assert min(sum(mode in entry.modes for entry in entries) for mode in MODES) >= 60, theme


@each_language
def test_no_entry_is_defined_twice(language):
    assert repeats(text for pack in built_in_packs(language) for text in written(pack)[0]) == []


@each_language
def test_what_a_pack_also_holds_is_defined_in_another_and_spelled_the_same(language):
    everywhere = {text for pack in built_in_packs(language) for text in written(pack)[0]}
    for each in built_in_packs(language):
        defined, also = written(each)
        assert [text for text in also if text not in everywhere] == [], each.id
        assert repeats([*defined, *also]) == [], each.id


@each_language
def test_phrases_and_only_phrases_have_several_words(language):
    assert [entry for entry in distinct(language) if (" " in entry.text) != (entry.level == "phrase")] == []


@each_language
def test_every_entry_is_marked_for_explaining_and_fits_a_slip(language):
    assert [entry for entry in distinct(language) if "explain" not in entry.modes] == []
    assert [entry for entry in distinct(language) if len(entry.text) > MAX_ENTRY_LENGTH] == []


@each_language
def test_every_file_is_tidy_and_opens_with_a_header(language):
    # A pack's files are joined, so one without a header would take on the last marks of the file before it.
    files = [file for file in resource("packs", language).rglob("*") if file.is_file()]
    assert files
    for file in files:
        assert file.relative_to(resource("packs", language)).match("*/*.txt"), file
        lines = file.read_text(encoding="utf-8-sig").splitlines()
        assert [line for line in lines if line != tidy(line)] == [], file
        first = next(line for line in lines if line and not line.startswith("#"))
        assert first == ALSO or parse_header(first), file


@pytest.mark.parametrize(("language", "examples"), [("ru", {"отрыжка", "клизма"}), ("en", {"burp", "butt"})])
def test_what_may_embarrass_is_in_the_cheeky_pack_and_in_no_other(language, examples):
    cheeky = {entry.text for entry in pack(language, "cheeky")}
    elsewhere = {e.text for each in built_in_packs(language) if each.name != "cheeky" for e in each.entries.values()}
    assert examples <= cheeky
    assert cheeky & elsewhere == set()


NUMERALS = {"ноль", "единица", "двойка", "тройка", "четвёрка", "пятёрка", "семёрка", "восьмёрка", "девятка", "десятка"}
SIGNS = {"буква", "цифра", "алфавит", "римские цифры", "иероглиф", "alphabet", "number", "Roman numerals", "zero"}
WRITTEN = {"дробь", "формула", "уравнение", "таблица умножения", "судоку", "license plate", "signature", "equation"}


@each_language
def test_nothing_that_takes_letters_or_digits_is_marked_for_a_mode_that_bans_them(language):
    """A numeral can be shown on the fingers, but not drawn."""
    banned = {"draw": SIGNS | NUMERALS | WRITTEN, "show": SIGNS | {"Зорро"}}
    marked = [(entry.text, mode) for entry in distinct(language) for mode in entry.modes]
    assert [(text, mode) for text, mode in marked if text in banned.get(mode, ())] == []
