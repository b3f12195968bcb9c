"""The boxed game, as the windows know it."""

from shlyapa_qt.engine.boxed.views import BoxedTurnView
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.ui.context import Manual
from shlyapa_qt.ui.explainer.window import TurnPages
from shlyapa_qt.ui.games.boxed import lesson, manual, play, prepare, ready, summary
from shlyapa_qt.ui.games.boxed.play_page import PlayPage
from shlyapa_qt.ui.games.boxed.review_page import BoxedReviewPage
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.games.look import Look
from shlyapa_qt.ui.stage.props import Prop
from shlyapa_qt.ui.stage.scenes.repertoire import Scenes


def _before_the_start(broadcast: Broadcast) -> list[Prop]:
    turn = view_of(broadcast).turn
    return prepare.prepare(broadcast, turn) if turn else ready.ready(broadcast)


LOOK = Look(
    scenes=Scenes[BoxedTurnView](
        lesson=lesson.pages,
        before_the_start=_before_the_start,
        play=play.play,
        summary=summary.summary,
        aside=prepare.aside,
        corrects_last_guess=True,
    ),
    pages=TurnPages(PlayPage, BoxedReviewPage),
    manual=Manual(manual.help_pages, manual.supplies, manual.paper_note),
)
