"""The game's terms, as a phone puts them."""

from shlyapa_qt.engine.scoring import Line
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.i18n import tr

MODE_ICONS = {"explain": "message-circle-more", "draw": "pencil", "show": "drama"}


def mode_name(mode: str) -> str:
    return {"explain": tr("Explain"), "draw": tr("Draw"), "show": tr("Mime")}[mode]


def performing(mode: str, name: str) -> str:
    return {
        "explain": tr("{name} explains", name=name),
        "draw": tr("{name} draws", name=name),
        "show": tr("{name} mimes", name=name),
    }[mode]


def level_name(level: str) -> str:
    return {"simple": tr("simple word"), "hard": tr("hard word"), "phrase": tr("phrase")}[level]


def fate_name(fate: str) -> str:
    names = {
        "guessed": tr("guessed"),
        "said": tr("said aloud"),
        "replaced": tr("replaced"),
        "stolen": tr("stolen"),
    }
    return names.get(fate, tr("not guessed"))


def outcome_name(turn: TurnView) -> str:
    return {
        "all": tr("All guessed!"),
        "some": tr("{guessed} of {wanted} guessed", guessed=turn.guessed, wanted=turn.wanted),
        "none": tr("Nothing guessed"),
        "said": tr("The word slipped out"),
    }[turn.outcome]


def bill_reason(line: Line) -> str:
    reason = {
        "card": tr("Card"),
        "die": tr("Die"),
        "condition": tr("Condition"),
        "forfeited": tr("Condition lost"),
        "hard": tr("Hard word"),
        "phrase": tr("Phrase"),
        "unfinished": tr("Not guessed"),
        "said": tr("The word slipped out"),
        "violation": tr("Violation"),
    }[line.reason]
    return f"{reason}: {line.text}" if line.text else reason
