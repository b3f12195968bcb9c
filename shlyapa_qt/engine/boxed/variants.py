"""The switches of the rulebook, and ours: each with its caption, and the games that it cannot be part of."""

from collections.abc import Collection
from enum import auto
from typing import NamedTuple, assert_never

from shlyapa_qt.engine.terms import Term
from shlyapa_qt.i18n import tr


class Variant(Term):
    NO_TIMER = auto()
    SWITCH_MODE = auto()
    PASS_CARD = auto()
    FIXED_TWO = auto()
    MANY_CONDITIONS = auto()
    COLOUR_BONUS = auto()
    STEAL = auto()
    STRICT_CONDITIONS = auto()
    TEAM_PENALTIES = auto()
    ONE_LOOK = auto()
    GENTLE_CHILDREN = auto()


class Caption(NamedTuple):
    name: str
    line: str


def caption(variant: Variant) -> Caption:
    match variant:
        case Variant.NO_TIMER:
            return Caption(tr("No timer"), tr("Take as long as you like. There is no die either."))
        case Variant.SWITCH_MODE:
            return Caption(tr("Change of mode"), tr("Do the card another way, at the price of one more word."))
        case Variant.PASS_CARD:
            return Caption(tr("Pass the card"), tr("Hand it to another player, along with its points or penalty."))
        case Variant.FIXED_TWO:
            return Caption(tr("A fixed two"), tr("Skip the roll and count it as a two: a short time, and +2."))
        case Variant.MANY_CONDITIONS:
            return Caption(tr("Many conditions"), tr("Draw as many conditions as you dare."))
        case Variant.COLOUR_BONUS:
            return Caption(tr("Colour bonus"), tr("+1 for each hard word guessed, and +2 for each phrase."))
        case Variant.STEAL:
            return Caption(tr("Steal"), tr("The next team has one try at an unguessed word, for +1."))
        case Variant.STRICT_CONDITIONS:
            return Caption(tr("Strict conditions"), tr("Any violation forfeits the points for conditions."))
        case Variant.TEAM_PENALTIES:
            return Caption(tr("Team penalties"), tr("Teams take every −1 that a single player would."))
        case Variant.ONE_LOOK:
            return Caption(tr("One look"), tr("Read all of a card's words at once, so the room looks away only once."))
        case Variant.GENTLE_CHILDREN:
            return Caption(tr("Gentle to children"), tr("A child gets two words at most, more time, and never a −1."))
        case _:
            assert_never(variant)


def obstacle(variant: Variant, beside: Collection[Variant], *, in_teams: bool, children: bool, paper: bool) -> str:
    """Why a variant cannot be played in such a game, or an empty string."""
    if variant == Variant.FIXED_TWO and Variant.NO_TIMER in beside:
        return tr("Needs the timer: without it there is no die.")
    if variant == Variant.PASS_CARD and in_teams:
        return tr("Not in teams: a team picks its performer anyway.")
    if variant in (Variant.STEAL, Variant.TEAM_PENALTIES) and not in_teams:
        return tr("Only in a game of teams.")
    if variant == Variant.GENTLE_CHILDREN and not children:
        return tr("Only when a player is marked as a child.")
    if variant == Variant.ONE_LOOK and paper:
        return tr("Not with a real hat: nobody has to look away.")
    return ""
