"""Saves the final scores and the drawings as soon as it opens, and then offers to copy them or show the file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.exhibits import Exhibit, exhibits_of
from shlyapa_qt.model.public.tally import Total
from shlyapa_qt.model.terms import Act
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.folders import pictures_folder
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import files
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.export import poster
from shlyapa_qt.ui.export.drawings import DrawingsSaver
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, complaint, hint, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.painted import Painted


class PictureDialog(Dialog):
    designed_width = 920

    def __init__(
        self,
        context: Context,
        game: Game,
        exhibits: Sequence[Exhibit] | None = None,
        totals: Sequence[Total] = (),
        shown: Act = Act.PODIUM,
    ) -> None:
        """Without `exhibits`, the drawings are the game's own. With `totals`, the evening has a picture too."""
        super().__init__(context)
        self._game, self._totals = game, totals
        self._subject = Act.TOTAL if shown == Act.TOTAL else Act.PODIUM
        self._paths: dict[Act, Path] = {}
        self._exhibits = exhibits_of(game) if exhibits is None else exhibits
        self._drawings: DrawingsSaver | None = None
        self._progress: Painted | None = None
        self._save(poster.WIDE)
        if self._exhibits:
            self._save_drawings(pictures_folder())

    def title(self) -> str:
        if self._drawings and self._path:
            if self._drawings.busy:
                return tr("Saving the drawings…")
            return tr("The drawings are not saved yet") if self._drawings.error else tr("The pictures are saved")
        if self._totals and self._path:
            return tr("The pictures are saved")
        return tr("The picture is saved") if self._path else tr("The picture is not saved yet")

    def body(self) -> Sequence[Item]:
        shapes = {poster.WIDE: tr("Wide"), poster.TALL: tr("For a phone")}
        subjects = {Act.PODIUM: tr("This game"), Act.TOTAL: captions.act_name(Act.TOTAL)}
        path = hint(str(self._path)) if self._path else None
        drawings = self._drawings
        self._progress = Painted(_progress, drawings.saved, drawings.count, height=40) if drawings else None
        return (
            Painted(_preview, self._image, height=300 if drawings else 380),
            row(
                choices(subjects, self._subject, self._show) if self._totals else None,
                choices(shapes, self._size, self._save),
                gap=28,
            ),
            path,
            self._progress,
            (complaint(drawings.error) or hint(str(drawings.folder))) if drawings else None,
        )

    def buttons(self) -> Sequence[Item]:
        elsewhere = partial(files.ask_to_save, self, tr("Save the picture"), f"{tr('Shlyapa')}.png", self._save_as)
        return (
            Button(tr("Copy"), self._copy, icon="copy", height=54),
            Button(tr("Show the file"), partial(self.show_file, self._path), icon="folder-open", height=54)
            if self._path
            else None,
            Button(tr("Save elsewhere"), elsewhere, icon="file-down", height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )

    @property
    def _image(self) -> QImage:
        return self._images[self._subject]

    @property
    def _path(self) -> Path | None:
        return self._paths.get(self._subject)

    def _show(self, subject: Act) -> None:
        self._subject, self.news = subject, ""
        self.refresh()

    def _save(self, size: tuple[int, int]) -> None:
        def save() -> None:
            for subject, image in self._images.items():
                name = captions.act_name(subject).lower() if subject == Act.TOTAL else ""
                self._paths[subject] = poster.save_in(pictures_folder(), image, self._game.day, name)

        self._size, self._images = size, {Act.PODIUM: poster.poster(self._game, size)}
        if self._totals:
            self._images[Act.TOTAL] = poster.evening_poster(self._totals, self._game.day, size)
        self._paths.clear()
        self.attempt(save)

    def _save_as(self, path: Path) -> None:
        def save() -> None:
            poster.write_png(self._image, path)
            self._paths[self._subject] = path

        if self.attempt(save) and self._exhibits:
            self._save_drawings(path.parent)

    def _save_drawings(self, beside: Path) -> None:
        if not (self._drawings and self._drawings.busy and self._drawings.folder.parent == beside):
            self._drawings = DrawingsSaver(self.evening, self._exhibits, beside)
            self._drawings.advanced.connect(self._show_progress)
            self.refresh()

    def _show_progress(self) -> None:
        """Only the bar changes meanwhile, so that no button is rebuilt under the pointer."""
        if self._drawings and self._drawings.busy and self._progress:
            self._progress.set(self._drawings.saved, self._drawings.count)
        else:
            self.refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setImage(self._image)
        self.news = tr("Copied. Paste it into a chat.")
        self.refresh()


def _progress(easel: Easel, box: Box, saved: int, count: int) -> None:
    colours, bar = theme.colours, Box(330, box.h / 2 - 6, box.w - 330, 12)
    text = tr("Drawings saved: {n} of {all}", n=saved, all=count)
    easel.text(box._replace(w=320), text, 19, colours.text, "strong", LEFT)
    easel.box(bar, colours.raised, 6)
    easel.box(bar._replace(w=bar.w * saved / count), theme.GOLD, 6)


def _preview(easel: Easel, box: Box, image: QImage) -> None:
    place = around(*box.centre, box.h * image.width() / image.height(), box.h)
    pixels = round(box.h * easel.painter.deviceTransform().m22())
    easel.painter.drawImage(place.rect, image.scaledToHeight(pixels, Qt.TransformationMode.SmoothTransformation))
