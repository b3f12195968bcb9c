"""The offers that every kind of game has: undo, the pause, and the ways to the word."""

from collections.abc import Iterable, Iterator

from shlyapa_qt.engine.terms import Move, Phase, Presence
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.description.controls import Moment
from shlyapa_qt.model.public.offer import HELPERS, HOST, LEADERS, Offer, Offers
from shlyapa_qt.model.terms import Duty, Hold, Intent, Spot

_NEXT_IN_A_HOLD = {
    Hold.APPLAUSE: Intent.LOOK_AWAY,
    Hold.WAITING: Intent.PEEK,
    Hold.PEEKING: Intent.COVER,
    Hold.READING: Intent.COVER,
}


def with_next(every: Iterable[Offer], intent: Intent | None) -> Offers:
    offers = Offers(tuple(every))
    return offers._replace(next=offers.get(intent) if intent else None)


def undoing(moment: Moment[PublicView], duties: frozenset[Duty]) -> Iterator[Offer]:
    spot = Spot.BAR if moment.view.turn else Spot.RARE
    yield moment.move(Move.UNDO, tr("Undo"), "undo-2", step=moment.moves, duties=duties, spot=spot)
    yield moment.move(Move.REDO, tr("Redo"), "redo-2", step=moment.moves, duties=duties, spot=Spot.RARE)


def performers(moment: Moment[PublicView]) -> Iterator[Offer]:
    view = moment.view
    for player in view.players:
        if player.team == view.side and player.status == Presence.PLAYING and player.name != view.performer:
            yield Offer(
                moment.press(Intent.PERFORMER, value=player.name),
                player.label,
                "user-round-check",
                group=tr("Who performs"),
                duties=LEADERS | {Duty.TEAMMATE},
                move=Move.PERFORMER,
                fields={"player": player.name},
            )


def clock_and_slip(moment: Moment[PublicView], word: int) -> Iterator[Offer]:
    status, playing = moment.status, moment.view.phase == Phase.PLAYING
    running = playing and not status.paused
    yield Offer(moment.press(Intent.PAUSE), tr("Pause"), "pause", enabled=running, guarded=False, duties=HELPERS)
    if status.paused:
        yield Offer(moment.press(Intent.RESUME), tr("Continue"), "play", Spot.MAIN, duties=HELPERS)
    if moment.view.paper:
        return
    peeks = status.can_peek and (not status.one_screen or status.hold == Hold.WAITING)
    if status.one_screen:
        press = moment.press(Intent.LOOK_AWAY, word, step=status.word_read)
        labels = {Hold.APPLAUSE: tr("Next word"), Hold.FETCHING: tr("Show the word here")}
        label = labels[status.hold] if status.hold in labels else tr("See it again")
        yield Offer(press, label, "eye", enabled=status.can_peek and not peeks, duties=HOST)
    peek, cover = moment.press(Intent.PEEK, word), moment.press(Intent.COVER, word)
    yield Offer(peek, tr("Show the word"), "eye", Spot.SLIP, peeks, guarded=status.one_screen, duties=HOST)
    yield Offer(cover, tr("Got it"), "check", Spot.SLIP, status.looking, guarded=status.hold is not None)


def next_in_play(moment: Moment[PublicView]) -> Intent | None:
    status = moment.status
    if status.paused:
        return Intent.RESUME
    if status.hold == Hold.FETCHING:
        return Intent.LOOK_AWAY if status.one_screen else Intent.PEEK
    return _NEXT_IN_A_HOLD.get(status.hold) if status.hold else Intent.GUESS
