"""Plays on one device, with a `QAudioSink` for each sound; the system mixes them.

Not QSoundEffect: in Qt 6.12 it may destroy a socket notifier on the audio thread, and the event loop then spins for
ever. Here the audio thread only empties a buffer that was filled beforehand, and the rest stays on the main thread.
"""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QBuffer, QByteArray, QObject, QTimer, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink

from shlyapa_qt.resources import resource
from shlyapa_qt.ui.sound_samples import FILE_FORMAT, SAMPLE_TYPES, Format, read_samples

_log = logging.getLogger(__name__)

MOST_VOICES = 16
_SWEEP_MS = 500
_MOST_SWEEPS = 20  # Far longer than any sound: the device has stalled.


@dataclass(eq=False)
class _Voice:
    sink: QAudioSink
    sweeps: int = 0
    spent: bool = False


class Speaker(QObject):
    ready_changed = Signal()

    def __init__(self, device: QAudioDevice, names: Iterable[str], parent: QObject) -> None:
        super().__init__(parent)
        self.ready = False
        self._device, self._names = device, tuple(names)
        self._gain = 1.0
        self._voices: list[_Voice] = []
        self._sweeper = QTimer(self, interval=_SWEEP_MS)
        self._sweeper.timeout.connect(self._sweep)
        # A file at a time, so that the window stays alive if they have to be converted.
        self._reader = QTimer(self, interval=0)
        self._reader.timeout.connect(self._read_next)
        own = device.preferredFormat()
        self._preferred = Format(own.sampleRate(), own.channelCount(), own.sampleFormat().name)
        nearest_first = map(Format._make, product(*zip(FILE_FORMAT, self._preferred, strict=True)))
        self._read_as(next((it for it in nearest_first if device.isFormatSupported(_for_qt(it))), self._preferred))

    def play(self, name: str) -> None:
        """A sound that is not read yet is dropped: later it would be out of step with the picture."""
        if (samples := self._samples.get(name)) is None:
            return
        if len(self._voices) == MOST_VOICES:
            self._end(self._voices[0])
        sink = QAudioSink(self._device, _for_qt(self._format), self)
        source = QBuffer(sink)
        source.setData(samples)
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        # Room for the whole sound, so that a busy window cannot make it stutter.
        sink.setBufferSize(samples.size())
        sink.setVolume(self._gain)
        sink.start(source)
        self._voices.append(_Voice(sink))
        if not self._sweeper.isActive():
            self._sweeper.start()
        if sink.error().name == "OpenError" and self._format != self._preferred:
            _log.info("The sound device refused %s, which it claims to take.", self._format)
            self._read_as(self._preferred)

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        for voice in self._voices:
            voice.sink.setVolume(gain)

    def close(self) -> None:
        self._reader.stop()
        while self._voices:
            self._end(self._voices[0])
        self.deleteLater()

    def _read_as(self, wanted: Format) -> None:
        self._format = wanted
        self._samples: dict[str, QByteArray] = {}
        self._unread = list(self._names) if wanted.sample in SAMPLE_TYPES and wanted.rate and wanted.channels else []
        self._reader.start()

    def _read_next(self) -> None:
        if not self._unread:
            self._reader.stop()
            self.ready = bool(self._samples)
            self.ready_changed.emit()
            return
        name = self._unread.pop()
        try:
            self._samples[name] = QByteArray(read_samples(resource("sounds", f"{name}.wav"), self._format))
        except (OSError, ValueError) as error:
            _log.info("A sound is missing: %s", error)

    def _sweep(self) -> None:
        """An idle sink's last samples are still on their way to the speakers, so it stays for one more sweep."""
        for voice in list(self._voices):
            voice.sweeps += 1
            if voice.spent or voice.sweeps > _MOST_SWEEPS:
                self._end(voice)
            else:
                voice.spent = voice.sink.state().name != "ActiveState"

    def _end(self, voice: _Voice) -> None:
        self._voices.remove(voice)
        voice.sink.reset()  # Unlike `stop`, it does not wait for the device to play the rest.
        voice.sink.deleteLater()
        if not self._voices:
            self._sweeper.stop()


def _for_qt(wanted: Format) -> QAudioFormat:
    result = QAudioFormat()
    result.setSampleRate(wanted.rate)
    result.setChannelCount(wanted.channels)
    result.setSampleFormat(QAudioFormat.SampleFormat[wanted.sample])
    return result
