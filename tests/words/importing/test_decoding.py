import pytest

from shlyapa_qt.words.importing import read_file
from tests.words.importing.lists import WORDS, each, texts


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "list.txt").write_bytes(data)
        return read_file(tmp_path / "list.txt")

    return read


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.capitalize])
def test_encodings(read, encoding, case):
    words = [case(word) for word in WORDS]
    assert texts(read("\n".join(words).encode(encoding))) == words


def test_western_accents_are_not_taken_for_cyrillic(read):
    words = ["café", "piñata", "déjà vu", "Rubik’s cube"]
    assert texts(read("\n".join(words).encode("cp1252"))) == words


def test_two_files_put_together(read):
    assert texts(read("\n".join(WORDS[:3]).encode() + b"\n" + "\n".join(WORDS[3:]).encode("cp1251"))) == WORDS


def test_a_cut_off_letter_spoils_only_its_entry(read):
    imported = read((each("{w}") + "телефон").encode()[:-1])
    assert texts(imported) == WORDS
    assert "unreadable" in imported.remarks[0].message


@pytest.mark.parametrize(("written", "opened"), [("utf-8", "cp1251"), ("utf-8", "latin-1"), ("cp1251", "cp1252")])
def test_text_saved_after_opening_in_the_wrong_encoding(read, written, opened):
    imported = read(each("{w}").encode(written).decode(opened).encode())
    assert texts(imported) == WORDS
    assert "encoding" in imported.remarks[0].message


def test_a_close_guess_is_reported(read):
    assert "encoding" in read("уж".encode("cp1251")).remarks[0].message
