"""The controls that change what is recorded of each word of a turn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from shlyapa_qt.engine.terms import Fate, Level
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import Offer, Offers
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.basics import Line, Panel, column, grid, row
from shlyapa_qt.ui.widgets.button import Button, Look
from shlyapa_qt.ui.widgets.painted import Painted

COLUMNS = 5


def word_reviews(evening: Evening, refresh: Callable[[], None]) -> list[QWidget]:
    """Of the turn in the summary. `refresh` is for a ban, which is no move and so is not broadcast."""
    turn = evening.broadcast.game.turn
    assert turn is not None

    def press(offer: Offer) -> None:
        evening.gate.press(offer.press, offer.key)

    return [word_review(evening, turn, index, press, refresh) for index in range(len(turn.slips))]


def word_review(
    evening: Evening, turn: TurnView, index: int, press: Callable[[Offer], object], refresh: Callable[[], None]
) -> QWidget:
    view, slip, offers = (
        evening.broadcast.game,
        turn.slips[index],
        Offers(tuple(evening.gate.controls.corrections(evening.gate.moment, turn, index))),
    )
    colours, guessed = theme.colours, slip.fate == Fate.GUESSED
    asking = guessed and not slip.by and not view.in_teams
    banned = bool(slip.text) and evening.library.word_store.is_banned(slip.text or "")

    def toggle_ban() -> None:
        if evening.gate.scene_has_stood():
            word_edits.set_banned(evening, slip.text or "", not banned)
            refresh()

    def button(offer: Offer, look: Look = "choice", prefix: str = "") -> Button:
        act = partial(press, offer)
        return Button(prefix + offer.label, act, look, checked=offer.on, enabled=offer.enabled, height=42, size=17)

    remark = tr("never again") if banned else captions.credits(view, slip) if guessed else captions.fate(slip)
    ban = Button(tr("Ban for good"), toggle_ban, "flat", icon="ban", checked=banned, height=42, size=15)
    ban.setEnabled(slip.text is not None)
    ban.setToolTip(tr("Never deal this word again"))
    top = row(
        Painted(_paper, captions.slip_text(slip, index), slip.level, width=250, height=54),
        (Line(tr("Who guessed?") if asking else remark, 18, colours.accent if asking else colours.muted, "strong"), 1),
        *(button(offer, "outline") for offer in offers.every if not offer.press.value),
        *map(button, offers.of(Intent.MARK_FATE)),
        None if slip.text == "" else ban,
        gap=8,
    )
    levels = [button(offer) for offer in (*offers.of(Intent.MARK_LEVEL), *offers.of(Intent.MARK_TAKER))]
    numbered = sorted((view.player(offer.press.value).number, offer) for offer in offers.of(Intent.MARK_GUESSER))
    names = [button(offer, prefix=f"{number} ") for number, offer in numbered]
    body = column(
        top, grid(levels, 3, 6) if levels else None, grid(names, COLUMNS, 6) if names else None, gap=8, margin=12
    )
    return Panel(body, outline=colours.accent if asking else "")


def _paper(easel: Easel, box: Box, text: str, level: Level) -> None:
    paper = box.band(1, box.h - 6, 1)
    game_pieces.slip(easel, paper, level)
    easel.text(paper.inset(18, 2), text, 26, theme.INK, "display")
