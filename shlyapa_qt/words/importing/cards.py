"""Lists in which each word has a block of lines, such as a word over its meaning and an example."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from shlyapa_qt.words.importing.columns import CYRILLIC, Row, are_topics, filled, is_capitalised, share
from shlyapa_qt.words.importing.headings import names_section, unmarked
from shlyapa_qt.words.importing.pairs import PAIRS, pair

_SEPARATOR = re.compile(r": | [-–—] |\t")
_EXPLANATION = re.compile(r"(\S++ ++){2}\S|.*\.$")
_HEAD = re.compile(r"[\W\d]*+(?:[\w'’*-]++ ?){1,3}(?:$|[^\w\s,])")
_MOST_LINES = 8


class _Looks(NamedTuple):
    """The ways in which the first line of a card may differ from the others."""

    opening: str
    ending: str
    separator: str
    is_latin: bool
    is_capitalised: bool
    is_long: bool

    @property
    def punctuation(self) -> tuple[str, str, str]:
        return self.opening, self.ending, self.separator


def find_cards(lines: list[str]) -> list[Row] | None:
    """A row for each block, if blank lines, or lines that look like one of the first, open the blocks of cards."""
    texts = filled(lines)
    if not texts:
        return None
    labels = _labels(texts)
    bare = [(text.partition(": ")[2] if label else text).strip() for text, label in zip(texts, labels, strict=True)]
    for starts in _ways_to_start(lines, labels):
        blocks = [bare[start:end] for start, end in pairwise(sorted({0, *starts, len(texts)}))]
        if len(blocks) > 2 and not are_topics(len(blocks), len(texts) - len(blocks)) and _are_cards(blocks):
            return blocks
    return None


def _labels(texts: list[str]) -> list[str]:
    """For each line, what it opens with if many do, such as "Meaning: "; or else nothing."""
    labels = [text.partition(": ")[0].strip() if ": " in text else "" for text in texts]
    many = max(2, len(texts) / 9)
    common = {label for label, count in Counter(labels).items() if count > many and not names_section(label)}
    return [label if label in common else "" for label in labels]


def _ways_to_start(lines: list[str], labels: list[str]) -> Iterator[list[int]]:
    """Each guess at which lines open the cards. Blank lines are not counted."""
    texts = filled(lines)
    looks = list(map(_looks, texts))
    yield _after_gaps(lines, looks)
    yield from _like_the_first_two(labels)
    are_pairs = not any(labels) and any(share(partial(pair, pattern), texts) > 0.9 for pattern in PAIRS)
    if not are_pairs:  # Each of those is a whole card already.
        for trait in zip(*looks, strict=True):
            yield from _like_the_first_two(trait)


def _after_gaps(lines: list[str], looks: list[_Looks]) -> list[int]:
    places = [place for place, line in enumerate(lines) if line]
    gaps = [len(lines) + 9, *(place - before for before, place in pairwise(places))]  # The top is the widest gap.
    narrowest = min(gaps[:50])
    openers = [index for index, gap in enumerate(gaps) if gap > narrowest]
    if not openers:
        return []
    # An opener that is unlike the others may be a heading that sits on a card.
    usual = mode(looks[index].punctuation for index in openers)
    is_usual = [each.punctuation == usual for each in looks] + [False]
    return openers + [index + 1 for index in openers if not is_usual[index] and is_usual[index + 1]]


def _like_the_first_two(traits: Sequence[object]) -> Iterator[list[int]]:
    """The first line may be a title."""
    for first in traits[:2]:
        yield [index for index, trait in enumerate(traits) if trait == first]


def _looks(text: str) -> _Looks:
    first, last = text[0], text[-1]
    separator = _SEPARATOR.search(text[:30])
    return _Looks(
        opening="digit" if first.isdigit() else "letter" if first.isalpha() else first,
        ending="colon" if last == ":" else "stop" if last in ".?!" else "",
        separator=separator[0] if separator else "",
        is_latin=not CYRILLIC.search(text[:8]),
        is_capitalised=is_capitalised(text),
        is_long=text.count(" ") > 2,
    )


def _are_cards(blocks: list[Row]) -> bool:
    """Short blocks of one size, or words with sentences under them; but not a few lists under their headings."""
    sizes = [len(block) for block in blocks]
    usual = mode(sizes)
    is_regular = usual <= _MOST_LINES and sizes.count(usual) >= 0.7 * len(sizes) and 1 not in sizes[1:]
    explained = share(_is_explained, blocks)
    if not (is_regular or (explained >= 0.55 and len(blocks) > 3)):
        return False
    return explained == 1 or share(lambda block: _is_heading(block[0], len(blocks)), blocks) <= 0.5


def _is_explained(block: Row) -> bool:
    return bool(_HEAD.match(block[0])) and any(map(_EXPLANATION.match, block[1:3]))


def _is_heading(opener: str, blocks: int) -> bool:
    """In a long list, the words themselves may be marked as headings."""
    return names_section(unmarked(opener)) or (blocks < 7 and unmarked(opener) != opener)
