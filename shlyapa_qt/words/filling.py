"""Choosing the words that go into a hat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from shlyapa_qt.engine.terms import Level, Mode, known
from shlyapa_qt.engine.values import LEVELS, MODES, Word
from shlyapa_qt.words.giveaways import Giveaways
from shlyapa_qt.words.languages import word_languages
from shlyapa_qt.words.meanings import meaning_of
from shlyapa_qt.words.pack_format import Entry
from shlyapa_qt.words.packs import CHEEKY, CHILDREN, LEVEL_PACKS, Pack
from shlyapa_qt.words.pictures import has_picture
from shlyapa_qt.words.text import word_key

# Simple words carry a party; the other two levels are its spice.
_LEVEL_WEIGHTS = {Level.SIMPLE: 3.0, Level.HARD: 1.3, Level.PHRASE: 1.2}
# Against 1 for what is particular to a theme. Even a theme of names, which are phrases, then gives two words in three.
_BACKGROUND_WEIGHT = 0.2


class _Share(NamedTuple):
    """A pack, or the background of a theme."""

    pack: str
    weight: float


class Mix(NamedTuple):
    """What the host chose to fill the hat with."""

    language: str
    levels: tuple[Level, ...] = LEVELS
    packs: tuple[str, ...] | None = None  # None is "all themes".
    modes: tuple[Mode, ...] = MODES  # Those that the game is played in.
    is_list: bool = False  # A list of the host's: all of it is played, even a banned word, and nothing else is.

    def chosen(self, packs: Iterable[Pack]) -> list[Pack]:
        return [pack for pack in packs if (pack.in_all_themes if self.packs is None else pack.id in self.packs)]

    def admits(self, level: Level, modes: tuple[Mode, ...]) -> bool:
        return level in self.levels and (not modes or any(mode in self.modes for mode in modes))

    def for_children(self) -> "Mix":
        return self._replace(levels=LEVELS, packs=(f"{self.language}/{CHILDREN}",), is_list=False)

    def used_up(self) -> "Mix":
        """For a list that is in the hat whole, so that there is nothing to top it up with."""
        return self._replace(packs=())


def mix_json(mix: Mix) -> dict[str, Any]:
    packs = None if mix.packs is None else [*mix.packs]
    json: dict[str, Any] = {"language": mix.language, "levels": list(mix.levels), "packs": packs}
    if mix.modes != MODES:
        json["modes"] = list(mix.modes)
    if mix.is_list:
        json["list"] = True
    return json


def read_mix(value: Any) -> Mix | None:
    """The `mix` of a record. It only serves to top the hat up, so one that makes no sense is ignored."""
    if not isinstance(value, dict) or value.get("language") not in list(word_languages()):
        return None
    levels, packs = value.get("levels"), value.get("packs")
    if not isinstance(levels, list | tuple) or not isinstance(packs, list | tuple | None):
        return None
    named = value["modes"] if isinstance(value.get("modes"), list) else ()
    modes = tuple(mode for mode in MODES if mode in named) or MODES
    ids = None if packs is None else tuple(packs)
    return Mix(value["language"], tuple(known(Level, levels)), ids, modes, is_list=value.get("list") is True)


class Source:
    """The words of a mix that may still be taken, with what is known of when each came up."""

    def __init__(
        self, mix: Mix, packs: Iterable[Pack], seen: Mapping[str, int], banned: Collection[str], hat: Sequence[str] = ()
    ) -> None:
        self._mix = mix
        self._seen = seen
        self._giveaways = Giveaways(hat)
        self._packs = mix.chosen(packs)
        self._left: set[str] = set()
        for pack in self._packs:
            self._left.update(*(keys for grade, keys in pack.keys_by_grade.items() if mix.admits(*grade)))
        self._left.difference_update(() if mix.is_list else banned, map(word_key, hat))

    def __len__(self) -> int:
        return len(self._left)

    @property
    def fresh(self) -> int:
        return len(self._left) - len(self._left.intersection(self._seen))

    @cached_property
    def _words(self) -> dict[str, tuple[_Share, Entry]]:
        """A word of several packs counts for the last: a theme rather than a level pack, the user's pack above all.

        What is background to a theme counts for it only if no other chosen pack has the word.
        """
        words: dict[str, tuple[_Share, Entry]] = {}
        for pack in self._packs:
            particular, background = _Share(pack.id, 1), _Share(pack.id, _BACKGROUND_WEIGHT)
            admitted = {grade for grade in pack.keys_by_grade if self._mix.admits(*grade)}
            for key, entry in pack.entries.items():
                if key not in self._left or (entry.level, entry.modes) not in admitted:
                    continue
                if key in pack.background:
                    words.setdefault(key, (background, entry))
                else:
                    words[key] = particular, entry
        return words

    def take(
        self, needs: Mapping[Mode | None, int], rng: Random, *, last_resort: bool = False, pictured_first: bool = False
    ) -> list[Word]:
        """So many words for each mode (None is any), in hat order: fresh ones shuffled, then the oldest.

        A word that gives away another of this hat is passed over, unless it is the `last_resort`.
        With `pictured_first`, a word that has a picture comes before any that has none, however fresh.
        """
        taken: dict[str, Entry] = {}
        for mode, count in needs.items():
            candidates: Iterable[str] = self._candidates(mode, rng)
            if pictured_first:
                candidates = sorted(candidates, key=has_picture, reverse=True)
            keys_apart = (k for k in candidates if last_resort or not self._giveaways.clash_with(k))
            for key in islice(keys_apart, count):
                taken[key] = self._words.pop(key)[1]
                self._left.remove(key)
                self._giveaways.add(key)
        keys = list(taken)
        rng.shuffle(keys)
        keys.sort(key=lambda key: (pictured_first and not has_picture(key), self._seen.get(key, 0)))
        return [self._word(taken[key]) for key in keys]

    def _word(self, entry: Entry) -> Word:
        return Word(entry.text, entry.level, _modes(entry), meaning=meaning_of(entry, self._mix.language))

    def _candidates(self, mode: Mode | None, rng: Random) -> Iterator[str]:
        fresh: dict[tuple[_Share, Level], list[str]] = defaultdict(list)
        used: list[str] = []
        for key, (share, entry) in self._words.items():
            if mode is None or not entry.modes or mode in entry.modes:
                (used if key in self._seen else fresh[share, entry.level]).append(key)
        while fresh:
            group = rng.choices(list(fresh), self._weights(fresh))[0]
            keys = fresh[group]
            yield keys.pop(rng.randrange(len(keys)))
            if not keys:
                del fresh[group]
        yield from sorted(used, key=self._seen.__getitem__)

    def _weights(self, fresh: Mapping[tuple[_Share, Level], list[str]]) -> list[float]:
        if self._mix.packs is None:
            return [_LEVEL_WEIGHTS[level] * len(keys) for (_, level), keys in fresh.items()]
        # A theme picked by name should be felt, however small it is; but a dozen must not drown the simple words.
        sizes: Counter[_Share] = Counter()
        for (share, _), keys in fresh.items():
            sizes[share] += len(keys)
        kin = Counter(map(_family, {share.pack for share in sizes}))
        return [
            _LEVEL_WEIGHTS[level] * len(keys) / sizes[share] * share.weight / kin[_family(share.pack)]
            for (share, level), keys in fresh.items()
        ]


def _family(pack_id: str) -> str:
    origin, _, name = pack_id.partition("/")
    return origin if origin == "own" else name if name in (*LEVEL_PACKS, CHEEKY) else "themes"


def _modes(entry: Entry) -> tuple[Mode, ...]:
    return tuple(mode for mode in MODES if not entry.modes or mode in entry.modes)
