"""A translation or a definition beside a word is kept as its meaning."""

import json

import pytest

from shlyapa_qt.words.importing import AmbiguousList, Choice, ImportRefused, Remark, read_file, read_pasted, read_text
from shlyapa_qt.words.pack_format import Entry, format_pack
from shlyapa_qt.words.text import MAX_MEANING_LENGTH
from tests.words.importing.lists import ENGLISH, SAMPLES, WORDS, each, texts, write_xlsx

PAIRS = list(zip(WORDS, ENGLISH, strict=True))


def pairs(imported):
    return [(entry.text, entry.meaning) for entry in imported.entries]


def answered(text):
    found = read_pasted(text)
    return read_pasted(text, Choice(found.options[0].key)) if isinstance(found, AmbiguousList) else found


@pytest.mark.parametrize(
    "text",
    [
        *map(each, ["{w} - {e}", "{n}. {w} — {e}", "{w}: {e}", "{w} = {e}", "{w} ({e})", "{w}\t{e}", "{w};{e}"]),
        *map(each, ["{w}\n{e}", "{w}\t- {e}", "{w}      - {e}", "{w} [ˈsə{n}] - {e}", "{w} - {e} - это {w}, вот"]),
        "Слово;Перевод\n" + each("{w};{e}"),
        "№;Слово;Кто придумал;Значение\n" + each("{n};{w};гость {n};{e}"),
        each("{w} - {e}").replace(" - ", "\t", 4),
        each("{w}     {e}").replace("     ", "\t\t", 2).replace("     ", "\t", 2),
        json.dumps(dict(PAIRS)),
        json.dumps(PAIRS),
        json.dumps([f"{word} - {english}" for word, english in PAIRS]),
        json.dumps([{"word": word, "definition": english} for word, english in PAIRS]),
        json.dumps({word: {"meaning": english} for word, english in PAIRS}),
    ],
)
def test_the_other_side_is_the_meaning(text):
    assert pairs(answered(text)) == PAIRS


def test_a_pasted_list_gives_a_question_and_then_either_side():
    question = read_pasted(each("{w} - {e}"))
    assert [option.cells[0] for option in question.options[:2]] == ["маяк", "lighthouse"]
    found = read_pasted(each("{w} - {e}"), Choice(question.options[0].key))
    assert pairs(read_pasted(each("{w} - {e}"), found.swapped)) == [pair[::-1] for pair in PAIRS]
    assert read_pasted(each("{w}")).swapped is None
    with pytest.raises(ImportRefused):
        read_pasted("1, 2, 3")


def test_a_record_without_a_meaning_does_not_shift_the_others():
    data = [{"word": "маяк"}, {"word": "ёжик", "meaning": "hedgehog"}, {"word": "самовар", "meaning": "kettle"}]
    assert pairs(read_text(json.dumps(data))) == [("маяк", ""), ("ёжик", "hedgehog"), ("самовар", "kettle")]


@pytest.mark.parametrize(
    "text",
    [
        "Слово;Кто придумал\n" + each("{w};гость {n}"),
        "Слово;Пример\n" + each("{w};вот он, номер {n}"),
        each("{w};{0}", ["вещи", "звери"] * 3),
        each("{w} [ˈsə{n}]"),
        each("{w} - мы увидели {w} вдали"),
        json.dumps({"ru": WORDS, "en": ENGLISH[::-1]}),
        json.dumps([{"word": word, "taboo": [english]} for word, english in PAIRS]),
    ],
)
def test_authors_examples_topics_sounds_and_unrelated_lists_are_no_meanings(text):
    assert pairs(answered(text)) == [(word, "") for word in WORDS]


def test_the_host_can_name_another_column_or_none():
    text = "word;meaning;note\notter;выдра;swims\nfern;папоротник;green"
    assert pairs(read_text(text, Choice(meanings="3"))) == [("otter", "swims"), ("fern", "green")]
    assert pairs(read_text(text, Choice(meanings=""))) == [("otter", ""), ("fern", "")]


def test_each_column_of_words_and_each_sheet_has_its_own_meanings(tmp_path):
    side_by_side = [[*PAIRS[n], *PAIRS[n + 1]] for n in (0, 2, 4)]
    assert pairs(read_file(write_xlsx(tmp_path / "a", {"А": side_by_side}), Choice("1,3"))) == PAIRS
    assert pairs(read_file(write_xlsx(tmp_path / "b", {"А": PAIRS[:3], "Б": PAIRS[3:]}), Choice("1"))) == PAIRS


@pytest.mark.parametrize(
    ("name", "column"),
    [
        ("few-lines-translated.txt", None),
        ("pairs-in-strings.json", "1"),
        ("merged-heading-rows.docx", "1"),
        ("one-row-two-languages.docx", "1"),
    ],
)
def test_samples_keep_their_translations(name, column):
    assert pairs(read_file(SAMPLES / name, Choice(column)))[0] == ("kettle", "чайник")


@pytest.mark.parametrize("line", ["otter - выдра, калан", "otter\tвыдра, калан", "otter (выдра, калан)"])
def test_a_lone_translation_leaves_its_word(line):
    imported = read_text(f"fern\n{line}\nacorn\nanvil\nigloo")
    assert pairs(imported)[:3] == [("fern", ""), ("otter", "выдра, калан"), ("acorn", "")]
    assert imported.notes[Remark.MEANINGS_IN_LINES] == [line]


def test_pairs_in_one_line():
    assert pairs(read_text(", ".join(map(" - ".join, PAIRS)), Choice("split"))) == PAIRS


def test_dashes_in_one_alphabet_are_a_question_when_they_are_many_and_a_remark_when_they_are_few():
    text = "otter - a river animal\nfern\nanvil - an iron block\nacorn\nigloo"
    assert [option.key for option in read_pasted(text).options] == ["dashes", "lines"]
    assert pairs(read_text(text, Choice("dashes")))[:2] == [("otter", "a river animal"), ("fern", "")]
    assert texts(read_text(text, Choice("lines"))) == text.splitlines()
    few = read_text(text.replace(" - an iron block", ""))
    assert (few.choice.dashes, few.notes[Remark.DASHES_KEPT]) == (False, ["otter - a river animal"])


def test_a_repeated_word_gathers_its_senses_and_a_long_meaning_is_shortened():
    imported = read_text(f"word;meaning\nbank;берег\nbank;банк\notter;{'выдра ' * 40}")
    bank, otter = imported.entries
    assert (bank.meaning, imported.notes[Remark.MEANINGS_SHORTENED]) == ("берег; банк", ["otter"])
    assert otter.meaning.endswith("…") and len(otter.meaning) <= MAX_MEANING_LENGTH


def test_an_exported_pack_keeps_its_meanings():
    entries = (Entry("otter", "simple", (), "выдра"), Entry("E = mc2", "hard", (), "a = b"), Entry("fern", "hard"))
    assert read_text(format_pack(entries)).entries == entries
