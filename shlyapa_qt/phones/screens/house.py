"""The pages that show the stage now: their films, which of them sounds, and what the host is told of them."""

from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QObject, QSize

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.browser_link import BrowserLink, Screen
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.phones.screens import protocol
from shlyapa_qt.phones.screens.door import Door, turn_away_for_want_of_room
from shlyapa_qt.phones.screens.film import Film
from shlyapa_qt.phones.screens.protocol import Size
from shlyapa_qt.phones.screens.viewer import Viewer


class House(QObject):
    def __init__(self, evening: Evening, link: BrowserLink, door: Door) -> None:
        super().__init__()
        self._broadcast, self._link, self._door = evening.broadcast, link, door
        self._now = evening.session.now
        self._viewers: dict[str, Viewer] = {}
        self._films: dict[Size, Film] = {}
        self._sounding: Viewer | None = None
        self._encoders: ThreadPoolExecutor | None = None
        self._clock_ran = False
        self._broadcast.ticked.connect(self._beat)
        self._broadcast.changed.connect(self._follow_the_game)
        evening.session.sketch.changed.connect(self._hurry)
        evening.settings.changed.connect(self._send_texts)
        link.sounded.connect(self._play)
        link.arrangement.changed.connect(self._show_the_removed_out)

    @property
    def clock_runs(self) -> bool:
        status = self._broadcast.status
        return self._broadcast.scene == Phase.PLAYING and not (status.paused or status.hold)

    def seat(self, viewer: Viewer) -> None:
        if not self._door.has_room_for(viewer.key):
            turn_away_for_want_of_room(viewer.channel)
            return
        if earlier := self._viewers.get(viewer.key):
            self._drop(earlier)
            if earlier.visit == viewer.visit:
                earlier.channel.close()
            else:
                advice = tr("To have it here again, reload this page.")
                protocol.dismiss(earlier.channel, tr("The stage is open in another tab"), advice)
        viewer.seated = True
        self._viewers[viewer.key] = viewer
        viewer.channel.send(protocol.texts())
        self.report()  # First, so that a new screen is never taken for one that is away.
        self._door.let_in(viewer.key)

    def unseat(self, viewer: Viewer) -> None:
        if viewer.seated:
            self._drop(viewer)
            self.report()

    def resize(self, viewer: Viewer, size: Size) -> None:
        if size == viewer.size:
            return
        self._leave_film(viewer)
        if size not in self._films:
            assert self._link.camera is not None
            self._encoders = self._encoders or ThreadPoolExecutor(2, "pictures")
            self._films[size] = Film(self._link.camera(QSize(*size)), self._encoders, lambda: self.clock_runs)
        viewer.size, viewer.film = size, self._films[size]
        viewer.film.add(viewer)
        self.report()

    def report(self) -> None:
        """The sound stays where it is for as long as it can."""
        heard = [viewer for viewer in self._viewers.values() if viewer.can_sound and not viewer.stalled]
        if self._sounding not in heard:
            self._sounding = next((viewer for viewer in heard if not viewer.far), None)
        self._link.report_screens(
            tuple(
                Screen(viewer.key, not viewer.stalled, viewer.far, viewer.can_sound, self._sounds(viewer), viewer.size)
                for viewer in self._viewers.values()
            )
        )

    def note_drawing(self) -> None:
        self._link.last_drawn = self._now()

    def close(self) -> None:
        for viewer in list(self._viewers.values()):
            self._drop(viewer)
        if self._encoders:
            self._encoders.shutdown()
            self._encoders = None
        self.report()

    def _sounds(self, viewer: Viewer) -> bool:
        return viewer is self._sounding or (viewer.far and viewer.can_sound and not viewer.stalled)

    def _play(self, name: str, gain: float) -> None:
        for viewer in filter(self._sounds, self._viewers.values()):
            viewer.channel.send({"type": "sound", "name": name, "gain": gain})

    def _beat(self) -> None:
        """A page covers a running clock that it has not been told of for a while."""
        for film in self._films.values():
            film.beat()

    def _hurry(self) -> None:
        for film in self._films.values():
            film.hurry()

    def _follow_the_game(self) -> None:
        self._hurry()
        if self._clock_ran != self.clock_runs:
            self._clock_ran = self.clock_runs
            self._beat()

    def _send_texts(self) -> None:
        for viewer in self._viewers.values():
            viewer.channel.send(protocol.texts())

    def _show_the_removed_out(self) -> None:
        for viewer in [viewer for viewer in self._viewers.values() if not self._door.knows(viewer.key)]:
            self.unseat(viewer)
            advice = f"{protocol.how_to_add()} {tr('Then reload this page.')}"
            protocol.dismiss(viewer.channel, tr("The host has removed this screen"), advice)

    def _drop(self, viewer: Viewer) -> None:
        viewer.seated = False
        del self._viewers[viewer.key]
        self._leave_film(viewer)

    def _leave_film(self, viewer: Viewer) -> None:
        if viewer.film and viewer.size:
            viewer.film.remove(viewer)
            if not viewer.film.watched:
                self._films.pop(viewer.size).close()
            viewer.film = None
