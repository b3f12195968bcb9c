"""What the moments of the speed game are called on a screen."""

from shlyapa_qt.engine.terms import Ending, Mode
from shlyapa_qt.engine.views import PublicView, TurnView
from shlyapa_qt.i18n import in_quotes, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Marker


def stage_number(view: PublicView) -> str:
    return tr("Round {n} of {all}", n=view.pace.stage, all=len(view.pace.stages))


def rule(mode: Mode) -> str:
    return {
        Mode.EXPLAIN: tr("Explain in other words"),
        Mode.SHOW: tr("Mime without a sound"),
        Mode.DRAW: tr("Draw without a sound"),
        Mode.ONE_WORD: tr("A clue of just one word"),
    }[mode]


def guessers(view: PublicView) -> tuple[str, str]:
    """A title, and the names."""
    names = captions.listed(map(view.label, view.pace.guessers))
    if len(view.pace.guessers) > captions.MOST_NAMED:
        names = in_quotes(view.side_named(view.side).label)
    return tr("The guessers:") if view.pace.guessers[1:] else tr("The guesser:"), names


def scorers(view: PublicView, turn: TurnView) -> tuple[str, str]:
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


def who_marks(marker: Marker) -> str:
    if marker == ON_THE_LAPTOP:
        return tr("“Guessed” is on the laptop")
    if marker.owner:
        return tr("“Guessed” is on the phone: {name}", name=marker.owner)
    return tr("“Guessed” is on the shared phone")


def word_and_buttons(phone: Marker) -> str:
    if phone.owner:
        return tr("The word and “Guessed” are on the phone: {name}", name=phone.owner)
    return tr("The word and “Guessed” are on the shared phone")


def refill(view: PublicView) -> str:
    return tr("Put every slip back into the hat") if view.paper else tr("The same words are back in the hat")


def outcome(view: PublicView, turn: TurnView) -> str:
    if view.pace.ends_stage:
        return tr("The hat is empty!")
    endings = {Ending.TIME_UP: tr("Time is up"), Ending.VIOLATION: tr("Violation!")}
    return endings.get(turn.ending or Ending.GIVE_UP, tr("The turn is over"))


def what_follows(view: PublicView) -> str:
    """After the turn in the summary."""
    name = view.label(view.next_performer)
    if not name:
        return tr("This is the last turn")
    if view.pace.carries:
        return tr("{name} opens the next round with {time}", name=name, time=captions.seconds(view.pace.carries))
    return tr("A new round is next") if view.pace.ends_stage else f"{tr('Next')}: {next_up(view)}"


def next_up(view: PublicView) -> str:
    name, guessing = view.label(view.next_performer), view.pace.next_guessers
    return name if view.in_teams or not name else tr("{one} and {other}", one=name, other=view.label(guessing[0]))
