"""The pages of a turn in play. This is the only place where the secret word gets onto a page."""

from functools import partial

from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model import captions
from shlyapa_qt.phones.pad import add_pad
from shlyapa_qt.phones.page import Json
from shlyapa_qt.phones.table import Table

GUESS = "guess:"
NAMES_IN_A_ROW = 3


def playing(table: Table) -> None:
    page, turn, status = table.page, table.turn, table.status
    helps = table.leads or table.keeps_time
    table.add_performer(captions.progress(turn), clock=True, seconds=turn.seconds, alarm=_violation(table))
    table.add_conditions()
    reading = status.hold in ("fetching", "reading")
    # Offered even while they are not shown, for a tap that was held up on its way.
    guessers = guess_buttons(table) if helps and not reading else []
    if status.paused:
        _add_pause(table)
    elif table.holds_word and (table.view.paper or table.session.word_for_phone):
        _add_word(table)
    else:
        _add_slip(table, "?", tr("The clock waits while the word is read") if status.hold else "", secret=True)
    if table.holds_word and status.hold == "fetching":
        show = page.button("read", tr("Show the word"), table.session.begin_reading, icon="eye", tone="gold")
        page.buttons("side", "read", [show], style="lone")
    if table.leads and not table.holds_word and (table.performs or not table.custody.awake):
        page.buttons("main", "take", [page.button("take", tr("Show the word here"), table.take_word, icon="eye")])
    if helps and not status.paused:
        if status.word_known:
            _add_guessers(table, guessers)
        page.buttons("foot", "controls", _controls(table), style="bar")
    elif not table.holds_word:
        table.add_scores()


def buzzer(table: Table) -> None:
    """For a moment after the buzzer the names stay: a guess that was spoken in time still counts."""
    table.page.scene = "playing"
    table.add_performer(tr("Time is up"), clock=True, seconds=table.turn.seconds)
    table.add_conditions()
    table.page.add("main", "banner", icon="timer", title=tr("Time is up"), text=tr("Was it guessed before the buzzer?"))
    _add_guessers(table, guess_buttons(table))


def guess_buttons(table: Table) -> list[Json | None]:
    page, view = table.page, table.view

    def button(name: str, label: str, **look: object) -> Json:
        guess = partial(table.session.attempt, "guess", by=[name] if name else [])
        return page.button(GUESS + name, label, guess, "word", tone="gold", **look)

    if "guess" not in view.legal:
        return []
    if view.in_teams:
        return [button("", tr("Guessed!"), icon="check")]
    slip = table.turn.slips[-1]
    # An author keeps their place, so that no name moves under the finger from one word to the next.
    return [
        button(p.name, p.label) if p.name in slip.may_guess else {"label": p.label, "off": True}
        for p in view.players
        if p.status == "playing" and p.name != view.performer
    ]


def _violation(table: Table) -> Json | None:
    if not table.turn.slips[-1].violation:
        return None
    costs = [signed(table.view.penalty)] if table.view.penalty else []
    if table.turn.forfeited:
        costs.append(tr("conditions lost"))
    cost = ", ".join(costs) or tr("no penalty")
    return {"title": f"{tr('Violation')}: {cost}", "text": tr("The word is still in play")}


def _add_guessers(table: Table, buttons: list[Json | None]) -> None:
    page, title = table.page, tr("Who guessed?")
    if page.scene == "drawing":
        # The sheet leaves room for one row.
        page.buttons("foot", "guessers", buttons, style="names", label=title, popup=len(buttons) > NAMES_IN_A_ROW)
    elif table.view.in_teams:
        page.buttons("side", "guessers", buttons, style="lone")
    else:
        page.buttons("side", "guessers", buttons, style="names", title=title)


def _add_slip(table: Table, text: str, caption: str, **look: object) -> None:
    authors = table.turn.slips[-1].authors
    parts = (caption, captions.written_by(table.view, authors) if authors else "")
    table.page.add("main", "slip", text=text, caption=" · ".join(filter(None, parts)), **look)


def _add_word(table: Table) -> None:
    page, session, word = table.page, table.session, table.session.word_for_phone
    if table.view.paper:
        _add_slip(table, tr("Take a slip from the hat"), "", secret=True)
    elif word:
        # A mime's phone lies face up in the middle of the room.
        veiled = table.turn.mode == "show" and table.status.hold != "reading"
        veil = tr("Tap to see the word") if veiled else ""
        kind = "" if word.authors else captions.level_name(word.level)
        _add_slip(table, word.text, kind, level=word.level, veil=veil)
    if table.status.hold == "reading":
        ready = page.button("cover", tr("Got it, start the clock"), session.cover, tone="gold", countdown=True)
        page.buttons("side", "cover", [ready], style="lone")
    if table.turn.mode == "draw":
        page.scene = "drawing"
        add_pad(page, session.sketch)


def _add_pause(table: Table) -> None:
    page, custody = table.page, table.custody
    text = captions.pause_reason(table.status.paused or "")
    if custody.awaited:
        text = tr("The performer's phone is asleep. Wake it, or go on from the laptop.")
    page.scene = "paused"
    page.add("main", "banner", icon="pause", title=tr("Pause"), text=text)
    # Without the performer's phone, going on would uncover the word on the laptop: that is for the host to do.
    if (table.leads or table.keeps_time) and not custody.awaited:
        page.buttons("foot", "undo", [table.undo(), table.move("redo", tr("Redo"), icon="redo-2")], style="quiet")
        resume = page.button("resume", tr("Continue"), partial(_resume, table), icon="play", tone="gold")
        page.buttons("foot", "next", [resume], style="next")


def _resume(table: Table) -> None:
    """After a restart nobody holds the word, and it must not fall to an unguarded laptop."""
    if table.leads and table.custody.holder is None:
        table.take_word()
    table.session.resume()


def _controls(table: Table) -> list[Json | None]:
    cost = signed(table.view.penalty) if table.view.penalty else ""
    marked = table.turn.slips[-1].violation
    violation: Json | None = {"label": tr("Violation"), "icon": "triangle-alert", "off": True}
    known = table.status.word_known
    if known and not marked:
        violation = table.move("violation", tr("Violation"), scope="word", icon="triangle-alert", cost=cost)
    pause = table.page.button("pause", tr("Pause"), table.session.pause, "any", icon="pause")
    empty = table.move("hat_empty", tr("The hat is empty"), icon="package-open", more=True)
    on_the_word = (
        [
            table.move("said", tr("Slipped out"), scope="word", icon="message-circle-x", cost=cost, more=True),
            table.move("replace", tr("Replace the word"), scope="word", icon="refresh-cw", more=True),
        ]
        if table.leads and known
        else []
    )
    give_up = table.move("give_up", tr("Give up"), scope="word", icon="flag", more=True) if table.leads else None
    rare = [*on_the_word, give_up]
    if table.page.scene == "drawing":
        # Beside the pad, an arrow can only mean the last stroke.
        return [violation, pause, table.move("undo", tr("Undo the last step"), icon="history", more=True), *rare, empty]
    undo = table.undo() or {"label": tr("Undo"), "icon": "undo-2", "off": True}
    return [violation, undo, pause, *rare, empty]
