"""The page of a game that is over."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.phones.messages import Banner, Download, Heading, Picture
from shlyapa_qt.phones.pages.ceremony import add_ceremony
from shlyapa_qt.phones.pages.context import PageContext


def over(context: PageContext) -> None:
    finale = context.guest.broadcast.finale
    winners = finale.winners if finale else []
    text = tr("A shared win!") if len(winners) > 1 else tr("First place")
    context.page.add("head", Heading(icon="hat", title=tr("The game is over")))
    context.page.add("main", Banner(icon="crown", title=", ".join(winners), text=text))
    context.add_scores()
    add_ceremony(context)


def add_picture(context: PageContext, address: str) -> None:
    file = f"{tr('Shlyapa')} {context.guest.broadcast.day}.png"
    context.page.add("side", Picture(address=address, label=tr("The results of the game")))
    on_iphone = tr("To save the picture, press and hold it, and choose “Save to Photos”.")
    context.page.add("foot", Download(address=address, file=file, label=tr("Save the picture"), iphone=on_iphone))
