import json
import unicodedata

import pytest

from shlyapa_qt.words.importing import AmbiguousList, Choice, read_file, read_text
from tests.words.importing.lists import SAMPLES, levels, texts

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
ENCODINGS = {
    **dict.fromkeys(["windows-1251.txt", "capitals-windows-1251.txt", "excel-ru.csv"], "cp1251"),
    **dict.fromkeys(["koi8-r.txt", "capitals-koi8-r.txt"], "koi8-r"),
    "utf-16.txt": "utf-16",
}
ANSWERS = {
    **dict.fromkeys(["taboo-keys.json", "one-row-two-languages.docx", "pairs-in-strings.json"], "1"),
    "spaces-on-several-lines.txt": "split",
}
TEXT_SAMPLES = [name for name in EXPECTED if not name.endswith((".xlsx", ".docx"))]

SAVED_AGAIN = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "double spacing": lambda text: text.replace("\n", "\n\n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "code fence": lambda text: f"```\n{text}\n```\n".encode(),
}


def text_of(name):
    return (SAMPLES / name).read_text(encoding=ENCODINGS.get(name, "utf-8-sig"))


def choice(name):
    return Choice(EXPECTED[name].get("column", ANSWERS.get(name)))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_gives_its_words_and_shows_none(name):
    imported = read_file(SAMPLES / name, choice(name))
    assert texts(imported) == EXPECTED[name]["words"]
    if "levels" in EXPECTED[name]:
        assert levels(imported) == EXPECTED[name]["levels"]
    assert not [word for word in texts(imported) for remark in imported.remarks(0) if word in remark]


@pytest.mark.parametrize("name", [name for name in EXPECTED if choice(name).column not in (None, "split")])
def test_a_sample_that_needs_a_column_asks_for_it(name):
    with pytest.raises(AmbiguousList) as asked:
        read_file(SAMPLES / name)
    shown = [[cell.split(". ")[-1] for cell in option.cells] for option in asked.value.options]
    assert EXPECTED[name]["words"][:3] in shown


@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_pasted_sample_gives_the_same(name):
    assert read_text(text_of(name), choice(name)).entries == read_file(SAMPLES / name, choice(name)).entries


@pytest.mark.parametrize("way", SAVED_AGAIN)
@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_sample_saved_again_gives_the_same(name, way, tmp_path):
    (tmp_path / name).write_bytes(SAVED_AGAIN[way](text_of(name)))
    assert read_file(tmp_path / name, choice(name)).entries == read_file(SAMPLES / name, choice(name)).entries


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".XLSX", ""])
@pytest.mark.parametrize("name", EXPECTED)
def test_a_wrong_ending_changes_nothing(name, suffix, tmp_path):
    path = tmp_path / f"list{suffix}"
    path.write_bytes((SAMPLES / name).read_bytes())
    assert texts(read_file(path, choice(name))) == EXPECTED[name]["words"]
