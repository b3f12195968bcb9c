import pytest

from shlyapa_qt.words.importing import Choice, read_file
from tests.words.importing.lists import WORDS, each, texts


@pytest.fixture
def read(tmp_path):
    def read(data, *choice):
        (tmp_path / "list.txt").write_bytes(data)
        return read_file(tmp_path / "list.txt", *choice)

    return read


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])
def test_encodings(read, encoding, case):
    words = [case(word) for word in WORDS]
    assert texts(read("\n".join(words).encode(encoding))) == words


def test_western_accents(read):
    words = ["kettle", "café", "otter", "piñata", "lighthouse", "black sheep", "hedgehog", "Rubik’s cube"]
    assert texts(read("\n".join(words).encode("cp1252"))) == words


def test_a_cut_off_letter_spoils_only_its_entry(read):
    imported = read((each("{w}") + "телефон").encode()[:-1])
    assert texts(imported) == WORDS
    assert "unreadable" in imported.remarks(0)[0]


def test_a_list_that_opens_like_a_picture_file_is_text(read):
    assert texts(read(b"BMW\nAudi\nVolvo")) == ["BMW", "Audi", "Volvo"]


def test_the_host_is_told_of_a_guess_and_can_name_another_encoding(read):
    data = each("{w}").encode("koi8-r")
    assert read(data).choice.encoding == "koi8-r"
    assert "encoding" in read(data).remarks(0)[0]
    assert texts(read(data, Choice(encoding="cp1251")))[0] == "маяк".encode("koi8-r").decode("cp1251")


def test_utf8_that_is_rich_in_signs_is_no_guess(read):
    imported = read("★ ёж ★\n✅✅ сова ♥♥".encode())
    assert (texts(imported), imported.choice.encoding) == (["★ ёж ★", "✅ сова ♥♥"], None)
