"""The top of the boxed game's scenes."""

from shlyapa_qt.engine.boxed.views import BoxedView
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Status
from shlyapa_qt.ui.stage.parts.header import LOGO, counts, in_practice
from shlyapa_qt.ui.stage.props import Prop


def top(view: BoxedView, status: Status, heading: Prop) -> list[Prop]:
    if status.practice:
        return in_practice(heading)
    lines = [(tr("In the deck:"), trn("{n} card", "{n} cards", view.cards_left))]
    if view.next_performer is None:
        lines = [("", tr("The last turn"))]
    elif view.turns_left is not None:
        lines = [(tr("Left:"), trn("{n} turn", "{n} turns", view.turns_left))]
    if view.contenders:
        lines.append(("", tr("Play-off")))
    elif view.paper:
        lines.append(("", tr("A real hat")))
    elif status.words_left is not None:
        lines.append((tr("In the hat:"), captions.words(status.words_left)))
    return [LOGO, heading, counts(lines)]
