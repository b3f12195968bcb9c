"""Lets the stages that have no cable come and go as one that has: a browser, or a window in a call."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QSize

from shlyapa_qt.model.browser_link import BrowserLink, Camera
from shlyapa_qt.model.terms import Pause
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.screens.tracker import Elsewhere

if TYPE_CHECKING:
    from shlyapa_qt.ui.stage.camera import StageCamera

CALL_LAG_SECONDS = 2  # There and back, on a poor line.


def elsewhere(browsers: BrowserLink) -> Elsewhere:
    return Elsewhere(call=browsers.arrangement.value.over_a_call, browser=bool(browsers.counted_on))


class FarStages(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._browsers, self._screens = context, context.browsers, context.screens
        self._was_shown = False
        self._browsers.camera = self._new_camera
        context.sounds.played.connect(self._browsers.sounded)
        for signal in (self._browsers.changed, self._browsers.arrangement.changed):
            signal.connect(self._follow)
        for signal in (self._screens.settled, context.evening.settings.changed):
            signal.connect(self._configure_cameras)
        self._follow()

    def _follow(self) -> None:
        browsers, screens, session = self._browsers, self._screens, self._context.evening.session
        screens.set_elsewhere(elsewhere(browsers))
        paused = self._context.evening.broadcast.status.paused
        self._context.sounds.elsewhere = browsers.has_the_sound
        lags = browsers.arrangement.value.over_a_call or any(screen.far for screen in browsers.screens)
        session.allow_for_lag(CALL_LAG_SECONDS if lags else 0)
        was_shown, self._was_shown = self._was_shown, any(screen.present for screen in browsers.screens)
        gone = was_shown and not self._was_shown and screens.only_in_browsers
        if gone and paused == Pause.STAGE_BACK:
            session.pause_instead(Pause.STAGE)
        elif gone:
            session.pause_for_the_stage(browsers.last_drawn)
        elif paused == Pause.STAGE and self._was_shown:
            session.pause_instead(Pause.STAGE_BACK)
        elif paused == Pause.STAGE and not screens.only_in_browsers:
            session.pause_instead(Pause.HOST)

    def _new_camera(self, size: QSize) -> Camera:
        # The scenes would hold the first frame back.
        from shlyapa_qt.ui.games.kinds import scenes_of
        from shlyapa_qt.ui.stage.camera import StageCamera

        evening = self._context.evening
        camera = StageCamera(evening.broadcast, scenes_of, evening.session.sketch, size, self)
        self._configure(camera)
        return camera

    def _configure_cameras(self) -> None:
        for camera in self.children():
            self._configure(cast("StageCamera", camera))

    def _configure(self, camera: "StageCamera") -> None:
        settings = self._context.evening.settings.value
        venue = "tv" if self._screens.tv else "far"
        camera.configure(venue, motion=settings.motion, margin=settings.margin)
