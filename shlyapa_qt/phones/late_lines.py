"""Lines that reach the laptop after their word has left the phone. They still belong in that word's drawing."""

from dataclasses import dataclass, field
from functools import partial

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.phones.messages import Nib, Pen
from shlyapa_qt.phones.phone import Phone, Visit

MOST_SHEETS = 200
MOST_POINTS = 20_000  # Of one line: more than a minute without lifting the finger.


@dataclass(frozen=True)
class Loans:
    sheets: list[str] = field(default_factory=list)  # A device and a sheet that it was given, oldest first.


class LateLines:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._loans = Stored(evening.library, "phone_sheets", Loans())

    def lend(self, device: str, sheet: str) -> None:
        if sheet and not self._was_lent(device, sheet):
            self._loans.update(sheets=[*self._loans.value.sheets, f"{device} {sheet}"][-MOST_SHEETS:])

    def take(self, phone: Phone, pen: Pen) -> bool:
        """Whether the phone may now forget the line."""
        if pen.line in phone.visit.lines or not self._was_lent(phone.device, pen.sheet):
            return pen.up
        line = _gather(phone, pen)
        if line is None or line.nib is None:
            return False
        game, _, serial = line.sheet.rpartition(".")
        draw = partial(_draw, phone.visit, line, line.nib)
        done = self._evening.retoucher.retouch(game, int(serial), draw, self._evening.lesson.real_game)
        if done:
            phone.visit.lines.append(line.line)
        return done

    def _was_lent(self, device: str, sheet: str) -> bool:
        return f"{device} {sheet}" in self._loans.value.sheets


def _gather(phone: Phone, pen: Pen) -> Pen | None:
    """The whole line, once its end has come."""
    if pen.down:
        phone.late_line = pen._replace(points=[])
    line = phone.late_line
    if line is None or line.line != pen.line:
        return None
    line.points.extend(pen.points[: MOST_POINTS - len(line.points)])
    if not pen.up:
        return None
    phone.late_line = None
    return line


def _draw(visit: Visit, line: Pen, nib: Nib, sheet: Sketch) -> None:
    if sheet.strokes and visit.last_line == (line.line, sheet.strokes[:-1]):
        sheet.undo()  # The part that came before the gap.
    sheet.tool, sheet.colour, sheet.width = nib
    for index, (x, y, seconds) in enumerate(line.points):
        (sheet.extend if index else sheet.begin)(x, y, None, seconds)
    sheet.finish()
