"""One run of the app, from the first frame to the last save."""

from pathlib import Path

from shlyapa_qt.app import App
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.i18n import tr
from shlyapa_qt.instance import Instance
from shlyapa_qt.records.files import read_record
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import data_folder, library_path
from shlyapa_qt.ui.application import application, has_screen


def require_screen() -> None:
    if not has_screen():
        raise RecordError(
            tr("There is no screen to show the game on; `shlyapa demo --out DIR` plays one into pictures.")
        )


def run(
    record: Path | None, language: str | None, phones: tuple[str, int] | tuple[()] | None, *, one_screen: bool
) -> int:
    """`phones` is None if they are off, and empty if they are on at the usual address."""
    game = Game(read_record(record)) if record else None
    require_screen()
    qt = application()
    instance = Instance(data_folder())
    if not instance.claim():
        if not instance.call_the_first(record):
            raise RecordError(tr("The app is already running, but does not answer; close it and try again."))
        return 0
    app = App(Database(library_path()), language=language, one_screen=one_screen)
    if game:
        app.evening.open(game)
    else:
        app.director.show_setup()
        qt.processEvents()

    from shlyapa_qt.runtime import Runtime

    runtime = Runtime(app, phones or None, announce_phones=phones is not None)
    instance.listen(runtime.answer_second_launch)
    app.show()
    if not game:
        app.offer_to_continue()
    if phones is not None:
        app.phones.switch(True)
    try:
        return runtime.run()
    finally:
        instance.release()
