"""A walk through every scene and dialog, by clicks, in either language. All names and words on it are Russian."""

from PySide6.QtWidgets import QLineEdit

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.lesson import LESSON_PAGES
from shlyapa_qt.model.phone_link import Device, Request
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Invitation
from shlyapa_qt.model.saving.library import Loss
from shlyapa_qt.model.terms import Act
from shlyapa_qt.ui.dialogs.unsaved import UnsavedDialog
from tests.engine.speed.games import record as speed_record
from tests.ui.room import Key, record

NAMES = ["Аня", "Борис", "Вера", "Глеб"]
TEAMS = [{"name": "Совы", "players": NAMES[::2]}, {"name": "Ежи", "players": NAMES[1::2]}]
WORDS = ["маяк", "совесть", "улитка", "пингвин", "зонт", "эхо", "подушка", "вулкан"]


def russian_record(*cards, **fields):
    conditions = {mode: [{"text": "На одной ноге", "points": 2}] for mode in ("explain", "draw", "show")}
    hat = [{"text": text, "level": "hard", "author": "Вера"} for text in WORDS]
    return record(*cards, players=NAMES, hat=hat, conditions=conditions, **fields)


def walk(room, qtbot):
    """Yields a name for each stop."""
    yield from _set_up(room, qtbot)
    yield from _game(room, qtbot)
    yield from _speed_game(room)
    yield from _teams_and_after(room)


def _through(room, *buttons):
    for button in buttons:
        room.click(button)
        if button != tr("Close"):
            yield button


def _set_up(room, qtbot):
    close = tr("Close")
    yield "empty set-up"
    room.seat([*NAMES, NAMES[0]])
    yield from _through(room, trn("{n} team", "{n} teams", 2), f"{tr('Owls')}: 2", close)
    yield from _through(room, tr("Rule variants"), tr("Our own conditions"), close)
    yield from _through(room, tr("Cards and times"), tr("Reset"), close, close, close)
    yield from _through(room, NAMES[0], tr("A child"), tr("A child"), close)
    yield from _through(room, tr("Companies"), close, tr("Everyone writes"), tr("Write the words"))
    yield from _through(room, NAMES[0], tr("Into the hat"), close, close, tr("Our packs"))
    yield from _through(room, tr("Connect a TV") if room.alone else tr("Screens"), tr("Add a screen"), close, close)
    yield from _through(room, tr("More"))
    yield from _through(room, tr("Settings"), close)
    yield from _through(room, tr("Rules"), tr("Points"), tr("Bans and signs"), tr("Variants"), tr("Keys"), close)
    for form in (tr("In pairs"), tr("Sprint"), tr("Three rounds")):
        yield from _through(room, form, tr("Rule variants"), close)
    if room.alone:
        room.find(tr("Name of a new player"), kind=QLineEdit).clear()  # The refused name would stop the start.
        yield from _through(room, tr("Start the game"), close)
    room.click(tr("With cards"))
    yield from _through(room, tr("Phones"))
    room.evening.lobby.invite(Invitation(((True, False), (False, True)), 0))
    room.app.phones.report_address("127.0.0.1", "127.0.0.1", ("127.0.0.1", "127.0.0.2"))
    room.app.phones.report_devices((Device("1", NAMES[0], False),), ())
    room.settle()
    yield from _through(room, tr("Play with phones"), tr("Guests who are far away"), close, close)
    room.app.phones.report_devices((), (Request("2", NAMES[0], NAMES[1]),))
    room.settle()
    yield "a phone asks for a seat"
    room.app.phones.report_devices((), ())
    room.settle()
    room.click(close)
    yield from _through(room, tr("Themes and levels"), tr("Words from a file"))
    room.drop("\n".join(WORDS * 2))
    qtbot.waitUntil(lambda: room.offers(tr("Show and edit")))
    room.settle()
    yield from _through(room, tr("Show and edit"), tr("Play only these"))
    yield from _through(room, tr("My lists"), tr("Edit"), tr("Show and edit the words"), close, close)
    yield from _through(room, tr("A real hat"), tr("Print slips"), close)
    yield from _through(room, tr("How to play"), *[tr("Next")] * (LESSON_PAGES - 1))
    yield from _through(room, tr("Practice turn"))


def _game(room, qtbot):
    close, variants = tr("Close"), ["switch_mode", "pass_card", "fixed_two", "colour_bonus"]
    room.open(russian_record(("explain", 2), ("draw", 1), ("show", 1), variants=variants))
    yield "ready"
    yield from _through(room, tr("Pace and variants"), close)
    yield from _through(room, tr("Reveal a card"), tr("Pass the card"), close, tr("Change the mode"), close)
    room.click(tr("Roll the die"))
    yield from _through(room, tr("Take a condition"), tr("Start"))
    if room.alone:
        room.click(tr("Show the word"))
        yield "peek"
    room.read_word()
    room.click(tr("Violation"))
    room.space()
    yield "a guess"
    if room.alone:
        yield from _through(room, tr("Next word"), tr("Show the word"))
        room.space()
        yield "the count"
    room.read_word()
    yield from _through(room, tr("More"), tr("Pause"))
    room.click(tr("Continue"))
    room.wait(room.broadcast.seconds + 1)
    yield "buzzer"
    room.click(tr("Not guessed"))
    room.wait(2)
    yield "summary"
    if room.alone:
        yield from _through(room, tr("Correct the turn"), close)
    yield from _through(
        room, tr("Confirm"), tr("Nobody gets it"), tr("Turns and points"), tr("Correct the turn"), tr("Adjust a score")
    )
    yield from _through(room, close, close, tr("Players"), tr("Add a player"), close, close, tr("Menu"), close)
    room.begin()
    room.drag(room.app.stage.canvas, (0.2, 0.2), (0.8, 0.8))
    yield "drawing"
    room.win_turn()
    room.click(tr("Reveal a card"))
    yield from _through(room, tr("Start"))
    room.read_word()
    room.win_turn()
    yield "podium"
    room.click(tr("Save the pictures"))
    # Another thread saves the drawings, and the dialog is rebuilt when it is done.
    qtbot.waitUntil(lambda: room.dialog == tr("The pictures are saved"), timeout=30_000)
    room.settle()
    yield "pictures"
    room.click(close)
    for act in (Act.AWARDS, Act.GALLERY):
        room.click(captions.act_name(act))
        room.evening.ceremony.hold(True)  # It goes on by the real clock.
        room.settle()
        yield act
        room.space()
        yield f"{act}, named"
        room.key(Key.Key_Escape)


def _speed_game(room):
    hat = [{"text": text} for text in WORDS[:2]]
    room.open(speed_record(players=NAMES, teams=TEAMS, hat=hat, stages=["explain", "draw"], skips=1, paper=room.alone))
    yield "a round opens"
    yield from _through(room, tr("Start"))
    room.wait(3)
    yield from _through(room, tr("Guessed"))
    room.wait(room.broadcast.seconds + 1)
    yield "the last try"
    room.wait(10)
    yield "a summary at speed"
    yield from _through(room, tr("Confirm"), tr("Turns and points"), tr("Correct the turn"), tr("Table"))
    room.clicks(tr("Close"), tr("Close"))


def _teams_and_after(room):
    room.open(russian_record(teams=TEAMS, variants=["steal"], paper=True))
    yield from _through(room, tr("Players"), tr("Close"), tr("Who performs"), tr("Close"))
    room.begin()
    yield "a team's turn"
    yield from _through(room, tr("Give up"))
    UnsavedDialog(room.app.context, room.session.game, room.app.quit).open()
    room.settle()
    yield "not saved"
    room.evening.library.loss_found.emit(Loss(tr("The saved games were damaged"), tr("Shlyapa"), lambda: None))
    room.settle()
    yield "loss"
    room.app.tell(tr("Something went wrong"), tr("Shlyapa"))
    room.settle()
    yield "message"
    room.restart()
    yield "offer to continue"
    room.click(tr("New game"))
    yield from _through(room, tr("Past games"))
