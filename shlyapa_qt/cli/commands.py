"""The commands that need no screen."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from shlyapa_qt.console import CommandError, remark, say
from shlyapa_qt.engine import rules
from shlyapa_qt.engine.values import LEVELS, MODES
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import read_record, record_bytes, write_file
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.storage.games import Games
from shlyapa_qt.storage.word_store import WordStore
from shlyapa_qt.words.languages import word_languages
from shlyapa_qt.words.meanings import meaning_of
from shlyapa_qt.words.pack_format import Entry
from shlyapa_qt.words.packs import Pack, built_in_packs


def run(options: Namespace) -> int:
    return {"score": _score, "poster": _poster, "export": _export, "words": _words, "packs": _packs}[options.command](
        options
    )


def _score(options: Namespace) -> int:
    say(json.dumps(rules.result(Game(read_record(options.game)).state), ensure_ascii=False))
    return 0


def _poster(options: Namespace) -> int:
    game = Game(read_record(options.game))
    from shlyapa_qt.ui.application import application
    from shlyapa_qt.ui.export.poster import TALL, WIDE, poster, write_png

    application("offscreen")
    write_png(poster(game, TALL if options.tall else WIDE), options.out)
    return 0


def _export(options: Namespace) -> int:
    with closing(Database(library_path())) as database:
        games = Games(database)
        latest = games.newest_first(1)
        if not latest:
            raise CommandError(database.damage_report or database.warning or tr("There is no saved game yet."))
        try:
            write_file(options.out, record_bytes(games.load(latest[0].id).record()))
        finally:
            if database.damage_report:
                remark(database.damage_report)
    return 0


def _words(options: Namespace) -> int:
    from shlyapa_qt.words.importing import Answer, Choice, ImportRefused, Remark, read_file

    try:
        found = read_file(options.file, Choice(options.column))
    except ImportRefused as refusal:
        remark(refusal)
        return 2
    for line in found.remarks(10):
        remark(line)
    if found.notes[Remark.COMMAS_KEPT] and options.column != Answer.LINES:
        remark(tr("To split them, add --column split."))
    if found.choice.dashes is False:
        remark(tr("To take what follows a dash for a meaning, add --column dashes."))
    say(*(f"{entry.text}\t{entry.meaning}" if options.meanings else entry.text for entry in found.entries))
    return 0


def _packs(options: Namespace) -> int:
    packs = [pack for language in word_languages() for pack in built_in_packs(language)]
    if options.dump:
        say(*(_dumped(pack, entry, options.meanings) for pack in packs for entry in pack.entries.values()))
        return 0
    if options.meanings:
        raise CommandError(tr("--meanings needs --dump here."))
    with closing(Database(library_path())) as database:
        word_store = WordStore(database)
        rows: list[tuple[str, Sequence[object]]] = [(tr("pack"), (tr("all"), tr("fresh"), *LEVELS))]
        for pack in [*packs, *word_store.own_packs.values()]:
            levels = Counter(entry.level for entry in pack.entries.values())
            counts = len(pack.entries), word_store.fresh_in(pack), *(levels[level] for level in LEVELS)
            rows.append((f"{pack.language}  {pack.title}", counts))
    if database.damage_report:
        remark(database.damage_report)
    width = max(len(name) for name, _ in rows)
    say(*(name.ljust(width) + "".join(f"{cell:>10}" for cell in cells) for name, cells in rows))
    return 0


def _dumped(pack: Pack, entry: Entry, with_meaning: bool) -> str:
    cells = [pack.name, pack.language, str(entry.level), ",".join(map(str, entry.modes or MODES)), entry.text]
    if with_meaning:
        cells.append(meaning_of(entry, pack.language))
    return "\t".join(cells)
