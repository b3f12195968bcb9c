"""Sealed packs, the user's own, and slips to print."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from shlyapa_qt.ui.dialogs.packs import Envelope
from tests.ui.room import NAMES, Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")

SAMPLES = Path(__file__).parents[2] / "words" / "samples"
LIST = "quokka\nwombat\nnumbat\nQuokka\n"


@pytest.fixture
def read(room, qtbot):
    """Waits for the list to be read."""

    def wait():
        qtbot.waitUntil(lambda: "Reading the list…" not in room.texts())
        room.settle()

    return wait


def own_packs(room):
    packs = room.evening.library.word_store.own_packs.values()
    return {pack.name: [entry.text for entry in pack.entries.values()] for pack in packs}


def hat(room):
    room.evening.planner.update(players=NAMES)
    room.click("Start the game")
    return {word.text for word in room.session.state.hat}


def texts_of(room, *ids):
    word_store = room.evening.library.word_store
    packs = [pack for pack in (*word_store.packs("en"), *word_store.packs("ru")) if pack.id in ids]
    return {entry.text for pack in packs for entry in pack.entries.values()}


def test_packs_are_sealed_and_the_hat_is_filled_from_the_chosen(room):
    room.clicks("Themes and levels", "None")
    children = texts_of(room, "en/children")
    assert f"For children\n{len(children)} words" in room.seen
    assert not children & set(room.seen.split("\n"))
    room.click("For children")
    assert [pack.accessibleName() for pack in room.within_reach(Envelope) if pack.isChecked()] == ["For children"]
    room.click("Done")
    assert hat(room) <= children


def test_the_language_of_the_words_is_a_separate_choice(room):
    room.clicks("Themes and levels", "None", "For children", "Russian words", "Done")
    assert "For children · Russian words" in room.seen
    assert hat(room) <= texts_of(room, "ru/children")


@pytest.mark.parametrize("way", ["dropped file", "dropped text", "file dialog", "paste"])
def test_a_list_is_imported(room, read, tmp_path, way):
    path = tmp_path / "My words.txt"
    path.write_text(LIST)
    if way.startswith("dropped"):
        room.drop(path if way == "dropped file" else LIST)
    elif way == "file dialog":
        room.clicks("Themes and levels", "Words from a file", "Choose a file")
        room.choose_file(path)
    else:
        room.click("A list of mine")
        room.paste(LIST)
        room.press("Read the text")
    read()
    assert "Found 3 words" in room.seen
    assert "wombat" not in room.seen
    room.key(Key.Key_Return)
    assert own_packs(room) == {"My words": ["quokka", "wombat", "numbat"]}
    assert hat(room) == {"quokka", "wombat", "numbat"}


def test_the_words_and_what_was_left_out_are_shown_on_request(room, read):
    room.drop(LIST)
    read()
    assert "repeat" in room.seen
    room.click("Show and edit")
    assert all(word in room.seen for word in LIST.split())
    room.click("Add to the others")
    assert {"en/simple", *room.evening.library.word_store.own_packs} <= set(room.plan.packs)


def test_an_ambiguous_file_asks_which_words(room, read):
    room.drop(SAMPLES / "two-languages.csv")
    read()
    room.click(next(b for b in room.within_reach() if "label_ru" in b.accessibleName()))
    read()
    room.click("Play only these")
    assert own_packs(room) == {"two-languages": ["маяк", "ёжик", "белая ворона"]}


def test_a_title_can_be_taken_as_a_word_and_the_typed_name_stays(room, read):
    room.drop(SAMPLES / "title-line.txt")
    read()
    room.type("Friday", into="Name of the pack", enter=False)
    room.click("The first line is a word, not a title")
    read()
    room.click("Play only these")
    assert own_packs(room)["Friday"][0] == "Слова для пятницы"


def test_a_file_that_is_no_list_is_refused_and_another_can_follow(room, read, tmp_path):
    path = tmp_path / "photo.png"
    room.window.grab().save(str(path))
    room.drop(path)
    read()
    assert room.overlay.top.error
    assert room.overlay.top.error in room.seen
    assert not room.offers("Play only these")
    room.drop(LIST)
    read()
    room.click("Play only these")
    assert (room.dialog, list(own_packs(room))) == (None, ["My words"])


@pytest.fixture
def with_a_pack(room):
    word_store = room.evening.library.word_store
    word_store.save_pack("Other", "en", "emu")
    zoo = word_store.save_pack("Zoo", "en", "[meanings]\nquokka = a small wallaby\n[hard]\nmarsupial\n")
    room.evening.planner.choose_packs([zoo.id])
    room.click("Themes and levels")
    room.click("Edit", 1)


def test_a_pack_is_renamed_and_edited(room, with_a_pack):
    assert "quokka" not in room.seen
    room.type("other", into="Name of the pack")
    assert "“other” is taken" in room.seen
    room.type("Bush", into="Name of the pack", enter=False)
    room.click("Show and edit the words")
    room.tab_to("The words")
    room.type("[odd]")
    room.click("Save")
    assert "Line 1 is not a valid header" in room.seen
    for _ in "[odd]\n":
        room.key(Key.Key_Backspace)
    room.type("wombat")
    room.click("Save")
    assert "Bush\n3 words" in room.seen
    room.restart()
    assert own_packs(room)["Bush"] == ["wombat", "quokka", "marsupial"]


def test_an_exported_pack_imports_as_it_was(room, with_a_pack, read, tmp_path):
    room.click("Save to a file")
    room.choose_file(tmp_path / "copy")
    assert "copy.txt" in room.seen
    room.clicks("Close", "Done")
    room.drop(tmp_path / "copy.txt")
    read()
    room.click("Play only these")
    packs = {pack.name: pack.entries for pack in room.evening.library.word_store.own_packs.values()}
    assert packs["copy"] == packs["Zoo"] and packs["copy"]["quokka"].meaning == "a small wallaby"


def test_deleting_the_only_chosen_pack_asks_first_and_leaves_a_hat_to_play_with(room, with_a_pack):
    room.click("Delete")
    room.key(Key.Key_Return)
    assert "Zoo" in own_packs(room)
    room.clicks("Delete", "Delete", "Done")
    assert list(own_packs(room)) == ["Other"]
    assert hat(room)


def test_seen_and_banned_words_stay_out_until_all_is_made_fresh(room):
    word_store = room.evening.library.word_store
    room.evening.planner.choose_packs([word_store.save_pack("Zoo", "en", "lighthouse\nconscience\nemu").id])
    room.begin(record())
    room.clicks("Vera", "Vera", "Ban for good")
    assert "never again" in room.seen
    room.clicks("Confirm", "Menu", "New game")
    assert "The words will last for about 1 turn." in room.seen
    room.click("Themes and levels")
    assert "1 fresh word of 3" in room.seen
    room.click("Done")
    assert hat(room) == {"emu", "conscience"}
    room.clicks("Menu", "New game", "Themes and levels", "Make all fresh", "Make all fresh")
    assert "\n3 words\n" in room.seen


def text_of(pdf):
    if not shutil.which("pdftotext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pdftotext (poppler-utils) is not installed")
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True, check=True).stdout


def test_slips_are_printed_unseen_and_the_next_print_has_new_ones(room, tmp_path):
    words = {f"word{n:03}" for n in range(100)}
    room.evening.planner.choose_packs(
        [room.evening.library.word_store.save_pack("Zoo", "en", "\n".join(sorted(words))).id]
    )
    room.clicks("A real hat", "Print slips", "Pages: more")
    assert ("3 pages · 100 words" in room.seen, room.offers("Pages: more")) == (True, False)
    room.click("Close")
    pages = []
    for name in ("first.pdf", "second.pdf"):
        room.clicks("Print slips", "Save the PDF")
        room.choose_file(tmp_path / name)
        assert name in room.seen
        assert "word0" not in room.seen + room.stage
        room.click("Done")
        text = text_of(tmp_path / name)
        pages += [words & set(page.split()) for page in text.split("\f")[:-1]]
    assert [len(page) for page in pages] == [36] * 4
    assert pages[0] | pages[1] | pages[2] == words


def test_the_slips_of_a_list_have_its_meanings_and_no_levels(room, tmp_path):
    room.evening.planner.play_list(room.evening.library.word_store.save_pack("Zoo", "en", "[meanings]\notter = выдра"))
    room.clicks("A real hat", "Print slips", "Save the PDF")
    room.choose_file(tmp_path / "slips.pdf")
    assert text_of(tmp_path / "slips.pdf").split() == ["otter", "выдра"]


def test_slips_can_be_printed_without_using_the_words_up(room, tmp_path):
    room.clicks("A real hat", "Print slips", "Count these words as played", "Save the PDF")
    room.choose_file(tmp_path / "slips.pdf")
    assert (tmp_path / "slips.pdf").exists() and not room.evening.library.word_store.seen


def test_an_opened_pack_is_sealed_again_when_the_screens_change(room):
    room.evening.library.word_store.save_pack("Zoo", "en", "emu")
    room.clicks("Themes and levels", "Edit", "Show and edit the words")
    assert not room.offers("Show and edit the words")
    room.app.screens.swap()
    room.settle()
    assert room.offers("Show and edit the words")


def test_own_words_are_printed_signed_and_once_with_blanks_beside_them(room, tmp_path):
    room.evening.planner.update(players=NAMES, own_count=2)
    room.clicks("A real hat", "Print slips", "Pages: less", "Pages: less", "Save the PDF")
    room.choose_file(tmp_path / "slips.pdf")
    assert "There is nothing to print" in room.seen
    room.clicks("Write own words", "Vera")
    room.seat(["quokka", "wombat"])
    room.clicks("Done", "Blank slips: more", "Save the PDF")
    room.choose_file(tmp_path / "slips.pdf")
    text = text_of(tmp_path / "slips.pdf")
    assert [text.count(part) for part in ("quokka", "wombat", "author: Vera", "author:", "\f")] == [1, 1, 2, 8, 1]
    assert "quokka" not in room.seen + room.stage
    assert room.plan.words_by("Vera") == []
