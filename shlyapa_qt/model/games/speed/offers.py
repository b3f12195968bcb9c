"""What the speed game offers in each phase."""

from collections.abc import Iterator

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.speed.views import SpeedTurnView, SpeedView
from shlyapa_qt.engine.terms import Fate, Move, Phase
from shlyapa_qt.engine.values import ANY_SKIPS
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import number, tr
from shlyapa_qt.model.description.controls import Controls, Guard, Moment, RefusedError, Timing
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.presses import common
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP
from shlyapa_qt.model.public.offer import HELPERS, HOST, LEADERS, Offer, Offers, Press
from shlyapa_qt.model.terms import Duty, Intent, Pause, Spot

DOUBT_SECONDS = 3.0  # For so long after a guess, a violation may be meant for either word.
_MARKER = frozenset({Duty.MARKER})


def _offers(moment: Moment[SpeedView]) -> Offers:
    view, status = moment.view, moment.status
    if view.phase == Phase.OVER:
        return Offers(tuple(common.undoing(moment, HOST)))
    if view.turn is None:
        return common.with_next(_ready(moment), Intent.START)
    if status.paused == Pause.VIOLATION:
        return Offers(tuple(_which_word(moment, view.turn)))
    if view.phase == Phase.PLAYING or status.looks_in_play:
        return common.with_next(_playing(moment, view.turn), common.next_in_play(moment) or Intent.GUESS)
    # Space is “guessed” to the end of the turn, so however late it comes it confirms nothing.
    return common.with_next(_review(moment, view.turn), Intent.GUESS)


def _ready(moment: Moment[SpeedView]) -> Iterator[Offer]:
    yield moment.move(Move.START, tr("Start"), "play", step=moment.view.leg, spot=Spot.MAIN)
    if Move.PERFORMER in moment.view.legal:
        yield from common.performers(moment)
    yield from _hand_over(moment, enabled=True)
    if moment.view.paper and not moment.view.opens_leg:
        yield moment.move(Move.HAT_EMPTY, tr("The hat is empty"), "package-open")
    yield from common.undoing(moment, HOST)


def _hand_over(moment: Moment[SpeedView], *, enabled: bool) -> Iterator[Offer]:
    status = moment.status
    for marker in status.markers if len(status.markers) > 1 else ():
        yield Offer(
            moment.press(Intent.HAND_OVER, value=marker.device),
            speed_captions.marker_name(marker),
            "hand",
            Spot.HAND_OVER,
            enabled,
            on=marker == status.marker,
            detail=tr("One device marks the words of this turn. The word itself stays where it is."),
            group=tr("Who presses “Guessed”"),
            duties=LEADERS | _MARKER,
        )


def _playing(moment: Moment[SpeedView], turn: SpeedTurnView) -> Iterator[Offer]:
    """The same controls from the count to the end of the last try: they only dim."""
    view, status, word = moment.view, moment.status, turn.slips[-1].serial
    known = status.late_guess or (status.word_read and not status.paused)
    marker = HOST if status.marker == ON_THE_LAPTOP else _MARKER
    yield moment.move(Move.GUESS, tr("Guessed"), "check", word=word, enabled=known, spot=Spot.MAIN, duties=marker)
    if view.paper:
        yield moment.move(Move.HAT_EMPTY, tr("The hat is empty"), "package-open", word=word, duties=HELPERS)
    if view.skips:
        label = tr("Skip") if view.skips == ANY_SKIPS else tr("Skip: {n}", n=view.skips - turn.replacements)
        cost = number(-view.skip_cost) if view.skip_cost else ""
        yield moment.move(Move.PUT_BACK, label, "skip-forward", word=word, enabled=known, cost=cost, duties=marker)
    for side in turn.rivals if status.late_guess else ():
        press = moment.press(Intent.GUESS, word, side)
        yield Offer(press, view.side_named(side).label, "swords", Spot.RIVALS, guarded=False, duties=marker)
    yield Offer(
        moment.press(Intent.VIOLATION, word),
        tr("Violation"),
        "triangle-alert",
        enabled=Move.LATE_VIOLATION in view.legal or (Move.VIOLATION in view.legal and status.word_known),
        detail=tr("burns the word and ends the turn"),
        grave=True,
        duties=HELPERS,
    )
    yield from common.clock_and_slip(moment, word)
    undo, redo = common.undoing(moment, HELPERS)
    yield undo
    yield moment.move(Move.GIVE_UP, tr("End the turn"), "flag", word=word, spot=Spot.RARE)
    yield from _hand_over(moment, enabled=status.paused is not None)  # It comes and goes with the phones.
    yield redo


def _which_word(moment: Moment[SpeedView], turn: SpeedTurnView) -> Iterator[Offer]:
    """Every other control dims in its place."""
    yield from (offer._replace(enabled=False) for offer in _playing(moment, turn) if offer.intent != Intent.RESUME)
    answers = {
        "1": (tr("The one just guessed"), tr("no point; the turn ends"), Move.LATE_VIOLATION),
        "2": (tr("The new word"), tr("it burns; the turn ends"), Move.VIOLATION),
    }
    for digit, (label, detail, move) in answers.items():
        press = moment.press(Intent.BLAME, turn.slips[-1].serial, digit)
        yield Offer(press, label, "", Spot.QUESTION, detail=detail, duties=HELPERS, move=move)
    going_on = moment.press(Intent.RESUME, step=1)
    yield Offer(going_on, tr("No violation"), "", Spot.QUESTION, detail=tr("the turn goes on"), duties=HELPERS)


def _review(moment: Moment[SpeedView], turn: SpeedTurnView) -> Iterator[Offer]:
    yield moment.move(Move.CONFIRM, tr("Confirm"), "check", spot=Spot.MAIN, duties=HELPERS)
    late = Offer(moment.press(Intent.GUESS, turn.slips[-1].serial, step=1), tr("Guessed"), "check", Spot.LATE)
    on_laptop = tr("Too late for “Guessed”. Correct the word in the summary, or confirm the turn with Enter.")
    yield late._replace(duties=HOST, refusal=on_laptop)
    if moment.status.cut_short:
        yield late._replace(duties=_MARKER, refusal=tr("Too late for “Guessed”. Correct the word in the summary."))
        yield Offer(moment.press(Intent.MISSED), tr("To the summary"), "arrow-right", Spot.LATE, duties=_MARKER)
    for index in range(len(turn.slips)):
        yield from _corrections(moment, turn, index)
    yield from common.undoing(moment, HELPERS)


def _corrections(moment: Moment[SpeedView], turn: SpeedTurnView, index: int) -> Iterator[Offer]:
    """A word that the room has read can only lose its point, and so can any word of an earlier turn."""
    slip = turn.slips[index]
    unguessed = Fate.MISSED if slip.text else Fate.RETURNED
    goes_back = unguessed == Fate.RETURNED and moment.view.turn is not None

    def mark(key: Fate | str, label: str, on: bool, fate: Fate, **more: str) -> Offer:
        press, fields = moment.press(Intent.MARK_FATE, slip.serial, str(key)), {"word": index + 1, "fate": fate, **more}
        return Offer(press, label, spot=Spot.SUMMARY, on=on, duties=HELPERS, move=Move.AMEND, fields=fields)

    yield mark(Fate.GUESSED, tr("Guessed"), slip.fate == Fate.GUESSED, Fate.GUESSED)
    label = tr("Into the hat") if goes_back else tr("Not guessed")
    yield mark(Fate.RETURNED, label, slip.fate in (Fate.RETURNED, Fate.MISSED), unguessed)
    yield mark(Fate.BURNT, tr("Burnt"), slip.fate == Fate.BURNT, Fate.BURNT)
    for side in turn.rivals if slip == turn.slips[-1] else ():
        label = tr("The point to “{name}”", name=moment.view.side_named(side).label)
        taken = mark(side, label, slip.taken_by == side, Fate.GUESSED, side=side)
        yield taken._replace(press=taken.press._replace(intent=Intent.MARK_TAKER))


def _violation(moment: Moment[SpeedView], turn: SpeedTurnView, slip: SlipView, timing: Timing) -> Json | Pause | None:
    """None if there is no word that it can be on."""
    view, in_doubt = moment.view, timing.since_guess < DOUBT_SECONDS
    holds_a_word = view.phase == Phase.PLAYING and moment.status.word_known
    if slip.fate == Fate.OPEN and not in_doubt:
        return {"do": Move.VIOLATION} if holds_a_word else None
    if Move.LATE_VIOLATION not in view.legal or (slip.fate != Fate.OPEN and slip != turn.last_guessed):
        return None
    if holds_a_word:
        return Pause.VIOLATION
    # The performer has read no word since, so there is nothing to ask, unless a skipped one came in between.
    return {"do": Move.LATE_VIOLATION} if turn.last_guessed in turn.slips[-2:] else None


def _move_on_word(moment: Moment[SpeedView], press: Press, timing: Timing) -> Json | Pause:
    view = moment.view
    assert view.turn is not None
    slip = next(slip for slip in view.turn.slips if slip.serial == press.target.word)
    if press.intent == Intent.VIOLATION and (outcome := _violation(moment, view.turn, slip, timing)):
        return outcome
    if press.intent == Intent.VIOLATION and slip.fate == Fate.OPEN:
        raise RefusedError(tr("Nobody has read this word yet. An earlier one can be put right in the summary."))
    if slip.fate == Fate.GUESSED and view.phase == Phase.PLAYING:
        raise RefusedError(tr("That press was for the word before, already counted."))
    if slip.fate in (Fate.GUESSED, Fate.STOLEN):
        raise RefusedError(tr("That press was for a word that has already been guessed."))
    if press.intent == Intent.GUESS and slip == view.turn.slips[-1] and Move.GUESS in view.legal:
        # The last try, or a press that it has only just outrun.
        return {"do": Move.GUESS, "side": press.value} if press.value else {"do": Move.GUESS}
    raise RefusedError(tr("That press was for a word that has left play. It can be put right in the summary."))


CONTROLS = Controls(Guard(step=0.8, word=0.8, lag=2.5, clock=1.0), _offers, _corrections, _move_on_word)
