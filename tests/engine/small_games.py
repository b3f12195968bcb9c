"""Small games written in one line, for tables of cases."""

from shlyapa_qt.engine import rules
from shlyapa_qt.engine.disclosure import untold
from shlyapa_qt.records.box import printed_table

TEAMS = [{"name": "Owls", "players": ["A", "C"]}, {"name": "Hogs", "players": ["B", "D"]}]
THREE_TEAMS = {"players": list("ABCDEF"), "teams": [*TEAMS, {"name": "Cats", "players": ["E", "F"]}]}
LISTS = ("by", "shown", "which")


def card(words=2, mode="draw", seconds=100):
    return {"mode": mode, "words": words, "seconds": seconds}


def hat(count):
    return [{"text": f"w{serial}"} for serial in range(count)]


def deck(*texts):
    """Conditions for drawing, worth 3, 1, 2, 3... points."""
    return {"draw": [{"text": text, "points": (3, 1, 2)[index % 3]} for index, text in enumerate(texts)]}


def _value(text):
    return int(text) if text.lstrip("-").isdigit() else {"true": True, "false": False}.get(text, text)


def move(text):
    """`guess by=B+C at=3` as JSON. `add_words` and `add_cards` bring one piece."""
    name, *pairs = text.split()
    result = {"do": name, **{"add_words": {"words": [{"text": "new"}]}, "add_cards": {"cards": [card()]}}.get(name, {})}
    for field, value in (pair.split("=") for pair in pairs):
        result[field] = [_value(item) for item in value.split("+") if item] if field in LISTS else _value(value)
    return result


def record(moves="", **setup):
    """Players A to D, six cards to draw two words, and the words w0 to w19. `go` stands for `reveal, start`,
    `win` for a whole turn with nobody credited, and `fail` for a whole turn given up."""
    macros = {
        "go": ["reveal", "start"],
        "win": ["reveal", "start", "guess", "guess", "confirm"],
        "fail": ["reveal", "start", "give_up", "confirm"],
    }
    written = [text.strip() for text in moves.split(",") if text.strip()]
    return {
        "format": "shlyapa-game",
        "version": 1,
        "players": list("ABCD"),
        "cards": [card() for _ in range(6)],
        "conditions": deck("x", "y", "z"),
        "hat": hat(20),
        "moves": [move(step) for text in written for step in macros.get(text, [text])],
        **setup,
    }


def play(moves="", **setup):
    return rules.replay(record(moves, **setup), printed_table())


def all_told(state):
    """With every word that may be told."""
    waiting = untold(state)
    which = [number for number, slip in enumerate(state.turn.slips, 1) if slip in waiting] if waiting else []
    return rules.apply(state, {"do": "tell", "which": which}) if which else state


def result(moves="", **setup):
    return rules.result(play(moves, **setup))


def points(moves="", **setup):
    """The scores that are not zero."""
    return {side: score for side, score in result(moves, **setup)["scores"].items() if score}


def on(*variants, **setup):
    return {"variants": list(variants), **setup}


def in_teams(*variants, **setup):
    return on(*variants, **{"teams": TEAMS, **setup})
