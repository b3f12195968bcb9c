"""The card is on the table, and the performer may make it harder."""

from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import Level, Move, Phase
from shlyapa_qt.i18n import signed, tr, trn
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import child_performs
from shlyapa_qt.ui.games.boxed import cards
from shlyapa_qt.ui.games.boxed.heading import top
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around, stack
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.props import Prop, label
from shlyapa_qt.ui.stage.scenes.between_turns import CARD
from shlyapa_qt.ui.stage.scenes.repertoire import Aside


def prepare(broadcast: Broadcast, turn: BoxedTurnView) -> list[Prop]:
    view = view_of(broadcast)
    timed, child = turn.seconds is not None, child_performs(view)
    card, condition = (CARD, CARD.moved(836, 0)) if timed else (CARD.moved(150, 0), CARD.moved(680, 0))
    heading = header.title(captions.mode_doing(turn.mode), view.label(turn.performer), turn.mode)
    face = (turn.mode, turn.wanted, turn.card.seconds if timed else None, turn.die is not None)
    points = sum(held.points for held in turn.conditions)
    earned = tr("for the conditions") if turn.conditions[1:] else tr("for the condition")
    return [
        *top(view, broadcast.status, heading),
        Prop(f"card:{turn.mode}", card, cards.task_card, face, -3, "flip", back="hat"),
        _worth("card", card.x, scoring.CARD_POINTS, tr("for the card")),
        *(_die(turn, with_table=not child) if timed else ()),
        _condition(view, turn, condition),
        _worth("condition", condition.x, points if turn.conditions else None, earned),
        Prop(
            "stake", Box(1392, 200, 416, 516), _stake, (turn.stake, _terms(turn), () if child else _risks(view, turn))
        ),
        Prop("start", Box(1392, 738, 416, 84), game_pieces.prompt, (tr("Start"),), action="next"),
    ]


def _die(turn: BoxedTurnView, *, with_table: bool) -> list[Prop]:
    colours, lower = theme.colours, 0 if with_table else 60
    box = around(728, 312 + lower, 196)
    table = [Prop("times", Box(540, 590, 376, 96), cards.time_row, (turn.die_times, turn.die))] if with_table else []
    bonus = _worth("die", 550, None if turn.die is None else scoring.die_bonus(turn.die), tr("for the die"))
    if turn.die is None:
        offer = label("offer", Box(550, 460 + lower, 356, 110), tr("A roll: less time, more points"), 34, colours.text)
        return [Prop("die", box, cards.die, (None,), -6, action="roll"), offer, *table, bonus]
    delay = 0 if turn.fixed_two else 450
    time = label(
        "time", Box(550, 456 + lower, 356, 116), captions.seconds(turn.seconds or 0), 104, colours.text, "display"
    )
    return [
        Prop("rolled", box, cards.die, (turn.die,), 9, "pop" if turn.fixed_two else "tumble"),
        time._replace(enter="pop", delay=delay),
        *table,
        bonus._replace(delay=delay),
    ]


def _condition(view: BoxedView, turn: BoxedTurnView, box: Box) -> Prop:
    if turn.conditions:
        key, face = f"condition:{len(turn.conditions)}", (turn.conditions, False)
        return Prop(key, box, cards.condition_card, face, 3, "flip", back="zap", action="condition")
    if Move.CONDITION in view.legal:
        return Prop("conditions", box, cards.condition_deck, (), 3, action="condition")
    return Prop("conditions", box, cards.no_condition, (), 3)


def _worth(what: str, x: float, points: int | None, caption: str) -> Prop:
    box = Box(x + 14, 736, 356, 88)
    return Prop(f"worth:{what}:{points}", box, _coin, (points, caption), enter="" if points is None else "pop")


def _coin(easel: Easel, box: Box, points: int | None, caption: str) -> None:
    colours, coin = theme.colours, box._replace(w=box.h)
    if points is None:
        easel.box(coin, None, box.h / 2, colours.outline, 3, dashed=True)
        easel.text(coin, "+?", 34, colours.muted, "display")
    else:
        game_pieces.coin(easel, coin, points)
    words = Box(box.h + 16, 0, box.w - box.h - 16, box.h)
    easel.text(words, tr("optional") if points is None else caption, 34, colours.text, align=LEFT)


def _terms(turn: BoxedTurnView) -> str:
    if turn.wanted == 1:
        return tr("if the word is guessed")
    if turn.stake == turn.stake_in_part:
        return tr("if even one is guessed")
    if turn.wanted == 2:
        return tr("if both words are guessed")
    return trn("if all {n} word is guessed", "if all {n} words are guessed", turn.wanted)


def _risks(view: BoxedView, turn: BoxedTurnView) -> tuple[tuple[str, int], ...]:
    partly = turn.wanted > 1 and turn.stake != turn.stake_in_part
    rows = [(tr("If only some are"), turn.stake_in_part)] if partly else []
    penalty = 0 if view.contenders else view.penalty
    rows.append((tr("If none is") if turn.wanted > 1 else tr("If it is not"), penalty))
    rows.append((tr("If it slips out"), penalty))
    if Variant.COLOUR_BONUS in view.variants:
        rows += [
            (tr("Hard word"), scoring.COLOUR_POINTS[Level.HARD]),
            (tr("Phrase"), scoring.COLOUR_POINTS[Level.PHRASE]),
        ]
    return tuple(rows)


def _stake(easel: Easel, box: Box, stake: int, terms: str, risks: tuple[tuple[str, int], ...]) -> None:
    colours = theme.colours
    easel.raised(box, colours.panel, 28)
    easel.box(box, None, 28, colours.accent, 3)
    box = box if risks else box.moved(0, 100)
    easel.text(box.band(26, 40), tr("At stake").upper(), 28, colours.muted, "strong")
    easel.text(box.band(76, 150, 30), signed(stake), 168, colours.accent, "display")
    easel.text(box.band(240, 44, 26), terms, 32, colours.text)
    for (caption, points), row in zip(risks, stack(len(risks), box.band(304, 196, 32), 0, 90), strict=True):
        size = min(32, 0.72 * row.h)
        easel.line(row.x, row.y, row.x + row.w, row.y, colours.raised, 2)
        easel.text(row._replace(w=row.w - 60), caption, size, colours.muted, align=LEFT)
        easel.text(row, signed(points), size, colours.penalty if points < 0 else colours.text, "display", RIGHT)


def aside(broadcast: Broadcast, turn: BoxedTurnView) -> Aside | None:
    view = view_of(broadcast)
    if view.phase != Phase.PREPARE:
        return None
    if turn.passed_by:
        names = {"giver": view.label(turn.passed_by), "taker": view.label(turn.performer)}
        return Aside("forward", tr("{giver} passes the card on. {taker} plays it", **names), is_news=True)
    if turn.mode != turn.card.mode:
        return Aside("shuffle", tr("Another mode, and one more word"), is_news=True)
    return Aside("ban", captions.mode_bans(turn.mode), is_news=False)
