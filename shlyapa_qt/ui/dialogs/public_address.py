"""The address of the host's own tunnel or proxy, through which far guests reach the game."""

from collections.abc import Sequence

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public_address import AddressError, public_url
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, hint, text
from shlyapa_qt.ui.widgets.button import Button


class PublicAddressDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._arrangement = context.browsers.arrangement
        self.typed["url"] = self._arrangement.public_url

    def title(self) -> str:
        return tr("Guests who are far away")

    def body(self) -> Sequence[Item]:
        why = tr(
            "The game has no server on the internet. Start a tunnel or a proxy of your own that leads to {address}, "
            "and enter the https:// address that it gives you.",
            address=self.context.phones.local_url,
        )
        then = tr("The code and the links will then lead there, and you will let every phone in yourself.")
        return text(why), self.field("url", tr("Public address"), self.proceed), hint(then)

    def buttons(self) -> Sequence[Item]:
        drop = Button(tr("Only this Wi-Fi"), lambda: self._use(""), height=54) if self._arrangement.public_url else None
        return drop, STRETCH, self.main_button(tr("Done"))

    def proceed(self) -> None:
        self._use(self.typed["url"].strip())

    def _use(self, typed: str) -> None:
        try:
            self._arrangement.set_public_url(typed and public_url(typed))
        except AddressError as error:
            self.error = str(error)
            self.refresh()
        else:
            self.dismiss()
