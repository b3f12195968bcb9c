"""The words of a list, gone through after the game: the missed ones, the guessed ones, and those that never came up."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from shlyapa_qt.engine.state import Slip, State, Turn
from shlyapa_qt.engine.terms import Ending
from shlyapa_qt.engine.values import Word
from shlyapa_qt.words.text import word_key

ON_A_PAGE = 6
FAIR_TRY_SECONDS = 8


class Verdict(IntEnum):
    """In the order shown."""

    MISSED = auto()
    GUESSED_LATER = auto()
    GUESSED = auto()
    UNPLAYED = auto()


class RecapLine(NamedTuple):
    verdict: Verdict
    text: str = ""  # Empty until the word has been told.
    meaning: str = ""


RecapPage = tuple[RecapLine, ...]


def recap_pages(state: State) -> tuple[RecapPage, ...]:
    verdicts = _verdicts(state)
    lines = []
    for word in sorted(verdicts, key=lambda word: (verdicts[word], word_key(word.text))):
        is_told = word in state.ledger
        lines.append(RecapLine(verdicts[word], word.text, word.meaning) if is_told else RecapLine(verdicts[word]))
    return tuple(tuple(lines[start : start + ON_A_PAGE]) for start in range(0, len(lines), ON_A_PAGE))


def has_secrets(page: Sequence[RecapLine]) -> bool:
    return not all(line.text for line in page)


def missed_words(state: State) -> list[Word]:
    return [word for word, verdict in _verdicts(state).items() if verdict < Verdict.GUESSED]


def _verdicts(state: State) -> dict[Word, Verdict]:
    verdicts = dict.fromkeys([*state.hat, *state.unplayed], Verdict.UNPLAYED)
    guessed = {slip.word for turn in state.history for slip in turn.slips if slip.solved}
    verdicts.update(dict.fromkeys(guessed, Verdict.GUESSED))
    for turn in state.history:
        for slip in turn.slips:
            if slip.word not in guessed:
                verdicts[slip.word] = Verdict.MISSED
            elif not slip.solved and not _was_cut_short(turn, slip):
                verdicts[slip.word] = Verdict.GUESSED_LATER
    return {word: verdict for word, verdict in verdicts.items() if word.text}


def _was_cut_short(turn: Turn, slip: Slip) -> bool:
    """The turn ended before the word had had a fair try."""
    if slip.serial != turn.slips[-1].serial or slip.violation:
        return False
    if turn.ending != Ending.TIME_UP or turn.seconds is None or slip.drawn_at is None:
        return True
    return turn.seconds - slip.drawn_at < FAIR_TRY_SECONDS
