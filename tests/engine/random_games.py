"""Seeded random games, for the property tests of any layer: `random_game(seed).record` is a legal record."""

import random
from dataclasses import dataclass
from functools import cache

from shlyapa_qt import RecordError
from shlyapa_qt.engine import order, rules
from shlyapa_qt.engine.boxed.ruleset import RULES
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.terms import Presence
from shlyapa_qt.engine.values import LEVELS, MODES
from shlyapa_qt.records.box import printed_table

CONTRACT_MOVES = (
    *("reveal", "end", "performer", "pass", "switch", "roll", "fixed_two", "condition", "start"),
    *("guess", "violation", "replace", "time_up", "give_up", "said", "steal", "confirm"),
)
WEIGHTS = {"reveal": 14, "start": 2, "guess": 4, "confirm": 2, "undo": 2, "redo": 4, "end": 0.2}
WEIGHTS |= {"give_up": 0.5, "said": 0.5, "add_words": 0.3, "mix_in": 0.3, "paper": 0.5, "condition": 2, "steal": 2}


@dataclass(frozen=True)
class RandomGame:
    """`states[n]` follows `n` moves, and `refused` pairs such an `n` with a move that was tried there."""

    record: dict
    states: list
    refused: list

    def steps(self):
        """Each move between the states before and after it."""
        return zip(self.states, self.record["moves"], self.states[1:], strict=False)


@cache
def random_game(seed, moves=tuple(RULES), length=80):
    """The result is shared, so copy a record before changing it. With `CONTRACT_MOVES` the set-up is plain too."""
    rng = random.Random(seed)
    record = {**random_setup(rng, extras=moves != CONTRACT_MOVES), "moves": []}
    states, refused = [rules.replay(record, printed_table())], []
    for attempt in range(length * 4):
        if len(states) > length:
            break
        move = random_move(rng, states[-1], moves, f"added{attempt}-")
        try:
            states.append(rules.apply(states[-1], move))
            record["moves"].append(move)
        except RecordError:
            refused.append((len(states) - 1, move))
    return RandomGame(record, states, refused)


def random_setup(rng, extras=True):
    names = [f"Игрок {number}" for number in range(1, rng.randint(2, 8) + 1)]
    record = {
        "format": "shlyapa-game",
        "version": 1,
        "players": names,
        "first": rng.choice(names),
        "variants": [variant for variant in Variant if rng.random() < (0.2 if variant == "no_timer" else 0.5)],
        "cards": _cards(rng, rng.randint(1, 12)),
        "conditions": {
            mode: [{"text": rng.choice("abc"), "points": rng.randint(1, 3)} for _ in range(rng.randint(0, 5))]
            for mode in MODES
        },
        "time_table": {mode: [[rng.randint(10, 99) for _ in range(6)] for _ in range(3)] for mode in MODES},
        "hat": _words(rng, rng.choice([2, 5, 12, 40]), "word", names, extras),
    }
    if not extras:
        record["variants"] = [
            variant for variant in record["variants"] if variant not in ("one_look", "gentle_children")
        ]
    if len(names) >= 4 and rng.random() < 0.6:
        count, dealt = rng.randint(2, len(names) // 2), rng.sample(names, len(names))
        record["teams"] = [{"name": f"Команда {index}", "players": dealt[index::count]} for index in range(count)]
    if extras:
        record |= {"children": _some(rng, names), "paper": rng.random() < 0.15, "rounds": rng.choice([None, 1, 2])}
    return record


def _some(rng, items):
    return rng.sample(items, rng.choice([0, 1, 1, 2]))


def _cards(rng, count):
    return [
        {"mode": rng.choice(MODES), "words": rng.randint(1, 4), "seconds": rng.randint(60, 120)} for _ in range(count)
    ]


def _words(rng, count, prefix, names, extras):
    """Every text is unique, so a test can follow a word through the game."""
    words = [{"text": f"{prefix}{index}", "level": rng.choice(LEVELS)} for index in range(count)]
    for word in words:
        if rng.random() < 0.4:
            word["modes"] = rng.sample(MODES, rng.randint(1, 2))
        if rng.random() < 0.4:
            word["author"], *others = rng.sample(names, rng.randint(1, 2))
            if extras:
                word["co_authors"] = others
        if extras and rng.random() < 0.2:
            word["for_children"] = True
    return words


def random_move(rng, state, moves, prefix):
    """A well-formed move that may be illegal; one in ten ignores the phase. `prefix` makes new names unique."""
    fitting = [name for name in moves if state.phase in RULES[name].phases]
    offered = fitting if fitting and rng.random() < 0.9 else moves
    (name,) = rng.choices(offered, [WEIGHTS.get(name, 1) for name in offered])
    names = [player.name for player in state.players]
    serials = [slip.serial for slip in state.turn.slips] if state.turn else []
    flag = rng.random() < 0.5
    team = {"team": rng.choice(state.teams).name} if state.teams else {}
    player = {"player": rng.choice(names)}
    guess = {"by": _some(rng, names), "at": rng.randint(0, 99)}
    changes = [guess, {"guessed": flag}, {"guessed": flag}, {"violation": flag}, {"level": "hard"}]
    shown = {"shown": [serial for serial in serials if rng.random() < 0.3]}
    fields = {
        "performer": lambda: player,
        "pass": lambda: {"to": rng.choice(names)},
        "switch": lambda: {"mode": rng.choice(MODES)},
        "roll": lambda: {"die": rng.randint(1, 6)},
        "guess": lambda: guess,
        "also": lambda: {**guess, "instead": flag},
        "revise": lambda: {"word": rng.randint(1, len(serials) or 1), **rng.choice(changes)},
        "steal": lambda: {"right": flag},
        "amend": lambda: {"word": rng.randint(1, len(serials) or 1), **rng.choice(changes)},
        "join": lambda: {"player": f"{prefix}player", "after": rng.choice([None, *names]), "child": flag, **team},
        "status": lambda: {**player, "status": rng.choice(list(Presence))},
        "transfer": lambda: {**player, **team},
        "rename": lambda: {"label": f"{prefix}label", **(team if flag and team else player)},
        "correct": lambda: {
            "turn": rng.randint(1, len(state.history) or 1),
            "word": rng.randint(1, 2),
            **rng.choice(changes),
        },
        "adjust": lambda: {"side": rng.choice(order.sides(state)), "points": rng.randint(-3, 3), "note": "на бис"},
        "add_cards": lambda: {"cards": _cards(rng, 2)},
        "mix_in": lambda: {"words": _words(rng, 2, prefix, names, True), "among": rng.randint(0, 3)},
        "add_words": lambda: {"words": _words(rng, 3, prefix, names, True)},
        "rules": lambda: {"relaxed": flag, "variants": _some(rng, list(Variant)) if rng.random() < 0.5 else None},
        "paper": lambda: {"on": flag},
        "tell": lambda: {"which": [rng.randint(1, len(serials) or 1)]},
        "undo": lambda: shown,
        "redo": lambda: shown,
    }
    return {"do": name, **fields.get(name, dict)()}
