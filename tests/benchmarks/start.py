"""From the start of a process to its first frame, beside a bare window."""

import subprocess
import sys
import time
from statistics import median

RUNS = 31

_PROBE = """
import os, time
from PySide6.QtCore import QEvent, QObject

class Probe(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Expose and window.isExposed():
            window.event(event)
            print(time.time(), open("/proc/self/statm").read().split()[1], flush=True)
            os._exit(0)
        return False

def show_event(self, event):
    self.windowHandle().installEventFilter(Probe(self))
"""
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    showEvent = show_event
qt = QApplication([])
window = Bare()
window.show()
qt.exec()
"""
APP = """
from shlyapa_qt.cli import main
from shlyapa_qt.ui.window import Window
Window.showEvent = show_event
main([])
"""


def first_frame(program):
    """Milliseconds, and resident pages."""
    started = time.time()
    painted, pages = subprocess.check_output([sys.executable, "-c", _PROBE + program], text=True).split()
    return 1000 * (float(painted) - started), int(pages)


def start_up():
    first_frame(APP)  # Python compiles the modules once.
    runs = [(first_frame(BARE)[0], first_frame(APP)[0]) for _ in range(RUNS)]
    bare, app = map(median, zip(*runs, strict=True))
    return f"{app:.0f} ms against {bare:.0f} ms for a bare window: {app / bare:.2f}×"
