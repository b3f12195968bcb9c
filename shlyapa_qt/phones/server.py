"""Serves phones and the stage in a browser, each for as long as it is switched on, and says where."""

from functools import lru_cache

import segno
from aiohttp import web
from PySide6.QtCore import QObject, QTimer

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.browser_link import Addresses, BrowserLink
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink, remember_phones
from shlyapa_qt.model.public.broadcast import Invitation
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.phones.link.outside import Outside
from shlyapa_qt.phones.listener import Listener, ListenError, NoNetworkError
from shlyapa_qt.phones.screens.site import FOLDER, SHORT_NAMES, ScreenSite
from shlyapa_qt.phones.site import Site

ADDRESS_CHECK_MS = 3000


class PhoneServer(QObject):
    def __init__(self, evening: Evening, link: PhoneLink, browsers: BrowserLink, bind: tuple[str, int] | None) -> None:
        super().__init__()
        self._evening, self._link, self._browsers, self._bind = evening, link, browsers, bind
        self._arrangement = browsers.arrangement
        self._outside = Outside(self._arrangement)
        self._listener = Listener(evening.library)
        last = self._arrangement.value
        self._where_screens_wait = (last.host, last.port) if last.screens and last.port is not None else None
        self._hub = Hub(evening, link)
        self._phones = Site(self._hub, self._outside)
        self._screens = ScreenSite(evening, browsers, self._outside)
        # The laptop may join another network at any time.
        self._address_check = QTimer(self, interval=ADDRESS_CHECK_MS)
        self._address_check.timeout.connect(self._report_addresses)
        self._arrangement.changed.connect(self._follow_the_public_address)
        link.address_chosen.connect(self._choose_address)
        browsers.address_chosen.connect(self._choose_address)
        link.changed.connect(self._invite)
        self._arrangement.changed.connect(self._invite)
        self._follow_the_public_address()

    async def follow(self) -> None:
        """Catches up with the two switches. A failure is reported through their links."""
        while True:
            if self._link.on or self._browsers.on:
                await self._listen()
            await self._serve(phones=self._link.on, screens=self._browsers.on)
            if (self._link.on, self._browsers.on) == (self._phones.is_open, self._screens.is_open):
                return

    async def _listen(self) -> None:
        # That place is tried once: the laptop may have lost the address since.
        bind, self._where_screens_wait = self._bind or self._where_screens_wait, None
        try:
            await self._listener.open(self._handle, bind)
        except NoNetworkError:
            self._fail(
                tr("This computer is on no network. Join the same Wi-Fi as the phones."),
                tr("This computer is on no network. Join the same Wi-Fi as the TV, or join both to a hotspot."),
            )
        except ListenError as reason:
            self._fail(
                tr("Phones cannot be switched on: {reason}", reason=reason),
                tr("The stage cannot be shown in a browser: {reason}", reason=reason),
            )

    async def stop(self) -> None:
        """The switches stay as they are, for the next start."""
        await self._serve(phones=False, screens=False)

    async def _serve(self, *, phones: bool, screens: bool) -> None:
        if phones != self._phones.is_open:
            remember_phones(self._evening.library, self._link.on)
        if phones and not self._phones.is_open:
            self._phones.open()
        if screens:
            self._screens.open()
            host, port = self._listener.bind or ("", None)
            self._arrangement.update(host=host, port=port)
        if self._phones.is_open and not phones:
            self._link.report_address("", "", ())
            await self._phones.close()
        if self._screens.is_open and not screens:
            self._browsers.report_addresses(Addresses())
            await self._screens.close()
        if phones or screens:
            self._address_check.start()
            self._report_addresses()
        else:
            self._address_check.stop()
            await self._listener.close()

    def _fail(self, for_phones: str, for_screens: str) -> None:
        if self._link.on:
            self._link.report_failure(for_phones)
        if self._browsers.on:
            self._browsers.report_failure(for_screens)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        path = self._outside.path_of(request)
        first, _, rest = path.partition("/")
        if first == FOLDER:
            return await self._screens.handle(request, rest)
        if first in SHORT_NAMES and self._screens.is_open:
            return await self._screens.handle_short(request, path)
        return await self._phones.handle(request, path)

    def _choose_address(self, address: str) -> None:
        self._listener.choose_address(address)
        self._report_addresses()

    def _follow_the_public_address(self) -> None:
        self._hub.seating.host_lets_all_in = bool(self._arrangement.public_url)
        self._report_addresses()

    def _report_addresses(self) -> None:
        if (here := self._listener.whereabouts()) is None:
            return
        root = self._arrangement.public_url or here.url
        if self._phones.is_open and self._link.on:
            self._link.local_url = here.url
            self._link.report_address(f"{root}{self._hub.seating.token}/", here.address, here.addresses)
        if self._screens.is_open and self._browsers.on:
            secret = root + self._screens.secret_path
            self._browsers.report_addresses(Addresses(here.url, _code(here.url), secret, here.addresses, here.address))

    def _invite(self) -> None:
        link = self._link
        connected = sum(device.connected for device in link.devices)
        # Those who watch a call can do nothing with a code for this Wi-Fi.
        on_stage = bool(self._arrangement.public_url) or not self._arrangement.value.over_a_call
        self._evening.lobby.invite(Invitation(_code(link.url), connected) if link.url else None, on_stage=on_stage)


@lru_cache(maxsize=4)
def _code(url: str) -> tuple[tuple[bool, ...], ...]:
    return tuple(tuple(map(bool, row)) for row in segno.make_qr(url, error="m").matrix)
