"""The explainer: the laptop's window beside a TV, or the brief peek over a single screen."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QDialog, QWidget

from shlyapa_qt.engine.terms import GameKind, Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.terms import Place
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.controls.action_bar import ActionBar
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.controls.hotspots import Hotspots
from shlyapa_qt.ui.dialogs.screens import move_the_words
from shlyapa_qt.ui.explainer.peek import Peek
from shlyapa_qt.ui.explainer.review_page import ReviewPage
from shlyapa_qt.ui.explainer.screen_question import ScreenQuestion
from shlyapa_qt.ui.explainer.word_page import WordPage
from shlyapa_qt.ui.stage.scenes.repertoire import ScenesOf
from shlyapa_qt.ui.stage.view import StageView
from shlyapa_qt.ui.widgets.basics import column
from shlyapa_qt.ui.widgets.window import Window


class TurnPages(NamedTuple):
    """What the laptop asks of a game."""

    play: Callable[[Evening, Actions, Callable[[], bool]], WordPage[Any, Any]]
    review: Callable[[Evening, Actions], ReviewPage]


PagesOf = Callable[[GameKind], TurnPages]


class Pages(QWidget):
    """Between turns the laptop shows a still copy of the stage, whose cards and die can be clicked."""

    def __init__(
        self, context: Context, actions: Actions, in_private: Callable[[], bool], scenes_of: ScenesOf, pages_of: PagesOf
    ) -> None:
        super().__init__()
        evening = self._evening = context.evening
        self._pages_of = pages_of
        self.mirror = StageView(evening.broadcast, scenes_of, "call" if context.screens.over_a_call else "laptop")
        self.mirror.configure(motion=False, margin=0, replays=evening.settings.value.motion)
        Hotspots(self.mirror, actions)
        self._actions, self._in_private = actions, in_private
        self._build_turn_pages()
        self._question = ScreenQuestion(context.screens, context.overlay, partial(move_the_words, context))
        self._action_bar = ActionBar(evening.broadcast, actions, alone=False)
        self._layout = column(*((page, 1) for page in self._pages), self._action_bar, gap=0)
        self.setLayout(self._layout)
        evening.broadcast.changed.connect(self._turn)
        self._turn()

    @property
    def _pages(self) -> tuple[QWidget, ...]:
        return self.mirror, self.play, self._review, self._question

    @property
    def _kind(self) -> GameKind:
        view = self._evening.broadcast.view
        return view.kind if view else self._evening.planner.value.form.kind

    def _build_turn_pages(self) -> None:
        self._built_for = self._kind
        play, review = self._pages_of(self._kind)
        self.play = play(self._evening, self._actions, self._in_private)
        self._review = review(self._evening, self._actions)

    def _turn(self) -> None:
        if self._kind != self._built_for:
            stale = self.play, self._review
            self._build_turn_pages()
            for old, new in zip(stale, (self.play, self._review), strict=True):
                self._layout.replaceWidget(old, new)
                new.hide()
                old.hide()
                old.deleteLater()
        pages: dict[Place | Phase, QWidget] = {Phase.PLAYING: self.play, Phase.REVIEW: self._review}
        page = pages.get(self._evening.broadcast.shown_scene, self.mirror)
        if self._evening.broadcast.status.asks_about_screen:
            page = self._question
        self._action_bar.setVisible(page is not self._question)
        if page is self._review:
            self._review.refresh()
        for other in self._pages:
            if other is not page and not other.isHidden():
                if other.isAncestorOf(self.window().focusWidget() or self):
                    self.window().setFocus()
                other.hide()
        page.show()


class Explainer(Window, QDialog):
    def __init__(self, pages: Callable[[], Pages], peek: Callable[[], Peek]) -> None:
        super().__init__()
        self._pages, self._peek = pages, peek
        self.content = QWidget()
        self._layout = column(self.content)
        self.setLayout(self._layout)

    def configure(self, *, alone: bool) -> None:
        self.setWindowTitle(tr("Shlyapa: the secret screen"))
        old = self.content
        self.content = self._peek() if alone else self._pages()
        self._layout.replaceWidget(old, self.content)
        old.hide()
        old.deleteLater()
        self.content.show()
        self.content.lower()  # Under an open dialog.
        self.setFocus()
