"""Levels and modes as lists spell them: names, colours, grades, stars and numbers."""

import re
from collections.abc import Iterable

from shlyapa_qt.engine.values import MODES
from shlyapa_qt.words.importing.vocabulary import plain
from shlyapa_qt.words.pack_format import Level

_ENDING = "(?:[оы][ейх]|ая|яя|[ие][ей]|о|е)"
_AROUND = re.compile(r"\b(?:слов[оа]|уровень|уровня|сложност[ьи]|очень|words?|level|lvl|difficulty|very)(?![^\W\d])")
_NAMES: dict[Level, re.Pattern[str]] = {
    "simple": re.compile(rf"(?:прост|легк|детск|начальн|базов|низк){_ENDING}|simple|easy|beginner|basic|low|kids"),
    "hard": re.compile(rf"(?:сложн|трудн|тяжел|продвинут|высок){_ENDING}|hard|difficult|complex|advanced|expert|high"),
    "phrase": re.compile(r"словосочетани[ея]|фраз[аы]|выражени[ея]|фразеологизмы?|phrases?|idioms?|expressions?"),
}
_WARM = re.compile(rf"(?:желт|оранжев|красн){_ENDING}|yellow|orange|red")
_GREEN = re.compile(rf"зелен{_ENDING}|green")
# Steps of a scale. White, green and pink are the colours of the game's own slips.
_STEPS: dict[Level, re.Pattern[str]] = {
    "simple": re.compile(rf"бел{_ENDING}|white|[aа][12]"),
    "phrase": re.compile(rf"розов{_ENDING}|pink"),
    "hard": re.compile(
        rf"(?:средн|нормальн|обычн|зелен){_ENDING}|medium|normal|intermediate|green|[bcвс][12]|{_WARM.pattern}"
    ),
}
_MIDDLE = re.compile(rf"средн{_ENDING}|medium|intermediate")
_NUMBER = re.compile(r"(?:[^\W\d]+[ _]?)?(\d{1,3}(?:[.,]\d{1,20})?)(?:-?й)?(?: [^\W\d]+)?")
_MODE_NAMES = dict(
    zip(MODES, ("explain|объясн|словами", "draw|рисова|рисун|нарис", "show|mime|показ|жест"), strict=True)
)


def _core(text: str) -> str:
    return " ".join(_AROUND.sub("", plain(text)).split())


def _look_up(patterns: dict[Level, re.Pattern[str]], text: str) -> Level | None:
    core = _core(text)
    return next((level for level, pattern in patterns.items() if pattern.fullmatch(core)), None)


def named_level(text: str) -> Level | None:
    return _look_up(_NAMES, text)


def level_number(text: str) -> float | None:
    """The number in "2", "level 2" or "★★"."""
    if text and len(text) <= 10 and not text.strip("*★⭐☆+"):
        return len(text.rstrip("☆"))
    found = _NUMBER.fullmatch(text) if len(text) <= 30 and not _core(text).strip("0123456789 й") else None
    return float(found[1].replace(",", ".")) if found else None


def is_level_name(text: str) -> bool:
    """Whether the words alone say that this is a level, as a colour or a bare number does not."""
    if named_level(text) or _MIDDLE.fullmatch(_core(text)):
        return True
    return (
        _AROUND.search(plain(text)) is not None
        and "слов" not in text.lower()
        and "word" not in text.lower()
        and is_level(text)
    )


def is_level(text: str) -> bool:
    """Whether this can be read as a level where one is expected."""
    return bool(named_level(text) or _look_up(_STEPS, text)) or level_number(text) is not None


def read_scale(spellings: Iterable[str]) -> dict[str, Level]:
    """The level of every step of a scale among the spellings. Numbers are judged by the range that they span."""
    steps: dict[str, Level] = {}
    numbers = {}
    for spelling in spellings:
        if step := _look_up(_STEPS, spelling):
            steps[spelling] = step
        elif (value := level_number(spelling)) is not None and value <= 100:
            numbers[spelling] = value
    if any(_WARM.fullmatch(_core(spelling)) for spelling in steps):  # traffic lights, where green is the easy one
        steps.update({spelling: "simple" for spelling in steps if _GREEN.fullmatch(_core(spelling))})
    if numbers:
        limit = _highest_simple(set(numbers.values()))
        steps.update({spelling: "simple" if value <= limit else "hard" for spelling, value in numbers.items()})
    return steps


def _highest_simple(values: set[float]) -> float:
    top = max(values)
    if top <= 1 and min(values) < 1:
        return 0.5
    if top <= 3:
        return min(*values, 1)
    return 2 if top <= 5 else 5 if top <= 10 else 50


def read_modes(text: str) -> tuple[str, ...]:
    """The modes that a cell lists, or none if it holds anything else."""
    found = [
        next((mode for mode, stems in _MODE_NAMES.items() if re.match(stems, word)), None)
        for word in plain(text).split()
    ]
    return () if None in found else tuple(mode for mode in MODES if mode in found)
