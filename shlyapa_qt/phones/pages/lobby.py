"""The pages of a seated phone while no game is on the stage."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.phones.messages import Banner, Heading, Rejoin, Row, Scores
from shlyapa_qt.phones.page import Page
from shlyapa_qt.phones.pages import seats, writing
from shlyapa_qt.phones.pages.guest import Guest


def farewell(title: str, text: str, *, for_good: bool) -> Page:
    page = Page()
    page.scene = "farewell"
    page.add("main", Banner(icon="smartphone", title=title, text=text))
    if for_good:
        page.add("foot", Rejoin(label=tr("Connect again")))
    return page


def lobby(guest: Guest) -> None:
    page = guest.page
    guest.visit.open_form = name = writing.writer(guest) if guest.before_a_game else None
    if not guest.before_a_game:
        page.scene = "message"
        title = captions.game_is_safe() if guest.broadcast.resuming else tr("Look at the big screen")
        page.add("main", Banner(icon="tv", title=title, text=tr("The game goes on here in a moment.")))
        seats.add_change_of_seat(guest)
    elif name is not None:
        writing.write(guest, name)
    else:
        _wait_for_start(guest)


def _wait_for_start(guest: Guest) -> None:
    page, company = guest.page, guest.broadcast.lobby
    page.scene = "lobby"
    title = tr("One phone for all") if guest.shared else tr("Hello, {name}!", name=guest.seat)
    team = next((player.team for player in company if player.name == guest.seat), "")
    text = tr("Your team is “{name}”", name=team) if team else tr("The game starts on the laptop")
    page.add("head", Heading(icon="hat", title=title, text=text))
    guest.add_refusal()
    if guest.shared:
        seats.add_naming_for_others(guest)
        writing.add_shared_choices(guest)
    else:
        writers = writing.writers(guest)
        title = tr("Your words are in the hat") if writers else tr("You are in")
        page.add("main", Banner(icon="check", title=title, text=tr("In your turn the secret word will appear here.")))
        for name in writers:
            writing.add_own_choices(guest, name)
    rows: list[Row] = [
        {
            "label": player.name,
            "hint": player.team,
            "icon": "check" if player.ready else "",
            "own": player.name == guest.seat,
        }
        for player in company
    ]
    page.add("side", Scores(rows=rows, title=tr("Players")))
    seats.add_change_of_seat(guest)
