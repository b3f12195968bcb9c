"""The benchmarks by name. Each is imported only when it runs, so that none weighs on another's memory."""

import gc
import os
import time
from importlib import import_module

ROWS = {
    "start": ("start", "start_up"),
    "memory": ("memory", "memory"),
    "canvas": ("turns", "canvas"),
    "guess": ("turns", "guess"),
    "frames": ("frames", "frames"),
    "gallery": ("gallery", "gallery"),
    "buzzer": ("clock", "buzzer"),
    "cpu": ("clock", "cpu"),
    "tv": ("tv", "on_loopback"),
    "tv-slow": ("tv", "on_a_slow_link"),
    "tv-canvas": ("tv", "canvas"),
    "tv-guess": ("tv", "guess"),
    "phones": ("phones", "report"),
    "phones-http": ("phones", "report_over_http"),
}


def report(name):
    """A collection of garbage seldom falls inside a measured moment, so the longest is told apart."""
    module, function = ROWS[name]
    started, marks = time.monotonic(), []
    # The collector is off only where the app's loop calls it by hand.
    gc.callbacks.append(lambda *_: gc.isenabled() or marks.append(time.thread_time()))
    print(f"{name}:", getattr(import_module(f"tests.benchmarks.{module}"), function)())
    pauses = [1000 * (end - start) for start, end in zip(marks[::2], marks[1::2], strict=True)]
    garbage = f"{len(pauses)} garbage collections, the longest {max(pauses):.1f} ms; " if pauses else ""
    print(f"    ({garbage}took {time.monotonic() - started:.0f} s at a load of {os.getloadavg()[0]:.1f})")
