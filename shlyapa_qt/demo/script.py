"""What happens in the sample game."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from typing import Any, NamedTuple

from shlyapa_qt.drawing.strokes import stroke_from_json
from shlyapa_qt.engine.setup_json import heading
from shlyapa_qt.engine.terms import GameKind, Level, Mode, Move
from shlyapa_qt.i18n import language, tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.terms import Act, Hold
from shlyapa_qt.records.box import printed_conditions
from shlyapa_qt.records.game import Game
from shlyapa_qt.resources import resource


class Beat(NamedTuple):
    seconds: float  # How long an audience is given.
    scene: str = ""  # The name of the picture to take.
    skip: float = 0  # Seconds of the game's clock that rush by first.


def names() -> list[str]:
    return tr("Anna, Boris, Vera, Gleb, Dasha, Egor").split(", ")


def record() -> dict[str, Any]:
    cards = (
        (Mode.EXPLAIN, 3, 120),
        (Mode.DRAW, 2, 100),
        (Mode.SHOW, 2, 90),
        (Mode.DRAW, 1, 90),
        (Mode.EXPLAIN, 2, 110),
        (Mode.DRAW, 1, 90),
    )
    words = (
        *((tr("umbrella"), Level.SIMPLE), (tr("conscience"), Level.HARD), (tr("round trip"), Level.PHRASE)),
        *(
            (tr("snail"), Level.SIMPLE),
            (tr("cat in a bag"), Level.PHRASE),
            (tr("penguin"), Level.SIMPLE),
            (tr("weightlessness"), Level.HARD),
        ),
        *(
            (tr("lighthouse"), Level.SIMPLE),
            (tr("echo"), Level.SIMPLE),
            (tr("déjà vu"), Level.HARD),
            (tr("submarine"), Level.SIMPLE),
        ),
        *((tr("snowman"), Level.SIMPLE), (tr("pillow"), Level.SIMPLE)),
    )
    conditions = {Mode.EXPLAIN: "rhyme", Mode.DRAW: "blind", Mode.SHOW: "t-rex"}
    return {
        **heading(GameKind.BOXED),
        "date": date.today().isoformat(),
        "players": names(),
        "cards": [{"mode": mode, "words": count, "seconds": seconds} for mode, count, seconds in cards],
        "conditions": {
            mode: [asdict(printed_conditions(mode, language(), language())[id_])] for mode, id_ in conditions.items()
        },
        "hat": [{"text": text, "level": level} for text, level in words],
    }


class Script:
    def __init__(self, evening: Evening) -> None:
        self._evening, self._play = evening, evening.session.play
        self._drawings = json.loads(resource("demo", "drawings.json").read_text(encoding="utf-8"))

    def beats(self) -> Iterator[Beat]:
        for name in names():
            self._evening.planner.add_player(name)
            yield Beat(0.5)
        yield Beat(1.5, "lobby")
        self._evening.open(Game(record()))
        yield Beat(2, "ready")
        yield from self._explaining()
        yield from self._drawing()
        yield from self._miming()
        yield from self._plain_turn([("lighthouse", (0,))], die=4)
        yield from self._plain_turn([("", (1,)), ("", (0, 2))])
        yield from self._plain_turn([("submarine", (4,))])
        yield Beat(6, "podium")
        yield from self._finale()

    def _finale(self) -> Iterator[Beat]:
        """The ceremony is held, so that it follows the demo's clock and not its own."""
        ceremony = self._evening.ceremony
        for act, suspense in ((Act.AWARDS, 1.6), (Act.GALLERY, 4)):
            ceremony.go_to(act)
            ceremony.hold(True)
            yield Beat(suspense)
            ceremony.forward()
            yield Beat(3, str(act))
        ceremony.go_to(Act.PODIUM)
        yield Beat(4)

    def _explaining(self) -> Iterator[Beat]:
        self._play(Move.REVEAL)
        yield Beat(1.5, "card")
        self._play(Move.ROLL, die=2)
        yield Beat(1.5)
        self._play(Move.CONDITION)
        yield Beat(2.5, "prepare")
        yield from self._start()
        yield from self._guess(9, 4)
        yield Beat(2, "explain", 4)
        self._play(Move.VIOLATION)
        yield from self._guess(12, 1, 5)
        yield from self._guess(11, 2)
        yield Beat(4, "summary", 2.5)
        self._play(Move.CONFIRM)
        yield Beat(2, "next")

    def _drawing(self) -> Iterator[Beat]:
        self._play(Move.REVEAL)
        yield Beat(1)
        self._play(Move.CONDITION)
        yield Beat(2)
        yield from self._start()
        yield from self._draw("snail")
        yield from self._guess(21, 2)
        yield from self._draw("cat in a bag")
        yield Beat(1, "draw", 30)
        yield from self._guess(3, 0)
        yield Beat(3, "drawings", 2.5)
        self._play(Move.CONFIRM)

    def _miming(self) -> Iterator[Beat]:
        self._play(Move.REVEAL)
        yield Beat(1)
        self._play(Move.ROLL, die=1)
        yield Beat(2)
        self._play(Move.START)
        yield Beat(1.5, "reading")
        yield from self._read()
        yield from self._guess(6, 3)
        yield Beat(2, "mime", 7)
        yield Beat(0, skip=self._evening.broadcast.seconds)
        yield Beat(1.5, "buzzer")
        self._evening.session.close_the_buzzer()
        yield Beat(3, "missed", 2.5)
        self._play(Move.CONFIRM)

    def _plain_turn(self, words: list[tuple[str, tuple[int, ...]]], die: int = 0) -> Iterator[Beat]:
        yield Beat(1)
        self._play(Move.REVEAL)
        if die:
            self._play(Move.ROLL, die=die)
        yield Beat(1.5)
        yield from self._start()
        for drawing, seats in words:
            yield from self._draw(drawing)
            yield from self._guess(14, *seats)
        yield Beat(2, skip=2.5)
        self._play(Move.CONFIRM)

    def _start(self) -> Iterator[Beat]:
        self._play(Move.START)
        yield from self._read()

    def _read(self) -> Iterator[Beat]:
        """On a single screen each word is peeked at."""
        session = self._evening.session
        if self._evening.broadcast.status.hold == Hold.APPLAUSE:
            yield Beat(1.5, "applause", 2.5)
            session.ask_again()
        if self._evening.broadcast.status.hold == Hold.WAITING:
            yield Beat(1, "look-away")
            session.peek()
            yield Beat(1, "peek")
        session.cover()
        if self._evening.broadcast.status.hold == Hold.COUNTING:
            yield Beat(0.7, "count-in")
            yield Beat(0, skip=2.5)

    def _guess(self, after: float, *seats: int) -> Iterator[Beat]:
        yield Beat(0.6, skip=after)
        self._play(Move.GUESS, by=[names()[seat] for seat in seats])
        yield from self._read()

    def _draw(self, name: str) -> Iterator[Beat]:
        for stroke in self._drawings.get(name, ()):
            self._evening.session.sketch.add(stroke_from_json(stroke))
            yield Beat(0.07)
