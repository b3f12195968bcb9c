"""What a press is taken to have been aimed at, by how long ago its control changed and who changed it."""

import pytest

from shlyapa_qt.model.description.controls import Guard
from shlyapa_qt.model.presses.aim import BY_THE_CLOCK, Change, Meaning, Named, aimed_at
from shlyapa_qt.model.public.offer import Press, Target
from shlyapa_qt.model.terms import Intent

GUARD = Guard(step=0.7, word=1.2, lag=2.5, clock=1.0)
ME, OTHER = "laptop", "phone"


def press(intent, word=None):
    return Press(intent, Target("game", 0, word))


FIRST, SECOND = press(Intent.GUESS, 1), press(Intent.GUESS, 2)
REVEAL, START, CONFIRM, UNDO = map(press, (Intent.REVEAL, Intent.START, Intent.CONFIRM, Intent.UNDO))
LOOK = press(Intent.LOOK_AWAY, 1)


@pytest.mark.parametrize(
    ("before", "now_means", "changer", "cause", "ago", "meant"),
    [
        # A new step.
        (REVEAL, START, ME, Intent.REVEAL, 0.6, None),
        (REVEAL, START, ME, Intent.REVEAL, 0.8, START),
        (REVEAL, START, None, None, 0.6, None),
        (REVEAL, START, None, None, 0.8, START),
        (REVEAL, START, OTHER, Intent.REVEAL, 2.4, None),
        (REVEAL, START, OTHER, Intent.REVEAL, 2.6, START),
        (None, START, ME, Intent.REVEAL, 0.6, None),
        # A new word.
        (FIRST, SECOND, ME, Intent.GUESS, 1.1, FIRST),
        (FIRST, SECOND, ME, Intent.GUESS, 1.3, SECOND),
        (FIRST, SECOND, OTHER, Intent.GUESS, 2.4, FIRST),
        (FIRST, SECOND, OTHER, Intent.GUESS, 2.6, SECOND),
        # The control has gone, or become another.
        (FIRST, None, ME, Intent.GUESS, 1.1, FIRST),
        (FIRST, None, ME, Intent.GUESS, 1.3, None),
        (FIRST, CONFIRM, BY_THE_CLOCK, None, 0.9, FIRST),
        (FIRST, CONFIRM, BY_THE_CLOCK, None, 1.1, CONFIRM),
        (FIRST, LOOK, ME, Intent.PAUSE, 0.6, None),
        (FIRST, LOOK, OTHER, Intent.PAUSE, 0.6, FIRST),
        # Undo.
        (None, UNDO, ME, Intent.GUESS, 0, UNDO),
        (None, UNDO, OTHER, Intent.GUESS, 0, UNDO),
        (None, UNDO, ME, Intent.UNDO, 0.6, None),
        (None, UNDO, OTHER, Intent.UNDO, 2.4, None),
        (SECOND, FIRST, ME, Intent.UNDO, 0, FIRST),
        (SECOND, FIRST, OTHER, Intent.UNDO, 0, SECOND),
    ],
)
def test_a_control_goes_on_meaning_what_it_meant(before, now_means, changer, cause, ago, meant):
    assert aimed_at(Meaning(now_means, before, Change(0, changer, cause)), ME, ago, GUARD, Named()) == meant


def test_a_control_that_takes_the_place_of_nothing_is_live_at_once():
    assert aimed_at(Meaning(START, None, Change(0, OTHER), guarded=False), ME, 0, GUARD, Named()) == START


@pytest.mark.parametrize(("named", "meant"), [(Named(1, 1.0), FIRST), (Named(0, 1.0), SECOND)])
def test_each_name_that_shares_a_word_holds_that_word_for_longer(named, meant):
    assert aimed_at(Meaning(SECOND, FIRST, Change(0, ME, Intent.GUESS)), ME, 2.0, GUARD, named) == meant
