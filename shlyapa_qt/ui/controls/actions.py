"""The controls of this moment, as actions that both windows and the keys share."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.public.offer import Offer
from shlyapa_qt.model.terms import Intent, Place, Spot
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.controls import commands
from shlyapa_qt.ui.controls.control import Control
from shlyapa_qt.ui.dialogs.questions import Pick
from shlyapa_qt.ui.widgets.button import Trim

_SHORTCUTS = {
    Intent.ROLL: "D",
    Intent.CONDITION: "C",
    Intent.CONFIRM: "Enter",  # Unless it is on Space.
    Intent.PUT_BACK: "→",
    Intent.PAUSE: "Esc",
    Intent.UNDO: "Ctrl+Z",
    Intent.REDO: "Ctrl+Shift+Z",
}


class Actions(QObject):
    changed = Signal()
    pressed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._gate, self._broadcast = context, context.evening.gate, context.evening.broadcast
        self.controls: dict[str, Control] = {}
        self._actions: dict[str, QAction] = {}
        self._broadcast.changed.connect(self.refresh)
        context.evening.house_rules.changed.connect(self.refresh)
        self.refresh()

    def __getitem__(self, key: str) -> QAction:
        """It is disabled whenever there is no such control."""
        if key not in self._actions:
            action = self._actions[key] = QAction(self)
            action.triggered.connect(lambda: self.press(key))
            self._update(key)
        return self._actions[key]

    def press(self, key: str) -> None:
        if control := self.controls.get(key):
            self.pressed.emit()
            control.act()

    def space(self) -> None:
        if NEXT in self.controls and self._broadcast.offers.main is None:
            self.press(NEXT)
        else:
            self.pressed.emit()
            self._gate.key(NEXT)

    def refresh(self) -> None:
        first = [*map(self._guarded, commands.of_the_scene(self._context)), *self._offered()]
        last = map(self._guarded, commands.at_hand(self._context, first))
        self.controls = {control.key: control for control in (*first, *last)}
        for key in self._actions:
            self._update(key)
        self.changed.emit()

    def _offered(self) -> Iterator[Control]:
        offers = self._broadcast.offers
        for offer in offers.every:
            if offer.group:
                pick, rare = partial(self._pick, offer.intent), self._broadcast.shown_scene == Phase.PLAYING
                yield Control(str(offer.intent), offer.group, pick, offer.icon, offer.enabled, rare=rare)
            elif offer.spot != Spot.SUMMARY:
                yield self._control(offer)
        if offers.main:
            yield self._control(offers.main)._replace(key=NEXT, icon="")

    def _control(self, offer: Offer) -> Control:
        is_next = offer is self._broadcast.offers.next and offer.spot != Spot.BAR
        shortcut = offer.press.value if offer.spot == Spot.QUESTION else _SHORTCUTS.get(offer.intent, "")
        return Control(
            key=offer.key,
            label=offer.label,
            act=partial(self._gate.press, offer.press, offer.key),
            icon=offer.icon,
            enabled=offer.enabled,
            shortcut=tr("Space") if is_next else shortcut,
            cost=offer.cost,
            detail=offer.detail if offer.spot == Spot.RARE else "",
            grave=offer.grave,
            in_bar=offer.spot in (Spot.BAR, Spot.RARE),
            rare=offer.spot == Spot.RARE,
        )

    def _guarded(self, command: Control) -> Control:
        def act() -> None:
            if self._broadcast.place != Place.GAME or self._gate.scene_has_stood():
                command.act()

        return command._replace(act=act, shortcut=tr("Space") if command.key == NEXT else command.shortcut)

    def _pick(self, intent: Intent) -> None:
        choices = {offer.key: offer for offer in self._broadcast.offers.of(intent)}
        if self._gate.scene_has_stood():
            first = next(iter(choices.values()))
            labels = {key: tr("{name} (now)", name=one.label) if one.on else one.label for key, one in choices.items()}
            Pick(
                self._context, first.group, first.detail, labels, lambda key: self._gate.press(choices[key].press, key)
            ).open()

    def _update(self, key: str) -> None:
        action, control = self._actions[key], self.controls.get(key)
        action.setEnabled(control is not None and control.enabled)
        if control:
            action.setText(control.label)
            trim = Trim(control.icon, control.shortcut, control.cost)
            if tuple(action.data() or ()) != trim:
                action.setData(list(trim))
