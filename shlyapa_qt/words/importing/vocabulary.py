"""What people call the columns, sheets and titles of their lists, and how they spell levels and modes."""

import re
from collections.abc import Collection
from enum import Enum
from functools import lru_cache

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.words.text import word_key

_WORDS = (
    "слов[оа]|фраз[аы]|словосочетани[ея]|выражени[ея]|термины?|поняти[ея]|лемма|карточк[аи]|список слов"
    "|words?|phrases?|terms?|entry|entries|lemma|headword|cards?|word ?list|vocabulary"
)
_LABEL = "названи[ея]|наименование|текст|ответ|задание|список|label|name|title|text|value|items?|answer|front|list|data"
_LANGUAGE = r"rus?|eng?|de|fr|es|uk|russian|english|german|french|spanish|(?:рус|англ|нем|франц)(?:\w*[сц]к\w+)?"
_LEVEL = "уровень|уровня|сложност[ьи]|трудность|level|lvl|difficulty|complexity"
_ASIDE = (
    "no|nr?|num|number|id|uuid|index|idx|key|rank|count|freq|frequency|ipm|weight|score|points|date|time(?:stamp)?"
    "|categor(?:y|ies)|themes?|topics?|tags?|group|type|kind|pos|part of speech|lang(?:uages?)?|locale|comments?|notes?"
    "|remarks?|descriptions?|definitions?|meaning|hints?|clues?|examples?|sentences?|transcription|synonyms?|authors?"
    "|(?:taboo|forbidden|banned|stop) ?(?:words|list)?|source|url|link|image|icon|version|licen[cs]e|meta(?:data)?"
    "|keywords|status|players?|teams?|email|colou?rs?|н|номер|п ?п|частота|частотность|количество|кол во|баллы?|очки"
    "|дата|время|отметка времени|категори[яи]|тем[аы]|тематика|теги?|группа|раздел|тип|часть речи|язык|цвет|табу"
    "|комментари[йи]|примечани[ея]|заметки|описание|определение|значение|толкование|пояснение|подсказк[аи]|примеры?"
    "|транскрипция|синонимы?|авторы?|источник|ссылка|картинка|версия|игроки?|имя|фио|команда|класс|статус"
)
_MEANING = re.compile(
    "(?:word )?(?:meanings?|definitions?|descriptions?|translations?|explanation|gloss|hints?|clues?|back)"
    "|(?:значение|определение|толкование|пояснение|объяснение|описание|перевод|подсказк[аи])(?: слова)?"
)
TITLE = re.compile(
    r"(?:(?:мои|наши|новые|словарные) )?(?:слова|список|словарь|словарик|набор слов|подборка|карточки)\b.*"
    r"|.*\bдля (?:игры|шляпы|крокодила|алиаса)\b.*|игра (?:в )?(?:шляп[ау]|крокодил)\b.*|шляпа .+"
    r"|(?:урок|lesson|unit) \d.*|(?:words|list) (?:for|of|to|from|about) .+|.+ (?:words|word list|vocabulary)"
)
SHEET_OF_NOTES = re.compile(
    "read ?me|notes?|about|info|instructions?|help|rules|legend|settings|metadata"
    "|инструкци[яи]|примечани[ея]|заметки|описание|справка|правила|настройки|о файле|информация"
)
_ENDING = "(?:[оы][ейх]|ая|яя|[ие][ей]|о|е)"
_LEVEL_NAMES: dict[Level, str] = {
    Level.SIMPLE: f"(?:прост|легк|детск|начальн|базов|низк){_ENDING}|simple|easy|beginner|basic|low|kids",
    Level.HARD: f"(?:сложн|трудн|тяжел|продвинут|высок|средн){_ENDING}"
    "|hard|difficult|complex|advanced|expert|high|medium|intermediate",
    Level.PHRASE: "словосочетани[ея]|фраз[аы]|выражени[ея]|фразеологизмы?|phrases?|idioms?|expressions?",
}
_GREEN, _WARM = f"зелен{_ENDING}|green", f"(?:желт|оранжев|красн){_ENDING}|yellow|orange|red"
_SCALE_STEPS: dict[Level, str] = {  # White, green and pink are the colours of the game's own slips.
    Level.SIMPLE: f"бел{_ENDING}|white|[aа][12]|e",
    Level.HARD: f"{_GREEN}|{_WARM}|(?:нормальн|обычн){_ENDING}|normal|[bcвс][12]|m|h",
    Level.PHRASE: f"розов{_ENDING}|pink",
}
_MODE_STEMS = ("explain|объясн|словами", "draw|рисова|рисун|нарис", "show|mime|показ|жест")


class ColumnKind(Enum):
    """What a name says of its column. A label holds the words unless another column is named for them."""

    WORDS = rf"(?:{_WORDS})(?: (?:или |и |or )?(?:{_WORDS}))?(?: \d+| для .+)?"
    LANGUAGE = rf"(?:(?:{_WORDS}|{_LABEL}|на|по|in) )*(?:{_LANGUAGE}|перевод|translation)(?: (?:{_WORDS}|язык))?"
    LABEL = rf"{_LABEL}|существительн[оы]е|nouns?|(?:column|столбец|колонка) ?\d+"
    LEVEL = rf"(?:{_LEVEL})(?: (?:{_LEVEL}|слова))?(?: \d+ \d+)?"
    MODES = "режимы?|способы?|modes?"
    ASIDE = rf"(?:word )?(?:{_ASIDE})(?: id| слова| п п| ?\d+)?|\w+ (?:id|at)|(?:запре[тщ]\w+|стоп)(?: слова)?"


def plain(name: str) -> str:
    """A name in lower case, with nothing but single spaces between its words; empty if it is too long for a name."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name) if len(name) < 60 else ""
    return " ".join(re.findall(r"[^\W_]+", word_key(spaced)))


@lru_cache(maxsize=1024)
def column_kind_of(name: str) -> ColumnKind | None:
    key = "no" if name == "#" else plain(name)
    return next((column_kind for column_kind in ColumnKind if re.fullmatch(column_kind.value, key)), None)


def names_meaning(name: str) -> bool:
    """The name of a column, or the last step of a path in JSON."""
    return bool(_MEANING.fullmatch(plain(name.rpartition(".")[2])))


@lru_cache(maxsize=1024)
def _core(text: str) -> str:
    return " ".join(re.sub(rf"\b(?:{_LEVEL}|слов[оа]|очень|words?|very)(?![^\W\d])", "", plain(text)).split())


def named_level(text: str, names: dict[Level, str] = _LEVEL_NAMES) -> Level | None:
    return next((level for level, pattern in names.items() if re.fullmatch(pattern, _core(text))), None)


def level_number(text: str) -> float | None:
    """The number in "2", "level 2" or "★★"."""
    if re.fullmatch("[*★⭐+]{1,10}☆*", text):
        return len(text.rstrip("☆"))
    found = re.fullmatch(r"\D*(\d{1,3}(?:[.,]\d+)?)\D*", text) if re.fullmatch("[0-9 ]+й?", _core(text)) else None
    return float(found[1].replace(",", ".")) if found else None


def is_level(text: str) -> bool:
    """Whether this can be read as a level where one is expected."""
    return bool(named_level(text) or named_level(text, _SCALE_STEPS)) or level_number(text) is not None


def is_level_name(text: str) -> bool:
    """Whether the words alone say that this is a level, as a colour or a bare number does not."""
    return bool(named_level(text) or (re.search(_LEVEL, text.lower()) and is_level(text)))


def read_scale(spellings: Collection[str]) -> dict[str, Level]:
    """The level of each step of a scale."""
    return _lettered_steps(spellings) | _numbered_steps(spellings)


def _lettered_steps(spellings: Collection[str]) -> dict[str, Level]:
    steps = {text: step for text in spellings if (step := named_level(text, _SCALE_STEPS))}
    if any(re.fullmatch(_WARM, _core(text)) for text in steps):  # traffic lights, where green is the easy one
        steps |= {text: Level.SIMPLE for text in steps if re.fullmatch(_GREEN, _core(text))}
    return steps


def _numbered_steps(spellings: Collection[str]) -> dict[str, Level]:
    numbers = {text: value for text in spellings if (value := level_number(text)) is not None and value <= 100}
    if not numbers:
        return {}
    highest_simple = _highest_simple(min(numbers.values()), max(numbers.values()))
    return {text: Level.SIMPLE if value <= highest_simple else Level.HARD for text, value in numbers.items()}


def _highest_simple(low: float, top: float) -> float:
    """Of up to three grades the first is simple, and of a longer scale the lower half."""
    if 1 <= top <= 3 and low % 1 == 0:
        return min(low, 1)
    return next(end for end in (1, 5, 10, 100) if top <= end) / 2


@lru_cache(maxsize=1024)
def read_modes(text: str) -> tuple[Mode, ...]:
    return tuple(mode for mode, stems in zip(MODES, _MODE_STEMS, strict=True) if re.search(rf"(?i)\b(?:{stems})", text))
