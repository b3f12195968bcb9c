"""Double and late presses, through the laptop's real controls. Those that involve a phone are in `tests/phones`."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from shlyapa_qt.ui.controls.action_bar import ActionBar
from tests.ui.room import CTRL, TEAMS, WORDS, Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def hurry(room, *cards, **fields):
    """A turn that has run for a while, with nobody taking aim from now on."""
    room.begin(record(*cards or [("explain", 3)] * 2, **fields))
    room.wait(3)
    room.hasty = True
    return room


def guessers(room):
    return [slip.by for slip in room.turn.slips if slip.fate == "guessed"]


@pytest.mark.parametrize("mode", ["explain", "draw", "show"])
@pytest.mark.parametrize("words", [1, 3])
@pytest.mark.parametrize("by_key", [True, False])
def test_the_same_name_twice_is_one_guess_and_another_shares_it(any_room, mode, words, by_key):
    room = hurry(any_room, (mode, words))
    for name, key, pause in (("Boris", Key.Key_2, 0.25), ("Boris", Key.Key_2, 0.75), ("Gleb", Key.Key_4, 0)):
        if by_key:
            room.key(key)
        else:
            room.click(name)
        room.wait(pause)
    assert guessers(room) == [("Boris", "Gleb")]


def test_a_violation_just_after_a_guess_reaches_the_guessed_word(any_room):
    room = hurry(any_room)
    room.click("Vera")
    room.wait(1)
    room.click("Violation")
    assert [slip.violation for slip in room.turn.slips] == [True, False]


def test_a_name_just_after_a_replacement_is_refused_with_the_reason(any_room):
    room = hurry(any_room)
    room.click("Replace the word")
    room.wait(1)
    room.key(Key.Key_3)
    assert guessers(room) == []
    assert "That press was for a word that has just been replaced." in room.seen


@pytest.mark.parametrize("teams", [False, True])
def test_whoever_is_slow_at_the_buzzer_can_still_answer(any_room, teams):
    room = hurry(any_room, **{"teams": TEAMS, "variants": ["steal"]} if teams else {})
    room.wait(90)
    assert "Was it guessed before the buzzer?" in room.stage
    assert not any(map(room.offers, ("Confirm", "No steal", "Stolen: the answer is right")))
    room.click("Guessed" if teams else "Vera")
    assert (room.moves[-2:], room.turn.guessed) == (["time_up", "guess"], 1)


@pytest.mark.parametrize("mode", ["explain", "draw"])
def test_the_last_word_stays_in_view_and_one_press_gives_it_to_the_right_player(any_room, mode):
    room = hurry(any_room, (mode, 3))
    room.click("Boris")
    room.hasty = False
    room.read_word()
    room.wait(10)
    assert WORDS[0] in room.seen
    room.click("Give the last word to: Vera")
    assert (guessers(room), room.scene, room.broadcast.status.paused) == ([("Vera",)], "playing", None)
    room.clicks("Together", "Give the last word to: Gleb")
    assert room.scores == {"Anna": 0, "Boris": 0, "Vera": 1, "Gleb": 1}


def test_undo_takes_the_strokes_first_and_then_the_guess_but_does_not_run_on(room):
    hurry(room, ("draw", 3)).click("Vera")
    room.drag(room.app.explainer.content.play.canvas, (0.2, 0.2), (0.6, 0.6))
    for _ in range(2):
        room.key(Key.Key_Z, CTRL)
        room.wait(0.2)
    assert (room.session.sketch.strokes, guessers(room)) == ((), [("Vera",)])
    room.wait(0.6)
    room.key(Key.Key_Z, CTRL)
    assert (room.moves[-1], guessers(room)) == ("undo", [])


@pytest.mark.parametrize(("answer", "points"), [(Key.Key_PageDown, 0), (Key.Key_3, 1)])
def test_a_point_without_an_owner_is_asked_about_before_the_turn_is_confirmed(any_room, answer, points):
    room = hurry(any_room, ("explain", 1), ("explain", 1))
    for pause in (2, 0.3, 1):
        room.key(Key.Key_PageDown)
        room.wait(pause)
    assert room.scene == "review" and "who guessed?" in room.stage and "who guessed?" in room.seen
    room.key(answer)
    if points:
        room.space()
    assert (room.scene, room.scores["Vera"]) == ("ready", points)


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_PageUp, Key.Key_Space])
@pytest.mark.parametrize("pause", [0.1, 1.5, 3.4])
def test_on_one_screen_every_way_to_the_word_goes_through_the_look_away(enter, key, pause):
    room = hurry(enter(one_screen=True))
    room.key(Key.Key_3)
    room.wait(pause)
    for _ in range(2):
        room.key(key, up=False)
        room.wait(0.2)
    assert room.secret is None
    room.wait(6)  # The applause, and the guard after it.
    assert "Look away!" in room.stage
    room.key(key, up=False)
    assert room.secret == WORDS[1]


def test_a_word_that_slipped_out_does_not_look_like_a_violation(room):
    hurry(room)
    said, violation = (room.find(name) for name in ("Word slipped out", "Violation"))
    corners = [button.grab().toImage().pixelColor(12, button.height() // 2) for button in (said, violation)]
    assert said.accessibleDescription() == "ends the turn"
    assert corners[0].lightness() > corners[1].lightness() + 100


def test_the_ban_says_that_it_is_for_good(room):
    room.begin(record())
    room.click("Give up")
    assert "Ban for good" in room.seen
    room.click("Ban for good")
    assert room.evening.library.word_store.is_banned(WORDS[0])


@pytest.mark.parametrize("teams", [False, True])
def test_one_screens_bar_has_five_labelled_buttons_at_most(enter, teams):
    room, variants = enter(one_screen=True), ["switch_mode", "pass_card", "fixed_two", "steal"]
    room.open(record(("draw", 1), variants=variants, paper=True, teams=TEAMS if teams else []))
    for _ in range(12):
        buttons = [
            button for button in room.within_reach(ActionBar)[0].findChildren(QAbstractButton) if button.isVisible()
        ]
        assert 0 < len(buttons) <= 5 and all(button.accessibleName() in room.seen for button in buttons)
        if room.scene == "over":
            return
        room.space()
    raise AssertionError("the game never ended")


def live_controls(room):
    """Each enabled button by its name, with its place on the screen."""
    windows = [window for window in (room.window, room.app.explainer) if window.isVisible()]
    buttons = [b for b in windows[-1].findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()]
    return [
        (b, b.accessibleName(), QRect(b.mapToGlobal(QPoint()), b.size())) for b in buttons if b.window() is windows[-1]
    ]


def whereabouts(room):
    status = room.broadcast.status
    return room.moves, room.broadcast.place, status.hold, status.asks_for_guesser, status.looking, room.dialog


@pytest.mark.parametrize("teams", [False, True])
@pytest.mark.parametrize("mode", ["explain", "draw", "show"])
@pytest.mark.parametrize("ending", ["guess", "buzzer", "Give up"])
def test_no_live_control_takes_the_place_of_a_different_one(any_room, teams, mode, ending):
    """At every change, whatever has come to lie where something else was is clicked at once, and must do nothing."""
    room, changes = any_room, 0
    room.open(record((mode, 2), (mode, 2), variants=["steal"], teams=TEAMS if teams else [], rounds=1, first="Gleb"))
    room.hasty = True
    room.wait(3)
    while room.broadcast.game.turns_played == 0 or room.scene == "review":
        before, status = live_controls(room), room.broadcast.status
        running = room.scene == "playing" and not status.hold
        if running and room.turn.guessed and ending == "Give up":
            room.evening.gate.key("give_up")
        elif running and room.turn.guessed and ending == "buzzer":
            room.wait(room.broadcast.seconds - 1)
            wait_for_a_change(room)
        elif status.lingers or status.hold in ("applause", "peeking", "counting", "reading"):
            wait_for_a_change(room)
        else:
            room.key(Key.Key_Space)
        room.settle()
        changes += 1
        for button, name, place in live_controls(room):
            displaced = [old for _, old, was in before if old != name and place.intersects(was)]
            if displaced and name not in HARMLESS:
                state = whereabouts(room)
                button.click()
                room.settle()
                assert whereabouts(room) == state, f"{name!r} took the place of {displaced}"
        if not room.broadcast.status.lingers and room.broadcast.status.hold in (None, "waiting"):
            room.wait(3)
    assert changes >= 5


# These take nothing back and show nothing that was hidden from the room.
HARMLESS = ("Pause", "More", "Together", "The secret word")


def wait_for_a_change(room):
    def scene():
        return room.broadcast.shown_scene, room.broadcast.status.hold, room.broadcast.status.late_guess

    before = scene()
    while scene() == before:
        room.wait(0.25)
