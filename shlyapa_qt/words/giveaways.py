"""Which entries give each other away, as «гитара» does «гитарист», and «орёл» does «орёл или решка».

Two entries do if they have a stem in common, or if a word of one begins or ends with a stem of the other. Stems are
guessed by cutting off endings and suffixes. The guess errs towards a likeness: that only keeps a word for another game.
"""

import re
from collections.abc import Iterable

from shlyapa_qt.words.text import word_key

_SMALL_WORDS = """
    а без бы в во вот все да для до же за и из или к как ко кто ли на над не нет ни но о об от по под при про с со так
    то у что это я ты он она мы вы они мой мне меня тебя себя себе свой своя свое свои сам сама
    a all an and are as at be but by can do don for from he her his i if in into is it its ll me my no not of off on one
    or out over s so someone t that the there to up we what when who with you your
"""
FUNCTION_WORDS = frozenset(_SMALL_WORDS.split())
# Without ь, which words have lost by then. These patterns are compiled on first use, after the first frame.
_ENDING = "(?:[аяыи]ми|[ое](?:го|му)|[аяое]м|[аяыи]х|[ое]в|[ыи]м|[аеи]т(?:ся)?|[аеиоуыюяй]{1,2}|ies|ing|e[ds]|[esy])$"
_SUFFIX = (
    "(?<=..)(?:[ое]нок|[еоиуыя][чш]к|[нчщ]и[кц]|[еиоая]к|[еи]ц|ист|ост|тел|[ое]в|ск|[иу]н|[кнц]"
    "|[eo]r|ist|ism|ion|ian|ment|[nr]?ess|ship|hood|ful|less|let|it|ic|al|[ae]n[ct])$"
)
_FLEETING_VOWEL = "(?<=[бвгджзклмнпрстфхцчшщ])[ео](?=[бвдклмнрстц]$)"  # орёл, орла
_SOFTENED = str.maketrans("кцгх", "ччжш")  # рука, ручка
_SHORTEST_PART = 4  # Shorter stems begin and end too many words by chance.
_ENOUGH_TO_TELL = 5  # космос, космонавт
_LONGEST_PART = 15


class Giveaways:
    """The entries of a hat. Asking about one more costs the same however many there are."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._stems: set[str] = set()
        self._parts: set[str] = set()
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        stems, parts = _stems_and_parts(text)
        self._stems |= stems
        self._parts |= parts

    def clash_with(self, text: str) -> bool:
        stems, parts = _stems_and_parts(text)
        return not (stems.isdisjoint(self._parts) and parts.isdisjoint(self._stems))


def _stems_and_parts(text: str) -> tuple[set[str], set[str]]:
    words = re.findall(r"\w+", word_key(text))
    stems: set[str] = set()
    parts: set[str] = set()
    for word in [word for word in words if word not in FUNCTION_WORDS] or words:
        stems.add(f"={word}")
        if not word.isalpha():
            continue
        if len(word) >= 6:  # A whole word counts even with three letters: "sun" in "sunflower".
            parts |= {f"={word[:3]}", f"={word[-3:]}"}
            if word[3] in "ое":  # The vowel that joins a compound: водопад.
                parts.add(word[:3])
        for stem in _stems(word.replace("ь", "")):
            stems.update((stem, stem[:_ENOUGH_TO_TELL]))
            for length in range(_SHORTEST_PART, min(len(stem), _LONGEST_PART + 1)):
                parts.update((stem[:length], stem[-length:]))
    return stems, stems | parts


def _stems(word: str) -> set[str]:
    bare = {word, re.sub(_ENDING, "", word), word.rstrip("аеиоуыюяs")}
    cut = {re.sub(_SUFFIX, "", stem) for stem in bare}
    undoubled = {re.sub(r"(.)\1$", r"\1", stem) for stem in (bare | cut) - {word}}  # running, run
    shortest = 3 if word.isascii() else 2  # ёж, ежа
    found = {stem for stem in (*bare, *cut, *undoubled, re.sub(_FLEETING_VOWEL, "", word)) if len(stem) >= shortest}
    return found | {stem[:-1] + stem[-1].translate(_SOFTENED) for stem in found}
