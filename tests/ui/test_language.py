"""Russian and English, and changing language or theme in mid-game."""

import importlib
import pkgutil
import re

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from shlyapa_qt.storage.folders import data_folder
from shlyapa_qt.ui import dialogs
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.paint import theme
from tests.ui.reading import words_in
from tests.ui.room import NAMES, Key
from tests.ui.walk import russian_record, walk

pytestmark = pytest.mark.usefixtures("unpainted_stage")

# Keys, formats and the like, which a Russian text writes in Latin letters too.
UNTRANSLATED = re.compile(
    r"\b(Ctrl|Shift|Enter|Esc|PageUp|PageDown|F\d+|[CDHZ]|Win\+P|PDF|CSV|JSON|Excel|Word|Wi-Fi|VPN|AirPlay|Miracast|HDMI|RU|EN|English)\b"
    r"|Язык · Language|--one-screen|https://\S*|\[(simple|hard|phrase)\]|Pictures|\.png"
)


def everything_said(room):
    windows = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
    texts = [text for window in windows for text in (window.windowTitle(), words_in(window))]
    for widget in QApplication.allWidgets():
        if widget.isVisible():
            texts += widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()
    return "\n".join(texts).replace(str(data_folder()), "")


def english_in(room):
    return {line for line in everything_said(room).split("\n") if re.search("[A-Za-z]", UNTRANSLATED.sub("", line))}


def kinds_of(dialog):
    return {kind for child in dialog.__subclasses__() for kind in (child, *kinds_of(child))}


@pytest.mark.parametrize("one_screen", [False, True])
def test_no_english_shows_in_any_russian_scene_or_dialog(enter, qtbot, one_screen):
    room, met, english = enter(language="ru", one_screen=one_screen), set(), set()
    for _ in walk(room, qtbot):
        met.add(type(room.overlay.top))
        english |= english_in(room)
    assert english == set()
    for module in pkgutil.iter_modules(dialogs.__path__):
        importlib.import_module(f"{dialogs.__name__}.{module.name}")
    unmet = {kind.__name__ for kind in kinds_of(Dialog) - met if not kind.__name__.startswith("_")}
    assert unmet == (set() if one_screen else {"ReviewDialog", "WhereDialog"})


def test_the_language_follows_the_system_until_one_is_chosen(enter, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru_RU")
    room = enter(language=None)
    room.clicks("Настройки", "English")
    room.restart()
    assert room.offers("Start the game")


def test_a_change_of_language_keeps_the_set_up_and_the_chosen_words(room):
    room.seat()
    room.type("Da", enter=False)
    room.clicks("Themes and levels", "None", "For children", "Done")
    mix = room.plan.mix
    room.clicks("Settings", "Русский", "Светлая тема", "Готово")
    assert [field.text() for field in room.within_reach(QLineEdit)] == ["Da"]
    assert room.plan.mix == mix
    room.type("n")
    room.click("Начать игру")
    assert list(room.scores) == [*NAMES, "Dan"]


def test_a_change_of_language_and_theme_loses_nothing_in_any_scene(any_room):
    room = any_room

    def standing():
        return room.broadcast.game, room.broadcast.seconds, room.session.sketch.strokes, room.broadcast.offers

    def there_and_back():
        before, seen = standing(), room.seen
        room.clicks("Menu", "Settings", "Русский", "Светлая тема", "Готово", "Закрыть")
        assert theme.colours is theme.LIGHT
        assert english_in(room) == set()
        room.clicks("Меню", "Настройки", "English", "Light theme", "Done", "Close")
        assert (standing(), sorted(room.seen.split("\n"))) == (before, sorted(seen.split("\n")))

    room.open(russian_record(("draw", 2)))
    there_and_back()
    room.clicks("Reveal a card", "Roll the die")
    there_and_back()
    room.begin()
    room.drag(room.app.stage.canvas, (0.2, 0.2), (0.8, 0.8))
    room.wait(3)
    room.key(Key.Key_Escape)
    there_and_back()
    room.clicks("Continue", "Борис")
    room.read_word()
    room.drag(room.app.stage.canvas, (0.8, 0.2), (0.2, 0.8))
    room.wait(62)
    assert room.broadcast.status.late_guess
    there_and_back()
    room.click("Not guessed")
    room.wait(2)
    there_and_back()
    room.click("Confirm")
    there_and_back()
