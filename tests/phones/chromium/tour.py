"""Every page that a phone can show, gathered from games of random taps with the longest names and every variant on."""

import re
from itertools import cycle
from random import Random

from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.model.planning.plan import MAX_NAME
from tests.engine.small_games import card
from tests.phones.party import at_speed

NAMES = [
    name[:MAX_NAME].strip()
    for name in (
        "Александра Константиновна Преображенская",
        "Жужа Шишмарёва-Щемилова из Южного Мышкина",
        "Константинопольскийархиепископ",
        *("Аня", "Wolfgang Maximilian Featherstonehaugh", "Ли"),
    )
]
TEAMS = [{"name": name, "players": NAMES[index::2]} for index, name in enumerate((NAMES[0][::-1], "Совы"))]
CONDITION = "Стоя на одной ноге и закрыв левый глаз ладонью правой руки"
WORDS = ("достопримечательность", "семь раз отмерь, один раз отрежь", "кот", "ёж")
MEANING = "Место или здание, которое стоит посмотреть в городе"
HAT = [{"text": f"{text} {n}" if n > 3 else text, "meaning": MEANING} for n, text in zip(range(60), cycle(WORDS))]
HAT[1] |= {"author": NAMES[1]}
BOXED = {
    "cards": [card(2, mode, 20) for mode in MODES] * 2,
    "conditions": {mode: [{"text": f"{CONDITION} {n}", "points": 2} for n in range(4)] for mode in MODES},
    "children": NAMES[-1:],
    "version": 3,
    "game": "boxed",
}
ONLY_IN_TEAMS = {Variant.STEAL, Variant.TEAM_PENALTIES}
GAMES = [
    BOXED | {"variants": sorted(set(Variant) - ONLY_IN_TEAMS - {Variant.NO_TIMER})},
    BOXED | {"variants": sorted(set(Variant) - {Variant.PASS_CARD, Variant.FIXED_TWO}), "teams": TEAMS},
    BOXED | {"variants": ["steal", "colour_bonus"], "teams": TEAMS, "paper": True},
    at_speed("explain", "draw", "show", teams=TEAMS, hat=HAT[:6]),
    at_speed("draw", hat=HAT[:12]),
    BOXED | {"players": NAMES[:4], "children": [], "cards": [card(2, "draw", 20)] * 2},
]
STEPS = 130  # Of one game.
_RARE = ("give_up", "said", "undo", "pause", "hat_empty", "leave", "write", "pen")


def tour(party):
    """The look, and only those pages that have something which no page before them had."""
    party.session.set_two_screens(True)
    party.link.picture = bytes
    phones = _join(party)
    for index, setup in enumerate(GAMES):
        party.open(**{"players": NAMES, "hat": HAT, **setup})
        _play(party, phones, Random(index))
    _ask_about_a_violation(party, phones)
    party.hub.close()
    pages, seen = [], set()
    for message in (message for phone in party.phones for message in phone.inbox if message["type"] == "page"):
        if fresh := _traits(message) - seen:
            seen |= fresh
            pages.append(message)
    return phones[0].last("look"), pages


def _join(party):
    party.planner.update(players=NAMES, own_words=True, own_count=3)
    phones = party.seat(*NAMES[:4], "shared")
    phones[0].submit(f"words:{NAMES[0]}", "маяк")
    phones[0].tap("leave", "disown", "stay")
    phones[-1].submit("name", NAMES[1][::-1])
    phones[-1].tap("correct")
    party.phone("stranger").tap(f"seat:{NAMES[0]}")
    party.answer(False)
    party.link.removal_asked.emit(party.phone("removed").device)
    return phones


def _play(party, phones, rng):
    for _ in range(STEPS):
        choices = [(phone, key) for phone in phones for key in phone.buttons if not key.startswith("seat:")]
        if party.broadcast.scene == "over" or not choices:
            break
        # Each kind of button is as likely as another, however many names it has.
        kinds = sorted({_kind(key) for _, key in choices})
        (kind,) = rng.choices(kinds, [0.1 if kind.startswith(_RARE) else 1 for kind in kinds])
        phone, key = rng.choice([choice for choice in choices if _kind(choice[1]) == kind])
        party.take_aim()
        if key in phone.buttons:
            phone.press(key)
        party.answer(False)
        if rng.random() < 0.05:
            phone.sleep()
            party.wait(1)
            phone.wake()
        party.wait(rng.choice([0, 0, 0, 1, 5]))
    while party.broadcast.scene != "over":
        party.session.resume()
        party.session.play(next(move for move in ("end", "confirm", "give_up") if move in party.broadcast.game.legal))
    for _ in range(4):
        party.catch_up()
        party.evening.ceremony.next_act()


def _ask_about_a_violation(party, phones):
    """Random taps are never quick enough for this."""
    for mode in ("explain", "draw"):
        party.open(players=NAMES[:4], **at_speed(mode, hat=HAT))
        phones[0].tap("start")
        party.wait(5)
        phones[0].tap("guess")
        party.wait(0.9)
        phones[0].press("violation")
        assert phones[0].block("question")


def _kind(key):
    return re.match("[a-z_]*", key)[0]


def _traits(page):
    """Its blocks, and each of them with its buttons, its fields that are set, and roughly its size."""
    names = tuple(sorted({_kind(block["name"]) for block in page["blocks"]}))
    traits = {(page["scene"], names)} if page["scene"] in ("playing", "drawing") else set()
    for block in page["blocks"]:
        keys = frozenset(_kind(button["key"]) for button in block.get("buttons", ()) if not button.get("more"))
        size = len(f"{block.get('title')}{block.get('text')}{block.get('caption')}") // 30, len(block.get("rows", ()))
        traits.add((page["scene"], _kind(block["name"]), keys, size, tuple(map(bool, block.values()))))
    return traits
