"""Adding a screen that has a browser: its address, the four digits, and who can then see the laptop."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from shlyapa_qt.i18n import language, tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.firewall import firewall
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import CENTRE
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, complaint, grid, heading, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted

READING_MS = 800  # Digits that have taken the place of others cannot be answered sooner.


def browser_name(number: int) -> str:
    return tr("Browser {n}", n=number)


class AddBrowserDialog(Dialog):
    """The short address answers for as long as this is open, and no browser has been let in."""

    designed_width = 980

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.screens.settled)
        self._link = context.browsers
        self._before = {screen.key for screen in self._link.screens}
        self._asked = ""  # The digits that are before the host.
        self._added = False
        self._reading = QTimer(self, singleShot=True, interval=READING_MS)
        self._reading.timeout.connect(self.refresh)
        self._link.changed.connect(self._follow)

    def open(self) -> None:
        super().open()
        self._link.set_adding(True)
        self._follow()

    def closed(self) -> None:
        self._link.changed.disconnect(self._follow)
        self._link.set_adding(False)

    def proceed(self) -> None:
        """No key that is pressed from habit answers a question, or drops it."""
        if not self._asked and not self._asks_about_laptop:
            self.dismiss()

    def title(self) -> str:
        if self._added:
            return tr("The screen is connected")
        return tr("A screen asks to come in") if self._asked else tr("The stage in a browser")

    def shows(self) -> object:
        link, look = self._link, (language(), theme.colours, self.context.screens.room)
        question = self._asked, self._reading.isActive(), self._asks_about_laptop
        return self.title(), link.error, link.addresses, question, self.news, look

    def body(self) -> Sequence[Item]:
        if self._added:
            return self._welcome()
        if self._asked:
            digits = Line(" ".join(self._asked), 120, theme.colours.accent, "display", CENTRE)
            return Line(tr("Does it show these digits?"), 24, face="strong", align=CENTRE), digits
        if self._link.error or not self._link.addresses.short:
            return [complaint(self._link.error)]
        return self._invitation(), *self._advice()

    def buttons(self) -> Sequence[Item]:
        if self._asks_about_laptop:
            return ()
        if self._added:
            return super().buttons()
        if self._asked:
            ready, answer = not self._reading.isActive(), partial(self._link.answered.emit, self._asked)
            return (
                Button(tr("No, other digits"), partial(answer, False), enabled=ready, height=60),
                STRETCH,
                Button(tr("Yes, let it in"), partial(answer, True), "gold", enabled=ready, height=60, size=22),
            )
        if self._link.error:
            return STRETCH, Button(tr("Try again"), partial(self._link.set_adding, True), "gold", height=54)
        far = bool(self._link.arrangement.public_url)
        name = tr("Copy a link for a far guest") if far else tr("Copy a link that needs no digits")
        copy = Button(name, self._copy_secret, icon="copy", enabled=bool(self._link.addresses.secret), height=54)
        return copy, STRETCH, Button(tr("Close"), self.dismiss, height=54)

    @property
    def _asks_about_laptop(self) -> bool:
        screens = self.context.screens
        is_settled = screens.tv or screens.cast.private.mirrored or (screens.two and not screens.in_doubt)
        return self._added and not is_settled

    def _follow(self) -> None:
        link = self._link
        if not self._added and any(screen.key not in self._before for screen in link.screens):
            self._added = True
            link.set_adding(False)
        if self._added:
            self._asked = ""
        elif self._asked not in link.applicants:
            if self._asked or self._reading.isActive():
                self._reading.start()
            self._asked = next(iter(link.applicants), "")
        self.refresh()

    def _invitation(self) -> Item:
        addresses = self._link.addresses
        typed = addresses.short.removeprefix("http://").rstrip("/")
        question = firewall().question
        steps = column(
            text(tr("Open the browser on the TV or on another laptop, and type this in its address bar:"), size=20),
            Panel(row(Line(typed, 50, theme.colours.accent, "display", CENTRE), margin=14)),
            text(tr("It will show four digits, and you let it in here.")),
            hint(question) if question else None,
            STRETCH,
        )
        code = Painted(game_pieces.qr_code, addresses.code, width=200, height=200)
        scan = Line(tr("or scan with a tablet"), 16, theme.colours.muted, align=CENTRE)
        return row((steps, 1), column(code, scan, gap=4), gap=28)

    def _advice(self) -> list[Item]:
        addresses, mending = self._link.addresses, firewall().mending
        cures = (
            tr("Both must be on the same Wi-Fi, not a guest network, with any VPN off."),
            tr("If the browser starts a search, type http:// first."),
            tr("If nothing helps, turn on a phone's hotspot and join both to it."),
        )
        choose = self._link.address_chosen.emit
        others = [
            Button(address, partial(choose, address), "choice", checked=address == addresses.chosen, height=42)
            for address in addresses.own
        ]
        return [
            heading(tr("Won't it open?"), 18, theme.colours.accent),
            column(*map(hint, cures), gap=2),
            hint(mending) if mending else None,
            hint(tr("Or try another address of this laptop:")) if others[1:] else None,
            grid(others, 4, 6) if others[1:] else None,
        ]

    def _welcome(self) -> list[Item]:
        advice = [
            text(tr("Press OK on its remote, or tap it, for sound and full screen.")),
            hint(tr("If a screensaver comes on during the game, switch it off in the TV's settings.")),
        ]
        if not self._asks_about_laptop:
            return [*advice]
        screens = self.context.screens
        answers = (
            (tr("Only the performer"), tr("show the words here"), "user-round-check", screens.make_private),
            (tr("Everyone"), tr("look away for each word"), "eye-off", screens.use_one),
        )
        buttons = (
            Button(name, partial(self.attempt, act, then_close=True), "choice", icon=icon, detail=detail, height=84)
            for name, detail, icon, act in answers
        )
        return [*advice, heading(tr("Who can see the laptop?"), 24, theme.colours.accent), grid(buttons, 2, 16)]

    def _copy_secret(self) -> None:
        QGuiApplication.clipboard().setText(self._link.hand_out_secret())
        self.news = tr("Copied. Whoever opens this link sees the stage, with no question to you.")
        self.refresh()
