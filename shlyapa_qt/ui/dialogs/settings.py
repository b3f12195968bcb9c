"""How the app looks and sounds."""

from collections.abc import Sequence

from shlyapa_qt.i18n import INTERFACE_LANGUAGES, language, tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.widgets.basics import Item, Line, column, hint, row
from shlyapa_qt.ui.widgets.controls import Switch, choices, stepper


class SettingsDialog(Dialog):
    designed_width = 820

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.settings.changed, context.sounds.available_changed)

    def title(self) -> str:
        return tr("Settings")

    def body(self) -> Sequence[Item]:
        settings, update = self.evening.settings.value, self.evening.settings.update
        silent = (
            ""
            if self.context.sounds.available or self.context.sounds.elsewhere
            else tr("No speakers were found. You will see on screen when time is up.")
        )
        return (
            row(
                (Line("Язык · Language", 19, face="strong"), 1),
                choices(INTERFACE_LANGUAGES, language(), lambda code: update(language=code)),
            ),
            Switch(
                tr("Light theme"),
                tr("For a pale projector or a bright room."),
                settings.light,
                lambda on: update(light=on),
            ),
            Switch(
                tr("Motion"),
                tr("Cards flip, the die tumbles and points fly."),
                settings.motion,
                lambda on: update(motion=on),
            ),
            Switch(tr("Sound"), silent, not settings.muted, lambda on: update(muted=not on)),
            self._per_cent("volume", tr("Volume"), "", range(10, 101, 10)),
            self._per_cent(
                "word_size",
                tr("Size of the secret word"),
                tr("Smaller is harder to read from the sofa."),
                range(20, 101, 20),
            ),
            self._per_cent(
                "margin", tr("Margin on the TV"), tr("If the TV cuts off the edges of the picture."), range(0, 11, 2)
            ),
        )

    def _per_cent(self, field: str, name: str, note: str, values: range) -> Item:
        def change(value: int) -> None:
            self.evening.settings.update(**{field: value})
            if field == "volume":
                self.context.sounds.play("coin")

        value = getattr(self.evening.settings.value, field)
        words = column(Line(name, 19, face="strong"), hint(note) if note else None, gap=0)
        return row((words, 1), stepper(name, f"{value}%", value, values, change))
