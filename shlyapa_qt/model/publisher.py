"""The one writer of the broadcast. It asks each part of the model how it stands, and then tells every screen."""

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.engine.terms import Move
from shlyapa_qt.model.finale.ceremony import Ceremony
from shlyapa_qt.model.lesson import Lesson
from shlyapa_qt.model.lobby import Lobby
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.presses.gate import Gate
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.changes import Changes, News
from shlyapa_qt.model.public.offer import HOST
from shlyapa_qt.model.terms import Cue, Place


class Publisher(QObject):
    secret_changed = Signal()  # Comes before the broadcast, so that a word is covered before anything else moves.

    def __init__(
        self, changes: Changes, session: Session, gate: Gate, ceremony: Ceremony, lesson: Lesson, lobby: Lobby
    ) -> None:
        super().__init__()
        self.broadcast = Broadcast()
        self._session, self._gate, self._ceremony, self._lesson, self._lobby = session, gate, ceremony, lesson, lobby
        changes.due.connect(self._publish)

    def _publish(self, news: News, cues: list[Move | Cue]) -> None:
        broadcast = self.broadcast
        if news & (News.SECRET | News.SCENE):
            self._write_the_game()
            self._write_the_rest()
            if News.SECRET in news:
                self.secret_changed.emit()
            # A new word does not wait for the offers.
            self._gate.follow(self._ceremony.show.act, unasked=News.UNASKED in news)
            broadcast.offers = self._gate.offers.to(HOST)
        if News.SCENE in news:
            broadcast.changed.emit()
        if News.CLOCK in news:
            broadcast.seconds = self._session.outlook.seconds
            broadcast.ticked.emit()
        for cue in cues:
            broadcast.cue.emit(cue)

    def _write_the_game(self) -> None:
        broadcast, session, ceremony = self.broadcast, self._session, self._ceremony
        outlook = session.outlook
        broadcast.status, broadcast.seconds, broadcast.finale = outlook.status, outlook.seconds, outlook.finale
        if session.recorder:
            broadcast.view, broadcast.drawing = session.view, session.game.strokes
            broadcast.day = session.game.day.isoformat()
        ceremony.follow()
        broadcast.retouches = ceremony.retouches
        broadcast.programme, broadcast.show, broadcast.given = ceremony.programme, ceremony.show, ceremony.given

    def _write_the_rest(self) -> None:
        broadcast, lesson, lobby = self.broadcast, self._lesson, self._lobby
        broadcast.resuming, broadcast.invitation = lobby.resuming, lobby.invitation_on_stage
        if self._session.recorder:
            broadcast.place = Place.GAME
        elif lesson.page is not None:
            broadcast.place, broadcast.lesson_page, broadcast.briefing = Place.LESSON, lesson.page, lesson.briefing
        else:
            broadcast.place, broadcast.lobby = Place.SETUP, lobby.entrants()
