"""Real windows on two and three real outputs, which are mirrored, extended, re-ordered and pulled."""

from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.processes import outcome, saved_moves, until
from tests.x11.desktop import LAPTOP, TV
from tests.x11.host import SETUP, clock_stands, mid_turn, resume, space, vouch, wait_for
from tests.x11.outputs import THIRD, Outputs


@pytest.fixture
def desktop(tmp_path):
    with closing(Outputs(tmp_path)) as outputs:
        yield outputs


@contextmanager
def no_word_on(desktop, *areas):
    with ExitStack() as cameras:
        films = [cameras.enter_context(desktop.filming(area)) for area in areas]
        yield
    assert all(len(film) > 20 and not any(film) for film in films)
    assert saved_moves() == ["reveal", "start"]


def word_on_the_laptop(desktop, launch, screens):
    desktop.connect(screens)
    launch(record=mid_turn())
    wait_for(desktop, TV, LAPTOP)
    resume(desktop, LAPTOP)


def after_the_change(desktop, stage, private=None):
    until(clock_stands)
    return wait_for(desktop, stage, private)


@pytest.mark.parametrize("screens", [2, 3])
def test_making_the_tv_primary_changes_no_role(desktop, launch, screens):
    word_on_the_laptop(desktop, launch, screens)
    with no_word_on(desktop, TV, THIRD):
        desktop.change("DUMMY1", "--primary")
        after_the_change(desktop, TV, LAPTOP)
        resume(desktop, LAPTOP)


def test_the_roles_follow_the_screens_when_they_change_places(desktop, launch):
    word_on_the_laptop(desktop, launch, 2)
    desktop.do("key", "Escape")
    until(lambda: not desktop.shows_word(LAPTOP))
    tv, laptop = TV._replace(x=0), LAPTOP._replace(x=TV.width)
    with no_word_on(desktop, tv):
        desktop.change("DUMMY1", "--left-of", "DUMMY0", "--primary")
        after_the_change(desktop, tv, laptop)
        resume(desktop, laptop)


def test_when_the_lid_closes_beside_two_screens_the_word_waits_for_an_answer(desktop, launch):
    word_on_the_laptop(desktop, launch, 3)
    desktop.do("key", "Escape")
    until(lambda: not desktop.shows_word(LAPTOP))
    desktop.change("DUMMY0", "--off", "--output", "DUMMY1", "--primary")
    tv, third = desktop.places()["DUMMY1"], desktop.places()["DUMMY2"]
    with no_word_on(desktop, tv):
        after_the_change(desktop, tv, third)
        vouch(desktop, third)
        resume(desktop, third)
    desktop.do("key", "Escape")
    until(lambda: not desktop.shows_word(third))
    with no_word_on(desktop, TV, THIRD):
        desktop.switch_on("DUMMY0", "DUMMY1", "DUMMY2")
        after_the_change(desktop, TV, LAPTOP)
        vouch(desktop, LAPTOP)
        resume(desktop, LAPTOP)


def test_with_three_screens_two_swaps_bring_the_stage_back_to_the_tv(desktop, launch):
    word_on_the_laptop(desktop, launch, 3)
    with no_word_on(desktop, TV, THIRD):
        desktop.do("key", "F10")
        after_the_change(desktop, LAPTOP, TV)
        space(desktop)
        desktop.do("key", "F10")
        wait_for(desktop, TV, LAPTOP)
        vouch(desktop, LAPTOP)
        resume(desktop, LAPTOP)


def test_a_third_screen_stands_in_for_a_pulled_tv_until_it_is_back(desktop, launch):
    word_on_the_laptop(desktop, launch, 3)
    with no_word_on(desktop, TV, THIRD):
        desktop.change("DUMMY1", "--off")
        after_the_change(desktop, THIRD, LAPTOP)
        resume(desktop, LAPTOP)
        desktop.switch_on("DUMMY1")
        after_the_change(desktop, TV, LAPTOP)
        resume(desktop, LAPTOP)


def test_a_mirrored_laptop_is_not_private_even_beside_a_third_screen(desktop, launch):
    word_on_the_laptop(desktop, launch, 3)
    desktop.change("DUMMY1", "--same-as", "DUMMY0")
    after_the_change(desktop, TV._replace(x=0), THIRD)
    with no_word_on(desktop, TV._replace(x=0)):
        vouch(desktop, THIRD)
        resume(desktop, THIRD)


def test_one_button_ends_the_mirror_and_quitting_puts_it_back(desktop, launch):
    desktop.connect(2)
    desktop.change("DUMMY1", "--same-as", "DUMMY0")
    mirrored = desktop.places()
    app = launch()
    [(setup, _)] = until(desktop.windows).items()
    until(lambda: desktop.do("getwindowfocus").strip() == setup)
    desktop.do("key", "A", "Return", "B", "Return")
    desktop.do("mousemove", TV.width - 596, TV.height - 50, "click", 1)  # The window fills the larger screen.
    until(lambda: desktop.places()["DUMMY1"].x == LAPTOP.width)
    tv = desktop.places()["DUMMY1"]
    wait_for(desktop, tv, LAPTOP, SETUP)
    desktop.do("key", "ctrl+Return")
    wait_for(desktop, tv, LAPTOP)
    space(desktop)
    space(desktop)
    until(lambda: saved_moves()[-1:] == ["start"])
    app.terminate()
    assert outcome(app) == (0, "", "")
    assert desktop.places() == mirrored
