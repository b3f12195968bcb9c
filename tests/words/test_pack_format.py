import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shlyapa_qt.engine.values import LEVELS, MODES
from shlyapa_qt.words.pack_format import Entry, for_editor, format_pack, from_editor, parse_pack
from shlyapa_qt.words.text import tidy


def test_headers_give_levels_and_modes():
    text = "\ufeff# дача\nзонт\nбелая ворона\n\n[simple: explain draw]\r\n маяк \n[Hard]\nсовесть"
    assert parse_pack(text) == [
        Entry("зонт", "simple"),
        Entry("белая ворона", "phrase"),
        Entry("маяк", "simple", ("explain", "draw")),
        Entry("совесть", "hard"),
    ]


@pytest.mark.parametrize("header", ["[easy]", "[hard: sing]", "[hard", "[]", "[hard] совесть", "[also]"])
def test_a_bad_header_is_named_by_its_line(header):
    with pytest.raises(ValueError, match="Line 3 "):
        parse_pack(f"[simple]\nмаяк\n{header}\n")


texts = (st.text() | st.text("#[]\\: hard=")).map(tidy).filter(bool)
modes = st.lists(st.sampled_from(MODES), unique=True).map(tuple)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.builds(Entry, texts, st.sampled_from(LEVELS), modes, texts | st.just(""))))
def test_any_entries_come_back_the_same(entries):
    assert parse_pack(format_pack(entries)) == entries


def test_a_meaning_follows_its_entry():
    assert parse_pack("[meanings]\notter = выдра\nfern\n[hard]\nE \\= mc2=энергия = масса") == [
        Entry("otter", "simple", (), "выдра"),
        Entry("fern", "simple"),
        Entry("E = mc2", "hard", (), "энергия = масса"),
    ]


def test_a_pack_that_was_saved_before_meanings_keeps_every_character():
    assert [entry.text for entry in parse_pack("E = mc2\notter\tвыдра\na\\=b")] == ["E = mc2", "otter выдра", "a\\=b"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab =\\#\n"), st.sampled_from(["", "[meanings]\n"]))
def test_a_pack_comes_back_from_the_editor_the_same(lines, top):
    assert parse_pack(from_editor(for_editor(top + lines))) == parse_pack(top + lines)
