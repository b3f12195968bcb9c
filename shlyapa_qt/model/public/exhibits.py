"""The drawings that a game leaves behind. Their strokes are read only when one is painted."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.engine.finale import pictures
from shlyapa_qt.records.game import Game

# More marks than this do not make a drawing any better.
_FULL = 40


class Exhibit(NamedTuple):
    game: str
    serial: int
    word: str  # Empty if it was on paper.
    artist: str
    day: date
    strokes: Callable[[], tuple[Stroke, ...]]
    merit: int = 0

    @property
    def key(self) -> str:
        return f"{self.game}:{self.serial}"


def exhibits_of(game: Game, id_: str = "") -> tuple[Exhibit, ...]:
    """In the order drawn, without the sheets that stayed clean."""
    return tuple(
        Exhibit(id_, serial, word, artist, game.day, partial(game.strokes, serial), _FULL * guessed + min(marks, _FULL))
        for serial, word, artist, guessed in (pictures(game.state) if game.drawings else ())
        if (marks := game.marks_on(serial))
    )


def best(exhibits: Sequence[Exhibit], count: int) -> list[Exhibit]:
    """The fullest of those that did their job. Nobody has a second one until every artist has one."""
    by_artist, ranked = Counter[str](), []
    for exhibit in sorted(exhibits, key=lambda exhibit: -exhibit.merit):
        by_artist[exhibit.artist] += 1
        ranked.append((by_artist[exhibit.artist], exhibit))
    return [exhibit for _, exhibit in sorted(ranked, key=lambda entry: entry[0])[:count]]
