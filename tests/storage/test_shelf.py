from contextlib import closing

import pytest

from shlyapa_qt.storage import folders
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.shelf import Shelf


@pytest.fixture
def database():
    with closing(Database(folders.library_path())) as database:
        yield database


def reread(database):
    database.commit()
    return Shelf(database)


def test_a_word_that_comes_up_again_is_the_newest(database):
    shelf = Shelf(database)
    for text in ("Ёж", "маяк", "еж"):
        shelf.mark_seen(text)
    assert list(reread(database).seen) == list(shelf.seen) == ["маяк", "еж"]


def test_a_damaged_row_is_passed_over(database):
    database.write("INSERT INTO seen VALUES ('маяк', 1), ('зонт', 'soon'), (NULL, 2)")
    assert reread(database).seen == {"маяк": 1}


def test_the_reset_keeps_the_bans(database):
    shelf = Shelf(database)
    shelf.mark_seen("маяк")
    shelf.set_banned("Ёж", True)
    shelf.forget_seen()
    assert (reread(database).seen, reread(database).is_banned("еж")) == ({}, True)


def test_own_packs_are_saved_renamed_and_deleted(database):
    shelf = Shelf(database)
    kept, gone = shelf.save_pack("Old", "ru", "маяк"), shelf.save_pack("Gone", "ru", "зонт")
    shelf.save_pack("New\ud83c", "ru", "[hard]\nсовесть", kept.id)
    shelf.delete_pack(gone.id)
    own = [pack for pack in reread(database).packs("en") if not pack.built_in]
    assert [(pack.id, pack.title, pack.entries["совесть"].level) for pack in own] == [(kept.id, "New", "hard")]


def test_text_that_is_no_pack_leaves_the_pack_as_it_was(database):
    shelf = Shelf(database)
    pack = shelf.save_pack("Ours", "ru", "маяк")
    with pytest.raises(ValueError, match="Line 2"):
        shelf.save_pack("Ours", "ru", "маяк\n[easy]", pack.id)
    assert shelf.own_packs[pack.id].text == reread(database).own_packs[pack.id].text == "маяк"


def test_what_is_in_memory_outlives_a_damaged_file(database):
    shelf = Shelf(database)
    shelf.mark_seen("маяк")
    shelf.set_banned("зонт", True)
    pack = shelf.save_pack("Ours", "ru", "ёж")
    database.close()
    folders.library_path().write_bytes(b"rubbish" * 99)
    shelf.mark_seen("кит")
    rescued = reread(database)
    assert (list(rescued.seen), rescued.banned, list(rescued.own_packs)) == (["маяк", "кит"], {"зонт"}, [pack.id])
