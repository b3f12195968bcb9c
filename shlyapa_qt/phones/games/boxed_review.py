"""The turn's summary: who guessed what, the steal, and the bill."""

from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.terms import Fate, Move
from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import control_key
from shlyapa_qt.model.terms import Intent, Spot
from shlyapa_qt.phones.games.boxed import turn_of, view_of
from shlyapa_qt.phones.messages import Bill, Button, Buttons, Heading, Row, Scores, Slip
from shlyapa_qt.phones.page import offer_button
from shlyapa_qt.phones.pages import controls
from shlyapa_qt.phones.pages.context import PageContext


def review(context: PageContext) -> None:
    page, view, turn = context.page, view_of(context), turn_of(context)
    who, rival = view.side_named(turn.side).label, turn.rival and view.side_named(turn.rival)
    page.add("head", Heading(captions.MODE_ICONS[turn.mode], boxed_captions.outcome(turn), who, signed(turn.total)))
    for index, slip in enumerate(turn.slips):
        _add_slip(context, index, slip)
    rows: list[Row] = [{"label": words, "value": signed(points)} for _, words, points in boxed_captions.bill_rows(turn)]
    if rival and turn.steal:
        row: Row = {"label": tr("Stolen: {name}", name=rival.label), "value": signed(rival.gain), "icon": "swords"}
        page.add("side", Scores(rows=[row]), "stolen")
    page.add("side", Bill(rows=rows, label=tr("This turn"), value=signed(turn.total)))
    if not context.offers.every:
        context.add_scores()
    elif rival and Move.STEAL in view.legal:
        judging = tr("One answer to steal the word: {team}", team=rival.label)
        page.note(
            "foot", "steal", judging if context.part.leads else tr("Your team has one answer. Say it aloud!"), "swords"
        )
    # While a point has no owner, the next step is to name one.
    controls.add_next_step(context, beside=True, urged=view.uncredited is None)


def _add_slip(context: PageContext, index: int, slip: SlipView) -> None:
    page, view = context.page, view_of(context)
    fate = ", ".join(map(view.label, slip.by)) or captions.fate(slip)
    by_whom = captions.written_by(view, slip.authors) if slip.authors else ""
    caption = " · ".join(filter(None, (fate, tr("violation") if slip.violation else "", by_whom)))
    text, secret = captions.slip_text(slip, index), slip.text is None
    page.add(
        "main", Slip(text=text, caption=caption, level=None if secret else slip.level, secret=secret), f"slip{index}"
    )
    guessed = slip.fate == Fate.GUESSED
    unowned = guessed and not slip.by and not view.in_teams
    if marks := _marks(context, slip):
        title = tr("Who guessed?") if unowned else tr("Correct this")
        opened, insists = unowned or (guessed and _has_colours(context)), context.status.asks_for_guesser
        fold = Buttons(marks, "chips", title, folded=True, opened=opened, asks=unowned, insists=insists)
        page.add("main", fold, f"amend{index}")


def _marks(context: PageContext, slip: SlipView) -> list[Button]:
    """With a dimmed place for each that another correction may bring, so that no word below moves."""
    view = view_of(context)
    offered = [offer for offer in context.offers.at(Spot.SUMMARY) if offer.press.target.word == slip.serial]
    if not offered:
        return []
    places = [(Intent.MARK_GUESSER, name, view.label(name)) for name in slip.may_guess if not view.in_teams]
    places += [(Intent.MARK_LEVEL, str(level), captions.level_name(level)) for level in LEVELS if _has_colours(context)]
    keys = {control_key(intent, value, slip.serial): label for intent, value, label in places}
    dimmed: dict[str, Button] = {key: {"key": key, "label": label, "off": True} for key, label in keys.items()}
    return list((dimmed | {offer.key: offer_button(offer) for offer in offered}).values())


def _has_colours(context: PageContext) -> bool:
    return view_of(context).paper and Variant.COLOUR_BONUS in view_of(context).variants
