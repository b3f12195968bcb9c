"""Bytes to text, whichever way an editor saved them."""

import codecs
import math
import re
from collections import Counter

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.limits import check_cells
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.result import ImportRefused
from shlyapa_qt.words.importing.table import CYRILLIC

_SAMPLE = 16_384
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# With a head start for the common ones.
_LEGACY = {"cp1251": 3.0, "koi8-r": 1.0, "cp1252": 0.0, "cp866": 0.0, "mac-cyrillic": 0.0}
_SAFE_LEAD = 6.0

# Per thousand letters of Russian nouns, roughly.
_LETTERS = "аоеирнктслвпмдуьбзгячышцфхжйюёщэъ"
_RATES = (
    98, 92, 75, 72, 66, 60, 58, 58, 50, 46, 34, 32, 30, 27, 27, 22, 20,
    17, 17, 15, 14, 10, 10, 9, 7, 7, 7, 7, 4, 4, 3, 2, 1,
)  # fmt: skip
_WEIGHTS = {letter: math.log(rate / 30) for letter, rate in zip(_LETTERS, _RATES, strict=True)}
_PUNCTUATION = "\xa0«»„“”‘’–—…•№·"
_UNLIKE_RUSSIAN = re.compile(
    r"[а-яё](?=[А-ЯЁ])|[А-ЯЁ]{2}(?=[а-яё])|[a-zA-Z](?=[а-яёА-ЯЁ])|[а-яёА-ЯЁ](?=[a-zA-Z])"
    r"|(?<=\w)[^\w\x00-\x7f\xa0’–—](?=\w)|(?<=\w)[†‡™]"
    r"|(?i:\b[ьъы]|[аеёиоуыэюяьъй](?=[ьъы])|[бвгджзклмнпрстфхцчшщ](?=й)|[жшчщ](?=[ыя])|[бвгджзйклмнпрстфхцчшщ]{5}"
    r"|[аеёиоуыэюя]{3}|ъ(?![еёюя]))"
)
_ACCENTED_RUN = re.compile("[À-ÿ](?=[À-ÿ])")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")

# What Russian UTF-8 looks like when it was once opened as Windows-1251 or -1252, and Windows-1251 opened as -1252.
_SCRAMBLED = (
    (re.compile(r"(?:[РС][^\x00-\x7fА-я]){2}"), "cp1251", "utf-8"),
    (re.compile(r"(?:[ÐÑ][^\x00-\x7f]){2}"), "cp1252", "utf-8"),
    (re.compile(r"(?<![a-zA-Z])[À-ÿ¸¨]{3,30}+(?![a-zA-Z])"), "cp1252", "cp1251"),
)


def decode(data: bytes, notes: Notes) -> str:
    text = _decode(data, notes)
    start = text[:_SAMPLE].rstrip("\x00")
    if len(_CONTROLS.findall(start)) > 2 + len(start) / 50 or start.count("\ufffd") > 2 + len(start) / 5:
        raise ImportRefused(tr("The file is not text, a spreadsheet or a document, so it holds no word list."))
    return text


def unscramble(text: str) -> str:
    """Undo a wrong choice of encoding that was saved into the text."""
    for pattern, opened_as, written_as in _SCRAMBLED:
        if pattern.search(text, 0, _SAMPLE):
            try:
                mended = b"".join(_bytes_of(piece, opened_as) for piece in _pieces(text)).decode(written_as)
            except UnicodeError:
                continue
            if CYRILLIC.search(mended):
                return mended
    return text


def _pieces(text: str) -> list[str]:
    return [text[start : start + _SAMPLE] for start in range(0, len(text), _SAMPLE)]


def _bytes_of(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeError:  # Windows passes the bytes that its code page lacks through as control characters
        return b"".join(char.encode("latin-1" if "\x80" <= char <= "\x9f" else encoding) for char in text)


def _decode(data: bytes, notes: Notes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if wide := _unmarked_utf16(data[:_SAMPLE]):
        return data.decode(wide, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeError:
        return _decode_mixed(data, notes)


def _unmarked_utf16(start: bytes) -> str | None:
    """In UTF-16 every second byte of Latin or Cyrillic text is 0 or 4."""
    for encoding, high, low in (("utf-16-le", start[1::2], start[::2]), ("utf-16-be", start[::2], start[1::2])):
        if high.count(0) + high.count(4) > 0.8 * len(high) and low.count(0) < 0.1 * len(low):
            return encoding
    return None


def _decode_mixed(data: bytes, notes: Notes) -> str:
    """A legacy encoding, unless the file is damaged UTF-8 or was put together from files of both kinds."""
    check_cells(max(data.count(b"\n"), data.count(b"\r")))
    lines = data.splitlines(keepends=True)
    foreign = {line: None for line in lines if not line.isascii() and not _is_utf8(line)}
    if not foreign:
        return data.decode(errors="replace")
    encoding = _guess_legacy(b"".join(foreign).translate(None, b"0123456789"), notes)
    return "".join(line.decode(encoding if line in foreign else "utf-8", "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    """Legacy bytes form a valid sequence now and then, but hardly ever a Russian or Western letter."""
    text = line[:_SAMPLE].decode(errors="replace")
    broken = text.count("\ufffd")
    if broken:
        return len(CYRILLIC.findall(text)) > 2 * broken
    return bool(CYRILLIC.search(text)) or not re.search("[^\x00-\xff\u2010-\u2122]", text)


def _guess_legacy(data: bytes, notes: Notes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 1) if first else 0
    readings = {name: data[start : start + _SAMPLE].decode(name, "replace") for name in _LEGACY}
    scores = {name: _LEGACY[name] + _plausibility(text) for name, text in readings.items()}
    best = max(scores, key=scores.__getitem__)
    if any(scores[best] - scores[name] < _SAFE_LEAD and readings[name] != readings[best] for name in scores):
        notes.add(Note.ENCODING, best)
    return best


def _plausibility(text: str) -> float:
    score = -5.0 * len(_UNLIKE_RUSSIAN.findall(text)) - 3.0 * len(_ACCENTED_RUN.findall(text))
    for char, count in Counter(text).items():
        if char.lower() in _WEIGHTS:
            score += count * (_WEIGHTS[char.lower()] - 0.3 * char.isupper())
        elif char in _PUNCTUATION or (char.isalpha() and "À" <= char <= "ÿ"):
            score -= count * 1.5
        elif not char.isascii():
            score -= count * 7
    return score
