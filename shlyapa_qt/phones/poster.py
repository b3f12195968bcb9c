"""The picture of a finished game, painted once however many phones ask for it."""

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import language
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink

ADDRESS = "picture.png"


class Poster:
    def __init__(self, evening: Evening, link: PhoneLink) -> None:
        self._evening, self._link = evening, link
        self._state: object = None
        self._painted_look = ""
        self._png = b""

    def address(self) -> str:
        """Empty while there is no picture. It changes with the picture, so that a phone fetches the new one."""
        recorder = self._evening.session.recorder
        if not (recorder and self._link.picture and self._over()):
            return ""
        return f"{ADDRESS}?{recorder.id}.{len(recorder.game.moves)}.{self._look()}"

    def png(self) -> bytes | None:
        if self._link.picture is None or not self._over():
            return None
        state, look = self._evening.session.state, self._look()
        if state is not self._state or look != self._painted_look:
            self._state, self._painted_look, self._png = state, look, self._link.picture()
        return self._png

    def _over(self) -> bool:
        return self._evening.broadcast.scene == Phase.OVER

    def _look(self) -> str:
        colours = "light" if self._evening.settings.value.light else "dark"
        broadcast = self._evening.broadcast
        return f"{language()}.{colours}.{broadcast.all_awards_given:d}.{broadcast.retouches}"
