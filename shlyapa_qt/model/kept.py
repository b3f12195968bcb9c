"""Small dataclasses that are remembered between evenings."""

from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.model.keeper import Keeper

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")


class Kept(QObject, Generic[T]):
    """A frozen dataclass of JSON values. `update` saves it and tells the windows."""

    changed = Signal()

    def __init__(self, keeper: Keeper, name: str, default: T) -> None:
        super().__init__()
        self._keeper, self._name = keeper, name
        stored = keeper.preferences.get(name)
        self._stored = stored if isinstance(stored, dict) else {}
        known = {
            field.name: self._stored[field.name]
            for field in fields(default)
            if type(self._stored.get(field.name)) is type(getattr(default, field.name))
        }
        self.value = replace(default, **known)

    def update(self, **changes: Any) -> None:
        value = replace(self.value, **changes)
        if value != self.value:
            self.value = value
            # Fields of a newer release are written back as they were.
            self._keeper.preferences.put(self._name, {**self._stored, **asdict(value)})
            self._keeper.commit()
            self.changed.emit()
