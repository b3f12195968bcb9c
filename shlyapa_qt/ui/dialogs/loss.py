"""Something that was saved, or should have been, is gone."""

from shlyapa_qt.model.saving.library import Loss
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.questions import Message


class LossDialog(Message):
    """It comes again at every start until the host has closed it."""

    designed_width = 900

    def __init__(self, context: Context, loss: Loss) -> None:
        super().__init__(context, loss.title, loss.words)
        self._loss = loss

    def dismiss(self) -> None:
        super().dismiss()
        self._loss.acknowledge()
