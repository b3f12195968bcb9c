"""The switch for phones, the code to join by, and who is connected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.firewall import firewall
from shlyapa_qt.ui.dialogs.public_address import PublicAddressDialog
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import RIGHT
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, complaint, grid, heading, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch
from shlyapa_qt.ui.widgets.painted import Painted


class PhonesDialog(Dialog):
    designed_width = 980

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.phones.changed, context.evening.broadcast.changed)

    def title(self) -> str:
        return tr("Phones")

    def shows(self) -> object:
        link = self.context.phones
        return (
            self.title(),
            theme.colours,
            link.on,
            link.error,
            link.url,
            link.devices,
            self.evening.lobby.invitation,
        )

    def body(self) -> Sequence[Item]:
        link, invitation = self.context.phones, self.evening.lobby.invitation
        note = tr("The secret word, the buttons and a drawing pad on a phone. No internet and nothing to install.")
        switch = Switch(tr("Play with phones"), note, link.on, link.switch)
        if not link.on or not invitation:
            question = firewall().question
            return switch, text(question) if question else None, complaint(link.error)
        copy = None
        if self.context.browsers.arrangement.public_url:
            copy = Button(tr("Copy the link"), lambda: QGuiApplication.clipboard().setText(link.url), icon="copy")
        code = column(
            Painted(game_pieces.qr_code, invitation.modules, width=300, height=300), hint(link.url), copy, STRETCH
        )
        how = text(tr("Point a phone's camera at the code. Each player can use their own, or one phone can go round."))
        return switch, row(code, (column(how, *self._devices(), *self._advice(), STRETCH, gap=8), 1), gap=24)

    def buttons(self) -> Sequence[Item]:
        far = Button(
            tr("Guests who are far away"),
            lambda: PublicAddressDialog(self.context).open(),
            "flat",
            icon="mail",
            height=54,
        )
        return far if self.context.phones.url else None, *super().buttons()

    def _devices(self) -> list[Item]:
        def line(label: str, connected: bool, id_: str) -> Panel:
            state = Line(tr("connected") if connected else tr("asleep"), 16, theme.colours.muted, align=RIGHT)
            remove = Button(
                tr("Remove"), partial(self.context.phones.remove, id_), "flat", icon="x", bare=True, height=36
            )
            return Panel(row((Line(label, 18, face="strong"), 1), state, remove, margin=6), radius=12)

        return [grid([line(d.label, d.connected, d.id) for d in self.context.phones.devices], 2, 6)]

    def _advice(self) -> list[Item]:
        link = self.context.phones
        if any(device.connected for device in link.devices):
            return []
        if self.context.browsers.arrangement.public_url:
            tunnel = tr("The code leads to your public address. Check that the tunnel is running.")
            return [heading(tr("Won't it open?"), 18, theme.colours.accent), hint(tunnel)]
        mending = firewall().mending
        addresses = [
            Button(address, partial(link.choose_address, address), "choice", checked=address == link.address, height=42)
            for address in link.addresses
        ]
        return [
            heading(tr("Won't it open?"), 18, theme.colours.accent),
            hint(
                tr(
                    "The phone and the laptop must be on the same Wi-Fi, not a guest network. Switch off "
                    "any VPN, and let the app through the firewall."
                )
            ),
            hint(mending) if mending else None,
            hint(tr("Or try another address of this laptop:")) if addresses[1:] else None,
            grid(addresses, 3, 6) if addresses[1:] else None,
        ]
