"""Puts the sheet of the word in play on the pad, and saves its strokes."""

from PySide6.QtCore import QObject

from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.engine.terms import Mode, Phase
from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.model.terms import Hold


class DrawingKeeper(QObject):
    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self._sketch = sketch
        self._sheet: tuple[Recorder, int] | None = None  # With the serial of its word.
        sketch.set_enabled(False)
        sketch.added.connect(self._keep_stroke)
        sketch.removed.connect(self._drop_stroke)

    def follow(self, recorder: Recorder, hold: Hold | None, *, clock_runs: bool) -> None:
        """A drawing stays up while its guess is applauded, and after the end of the turn."""
        state = recorder.game.state
        drawing = state.phase in (Phase.PLAYING, Phase.REVIEW) and state.current.mode == Mode.DRAW
        sheet = (recorder, state.current.slips[-2 if hold == Hold.APPLAUSE else -1].serial) if drawing else None
        self._sketch.set_enabled(drawing and clock_runs)
        if sheet != self._sheet:
            self._sketch.reset_pen()
            self._sheet = sheet
            self._sketch.load(recorder.game.strokes(sheet[1]) if sheet else ())

    def reload(self, serial: int) -> None:
        """If that word's sheet is on the pad."""
        if self._sheet and self._sheet[1] == serial:
            self._sketch.finish()
            self._sketch.load(self._sheet[0].game.strokes(serial))

    def close(self) -> None:
        self._sheet = None
        self._sketch.load(())

    def _keep_stroke(self, stroke: Stroke) -> None:
        if self._sheet:
            recorder, serial = self._sheet
            recorder.add_stroke(serial, stroke)

    def _drop_stroke(self) -> None:
        if self._sheet:
            recorder, serial = self._sheet
            recorder.remove_stroke(serial)
