"""One entry is rid of its markup, quotes and brackets, mended, or found to be no word."""

import html
import re

from shlyapa_qt.words.importing.columns import CYRILLIC, LETTER
from shlyapa_qt.words.importing.limits import LONG_TEXT
from shlyapa_qt.words.importing.remarks import Remark
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy

_ALREADY_CLEAN = re.compile("[a-zA-Zа-яА-ЯёЁ]++(?:[ -][a-zA-Zа-яА-ЯёЁ]++)*+")
_TAG = re.compile(r"\x1b\[[\d;]*+m|</?(?:b|i|u|em|strong|span|font|p|li|div|a)\b[^<>]*+>")  # or a terminal's colour
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]++)\]\([^()]*+\)")
_SOUNDS = re.compile(r"(?<=\w) *[\[/](?=[^\]/]*[æðŋθɐ-˿])[^\]/]++[\]/]$")  # otter [ˈɒtə]
_WRAPPED = re.compile(r"(\*\*|__|[*_`'])((?:(?!\1).)+)\1|«([^»]+)»|[“„]([^“”]+)[”“]|‘([^’]+)’|\"((?:[^\"]|\"\")+)\"")
_FULL_STOP = re.compile(r"(?<!\.)(?<!\.\w)(?<!\. \w)(?<!\b[JS]r)(?<!\bInc)\.$")
_LINK_OR_ERROR = re.compile(r"://|^www\.|\w@\w+\.\w|^#[^ ]+[!?]$|^#?N/A$|^#Н/Д$")
DAMAGED = re.compile(r"\ufffd|\w\?+\w")
_CODE = re.compile(r"[{}<>=\\|^~]|\w\(\S*\)|\d:\d\d:\d\d|^/\w+/|__")
_TO_CYRILLIC = str.maketrans("aceopxykëáéóýABCEHKMOPTXYË", "асеорхукёаеоуАВСЕНКМОРТХУЁ")
_TO_LATIN = str.maketrans("асеорхукАВСЕНКМОРТХУ", "aceopxykABCEHKMOPTXY")
_LATIN = re.compile("[a-zA-ZÀ-ÿ]")
_PREPOSITION = re.compile(r"(?:^|(?<=[а-яё,] ))[acoy](?= [а-яёА-ЯЁ])")
_LINE_BREAK = re.compile(r"<br ?/?>")
_ENTITY = re.compile(r"&#?\w{2,8};")
_UNDERSCORE = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_OPENING = {closing: opening for opening, closing in _CLOSING.items()}


def strip_html(text: str) -> str:
    text = _TAG.sub("", _LINE_BREAK.sub(" ", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def clean(text: str) -> str:
    if len(text) > LONG_TEXT or _ALREADY_CLEAN.fullmatch(text):
        return text
    text = _MARKDOWN_LINK.sub(r"\1", strip_html(text))
    text = tidy(_SOUNDS.sub("", text))
    for _ in range(2):  # A full stop may stand inside the quotes or outside.
        text = _without_quotes(_without_brackets(_FULL_STOP.sub("", text.strip(",;| "))))
    if text.count('"') == 1:
        text = text.strip('"')
    if not _LINK_OR_ERROR.search(text):
        text = _UNDERSCORE.sub(" ", text)
    return tidy(text)


def _without_quotes(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[wrapped.lastindex or 0].replace('""', '"') if wrapped else text


def _without_brackets(text: str) -> str:
    """Those around the whole entry, and those at its ends that open or close a group of entries."""
    while text:
        first, last = text[0], text[-1]
        if first in _CLOSING and text.count(first) > text.count(_CLOSING[first]):
            text = text[1:]
        elif last in _OPENING and text.count(last) > text.count(_OPENING[last]):
            text = text[:-1]
        elif _CLOSING.get(first) == last and last not in text[:-1].rstrip(last):
            text = text[1:-1]
        else:
            break
        text = text.strip()
    return text


def fault(text: str, *, is_picked: bool) -> Remark | None:
    """Why the text is left out, if it is. In a column that is picked for words, nothing is taken for code."""
    if len(text) > MAX_ENTRY_LENGTH:
        return Remark.TOO_LONG
    if _LINK_OR_ERROR.search(text) or (not is_picked and _CODE.search(text)):
        return Remark.CODE
    if DAMAGED.search(text):
        return Remark.DAMAGED
    return None if LETTER.search(text) else Remark.NO_LETTERS


def mend_lookalikes(text: str) -> str:
    """Bring a word typed in two alphabets to one. A part that is really Latin, as in "DVD-плеер", stays."""
    if not (_LATIN.search(text) and CYRILLIC.search(text)):
        return text
    text = re.sub(r"[^\W\d_]+", lambda found: _mend_word(found[0]), text)
    return _PREPOSITION.sub(lambda found: found[0].translate(_TO_CYRILLIC), text)


def _mend_word(word: str) -> str:
    if not CYRILLIC.search(word) or re.fullmatch("[A-Z]{2,}[а-яё]+", word):  # such as "SMSка"
        return word
    russian, english = word.translate(_TO_CYRILLIC), word.translate(_TO_LATIN)
    if not CYRILLIC.search(english) and (_LATIN.search(russian) or len(_LATIN.findall(word)) * 2 > len(word)):
        return english
    return word if _LATIN.search(russian) else russian
