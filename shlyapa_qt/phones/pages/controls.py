"""Where the game's offers lie on a phone, whatever the game.

The foot has the same shape in every scene, with Undo at its left end. Controls dim and never leave, and rest on the
foot, so that nothing that changes above them can move them.
"""

from typing import Unpack

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import Offer
from shlyapa_qt.model.terms import Intent, Spot
from shlyapa_qt.phones.messages import (
    Button,
    Face,
    Last,
    Popup,
    Tone,
    Zone,
)
from shlyapa_qt.phones.page import offer_button
from shlyapa_qt.phones.pages.context import PageContext

NAMES_BESIDE_A_PAD = 3
_PLACED_BY_NAME = (Intent.UNDO, Intent.REDO, Intent.PAUSE)


def button_for(context: PageContext, intent: Intent, **face: Unpack[Face]) -> Button | None:
    offer = context.offers.get(intent)
    return offer and offer_button(offer, **face)


def add_choices(context: PageContext) -> None:
    """Before the start: a row of what can be taken on, and a picker for each group."""
    groups: dict[str, list[Offer]] = {}
    for offer in _in_the_bar(context):
        groups.setdefault(offer.group, []).append(offer)
    tiles = [offer_button(offer, hint=offer.detail) for offer in groups.pop("", [])]
    context.page.buttons("foot", "harder", tiles, style="tiles", label=tr("Take a risk"))
    for offers in groups.values():
        add_picker(context, offers)


def add_picker(context: PageContext, offers: list[Offer], zone: Zone = "foot") -> None:
    """For the choices of one group."""
    first = offers[0]
    popup: Popup = {"icon": first.icon, "hint": first.detail, "off": not any(offer.enabled for offer in offers)}
    choices = [offer_button(offer, icon="") for offer in offers]
    context.page.buttons(zone, str(first.intent), choices, style="names", label=first.group, popup=popup)


def add_next_step(context: PageContext, *, beside: bool = False, urged: bool = True) -> None:
    """With `beside`, the bar's offers are answers to the same question."""
    offers, redo = context.offers, context.offers.get(Intent.REDO)
    steps = [offer_button(offer, icon="", tone="gold") for offer in _in_the_bar(context)] if beside else []
    tone: Tone = "gold" if urged and not steps else ""
    steps[:0] = [offer_button(offer, tone=tone, icon="" if steps else offer.icon) for offer in offers.at(Spot.MAIN)]
    undo = button_for(context, Intent.UNDO, tone="small")
    context.page.buttons("foot", "next", [undo, *steps, redo and offer_button(redo, tone="small")], style="next")


def add_names(context: PageContext) -> None:
    page, title = context.page, tr("Who guessed?")
    names = [offer_button(offer, tone="gold") for offer in context.offers.at(Spot.NAMES)]
    # A word is shown later than it is sent, so the page itself waits out the guard.
    late = context.offers.at(Spot.LATE)
    settles = context.guest.evening.gate.controls.guard.word if context.part.marks and not late else 0
    tone: Tone = "" if late else "gold"
    lone = None if names else button_for(context, Intent.GUESS, tone=tone, settles=settles)
    if page.scene != "drawing":
        page.buttons("side", "guessers", names or [lone], style="names" if names else "lone", title=title * bool(names))
        return
    # The sheet leaves room for one row. A picker stays open for as long as another name shares the word.
    popup: Popup = {"icon": "check", "tone": "gold", "stays": context.guest.evening.gate.controls.guard.word}
    crowd = len(names) > NAMES_BESIDE_A_PAD
    page.buttons("foot", "guessers", names or [lone], style="names", label=title, popup=popup if crowd else None)


def add_last_guess(context: PageContext) -> None:
    """Its line is kept free from the start of the turn."""
    last, offers = context.turn.last_guessed, context.offers
    names = [
        offer_button(give, together=offer_button(share))
        for give, share in zip(offers.of(Intent.GIVE), offers.of(Intent.SHARE), strict=True)
    ]
    text = captions.last_guess(last) if last else ""
    by = "" if names or not last else ", ".join(map(context.view.label, last.by))
    word, tall = last.serial if last else None, bool(offers.at(Spot.NAMES))
    context.page.add("foot", Last(word, text, by, names, tr("Together"), tr("No word has been guessed yet"), tall))


def add_bar(context: PageContext) -> None:
    """What ends a word or a turn is a tap further away than the names."""
    offers = context.offers
    # Beside the pad, an arrow can only mean the last stroke.
    face: Face = {"icon": "history"} if context.page.scene == "drawing" else {}
    near = [button_for(context, Intent.UNDO, **face), *map(offer_button, _in_the_bar(context))]
    far = [offer_button(offer, hint=offer.detail, more=True) for offer in offers.at(Spot.RARE)]
    nameless = offers.at(Spot.NAMES) and button_for(context, Intent.GUESS, hint=tr("say later by whom"), more=True)
    context.page.buttons("foot", "controls", [*near, nameless or None, *far], style="bar")


def _in_the_bar(context: PageContext) -> list[Offer]:
    return [offer for offer in context.offers.at(Spot.BAR) if offer.intent not in _PLACED_BY_NAME]
