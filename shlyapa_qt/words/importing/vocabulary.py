"""What people call the columns, keys, sheets and titles of their lists."""

import re
from enum import Enum, auto
from functools import lru_cache

from shlyapa_qt.words.text import word_key

_LONGEST_NAME = 60


class Role(Enum):
    WORDS = auto()
    LABEL = auto()  # holds the words unless another column is named for them
    LANGUAGE = auto()
    LEVEL = auto()
    MODES = auto()
    ASIDE = auto()


_WORDS = (
    r"слов[оа]|фраз[аы]|словосочетани[ея]|выражени[ея]|термины?|поняти[ея]|лемма|карточк[аи]|существительн[оы]е"
    r"|words?|phrases?|terms?|entry|entries|lemma|nouns?|cards?|word ?list|vocabulary|список слов"
)
_LABEL = (
    r"названи[ея]|наименование|текст|ответ|задание|label|name|title|text|value|items?|answer|front|list|data|список"
)
_LANGUAGE = (
    r"ru|rus|en|eng|de|fr|es|uk|russian|english|german|french|spanish|рус|англ|(?:русск|английск|немецк|французск)\w+"
    r"|перевод|translation"
)
_LEVEL = r"уровень|сложность|трудность|уровень сложности|level|lvl|difficulty|complexity|difficulty level"
_MODES = r"режимы?|способы?|modes?"
_ASIDE = (
    r"no|n|nr|num|number|id|uuid|index|idx|key|rank|count|freq|frequency|ipm|weight|score|points|date|timestamp|time"
    r"|categor(?:y|ies)|themes?|topics?|tags?|group|type|kind|pos|part of speech|language|lang|locale|languages"
    r"|comments?|notes?|remarks?|descriptions?|definitions?|meaning|hints?|clue|examples?|transcription|synonyms?|taboo"
    r"|forbidden|authors?|source|url|link|image|icon|version|licen[cs]e|meta|metadata|keywords|status|players?"
    r"|teams?|email|colou?rs?"
    r"|н|номер|п п|пп|частота|частотность|количество|кол во|баллы?|очки|дата|время|отметка времени|категори[яи]|тем[аы]"
    r"|тематика|теги?|группа|раздел|тип|часть речи|язык|цвет|комментари[йи]|примечани[ея]|заметки|описание|определение"
    r"|значение|толкование|пояснение|подсказк[аи]|примеры?|транскрипция|синонимы?|авторы?|источник|ссылка|картинка|версия"
    r"|игроки?|имя|фио|команда|класс|статус"
)
_ROLES = (
    (Role.WORDS, re.compile(rf"(?:{_WORDS})(?: (?:или |и |or )?(?:{_WORDS}))?(?: \d+| для .+)?")),
    (Role.LANGUAGE, re.compile(rf"(?:(?:{_WORDS}|{_LABEL}|на|по|in) )*(?:{_LANGUAGE})(?: (?:{_WORDS}|язык))?")),
    (Role.LABEL, re.compile(rf"(?:{_LABEL})|(?:column|столбец|колонка) ?\d+")),
    (Role.LEVEL, re.compile(rf"(?:{_LEVEL})(?: слова)?(?: \d+ \d+)?")),
    (Role.MODES, re.compile(_MODES)),
    (Role.ASIDE, re.compile(rf"(?:word )?(?:{_ASIDE})(?: id| слова)?|\w+ (?:id|at)")),
)
_TITLE = re.compile(
    r"(?:(?:мои|наши|новые|словарные) )?(?:слова|список|словарь|словарик|набор слов|подборка|карточки)\b.*"
    r"|.*\bдля (?:игры|шляпы|крокодила|алиаса)\b.*|игра (?:в )?(?:шляп[ау]|крокодил)\b.*|шляпа .+"
    r"|(?:урок|lesson|unit) \d.*|(?:words|list) (?:for|of|to|from|about) .+|.+ (?:words|word list|vocabulary)"
)
_NOTES = re.compile(
    r"read ?me|notes?|about|info|instructions?|help|rules|legend|settings|metadata"
    r"|инструкци[яи]|примечани[ея]|заметки|описание|справка|правила|настройки|о файле|информация"
)


def plain(name: str) -> str:
    """A name in lower case, with nothing but single spaces between its words; empty if it is too long for a name."""
    if len(name) > _LONGEST_NAME:
        return ""
    return " ".join(re.findall(r"[^\W_]+", word_key(re.sub("(?<=[a-z])(?=[A-Z])", " ", name))))


@lru_cache(maxsize=1024)
def _role(name: str) -> Role | None:
    if name in ("#", "№"):
        return Role.ASIDE
    key = plain(name.replace("№", ""))
    return next((role for role, pattern in _ROLES if pattern.fullmatch(key)), None)


def role_of(name: str) -> Role | None:
    return _role(name) if len(name) <= _LONGEST_NAME else None


def sounds_like_title(text: str) -> bool:
    return role_of(text) is Role.WORDS or _TITLE.fullmatch(plain(text)) is not None


def names_notes(sheet: str) -> bool:
    return _NOTES.fullmatch(plain(sheet)) is not None
