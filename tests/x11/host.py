"""What a host does at a real desktop, and sees on it."""

import time

from shlyapa_qt.model.games.boxed.offers import CONTROLS
from tests.processes import saved_game, until
from tests.ui.room import WORDS, record
from tests.x11.desktop import LAPTOP, TV

STAGE = SETUP = "Shlyapa"
EXPLAINER = "Shlyapa: the secret screen"


def mid_turn(mode="explain"):
    """All the words are hard, so each lies on a green slip."""
    hat = [{"text": word, "level": "hard"} for word in WORDS]
    return record((mode, 5), (mode, 5), hat=hat, variants=["no_timer"], moves=[{"do": "reveal"}, {"do": "start"}])


def plug_both(desktop, lasting="laptop"):
    desktop.plug("laptop", LAPTOP, lasting=lasting == "laptop")
    desktop.plug("tv", TV, lasting=lasting == "tv")


def wait_for(desktop, stage, private=None, title=EXPLAINER):
    """Until the stage fills the one area and the host's window is in the other. Gives their ids."""

    def placed():
        windows = desktop.windows()
        stages = [id_ for id_, window in windows.items() if window == (STAGE, stage)]
        others = [id_ for id_, (name, area) in windows.items() if private and name == title and private.holds(area)]
        return len(stages) == 1 and len(others) == bool(private) and len(windows) == 1 + len(others) and stages + others

    try:
        return until(placed)
    except AssertionError:
        raise AssertionError(f"The windows stand at {desktop.windows()}") from None


def aimed(desktop, *action):
    """Once what is on the screen has stood for long enough to be meant."""
    time.sleep(CONTROLS.guard.word + 0.1)
    desktop.do(*action)


def space(desktop):
    aimed(desktop, "key", "space")


def resume(desktop, private):
    assert not desktop.shows_word(private)
    space(desktop)
    until(lambda: desktop.shows_word(private))


def vouch(desktop, private):
    """Space shows nothing on a new private screen. Its first answer does."""
    space(desktop)
    assert clock_stands() and not desktop.shows_word(private)
    desktop.do("mousemove", private.x + private.width // 5, private.y + private.height * 72 // 100, "click", 1)


def clock_stands():
    before = saved_game().time_used
    time.sleep(1.1)
    return saved_game().time_used == before
