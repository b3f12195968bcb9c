"""Taking a seat, changing it, and typing or correcting a name."""

from functools import partial
from typing import Unpack

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.plan import MAX_NAME
from shlyapa_qt.phones.messages import (
    Banner,
    Button,
    Entry,
    Face,
    Form,
    Heading,
)
from shlyapa_qt.phones.pages.guest import Guest
from shlyapa_qt.phones.seating import SHARED, Seating, seat_label
from shlyapa_qt.words.text import word_key


def choose_seat(guest: Guest) -> None:
    page, seating = guest.page, guest.seating
    page.scene = "lobby"

    def button(key: str, seat: str, label: str, **face: Unpack[Face]) -> Button:
        if seat in seating.holders:
            face |= {"hint": tr("this phone") if seat == guest.seat else tr("taken"), "tone": "plain"}
        return page.button(key, label, partial(_claim, guest, seat), **Face(patient=True) | face)

    page.add("head", Heading(icon="hat", title=tr("Whose phone is this?")))
    guest.add_refusal()
    if guest.seat is None and (lost := seating.lost_seat(guest.device)) is not None:
        text = tr(
            "The host gave the seat “{name}” to another phone. If it is yours, ask for it again.", name=seat_label(lost)
        )
        page.note("main", "lost", text, "smartphone")
    if not guest.before_a_game or seating.was_removed(guest.device):
        page.note("main", "late", tr("Not on the list? Ask the host to add you."), "users")
    elif guest.seat and not guest.visit.somebody_else:
        _add_own_correction(guest, guest.seat)
    else:
        _add_name_form(guest, tr("Your name"), tr("Join"))
    names = [button(f"seat:{seat}", seat, seat, tone="gold") for seat in seating.players]
    page.buttons("side", "seats", names, style="names", title=tr("Find yourself"))
    shared = button("shared", SHARED, tr("One phone for all"), icon="users", hint=tr("passed from hand to hand"))
    page.buttons("foot", "shared", [shared])
    if guest.visit.changing_seat:
        page.buttons("foot", "stay", [page.button("stay", tr("Back"), partial(_settle, guest))], style="quiet")


def await_host(guest: Guest) -> None:
    page = guest.page
    page.scene = "message"
    text = tr("Ask the host to press “Allow” on the laptop.")
    page.add("main", Banner(icon="hand", title=tr("Waiting for the host"), text=text))
    page.buttons("foot", "withdraw", [page.button("withdraw", tr("Back"), guest.visit.withdraw)])


def add_waiting_request(guest: Guest) -> None:
    """On a page that could not wait for the host's answer."""
    if guest.visit.wish:
        guest.page.note("main", "request", tr("Your request still waits for the host."), "hand")


def add_change_of_seat(guest: Guest) -> None:
    """The phone keeps its seat until it has another, so that it cannot come back as a new guest."""

    def change() -> None:
        guest.visit.changing_seat, guest.visit.refused, guest.visit.somebody_else = True, False, False
        guest.put_off_the_call()

    label = tr("Shared phone · change") if guest.shared else tr("{name} · change", name=guest.seat)
    button = guest.page.button("leave", tr("Find yourself") if guest.seat is None else label, change, icon="smartphone")
    guest.page.buttons("side", "seat", [button], style="quiet")


def add_naming_for_others(guest: Guest) -> None:
    page, visit, name = guest.page, guest.visit, guest.typed_name or ""
    may_correct = name in guest.seating.players and name not in guest.seating.holders
    if may_correct and visit.correcting:
        _add_correction(guest, name)
        return
    _add_name_form(guest, tr("A player's name"), tr("Add"))
    if may_correct:
        label = tr("Correct “{name}”", name=name)
        correct = page.button("correct", label, partial(setattr, visit, "correcting", True), icon="pencil")
        page.buttons("main", "correct", [correct], style="quiet")


def _add_own_correction(guest: Guest, name: str) -> None:
    _add_correction(guest, name)
    if name != guest.typed_name:
        disown = partial(setattr, guest.visit, "somebody_else", True)
        label = tr("I am not “{name}”, and not on the list", name=name)
        guest.page.buttons("main", "disown", [guest.page.button("disown", label, disown)], style="quiet")


def _add_name_form(guest: Guest, label: str, submit: str) -> None:
    guest.page.form("main", "name", partial(_add_name, guest), Form([label], submit, MAX_NAME, capitals=True))


def _add_correction(guest: Guest, name: str) -> None:
    correct = partial(_correct_name, guest, name)
    form = Form([tr("The right name")], tr("Correct"), MAX_NAME, name, capitals=True, fleeting=True)
    guest.page.form("main", "rename", correct, form)


def _typed(guest: Guest, entries: list[Entry]) -> tuple[str, str | None]:
    """The text, and the free seat of that name if the host has listed one."""
    text, seating = entries[0].text if entries else "", guest.seating
    free = (name for name in seating.players if name not in seating.holders)
    return text, next((name for name in free if word_key(name) == word_key(text)), None)


def _add_name(guest: Guest, entries: list[Entry]) -> None:
    text, listed = _typed(guest, entries)
    if guest.shared and not guest.visit.changing_seat:
        guest.seating.note_typed(guest.device, guest.planner.add_player(text))
        guest.visit.correcting = False
    elif listed is not None:
        _claim(guest, listed)
    else:
        name = guest.planner.add_player(text)
        guest.seating.note_typed(guest.device, name)
        _claim(guest, name)


def _correct_name(guest: Guest, old: str, entries: list[Entry]) -> None:
    text, listed = _typed(guest, entries)
    if listed is not None and not guest.shared:
        _claim(guest, listed)
    else:
        new = guest.planner.rename_player(old, text)
        if old == guest.typed_name:
            guest.seating.note_typed(guest.device, new)
        _settle(guest)


def _claim(guest: Guest, seat: str) -> None:
    seating, device = guest.seating, guest.device
    if seat == guest.seat:
        _settle(guest)
        return
    # Or it could hand in words under one name after another.
    has_written = bool(guest.seat) and guest.own_words.any_came_from(device, guest.seat or "")
    if not seating.needs_host(device, seat) and not has_written:
        _sit(guest, seat)
        return
    if guest.seat is None:
        question = tr("A phone asks for the seat “{seat}”", seat=seat_label(seat))
    else:
        question = tr(
            "The phone “{name}” asks for the seat “{seat}”", name=seat_label(guest.seat), seat=seat_label(seat)
        )
    consequence = partial(_consequence, seating, seat)
    guest.visit.ask(question, consequence, partial(_sit, guest, seat), lambda: seat in (SHARED, *seating.players))


def _consequence(seating: Seating, seat: str) -> str:
    if seat in seating.holders:
        return tr("Another phone has this seat, and will lose it. This one will show the secret words.")
    if seat == SHARED:
        return tr("It will show the secret words of everyone who has no phone.")
    return tr("It will show this player's secret words.")


def _sit(guest: Guest, seat: str) -> None:
    """Whoever leaves a name that they typed for another name had mistyped it. Words in the hat are never thrown out."""
    left, visit = guest.seating.seat_of(guest.device), guest.visit
    guest.seating.sit(guest.device, seat)
    visit.writing_for = None
    _settle(guest)
    mistyped = left == guest.typed_name and seat != SHARED and guest.seating.company.game is None
    if left and mistyped and not guest.own_words.count(left):
        guest.planner.remove_player(left)


def _settle(guest: Guest) -> None:
    guest.visit.changing_seat = guest.visit.correcting = guest.visit.refused = False
