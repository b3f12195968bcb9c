"""What a word looks like once tidied, and when two words are the same."""

import re
import unicodedata

MAX_ENTRY_LENGTH = 80
MAX_MEANING_LENGTH = 160

# Controls other than white space, soft hyphens, joiners, direction marks, fillers, variation selectors, lone
# surrogates, private use (Word's bullets) and tags.
# These patterns are slow to compile and seldom needed, so `re` does it on first use.
_INVISIBLE = (
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ud800-\uf8ff\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffc\ufffe\uffff\U000e0000-\U000e01ef]"
)
_EMOJI = "[\u2600-\u27bf\u2b00-\u2b55\U0001f000-\U0001faff]"
# After an emoji, a selector and a joiner are part of the picture.
_STRAY = f"(?:{_INVISIBLE})(?<!{_EMOJI}[\ufe0f\u200d])(?<!{_EMOJI}\ufe0f\u200d)"
_PLAIN = re.compile("[a-zA-Zа-яА-ЯёЁ0-9 -]*")
_SPELLING = str.maketrans({"\u0301": None, **dict.fromkeys("‐‒–—−", "-"), **dict.fromkeys("’‘ʼ`", "'")})


def tidy(text: str) -> str:
    """Trim, collapse white space, drop what cannot be seen, and compose letters such as й and ё."""
    if not _PLAIN.fullmatch(text):
        text = unicodedata.normalize("NFC", re.sub(_STRAY, "", text))
    return " ".join(text.split())


def word_key(text: str) -> str:
    """The identity of a word: blind to case, ё, spacing, stress marks and the kind of dash or apostrophe."""
    if not _PLAIN.fullmatch(text):
        text = unicodedata.normalize("NFKC", re.sub(_INVISIBLE, "", text)).translate(_SPELLING)
    return " ".join(text.casefold().replace("ё", "е").split())
