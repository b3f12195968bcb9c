"""What the built-in entries mean. The files are read when a meaning is first asked for."""

from collections.abc import Iterator
from functools import cache

from shlyapa_qt.resources import resource
from shlyapa_qt.words.pack_format import Entry
from shlyapa_qt.words.text import word_key


def meaning_of(entry: Entry, language: str) -> str:
    """The entry's own, or else the built-in one. Most words need none, and get an empty string."""
    return entry.meaning or _by_key(language).get(word_key(entry.text), "")


def written_meanings(language: str) -> Iterator[tuple[str, str]]:
    """Each line of the files: an entry and its meaning."""
    for file in sorted(resource("meanings", language).glob("*.tsv")):
        for line in filter(None, file.read_text(encoding="utf-8-sig").splitlines()):
            text, _, meaning = line.partition("\t")
            yield text, meaning


@cache
def _by_key(language: str) -> dict[str, str]:
    return {word_key(text): meaning for text, meaning in written_meanings(language)}
