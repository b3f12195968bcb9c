"""Packs of words. A built-in one is a folder of text files, read when it is first needed."""

from functools import cache, cached_property

from shlyapa_qt.i18n import tr
from shlyapa_qt.resources import resource
from shlyapa_qt.words.pack_format import Entry, parse_pack
from shlyapa_qt.words.text import word_key

CHILDREN = "children"
LEVEL_PACKS = ("simple", "hard", "phrases")  # The other built-in packs are themes.


class Pack:
    def __init__(self, id_: str, language: str, name: str, text: str | None = None) -> None:
        self.id = id_
        self.language = language
        self.name = name
        self._text = text

    @property
    def built_in(self) -> bool:
        return self._text is None

    @property
    def title(self) -> str:
        return _titles().get(self.name, self.name) if self.built_in else self.name

    @property
    def text(self) -> str:
        if self._text is not None:
            return self._text
        files = sorted(resource("packs", self.language, self.name).glob("*.txt"))
        return "\n".join(file.read_text(encoding="utf-8-sig") for file in files)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By word key."""
        return {word_key(entry.text): entry for entry in parse_pack(self.text)}


def _titles() -> dict[str, str]:
    return {
        "simple": tr("Simple words"),
        "hard": tr("Hard words"),
        "phrases": tr("Set phrases"),
        CHILDREN: tr("For children"),
        "new-year": tr("New Year"),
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
    }


@cache
def built_in_packs(language: str) -> tuple[Pack, ...]:
    found = sorted(folder.name for folder in resource("packs", language).iterdir() if folder.is_dir())
    names = dict.fromkeys([*(name for name in _titles() if name in found), *found])
    return tuple(Pack(f"{language}/{name}", language, name) for name in names)
