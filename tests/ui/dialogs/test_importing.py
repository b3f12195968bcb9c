"""What the host can say about a word list before it is saved."""

import pytest
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from tests.ui.reading import words_in

pytestmark = pytest.mark.usefixtures("unpainted_stage")

TABLE = "thing;place\nquokka;island\nwombat;burrow\nnumbat;forest\nemu;desert\n"
ANIMALS, PLACES = ["quokka", "wombat", "numbat", "emu"], ["island", "burrow", "forest", "desert"]


@pytest.fixture
def answer(room, qtbot):
    """Drops a list or clicks, and waits for the reading."""

    def act(*targets, drop=None):
        for step, target in [(room.drop, drop)] * bool(drop) + [(room.click, target) for target in targets]:
            step(target)
            qtbot.waitUntil(lambda: "Reading the list…" not in room.texts())
            room.settle()

    return act


def saved(room):
    room.click("Play only these")
    (pack,) = room.evening.library.word_store.own_packs.values()
    return [entry.text for entry in pack.entries.values()]


def test_the_pick_and_the_header_can_be_changed(room, answer):
    answer(drop=TABLE)
    assert "quokka" in room.find("Column 1").accessibleDescription()
    assert "emu" not in room.find("Column 1").accessibleDescription() + room.seen
    answer("Column 1", "The first row is a header", "place", "thing")
    assert saved(room) == PLACES


def test_a_clear_column_can_be_given_up_for_another(room, answer):
    answer("Read it another way", "place", "word", drop=TABLE.replace("thing", "word"))
    assert saved(room) == PLACES


def test_an_answer_about_commas_can_be_taken_back(room, answer):
    answer("Split the lines into entries", drop="black sheep, white crow")
    assert "Found 2 words" in room.seen
    answer("Commas part the entries")
    assert saved(room) == ["black sheep, white crow"]


@pytest.mark.parametrize("undone", [False, True])
def test_the_list_can_be_edited(room, answer, undone):
    answer("Show and edit", drop="\n".join(ANIMALS))
    room.find("The words", kind=QPlainTextEdit).setFocus()
    room.paste("koala\n")
    answer("Show and edit", *["Undo my edits"] * undone)
    assert saved(room) == ["koala"] * (not undone) + ANIMALS


LESSON = "otter - выдра\nfern - папоротник\nacorn - жёлудь\nanvil - наковальня\n"


def saved_meanings(room):
    room.click("Play only these")
    room.restart()
    (pack,) = room.evening.library.word_store.own_packs.values()
    return {entry.text: entry.meaning for entry in pack.entries.values()}


def beside(room, caption):
    (label,) = [label for label in room.within_reach(QLabel) if label.text() == caption]
    return words_in(label.parentWidget()).replace(caption, "").strip()


def test_the_host_sees_which_side_is_the_word_and_can_swap_them(room, answer):
    answer("Column 1", drop=LESSON)
    assert (beside(room, "The word to guess"), beside(room, "Its meaning")) == ("otter", "выдра")
    answer("Swap them")
    assert (beside(room, "The word to guess"), beside(room, "Its meaning")) == ("выдра", "otter")
    assert saved_meanings(room)["жёлудь"] == "acorn"


def test_meanings_can_be_given_up_or_typed_in(room, answer):
    answer("Column 1", "No meanings", "Show and edit", drop=LESSON)
    room.find("The words", kind=QPlainTextEdit).setFocus()
    room.paste("koala = коала\n")
    assert saved_meanings(room) == {"koala": "коала", "otter": "", "fern": "", "acorn": "", "anvil": ""}


def test_three_entries_of_a_file_in_an_old_encoding_are_shown_until_the_screens_change(room, answer, tmp_path):
    words = ["ЧАЙНИК", "ВЫДРА", "ФОНАРЬ", "ЛЕДНИК", "ИРОНИЯ", "ТЕРПЕНИЕ", "КОМПАС"]
    (tmp_path / "old.txt").write_bytes("\n".join(words).encode("cp1251"))
    answer(drop=tmp_path / "old.txt")
    assert [word for word in words if word in room.seen] == words[:3]
    answer("KOI8-R")
    assert "вюимхй" in room.seen
    room.overlay.top.context.screens.unsettled.emit()
    room.settle()
    assert "вюимхй" not in room.seen
