"""Changes the drawing of a word that has left play, in the open game or a saved one, and wherever it is shown."""

from collections.abc import Callable
from contextlib import suppress

from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.engine.finale import finale
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.model.finale.ceremony import Ceremony
from shlyapa_qt.model.finale.chronicle import Chronicle
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.records.game import Game


class Retoucher:
    def __init__(self, library: Library, session: Session, chronicle: Chronicle, ceremony: Ceremony) -> None:
        self._library, self._session, self._chronicle, self._ceremony = library, session, chronicle, ceremony

    def retouch(self, id_: str, serial: int, draw: Callable[[Sketch], None], current: Recorder | None) -> bool:
        """False if it has to wait: saving makes a game the latest, and the latest is the one offered to continue."""
        games = self._library.games
        if current and current.id == id_:
            self._change(id_, current.game, serial, draw)
            self._session.reload_sheet(serial)
        elif games.exists(id_):
            if current is None and games.newest_first(1)[0].id != id_:
                return False
            with suppress(RecordError):  # The host is told on trying to open it.
                self._change(id_, games.load(id_), serial, draw)
            if current and current.id:
                games.touch(current.id, current.game)
        self._library.commit_unless_failing()
        self._ceremony.follow_drawings()
        return True

    def _change(self, id_: str, game: Game, serial: int, draw: Callable[[Sketch], None]) -> None:
        games, sheet = self._library.games, Sketch()

        def drop() -> None:
            game.drawings[serial].pop()
            games.drop_undone_strokes(id_, game, serial)

        def keep() -> None:
            game.add_stroke(serial, sheet.strokes[-1])
            games.add_last_stroke(id_, game, serial)

        sheet.load(game.strokes(serial))
        sheet.removed.connect(drop)
        sheet.added.connect(keep)
        draw(sheet)
        sheet.deleteLater()
        if game.state.phase == Phase.OVER:  # Any other game is noted after its next turn.
            self._chronicle.note(id_, game, finale(game.state), played=False)
