"""The logic runs against a fake QtMultimedia; the real one plays to a private PulseAudio, where that is installed."""

import os
import shutil
import subprocess
import sys
import tempfile
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal

from shlyapa_qt.ui.sound import NAMES, Sounds

Status = Enum("Status", "Null Loading Ready Error")


@pytest.fixture
def audio(qapp, monkeypatch):
    state = SimpleNamespace(output="laptop", effects=[], played=[])

    class Devices(QObject):
        audioOutputsChanged = Signal()

        def __init__(self, parent):
            super().__init__(parent)
            state.changed = self.audioOutputsChanged

        @staticmethod
        def defaultAudioOutput():
            name = state.output
            return SimpleNamespace(id=lambda: name, isNull=lambda: not name)

    class Effect(QObject):
        statusChanged = Signal()

        def __init__(self, output, parent):
            super().__init__(parent)
            self.output, self.state = output.id(), Status.Null
            state.effects.append(self)

        def setSource(self, url):
            self.path, self.state = Path(url.toLocalFile()), Status.Loading

        def setVolume(self, volume):
            self.volume = volume

        def status(self):
            return self.state

        def isLoaded(self):
            return self.state is Status.Ready

        def play(self):
            state.played.append((self.path.stem, self.output, self.volume))

        def stop(self):
            self.state = Status.Null

    def finish_loading(broken=()):
        for effect in [effect for effect in state.effects if effect.state is Status.Loading]:
            effect.state = Status.Ready if effect.path.is_file() and effect.path.stem not in broken else Status.Error
            effect.statusChanged.emit()

    def switch_to(output):
        state.output = output
        state.changed.emit()
        finish_loading()

    state.finish_loading, state.switch_to = finish_loading, switch_to
    monkeypatch.setitem(
        sys.modules, "PySide6.QtMultimedia", SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    )
    return state


def test_nothing_plays_until_loaded_and_then_everything_does(audio):
    sounds = Sounds()
    sounds.play("coin")
    sounds.load()
    sounds.load()
    sounds.play("coin")
    assert not sounds.available
    audio.finish_loading()
    assert sounds.available
    for name in NAMES:
        sounds.play(name)
    assert audio.played == [(name, "laptop", 1) for name in NAMES]


def test_volume_and_mute(audio):
    sounds = Sounds()
    sounds.set_volume(50)
    sounds.load()
    audio.finish_loading()
    for percent, muted in [(50, False), (50, True), (0, False), (-5, False), (250, False)]:
        sounds.set_muted(muted)
        sounds.set_volume(percent)
        sounds.play("tick")
    assert [volume for *_, volume in audio.played] == [0.25, 1]


def test_it_follows_the_default_output(audio):
    audio.output = ""
    sounds, changes = Sounds(), []
    sounds.available_changed.connect(changes.append)
    sounds.set_volume(50)
    sounds.load()
    for output in ("", "tv", "tv", "", "laptop"):
        audio.switch_to(output)
        sounds.play("buzzer")
    assert audio.played == [("buzzer", output, 0.25) for output in ("tv", "tv", "laptop")]
    assert changes == [True, False, True]
    assert len(audio.effects) == 2 * len(NAMES)


@pytest.mark.parametrize(("broken", "available"), [(["card"], True), (NAMES, False)])
def test_a_broken_file_silences_only_itself(audio, broken, available):
    sounds = Sounds()
    sounds.load()
    audio.finish_loading(broken)
    sounds.play("card")
    sounds.play("die")
    assert (sounds.available, len(audio.played)) == (available, int(available))


def test_without_the_library_the_game_is_silent(qapp, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    sounds = Sounds()
    sounds.load()
    sounds.set_volume(30)
    sounds.play("buzzer")
    assert not sounds.available


def test_a_misspelt_name_is_caught_even_in_silence():
    with pytest.raises(ValueError, match="buzer"):
        Sounds().play("buzer")


PRELUDE = """
import pathlib, subprocess, sys
from PySide6.QtGui import QGuiApplication, QImageReader
from PySide6.QtTest import QTest
from shlyapa_qt.ui.sound import Sounds

def until(condition):
    while not condition():
        QTest.qWait(20)

def pactl(line):
    return subprocess.check_output(["pactl", *line.split()], text=True)

app = QGuiApplication([])
sounds = Sounds()
assert "PySide6.QtMultimedia" not in sys.modules
sounds.load()
assert not sounds.available
assert "libavcodec" not in pathlib.Path("/proc/self/maps").read_text()
assert b"svg" in [bytes(name.data()) for name in QImageReader.supportedImageFormats()], "other plugins still load"
"""


@pytest.fixture
def private_audio():
    """Variables that lead to our own sound server or to none. The folder is short, to fit a socket's name."""
    with tempfile.TemporaryDirectory() as folder:
        yield {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "PULSE_SERVER": f"unix:{folder}/pulse.sock",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/none",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/none",
            "QT_QPA_PLATFORM": "offscreen",
        }


def run_quietly(script, variables):
    command = [sys.executable, "-c", PRELUDE + script]
    result = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a test hide the sound card.")
def test_real_qt_says_nothing_without_a_sound_server(private_audio):
    run_quietly('sounds.play("buzzer"); QTest.qWait(100); assert not sounds.available', private_audio)


@pytest.mark.skipif(not (shutil.which("pulseaudio") and shutil.which("parec")), reason="PulseAudio is not installed.")
def test_real_qt_is_heard_on_each_device_as_it_comes(private_audio, qtbot):
    script = """
def heard(sink):
    pactl(f"set-default-sink {sink}")
    tape = pathlib.Path.home() / sink
    record = ["parec", "--latency-msec=20", "-d", f"{sink}.monitor"]
    with tape.open("wb") as file, subprocess.Popen(record, stdout=file) as recorder:
        until(lambda: sounds.play("tick") or QTest.qWait(200) or any(tape.read_bytes()))
        recorder.terminate()

modules = []
for sink in ("laptop", "tv"):
    modules.append(pactl(f"load-module module-null-sink sink_name={sink} norewinds=1"))
    heard(sink)
    assert sounds.available
sounds.play("podium")
for module in reversed(modules):
    pactl(f"unload-module {module}")
until(lambda: not sounds.available)
sounds.play("buzzer")
pactl("load-module module-null-sink sink_name=again norewinds=1")
heard("again")
sounds.play("podium")
"""
    socket = Path(private_audio["HOME"], "pulse.sock")
    command = ["pulseaudio", "-n", "--exit-idle-time=60", "--realtime=no", "--high-priority=no", "--disable-shm"]
    command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    with subprocess.Popen(command, env=private_audio, stderr=subprocess.DEVNULL) as server:
        try:
            qtbot.waitUntil(socket.exists, timeout=30_000)
            run_quietly(script, private_audio)
        finally:
            server.terminate()
