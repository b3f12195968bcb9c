import subprocess
import sys

from tests.processes import ROOT

# Qt asks the system only while the app has not chosen. A Mac answers "text fields and lists".
ON_A_MAC = """
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget
from shlyapa_qt.ui import application
from shlyapa_qt.ui.widgets.button import Button

def as_a_mac(arguments, start=application._started):
    started = start(arguments)
    started.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    return started

application._started = as_a_mac
app, window, field, button = application.application(), QWidget(), QLineEdit(), Button("Guessed", print)
layout = QVBoxLayout(window)
layout.addWidget(field)
layout.addWidget(button)
window.show()
field.setFocus()
QTest.keyClick(field, Qt.Key.Key_Tab)
assert window.focusWidget() is button
"""


def test_tab_reaches_a_button_whatever_the_systems_default():
    subprocess.run([sys.executable, "-c", ON_A_MAC], cwd=ROOT, check=True)
