"""What one phone shows. Its own buttons and forms are also all that it may do beside the game's presses."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public.offer import Offer
from shlyapa_qt.model.terms import Intent

Json = dict[str, Any]
Zone = Literal["head", "main", "side", "foot"]


class Entry(NamedTuple):
    text: str
    ticked: bool


def own_texts() -> dict[str, str]:
    """What a page says by itself, mostly while it cannot ask."""
    return {
        "more": tr("More"),
        "offline": tr("No connection. Trying again…"),
        "unsent": tr("No connection. What you did is kept, and will be sent."),
        "lost": tr("Still no connection. Check the Wi-Fi, or scan the code on the big screen again."),
        "hidden": tr("The word is hidden"),
        "sending": tr("Sending…"),
        "earphones": tr("Put on earphones before your turn. The secret word is read aloud only when you ask for it."),
        "new_word": tr("A new word."),
        "say_word": tr("Read the secret word aloud, into earphones"),
        "say_hint": tr("Read the hint aloud, into earphones"),
        "last_seconds": tr("Ten seconds left."),
    }


def offer_button(offer: Offer, **look: object) -> Json:
    """The phone sends `press` back as it is. One that names a word means the same however late it comes."""
    patient = offer.press.target.word is not None and offer.intent != Intent.COVER
    button = {"key": offer.key, "press": offer.press, "patient": patient, "label": offer.label, "icon": offer.icon}
    button |= {"off": not offer.enabled, "on": offer.on, "cost": offer.cost, "tone": "grave" if offer.grave else ""}
    return button | look


class Page:
    def __init__(self) -> None:
        self.scene = ""
        self.mode = ""
        self.follows_the_game = False  # It changes with the scene, perhaps under a finger.
        self.awake = False  # The phone must not lock by itself.
        self.blocks: list[Json] = []
        self.acts: dict[str, Callable[[], object]] = {}
        self.forms: dict[str, Callable[[list[Entry]], str | None]] = {}  # Each may return its thanks.

    def add(self, zone: Zone, kind: str, name: str = "", /, **content: object) -> None:
        """The phone redraws only those blocks, by name, that have changed."""
        self.blocks.append({"zone": zone, "kind": kind, "name": name or kind, **content})

    def note(self, zone: Zone, name: str, text: str, icon: str = "") -> None:
        self.add(zone, "note", name, text=text, icon=icon)

    def button(self, key: str, label: str, act: Callable[[], object], **look: object) -> Json:
        """One of the phone's own. A `patient` one is sent when the link is back."""
        self.acts[key] = act
        return {"key": key, "label": label, **look}

    def buttons(self, zone: Zone, name: str, buttons: Iterable[Json | None], **look: object) -> None:
        if offered := [button for button in buttons if button]:
            self.add(zone, "buttons", name, buttons=offered, **look)

    def form(self, zone: Zone, key: str, act: Callable[[list[Entry]], str | None], **content: object) -> None:
        self.forms[key] = act
        self.awake = True
        self.add(zone, "form", key, **content)
