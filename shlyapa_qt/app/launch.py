"""One run of the app, from the first frame to the last save."""

import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from shlyapa_qt.app import import_hook, memory  # noqa: F401
from shlyapa_qt.app.single_instance import AlreadyRunningError, SingleInstance
from shlyapa_qt.app.wiring import App
from shlyapa_qt.console import remark
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import read_record
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import data_folder, library_path
from shlyapa_qt.ui.application import application_on_screen
from shlyapa_qt.ui.screens.placing import wait_for_first_frame


class Serving(NamedTuple):
    """What the command line asks of the server."""

    phones: bool = False
    tv: bool = False
    bind: tuple[str, int] | None = None
    public_url: str = ""


def run(record: Path | None, language: str | None, serving: Serving, *, one_screen: bool) -> int:
    # With no console to refuse a bad record on, it is left to the window.
    game = Game(read_record(record)) if record and sys.stderr else None
    application_on_screen()
    with closing(SingleInstance(data_folder())) as instance:
        if not instance.claim_or_call(record):
            if serving.tv:
                raise AlreadyRunningError(tr("The app is already running; add a screen in its window."))
            if serving.phones or serving.public_url:
                raise AlreadyRunningError(tr("The app is already running; switch phones on in its window."))
            remark(tr("The app is already running, and has been brought to the front."))
            return 0
        with memory.starting_up():
            app = App(Database(library_path()), language=language, one_screen=one_screen, tv=serving.tv)
            app.arrangement.url_of_this_run = serving.public_url
            if game is None:
                app.manager.show_setup()
                wait_for_first_frame(app.manager.setup)

            from shlyapa_qt.app.runtime import Runtime  # asyncio would hold the first frame back.

        def begin() -> None:
            if game:
                app.evening.open(game)
            app.show()
            memory.keep_what_is_built()
            if record is None:
                app.offer_to_continue()
            elif game is None:
                app.answer_call(record)
            if serving.phones:
                app.phones.switch(True)
            instance.listen(app.answer_call)

        return Runtime(app, serving.bind, announce_phones=serving.phones, announce_tv=serving.tv).run(begin)
