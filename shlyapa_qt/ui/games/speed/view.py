"""The broadcast, as the speed game's scenes and pages read it."""

from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.speed.views import SpeedView
from shlyapa_qt.model.public.broadcast import Broadcast


def view_of(broadcast: Broadcast) -> SpeedView:
    return narrowed(broadcast.game, SpeedView)
