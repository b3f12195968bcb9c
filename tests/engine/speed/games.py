"""Speed games for the tests of any layer: small ones written in one line, and seeded random ones."""

import random
from functools import cache

from shlyapa_qt import RecordError
from shlyapa_qt.engine import order, rules
from shlyapa_qt.engine.speed.ruleset import RULES
from shlyapa_qt.records.box import printed_table
from tests.engine.random_games import RandomGame
from tests.engine.small_games import TEAMS, hat, move

THREE = ["explain", "show", "one_word"]
IN_TEAMS = {"teams": TEAMS}
WEIGHTS = {"start": 10, "guess": 9, "confirm": 3, "undo": 1.5, "redo": 2, "end": 0.4, "add_words": 0.2, "paper": 1}
WEIGHTS |= {"refill": 0.4, "performer": 2}
WEIGHTS |= {"last_round": 0.5, "violation": 0.6, "give_up": 0.4, "transfer": 3, "late_violation": 0.4, "tell": 3}


def record(moves="", words=6, **setup):
    """Players A to D in pairs explain w0 to w5. `pass` stands for a whole turn in which nothing is guessed."""
    written = [text.strip() for text in moves.replace("pass", "start, time_up, confirm").split(",") if text.strip()]
    return {
        "format": "shlyapa-game",
        "version": 2,
        "game": "speed",
        "players": list("ABCD"),
        "stages": ["explain"],
        "seconds": 60,
        "hat": hat(words),
        "moves": [move(text) for text in written],
        **setup,
    }


def play(moves="", **setup):
    return rules.replay(record(moves, **setup), printed_table())


def result(moves="", **setup):
    return rules.result(play(moves, **setup))


@cache
def random_game(seed, length=120):
    rng = random.Random(seed)
    names = list("ABCDEFG"[: rng.randint(2, 7)])
    setup = {
        "players": names,
        "first": rng.choice(names),
        "stages": rng.choices([*THREE, "draw"], k=rng.randint(1, 3)),
        "skips": rng.randint(0, 2),
        "rounds": rng.choice([None, None, 3]),
        "paper": rng.random() < 0.15,
        "hat": [{"text": f"<w{n}>", "author": rng.choice([None, *names])} for n in range(rng.randint(1, 12))],
    }
    if len(names) >= 4 and rng.random() < 0.6:
        setup["teams"] = [{"name": "Owls", "players": names[::2]}, {"name": "Hogs", "players": names[1::2]}]
    if len(setup["stages"]) == 1 and seed % 3:
        setup |= {"version": 3, "target": rng.choice([None, 4]), "skip_cost": rng.randint(0, 1)}
        setup["open_last_try"] = "teams" in setup
    game = RandomGame(record(**setup), [play(**setup)], [])
    for number in range(length):
        tried = _some_move(rng, game.states[-1], number)
        try:
            game.states.append(rules.apply(game.states[-1], tried))
            game.record["moves"].append(tried)
        except RecordError:
            game.refused.append((len(game.states) - 1, tried))
    return game


def _some_move(rng, state, number):
    fitting = [name for name, rule in RULES.items() if state.phase in rule.phases or rng.random() < 0.05]
    name = rng.choices(fitting, [WEIGHTS.get(name, 1) for name in fitting])[0]
    player, side = rng.choice(state.players).name, rng.choice(order.sides(state))
    amendment = {"word": rng.randint(1, 3), "fate": rng.choice(["guessed", "returned", "missed", "burnt"])}
    fields = {
        "shuffle": {"order": rng.sample(range(len(state.hat)), len(state.hat))},
        "undo": {"shown": [state.drawn - 1] if state.drawn and state.phase == "review" and number % 2 else []},
        "tell": {"which": [rng.randint(1, 2)]},
        "performer": {"player": player},
        "amend": amendment,
        "correct": {**amendment, "turn": rng.randint(1, len(state.history) + 1)},
        "confirm": {"left": rng.choice([None, 4, 5, 20])},
        "refill": {"left": rng.choice([None, 1, 20])},
        "guess": {"side": side} if state.phase == "review" else {},
        "add_words": {"words": [{"text": f"<new{number}>"}]},
        "paper": {"on": not state.paper},
        "join": {"player": f"P{number}", "after": player, "team": side},
        "status": {"player": player, "status": rng.choice(["playing", "playing", "sitting_out", "left"])},
        "transfer": {"player": player, "team": side},
        "rename": {"player": player, "label": f"L{number}"},
        "adjust": {"side": side, "points": rng.choice([-1, 2]), "note": "n"},
    }
    return {"do": str(name), "at": number % 60, **fields.get(name, {})}
