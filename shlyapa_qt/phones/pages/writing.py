"""Typing one's own words, on one's own phone or on the shared one."""

from functools import partial
from typing import Unpack

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.public import captions
from shlyapa_qt.phones.messages import (
    Button,
    Entry,
    Face,
    Form,
    Heading,
)
from shlyapa_qt.phones.pages import seats
from shlyapa_qt.phones.pages.guest import Guest
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH


def writers(guest: Guest) -> list[str]:
    """Those whose words this phone takes. The shared one leaves out whoever has a phone of their own."""
    plan = guest.planner.value
    names = (plan.players if plan.writes_words else []) if guest.before_a_game else guest.evening.late_words.writers()
    return [name for name in names if (name not in guest.seating.holders if guest.shared else name == guest.seat)]


def writer(guest: Guest) -> str | None:
    """Whose words are to be typed now."""
    visit, words = guest.visit, guest.own_words
    for name in writers(guest):
        if name == visit.writing_for and (visit.rewriting or words.room(name)):
            return name
        raised = words.room(name) and words.more_are_asked(guest.device) and words.all_came_from(guest.device, name)
        content = visit.enough_left_over and name in guest.planner.value.kept
        if not guest.shared and (raised or not (words.count(name) or content)):
            return name
    return None


def typist(guest: Guest) -> str | None:
    """For whom the start of the game should wait."""
    name = guest.visit.open_form
    return name if guest.before_a_game and name == writer(guest) else None


def carry_into_the_game(guest: Guest) -> None:
    """A form that was open at the start stays open."""
    visit = guest.visit
    if visit.open_form and visit.open_form in writers(guest):
        visit.writing_for = visit.open_form
    visit.open_form, visit.enough_left_over = None, False


def write(guest: Guest, name: str) -> None:
    page, words, plan = guest.page, guest.own_words, guest.planner.value
    page.scene = "words"
    replacing = guest.visit.rewriting and guest.visit.writing_for == name
    had = 0 if replacing else words.count(name)
    if not guest.before_a_game:
        had = plan.own_count - guest.evening.late_words.room(name)
    count = plan.own_count - had
    title = trn("{n} word for the hat", "Up to {n} words for the hat", count)
    if had:
        title = trn("{n} more word for the hat", "{n} more words for the hat", count)
    page.add("head", Heading(icon="hat", title=title, text=tr("{name}, let nobody see them", name=name)))
    page.note("main", "advice", tr("Nouns or set phrases that everyone here knows."), "pencil-line")
    if name in plan.kept and (guest.before_a_game or not had):
        page.note("main", "kept", captions.words_kept(len(plan.kept[name])), "hat")
    hint = tr("Mark a word that can be neither drawn nor mimed: it will only be explained.")
    form = Form(
        fields=[tr("Word {n}", n=had + number) for number in range(1, count + 1)],
        most=MAX_ENTRY_LENGTH,
        tick=tr("Only to be explained") if plan.can_mark_explain_only else "",
        hint=hint if plan.can_mark_explain_only else "",
        long=True,
        submit=tr("Into the hat"),
        # An own phone keeps its draft through a change of name; the shared one must not show it to the next guest.
        draft=f"words:{name}" if guest.shared else "words",
        fleeting=guest.shared,
    )
    page.form("main", f"words:{name}", partial(_hand_in, guest, name, replacing), form)
    if guest.shared or words.count(name) or not guest.before_a_game:
        page.buttons("side", "back", [page.button("back", tr("Back"), partial(_stop, guest))], style="quiet")
        return
    if name in plan.kept:
        enough = page.button("enough", tr("Play with the words left over"), partial(_make_do, guest), icon="check")
        page.buttons("side", "enough", [enough], style="quiet")
    seats.add_change_of_seat(guest)


def add_own_choices(guest: Guest, name: str) -> None:
    page, words = guest.page, guest.own_words
    if not words.all_came_from(guest.device, name):
        text = tr("Words under your name were handed in on another device. Not yours? Write them again.")
        page.note("main", "foreign", text, "triangle-alert")
    more = _button(guest, name, trn("Add {n} word", "Add {n} words", words.room(name))) if words.room(name) else None
    again = _button(guest, name, tr("Write them again"), rewrite=True) if words.count(name) else None
    page.buttons("main", "writers", [more, again], style="names")


def add_shared_choices(guest: Guest) -> None:
    page, words, names = guest.page, guest.own_words, writers(guest)

    def hint(name: str) -> str:
        return trn("{n} more word", "{n} more words", words.room(name)) if words.count(name) else ""

    due = [_button(guest, name, name, hint=hint(name)) for name in names if words.room(name)]
    page.buttons("main", "writers", due, style="names", title=tr("Who writes their words now?"))
    done = [_button(guest, name, name, rewrite=True) for name in names if words.count(name)]
    page.buttons("main", "rewriters", done, style="names", title=tr("Write them again"), folded=True)


def add_late_choices(guest: Guest) -> None:
    def button(name: str) -> Button:
        room = guest.evening.late_words.room(name)
        label = tr("Add words: {name}", name=name) if guest.shared else tr("Add your own words")
        hint = trn("{n} more word", "{n} more words", room) if room < guest.planner.value.own_count else ""
        return _button(guest, name, label, icon="pencil-line", hint=hint)

    guest.page.buttons("main", "writers", map(button, writers(guest)))


def take_late_words(guest: Guest) -> None:
    """A form that was sent as the game started, or as a turn called for the phone, still counts."""

    def hand_in(entries: list[Entry]) -> str:
        if name not in writers(guest):
            raise PlanError(tr("The game has started. Your words stay on this phone for the next one."))
        return _hand_in(guest, name, True, entries)

    if name := guest.visit.writing_for or guest.seat:
        guest.page.forms[f"words:{name}"] = hand_in


def _button(guest: Guest, name: str, label: str, *, rewrite: bool = False, **face: Unpack[Face]) -> Button:
    key = f"{'rewrite' if rewrite else 'write'}:{name}"
    return guest.page.button(key, label, partial(_ask_to_write, guest, name, rewrite), **face)


def _ask_to_write(guest: Guest, name: str, rewrite: bool) -> None:
    visit = guest.visit
    guest.put_off_the_call()

    def begin() -> None:
        visit.writing_for, visit.rewriting, visit.refused = name, rewrite, False

    # The shared phone cannot tell in whose hand it is.
    if guest.own_words.all_came_from(guest.device, name) and not (guest.shared and rewrite):
        begin()
        return
    question = tr("A phone asks to change the words of “{name}”", name=name)
    visit.ask(question, tr("Allow it only if this player is the one asking."), begin, lambda: name in writers(guest))


def _hand_in(guest: Guest, name: str, replacing: bool, entries: list[Entry]) -> str:
    """Returns the thanks for late words. Before a game, the lobby says that they are in."""
    late, thanks = guest.evening.late_words, ""
    if not guest.before_a_game:
        entries = [entry for entry in entries if entry.text.strip()][: late.room(name)]
    guest.own_words.hand_in(guest.device, name, entries, replacing=replacing)
    if not guest.before_a_game:
        late.take()
        between_turns = guest.broadcast.scene == Phase.READY
        thanks = tr("Your words are in the hat") if between_turns else tr("Your words go into the hat after this turn")
    _stop(guest)
    return thanks


def _make_do(guest: Guest) -> None:
    guest.visit.enough_left_over = True
    _stop(guest)


def _stop(guest: Guest) -> None:
    guest.visit.writing_for, guest.visit.rewriting = None, False
    guest.own_words.have_done(guest.device)
