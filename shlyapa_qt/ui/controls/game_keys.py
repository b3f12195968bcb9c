"""The keys of a game. Shortcuts would not do: under a Russian layout those with a letter never fire."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.public.offer import control_key, digits_work
from shlyapa_qt.model.terms import Act, Intent, Place, Spot
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.controls.finale import BACK, LEAVE
from shlyapa_qt.ui.widgets.button import ENTER_KEYS

Key = Qt.Key
# Each letter with the one on the same key of a Russian keyboard.
_UNDO, _REDO, _DIE, _CONDITION, _HINT = (set(map(ord, letters)) for letters in ("ZЯ", "YН", "DВ", "CС", "HР"))
_PLAIN: dict[int, Intent] = {
    Key.Key_Minus: Intent.VIOLATION,
    Key.Key_Escape: Intent.PAUSE,
    Key.Key_Right: Intent.PUT_BACK,
    **dict.fromkeys(_DIE, Intent.ROLL),
    **dict.fromkeys(_CONDITION, Intent.CONDITION),
}
_IN_AN_ACT: dict[int, str] = {Key.Key_Left: BACK, Key.Key_PageUp: BACK, Key.Key_Right: NEXT, Key.Key_Escape: LEAVE}


def press(event: QKeyEvent, evening: Evening, actions: Actions) -> None:
    key, modifiers = event.key(), event.modifiers()
    if event.isAutoRepeat() or modifiers & Qt.KeyboardModifier.AltModifier:
        return
    if modifiers & Qt.KeyboardModifier.ControlModifier:
        if key in _REDO or (key in _UNDO and modifiers & Qt.KeyboardModifier.ShiftModifier):
            redo(evening)
        elif key in _UNDO:
            undo(evening)
    elif key in (Key.Key_Space, Key.Key_PageDown):
        actions.space()
    elif evening.broadcast.place != Place.GAME:
        if key == Key.Key_Escape:
            evening.lesson.end()
        elif key in (Key.Key_Left, Key.Key_PageUp):
            evening.lesson.previous_page()
        elif key == Key.Key_Right:
            evening.lesson.next_page()
    elif evening.broadcast.show.act != Act.PODIUM:
        actions.press(_IN_AN_ACT.get(key, ""))
    elif key in (*ENTER_KEYS, Key.Key_PageUp) and evening.broadcast.offers.at(Spot.LATE):
        first_offered(evening, Intent.CONFIRM)
    elif key in ENTER_KEYS:
        first_offered(evening, Intent.PEEK, Intent.LOOK_AWAY)
    elif key == Key.Key_PageUp:
        first_offered(evening, Intent.COVER, Intent.PEEK, Intent.LOOK_AWAY)
    elif Key.Key_0 <= key <= Key.Key_9:
        digit(evening, key - Key.Key_0)
    elif key in _HINT:
        hint(evening)
    elif key in _PLAIN:
        evening.gate.key(control_key(_PLAIN[key]))


def release(event: QKeyEvent, evening: Evening) -> None:
    if event.key() in ENTER_KEYS and not event.isAutoRepeat():
        evening.session.cover()


def first_offered(evening: Evening, *intents: Intent) -> None:
    offers = (evening.broadcast.offers.get(intent) for intent in intents)
    if offer := next((offer for offer in offers if offer and offer.enabled), None):
        evening.gate.key(offer.key)


def hint(evening: Evening) -> None:
    """A hidden word is brought up first, as it would be if it had no hint."""
    if evening.hints.on_the_laptop:
        evening.hints.take_on_the_laptop()
    elif evening.house_rules.value.hints and not evening.broadcast.status.on_phone:
        first_offered(evening, Intent.PEEK, Intent.LOOK_AWAY)


def digit(evening: Evening, number: int) -> None:
    view = evening.broadcast.game
    if evening.broadcast.offers.at(Spot.QUESTION):
        evening.gate.key(control_key(Intent.BLAME, str(number)))
    for offer in evening.broadcast.offers.at(Spot.RIVALS):
        if view.side_named(offer.press.value).number == number:
            evening.gate.key(offer.key)
    for player in view.players if digits_work(view) else ():
        if player.number == (number or 10):
            evening.gate.key(control_key(Intent.GUESS, player.name))


def undo(evening: Evening) -> None:
    if evening.session.sketch.can_undo:
        evening.session.sketch.undo()
        evening.gate.note_stroke_undone()
    else:
        evening.gate.key(control_key(Intent.UNDO))


def redo(evening: Evening) -> None:
    if evening.session.sketch.can_redo:
        evening.session.sketch.redo()
    else:
        evening.gate.key(control_key(Intent.REDO))
