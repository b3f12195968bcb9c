"""The controls that change what is recorded of each word of a turn."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.engine.views import PublicView, SlipView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model import captions
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.ui import objects, theme
from shlyapa_qt.ui.easel import Easel
from shlyapa_qt.ui.geometry import Box
from shlyapa_qt.ui.widgets.basics import Line, Panel, column, grid, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.painted import Painted


def word_reviews(evening: Evening, refresh: Callable[[], None], columns: int) -> list[QWidget]:
    """`refresh` is for a ban, which is no move and so is not broadcast."""
    explainer = evening.session.explainer
    assert explainer and explainer.game.turn
    view = explainer.game
    return [
        _review(evening, view, slip, index, refresh, columns) for index, slip in enumerate(explainer.game.turn.slips)
    ]


def guesser_chips(view: PublicView, slip: SlipView, change: Callable[[list[str]], object], columns: int) -> QGridLayout:
    def chip(name: str) -> Button:
        player, by = view.player(name), [other for other in slip.by if other != name] + [name] * (name not in slip.by)
        return Button(
            f"{player.number} {player.label}", partial(change, by), "choice", checked=name in slip.by, height=40
        )

    return grid(map(chip, _by_number(view, slip.may_guess)), columns, 6)


def _by_number(view: PublicView, names: Sequence[str]) -> list[str]:
    return sorted(names, key=lambda name: view.player(name).number)


def _review(
    evening: Evening, view: PublicView, slip: SlipView, index: int, refresh: Callable[[], None], columns: int
) -> QWidget:
    amend = partial(evening.session.attempt, "amend", word=index + 1)
    colours, shelf, guessed = theme.colours, evening.keeper.shelf, slip.fate == "guessed"
    guessable = view.turn is not None and view.turn.may_be_guessed(slip)
    asking = guessed and not slip.by and not view.in_teams
    banned = bool(slip.text) and shelf.is_banned(slip.text or "")

    def toggle_ban() -> None:
        shelf.set_banned(slip.text or "", not banned)
        evening.keeper.commit()
        refresh()

    remark = tr("Who guessed?") if asking else tr("never again") if banned else "" if guessed else captions.fate(slip)
    ban = Button(tr("Never deal this word again"), toggle_ban, icon="trash-2", checked=banned, bare=True, height=44)
    top = row(
        Painted(_paper, captions.slip_text(slip, index), slip.level, width=290, height=54),
        (Line(remark, 18, colours.accent if asking else colours.muted, "strong"), 1),
        Button(tr("Guessed"), partial(amend, guessed=not guessed), checked=guessed, enabled=guessable, height=44),
        Button(tr("Violation"), partial(amend, violation=not slip.violation), checked=slip.violation, height=44),
        ban if slip.text else None,
        gap=8,
    )
    levels = {level: captions.level_name(level) for level in LEVELS}
    coloured = view.paper and guessed and "colour_bonus" in view.variants and slip.text is not None
    named = guessable and not view.in_teams
    body = column(
        top,
        choices(levels, slip.level, lambda level: amend(level=level), 40) if coloured else None,
        guesser_chips(view, slip, lambda by: amend(by=by), columns) if named else None,
        gap=8,
        margin=12,
    )
    return Panel(body, outline=colours.accent if asking else "")


def _paper(easel: Easel, box: Box, text: str, level: str) -> None:
    paper = box.band(1, box.h - 6, 1)
    objects.slip(easel, paper, level)
    easel.text(paper.inset(18, 2), text, 26, theme.INK, "display")
