"""What only the host does, on the laptop: dialogs, the lesson, and what follows a game."""

from collections.abc import Iterator, Sequence

from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.lesson import LESSON_PAGES
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.terms import Place
from shlyapa_qt.ui.context import Context, MenuStep
from shlyapa_qt.ui.controls.control import Control
from shlyapa_qt.ui.controls.finale import after_the_game
from shlyapa_qt.ui.dialogs.help import HelpDialog
from shlyapa_qt.ui.dialogs.history import HistoryDialog
from shlyapa_qt.ui.dialogs.menu import MenuDialog
from shlyapa_qt.ui.dialogs.people import PeopleDialog
from shlyapa_qt.ui.dialogs.review import ReviewDialog
from shlyapa_qt.ui.dialogs.variants import RuleChangeDialog

MENU = "menu"


def of_the_scene(context: Context) -> Iterator[Control]:
    """These come before the game's own offers."""
    broadcast = context.evening.broadcast
    scene, status = broadcast.shown_scene, broadcast.status
    history = Control("history", tr("Turns and points"), lambda: HistoryDialog(context).open(), "history")
    if scene == Place.LESSON:
        yield from _lesson(context)
    elif scene == Phase.READY and not status.practice:
        yield Control("people", tr("Players"), lambda: PeopleDialog(context).open(), "users")
        yield history
        if Move.RULES in broadcast.game.legal:
            yield Control(
                "variants", tr("Pace and variants"), lambda: RuleChangeDialog(context).open(), "sliders-horizontal"
            )
    elif scene == Phase.REVIEW and status.one_screen:
        yield Control("amend", tr("Correct the turn"), lambda: ReviewDialog(context).open(), "pencil-line")
    elif scene == Phase.OVER:
        yield from after_the_game(context)
        yield history


def at_hand(context: Context, before: Sequence[Control]) -> Iterator[Control]:
    """These come after them. Outside play, the menu has the rare ones of those `before`."""
    evening, broadcast = context.evening, context.evening.broadcast
    if broadcast.place != Place.GAME:
        return
    rare = broadcast.shown_scene == Phase.PLAYING
    if broadcast.status.practice:
        yield Control("end_lesson", tr("End the lesson"), evening.lesson.end, "skip-forward", rare=rare)
    else:
        steps = [] if rare else [MenuStep(c.label, "", c.icon, c.act, c.enabled) for c in before if c.rare]
        yield Control(MENU, tr("Menu"), lambda: MenuDialog(context, steps).open(), "menu", rare=rare)
    if broadcast.scene == Phase.READY:
        yield Control("help", tr("Rules"), lambda: HelpDialog(context).open(), "book-open", shortcut="F1", rare=True)


def _lesson(context: Context) -> Iterator[Control]:
    evening, page = context.evening, context.evening.broadcast.lesson_page
    yield Control("end_lesson", tr("End the lesson"), evening.lesson.end, "skip-forward")
    yield Control("back", tr("Back"), evening.lesson.previous_page, "undo-2", enabled=page > 0)
    if page < LESSON_PAGES - 1:
        yield Control(NEXT, tr("Next"), evening.lesson.next_page)
    else:
        yield Control(NEXT, tr("Practice turn"), evening.lesson.start_practice)
