"""The broadcast, as the boxed game's scenes and pages read it."""

from shlyapa_qt.engine.boxed.views import BoxedView
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.model.public.broadcast import Broadcast


def view_of(broadcast: Broadcast) -> BoxedView:
    return narrowed(broadcast.game, BoxedView)
