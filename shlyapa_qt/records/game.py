"""One game in memory: its record, and the state that the record replays to."""

from datetime import date
from itertools import takewhile
from typing import Any

from shlyapa_qt.drawing.strokes import Stroke, stroke_from_json, stroke_to_json
from shlyapa_qt.engine import fields, rules
from shlyapa_qt.engine.fields import Json, RecordError
from shlyapa_qt.engine.moves.common import time_used
from shlyapa_qt.engine.setup_json import SINCE_VERSION_3, heading
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.box import printed_table

_GROWING = ("moves", "drawings", "time_used")


class Game:
    def __init__(self, record: object) -> None:
        self.state = rules.replay(record, printed_table())
        record = fields.as_object(record, "record")
        self.head = {key: value for key, value in record.items() if key not in _GROWING}
        self.moves: list[Json] = list(record.get("moves") or [])
        self.steps = len(self.moves)  # It grows with every move that can change what undo would do.
        # Strokes stay in JSON, so that their unknown fields are kept.
        self._drawings_read = _read_drawings(record.get("drawings"))
        self.drawings = {serial: list(drawing["strokes"]) for serial, drawing in self._drawings_read.items()}
        stated = time_used({"at": record.get("time_used")})
        self.time_used = self._time_of_last_move() if stated is None else stated

    def _time_of_last_move(self) -> float:
        if self.state.phase in (Phase.PLAYING, Phase.REVIEW):
            for move in reversed(self.moves):
                if move["do"] == Move.START:
                    break
                if (at := time_used(move)) is not None:
                    return at
        return 0.0

    def play(self, move: Json) -> None:
        self.state = rules.apply(self.state, move)
        self.moves.append(move)
        self.steps += move["do"] != Move.TELL

    def strokes(self, serial: int) -> tuple[Stroke, ...]:
        return tuple(stroke_from_json(stroke) for stroke in self.drawings.get(serial, ()))

    def marks_on(self, serial: int) -> int:
        """How many lines and fills a sheet shows, without reading their points."""
        tools = [stroke["tool"] for stroke in reversed(self.drawings.get(serial, ()))]
        return sum(tool != "eraser" for tool in takewhile(lambda tool: tool != "clear", tools))

    def add_stroke(self, serial: int, stroke: Stroke) -> None:
        self.drawings.setdefault(serial, []).append(stroke_to_json(stroke))

    @property
    def day(self) -> date:
        """The day on which the game began; today if the record does not say."""
        try:
            return date.fromisoformat(str(self.head.get("date"))[:10])
        except ValueError:
            return date.today()

    def drawing_notes(self) -> list[dict[str, Any]]:
        """The drawings that were read, without their strokes: what is left are fields that we do not know."""
        return [{**drawing, "strokes": []} for drawing in self._drawings_read.values()]

    def record(self) -> dict[str, Any]:
        unmeant = SINCE_VERSION_3 if self.head["version"] < 3 else ()
        head = {name: value for name, value in self.head.items() if name not in unmeant}
        record = {**head, **heading(self.state.kind), "moves": list(self.moves)}
        if self.state.phase == Phase.PLAYING:
            record["time_used"] = round(self.time_used, 2)
        drawings = [
            {**self._drawings_read.get(serial, {}), "slip": serial, "strokes": list(strokes)}
            for serial, strokes in self.drawings.items()
            if strokes
        ]
        return {**record, "drawings": drawings} if drawings else record


def _read_drawings(value: object) -> dict[int, Json]:
    drawings: dict[int, Json] = {}
    for index, item in enumerate(fields.as_list(value, "drawings", optional=True)):
        what = f"drawings[{index}]"
        drawing = fields.as_object(item, what)
        strokes = fields.as_list(drawing.get("strokes"), f"{what}.strokes")
        try:
            for stroke in strokes:
                stroke_from_json(stroke)
        except ValueError as error:
            reason = str(error).rstrip(".")
            raise RecordError(tr("“{what}” holds a broken stroke: {reason}.", what=what, reason=reason)) from None
        serial = fields.as_integer(drawing.get("slip"), f"{what}.slip", 0, 10**9)
        if serial in drawings:
            raise RecordError(tr("“{what}” is a second drawing of the same word.", what=what))
        drawings[serial] = drawing
    return drawings
