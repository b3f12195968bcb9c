r"""The text form of a pack: one entry a line under `[level]` or `[level: modes]` headers.

A line that starts with `#` is a comment. An entry that starts with `#`, `[` or `\` has a `\` put before it.
After a line `[meanings]`, an entry may be followed by `=` and its meaning, and its own `=` is written `\=`.
Without that line `=` is an ordinary character, as it was in the packs that were saved before words had meanings.
A built-in pack may also list, under `[also]`, entries that another pack defines, and under `[background]` those of
them that are only met around its theme: a tablecloth at New Year.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shlyapa_qt.engine.terms import Level, Mode, known
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import tr
from shlyapa_qt.words.text import tidy

ALSO = "[also]"
MEANINGS = "[meanings]"
_ALSO_SECTION = re.compile(r"^\[(?:also|background)\]$((?:\n(?!\[).*)*)", re.MULTILINE)
_BACKGROUND_SECTION = re.compile(r"^\[background\]$((?:\n(?!\[).*)*)", re.MULTILINE)
_BEFORE_MEANING = re.compile(r"(?<=[^\\])=")
_PARTICLE = re.compile(r"(?i)^(?:to|an?|the) ")  # A vocabulary list writes "to swim" and "a crowd".


class Entry(NamedTuple):
    text: str
    level: Level
    modes: tuple[Mode, ...] = ()  # none named: it suits them all
    meaning: str = ""


def default_level(text: str) -> Level:
    several_words = re.search(r"\w\S* [^\w]*\w", _PARTICLE.sub("", text))  # An emoji is no word.
    return Level.PHRASE if several_words else Level.SIMPLE


def parse_header(line: str) -> tuple[Level, tuple[Mode, ...]] | None:
    """The level and modes of a header line, or None if it is not a valid one."""
    if not (line.startswith("[") and line.endswith("]")):
        return None
    name, _, rest = line[1:-1].lower().partition(":")
    names = dict.fromkeys(rest.replace(",", " ").split())
    levels, modes = known(Level, [name.strip()]), [mode for mode in known(Mode, names) if mode in MODES]
    return (levels[0], tuple(modes)) if levels and len(modes) == len(names) else None


def parse_pack(text: str, *, with_meanings: bool = False) -> list[Entry]:
    """The entries in order, repeats included. Raises ValueError, naming the line, on a bad header."""
    entries = []
    level: Level | None = None
    modes: tuple[Mode, ...] = ()
    for number, raw in enumerate(text.splitlines(), 1):
        line = tidy(raw)
        if line == MEANINGS:
            with_meanings = True
        elif line.startswith("["):
            header = parse_header(line)
            if header is None:
                raise ValueError(
                    tr("Line {line} is not a valid header, such as [hard] or [simple: explain draw show].", line=number)
                )
            level, modes = header
        elif not line.startswith("#") and (written := line.removeprefix("\\").lstrip()):
            word, meaning = _word_and_meaning(written) if with_meanings else (written, "")
            entries.append(Entry(word, level or default_level(word), modes, meaning))
    return entries


def _word_and_meaning(line: str) -> tuple[str, str]:
    word, *meaning = _BEFORE_MEANING.split(line, maxsplit=1)
    return word.replace("\\=", "=").strip(), "".join(meaning).strip()


def split_also(text: str) -> tuple[str, list[str]]:
    """A built-in pack's text without its `[also]` and `[background]` sections, and the entries that they name."""
    parts = _ALSO_SECTION.split(text)
    return "".join(parts[::2]), [entry.text for entry in parse_pack("".join(parts[1::2]))]


def background_of(text: str) -> list[str]:
    return [entry.text for entry in parse_pack("".join(_BACKGROUND_SECTION.findall(text)))]


def format_pack(entries: Iterable[Entry]) -> str:
    """The text that `parse_pack` reads back as the same entries, tidied, in the same order."""
    lines = []
    current = None
    for entry in entries:
        if (entry.level, entry.modes) != current:
            current = entry.level, entry.modes
            lines.append(_header(entry.level, entry.modes))
        line = tidy(entry.text).replace("=", "\\=")
        if line.startswith(("#", "[", "\\")):
            line = "\\" + line
        lines.append(f"{line} = {tidy(entry.meaning)}" if entry.meaning else line)
    return from_editor("".join(line + "\n" for line in lines))


def _header(level: Level, modes: Sequence[Mode]) -> str:
    return f"[{level}: {' '.join(map(str, modes))}]" if modes else f"[{level}]"


def for_editor(text: str) -> str:
    """In the editor `=` always leads to a meaning, so that the host never has to know of the `[meanings]` line."""
    if text.startswith(MEANINGS + "\n"):
        return text.removeprefix(MEANINGS + "\n")
    return text.replace("=", "\\=")


def from_editor(typed: str) -> str:
    return f"{MEANINGS}\n{typed}" if "=" in typed else typed
