"""What the boxed game offers in each phase."""

from collections.abc import Iterator

from shlyapa_qt.engine.boxed.scoring import die_bonus
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import Fate, Move, Phase, Presence
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import number, signed, tr
from shlyapa_qt.model.description.controls import Controls, Guard, Moment
from shlyapa_qt.model.games.boxed.corrections import corrections
from shlyapa_qt.model.games.boxed.word_presses import move_on_word
from shlyapa_qt.model.presses import common
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import HELPERS, HOST, LEADERS, Offer, Offers
from shlyapa_qt.model.terms import Hold, Intent, Spot


def _offers(moment: Moment[BoxedView]) -> Offers:
    view, status = moment.view, moment.status
    if view.phase == Phase.OVER:
        return Offers(tuple(common.undoing(moment, HOST)))
    if view.turn is None:
        return common.with_next(_ready(moment), Intent.REVEAL)
    if view.phase == Phase.PREPARE:
        return common.with_next(_prepare(moment, view.turn), Intent.START)
    if view.phase == Phase.PLAYING or status.looks_in_play:
        missed = status.late_guess and not status.just_rang
        return common.with_next(_playing(moment, view.turn), Intent.MISSED if missed else common.next_in_play(moment))
    return common.with_next(_review(moment, view.turn), Intent.STEAL if Move.STEAL in view.legal else Intent.CONFIRM)


def _ready(moment: Moment[BoxedView]) -> Iterator[Offer]:
    yield moment.move(Move.REVEAL, tr("Reveal a card"), spot=Spot.MAIN)
    yield from common.performers(moment)
    yield from common.undoing(moment, HOST)


def _prepare(moment: Moment[BoxedView], turn: BoxedTurnView) -> Iterator[Offer]:
    view, times = moment.view, turn.die_times
    yield moment.move(Move.START, tr("Start"), "play", spot=Spot.MAIN)
    if turn.seconds is not None:
        rolled = tr("{low}–{high} s, +1 or +2", low=min(times), high=max(times))
        yield moment.move(Move.ROLL, tr("Roll the die"), "dices", detail=rolled)
        if Variant.FIXED_TWO in view.variants:
            two = tr("{n} s, {points}", n=times[1], points=signed(die_bonus(2)))
            yield moment.move(Move.FIXED_TWO, tr("Take a two"), "dice-2", detail=two)
    label = tr("One more condition") if turn.conditions and Move.CONDITION in view.legal else tr("Take a condition")
    harder = tr("harder, but worth more points")
    yield moment.move(Move.CONDITION, label, "zap", step=len(turn.conditions), detail=harder)
    if Variant.PASS_CARD in view.variants and not view.in_teams:
        note = tr("Whoever gets the card must play it, and takes its points or its penalty.")
        card = moment.move(Move.PASS, "", "forward", group=tr("Pass the card"), detail=note)
        for player in view.players:
            if player.status == Presence.PLAYING and player.name != turn.performer:
                yield _choice(card, player.label, "to", player.name)
    if Variant.SWITCH_MODE in view.variants:
        note = tr("There will be one more word, in the same time.")
        switch = moment.move(Move.SWITCH, "", "shuffle", group=tr("Change the mode"), detail=note)
        for mode in moment.modes:
            if mode != turn.mode:
                yield _choice(switch, captions.mode_name(mode), "mode", str(mode))
    yield from common.performers(moment)
    yield from common.undoing(moment, LEADERS)


def _choice(offer: Offer, label: str, field: str, value: str) -> Offer:
    return offer._replace(press=offer.press._replace(value=value), label=label, fields={field: value})


def _playing(moment: Moment[BoxedView], turn: BoxedTurnView) -> Iterator[Offer]:
    """The same controls from the first word until the buzzer has been answered: they only dim."""
    view, status, slip = moment.view, moment.status, turn.slips[-1]
    # Nobody can guess a word that the performer has yet to read, so until then the last guess is still meant.
    named = slip if status.word_read or view.phase == Phase.REVIEW else turn.last_guessed
    word, cost = (named or slip).serial, number(view.penalty) if view.penalty else ""
    yield Offer(moment.press(Intent.GUESS, word), tr("Guessed"), "check", Spot.MAIN, bool(named), duties=HELPERS)
    # The peek covers the names, and a click that is late for it must not win a word.
    yield from _names(moment, named or slip, open_=bool(named) and status.hold != Hold.PEEKING)
    if status.late_guess:
        yield Offer(
            moment.press(Intent.MISSED, word), tr("Not guessed"), "", Spot.BUZZER, guarded=False, duties=HELPERS
        )
    if turn.violations_count:
        press, unmarked = moment.press(Intent.VIOLATION, word), named is not None and not named.violation
        yield Offer(press, tr("Violation"), "triangle-alert", enabled=unmarked, cost=cost, duties=HELPERS)
    yield from common.clock_and_slip(moment, slip.serial)
    undo, redo = common.undoing(moment, HELPERS)
    yield undo
    yield from _ways_out(moment, turn, cost)
    yield from _replacing_any(moment, turn)
    yield redo
    yield from _last_guess(moment, turn)


def _ways_out(moment: Moment[BoxedView], turn: BoxedTurnView, cost: str) -> Iterator[Offer]:
    view, known = moment.view, moment.status.word_known
    child, word = view.player(turn.performer).child, turn.slips[-1].serial
    said = moment.move(Move.SAID, tr("Word slipped out"), "message-circle-x", word=word, enabled=known)
    replace = _replacing(moment, turn, word)
    if moment.status.looking and turn.ahead:
        replace = replace._replace(label=tr("I don't know the first") if child else tr("Replace the first"))
    offers = [
        said._replace(cost=cost, detail=tr("ends the turn"), grave=True),
        replace._replace(detail="" if child or moment.house_rules.free_replacing else tr("once a turn")),
        moment.move(Move.GIVE_UP, tr("Give up"), "flag", word=word),
        *([moment.move(Move.HAT_EMPTY, tr("The hat is empty"), "package-open", word=word)] if view.paper else []),
    ]
    return (offer._replace(spot=Spot.RARE) for offer in offers)


def _replacing(moment: Moment[BoxedView], turn: BoxedTurnView, word: int) -> Offer:
    child = moment.view.player(turn.performer).child
    spent = bool(turn.replacements) and not child and not moment.house_rules.free_replacing
    label = tr("I don't know it") if child else tr("Replace the word")
    return moment.move(Move.REPLACE, label, "refresh-cw", word=word, enabled=moment.status.word_known and not spent)


def _replacing_any(moment: Moment[BoxedView], turn: BoxedTurnView) -> Iterator[Offer]:
    """One for each of the words that the laptop shows at one look."""
    if moment.status.looking and turn.ahead and moment.view.words_left > len(turn.ahead):
        for place, word in enumerate((turn.slips[-1].serial, *turn.ahead), 1):
            offer = _replacing(moment, turn, word)
            press = offer.press._replace(value=str(place))
            yield offer._replace(press=press, spot=Spot.SLIP, duties=HOST, fields={"place": place})


def _names(moment: Moment[BoxedView], slip: SlipView, *, open_: bool = True) -> Iterator[Offer]:
    """An author keeps their place, so that no name moves from one word to the next."""
    view = moment.view
    for player in () if view.in_teams else view.players:
        if player.status == Presence.PLAYING and player.name != view.performer:
            may = player.name in slip.may_guess
            yield Offer(
                moment.press(Intent.GUESS, slip.serial, player.name),
                player.label,
                spot=Spot.NAMES,
                enabled=open_ and may,
                on=player.name in slip.by if slip.fate == Fate.GUESSED else None,
                detail="" if may else tr("wrote this word"),
                duties=HELPERS,
            )


def _last_guess(moment: Moment[BoxedView], turn: BoxedTurnView) -> Iterator[Offer]:
    names = list(_names(moment, turn.last_guessed)) if turn.last_guessed else []
    for intent in (Intent.GIVE, Intent.SHARE):
        for name in names:
            press = name.press._replace(intent=intent, wanted=intent == Intent.GIVE or not name.on)
            yield name._replace(press=press, spot=Spot.LAST_GUESS)


def _review(moment: Moment[BoxedView], turn: BoxedTurnView) -> Iterator[Offer]:
    view, asked = moment.view, moment.status.asks_for_guesser
    if Move.STEAL in view.legal:
        # The team that keeps time is the one that steals, so it neither judges its answer nor takes that back.
        wrong = moment.move(Move.STEAL, tr("No steal"), "x", spot=Spot.MAIN, fields={"right": False})
        yield wrong
        right = wrong._replace(press=wrong.press._replace(value="right"), spot=Spot.BAR, fields={"right": True})
        yield right._replace(label=tr("Stolen: the answer is right"), icon="swords")
    else:
        label = tr("Nobody gets it") if asked else tr("Confirm")
        confirm = moment.move(Move.CONFIRM, label, "check", step=asked, spot=Spot.MAIN, duties=HELPERS)
        yield confirm._replace(move=None) if view.uncredited is not None and not asked else confirm
    if view.uncredited is not None:
        yield from _names(moment, turn.slips[view.uncredited])
    for index in range(len(turn.slips)):
        yield from corrections(moment, turn, index)
    yield from common.undoing(moment, HELPERS if turn.steal is None else LEADERS)


CONTROLS = Controls(Guard(step=0.7, word=1.2, lag=2.5, clock=2.5), _offers, corrections, move_on_word)
