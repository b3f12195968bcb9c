"""What one phone shows. Its own buttons and forms are also all that it may do beside the game's presses."""

from collections.abc import Callable, Iterable
from typing import Unpack

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public.offer import Offer
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.phones.messages import (
    Block,
    Button,
    Buttons,
    Entry,
    Face,
    Form,
    Note,
    PageContent,
    Placed,
    Popup,
    Style,
    Zone,
    kind_of,
)

Submit = Callable[[list[Entry]], str | None]  # It may return its thanks.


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


def offer_button(offer: Offer, **face: Unpack[Face]) -> Button:
    return {
        "key": offer.key,
        "press": offer.press,
        # A press that names a word means the same however late it comes.
        "patient": offer.press.target.word is not None and offer.intent != Intent.COVER,
        "label": offer.label,
        "icon": offer.icon,
        "off": not offer.enabled,
        "on": offer.on,
        "cost": offer.cost,
        "tone": "grave" if offer.grave else "",
        **face,
    }


class Page:
    def __init__(self) -> None:
        self.scene = ""
        self.mode = ""
        self.follows_the_game = False  # It changes with the scene, perhaps under a finger.
        self.awake = False  # The phone must not lock by itself.
        self.blocks: list[Placed] = []
        self.acts: dict[str, Callable[[], object]] = {}
        self.forms: dict[str, Submit] = {}

    @property
    def content(self) -> PageContent:
        return PageContent(self.scene, self.mode, self.awake, self.blocks)

    def add(self, zone: Zone, block: Block, name: str = "") -> None:
        self.blocks.append(Placed(zone, name or kind_of(block), block))

    def note(self, zone: Zone, name: str, text: str, icon: str = "") -> None:
        self.add(zone, Note(text, icon), name)

    def button(self, key: str, label: str, act: Callable[[], object], **face: Unpack[Face]) -> Button:
        """One of the phone's own."""
        self.acts[key] = act
        return {"key": key, "label": label, **face}

    def buttons(
        self,
        zone: Zone,
        name: str,
        buttons: Iterable[Button | None],
        *,
        style: Style = "list",
        title: str = "",
        label: str = "",
        popup: Popup | None = None,
        folded: bool = False,
    ) -> None:
        if offered := [button for button in buttons if button]:
            self.add(zone, Buttons(offered, style, title, label, popup, folded), name)

    def form(self, zone: Zone, key: str, submit: Submit, form: Form) -> None:
        self.forms[key] = submit
        self.awake = True
        self.add(zone, form, key)
