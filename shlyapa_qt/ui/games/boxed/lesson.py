"""The pages of the lesson, for the boxed game."""

from functools import partial

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MODES, Condition
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Briefing
from shlyapa_qt.ui.games.boxed import cards
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.stage.props import Prop, label
from shlyapa_qt.ui.stage.scenes.between_turns import CARD
from shlyapa_qt.ui.stage.scenes.lesson import Page, bans, practice_page


def pages(briefing: Briefing) -> tuple[Page, ...]:
    return (
        Page(
            tr("One performs, the rest guess"),
            tr("A card says what to do with the secret words, how many there are, and the time"),
            _cards,
        ),
        Page(
            tr("What you may and may not do"),
            tr("A violation costs −1. Saying the word itself ends the turn"),
            partial(bans, MODES),
        ),
        Page(tr("Take a risk"), tr("Before the start you may roll the die, draw a condition, or both"), _risks),
        Page(
            tr("Count the points"), tr("If you play in teams, only the card, the die and the conditions score"), _points
        ),
        Page(tr("Agree on signs"), tr("They help in miming and drawing. Use these, or think up your own"), _signs),
        practice_page(),
    )


def _cards() -> list[Prop]:
    faces = ((Mode.EXPLAIN, 3, 120, False), (Mode.DRAW, 2, 100, False), (Mode.SHOW, 1, 80, False))
    return [
        Prop(
            str(face[0]), CARD.moved(190 + 460 * n, 50), cards.task_card, face, 3 * (n - 1), "flip", 300 * n, back="hat"
        )
        for n, face in enumerate(faces)
    ]


def _risks() -> list[Prop]:
    ink, condition = theme.colours.text, (Condition(tr("Only in questions"), 2),)
    return [
        Prop("die", around(600, 440, 280), cards.die, (2,), 8, "tumble"),
        label("die-text", Box(260, 700, 680, 120), tr("The die cuts the time, and brings +1 or +2"), 44, ink),
        Prop("condition", around(1320, 440, 356, 440), cards.condition_card, (condition, False), 3, "flip", back="zap"),
        label("text", Box(980, 700, 680, 120), tr("These points come only if every word is guessed"), 44, ink),
    ]


def _points() -> list[Prop]:
    rows = (
        (1, tr("to whoever guesses a word")),
        (2, tr("to the performer, for the card, if any word is guessed")),
        (-1, tr("to the performer, if a word is left unguessed")),
    )
    return [
        Prop(f"row:{n}", Box(260, 230 + 200 * n, 1400, 160), _point, row, enter="slide", delay=300 * n)
        for n, row in enumerate(rows)
    ]


def _point(easel: Easel, box: Box, points: int, text: str) -> None:
    game_pieces.coin(easel, box._replace(w=box.h), points)
    easel.text(Box(box.h + 44, 0, box.w - box.h - 44, box.h), text, 58, theme.colours.text, "strong", LEFT)


def _signs() -> list[Prop]:
    boxes = tiles(6, Box(130, 216, 1660, 600), 24, (540, 288), 1.8)
    return [
        Prop(f"sign:{n}", box, _sign, sign, enter="pop", delay=150 * n)
        for n, (sign, box) in enumerate(zip(captions.signs(), boxes, strict=True))
    ]


def _sign(easel: Easel, box: Box, meaning: str, gesture: str, mark: str) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.text(box.band(24, 64, 32), meaning, 46, theme.colours.accent, "display", LEFT)
    for top, mode, text in ((108, Mode.SHOW, gesture), (188, Mode.DRAW, mark)):
        game_pieces.mode_badge(easel, Box(32, top, 64, 64), mode)
        easel.text(Box(114, top, box.w - 140, 64), text, 38, theme.colours.text, align=LEFT)
