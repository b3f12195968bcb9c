"""What the forms that are played for rounds have in common. A round is one turn of each side."""

from collections.abc import Callable

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning.choices import Choices
from shlyapa_qt.model.planning.description import Dial, Edits, Option

ROUNDS = range(1, 1000)


def twice_each(choices: Choices) -> int:
    """The rounds in which everyone performs at least twice."""
    return 2 * choices.largest_side


def dial(rounds: int, turned_to: Callable[[int], Edits]) -> Dial:
    return Dial(tr("Rounds"), trn("{n} round", "{n} rounds", rounds), rounds, ROUNDS, turned_to)


def way_back(set_by_host: bool, turned_to: Callable[[int], Edits]) -> list[Option]:
    return [Option(tr("To suit the company"), "", False, turned_to(0))] if set_by_host else []


def estimate(turns: int, minutes: int) -> str:
    return f"{trn('{n} turn', '{n} turns', turns)} · {tr('about {n} min', n=minutes)}" if turns else ""


def meaning(choices: Choices) -> str:
    return tr("A round is one turn for each team.") if choices.teams else tr("A round is one turn for each player.")


def note_on_left_out(choices: Choices, rounds: int) -> str:
    return tr("Not everyone will get a turn.") if rounds < choices.largest_side else ""
