"""Which page a phone shows at this moment."""

from collections.abc import Callable

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.model.terms import Place
from shlyapa_qt.phones.games.kinds import pages_of
from shlyapa_qt.phones.page import Page
from shlyapa_qt.phones.pages import over, seats, writing
from shlyapa_qt.phones.pages.context import PageContext
from shlyapa_qt.phones.pages.guest import Guest
from shlyapa_qt.phones.pages.lobby import lobby
from shlyapa_qt.phones.word_holder import WordHolder


def current_page(guest: Guest, word_holder: WordHolder, picture: str) -> Page:
    scene, visit = guest.broadcast.scene, guest.visit
    if not guest.before_a_game:
        writing.carry_into_the_game(guest)
    in_a_turn = guest.seat is not None and scene in (Phase.PREPARE, Phase.PLAYING, Phase.REVIEW)
    if guest.is_called:
        visit.changing_seat = False
    if visit.wish and not in_a_turn and not guest.is_called:
        seats.await_host(guest)
    elif (visit.changing_seat and not in_a_turn) or (guest.seat is None and scene != Phase.OVER):
        seats.choose_seat(guest)
    elif guest.broadcast.place != Place.GAME:
        lobby(guest)
    elif (writer := _late_writer(guest, word_holder)) is not None:
        writing.write(guest, writer)
    else:
        _game(PageContext(guest, word_holder), picture)
    return guest.page


def _late_writer(guest: Guest, word_holder: WordHolder) -> str | None:
    """Typing goes on through other players' turns, and the form comes back after one's own."""
    name = guest.visit.writing_for
    if name is None or guest.before_a_game or name not in writing.writers(guest):
        return None
    if guest.is_called and not guest.shared:  # The shared phone would forget what was typed.
        return None
    return None if guest.device == word_holder.holder and guest.broadcast.scene != Phase.READY else name


def _game(context: PageContext, picture: str) -> None:
    context.add_news()
    _page_of_the_phase(context)(context)
    if picture:
        over.add_picture(context, picture)
    if not context.guest.before_a_game:
        writing.take_late_words(context.guest)
        if context.view.phase == Phase.READY:
            writing.add_late_choices(context.guest)
    if context.view.phase in (Phase.READY, Phase.OVER):
        seats.add_waiting_request(context.guest)
        seats.add_change_of_seat(context.guest)


def _page_of_the_phase(context: PageContext) -> Callable[[PageContext], None]:
    pages = pages_of(context.view.kind)
    if context.phase == Phase.OVER:
        return over.over
    if context.phase == Phase.REVIEW:
        return pages.review
    return pages.playing if context.phase == Phase.PLAYING else pages.before_the_start
