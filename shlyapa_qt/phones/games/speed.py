"""The pages of the speed game."""

from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.speed.views import SpeedTurnView, SpeedView
from shlyapa_qt.engine.terms import Fate, Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.terms import Spot
from shlyapa_qt.phones.messages import Card, Heading, Slip
from shlyapa_qt.phones.page import offer_button
from shlyapa_qt.phones.pages import controls
from shlyapa_qt.phones.pages.context import PageContext
from shlyapa_qt.phones.pages.playing import add_word


def ready(context: PageContext) -> None:
    page, view, part = context.page, _view(context), context.part
    name = view.label(view.performer)
    where = speed_captions.leg_number(view) if view.repeats_words else captions.turn_number(view)
    page.mode = str(view.mode)
    page.add("head", Heading(icon="hat", title=tr("Next up: {name}", name=name), text=where))
    title = captions.mode_name(view.mode)
    if part.performs:
        title = tr("Your turn!")
    elif part.me and part.me.name in view.guessers:
        title = tr("You guess!")
    elif context.guest.shared and not context.word_holder.awake:
        title = tr("{name}, take the phone", name=name)
    text = speed_captions.rule(view.mode)
    page.add(
        "main", Card(icon=captions.MODE_ICONS[view.mode], title=title, text=text, time=captions.seconds(view.seconds))
    )
    if view.refilled:
        page.note("main", "refill", speed_captions.refill(view), "hat")
    page.note("main", "guessers", " ".join(speed_captions.guessers(view)), "users")
    context.add_call_for_word()
    if part.keeps_time:
        page.note("main", "part", tr("You keep time: your buttons come with the start."), "timer")
    _add_marker(context)
    controls.add_choices(context)
    if choices := context.offers.at(Spot.HAND_OVER):
        controls.add_picker(context, choices)
    controls.add_next_step(context)
    context.add_scores()


def _add_marker(context: PageContext) -> None:
    if context.status.marker is None:
        context.page.note("main", "marker", captions.starter_marks(), "hand")
    if marker := context.status.named_marker:
        text = tr("You press “Guessed”") if context.part.marks else captions.who_marks(marker)
        context.page.note("foot" if context.page.scene == "drawing" else "main", "marker", text, "hand")


def playing(context: PageContext) -> None:
    counts = [f"{tr('Guessed')}: {context.turn.guessed}"]
    if (left := context.status.words_left) is not None and not context.status.practice:
        counts.append(f"{tr('In the hat').lower()}: {left}")
    add_word(context, " · ".join(counts))
    if rivals := [offer_button(offer, icon="") for offer in context.offers.at(Spot.RIVALS)]:
        context.page.note("main", "rivals_note", tr("Another team was first:"), "swords")
        context.page.buttons("main", "rivals", rivals, style="chips", label=tr("Another team was first:"))
    if not context.part.marks:
        _add_marker(context)
    if choices := [offer for offer in context.offers.at(Spot.HAND_OVER) if offer.enabled]:
        controls.add_picker(context, choices, "main")
    controls.add_bar(context)


def review(context: PageContext) -> None:
    if context.offers.at(Spot.LATE):  # “Guessed” keeps its place until this phone asks for the summary.
        context.page.scene = str(Phase.PLAYING)
        playing(context)
        return
    page, view, turn = context.page, _view(context), narrowed(context.turn, SpeedTurnView)
    title, takings = speed_captions.outcome(view, turn), speed_captions.takings(view, turn)
    page.add(
        "head", Heading(icon=captions.MODE_ICONS[turn.mode], title=title, text=f"{takings.scorers} {takings.points}")
    )
    # The last word is the likeliest to be wrong.
    for index, slip in reversed(list(enumerate(turn.slips))):
        secret = slip.text is None or slip.fate != Fate.GUESSED
        text, level = captions.slip_text(slip, index), None if secret else slip.level
        page.add("main", Slip(text, speed_captions.fate(view, turn, slip), secret, level=level), f"slip{index}")
        marks = [offer_button(o) for o in context.offers.at(Spot.SUMMARY) if o.press.target.word == slip.serial]
        page.buttons("main", f"amend{index}", marks, style="chips", folded=True, title=tr("Correct this"))
    if not context.status.practice:
        page.note("side", "follows", speed_captions.what_follows(view), "arrow-right")
    context.add_scores()
    controls.add_next_step(context)


def _view(context: PageContext) -> SpeedView:
    return narrowed(context.view, SpeedView)
