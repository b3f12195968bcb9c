"""The page of a turn in play. This is the only place where the secret word gets onto a page.

It is one page from the first word until the buzzer has been answered, on pause too: only the slip's part changes.
"""

from base64 import b64encode
from dataclasses import replace
from functools import partial

from shlyapa_qt.engine.terms import Level, Mode, Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.pictures import picture_for
from shlyapa_qt.model.terms import Hold, Intent, Pause, Spot
from shlyapa_qt.phones.messages import (
    Alarm,
    Button,
    Slip,
)
from shlyapa_qt.phones.pad import add_pad
from shlyapa_qt.phones.page import offer_button
from shlyapa_qt.phones.pages import controls
from shlyapa_qt.phones.pages.context import PageContext


def add_word(context: PageContext, progress: str, alarm: Alarm | None = None) -> None:
    """All that lies above the foot, in any game."""
    page, turn, offers = context.page, context.turn, context.offers
    helps = bool(offers.get(Intent.PAUSE) or offers.get(Intent.GUESS))
    if context.part.holds_word and turn.mode == Mode.DRAW:
        page.scene = "drawing"
    # These two are live at once, so they lie where no page has any other control.
    top = [offer_button(offer, icon="x") for offer in offers.at(Spot.BUZZER)]
    top += [offer_button(offer, wordless=True) for offer in offers.of(Intent.PAUSE)]
    heading = context.performer_heading(progress)
    page.add("head", replace(heading, clock=True, seconds=turn.seconds, alarm=alarm, buttons=top))
    _add_slip_or_news(context)
    if page.scene == "drawing":
        add_pad(page, context.session)
    if answers := [offer_button(offer, hint=offer.detail) for offer in offers.at(Spot.QUESTION)]:
        page.buttons("main", "question", answers, label=captions.pause_reason(Pause.VIOLATION))
    else:
        page.buttons("main", "step", [_step(context)], style="step")
    if context.view.phase == Phase.PLAYING:
        context.add_call_for_word()
    if helps:
        controls.add_names(context)
    else:
        context.add_scores()


def _step(context: PageContext) -> Button | None:
    """What the clock is waiting for."""
    hold = context.status.hold if context.part.holds_word else None
    if hold == Hold.FETCHING:
        return context.page.button("read", tr("Show the word"), context.session.begin_reading, icon="eye", tone="gold")
    if hold == Hold.READING:
        cover = controls.button_for(context, Intent.COVER, icon="", tone="gold", countdown=True)
        return {**cover, "label": tr("Got it, start the clock")} if cover else None
    if context.offers.at(Spot.LATE):
        return controls.button_for(context, Intent.MISSED, tone="gold")
    return controls.button_for(context, Intent.RESUME, tone="gold")


def _add_slip_or_news(context: PageContext) -> None:
    status, holds = context.status, context.part.holds_word

    def news(text: str, caption: str = "", *, urgent: bool = False) -> None:
        context.page.add("main", Slip(text=text, caption=caption, secret=True, urgent=urgent))

    if status.late_guess and holds and not context.view.paper and (word := context.session.word_for_phone):
        caption = f"{tr('Time!')} {captions.after_the_buzzer(status.last_try)}"
        picture = picture_for(context.view, word)
        context.page.add("main", Slip(text=word.text, caption=caption, urgent=True, picture=_inline(picture)))
    elif context.offers.at(Spot.LATE):
        news(tr("The turn is over"))
    elif status.late_guess:
        news(tr("Time!"), captions.after_the_buzzer(status.last_try), urgent=True)
    elif status.counts_in:
        news(str(status.beat), tr("Get ready!"))
    elif status.lingers:
        news(tr("Guessed!"))
    elif status.paused and status.paused != Pause.VIOLATION and context.word_holder.awaited:
        news(tr("Pause"), tr("The performer's phone is asleep. Wake it, or go on from the laptop."))
    elif status.paused:
        news(captions.pause_title(status.paused), captions.pause_reason(status.paused))
    elif holds and context.view.paper:
        news(tr("Take a slip from the hat"))
    elif holds and (word := context.session.word_for_phone):
        # A mime's phone lies face up in the middle of the room.
        memorised = context.turn.mode == Mode.SHOW and context.session.tempo.mime_memorises
        veil = tr("Tap to see the word") if memorised and status.hold != Hold.READING else ""
        caption = _authors(context) or captions.level_caption(word.level, status)
        slip = Slip(word.text, caption, level=word.level, veil=veil, picture=_inline(picture_for(context.view, word)))
        context.page.add("main", _with_hint(context, slip, word))
    else:
        waits = tr("The clock waits while the word is read") if status.hold else ""
        phrase = context.view.phrase and not status.hold
        caption = " · ".join(filter(None, (tr("Phrase") if phrase else waits, _authors(context))))
        context.page.add("main", Slip(text="?", caption=caption, secret=True, level=Level.PHRASE if phrase else None))


def _with_hint(context: PageContext, slip: Slip, word: Word) -> Slip:
    """It is part of the slip, so whatever hides the word hides it too."""
    hints = context.guest.evening.hints
    if hints.can_be_taken([word]):
        key = f"hint:{context.turn.slips[-1].serial}"
        ask = context.page.button(key, tr("Hint"), partial(hints.take, [word]), icon="lightbulb")
        return replace(slip, buttons=[ask])
    meaning = hints.meaning(word)
    return replace(slip, meaning=meaning, caption=captions.hint_warning()) if meaning else slip


def _authors(context: PageContext) -> str:
    authors = context.turn.slips[-1].authors
    return captions.written_by(context.view, authors) if authors else ""


def _inline(picture: bytes | None) -> str:
    """A picture travels inside the page, as its word does: it has no address that another phone could ask for."""
    return f"data:image/svg+xml;base64,{b64encode(picture).decode()}" if picture else ""
