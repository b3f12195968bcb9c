"""Who is shown a word's picture."""

from shlyapa_qt.engine.values import Word
from shlyapa_qt.engine.views import PublicView, SlipView, TurnView
from shlyapa_qt.words.pictures import picture_of


def child_performs(view: PublicView) -> bool:
    return any(player.child and player.name == view.performer for player in view.players)


def told_picture(view: PublicView, turn: TurnView, slip: SlipView) -> bytes | None:
    """The one that a child was shown with this word, once the room has been told the word."""
    return picture_of(slip.text) if slip.text and view.player(turn.performer).child else None


def picture_for(view: PublicView, word: Word) -> bytes | None:
    """The SVG that goes with the word when a child performs. It is as secret as the word."""
    return picture_of(word.text) if child_performs(view) else None
