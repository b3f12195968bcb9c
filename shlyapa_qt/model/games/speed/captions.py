"""What the moments of the speed game are called on a screen."""

from typing import NamedTuple

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.scoring import Reason
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.speed.views import SpeedTurnView, SpeedView
from shlyapa_qt.engine.terms import Ending, Fate, Mode, Move, Phase
from shlyapa_qt.engine.views import SlipView, TurnView
from shlyapa_qt.i18n import in_quotes, signed, tr, trn
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Marker
from shlyapa_qt.model.public.notices import notice_for


def leg_number(view: SpeedView) -> str:
    return tr("Round {n} of {all}", n=view.leg, all=len(view.legs))


def rule(mode: Mode) -> str:
    return {
        Mode.EXPLAIN: tr("Explain in other words"),
        Mode.SHOW: tr("Mime without a sound"),
        Mode.DRAW: tr("Draw without a sound"),
        Mode.ONE_WORD: tr("A clue of just one word"),
    }[mode]


def guessers(view: SpeedView) -> tuple[str, str]:
    """A title, and the names."""
    names = captions.listed(map(view.label, view.guessers))
    if len(view.guessers) > captions.MOST_NAMED:
        names = in_quotes(view.side_named(view.side).label)
    return tr("The guessers:") if view.guessers[1:] else tr("The guesser:"), names


def scorers(view: SpeedView, turn: TurnView) -> tuple[str, str]:
    """A title, and the names."""
    if view.in_teams:
        return tr("for the team"), in_quotes(view.side_named(turn.side).label)
    if view.contenders:
        return tr("in the play-off"), view.label(turn.performer)
    return tr("for each of the two"), captions.together([view.label(name) for name in (turn.performer, *turn.guessers)])


def marker_name(marker: Marker) -> str:
    if marker == ON_THE_LAPTOP:
        return tr("The laptop")
    return marker.owner or tr("The shared phone")


def refill(view: SpeedView) -> str:
    return tr("Put every slip back into the hat") if view.paper else tr("The same words are back in the hat")


def outcome(view: SpeedView, turn: TurnView) -> str:
    if view.ends_leg or turn.ending in (Ending.GUESSED, Ending.PUT_BACK):
        return tr("The hat is empty!")
    endings = {Ending.TIME_UP: tr("Time is up"), Ending.VIOLATION: tr("Violation!")}
    return endings.get(turn.ending or Ending.GIVE_UP, tr("The turn is over"))


def what_follows(view: SpeedView) -> str:
    """After the turn in the summary."""
    name = view.label(view.next_performer)
    if not name:
        return tr("This is the last turn")
    if view.will_refill and view.carries:
        return tr("The words go back in, and {name} goes on: {time}", name=name, time=captions.seconds(view.carries))
    if view.will_refill:
        return f"{tr('The words go back in')}. {tr('Next')}: {next_up(view)}"
    if view.carries:
        return tr("{name} opens the next round with {time}", name=name, time=captions.seconds(view.carries))
    return tr("A new round is next") if view.ends_leg else f"{tr('Next')}: {next_up(view)}"


def next_up(view: SpeedView) -> str:
    name, guessing = view.label(view.next_performer), view.next_guessers
    return name if view.in_teams or not name else tr("{one} and {other}", one=name, other=view.label(guessing[0]))


def bill_rows(turn: TurnView) -> list[tuple[Reason, str, int]]:
    reasons = {
        Reason.WORDS: trn("{n} word guessed", "{n} words guessed", turn.guessed),
        Reason.SKIPS: tr("Skips"),
        Reason.PLAY_OFF: tr("A play-off takes no points away"),
    }
    return [(line.reason, reasons[line.reason], line.points) for line in turn.bill]


class Takings(NamedTuple):
    """What a turn has brought."""

    points: str
    title: str
    scorers: str
    note: str  # How the points differ from the words that were guessed.


def takings(view: SpeedView, turn: TurnView) -> Takings:
    """Without teams the figure is what both get, and the performer alone pays for the skips."""
    shared = not view.in_teams and not view.contenders
    points, note = turn.guessed if shared else turn.total, ""
    if (lost := skips_cost(turn)) and shared:
        note = tr("{name}: {points} for skips", name=view.label(turn.performer), points=signed(lost))
    elif lost:
        note = tr("{guessed} for words, {points} for skips", guessed=signed(turn.guessed), points=signed(lost))
    return Takings(signed(points) if points else "0", *scorers(view, turn), note)


def skips_cost(turn: TurnView) -> int:
    return sum(line.points for line in turn.bill if line.reason == Reason.SKIPS)


def fate(view: SpeedView, turn: SpeedTurnView, slip: SlipView) -> str:
    if slip.fate == Fate.RETURNED and slip.serial in turn.skipped:
        return f"{tr('skipped')} {signed(-view.skip_cost)}" if view.skip_cost else tr("skipped")
    return f"{view.side_named(slip.taken_by).label} +1" if slip.taken_by else captions.fate(slip)


def length(view: SpeedView) -> list[tuple[str, str]]:
    """How far the game has got, as lines of a caption and a value."""
    lines = []
    if view.contenders:
        lines.append(("", tr("Play-off")))
    elif view.repeats_words:
        lines.append(("", leg_number(view)))
    elif view.rounds and not view.in_teams:
        lines.append(("", tr("Lap {n} of {all}", n=view.round, all=view.rounds)))
    elif view.target and not view.rounds:
        lines.append(("", trn("To {n} point", "To {n} points", view.target)))
    if view.turns_left:
        lines.append((tr("Left:"), trn("{n} turn", "{n} turns", view.turns_left)))
    elif view.minutes_left:
        lines.append((tr("Left:"), tr("{n} min", n=view.minutes_left)))
    return lines


def notice(move: Json, before: SpeedState, after: SpeedState) -> str:
    if move["do"] == Move.UNDO and after.phase == Phase.PLAYING and after.drawn > before.drawn:
        return tr("Undone. Everyone has seen that word, so it is replaced")
    return notice_for(move, before, after)
