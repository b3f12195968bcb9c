"""The secret word. This is the only widget that is ever given it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Status
from shlyapa_qt.model.public.pictures import child_performs, picture_for
from shlyapa_qt.model.terms import Intent, Pause
from shlyapa_qt.ui.controls.game_keys import first_offered
from shlyapa_qt.ui.explainer import hint_button
from shlyapa_qt.ui.explainer.hint_button import HintButton
from shlyapa_qt.ui.explainer.replace_buttons import ReplaceButtons, paper_and_button
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import RIGHT, Easel, Piece, icon_piece, key_piece
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.paint.pictured_word import paint_word
from shlyapa_qt.ui.widgets.button import Pressable
from shlyapa_qt.ui.widgets.painted import box_of, put
from shlyapa_qt.ui.widgets.scale import px

LARGEST = 160
COUNTDOWN_MS = 50
_LOW = 150  # A slip that is no higher has room for one line.


class WordSlip(Pressable):
    def __init__(self, evening: Evening, in_private: Callable[[], bool]) -> None:
        """`in_private` is asked at the last moment, so that a window that has strayed never paints the word."""
        super().__init__(tr("The secret word"), self._press)
        self._evening, self._in_private = evening, in_private
        self._shown: tuple[object, tuple[str, ...]] = (), ()
        self._hints = evening.hints
        self._hint_button = HintButton(self._hints.take_on_the_laptop, in_private, self)
        self._replace_buttons = ReplaceButtons(evening, self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._countdown = QTimer(self, singleShot=True, interval=COUNTDOWN_MS)
        self._countdown.timeout.connect(self._repaint_countdown)
        evening.publisher.secret_changed.connect(self._follow)
        evening.house_rules.changed.connect(self._follow)
        evening.broadcast.changed.connect(self._place_replace_buttons)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_hint_button()
        self._place_replace_buttons()

    @property
    def _paper(self) -> Box:
        box = box_of(self)
        return box.inset(8, 6 + box.w / 130).moved(0, -3)

    def _place_hint_button(self) -> None:
        paper, (width, height) = self._paper, (hint_button.WIDTH, hint_button.HEIGHT)
        if len(self._hints.on_the_laptop) > 1:
            top = 0.0
        elif paper.h > _LOW:
            top = paper.y + paper.h - height - 22
        else:
            top = paper.centre[1] - height / 2 - 6
        put(self._hint_button, Box(paper.x + paper.w - width - 28, top, width, height))

    def _place_replace_buttons(self) -> None:
        explainer = self._evening.session.explainer
        self._replace_buttons.show_at(self._places(1 + len(explainer.ahead)) if explainer and explainer.ahead else [])

    def _places(self, words: int) -> list[Box]:
        """Of the words that are read at one look."""
        box, aspect = self._paper, 1.2 if child_performs(self._evening.broadcast.game) else 9
        return tiles(words, box.band(40, box.h - 60), 14, (box.w, 400), aspect)

    def _press(self) -> None:
        first_offered(self._evening, Intent.RESUME, Intent.COVER, Intent.PEEK)

    def _follow(self) -> None:
        explainer = self._evening.session.explainer
        if explainer:
            broadcast = self._evening.broadcast
            words = self._hints.on_the_laptop
            has_hint = self._hints.can_be_taken(words)
            shown = (words, has_hint, broadcast.status.hint_taken), _cover(broadcast.status, broadcast.game.paper)
            if shown != self._shown:
                self._shown = shown
                self._place_hint_button()
                self._hint_button.setVisible(has_hint)
                # At once: a new word should not queue behind the stage, nor a veil behind anything.
                self.repaint()

    def _repaint_countdown(self) -> None:
        self.update(0, self.height() - px(64), self.width(), px(64))

    def paint(self, easel: Easel, box: Box) -> None:
        explainer = self._evening.session.explainer
        paper = self._paper
        if explainer and explainer.word and explainer.ahead and self._in_private():
            self._paint_all(easel, paper, (explainer.word, *explainer.ahead))
            return
        with easel.turned(paper, -0.8):
            if explainer and explainer.word and self._in_private():
                self._paint_word(easel, paper, explainer.word)
            elif self._shown[1]:
                _paint_cover(easel, paper, *self._shown[1])

    def _paint_all(self, easel: Easel, box: Box, words: tuple[Word, ...]) -> None:
        view, share = self._evening.broadcast.game, self._evening.settings.value.word_size / 100
        easel.text(box.band(-4, 28), tr("Remember them, and play them in this order"), 22, theme.colours.muted)
        places = [paper_and_button(place)[0] for place in self._places(len(words))]
        for number, (word, paper) in enumerate(zip(words, places, strict=True), 1):
            game_pieces.slip(easel, paper, word.level)
            side = min(56, 0.6 * paper.h)
            easel.disc(paper.x + 20 + side / 2, paper.centre[1], side / 2, theme.INK)
            easel.text(
                around(paper.x + 20 + side / 2, paper.centre[1], side), str(number), 0.56 * side, theme.CREAM, "display"
            )
            letters = Box(paper.x + side + 34, paper.y + 6, paper.w - side - 60, paper.h - 12)
            letters = self._beside_meaning(easel, letters, word)
            paint_word(easel, letters, word.text, min(LARGEST, 0.66 * paper.h) * share, picture_for(view, word))
        self._paint_countdown(easel, box)

    def _beside_meaning(self, easel: Easel, box: Box, word: Word) -> Box:
        """Paints the hint, if it has been taken, and returns the room that is left for the word."""
        meaning = self._hints.meaning(word)
        if not meaning:
            return box
        if box.h > _LOW:
            easel.text(box.band(0.62 * box.h, 0.38 * box.h), meaning, min(44, 0.17 * box.h), theme.INK, "strong")
            return box.band(0, 0.62 * box.h)
        easel.text(Box(box.centre[0] + 8, box.y, box.w / 2 - 8, box.h), meaning, 26, theme.INK, "strong")
        return box._replace(w=box.w / 2 - 8)

    def _paint_countdown(self, easel: Easel, box: Box) -> None:
        if left := self._evening.session.reading_left:
            easel.box(Box(box.x + 24, box.y + box.h - 12, left * (box.w - 48), 8), theme.CRIMSON, 4)
            self._countdown.start()

    def _paint_word(self, easel: Easel, box: Box, word: Word) -> None:
        game_pieces.slip(easel, box, word.level)
        self._paint_countdown(easel, box)
        size = min(LARGEST, 0.66 * box.h) * self._evening.settings.value.word_size / 100
        status = self._evening.broadcast.status
        note = tr("Remember it: it will be hidden now") if status.hold else ""
        kind = captions.word_kind(word, status)
        if self._hints.meaning(word):
            note, kind = captions.hint_warning(), ""
        picture = picture_for(self._evening.broadcast.game, word)
        if status.last_try:
            self._paint_last_try(easel, box, word, size, picture)
        elif box.h > _LOW:
            has_button = not self._hint_button.isHidden()
            letters = box.band(10, box.h - (74 if has_button else 54), 40)
            paint_word(easel, self._beside_meaning(easel, letters, word), word.text, size, picture)
            easel.text(
                box.band(box.h - 48, 34, hint_button.WIDTH + 36 if has_button else 40), note or kind, 20, theme.CAPTION
            )
        else:
            letters = box.band(2, box.h - (4 if picture else 12), 30)
            if not self._hint_button.isHidden():
                letters = letters._replace(w=letters.w - hint_button.WIDTH - 8)
            paint_word(easel, self._beside_meaning(easel, letters, word), word.text, size, picture)
            easel.text(box.band(box.h - 20, 16, 24), kind, 13, theme.CAPTION, align=RIGHT)

    def _paint_last_try(self, easel: Easel, box: Box, word: Word, size: float, picture: bytes | None) -> None:
        banner = box.band(box.h - min(76, 0.36 * box.h), min(64, 0.32 * box.h), 0.12 * box.w)
        paint_word(easel, box.band(2, banner.y - box.y - 4, 40), word.text, size, picture)
        easel.box(banner, theme.CRIMSON, 14)
        words = f"{tr('Time!')} {captions.after_the_buzzer(self._evening.broadcast.status.last_try)}"
        easel.text(banner.inset(12, 2), words, 0.5 * banner.h, theme.CREAM, "display")


def _cover(status: Status, on_paper: bool) -> tuple[str, str, str, str]:
    """An icon, a heading, a line under it, and the key that the line is about."""
    if status.late_guess:
        return "timer", tr("Time!"), captions.after_the_buzzer(status.last_try), ""
    if status.counts_in:
        return "", str(status.beat), tr("Get ready!"), ""
    if status.lingers:
        return "check", tr("Guessed!"), "", ""
    if status.paused:
        reason = (
            status.notice if status.paused == Pause.UNDO and status.notice else captions.pause_reason(status.paused)
        )
        return "pause", tr("Pause"), f"{reason}. {tr('Continue')}:", tr("Space")
    if on_paper:
        return "scroll-text", tr("Take a slip from the hat"), tr("Each new word is a new slip"), ""
    heading = captions.word_on_phone(status.phone_owner) if status.on_phone else tr("The word is hidden")
    return "eye-off", heading, tr("To peek, click here or hold"), "Enter"


def _paint_cover(easel: Easel, box: Box, icon: str, heading: str, line: str, key: str) -> None:
    colours, tall = theme.colours, box.h > _LOW
    game_pieces.secret_slip(easel, box, colours.outline)
    size, small = (56, 22) if tall else (26, 16)
    size = size if icon else min(170, round(0.55 * box.h))
    title = [icon_piece(icon, 1.1 * size, colours.accent), Piece(heading, size, colours.text, "display")]
    easel.row(box.band(0.1 * box.h, 0.55 * box.h, 30), title, size / 3)
    easel.row(
        box.band(0.6 * box.h, 0.32 * box.h, 30),
        [Piece(line, small, colours.muted), key_piece(key, 0.8 * small, colours.text)],
    )
