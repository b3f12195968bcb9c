"""What a game that has been played is called."""

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.forms import Form, describe
from shlyapa_qt.records.game import Game


def form_of(game: Game) -> str:
    """The form that its record names, or else its kind."""
    named = (form for form in Form if form == game.head.get("form") and form.kind == game.state.kind)
    return str(next(named, game.state.kind))


def form_name(form: str) -> str:
    if form in map(str, Form):
        return describe(Form(form)).name
    return tr("Against the clock") if form == str(GameKind.SPEED) else ""
