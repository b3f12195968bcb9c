"""The pages of the boxed game."""

from shlyapa_qt.engine.boxed.scoring import die_bonus
from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import signed, tr, trn
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.phones.messages import Alarm, Card, Conditions, Die, Heading, Row, Zone
from shlyapa_qt.phones.pages import controls
from shlyapa_qt.phones.pages.context import PageContext
from shlyapa_qt.phones.pages.playing import add_word


def before_the_start(context: PageContext) -> None:
    if context.phase == Phase.PREPARE:
        _prepare(context)
    else:
        _ready(context)


def _ready(context: PageContext) -> None:
    page, view = context.page, view_of(context)
    name = view.label(view.performer)
    cards = trn("{n} card in the deck", "{n} cards in the deck", view.cards_left)
    text = f"{captions.turn_number(view)} · {cards}" if view.turns_left else cards
    page.add("head", Heading(icon="hat", title=tr("Next up: {name}", name=name), text=text))
    title = tr("Look at the big screen")
    if context.part.performs:
        title = tr("Your turn!")
    elif context.guest.shared and not context.word_holder.awake:  # Or the performer's own phone is calling them.
        title = tr("{name}, take the phone", name=name)
    page.add("main", Card(icon="hat", title=title, back=True))
    _add_controls(context)
    context.add_scores()


def _prepare(context: PageContext) -> None:
    page, turn = context.page, turn_of(context)
    page.add("head", context.performer_heading(tr("At stake: {points}", points=signed(turn.stake))))
    page.add(
        "main",
        Card(
            icon=captions.MODE_ICONS[turn.mode],
            title=captions.mode_name(turn.mode),
            text=captions.words(turn.wanted),
            time=tr("no limit") if turn.seconds is None else captions.seconds(turn.seconds),
        ),
    )
    if turn.die is not None:
        rolled = tr("A fixed two") if turn.fixed_two else tr("Die: rolled {n}", n=turn.die)
        page.add("side", Die(face=turn.die, label=rolled, value=signed(die_bonus(turn.die))))
    _add_conditions(context, "side")
    context.add_call_for_word()
    page.note("side", "bans", captions.mode_bans(turn.mode), "triangle-alert")
    _add_controls(context)
    if not context.part.leads:
        context.add_scores()


def _add_controls(context: PageContext) -> None:
    if context.part.keeps_time:
        context.page.note("main", "part", tr("You keep time: your buttons come with the start."), "timer")
    controls.add_choices(context)
    controls.add_next_step(context)


def playing(context: PageContext) -> None:
    add_word(context, boxed_captions.progress(turn_of(context)), _violation(context))
    _add_conditions(context, "head")
    controls.add_last_guess(context)
    controls.add_bar(context)


def _violation(context: PageContext) -> Alarm | None:
    if not turn_of(context).slips[-1].violation or context.status.looks_in_play:
        return None
    costs = [signed(view_of(context).penalty)] if view_of(context).penalty else []
    if turn_of(context).forfeited:
        costs.append(tr("conditions lost"))
    cost = ", ".join(costs) or tr("no penalty")
    return {"title": f"{tr('Violation')}: {cost}", "text": tr("The word is still in play")}


def _add_conditions(context: PageContext, zone: Zone) -> None:
    turn = turn_of(context)
    if turn.conditions:
        rows: list[Row] = [{"label": held.text, "value": signed(held.points)} for held in turn.conditions]
        context.page.add(zone, Conditions(rows=rows, lost=turn.forfeited))


def view_of(context: PageContext) -> BoxedView:
    return narrowed(context.view, BoxedView)


def turn_of(context: PageContext) -> BoxedTurnView:
    return narrowed(context.turn, BoxedTurnView)
