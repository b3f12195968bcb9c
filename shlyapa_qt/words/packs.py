"""Packs of words. A built-in one is a folder of text files, read when it is first needed."""

from collections import defaultdict
from copy import copy
from functools import cache, cached_property

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.resources import resource
from shlyapa_qt.words.pack_format import Entry, background_of, parse_pack, split_also
from shlyapa_qt.words.text import word_key

CHILDREN = "children"
CHEEKY = "cheeky"  # What may embarrass. It is played only when it is chosen by name.
LEVEL_PACKS = ("simple", "hard", "phrases")  # The other built-in packs are themes.


Grade = tuple[Level, tuple[Mode, ...]]


class Pack:
    def __init__(self, id_: str, language: str, name: str, text: str | None = None) -> None:
        self.id = id_
        self.language = language
        self.name = name
        self._text = text

    def renamed(self, id_: str, name: str) -> "Pack":
        """It shares the entries, which take a while to parse in a large pack."""
        pack = copy(self)
        pack.id, pack.name = id_, name
        return pack

    @property
    def built_in(self) -> bool:
        return self._text is None

    @property
    def in_all_themes(self) -> bool:
        return self.built_in and self.name != CHEEKY

    @property
    def title(self) -> str:
        return _titles(self.language).get(self.name, self.name) if self.built_in else self.name

    @property
    def text(self) -> str:
        if self._text is not None:
            return self._text
        files = sorted(resource("packs", self.language, self.name).glob("*.txt"))
        return "\n".join(file.read_text(encoding="utf-8-sig") for file in files)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By word key. A word that several built-in packs hold is the same entry in each."""
        defined, also = self._written
        return defined | {key: self._defined_elsewhere(key) for key in also} if also else defined

    @cached_property
    def keys_by_grade(self) -> dict[Grade, set[str]]:
        """Counting words by these sets is instant, however large the pack."""
        keys: dict[Grade, set[str]] = defaultdict(set)
        for key, entry in self.entries.items():
            keys[entry.level, entry.modes].add(key)
        return dict(keys)

    @cached_property
    def background(self) -> frozenset[str]:
        """The keys of the everyday words that pad a theme out. All its other entries are particular to it."""
        return frozenset(map(word_key, background_of(self.text) if self.built_in else ()))

    @cached_property
    def _written(self) -> tuple[dict[str, Entry], list[str]]:
        text, also = split_also(self.text) if self.built_in else (self.text, [])
        return {word_key(entry.text): entry for entry in parse_pack(text)}, [word_key(word) for word in also]

    def _defined_elsewhere(self, key: str) -> Entry:
        for pack in built_in_packs(self.language):
            if entry := pack._written[0].get(key):
                return entry
        raise LookupError(f"{self.id} lists {key!r} under [also], but no pack defines it")


def _titles(language: str) -> dict[str, str]:
    return {
        "simple": tr("Simple words"),
        "hard": tr("Hard words"),
        "phrases": tr("Set phrases"),
        CHILDREN: tr("For children"),
        "learners": tr("For learners"),
        "new-year": tr("Christmas") if language == "en" else tr("New Year"),
        "cinema": tr("Cinema"),
        "literature": tr("Literature"),
        "celebrities": tr("Celebrities"),
        "history": tr("History"),
        "fantasy": tr("Fantasy"),
        "esoterica": tr("Esoterica"),
        "cooking": tr("Cooking"),
        "travel": tr("Travel"),
        "sport": tr("Sport"),
        "biology": tr("Biology"),
        "science": tr("Science"),
        CHEEKY: tr("Cheeky words"),
    }


@cache
def built_in_packs(language: str) -> tuple[Pack, ...]:
    found = sorted(folder.name for folder in resource("packs", language).iterdir() if folder.is_dir())
    names = dict.fromkeys([*(name for name in _titles(language) if name in found), *found])
    return tuple(Pack(f"{language}/{name}", language, name) for name in names)
