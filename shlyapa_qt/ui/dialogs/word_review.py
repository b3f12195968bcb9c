"""The controls that change what is recorded of each word of a turn."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.engine.terms import Fate, Level
from shlyapa_qt.engine.views import PublicView, TurnView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import Offer, Offers
from shlyapa_qt.model.public.pictures import told_picture
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.paint.pictured_word import beside_picture
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, Panel, column, grid, row
from shlyapa_qt.ui.widgets.button import Button, Look
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.ui.widgets.scale import px

MOST_NAMES_ACROSS = 6
MOST_IN_A_COLUMN = 8
_HEIGHT = 36


def needs_two_columns(view: PublicView) -> bool:
    """So that a long turn is seen whole. Rows with names need the full width."""
    return view.turn is not None and len(view.turn.slips) > MOST_IN_A_COLUMN and not _asks_who(view, view.turn)


def _asks_who(view: PublicView, turn: TurnView) -> bool:
    return not view.in_teams and not turn.partners


def word_list(evening: Evening, refresh: Callable[[], None], *, wide: bool) -> QLayout:
    """Of the turn in the summary. `refresh` is for a ban, which is no move and so is not broadcast."""
    view = evening.broadcast.game
    assert view.turn is not None

    def press(offer: Offer) -> None:
        evening.gate.press(offer.press, offer.key)

    halved = wide and needs_two_columns(view)
    indexes = range(len(view.turn.slips))
    rows = [word_review(evening, view.turn, index, press, refresh, narrow=halved) for index in indexes]
    return column(grid(rows, 2 if halved else 1, 4), STRETCH, gap=0)


def word_review(
    evening: Evening,
    turn: TurnView,
    index: int,
    press: Callable[[Offer], object],
    refresh: Callable[[], None],
    *,
    narrow: bool = False,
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
        label = prefix + offer.label
        return Button(label, act, look, checked=offer.on, enabled=offer.enabled, height=_HEIGHT, size=17)

    numbered = sorted((view.player(offer.press.value).number, offer) for offer in offers.of(Intent.MARK_GUESSER))
    names = [button(offer, prefix=f"{number} ") for number, offer in numbered]
    levels = [button(offer) for offer in (*offers.of(Intent.MARK_LEVEL), *offers.of(Intent.MARK_TAKER))]
    fate = evening.session.description.fate(view, turn, slip)
    remark = tr("never again") if banned else captions.credits(view, slip) if guessed else fate
    note = Line(tr("Who guessed?") if asking else remark, 18, colours.accent if asking else colours.muted, "strong")
    ban = Button(
        tr("Ban for good"), toggle_ban, "flat", icon="ban", checked=banned, bare=narrow, height=_HEIGHT, size=15
    )
    ban.setEnabled(slip.text is not None)
    ban.setToolTip(tr("Never deal this word again"))
    # A narrow row has no room for the remark, and secret words would all look alike.
    face = (
        fate if narrow and slip.text is None else captions.slip_text(slip, index),
        slip.level,
        told_picture(view, turn, slip),
    )
    top = row(
        Painted(_paper, *face, width=210 if narrow else 250, height=42),
        STRETCH if narrow else (note, 1),
        *(button(offer, "outline") for offer in offers.every if not offer.press.value),
        *map(button, offers.of(Intent.MARK_FATE)),
        None if slip.text == "" else ban,
        gap=6,
    )
    body = column(top, grid(levels, 3, 4) if levels else None, _in_even_rows(names) if names else None, gap=4)
    edge = px(7 if names or levels else 1)
    body.setContentsMargins(px(10), edge, px(10), edge)
    return Panel(body, outline=colours.accent if asking else "", radius=14)


def _in_even_rows(names: list[Button]) -> QLayout:
    rows = math.ceil(len(names) / MOST_NAMES_ACROSS)
    return grid(names, max(4, math.ceil(len(names) / rows)), 4)


def _paper(easel: Easel, box: Box, text: str, level: Level, picture: bytes | None) -> None:
    paper = box.band(1, box.h - 6, 1)
    game_pieces.slip(easel, paper, level)
    easel.text(beside_picture(easel, paper, picture).inset(18, 2), text, 24, theme.INK, "display")
