"""Bytes to text."""

from typing import NamedTuple

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.columns import share
from shlyapa_qt.words.importing.result import ImportRefused

_CODE_PAGES = ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "cp1252"]
_WIDE_UNICODE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
_UNREADABLE = "\ufffd"


class Decoded(NamedTuple):
    text: str
    code_page: str | None  # None for Unicode, which is no guess


def decode(data: bytes, encoding: str | None) -> Decoded:
    """`encoding` is the host's word, if they have given it."""
    encoding = encoding or ("utf-8" if _is_utf8(data) else _other_encoding(data))
    text = _text(data, encoding)
    if not _is_text(text):
        raise _not_text()
    return Decoded(text, encoding if encoding in _CODE_PAGES else None)


def _is_utf8(data: bytes) -> bool:
    """charset-normalizer takes UTF-8 that is rich in emoji or transcriptions for a code page, so it is not asked."""
    text = _text(data, "utf-8")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return _is_text(text) and text.count(_UNREADABLE) <= beyond_ascii / 5  # A letter may have been cut off.


def _other_encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes  # It is slow to load.

    # A list has more digits and marks than the prose that the default threshold is meant for.
    match = from_bytes(data, cp_isolation=_WIDE_UNICODE + _CODE_PAGES, threshold=0.5).best()
    if match is None:
        raise _not_text()
    return match.encoding.replace("_", "-")


def _text(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace").rstrip("\x00\x1a")


def _is_text(text: str) -> bool:
    return share(lambda letter: letter < "\t" or letter == _UNREADABLE, text) <= 0.2


def _not_text() -> ImportRefused:
    return ImportRefused(tr("The file is not text, a spreadsheet or a document, so it holds no word list."))
