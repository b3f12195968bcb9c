"""Where the controls lie, before and after every change of page."""

import pytest

from shlyapa_qt.engine.values import MODES
from tests.engine.small_games import card, in_teams, on
from tests.phones.browser import CRAMPED, SIDEWAYS, SMALL, catch_up, control, scene, settle
from tests.phones.party import at_speed, game

TWELVE = ["A", "B", "C", "Даша", "Егор", "Женя", "Константин", "Лиза", "Миша", "Настя", "Александра", "D"]
TWO_LINES = {
    mode: [{"text": "Стоя на одной ноге и закрыв левый глаз ладонью правой руки", "points": 2}] for mode in MODES
}

# The part of each live control that a finger can reach. A mime's veil and "read" both show the word.
LIVE = """() => {
    document.getAnimations().forEach((animation) => animation.finish());
    return [...document.querySelectorAll("button:enabled, summary, canvas:not(.held)")].flatMap((node) => {
        if (!node.checkVisibility({ visibilityProperty: true })) return [];
        let { left, top, right, bottom } = node.getBoundingClientRect();
        for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (style.overflowX === "visible" || style.display === "contents") continue;
            [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
            [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
        }
        const own = node.matches(".veil") ? "read" : `${node.tagName} ${node.closest("[data-name]").dataset.name}`;
        const { key } = node.dataset;
        const control = { key: key ?? own, sends: Boolean(key), box: [left, top, right, bottom] };
        return right > left && bottom > top ? [control] : [];
    });
}"""
# These take turns in the slip's own part of the page, and on the sheet.
BY_THE_SLIP = {"read", "cover", "resume", "CANVAS pad"}

# Who presses what. A number is the seconds that pass.
IN_PLAY = [("A", "start"), 5, ("A", "violation"), ("D", "pause"), ("A", "resume"), 5]
CROWD = [("A", "reveal"), ("A", "condition"), ("laptop", "roll"), *IN_PLAY, ("D", "guess:B"), ("A", "read"), 5]
CROWD += [("A", "give:C"), ("A", "undo"), ("laptop", "resume"), ("A", "read"), 5, ("laptop", "guess"), ("A", "read"), 5]
CROWD += [200, ("D", "missed"), ("laptop", "mark_guessed0"), ("laptop", "mark_guessed0"), ("A", "undo")]
CROWD += [("laptop", "redo"), ("laptop", "confirm"), ("A", "confirm"), ("laptop", "reveal"), ("laptop", "undo")]
TEAMS = [("laptop", "reveal"), ("laptop", "condition"), *IN_PLAY, 200]
STEAL = [("laptop", "steal:right"), ("A", "undo"), ("A", "steal"), ("D", "confirm"), ("laptop", "end")]
SPEED = [("A", "start"), 4, ("A", "guess"), 2, ("A", "put_back"), ("D", "pause"), ("A", "resume"), ("A", "guess"), 2]
SPEED += [("laptop", "undo"), ("laptop", "resume"), 15, 3, ("A", "missed"), ("laptop", "mark_fate0:burnt")]
SPEED += [("A", "undo")]
SPEED += [("D", "confirm"), ("laptop", "start"), 4, ("A", "violation"), ("laptop", "undo")]
SPEED += [("laptop", "resume"), ("laptop", "give_up"), ("laptop", "confirm")]


def overlap(one, other):
    """More than the edge of a finger."""
    return min(one[2], other[2]) - max(one[0], other[0]) > 6 and min(one[3], other[3]) - max(one[1], other[1]) > 6


def displaced(controls, arrived):
    return {old["key"] for old in controls if old["key"] != arrived["key"] and overlap(old["box"], arrived["box"])}


def centre(box):
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return x - 10, y - 10, x + 10, y + 10


def everything(room):
    sketch, broadcast = room.session.sketch, room.model.broadcast
    return room.call(lambda: (room.session.game.steps, broadcast.status, sketch.tool, sketch.colour, sketch.width))


def take(room, phones, step):
    who, key = step if isinstance(step, tuple) else ("clock", "")
    if who == "clock":
        room.wait(step)
    elif key == "end":
        room.call(room.session.play, "end")
    elif who == "laptop":
        room.call(room.model.gate.key, key)
    elif key != "read" or control(phones[who], key).count():
        room.touch(phones[who], key)


@pytest.mark.parametrize(
    ("mode", "size", "setup", "steps"),
    [
        *((mode, SMALL, on("fixed_two", players=TWELVE), CROWD) for mode in MODES),
        ("draw", SIDEWAYS, {}, CROWD),
        ("draw", SMALL, in_teams("steal", "team_penalties"), [*TEAMS, ("A", "guess"), 1.25, ("A", "undo"), *STEAL[3:]]),
        ("show", SIDEWAYS, in_teams("steal", "team_penalties"), [*TEAMS, ("D", "missed"), *STEAL]),
        ("show", SMALL, at_speed("show", seconds=30), SPEED),
    ],
    ids=[*MODES, "draw sideways", "draw in teams", "show in teams, sideways", "at speed"],
)
def test_no_live_control_takes_the_place_of_another(in_room, mode, size, setup, steps):
    """In a turn nothing moves. Elsewhere whatever has come under a finger is pressed at once, and must do nothing."""

    @in_room()
    def _(room):
        room.call(room.model.settings.update, motion=False)
        room.call(room.model.open, game(cards=[card(3, mode, 60)] * 3, conditions=TWO_LINES, **setup))
        phones = {name: room.seat(name, size) for name in "AD"}
        probed = 0

        def look():
            room.call(lambda: None)
            for page in phones.values():
                catch_up(page)
            return {
                name: (page.get_attribute("body", "data-scene"), page.evaluate(LIVE)) for name, page in phones.items()
            }

        for page in phones.values():
            settle(page)
        after = look()
        for step in steps:
            offers = room.model.broadcast.offers
            if isinstance(step, tuple):
                room.take_aim()
            before = after if offers == room.model.broadcast.offers else look()
            take(room, phones, step)
            after = look()
            for name, page in phones.items():
                (old_scene, old), (new_scene, new) = before[name], after[name]
                in_turn = old_scene == new_scene and new_scene in ("playing", "drawing")
                # Whoever made the change has a finger only where they pressed.
                own = isinstance(step, tuple) and step[0] == name
                fingers = [{**c, "box": centre(c["box"])} for c in old if c["key"] == step[1]] if own else old
                for arrived in new:
                    where = step, name, arrived
                    assert not in_turn or displaced(old, arrived) <= (
                        BY_THE_SLIP if arrived["key"] in BY_THE_SLIP else set()
                    ), where
                    if displaced(fingers, arrived) and arrived["sends"]:
                        state = everything(room)
                        control(page, arrived["key"]).dispatch_event("click")
                        catch_up(page)
                        assert (everything(room), page.get_attribute("body", "data-scene")) == (state, new_scene), where
                        probed += 1
        assert probed >= 3


def test_a_small_phone_holds_twelve_players_and_a_long_condition(in_room):
    @in_room(language="ru")
    def _(room):
        room.call(room.model.open, game(players=TWELVE))
        a = room.seat("A", SMALL)
        for mode, name in (("explain", "playing"), ("show", "playing"), ("draw", "drawing")):
            hat = [{"text": "достопримечательность"}] * 9
            setup = {"players": TWELVE, "conditions": TWO_LINES, "cards": [card(3, mode)], "hat": hat}
            room.call(room.model.open, game("reveal, condition", **setup))
            scene(a, "prepare")
            room.tap(a, "Начать")
            scene(a, name)
            room.wait(5)
            if mode == "draw":
                room.call(room.model.gate.key, "guess:D")
            else:
                room.touch(a, "guess:D")
            for size in (SIDEWAYS, SMALL):
                a.set_viewport_size(size)
                catch_up(a)
                settle(a)
                assert a.evaluate(CRAMPED) == [], (mode, size)
                clock = a.get_by_role("timer").bounding_box()
                assert 0 <= clock["y"] < 60
                if mode == "draw" and size == SIDEWAYS:
                    sheet = a.locator("canvas").bounding_box()
                    assert sheet["width"] * sheet["height"] > size["width"] * size["height"] / 2
