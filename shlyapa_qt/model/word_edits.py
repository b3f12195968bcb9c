"""What the host changes in the stored words: their own packs, and the words that are never to be dealt again."""

from collections.abc import Collection

from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.planning.plan import PlanError, checked_name
from shlyapa_qt.storage.word_store import draft_pack
from shlyapa_qt.words.pack_format import from_editor, parse_pack
from shlyapa_qt.words.packs import Pack
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, MAX_MEANING_LENGTH


def draft_from_editor(language: str, typed: str) -> Pack:
    try:
        entries = parse_pack(typed, with_meanings=True)
    except ValueError as error:
        raise PlanError(str(error)) from None
    if not entries:
        raise PlanError(tr("A pack needs at least one word."))
    if any(len(entry.text) > MAX_ENTRY_LENGTH for entry in entries):
        raise PlanError(tr("A word can have {most} characters at most.", most=MAX_ENTRY_LENGTH))
    if any(len(entry.meaning) > MAX_MEANING_LENGTH for entry in entries):
        raise PlanError(tr("A meaning can have {most} characters at most.", most=MAX_MEANING_LENGTH))
    return draft_pack(language, from_editor(typed))


def save_pack(evening: Evening, name: str, language: str, text: str, id_: str | None = None) -> Pack:
    return save_draft(evening, name, draft_pack(language, text), id_)


def save_draft(evening: Evening, name: str, draft: Pack, id_: str | None = None) -> Pack:
    word_store = evening.library.word_store
    name = checked_name(name, [pack.name for pack in word_store.own_packs.values() if pack.id != id_])
    pack = word_store.save_draft(name, draft, id_)
    _commit_packs(evening)
    return pack


def delete_pack(evening: Evening, id_: str) -> None:
    evening.planner.drop_pack(id_)
    evening.library.word_store.delete_pack(id_)
    _commit_packs(evening)


def set_banned(evening: Evening, word: str, banned: bool) -> None:
    evening.library.word_store.set_banned(word, banned)
    evening.library.commit()


def use_up(evening: Evening, words: Collection[Word]) -> None:
    if any(word.authors for word in words):
        evening.planner.keep_written()
        evening.planner.strike_off(words)
    for word in words:
        evening.library.word_store.mark_seen(word.text)
    _commit_packs(evening)


def make_all_fresh(evening: Evening) -> None:
    word_store = evening.library.word_store
    word_store.forget_seen()
    for key in list(word_store.banned):
        word_store.set_banned(key, False)
    _commit_packs(evening)


def _commit_packs(evening: Evening) -> None:
    evening.library.commit()
    evening.planner.changed.emit()
