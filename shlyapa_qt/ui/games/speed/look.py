"""The speed game, as the windows know it."""

from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.speed.views import SpeedTurnView
from shlyapa_qt.model.games.speed.description import SpeedBriefing
from shlyapa_qt.ui.context import Manual
from shlyapa_qt.ui.explainer.window import TurnPages
from shlyapa_qt.ui.games.look import Look
from shlyapa_qt.ui.games.speed import lesson, manual, play, ready, summary
from shlyapa_qt.ui.games.speed.play_page import SpeedPlayPage
from shlyapa_qt.ui.games.speed.review_page import SpeedReviewPage
from shlyapa_qt.ui.stage.scenes.repertoire import Scenes

LOOK = Look(
    scenes=Scenes[SpeedTurnView](
        lesson=lambda briefing: lesson.pages(narrowed(briefing, SpeedBriefing)),
        before_the_start=ready.ready,
        play=play.play,
        summary=summary.summary,
        aside=lambda broadcast, turn: None,
        corrects_last_guess=False,
    ),
    pages=TurnPages(SpeedPlayPage, SpeedReviewPage),
    manual=Manual(manual.help_pages, manual.supplies, manual.paper_note),
)
