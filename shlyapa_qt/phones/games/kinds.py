"""The one place on the phones that knows which games there are."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.phones.games import boxed, boxed_review, speed
from shlyapa_qt.phones.pages.context import PageContext


class GamePages(NamedTuple):
    before_the_start: Callable[[PageContext], None]
    playing: Callable[[PageContext], None]
    review: Callable[[PageContext], None]


def pages_of(kind: GameKind) -> GamePages:
    match kind:
        case GameKind.BOXED:
            return GamePages(boxed.before_the_start, boxed.playing, boxed_review.review)
        case GameKind.SPEED:
            return GamePages(speed.ready, speed.playing, speed.review)
        case _:
            assert_never(kind)
