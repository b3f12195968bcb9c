"""Holding a browser's picture against the stage's own."""

from PySide6.QtGui import QColorSpace, QImage

from shlyapa_qt.demo.script import Script
from tests.processes import until

FULL_HD = (1920, 1080)


def plain(image):
    """Only the pixels: WebKit also names a colour space."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    image.setColorSpace(QColorSpace())
    return image


def cabled_picture(home):
    return home.call(lambda: plain(home.app.stage.grab().toImage()))


def matches_each_demo_scene(home, picture):
    """`picture` gives what a browser of 1920×1080 shows beside the cabled TV. Returns the scenes' names."""
    beats, scenes = home.call(lambda: Script(home.room.evening).beats()), []
    while beat := home.call(next, beats, None):
        home.host.wait(beat.skip)
        if beat.scene and beat.scene not in scenes:
            scenes.append(beat.scene)
            until(lambda: picture() == cabled_picture(home))
    return scenes
