"""The drawing pad of the performer's phone: the same sheet and pens as on the laptop."""

from collections.abc import Callable
from functools import partial
from typing import Unpack

from shlyapa_qt.drawing.strokes import Tool, stroke_to_json, visible
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.play.sketch import PEN_COLOURS, PEN_WIDTHS, Sketch
from shlyapa_qt.phones.messages import (
    Brush,
    Button,
    Face,
    Nib,
    Pad,
    Pen,
    Sheet,
)
from shlyapa_qt.phones.page import Page
from shlyapa_qt.phones.phone import Phone


def add_pad(page: Page, session: Session) -> None:
    sketch = session.sketch

    def button(key: str, label: str, act: Callable[[], None], **face: Unpack[Face]) -> Button:
        return page.button(f"pen:{key}", label, act, **Face(off=not sketch.enabled) | face)

    def tool(name: Tool, label: str, icon: str) -> Button:
        on = sketch.tool == name
        return button(name, label, partial(sketch.set_tool, "pen" if on else name), icon=icon, on=on)

    names = (tr("Black"), tr("Red"), tr("Orange"), tr("Yellow"), tr("Green"), tr("Blue"), tr("Brown"))
    pots = [
        button(c, name, partial(sketch.set_colour, c), colour=c, on=c == sketch.colour and sketch.tool != "eraser")
        for c, name in zip(PEN_COLOURS, names, strict=True)
    ]
    nibs = [
        button(str(w), name, partial(sketch.set_width, w), nib=w, on=w == sketch.width and sketch.tool != "fill")
        for w, name in zip(PEN_WIDTHS, (tr("Thin line"), tr("Thick line")), strict=True)
    ]
    tools = [
        tool("eraser", tr("Eraser"), "eraser"),
        tool("fill", tr("Fill with colour"), "paint-bucket"),
        button("undo", tr("Undo the stroke"), sketch.undo, icon="undo-2", off=not sketch.can_undo),
        button("redo", tr("Redo the stroke"), sketch.redo, icon="redo-2", off=not sketch.can_redo),
        button("clear", tr("Clear the sheet"), sketch.clear, icon="trash-2", off=not sketch.can_clear),
    ]
    nib = Nib(sketch.tool, sketch.colour, sketch.width)
    pen: Brush = {"tool": sketch.tool, "colour": sketch.colour, "width": sketch.line_width(sketch.tool), "nib": nib}
    page.add(
        "main",
        Pad(
            label=tr("Drawing sheet"),
            hint=tr("Turn the phone for a bigger sheet"),
            sheet=sheet_id(session),
            pen=pen if sketch.enabled else None,
        ),
    )
    page.buttons("main", "pens", [*pots, *nibs, *tools], style="pens", label=tr("Drawing tools"))


def sheet_id(session: Session) -> str:
    """Empty unless a word is in play. It is the same after a pause, an undo or a restart."""
    turn = session.view.turn if session.recorder and session.view.phase == Phase.PLAYING else None
    return f"{session.recorder.id}.{turn.slips[-1].serial}" if turn and session.recorder else ""


def draw(sketch: Sketch, phone: Phone, pen: Pen) -> bool:
    """Whether the line is now whole. Until a phone hears so it keeps the line, and sends it again after a gap."""
    visit = phone.visit
    if pen.line in visit.lines:
        return pen.up
    if pen.down and sketch.enabled:
        sketch.finish()
        if sketch.strokes and visit.last_line == (pen.line, sketch.strokes[:-1]):
            sketch.undo()  # The part that came before the gap.
        phone.line, visit.last_line = pen.line, (pen.line, sketch.strokes)
    if pen.line != phone.line:
        return False
    for index, (x, y, seconds) in enumerate(pen.points):
        move = sketch.begin if pen.down and index == 0 else sketch.extend
        move(x, y, None, seconds, source=phone)
    if pen.up:
        lift(sketch, phone)
        visit.lines.append(pen.line)
    return pen.up


def lift(sketch: Sketch, phone: Phone) -> None:
    if sketch.source is phone:
        sketch.finish()
    phone.line = None


def send_sheet(sketch: Sketch, phone: Phone) -> None:
    """Only what the phone lacks: how many of its strokes to keep, and those that follow."""
    strokes, had = visible(sketch.strokes), phone.strokes
    if strokes == had:
        return
    keep = 0
    for old, new in zip(had or (), strokes, strict=False):
        if old is not new:
            break
        keep += 1
    phone.strokes = strokes
    phone.send(Sheet(keep, [stroke_to_json(stroke) for stroke in strokes[keep:]]))
