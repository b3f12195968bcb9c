"""One entry: takes off its markup and punctuation, mends its letters, and says if it is no word."""

import html
import re

from shlyapa_qt.words.importing.notes import Note
from shlyapa_qt.words.importing.table import CYRILLIC, LATIN, LETTER, LONG_TEXT, tidy_short
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy

_ALREADY_CLEAN = re.compile("[a-zA-Zа-яА-ЯёЁ]++(?:[ -][a-zA-Zа-яА-ЯёЁ]++)*+")
_TAG = re.compile(r"\x1b\[[\d;]*+m|</?(?:b|i|u|em|strong|span|font|p|li|div|a|br)\b[^<>]*+>")
_ENTITY = re.compile(r"&#?\w{2,8};")
_LINK = re.compile(r"\[([^\[\]]++)\]\([^()]*+\)")
_WRAPPERS = (("**", "**"), ("__", "__"), *zip("*_`\"'«“„‘", "*_`\"'»”“’", strict=True))
_ABBREVIATION = re.compile(r"(?:\.\.|\. ?\w\.|\b(?:Jr|Sr|Inc)\.)$")
_NOT_A_WORD = re.compile(
    r"[{}<>=\\|_^~]|://|^www\.|\w@\w+\.\w|\w\(\S*\)|\d:\d\d:\d\d|^/\w+/|^#[^ ]+[!?]$|^#?N/A$|^#Н/Д$"
)

_LATIN_TWINS = "aceopxykëáéóýABCEHKMOPTXYË"
_CYRILLIC_TWINS = "асеорхукёаеоуАВСЕНКМОРТХУЁ"
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)
_TO_LATIN = str.maketrans("асеорхукАВСЕНКМОРТХУ", "aceopxykABCEHKMOPTXY")
_ANY_LATIN = re.compile("[a-zA-ZÀ-ÿ]")
_ACRONYM_AND_ENDING = re.compile("[A-Z]{2,}[а-яё]+")
_PREPOSITION = re.compile(r"(?:^|(?<=[а-яё,] ))[acoy](?= [а-яёА-ЯЁ])")


def strip_html(text: str) -> str:
    """Also the colour codes of a terminal."""
    if "<" in text or "\x1b" in text:
        text = _TAG.sub("", text)
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def clean(text: str) -> str:
    if len(text) > LONG_TEXT or _ALREADY_CLEAN.fullmatch(text):
        return tidy_short(text)
    text = tidy(_LINK.sub(r"\1", strip_html(text)))
    for _ in range(3):  # a full stop may stand inside the quotes or outside
        before = text
        text = _unwrap(text.strip(",;| "))
        if text.endswith(".") and not _ABBREVIATION.search(text):
            text = text[:-1]
        if text == before:
            break
    return text.strip()


def _unwrap(text: str) -> str:
    for opening, closing in () if text[:1].isalpha() else _WRAPPERS:
        if len(text) > len(opening) and text.startswith(opening) and text.endswith(closing):
            inner = text[len(opening) : -len(closing)]
            if opening == '"' and '"' not in inner.replace('""', ""):
                return inner.replace('""', '"')
            if closing not in inner:
                return inner
    return text.strip('"') if text.count('"') == 1 else text


def fault(text: str) -> Note | None:
    if len(text) > MAX_ENTRY_LENGTH:
        return Note.TOO_LONG
    if _ALREADY_CLEAN.fullmatch(text):
        return None
    if "\ufffd" in text or re.search(r"\w\?+\w", text):
        return Note.DAMAGED
    if not LETTER.search(text):
        return Note.NO_LETTERS
    return Note.NOT_A_WORD if _NOT_A_WORD.search(text) else None


def mend_lookalikes(text: str) -> str:
    """Bring a word typed in two alphabets to one. A part that is really Latin, as in "DVD-плеер", stays."""
    if not (_ANY_LATIN.search(text) and CYRILLIC.search(text)):
        return text
    text = re.sub(r"[^\W\d_]+", lambda found: _mend_word(found[0]), text)
    return _PREPOSITION.sub(lambda found: found[0].translate(_TO_CYRILLIC), text)


def _mend_word(word: str) -> str:
    cyrillic, latin = len(CYRILLIC.findall(word)), len(LATIN.findall(word))
    if not cyrillic or _ACRONYM_AND_ENDING.fullmatch(word):
        return word
    russian, english = word.translate(_TO_CYRILLIC), word.translate(_TO_LATIN)
    can_be_english = not CYRILLIC.search(english)
    if not _ANY_LATIN.search(russian) and not (can_be_english and latin > cyrillic):
        return russian
    return english if can_be_english else word
