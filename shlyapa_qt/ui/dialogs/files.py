"""The system's file dialogs. They are opened, never executed: `exec` would stop the event loop's tasks."""

import itertools
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.icons import as_icon

_ICONS = {
    "backButton": "arrow-left",
    "forwardButton": "arrow-right",
    "toParentButton": "arrow-up",
    "newFolderButton": "folder-plus",
}


def ask_to_open(parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, kinds, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _open(dialog)


def ask_to_save(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    suffix = Path(name).suffix
    dialog = _dialog(parent, title, f"{suffix[1:].upper()} (*{suffix})", chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    stem = "".join("-" if letter in '\\/:*?"<>|' else letter for letter in name.removesuffix(suffix))
    names = (f"{stem} ({n}){suffix}" if n > 1 else stem + suffix for n in itertools.count(1))
    dialog.selectFile(next(name for name in names if not dialog.directory().exists(name)))
    _open(dialog)


def show_folder_of(path: Path) -> bool:
    return QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog


def _open(dialog: QFileDialog) -> None:
    dialog.open()
    # A native dialog has no widgets, and follows the system.
    if buttons := {button.objectName(): button for button in dialog.findChildren(QToolButton)}:
        _fit_to_interface(dialog, buttons)


def _fit_to_interface(dialog: QFileDialog, buttons: dict[str, QToolButton]) -> None:
    # Qt's Russian catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    # Qt writes the types, sizes and dates of the detailed view in the system's language.
    dialog.setViewMode(QFileDialog.ViewMode.List)
    for name, button in buttons.items():
        if name in _ICONS:
            button.setIcon(as_icon(_ICONS[name], theme.colours.text))  # Qt's arrows are black on any ground.
        elif name in ("listModeButton", "detailModeButton"):
            button.hide()
