"""One reading of a word list, away from the window's thread, and the bar that shows it."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QVariantAnimation

from shlyapa_qt.storage.word_store import draft_pack
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.background import Background
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.words.importing import Choice, Imported, ImportRefused, read_file, read_text
from shlyapa_qt.words.pack_format import for_editor, format_pack
from shlyapa_qt.words.packs import Pack


class Read(NamedTuple):
    found: Imported
    draft: Pack
    text: str  # as the editor shows it


class ImportJob(Background):
    """`done` carries a `Read`, a refusal or a question."""

    def __init__(self, source: Path | str, choice: Choice) -> None:
        super().__init__()
        self._source, self._choice = source, choice
        self.share_done = 0.0
        self.cancelled = False

    def start(self) -> None:
        self.run(self._read)

    def _read(self) -> Read:
        if isinstance(self._source, Path):
            found = read_file(self._source, self._choice, self._advance)
        else:
            found = read_text(self._source, self._choice, self._advance)
        draft = draft_pack(found.language, format_pack(found.entries))
        return Read(found, draft, for_editor(draft.text))

    def _advance(self, share_done: float) -> None:
        if self.cancelled:
            raise ImportRefused
        self.share_done = max(self.share_done, share_done)


class ProgressBar(Painted):
    """Some steps of a reading cannot say how far they are, so a spot keeps running along what is left."""

    def __init__(self, job: ImportJob) -> None:
        super().__init__(_paint_bar, job.share_done, 0.0, height=14)
        self._job = job
        run = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1400)
        run.setLoopCount(-1)
        run.valueChanged.connect(self._move_spot)
        run.start()

    def _move_spot(self, place: float) -> None:
        self.set(self._job.share_done, round(place, 2))


def _paint_bar(easel: Easel, box: Box, share_done: float, spot: float) -> None:
    done, spot_width = max(box.h, share_done * box.w), 4 * box.h
    start = min(done, box.w - spot_width)
    easel.box(box, theme.colours.floor, box.h / 2)
    left = box.x + start + spot * (box.w - spot_width - start)
    easel.box(Box(left, box.y, spot_width, box.h), theme.colours.outline, box.h / 2)
    easel.box(Box(box.x, box.y, done, box.h), theme.GOLD, box.h / 2)
